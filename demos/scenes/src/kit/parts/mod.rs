//! Pieces that several scenes are built from.

pub mod checking;
mod drag;
mod fingers;
mod history;
mod motes;
pub mod sliders;

pub use drag::Drag;
pub use fingers::{Fingers, rainbow, stroke};
pub use history::{History, Recent};
pub use motes::Motes;
