//! Pieces that several scenes are built from.

mod board;
mod drag;
mod dust;
mod fingers;
mod food;
pub mod front;
mod grips;
mod history;
mod motes;
pub mod sliders;
pub mod solvers;

pub use board::{Board, Cell};
pub use drag::Drag;
pub use dust::Dust;
pub use fingers::{Fingers, hot_rainbow, rainbow, stroke};
pub use food::Food;
pub use grips::Grips;
pub use history::{History, Recent};
pub use motes::Motes;
