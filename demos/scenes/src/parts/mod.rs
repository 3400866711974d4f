//! Pieces that several scenes are built from.

mod drag;
mod history;
mod motes;

pub use drag::Drag;
pub use history::{History, Recent};
pub use motes::Motes;
