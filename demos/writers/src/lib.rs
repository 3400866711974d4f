//! Everything that moves the air or adds to it.
//!
//! A writer knows nothing of what its wind will reach. Each runs once a tick, after `Air::step`.

mod breeze;
mod burst;
mod fizz;
mod heat;
pub mod jet;
pub mod mover;
pub mod smell;
pub mod vacuum;

pub use breeze::Breeze;
pub use burst::Burst;
pub use fizz::Fizz;
pub use heat::Heat;
pub use jet::Jet;
pub use mover::Mover;

/// Two ways to rank a hand, a fan and a hair dryer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SpeedScale {
    /// A hand stirs as fast as it is seen to move, so a quick sweep beats the dryer.
    #[default]
    Screen,
    /// As in life: the dryer is fastest, then the fan, then the hand.
    Real,
}
