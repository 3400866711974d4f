//! The scenes, the tables and the physics under them, in one test binary.

mod air;
mod basin;
mod checks;
mod demos;
mod drying;
mod dye;
mod every_scene;
mod fields;
mod football;
mod framing;
mod gust;
mod mirror;
mod overlays;
mod own_air;
mod painting;
mod passed_on;
mod player;
mod query;
mod released;
mod rules;
mod school;
mod shapes;
mod share;
mod sweep;
mod tables;
mod tank;
mod thresholds;
mod time;
mod tunnel;
mod undo;
mod viscosity;
mod workshop;

use paperwind_core::{Air, Page, Random};
use paperwind_kit::Run;
use paperwind_kit::columns::Columns;
use paperwind_kit::driving::*;
use paperwind_kit::recording::Recording;
use paperwind_kit::sheet::Sheet;

fn run(id: &str, query: &str) -> Run {
    paperwind_scenes::Run::of(id, query).unwrap().into()
}

/// At its `until`, or else after one trial.
fn finished(id: &str, query: &str) -> Run {
    paperwind_scenes::Run::finished(id, query, &mut |_| {}).unwrap().into()
}

/// Runs a recording again, for a row at each tick.
fn replayed(recording: &Recording, columns: Columns) -> Sheet {
    paperwind_scenes::Run::before(recording).tabulate(recording, columns, &mut |_| {})
}

fn still_air() -> Air {
    Air::new(Page::STANDARD, Random::new(1))
}
