//! Marks a program by running it, on grids and from starts that the reader has not seen. Its text is never looked at.

use paperwind_formulas::{Machine, Program};
use paperwind_kit::Settings;
use paperwind_kit::published::{GHIA_U, GHIA_V};
use paperwind_paint::prelude::*;

use crate::lessons::{Exact, Lesson, Test};

/// Marking must not hold up the page for more than a second or two.
const MOST_WORK: f64 = 8e9;

/// The cavity is run until its lid has gone this many sides, at Re 100.
const CAVITY_CELLS: usize = 56;
const CAVITY_LID: f32 = 0.28;
const CAVITY_LAPS: f32 = 11.0;
const CAVITY_TOLERANCE: f32 = 0.02;

#[derive(Clone, Default)]
pub struct Verdict {
    pub has_passed: bool,
    /// As a share of the answer's size. It is `None` if the program could not be marked.
    pub error: Option<f32>,
    pub order: Option<f32>,
    pub words: String,
    /// The reader's values and the right ones, along the line where they differ most; and words for that line.
    curves: [Vec<(f32, f32)>; 2],
    along: String,
    /// If it is the right answer times some number, that number.
    factor: Option<f32>,
}

impl Verdict {
    pub fn refusal(words: String) -> Self {
        Self { words: format!("Not yet. {words}"), ..Self::default() }
    }
}

/// A mark as it is kept: 1 for a pass, or else 0; then the error, and then the order, where those are known.
/// A pass keeps the program that earned it, since the reader may go on to break that.
pub fn record(verdict: &Verdict, marked: &Settings) -> Try {
    Try {
        case: if verdict.has_passed { marked.to_query() } else { String::new() },
        result: [verdict.has_passed.into()].into_iter().chain(verdict.error).chain(verdict.order).collect(),
    }
}

pub fn mark(lesson: &Lesson, program: &Program) -> Verdict {
    let verdict = match &lesson.test {
        Test::Exact(exact) => against_exact(exact, program),
        Test::Cavity => against_ghia(program),
    };
    verdict.unwrap_or_else(Verdict::refusal)
}

pub fn plot(verdict: Option<&Verdict>) -> Plot {
    let Verdict { curves: [yours, right], along, .. } = verdict.cloned().unwrap_or_default();
    // A wild answer runs off the chart, and leaves the right one readable.
    let size = right.iter().map(|point| point.1.abs()).fold(1e-9, f32::max);
    let (low, high) = yours
        .iter()
        .chain(&right)
        .fold((0.0, 0.0), |(low, high): (f32, f32), point| (low.min(point.1), high.max(point.1)));
    let heights = if right.is_empty() {
        [0.0, 1.0]
    } else {
        [low.max(-3.0 * size) - 0.1 * size, high.min(3.0 * size) + 0.1 * size]
    };
    let series = vec![
        Series::new("right", Ink::Muted, Mark::Band, right),
        Series::new("yours", Ink::Flame, Mark::Solid, yours),
    ];
    let along = if along.is_empty() { "press “Mark it”" } else { &along };
    Plot::new(
        Axis::linear(along, 0.0, 1.0),
        Axis::linear("Where it is furthest off", heights[0], heights[1]),
        series,
    )
}

/// On a square grid, with these sliders. An error is a sentence.
fn prepare(program: &Program, cells: usize, sliders: &[(&str, f32)], ticks: u32) -> Result<Machine, String> {
    let mut program = program.clone();
    program.grid = (cells, cells);
    if program.work() * f64::from(ticks) > MOST_WORK {
        return Err("It is too much work to mark. Use fewer repeats.".into());
    }
    let value = |slider: &paperwind_kit::program::Slider| {
        sliders.iter().find(|set| set.0 == slider.name).map_or(slider.value, |set| set.1)
    };
    let values = program.sliders.iter().map(value).collect();
    Ok(Machine::new(program, values, 1))
}

fn run(machine: &mut Machine, ticks: u32) -> Result<(), String> {
    (0..ticks).for_each(|_| machine.tick());
    machine.blew_up_at().map_or(Ok(()), |line| {
        Err(format!("In our test it blew up on line {line}, after {} ticks.", machine.ticks()))
    })
}

fn missing(name: &str) -> String {
    format!("The program must give `{name}` a value.")
}

/// Its error, and where that is worst.
fn trial(exact: &Exact, program: &Program, cells: usize) -> Result<Verdict, String> {
    let (side, ticks) = (cells as f32, (exact.ticks)(cells as u32));
    let mut machine = prepare(program, cells, exact.sliders, ticks)?;
    for &(name, value) in exact.start {
        machine
            .set_field(name, &|place| value(place * (1.0 / side), side))
            .then_some(())
            .ok_or_else(|| missing(name))?;
    }
    run(&mut machine, ticks)?;

    let share = |index: usize| (index as f32 + 0.5) / side;
    let (mut wrong, mut size, mut worst, mut verdict) = (0.0, 0.0, -1.0, Verdict::default());
    let mut overlap = 0.0;
    for &(name, value) in exact.answer {
        let yours = machine.field(name).ok_or_else(|| missing(name))?;
        let right = |x: usize, y: usize| value(vec2(share(x), share(y)), side);
        for y in (0..cells).filter(|&y| share(y) < exact.below) {
            let gaps = (0..cells).map(|x| (yours(x, y) - right(x, y)).powi(2));
            let gap: f32 = gaps.sum();
            (wrong, size) = (wrong + gap, size + (0..cells).map(|x| right(x, y).powi(2)).sum::<f32>());
            overlap += (0..cells).map(|x| yours(x, y) * right(x, y)).sum::<f32>();
            if gap > worst {
                let row = |value: &dyn Fn(usize, usize) -> f32| {
                    (0..cells).map(|x| (share(x), value(x, y))).collect()
                };
                (worst, verdict.curves) = (gap, [row(&yours), row(&right)]);
                verdict.along = format!(
                    "{name}, from left to right, {} % of the way up",
                    number::fixed((100.0 * share(y)).into(), 0)
                );
            }
        }
    }
    // One multiple of the right answer is nearest to theirs. Its shape is right if that leaves little over.
    let factor = overlap / size;
    let left_over = wrong - size * (factor - 1.0).powi(2);
    let factor =
        Some(factor).filter(|factor| (factor - 1.0).abs() > 0.2 && left_over < 0.01 * size * factor.powi(2));
    Ok(Verdict { error: Some((wrong / size).sqrt()), factor, ..verdict })
}

fn against_exact(exact: &Exact, program: &Program) -> Result<Verdict, String> {
    let (coarse, fine) = (trial(exact, program, exact.cells)?, trial(exact, program, 2 * exact.cells)?);
    let [rough, error] = [coarse.error, fine.error].map(|error| error.unwrap_or(0.0).min(1e6));
    let is_near = error <= exact.tolerance;
    // An answer that is right to rounding has no order to measure.
    let order = exact.order.filter(|_| error > 2e-5).map(|_| libm::log2f(rough / error));
    let is_keen = order.zip(exact.order).is_none_or(|(order, wanted)| order > wanted - 0.3);

    let (off, allowed) = (number::roughly(100.0 * error), number::brief((100.0 * exact.tolerance).into(), 2));
    let mut words = match is_near && is_keen {
        true => format!("Passed. It is {off} % from the exact answer."),
        false if is_near => format!("Not yet. It is only {off} % off, but finer cells help too little."),
        false => format!("Not yet. It is {off} % from the exact answer, and {allowed} % would pass."),
    };
    match (order, exact.order) {
        _ if let Some(factor) = fine.factor => {
            words += &format!(" It is the right answer times {}.", number::brief(factor.into(), 2))
        }
        (Some(order), _) if order < 0.3 && !exact.sliders.is_empty() => {
            words += " It follows some other law, or ignores the slider."
        }
        (Some(order), _) if order < 0.3 => words += " Finer cells do not help, so it follows some other law.",
        (Some(order), Some(wanted)) if !is_keen => {
            words += &format!(" Its order is {}, and should be {wanted}.", number::fixed(order.into(), 1))
        }
        (Some(order), _) => {
            words += &format!(" Its order of accuracy is {}.", number::fixed(order.into(), 1))
        }
        _ => {}
    }
    Ok(Verdict { has_passed: is_near && is_keen, error: Some(error), order, words, ..fine })
}

fn against_ghia(program: &Program) -> Result<Verdict, String> {
    let side = CAVITY_CELLS as f32;
    let ticks = (CAVITY_LAPS * side / CAVITY_LID) as u32;
    let mut machine =
        prepare(program, CAVITY_CELLS, &[("lid", CAVITY_LID), ("ease", CAVITY_LID * side / 100.0)], ticks)?;
    run(&mut machine, ticks)?;

    let (mut verdict, middle) = (Verdict::default(), CAVITY_CELLS / 2);
    let lines = [
        ("u", GHIA_U.points("y", "u_re100"), "u, up the middle"),
        ("v", GHIA_V.points("x", "v_re100"), "v, across the middle"),
    ];
    for (name, mut published, along) in lines {
        let field = machine.field(name).ok_or_else(|| missing(name))?;
        let cell = |along: usize, across: usize| {
            if name == "u" { field(across, along) } else { field(along, across) }
        };
        let line =
            Field::from_fn(CAVITY_CELLS, 2, |along, across| cell(along, middle - 1 + across) / CAVITY_LID);
        // The walls' own points are given, and not computed.
        published.retain(|&(at, _)| at > 0.0 && at < 1.0);
        let yours: Vec<_> =
            published.iter().map(|&(at, _)| (at, line.sample(vec2(at * side, 1.0)))).collect();
        let gap = yours
            .iter()
            .zip(&published)
            .map(|(yours, theirs)| (yours.1 - theirs.1).abs())
            .fold(0.0, f32::max);
        if Some(gap) > verdict.error {
            verdict =
                Verdict { error: Some(gap), curves: [yours, published], along: along.into(), ..verdict };
        }
    }
    let gap = verdict.error.unwrap_or(0.0);
    let (has_passed, off) = (gap <= CAVITY_TOLERANCE, number::roughly(100.0 * gap.min(1e4)));
    let words = match has_passed {
        true => format!("Passed. It is never more than {off} % of the lid’s speed from the published flow."),
        false => format!(
            "Not yet. It is up to {off} % of the lid’s speed from the published flow, and 2 % would pass."
        ),
    };
    Ok(Verdict { has_passed, words, ..verdict })
}
