//! The wind tunnel.

pub mod tunnel;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family { name: "wings", demos: &[Entry::of::<tunnel::WindTunnel>(&tunnel::SPEC)] };
