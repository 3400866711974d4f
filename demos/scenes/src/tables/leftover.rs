use paperwind_boxes::smoke::default_sweeps;
use paperwind_core::tank::{Edge, Physics, Solver, Tank};
use paperwind_core::{Vec2, vec2};

use super::prelude::*;

pub static TABLE: TableSpec = TableSpec {
    name: "leftover",
    title: "Divergence left by three pressure solvers",
    method: "A closed square box gets one Gaussian push, of radius 0.05 of its width, and one pressure solve from zero. \
             The figure is the RMS divergence left, over the RMS size of the velocity gradient. Steps are sweeps, or V-cycles.",
    columns: &[
        whole("grid", "cells across"),
        words("solver"),
        whole("steps", ""),
        figures("leftover_percent", "%", 2),
    ],
    rows: Rows::Quick(|| {
        let solvers = |grid| {
            let plain = Solver::Sor { sweeps: 20, weight: 1.0 };
            let sor = Solver::sor(default_sweeps(grid));
            [("gauss-seidel", plain), ("sor", sor), ("multigrid", Solver::MULTIGRID)]
                .map(|way| row(grid, way))
        };
        [64, 128, 192].into_iter().flat_map(solvers).collect()
    }),
    plot: |table| {
        let name = |row: &[Cell]| format!("{} on {}", row[1], row[0]);
        let rows = table.rows.iter().map(|row| (name(row), row[3].number(), row[3].number()));
        let share = Axis::log("% of the velocity gradient", 0.1, 100.0);
        Plot::ranking("Divergence left after one solve", share, rows)
    },
};

/// A still box with one Gaussian push to the right.
fn pushed_box(grid: usize, solver: Solver) -> Tank {
    let mut tank =
        Tank::new((grid, grid), 1, [Edge::Slip; 4], Physics { solver: Some(solver), ..Physics::IDEAL });
    push(&mut tank);
    tank
}

pub fn push(tank: &mut Tank) {
    let bump = |offset: Vec2| libm::expf(-offset.dot(offset) / (0.05 * 0.05));
    tank.set_flow(|place| vec2(bump(place - vec2(0.4, 0.5)), 0.0));
}

fn row(grid: usize, (name, solver): (&'static str, Solver)) -> Vec<Cell> {
    let mut tank = pushed_box(grid, solver);
    let steps = tank.project();
    let gradient = tank.mean(|(x, y)| {
        let changes = [((x + 1).min(grid - 1), y), (x, (y + 1).min(grid - 1))]
            .map(|next| tank.velocity_in(next) - tank.velocity_in((x, y)));
        changes.iter().map(|change| change.dot(*change)).sum::<f32>() * (grid * grid) as f32
    });
    let leftover = (tank.mean(|cell| tank.divergence_in(cell) * tank.divergence_in(cell)) / gradient).sqrt();
    let [grid, steps, percent] = [grid as f32, steps as f32, 100.0 * leftover].map(Cell::Number);
    vec![grid, Cell::Text(name), steps, percent]
}
