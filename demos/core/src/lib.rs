#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]
#![cfg_attr(not(feature = "teaching"), allow(dead_code, reason = "some of it serves only that feature"))]

/// `Debug` that shows only these fields, for a type whose others are large or are working space.
macro_rules! debug_briefly {
    ($type:ident $(, $field:ident)*) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.debug_struct(stringify!($type))$(.field(stringify!($field), &self.$field))*.finish_non_exhaustive()
            }
        }
    };
}

pub mod air;
mod bounds;
mod digest;
pub mod gas;
mod geometry;
mod grid;
mod immersed;
#[doc(hidden)]
pub mod lanes;
pub mod multigrid;
mod outline;
#[cfg(feature = "teaching")]
pub mod pipe;
mod poisson;
mod random;
mod spans;
pub mod sph;
pub mod tank;
mod tick;
pub mod tunnel;
pub mod water;
mod wind;

pub use air::Air;
pub use bounds::Bounds;
pub use digest::Digest;
pub use geometry::{Page, Vec2, vec2};
pub use grid::Field;
pub use outline::Outline;
pub use random::Random;
pub use tick::{DT, TICK_RATE, kept_per_tick};
