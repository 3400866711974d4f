//! One formula, as a list of steps that each work out a row.

use paperwind_core::lanes::{LANES, Lanes, update};

use super::plane::Layout;
use super::rows::{self, MOST_TERMS};
use crate::tree::{Formula, Given, Operation, Summary};

/// All that a formula can read.
#[derive(Clone)]
pub struct World {
    pub layout: Layout,
    pub planes: Vec<Vec<f32>>,
    /// For each field: whether it wraps across, and up.
    pub wraps: Vec<[bool; 2]>,
    pub sliders: Vec<f32>,
    pub tick: u32,
    pub finger_velocity: [f32; 2],
    pub seed: u32,
    /// How many lines have used `random` so far.
    pub draws: u32,
}

#[derive(Clone, Copy)]
enum Source {
    /// The row that an earlier step worked out.
    Step(usize),
    /// A field, this far along its plane from the row in hand.
    Field(usize, isize),
}

#[derive(Clone)]
enum Action {
    Number(f32),
    Given(Given),
    Slider(usize),
    Random(u32),
    Over(Summary, Box<Kernel>),
    Blend(usize),
    Apply(Operation),
    /// Each part's sign, and a scale for the sum.
    Sum(Vec<f32>, f32),
}

#[derive(Clone)]
struct Step {
    action: Action,
    parts: Vec<Source>,
    /// It gives the same for every row, so it is done only for the first.
    is_done_once: bool,
}

#[derive(Clone)]
pub struct Kernel {
    steps: Vec<Step>,
    /// A row for each step.
    results: Vec<f32>,
}

impl Kernel {
    pub fn new(formula: &Formula, layout: Layout) -> Self {
        let mut builder = Builder { layout, steps: Vec::new(), known: Vec::new() };
        let result = builder.source(formula);
        // The last step writes every row of the answer.
        if matches!(result, Source::Field(..)) || builder.steps.last().is_some_and(|last| last.is_done_once) {
            builder.steps.push(Step {
                action: Action::Sum(vec![1.0], 1.0),
                parts: vec![result],
                is_done_once: false,
            });
        }
        Self { results: vec![0.0; builder.steps.len() * LANES * layout.groups], steps: builder.steps }
    }

    /// Works it out for every cell.
    pub fn run(&mut self, world: &World, out: &mut [f32]) {
        self.run_rows(world, out, world.layout.rows);
    }

    /// For a formula that is the same everywhere. It works in `scratch`, which is a plane.
    pub fn value(&mut self, world: &World, scratch: &mut [f32]) -> f32 {
        self.run_rows(world, scratch, 1);
        scratch[world.layout.row_start(0)]
    }

    fn run_rows(&mut self, world: &World, plane: &mut [f32], rows: usize) {
        let (layout, width) = (world.layout, LANES * world.layout.groups);
        for (step, result) in self.steps.iter_mut().zip(self.results.chunks_mut(width)) {
            if let Action::Over(summary, kernel) = &mut step.action {
                kernel.run(world, plane);
                result.fill(summarise(*summary, layout, plane));
            }
        }
        for y in 0..rows {
            let start = layout.row_start(y);
            for (index, step) in
                self.steps.iter().enumerate().filter(|(_, step)| y == 0 || !step.is_done_once)
            {
                let (earlier, later) = self.results.split_at_mut(index * width);
                let out = if index + 1 == self.steps.len() {
                    &mut plane[start..][..width]
                } else {
                    &mut later[..width]
                };
                let earlier = &*earlier;
                step.perform(world, y, out, |part| match step.parts[part] {
                    Source::Step(step) => &earlier[step * width..],
                    Source::Field(field, offset) => &world.planes[field][start.wrapping_add_signed(offset)..],
                });
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let inner = |step: &Step| if let Action::Over(_, kernel) = &step.action { kernel.bytes() } else { 0 };
        size_of_val(&self.results[..]) + self.steps.iter().map(|step| 256 + inner(step)).sum::<usize>()
    }
}

impl Step {
    #[inline(always)]
    fn perform<'a>(&self, world: &World, y: usize, out: &mut [f32], part: impl Fn(usize) -> &'a [f32]) {
        match &self.action {
            Action::Number(value) => out.fill(*value),
            Action::Slider(slider) => out.fill(world.sliders[*slider]),
            Action::Given(Given::X) => {
                update(out, world.layout.groups, |group, _| Lanes::counting(LANES * group) + 0.5)
            }
            Action::Given(Given::Y) => out.fill(y as f32 + 0.5),
            Action::Given(Given::T) => out.fill(world.tick as f32),
            Action::Given(Given::TouchU) => out.fill(world.finger_velocity[0]),
            Action::Given(Given::TouchV) => out.fill(world.finger_velocity[1]),
            Action::Random(stream) => {
                rows::random(out, world.seed, *stream, world.draws, (y * world.layout.columns) as u32)
            }
            Action::Over(..) => {}
            Action::Blend(field) => {
                rows::blend(world.layout, &world.planes[*field], world.wraps[*field], out, [part(0), part(1)])
            }
            Action::Apply(operation) => rows::apply(*operation, out, part),
            Action::Sum(signs, scale) => rows::sum(signs, *scale, out, part),
        }
    }
}

fn summarise(summary: Summary, layout: Layout, plane: &[f32]) -> f32 {
    let cells = || layout.rows_of(plane).flatten().copied();
    let sum_of = |row: &[f32]| {
        let (groups, rest) = row.as_chunks();
        let lanes = groups.iter().fold(Lanes::splat(0.0), |sum, &group| sum + Lanes::new(group));
        f64::from(lanes.total() + rest.iter().sum::<f32>())
    };
    let sum = || layout.rows_of(plane).map(sum_of).sum::<f64>();
    match summary {
        Summary::Sum => sum() as f32,
        Summary::Mean => (sum() / (layout.columns * layout.rows) as f64) as f32,
        Summary::Most => cells().fold(f32::NEG_INFINITY, |most, one| if one > most { one } else { most }),
        Summary::Least => cells().fold(f32::INFINITY, |least, one| if one < least { one } else { least }),
    }
}

struct Builder<'a> {
    layout: Layout,
    steps: Vec<Step>,
    /// The formula of each step, so that one which comes twice is worked out once.
    known: Vec<&'a Formula>,
}

impl<'a> Builder<'a> {
    fn source(&mut self, formula: &'a Formula) -> Source {
        if let Some(step) = self.known.iter().position(|known| *known == formula) {
            return Source::Step(step);
        }
        let (action, parts) = match formula {
            Formula::Cell(field, [x, y]) => {
                return Source::Field(*field, *y as isize * self.layout.stride as isize + *x as isize);
            }
            Formula::Number(value) => (Action::Number(*value), Vec::new()),
            Formula::Given(given) => (Action::Given(*given), Vec::new()),
            Formula::Slider(slider) => (Action::Slider(*slider), Vec::new()),
            Formula::Random(stream) => (Action::Random(*stream), Vec::new()),
            Formula::Over(summary, part) => {
                (Action::Over(*summary, Box::new(Kernel::new(part, self.layout))), Vec::new())
            }
            Formula::Blend(field, place) => (Action::Blend(*field), place.iter().collect()),
            Formula::Apply(operation, parts) => match (operation, &parts[..]) {
                (Operation::Power, [base, Formula::Number(2.0)]) => {
                    (Action::Apply(Operation::Multiply), vec![base, base])
                }
                (Operation::Add | Operation::Subtract, _) => sum(formula, 1.0),
                (Operation::Multiply, [part, Formula::Number(scale)] | [Formula::Number(scale), part]) => {
                    sum(part, *scale)
                }
                // Only a power of two has a reciprocal that gives the same bits as dividing.
                (Operation::Divide, [part, Formula::Number(by @ (2.0 | 4.0 | 8.0))]) => sum(part, 1.0 / by),
                _ => (Action::Apply(*operation), parts.iter().collect()),
            },
        };
        let parts = parts.into_iter().map(|part| self.source(part)).collect();
        self.steps.push(Step {
            action,
            parts,
            is_done_once: formula.is_uniform() || *formula == Formula::Given(Given::X),
        });
        self.known.push(formula);
        Source::Step(self.steps.len() - 1)
    }
}

/// A run of additions and subtractions, as one pass that keeps their order.
fn sum(mut formula: &Formula, scale: f32) -> (Action, Vec<&Formula>) {
    let mut terms = Vec::new();
    while let Formula::Apply(operation @ (Operation::Add | Operation::Subtract), parts) = formula
        && terms.len() + 1 < MOST_TERMS
    {
        terms.push((if *operation == Operation::Add { 1.0 } else { -1.0 }, &parts[1]));
        formula = &parts[0];
    }
    terms.push((1.0, formula));
    let (signs, parts) = terms.into_iter().rev().unzip();
    (Action::Sum(signs, scale), parts)
}
