//! The workshop's language: formulas over a whole grid. `docs/formulas.md` describes it.
//!
//! Text is read into a [`Program`]. A [`Machine`] runs that, and [`export`] writes it in another language.
//!
//! Guarantee: every tick ends, within a stated amount of work, and gives the same bits on every target.

pub mod export;
mod machine;
mod reading;
mod spelling;
mod tree;

pub use machine::{Finger, Machine};
pub use reading::Mistake;
pub use tree::Program;
