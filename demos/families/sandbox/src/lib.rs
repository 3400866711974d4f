//! The tank, to draw in.

pub mod tank;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family { name: "sandbox", demos: &[Entry::of::<tank::Sandbox>(&tank::SPEC)] };
