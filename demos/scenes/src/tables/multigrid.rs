//! Three ways to solve two test fields, and what each costs.

use paperwind_air::multigrid::error_plot;
use paperwind_core::multigrid::Multigrid;

use super::prelude::*;

pub use paperwind_air::multigrid::test_fields::{HEIGHT, TestField, V_CYCLES, WIDTH};
pub use paperwind_kit::parts::solvers::JACOBI_WEIGHT;

pub static TABLE: TableSpec = TableSpec {
    name: "multigrid",
    title: "Error against work, for three solvers",
    method: "Each solver starts from zero pressure on the standard page’s air grid. “jet” is a Gaussian puff blowing \
             sideways and “fan” is the gust profile. Work counts smoothing, in sweeps of the finest grid. Error is \
             the relative L2 distance from the converged pressure.",
    columns: &[
        words("field"),
        words("method"),
        decimals("work", "sweeps", 2),
        figures("error_percent", "%", 2),
    ],
    rows: Rows::Quick(|| TestField::ALL.into_iter().flat_map(rows).collect()),
    plot,
};

fn rows(field: TestField) -> Vec<Vec<Cell>> {
    let (truth, mut solver, mut rows) = (field.converged(), field.solver(), Vec::new());
    let mut record = |method, solver: &Multigrid| {
        let numbers = [solver.work(), 100.0 * solver.pressure().error_from(&truth)]
            .map(|value| Cell::Number(value as f32));
        rows.push([[Cell::Text(field.name()), Cell::Text(method)], numbers].concat());
    };
    for sweeps in 1..=256_u32 {
        solver.jacobi(JACOBI_WEIGHT);
        if sweeps.is_power_of_two() {
            record("jacobi", &solver);
        }
    }
    solver.restart();
    for _ in 0..V_CYCLES {
        solver.v_cycle();
        record("v-cycle", &solver);
    }
    solver.solve();
    record("fmg", &solver);
    rows
}

fn plot(table: &Table) -> Plot {
    let points = |method| {
        let rows = table.rows.iter().filter(|row| row[..2] == [Cell::Text("fan"), Cell::Text(method)]);
        rows.map(|row| (row[2].number(), row[3].number())).collect()
    };
    error_plot("Error on the fan’s field, %", ["jacobi", "v-cycle", "fmg"].map(points))
}
