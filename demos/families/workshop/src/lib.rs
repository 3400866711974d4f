//! Solvers that the reader writes, and the lessons that mark them.

pub mod lessons;
mod marking;
mod picture;
mod workshop;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family =
    Family { name: "workshop", demos: &[Entry::all::<workshop::Workshop>(&workshop::SPECS)] };
