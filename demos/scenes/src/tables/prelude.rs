//! What nearly every table needs.

pub(super) use super::table::{Cell, Column, Rows, Table, TableSpec, decimals, figures, whole, words};
pub(super) use crate::Run;
pub(super) use paperwind_kit::plot::{Axis, Guide, Ink, Mark, Plot, Series};

pub(super) const STYLES: [(Ink, Mark); 4] = [
    (Ink::Wind, Mark::Solid),
    (Ink::Flame, Mark::Dashed),
    (Ink::Salt, Mark::Dotted),
    (Ink::Sand, Mark::Thin),
];

pub(super) fn scene<S: paperwind_kit::Scene>(run: &Run) -> &S {
    run.scene_as().expect("a table runs its own demo")
}

/// A readout, or else a parameter.
pub(super) fn value(run: &Run, name: &str) -> f32 {
    run.readout(name).or(run.settings().value(name)).expect("the demo has it")
}

/// The option that a choice has.
pub(super) fn chosen(run: &Run, name: &str) -> Cell {
    match run.spec().param_index(name).map(|index| run.spec().params[index].kind) {
        Some(paperwind_kit::spec::Kind::Choice(options)) => Cell::Text(options[value(run, name) as usize].0),
        _ => panic!("{name} is not a choice"),
    }
}

pub(super) fn cells(run: &Run, names: &[&str], more: Option<f32>) -> Vec<Cell> {
    names.iter().map(|name| value(run, name)).chain(more).map(Cell::Number).collect()
}
