//! Water with a surface, in which things float.

pub mod dam;
mod find_surface;
mod flip_step;
mod held_under;
mod sandbox;
mod shared;
mod twins;

use paperwind_paint::{Entry, Family};

pub use sandbox::MOST_WALLS;

pub const FAMILY: Family = Family {
    name: "water",
    demos: &[
        Entry::of::<sandbox::Sandbox>(&sandbox::SPEC),
        Entry::of::<flip_step::FlipStep>(&flip_step::SPEC),
        Entry::all::<twins::Twins>(&twins::SPECS),
        Entry::of::<find_surface::FindSurface>(&find_surface::SPEC),
        Entry::of::<held_under::HeldUnder>(&held_under::SPEC),
        Entry::of::<dam::WaterDam>(&dam::SPEC),
    ],
};
