//! The air on a page: a fan, a football, a gas, and the solver that they share.

mod co2;
pub mod fan;
pub mod football;
pub mod gas_pool;
pub mod grip;
pub mod multigrid;
mod pool_section;
pub mod push_back;
mod stir;
mod tick;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "air",
    demos: &[
        Entry::of::<fan::Fan>(&fan::SPEC),
        Entry::of::<push_back::PushBack>(&push_back::SPEC),
        Entry::of::<football::Football>(&football::SPEC),
        Entry::of::<co2::Co2>(&co2::SPEC),
        Entry::of::<stir::Stir>(&stir::SPEC),
        Entry::of::<grip::GripRace>(&grip::SPEC),
        Entry::of::<multigrid::Race>(&multigrid::SPEC),
        Entry::of::<tick::Tick>(&tick::SPEC),
        Entry::of::<gas_pool::GasPool>(&gas_pool::SPEC),
        Entry::of::<pool_section::PoolSection>(&pool_section::SPEC),
    ],
};
