//! Closed boxes of smoke and dye, which explain the tank.

mod compare;
mod faces;
pub mod letters;
mod paddle;
mod rub;
mod side_view;
pub mod smoke;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "boxes",
    demos: &[
        Entry::of::<smoke::Smoke>(&smoke::SPEC),
        Entry::of::<letters::Letters>(&letters::SPEC),
        Entry::of::<side_view::SideView>(&side_view::SPEC),
        Entry::all::<compare::Comparison>(&compare::SPECS),
        Entry::of::<rub::Rub>(&rub::SPEC),
        Entry::of::<faces::Faces>(&faces::SPEC),
        Entry::of::<paddle::Paddle>(&paddle::SPEC),
    ],
};
