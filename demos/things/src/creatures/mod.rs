//! Animals. None is told where the food is: each has a nose, and feels the wind.

pub(crate) mod fly;
pub(crate) mod pigeon;
mod puppy;
mod steering;

pub use fly::{Fly, Mood};
pub use pigeon::Pigeon;
pub use puppy::Puppy;
pub use steering::{FAINTEST_SCENT, TURNS_UPWIND_ABOVE};
