//! Three solvers race on one field. Each gets the same allowance of work, a little more at each step.

mod picture;
pub mod test_fields;

use paperwind_core::air::CELL;
use paperwind_core::multigrid::Multigrid;
use paperwind_kit::parts::solvers::JACOBI_WEIGHT;
use paperwind_paint::prelude::*;
use test_fields::{TestField, V_CYCLES};

/// The four panels stand two by two, over a strip of the four grids.
pub const PANEL: Vec2 = vec2(208.0, 156.0);
pub const GAP: f32 = 4.0;
const PAGE: Page = Page::new(2.0 * PANEL.x + GAP, 2.5 * PANEL.y + 2.0 * GAP - 1.5);

const TICKS_A_STEP: u32 = 50;

/// The allowance after each step, in sweeps. The first three stop just after a coarse grid is done.
const ALLOWANCES: [f32; 15] =
    [0.0, 0.1, 0.3, 1.0, 2.0, 3.0, 4.0, 6.0, 9.0, 12.0, 17.0, 32.0, 64.0, 128.0, 256.0];

const fn panel_label(panel: usize, text: &'static str) -> Label {
    let (column, row) = ((panel % 2) as f32, (panel / 2) as f32);
    Label::at((PANEL.x + GAP) * column + 0.5 * PANEL.x, (PANEL.y + GAP) * row + 13.0, text)
}

const fn grid_label(grid: usize, text: &'static str) -> Label {
    Label::at(PAGE.width * (grid as f32 + 0.5) / 4.0, PAGE.height - 10.0, text)
}

const FIELDS: Choices<TestField> = rows![("fan", "Fan") => TestField::Fan, ("jet", "Puff") => TestField::Jet];

choices! {
    enum Show { Pressure = ("pressure", "Pressure so far"), Error = ("error", "What is missing") }
}

params! {
    field: TestField = choice("Field", FIELDS, "fan").restarting(),
    show: Show = choice("Show", Show::CHOICES, "pressure"),
    auto: bool = switch("Step by itself", true),
}

/// The root shows the faint outer ring as well as the core.
pub const PRESSURES: Shades = Shades::new(
    ColourMap::Divergence,
    Spread::SignedPower { high: 100.0, power: 0.7 },
    ["low pressure", "high pressure"],
    "% of the peak",
);

pub static SPEC: Spec = Spec {
    page: PAGE,
    labels: &[
        panel_label(0, "Jacobi"),
        panel_label(1, "V-cycles"),
        panel_label(2, "full multigrid"),
        panel_label(3, "the true answer"),
        grid_label(0, "8 × 6"),
        grid_label(1, "16 × 12"),
        grid_label(2, "32 × 24"),
        grid_label(3, "64 × 48"),
    ],
    still_tick: 6 * TICKS_A_STEP,
    end_tick: 14 * TICKS_A_STEP,
    ..Spec::of::<Race>("multigrid")
};

/// One method, and its error after each thing it has done.
#[derive(Clone)]
struct Racer {
    solver: Multigrid,
    errors: Vec<(f32, f32)>,
}

impl Racer {
    fn new(field: TestField) -> Self {
        Self { solver: field.solver(), errors: Vec::with_capacity(256) }
    }

    fn error(&self) -> f32 {
        self.errors.last().map_or(100.0, |last| last.1)
    }

    fn record(&mut self, truth: &Field) {
        self.errors
            .push((self.solver.work() as f32, 100.0 * self.solver.pressure().error_from(truth) as f32));
    }
}

#[derive(Clone)]
pub struct Race {
    pub truth: Field,
    pub shows_error: bool,
    /// Full multigrid's answer on each grid, coarsest first, and the work it has done by then.
    stages: Vec<(Field, f32)>,
    cycle_cost: f32,
    /// Jacobi, V-cycles and full multigrid.
    racers: [Racer; 3],
    step: usize,
    ticks_to_step: u32,
    is_auto: bool,
}

impl Race {
    /// Each racer's best pressure yet. Until it is done, full multigrid's is on a coarse grid.
    pub fn pressures(&self) -> [&Field; 3] {
        let [jacobi, cycles, full] = self.racers.each_ref().map(|racer| racer.solver.pressure());
        let finest_done = self.grids().filter(|(_, is_done)| *is_done).last();
        [jacobi, cycles, finest_done.map_or(full, |(grid, _)| grid)]
    }

    /// The four grids' answers, and whether the allowance has reached each.
    pub fn grids(&self) -> impl Iterator<Item = (&Field, bool)> {
        self.stages.iter().map(|(grid, work)| (grid, *work <= ALLOWANCES[self.step]))
    }

    /// A grid's value at a cell of the finest grid.
    pub fn on_finest(&self, grid: &Field, x: usize, y: usize) -> f32 {
        let coarseness = self.truth.width() / grid.width();
        grid[(x / coarseness, y / coarseness)]
    }

    fn full_multigrid_error(&self) -> f32 {
        let (full, truth) = (self.pressures()[2], &self.truth);
        let blocky = Field::from_fn(truth.width(), truth.height(), |x, y| self.on_finest(full, x, y));
        100.0 * blocky.error_from(truth) as f32
    }

    fn advance(&mut self) {
        (self.step, self.ticks_to_step) = ((self.step + 1).min(ALLOWANCES.len() - 1), TICKS_A_STEP);
        let (allowance, is_affordable) = (ALLOWANCES[self.step], self.grids().all(|(_, is_done)| is_done));
        let [jacobi, cycles, full] = &mut self.racers;
        while jacobi.solver.work() as f32 + 1.0 <= allowance {
            jacobi.solver.jacobi(JACOBI_WEIGHT);
            jacobi.record(&self.truth);
        }
        while cycles.errors.len() < V_CYCLES && cycles.solver.work() as f32 + self.cycle_cost <= allowance {
            cycles.solver.v_cycle();
            cycles.record(&self.truth);
        }
        if full.errors.is_empty() && is_affordable {
            full.solver.solve();
            full.record(&self.truth);
        }
    }
}

impl Demo for Race {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("jacobi", "Jacobi’s error", "%", 1).in_ink(Ink::Smoke) => |race| race.racers[0].error(),
        Readout::new("v-cycle", "V-cycles’ error", "%", 1).in_ink(Ink::Wind) => |race| race.racers[1].error(),
        Readout::new("fmg", "Full multigrid’s", "%", 1).in_ink(Ink::Flame) => Self::full_multigrid_error,
        Readout::new("work", "Work allowed", "sweeps", 1) => |race| ALLOWANCES[race.step],
    ];
    const BUTTONS: Buttons<Self> = rows![("allow-more-work", "Allow more work") => Self::advance];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        let exact =
            Fields::on_squares(scene.truth.shape(), CELL, "cells")
                .with("pressure", "cells_per_s", |cell| -scene.truth[cell]);
        let racers = ["jacobi", "v_cycles", "full_multigrid"].into_iter().zip(scene.pressures());
        racers.fold(exact, |fields, (name, found)| fields.with(name, "cells_per_s", |cell| -found[cell]))
    });

    fn start(params: Params) -> Self {
        let field = params.field;
        let (mut rehearsal, mut stages) = (field.solver(), Vec::new());
        rehearsal.v_cycle();
        let cycle_cost = rehearsal.work() as f32;
        rehearsal.solve_watched(|pressure, work| stages.push((pressure.clone(), work as f32)));

        Self {
            truth: field.converged(),
            shows_error: params.show == Show::Error,
            stages,
            cycle_cost,
            racers: [field; 3].map(Racer::new),
            step: 0,
            ticks_to_step: TICKS_A_STEP,
            is_auto: params.auto,
        }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.shows_error, self.is_auto) = (params.show == Show::Error, params.auto);
    }
}

impl Scene for Race {
    fn step(&mut self) {
        if !self.is_at_rest() {
            self.ticks_to_step -= 1;
            if self.ticks_to_step == 0 {
                self.advance();
            }
        }
    }

    fn plots(&self) -> Vec<Plot> {
        vec![error_plot("Error, %", self.racers.each_ref().map(|racer| racer.errors.clone()))]
    }

    fn is_at_rest(&self) -> bool {
        !self.is_auto || self.step + 1 == ALLOWANCES.len()
    }

    fn shades(&self) -> Option<Shades> {
        Some(PRESSURES)
    }

    fn digest(&self, digest: &mut Digest) {
        self.pressures().iter().for_each(|pressure| pressure.digest(digest));
    }
}

/// Error against work for Jacobi, V-cycles and full multigrid.
pub fn error_plot(heading: &str, [jacobi, cycles, full]: [Vec<(f32, f32)>; 3]) -> Plot {
    Plot::new(
        Axis::log("work, in sweeps of the finest grid", 1.0, 300.0),
        Axis::log(heading, 0.0009, 100.0),
        vec![
            Series::new("Jacobi", Ink::Smoke, Mark::Dashed, jacobi),
            Series::new("V-cycles", Ink::Wind, Mark::Solid, cycles),
            Series::new("full multigrid", Ink::Flame, Mark::Discs, full),
        ],
    )
}
