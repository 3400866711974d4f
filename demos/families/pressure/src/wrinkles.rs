//! What sweeps do to the error along one row of cells: a ripple goes, and a hill stays.

use std::f32::consts::PI;

use paperwind_core::multigrid::Multigrid;
use paperwind_paint::prelude::*;

/// Each sweep takes a cell halfway to the average of its neighbours.
const WEIGHT: f32 = 0.5;
/// A lone row has two neighbours to a cell, and this takes the other two out of the engine's equation.
const ROW_SCREENING: f32 = -2.0;

/// A row of `n` cells has `n + 1` gaps between its two fixed ends, which are this far apart.
const SPAN: f32 = 336.0;
const GAPS: usize = 48;
/// Humps and hollows along the row. The hill on an eighth of the cells is just as wrinkled as the ripple.
const HILLS: usize = 3;
const RIPPLES: usize = 8 * HILLS;
const RIPPLE_HEIGHT: f32 = 0.5;

choices! {
    enum View { Parts = ("parts", "A ripple and a hill"), Grids = ("grids", "The hill on four grids") }
}

params! {
    sweeps: f32 = slider("Sweeps", 0.0, Range::new(0.0, 20.0, 1.0, "")),
    view: View = choice("Show", View::CHOICES, "parts"),
}

pub static SPEC: Spec = Spec::sketch::<Wrinkles>("wrinkles", 320.0).timeless();

/// The error that is left after some of the engine's sweeps.
pub fn swept(error: &[f32], sweeps: u32) -> Vec<f32> {
    // The engine starts from nothing, so it is given the problem whose answer is minus the error.
    let at = |x: usize| error.get(x).copied().unwrap_or(0.0);
    let mut solver = Multigrid::new(error.len(), 1, ROW_SCREENING);
    solver.divergence_mut().set_each(|x, _| at(x.wrapping_sub(1)) + at(x + 1) - 2.0 * at(x));
    for _ in 0..sweeps {
        solver.jacobi(WEIGHT);
    }
    solver.pressure().cells().zip(error).map(|(found, error)| found + error).collect()
}

fn wave(gaps: usize, humps: usize, height: f32) -> Vec<f32> {
    (1..gaps).map(|x| height * libm::sinf(PI * (humps * x) as f32 / gaps as f32)).collect()
}

#[derive(Clone)]
pub struct Row {
    name: String,
    pub before: Vec<f32>,
    pub after: Vec<f32>,
    /// Where its name is, and where no error is, down the page.
    heading: f32,
    level: f32,
}

impl Row {
    fn percent_left(&self) -> f32 {
        let size = |errors: &[f32]| errors.iter().map(|error| error * error).sum::<f32>().sqrt();
        100.0 * size(&self.after) / size(&self.before)
    }
}

#[derive(Clone)]
pub struct Wrinkles {
    pub rows: Vec<Row>,
    /// How high an error of one is drawn.
    scale: f32,
    sweeps: u32,
    view: View,
}

impl Wrinkles {
    fn percent_left(&self, gaps: usize, humps: usize) -> f32 {
        row(String::new(), wave(gaps, humps, 1.0), self.sweeps, [0.0; 2]).percent_left()
    }
}

fn row(name: String, before: Vec<f32>, sweeps: u32, [heading, level]: [f32; 2]) -> Row {
    Row { name, after: swept(&before, sweeps), before, heading, level }
}

impl Demo for Wrinkles {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("ripple", "Ripple left", "%", 0) => |scene| scene.percent_left(GAPS, RIPPLES),
        Readout::new("hill", "Hill left", "%", 0) => |scene| scene.percent_left(GAPS, HILLS),
        Readout::new("coarse-hill", "Hill left, on five cells", "%", 0) => |scene| scene.percent_left(GAPS / 8, HILLS),
    ];

    fn start(Params { sweeps, view, .. }: Params) -> Self {
        let sweeps = sweeps as u32;
        if view == View::Grids {
            let rows = (0..4).map(|index| {
                let (gaps, top) = (GAPS >> index, 79.0 * index as f32);
                let name =
                    format!("{} hill on {} cells", if index == 0 { "a" } else { "the same" }, gaps - 1);
                row(name, wave(gaps, HILLS, 1.0), sweeps, [top + 12.0, top + 50.0])
            });
            return Self { rows: rows.collect(), scale: 26.0, sweeps, view };
        }
        let (hill, ripple) = (wave(GAPS, HILLS, 1.0), wave(GAPS, RIPPLES, RIPPLE_HEIGHT));
        let both = hill.iter().zip(&ripple).map(|(hill, ripple)| hill + ripple).collect();
        let rows = vec![
            row("the error in each cell".into(), both, sweeps, [12.0, 76.0]),
            row("its ripple".into(), ripple, sweeps, [152.0, 183.0]),
            row("its hill".into(), hill, sweeps, [228.0, 276.0]),
        ];
        Self { rows, scale: 34.0, sweeps, view }
    }
}

impl Scene for Wrinkles {
    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for row in &self.rows {
            let left = format!("{} % left", number::fixed(row.percent_left().into(), 0));
            tags.push(Tag::new(vec2(12.0, row.heading), row.name.clone(), Ink::Text).starting());
            tags.push(Tag::new(vec2(348.0, row.heading), left, Ink::Text).ending().strong());
        }
        if self.view == View::Parts {
            let level = self.rows[0].level;
            tags.push(Tag::new(vec2(68.0, level + 14.0), "too high", Ink::Red));
            tags.push(Tag::new(vec2(180.0, level - 14.0), "too low", Ink::Blue));
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.rows.iter().for_each(|row| digest.numbers(&row.after));
    }
}

const LEFT: f32 = 12.0;

impl Sketch for Wrinkles {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        for row in &scene.rows {
            let cell = SPAN / (row.after.len() + 1) as f32;
            let foot = |x: usize| vec2(LEFT + (x + 1) as f32 * cell, row.level);
            let tip = |x: usize, error: f32| foot(x) - vec2(0.0, error * scene.scale);
            let outline = |errors: &[f32]| {
                let tips = errors.iter().enumerate().map(|(x, &error)| tip(x, error));
                let ends = [LEFT, LEFT + SPAN].map(|x| vec2(x, row.level));
                Path::through([ends[0]].into_iter().chain(tips).chain([ends[1]]))
            };
            canvas.stroke(&outline(&row.before), inks.of(Ink::Muted).faded(0.4), FINE);
            for (x, &error) in row.after.iter().enumerate() {
                let (corner, size) =
                    (foot(x) - vec2(0.5 * cell - 0.6, 0.0), vec2(cell - 1.2, -error * scene.scale));
                canvas.cell(corner, size, inks.signed(0.75 * error.signum()));
            }
            canvas.line([vec2(LEFT, row.level), vec2(LEFT + SPAN, row.level)], inks.of(Ink::Muted), FINE);
            canvas.stroke(&outline(&row.after), inks.of(Ink::Text), 1.2);
            for (x, &error) in row.after.iter().enumerate() {
                canvas.disc(tip(x, error), 1.4 + cell / 28.0, inks.of(Ink::Text));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn sweeps_leave_a_hill_until_a_coarse_grid_makes_it_a_ripple() {
        let mut run = FAMILY.run("wrinkles", "");
        assert_near(run.read("ripple"), 100.0, 1e-5);
        run.set("sweeps", 6.0);
        assert!(run.read("ripple") < 2.0);
        assert_near(run.read("coarse-hill"), run.read("ripple"), 1e-3);
        assert!(run.read("hill") > 90.0, "control: on the fine grid, the same hill stays");
    }

    #[test]
    fn the_error_is_still_the_sum_of_its_parts_after_sweeping() {
        let run = FAMILY.run("wrinkles", "sweeps=2");
        let [whole, ripple, hill] = &run.scene_as::<Wrinkles>().unwrap().rows[..] else {
            panic!("three rows")
        };
        let miss = |ripple: &[f32]| {
            (0..ripple.len()).map(|x| (whole.after[x] - ripple[x] - hill.after[x]).abs()).fold(0.0, f32::max)
        };
        assert!(miss(&ripple.after) < 1e-5);
        assert!(miss(&ripple.before) > 0.1, "control: the ripple has changed");
    }
}
