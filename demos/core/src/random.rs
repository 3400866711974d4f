use std::f32::consts::TAU;

use crate::Vec2;

/// A seeded generator (PCG32) that gives the same numbers on every target.
///
/// ```
/// use paperwind_core::Random;
///
/// assert_eq!(Random::new(7).unit(), Random::new(7).unit());
/// assert_ne!(Random::new(7).unit(), Random::new(8).unit());
/// ```
#[derive(Clone, Debug)]
pub struct Random(oorandom::Rand32);

impl Random {
    /// The same seed always gives the same numbers.
    pub fn new(seed: u32) -> Self {
        Self(oorandom::Rand32::new(seed.into()))
    }

    /// A generator of its own for one part of a scene, so that parts cannot disturb each other's luck.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.rand_u32())
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        self.0.rand_float()
    }

    /// Spread evenly from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Length 1, pointing any way.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(TAU * self.unit())
    }

    /// A point spread evenly over a disc about the origin.
    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        self.direction() * (radius * self.unit().sqrt())
    }
}
