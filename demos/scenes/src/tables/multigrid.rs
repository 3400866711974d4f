//! Three ways to solve two test fields, and what each costs.

use paperwind_core::air::{CELL, Projection, Wind};
use paperwind_core::multigrid::Multigrid;
use paperwind_core::{Field, Page, Vec2, vec2};
use paperwind_writers::jet::gust_share;

use super::{Cell, Column, Digits, Rows, Table, TableSpec};
use crate::plot::Plot;
use crate::scenes::multigrid::error_plot;

pub const WIDTH: usize = (Page::STANDARD.width / CELL) as usize;
pub const HEIGHT: usize = (Page::STANDARD.height / CELL) as usize;
pub const JACOBI_WEIGHT: f32 = 0.8;
pub const V_CYCLES: usize = 6;

pub static TABLE: TableSpec = TableSpec {
    name: "multigrid",
    title: "Error against work, for three solvers",
    method: "Each solver starts from zero pressure on the standard page’s air grid. “jet” is a Gaussian puff blowing \
             sideways and “fan” is the gust profile. Work counts smoothing, in sweeps of the finest grid. Error is \
             the relative L2 distance from the converged pressure.",
    columns: &[
        Column::new("field", "", Digits::Words),
        Column::new("method", "", Digits::Words),
        Column::new("work", "sweeps", Digits::Decimals(2)),
        Column::new("error_percent", "%", Digits::Significant(2)),
    ],
    rows: Rows::Quick(|| TestField::ALL.into_iter().flat_map(rows).collect()),
    plot,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestField {
    Jet,
    Fan,
}

impl TestField {
    pub const ALL: [Self; 2] = [Self::Jet, Self::Fan];

    pub fn name(self) -> &'static str {
        match self {
            Self::Jet => "jet",
            Self::Fan => "fan",
        }
    }

    /// `place` is in air cells.
    fn wind(self, place: Vec2) -> Vec2 {
        match self {
            Self::Jet => {
                let offset = place - vec2(26.0, 22.0);
                vec2(libm::expf(-offset.dot(offset) / 64.0), 0.0)
            }
            Self::Fan => {
                let offset = place - vec2(32.0, 24.0);
                offset.unit() * gust_share(offset.length() / 9.0)
            }
        }
    }

    /// A standard solver, loaded with this field's divergence.
    pub fn solver(self) -> Multigrid {
        let wind = |x: usize, y: usize| self.wind(vec2(x as f32 + 0.5, y as f32 + 0.5));
        let u = Field::from_fn(WIDTH, HEIGHT, |x, y| wind(x, y).x);
        let v = Field::from_fn(WIDTH, HEIGHT, |x, y| wind(x, y).y);
        let mut solver = standard_solver();
        Wind { u, v }.divergence(solver.divergence_mut());
        solver
    }

    pub fn converged(self) -> Field {
        let mut solver = self.solver();
        solver.converge();
        solver.pressure().clone()
    }
}

pub(super) fn standard_solver() -> Multigrid {
    Multigrid::new(WIDTH, HEIGHT, Projection::STANDARD.screening(CELL))
}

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
