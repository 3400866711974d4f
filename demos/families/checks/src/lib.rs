//! Flows with known answers.

pub mod cavity;
mod checking;
pub mod cylinder;
pub mod heated_cavity;
pub mod taylor_green;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "checks",
    demos: &[
        Entry::of::<cavity::Cavity>(&cavity::SPEC),
        Entry::of::<heated_cavity::HeatedCavity>(&heated_cavity::SPEC),
        Entry::of::<cylinder::Cylinder>(&cylinder::SPEC),
        Entry::of::<taylor_green::TaylorGreen>(&taylor_green::SPEC),
    ],
};
