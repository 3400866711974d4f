//! Where the flow has let go of a slim body's top, and whether that is a stall.

use paperwind_core::Outline;
use paperwind_core::tunnel::Tunnel;
use paperwind_paint::prelude::*;

use super::bodies::stations;

/// A wing has stalled once this share of its top has let go, and recovers a little below it.
pub const STALL: f32 = 0.75;
const RECOVERY: f32 = 0.7;

/// Between the places that are watched, in lengths.
const GAP: f32 = 0.02;

/// The flow at each is averaged over this many lengths of the stream, so that a passing swirl does not count.
const MEMORY: f32 = 1.5;

/// Backward, as a share of the stream's speed.
const SLOWEST_BACKFLOW: f32 = -0.002;

/// From this angle on, in degrees, the whole top lies in the lee of the nose. Below the other, nothing is meant to lift.
pub(super) const STEEP: f32 = 45.0;
const LEVEL: f32 = 2.0;

/// On the level body.
#[derive(Clone)]
struct Station {
    place: Vec2,
    outward: Vec2,
    /// Toward the tail, a cell off the surface.
    slip: f32,
}

/// The top is the side that is turned away from the stream.
#[derive(Clone, Default)]
pub struct Top {
    /// From the nose to the tail. A blunt body has none.
    stations: Vec<Station>,
    nose_and_tail: (f32, f32),
    degrees: f32,
    pub is_stalled: bool,
}

impl Top {
    /// Turning the body keeps what has been seen, unless its other side is now the top.
    pub(super) fn fit(&mut self, level: &Outline, is_blunt: bool, degrees: f32, tunnel: &Tunnel) {
        let lee = if degrees < 0.0 { 1.0 } else { -1.0 };
        let mut places = stations(level, GAP);
        places.retain(|(_, outward)| !is_blunt && outward.y * lee > 0.5);
        places.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        (self.degrees, self.nose_and_tail) = (degrees, (level.bounds().0.x, level.bounds().1.x));
        if !self.stations.iter().map(|station| (station.place, station.outward)).eq(places.iter().copied()) {
            self.stations =
                places.into_iter().map(|(place, outward)| Station { place, outward, slip: 0.0 }).collect();
            self.feel(tunnel, MEMORY);
        }
    }

    /// The stream has gone this many lengths.
    pub(super) fn feel(&mut self, tunnel: &Tunnel, lengths: f32) {
        let (cell, chord) = (1.0 / tunnel.mesh().cells as f32, Vec2::from_angle(self.degrees.to_radians()));
        for Station { place, outward, slip } in &mut self.stations {
            let along = outward.perp() * outward.perp().x.signum();
            let now = tunnel.velocity_at(turned(*place + *outward * cell, chord)).dot(turned(along, chord));
            *slip += (now - *slip) * (lengths / MEMORY).min(1.0);
        }
        self.is_stalled =
            self.degrees.abs() >= LEVEL && self.share() >= if self.is_stalled { RECOVERY } else { STALL };
    }

    pub fn exists(&self) -> bool {
        !self.stations.is_empty()
    }

    /// Of the body's length.
    pub fn share(&self) -> f32 {
        let (loose, (nose, tail)) = (self.loose(), self.nose_and_tail);
        if loose.is_empty() {
            return 0.0;
        }
        let start = if loose.start == 0 { nose } else { self.stations[loose.start].place.x };
        (self.stations.get(loose.end).map_or(tail, |next| next.place.x) - start) / (tail - nose)
    }

    /// The stretch that has let go, in the tunnel, from the front.
    pub fn loose_stretch(&self) -> impl Iterator<Item = Vec2> {
        let chord = Vec2::from_angle(self.degrees.to_radians());
        self.stations[self.loose()].iter().map(move |station| turned(station.place, chord))
    }

    /// From the first backward flow to the tail; or, for a bubble that closes in the front half, to its end.
    fn loose(&self) -> std::ops::Range<usize> {
        let is_backward = |station: &Station| station.slip < SLOWEST_BACKFLOW;
        match (self.stations.iter().position(is_backward), self.stations.iter().rposition(is_backward)) {
            _ if self.degrees.abs() >= STEEP => 0..self.stations.len(),
            (Some(first), Some(last)) if self.stations[last].place.x < 0.0 => first..last + 1,
            (Some(first), _) => first..self.stations.len(),
            _ => 0..0,
        }
    }
}

fn turned(place: Vec2, chord: Vec2) -> Vec2 {
    chord * place.x + chord.perp() * place.y
}
