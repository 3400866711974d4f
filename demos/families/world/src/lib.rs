//! Pages on which anything can be put: the playground, the ladder and the chains.

mod chain;
mod ladder;
mod palette;
mod picture;
pub mod playground;
#[cfg(test)]
mod tests;
pub mod world;

use paperwind_paint::{Entry, Family};

pub use palette::paint_tool;
pub use playground::TOOL_COUNT;

pub const FAMILY: Family = Family {
    name: "world",
    demos: &[
        Entry::of::<playground::Playground>(&playground::SPEC),
        Entry::of::<ladder::Ladder>(&ladder::SPEC),
        Entry::all::<chain::Chain>(&chain::SPECS),
    ],
};
