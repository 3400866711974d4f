//! The data tables, each computed by the engine that runs the demos.

pub mod basin;
mod checks;
pub mod facts;
mod grip;
mod gust;
mod heat_draw;
pub mod leftover;
pub mod lift_off;
pub mod multigrid;
mod prelude;
mod reach;
mod school;
mod table;
mod thresholds;
mod trust;
mod tunnel;

pub use table::{Cell, Column, Digits, Rows, Runs, Table, TableSpec};

pub static TABLES: &[&TableSpec] = &[
    &gust::TABLE,
    &grip::TABLE,
    &reach::TABLE,
    &multigrid::TABLE,
    &thresholds::TABLE,
    &heat_draw::TABLE,
    &lift_off::TABLE,
    &leftover::TABLE,
    &basin::PAIRS,
    &basin::COST,
    &basin::TIME,
    &basin::STABILITY,
    &checks::CAVITY_PROFILE,
    &checks::CAVITY,
    &checks::HEATED_CAVITY,
    &checks::CYLINDER,
    &checks::TAYLOR_GREEN,
    &checks::DAM_FRONT,
    &checks::DAM_BREAK,
    &checks::WATER_FRONT,
    &checks::WATER_DAM,
    &checks::GAS_POOL,
    &school::FLOAT,
    &school::SLOSH,
    &school::SPOUT,
    &school::VENTURI,
    &school::CONVECTION,
    &tunnel::POLAR,
    &tunnel::DRAGS,
    &tunnel::GRIDS,
    &tunnel::WALLS_APART,
    &trust::TABLE,
];

pub fn find(name: &str) -> Result<&'static TableSpec, String> {
    TABLES.iter().copied().find(|table| table.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = TABLES.iter().map(|table| table.name).collect();
        format!("there is no table called “{name}”; the tables are {}", names.join(", "))
    })
}
