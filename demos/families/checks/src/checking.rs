//! For the checks: flows whose right answers are known, run on the solvers that the demos use.
//!
//! Each ends by itself. None holds a constant that was tuned to its answer: only the grid and the pace
//! depend on the case, by rules that cover its whole range.

use paperwind_core::tank::{Advection, Physics, Solver, Tank, substep_rate};
use paperwind_core::{TICK_RATE, vec2};
use paperwind_kit::params::{Control, slider};
use paperwind_kit::plot::{Axis, Ink, Plot, Series};
use paperwind_kit::spec::Range;

pub(crate) const fn grid(most: f32) -> Control<Option<f32>> {
    slider("Grid", f32::INFINITY, Range::new(16.0, most, 16.0, "across")).or("auto").restarting().costly()
}

/// The chosen grid, or else the first multiple of 16 that is at least `needed`.
pub fn grid_or(chosen: Option<f32>, needed: f32) -> usize {
    chosen.map_or((needed.ceil() as usize).next_multiple_of(16), |cells| cells as usize)
}

/// The tank's central scheme. Its pressure carries over, so each substep need only improve on it.
pub fn accurate(viscosity: f32) -> Physics {
    let solver = Some(Solver::Multigrid { most_cycles: 10, share: 0.1 });
    Physics { viscosity, advection: Advection::Central, solver, ..Physics::IDEAL }
}

/// How much of a case's own time should pass in a second, for a tick to be about a frame's work.
/// `crossing` and `diffusivity` are in cells and in the case's time.
pub fn pace(cells: usize, crossing: f32, diffusivity: f32) -> f32 {
    let substeps = (80_000 / cells).clamp(2, 8) as f32;
    (substeps - 0.1) / substep_rate(crossing, diffusivity) * TICK_RATE as f32
}

/// The top of the parabola through the highest of some evenly spaced values and its two neighbours.
fn summit(values: &[f32]) -> f32 {
    let highest = (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0);
    match values.get(highest.wrapping_sub(1)..(highest + 2).min(values.len())) {
        Some(&[before, top, after]) if before + after < 2.0 * top => {
            top + (after - before) * (after - before) / (8.0 * (2.0 * top - before - after))
        }
        _ => values[highest],
    }
}

/// Says when a few figures have stopped changing.
#[derive(Clone)]
pub struct Settling {
    last: [f32; 3],
    /// When they were last looked at, and how long to leave them, in the case's own time.
    looked_at: f32,
    interval: f32,
    pub is_settled: bool,
}

impl Settling {
    /// The share by which a settled figure may change in one interval.
    const STEADY: f32 = 3e-4;

    pub fn every(interval: f32) -> Self {
        Self { last: [0.0; 3], looked_at: 0.0, interval, is_settled: false }
    }

    pub fn watch(&mut self, time: f32, figures: impl FnOnce() -> [f32; 3]) {
        if time >= self.looked_at + self.interval {
            let now = figures();
            self.is_settled =
                now.iter().zip(self.last).all(|(now, last)| (now - last).abs() <= Self::STEADY * now.abs());
            (self.last, self.looked_at) = (now, time);
        }
    }
}

/// The velocity across the two lines through the middle of a square tank, with y upward as in the literature.
pub struct Centrelines {
    /// Rightward from the bottom up, and upward from left to right.
    pub u: [f32; Self::MOST],
    pub v: [f32; Self::MOST],
    cells: usize,
}

impl Centrelines {
    const MOST: usize = 256;

    /// In units of `speed`.
    pub fn of(tank: &Tank, speed: f32) -> Self {
        let cells = tank.shape().0;
        let along = |index: usize| (index as f32 + 0.5) / cells as f32;
        Self {
            u: std::array::from_fn(|index| tank.velocity_at(vec2(0.5, 1.0 - along(index))).x / speed),
            v: std::array::from_fn(|index| 0.0 - tank.velocity_at(vec2(along(index), 0.5)).y / speed),
            cells,
        }
    }

    /// The lowest and the highest.
    pub fn extremes(&self, line: &[f32; Self::MOST]) -> (f32, f32) {
        (0.0 - summit(&line.map(|speed| -speed)[..self.cells]), summit(&line[..self.cells]))
    }

    /// u and then v, each beside its published points, on an axis that leaves room for them.
    pub fn plots(&self, level_label: &str, published: [Vec<(f32, f32)>; 2]) -> Vec<Plot> {
        let charts = [
            (&self.u, Ink::Wind, "height on the upright line", "Rightward speed, u"),
            (&self.v, Ink::Flame, level_label, "Upward speed, v"),
        ];
        let plots = charts.into_iter().zip(published).map(|((line, ink, along, heading), published)| {
            let ours = (0..self.cells).map(|index| ((index as f32 + 0.5) / self.cells as f32, line[index]));
            let series = vec![Series::ours(ink, ours), Series::published(published)];
            let speeds = series.iter().flat_map(Series::heights).map(|speed| 1.15 * speed);
            let axis = Axis::from_zero(heading, 4.0, speeds);
            Plot::new(Axis::linear(along, 0.0, 1.0), Axis { min: -axis.max, ..axis }, series)
        });
        plots.collect()
    }
}
