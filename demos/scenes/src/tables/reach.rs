use paperwind_air::multigrid::test_fields::{HEIGHT, WIDTH, standard_solver};
use paperwind_core::air::CELL;

use super::prelude::*;

const CELLS_OUT: usize = 14;

pub static TABLE: TableSpec = TableSpec {
    name: "reach",
    title: "How far one push is felt",
    method: "One air cell in the middle of the standard page is given a divergence of 1. The screened pressure \
             equation is solved to convergence, and the pressure is read along that cell’s row.",
    columns: &[whole("distance", "paper cells"), figures("pressure", "per unit of push", 3)],
    rows: Rows::Quick(|| {
        let (x, y) = (WIDTH / 2, HEIGHT / 2);
        let mut solver = standard_solver();
        solver.divergence_mut()[(x, y)] = 1.0;
        solver.converge();
        let row =
            |out: usize| vec![Cell::Number(out as f32 * CELL), Cell::Number(solver.pressure()[(x + out, y)])];
        (0..=CELLS_OUT).map(row).collect()
    }),
    plot: |table| {
        let distance = Axis::linear("paper cells from the push", 0.0, CELLS_OUT as f32 * CELL);
        let pressure = Series::new("pressure", Ink::Red, Mark::Solid, table.points(1));
        Plot::new(distance, Axis::linear("Size of the pressure", 0.0, 0.5), vec![pressure])
    },
};
