//! The basin's walls, its obstacles and the reader's hand. Lengths are smoothing radii.
//!
//! A solid stands in for the water that would have been there: it adds to a particle's density, pushes
//! back with the particle's own pressure, and drags on it. Whatever still gets in is put back outside.

use super::groups::{Four, Sums};
use super::kernels::SPACING;
use super::pairs::PRESSURE_SCALE;
use crate::Vec2;
use crate::lanes::Lanes;

/// No particle's centre comes nearer to a solid than this.
const MARGIN: f32 = 0.3 * SPACING;

/// The viscosity kernel's Laplacian, summed over the plane.
pub(super) const TOTAL_DRAG: f32 = 40.0 / 3.0;

pub(super) struct Solids<'a> {
    pub size: Vec2,
    pub discs: &'a [Disc],
}

impl Solids<'_> {
    /// Calls back with the distance to each nearby surface, and the direction away from it.
    #[inline(always)]
    fn each(&self, four: &Four, mut surface: impl FnMut(Lanes, Lanes, Lanes)) {
        let (x, y, zero) = (Lanes::new(four.x), Lanes::new(four.y), Lanes::splat(0.0));
        let nearer_wall = |at: Lanes, length: f32| {
            let rest = Lanes::splat(length) - at;
            (at.min(rest), at.if_below(rest, Lanes::splat(1.0), Lanes::splat(-1.0)))
        };
        let ((beside, inward), (level, upward)) = (nearer_wall(x, self.size.x), nearer_wall(y, self.size.y));
        if beside.min(level).any_below(1.0) {
            surface(beside, inward, zero);
            surface(level, zero, upward);
        }
        for disc in self.discs {
            let (across, down) = (x - disc.centre.x, y - disc.centre.y);
            if (across * across + down * down).any_below((disc.radius + 1.0) * (disc.radius + 1.0)) {
                let (distance, across, down) = polar(across, down);
                surface(distance - disc.radius, across, down);
            }
        }
    }

    /// Completes the densities, and from them starts each particle's push: gravity's and the solids'.
    pub fn press(&self, all: &[Four], sums: &mut [Sums], sound_speed: f32, viscosity: f32, gravity: Vec2) {
        for (four, sums) in all.iter().zip(sums) {
            let [mut buried, mut away_x, mut away_y] = [Lanes::splat(0.0); 3];
            self.each(four, |distance, x, y| {
                let (share, slope) = share_beyond(distance);
                (buried, away_x, away_y) = (buried + share, away_x + slope * x, away_y + slope * y);
            });
            let density = Lanes::new(sums.density) + buried;
            // Never negative: water that pulled on itself would clump into strings.
            let pressure =
                (density - 1.0).positive_part() * (sound_speed * sound_speed) / (density * density);
            let drag = buried * (TOTAL_DRAG * viscosity);
            *sums = Sums {
                density: density.values(),
                pressure: (pressure * PRESSURE_SCALE).values(),
                push_x: (away_x * pressure * 2.0 - Lanes::new(four.u) * drag + gravity.x).values(),
                push_y: (away_y * pressure * 2.0 - Lanes::new(four.v) * drag + gravity.y).values(),
            };
        }
    }

    /// Puts back what has entered a solid, and stops it heading further in.
    #[inline(always)]
    pub fn keep_out(&self, four: &mut Four) {
        let zero = Lanes::splat(0.0);
        let [mut x, mut y, mut u, mut v] = [four.x, four.y, four.u, four.v].map(Lanes::new);
        for (at, speed, length) in [(&mut x, &mut u, self.size.x), (&mut y, &mut v, self.size.y)] {
            let (low, high) = (Lanes::splat(MARGIN), Lanes::splat(length - MARGIN));
            *speed = at.if_below(low, speed.max(zero), high.if_below(*at, speed.min(zero), *speed));
            *at = at.clamp(low, high);
        }
        for disc in self.discs {
            let (across, down, reach) = (x - disc.centre.x, y - disc.centre.y, disc.radius + MARGIN);
            if (across * across + down * down).any_below(reach * reach) {
                let (distance, across, down) = polar(across, down);
                let depth = (Lanes::splat(reach) - distance).positive_part();
                let closing = zero.if_below(depth, (u * across + v * down).min(zero), zero);
                (x, y) = (x + across * depth, y + down * depth);
                (u, v) = (u - across * closing, v - down * closing);
            }
        }
        *four = Four { x: x.values(), y: y.values(), u: u.values(), v: v.values() };
    }
}

/// The share of the density kernel that lies beyond a flat surface at this distance, and its slope.
/// The polynomial is matched to the rows of a square lattice.
#[inline(always)]
fn share_beyond(distance: Lanes) -> (Lanes, Lanes) {
    let distance = distance.clamp(Lanes::splat(0.0), Lanes::splat(1.0));
    let within = Lanes::splat(1.0) - distance;
    let cubed = within * within * within;
    (cubed * within * (distance * 0.675 + 0.5), cubed * (distance * 3.375 + 1.325))
}

/// A length and a direction. The very centre counts as a little above it.
#[inline(always)]
fn polar(across: Lanes, down: Lanes) -> (Lanes, Lanes, Lanes) {
    let down = (across * across + down * down).if_below(Lanes::splat(1e-8), Lanes::splat(-1e-3), down);
    let distance = (across * across + down * down).sqrt();
    (distance, across / distance, down / distance)
}

/// A soft paddle: it brings the water toward its own velocity, and presses it aside.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    /// Where it is.
    pub disc: Disc,
    /// In metres a second.
    pub velocity: Vec2,
}

impl Hand {
    /// Both at its centre: a second, and its radii a second squared.
    const GRIP: f32 = 40.0;
    const SHOVE: f32 = 150.0;

    #[inline(always)]
    pub(super) fn push(&self, four: &Four, sums: &mut Sums) {
        let Disc { centre, radius } = self.disc;
        let (distance, across, down) = polar(Lanes::new(four.x) - centre.x, Lanes::new(four.y) - centre.y);
        let share = (Lanes::splat(1.0) - distance * distance / (radius * radius)).positive_part();
        let pushed = |push: [f32; 4], away: Lanes, speed: [f32; 4], target: f32| {
            let grip = (Lanes::splat(target) - Lanes::new(speed)) * Self::GRIP;
            (Lanes::new(push) + (grip + away * (Self::SHOVE * radius)) * share).values()
        };
        sums.push_x = pushed(sums.push_x, across, four.u, self.velocity.x);
        sums.push_y = pushed(sums.push_y, down, four.v, self.velocity.y);
    }
}

/// A round obstacle, or the reach of a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Disc {
    /// In metres from the top left corner.
    pub centre: Vec2,
    /// In metres.
    pub radius: f32,
}

impl Disc {
    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { centre: self.centre * factor, radius: self.radius * factor }
    }
}
