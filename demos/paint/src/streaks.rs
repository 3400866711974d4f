//! Motes, drawn as streaks along their velocity, like dust in a long exposure.

use paperwind_core::Air;
use paperwind_things::Particle;

use crate::drawing::*;

/// Streaks are sorted into this many shades, and each shade is stroked at once.
const SHADES: usize = 8;

pub struct Streaks {
    /// Seconds of travel that a streak shows.
    pub exposure: f32,
    /// Straight pieces to a streak. With more than one, it bends with the wind behind it.
    pub pieces: usize,
    /// At this speed a streak is at its brightest.
    pub full_speed: f32,
    /// The colour and width for a brightness from 0 to 1.
    pub style: fn(f32) -> (Colour, f32),
}

impl Streaks {
    pub const DUST: Self = Self {
        exposure: 0.07,
        pieces: 1,
        full_speed: 120.0,
        style: |bright| (hex(0xc4ecff).faded(0.06 + 0.7 * bright), 0.6),
    };

    pub fn paint(&self, canvas: &mut dyn Canvas, air: &Air, motes: &[Particle]) {
        let mut paths: [Path; SHADES] = Default::default();
        let step = self.exposure / self.pieces as f32;
        for mote in motes {
            let presence = (6.0 * mote.age).min(3.0 * (mote.lifetime - mote.age)).min(1.0);
            let brightness = presence * (0.3 + 0.7 * (mote.velocity.length() / self.full_speed).min(1.0));
            // A line of no length would not be drawn, so a still mote is given a little.
            let first: Vec2 = mote.place - mote.velocity * step - vec2(0.1, 0.0);
            let earlier =
                std::iter::successors(Some(first), |&place| Some(place - air.wind_at(place) * step));
            let shade = ((brightness * SHADES as f32) as usize).min(SHADES - 1);
            paths[shade].add_line([mote.place].into_iter().chain(earlier.take(self.pieces)));
        }
        for (shade, path) in paths.iter().enumerate() {
            let (colour, width) = (self.style)(shade as f32 / (SHADES - 1) as f32);
            canvas.stroke(path, colour, width);
        }
    }
}
