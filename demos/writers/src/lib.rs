#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]

mod breeze;
mod burst;
mod fizz;
mod heat;
pub mod jet;
pub mod mover;
mod scale;
pub mod smell;
pub mod vacuum;

pub use breeze::Breeze;
pub use burst::Burst;
pub use fizz::Fizz;
pub use heat::Heat;
pub use jet::Jet;
pub use mover::Mover;
pub use scale::SpeedScale;
