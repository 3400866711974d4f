//! A line's sum at one cell, with its numbers.

use paperwind_kit::number;

use super::kernel::{Kernel, World};
use crate::spelling::{Dialect, spell};
use crate::tree::{Assignment, Formula, Program};

struct Numbers<'a> {
    world: &'a World,
    at: usize,
    scratch: Vec<f32>,
}

fn shown(value: f32) -> String {
    match value.abs() {
        size if size < 1e-9 => "0".into(),
        size if size < 1e-4 => number::compact(value.into(), 3),
        size if size < 1e9 => number::brief(value.into(), 3),
        _ => format!("{value:.2e}"),
    }
}

impl Dialect for Numbers<'_> {
    fn leaf(&mut self, formula: &Formula) -> String {
        Kernel::new(formula, self.world.layout).run(self.world, &mut self.scratch);
        let text = shown(self.scratch[self.at]);
        if text.starts_with(['−', '-']) { format!("({text})") } else { text }
    }
}

/// `results` are the planes that the line has worked out, and `at` is the cell's place in a plane.
pub fn of(
    program: &Program,
    world: &World,
    assignment: &Assignment,
    results: &[Vec<f32>],
    at: usize,
) -> String {
    let mut numbers = Numbers { world, at, scratch: world.layout.plane() };
    let sums = assignment.pairs.iter().zip(results).map(|((field, formula), result)| {
        let (name, result) = (&program.fields[*field].name, shown(result[at]));
        match formula {
            Formula::Apply(..) => format!("{name} = {} = {result}", spell(&mut numbers, formula)),
            Formula::Blend(read, place) => {
                let [x, y] = [0, 1].map(|axis| spell(&mut numbers, &place[axis]));
                format!("{name} = {}({x}, {y}) = {result}", program.fields[*read].name)
            }
            _ => format!("{name} = {result}"),
        }
    });
    sums.collect::<Vec<_>>().join("; ")
}
