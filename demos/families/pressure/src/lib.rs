//! Sketches of how pressure is found.

mod be_the_solver;
mod mirror;
mod news;
mod one_cell;
mod one_pressure;
mod one_sweep;
pub mod own_multigrid;
mod pressure_row;
mod push_to_swirl;
mod reach;
mod v_cycle;
mod wrinkles;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "pressure",
    demos: &[
        Entry::of::<one_cell::OneCell>(&one_cell::SPEC),
        Entry::of::<one_pressure::OnePressure>(&one_pressure::SPEC),
        Entry::of::<pressure_row::PressureRow>(&pressure_row::SPEC),
        Entry::of::<be_the_solver::BeTheSolver>(&be_the_solver::SPEC),
        Entry::of::<push_to_swirl::PushToSwirl>(&push_to_swirl::SPEC),
        Entry::of::<reach::Reach>(&reach::SPEC),
        Entry::of::<news::News>(&news::SPEC),
        Entry::of::<wrinkles::Wrinkles>(&wrinkles::SPEC),
        Entry::of::<one_sweep::OneSweep>(&one_sweep::SPEC),
        Entry::of::<v_cycle::VCycle>(&v_cycle::SPEC),
        Entry::of::<mirror::Mirror>(&mirror::SPEC),
        Entry::of::<own_multigrid::OwnMultigrid>(&own_multigrid::SPEC),
    ],
};
