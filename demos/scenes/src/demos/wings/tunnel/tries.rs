//! The reader's settled tries, charted over the published points.

use super::bodies::Body;
use crate::kit::prelude::*;
use crate::kit::published::{BLUFF_BODIES, NACA_0012};

const MOST_TRIES: usize = 200;

/// All that a coefficient depends on, if the grid is fine and the walls are far.
#[derive(Clone, Copy, PartialEq)]
pub struct Case {
    pub body: Body,
    /// A wing's thickness and camber, in per cent.
    pub section: Option<(f32, f32)>,
    /// A digest of the reader's own shape.
    pub outline: Option<u64>,
    pub angle: f32,
    pub re: f32,
}

/// A case, and its mean coefficients.
#[derive(Clone, Copy)]
pub struct Reading {
    pub case: Case,
    pub lift: f32,
    pub drag: f32,
}

impl Reading {
    fn spell(&self) -> Try {
        let Case { body, section, outline, angle, re } = self.case;
        let mut case = format!("shape={}&angle={angle}&re={re}", Body::CHOICES.keys[body as usize].0);
        case.extend(section.map(|(thickness, camber)| format!("&thickness={thickness}&camber={camber}")));
        case.extend(outline.map(|digest| format!("&outline={digest}")));
        Try { case, result: vec![self.lift, self.drag] }
    }

    fn read(tried: &Try) -> Option<Self> {
        let body = Body::CHOICES.keys.iter().position(|option| Some(option.0) == tried.word("shape"))?;
        let case = Case {
            body: Body::CHOICES.values[body],
            section: tried.number("thickness").zip(tried.number("camber")),
            outline: tried.word("outline").and_then(|digest| digest.parse().ok()),
            angle: tried.number("angle")?,
            re: tried.number("re")?,
        };
        let [lift, drag] = tried.result[..].try_into().ok()?;
        Some(Self { case, lift, drag })
    }
}

fn published() -> Vec<Reading> {
    let wing = Case { body: Body::Wing, section: Some((12.0, 0.0)), outline: None, angle: 0.0, re: 1000.0 };
    let wings = NACA_0012.points("lift", "drag").into_iter().zip(NACA_0012.column("angle"));
    let wings = wings.map(|((lift, drag), angle)| Reading { case: Case { angle, ..wing }, lift, drag });
    let bluffs = BLUFF_BODIES.words("shape").into_iter().zip(BLUFF_BODIES.points("re", "drag"));
    let bluffs = bluffs.map(|(shape, (re, drag))| {
        let body = Body::CHOICES.values[Body::CHOICES.position(&shape)];
        Reading { case: Case { body, section: None, outline: None, angle: 0.0, re }, lift: 0.0, drag }
    });
    wings.chain(bluffs).collect()
}

#[derive(Clone)]
pub(super) struct Tries {
    ours: Vec<Reading>,
    theirs: Vec<Reading>,
}

impl Tries {
    pub fn new() -> Self {
        Self { ours: Vec::with_capacity(MOST_TRIES), theirs: published() }
    }

    /// Replaces any earlier try of this case.
    pub fn mark(&mut self, case: Case, force: Vec2) {
        self.ours.retain(|tried| tried.case != case);
        if self.ours.len() == MOST_TRIES {
            self.ours.remove(0);
        }
        self.ours.push(Reading { case, lift: force.y, drag: force.x });
    }

    pub fn spell(&self) -> Vec<Try> {
        self.ours.iter().map(Reading::spell).collect()
    }

    pub fn load(&mut self, tries: &[Try]) {
        self.ours.clear();
        for Reading { case, lift, drag } in tries.iter().filter_map(Reading::read) {
            self.mark(case, vec2(drag, lift));
        }
    }

    /// The first that was published for this case.
    pub fn published(&self, case: Case) -> Option<Reading> {
        self.theirs.iter().copied().find(|result| result.case == case)
    }

    pub fn against_angle(&self, now: Reading) -> Plot {
        let alike = |results: &[Reading]| -> Vec<Reading> {
            let is_alike = |result: &Reading| Case { angle: now.case.angle, ..result.case } == now.case;
            results.iter().copied().filter(is_alike).collect()
        };
        let (ours, theirs) = (alike(&self.ours), alike(&self.theirs));
        let lift = |result: &Reading| (result.case.angle, result.lift);
        let drag = |result: &Reading| (result.case.angle, result.drag);
        let series = vec![
            Series::new("lift", Ink::Flame, Mark::Discs, ours.iter().map(lift)),
            Series::new("drag", Ink::Wind, Mark::Crosses, ours.iter().map(drag)),
            Series::published(theirs.iter().flat_map(|result| [lift(result), drag(result)])),
            Series::new("now", Ink::Muted, Mark::Rings, [lift(&now), drag(&now)]),
        ];
        let points = || series.iter().flat_map(|series| series.points.iter().copied());
        let angles = spanning("angle, degrees", 10.0, 20.0, points().map(|point| point.0));
        let forces = spanning("Your tries: coefficients", 0.5, 0.5, points().map(|point| point.1));
        Plot::new(angles, forces, series)
    }

    pub fn against_reynolds(&self, now: Reading) -> Plot {
        let alike = |results: &[Reading]| -> Vec<(f32, f32)> {
            let alike = results.iter().filter(|result| Case { re: now.case.re, ..result.case } == now.case);
            alike.map(|result| (result.case.re, result.drag)).collect()
        };
        let series = vec![
            Series::new("drag", Ink::Wind, Mark::Crosses, alike(&self.ours)),
            Series::published(alike(&self.theirs)),
            Series::new("now", Ink::Muted, Mark::Rings, [(now.case.re, now.drag)]),
        ];
        let drags =
            spanning("Your tries: drag coefficient", 0.5, 0.5, series.iter().flat_map(Series::heights));
        Plot::new(Axis::log("Reynolds number", 8.0, 2500.0), drags, series)
    }
}

/// From zero to `least`, and as many whole steps further either way as the values need, with a margin.
fn spanning(label: &str, step: f32, least: f32, values: impl Iterator<Item = f32>) -> Axis {
    let (low, high) =
        values.fold((0.0, least), |(low, high): (f32, f32), value| (low.min(value), high.max(value)));
    let (low, high) = ((low / step + 0.02).floor() * step, (high / step - 0.02).ceil() * step);
    Axis::linear(label, low - 0.04 * (high - low), high + 0.04 * (high - low))
}
