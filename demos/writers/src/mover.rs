//! A body that moves low over the page.
//!
//! It carries the air under it. Around it we write the flow of an ideal fluid past a cylinder, the
//! doublet. That has no real wake: what trails behind is only air left moving.

use paperwind_core::{Air, Vec2, vec2};

use crate::SpeedScale;

/// The doublet is written out to this many body radii.
pub const REACH: f32 = 3.0;

/// A slower body stirs nothing.
pub const SLOWEST: f32 = 20.0;

/// The share of the missing speed added each tick.
const EASE: f32 = 0.35;

/// A ball, a truck or a hand.
///
/// ```
/// use paperwind_core::vec2;
/// use paperwind_writers::Mover;
///
/// // Air is pushed ahead of a ball, and slips back past its sides.
/// let rolling = vec2(200.0, 0.0);
/// assert!(Mover::BALL.flow(vec2(30.0, 0.0), rolling).x > 0.0);
/// assert!(Mover::BALL.flow(vec2(0.0, 30.0), rolling).x < 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    /// In paper cells.
    pub radius: f32,
    /// How much of the ideal doublet is written. Much of the real air escapes over the top.
    pub share: f32,
    /// The body stirs as if it moved no faster than this.
    pub speed_cap: f32,
}

impl Mover {
    /// A rolling ball.
    pub const BALL: Self = Self { radius: 18.0, share: 0.6, speed_cap: 600.0 };

    /// A toy truck.
    pub const TRUCK: Self = Self { radius: 22.0, ..Self::BALL };
    /// A trotting puppy.
    pub const PUPPY: Self = Self { radius: 14.0, ..Self::BALL };

    /// A hand, whose speed cap depends on the scale.
    pub const fn hand(scale: SpeedScale) -> Self {
        let speed_cap = match scale {
            SpeedScale::Screen => 420.0,
            SpeedScale::Real => 90.0,
        };
        Self { radius: 26.0, share: 0.6, speed_cap }
    }

    /// The wind this body asks for at `offset` from its centre.
    pub fn flow(self, offset: Vec2, velocity: Vec2) -> Vec2 {
        let velocity = velocity.capped(self.speed_cap);
        let (distance_squared, radius_squared) = (offset.dot(offset), self.radius * self.radius);
        if distance_squared <= radius_squared {
            return velocity;
        }
        let cos_2a = (offset.x * offset.x - offset.y * offset.y) / distance_squared;
        let sin_2a = 2.0 * offset.x * offset.y / distance_squared;
        let turned =
            vec2(cos_2a * velocity.x + sin_2a * velocity.y, sin_2a * velocity.x - cos_2a * velocity.y);
        turned * (self.share * radius_squared / distance_squared)
    }

    /// Stirs the air for one tick, as the body goes through `centre`.
    pub fn pass(self, air: &mut Air, centre: Vec2, velocity: Vec2) {
        if velocity.length() < SLOWEST {
            return;
        }
        air.write_wind(centre, REACH * self.radius, |offset, wind| {
            wind.topped_up(self.flow(offset, velocity), EASE)
        });
    }
}
