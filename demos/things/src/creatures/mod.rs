//! Animals. None is told where the food is: each has a nose, and feels the wind.

pub mod fly;
pub mod pigeon;
pub mod puppy;
mod steering;

pub use fly::Fly;
pub use pigeon::Pigeon;
pub use puppy::Puppy;
pub use steering::{FAINTEST_SCENT, TURNS_UPWIND_ABOVE};
