//! The reader's settled tries, charted over the published points.

use paperwind_kit::published::{BLUFF_BODIES, NACA_0012};
use paperwind_paint::prelude::*;

use super::bodies::Body;

const MOST_TRIES: usize = 200;

/// The stall is marked between two tries that are no more than this many degrees apart.
const STALL_BRACKET: f32 = 5.0;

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

/// What else it depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rig {
    /// `None` for the automatic one.
    pub grid: Option<f32>,
    pub walls: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub reading: Reading,
    pub rig: Rig,
    pub is_coarse: bool,
    pub is_stalled: bool,
}

impl Trial {
    fn spell(&self) -> Try {
        let Reading { case: Case { body, section, outline, angle, re }, lift, drag } = self.reading;
        let mut case = format!(
            "shape={}&angle={angle}&re={re}&walls={}",
            Body::CHOICES.keys[body as usize].0,
            self.rig.walls
        );
        case.extend(self.rig.grid.map(|cells| format!("&grid={cells}")));
        case.extend(section.map(|(thickness, camber)| format!("&thickness={thickness}&camber={camber}")));
        case.extend(outline.map(|digest| format!("&outline={digest}")));
        Try { case, result: vec![lift, drag, self.is_coarse.into(), self.is_stalled.into()] }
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
        let [lift, drag, coarse, stalled] = tried.result[..].try_into().ok()?;
        let rig = Rig { grid: tried.number("grid"), walls: tried.number("walls")? };
        Some(Self {
            reading: Reading { case, lift, drag },
            rig,
            is_coarse: coarse != 0.0,
            is_stalled: stalled != 0.0,
        })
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
    ours: Vec<Trial>,
    theirs: Vec<Reading>,
}

/// The tries that belong on one chart.
struct Sorted {
    /// Sound ones, on the rig in use.
    alike: Vec<Trial>,
    unlike: Vec<Reading>,
    coarse: Vec<Reading>,
    published: Vec<Reading>,
}

impl Tries {
    pub fn new() -> Self {
        Self { ours: Vec::with_capacity(MOST_TRIES), theirs: published() }
    }

    /// Replaces any earlier try of this case on this rig.
    pub fn mark(&mut self, trial: Trial) {
        self.ours.retain(|tried| (tried.reading.case, tried.rig) != (trial.reading.case, trial.rig));
        if self.ours.len() == MOST_TRIES {
            self.ours.remove(0);
        }
        self.ours.push(trial);
    }

    pub fn spell(&self) -> Vec<Try> {
        self.ours.iter().map(Trial::spell).collect()
    }

    pub fn load(&mut self, tries: &[Try]) {
        self.ours.clear();
        tries.iter().filter_map(Trial::read).for_each(|trial| self.mark(trial));
    }

    /// The first that was published for this case.
    pub fn published(&self, case: Case) -> Option<Reading> {
        self.theirs.iter().copied().find(|result| result.case == case)
    }

    pub fn against_angle(&self, now: Reading, rig: Rig) -> Plot {
        let sorted = self.sorted(rig, |case| Case { angle: now.case.angle, ..case } == now.case);
        let lift = |result: &Reading| (result.case.angle, result.lift);
        let drag = |result: &Reading| (result.case.angle, result.drag);
        let both = |results: &[Reading]| {
            results.iter().flat_map(|result| [lift(result), drag(result)]).collect::<Vec<_>>()
        };
        let alike = || sorted.alike.iter().map(|trial| &trial.reading);
        let series = vec![
            Series::new("lift", Ink::Flame, Mark::Discs, alike().map(lift)),
            Series::new("drag", Ink::Wind, Mark::Crosses, alike().map(drag)),
            Series::published_of("lift", Ink::Flame, Mark::Hoops, sorted.published.iter().map(lift)),
            Series::published_of("drag", Ink::Wind, Mark::Squares, sorted.published.iter().map(drag)),
            unlike(both(&sorted.unlike)),
            coarse(both(&sorted.coarse)),
            Series::now(Ink::Muted, both(&[now])),
        ];
        let points = || series.iter().flat_map(|series| series.points.iter().copied());
        let angles = spanning("angle, degrees", 10.0, 20.0, points().map(|point| point.0));
        let forces = spanning("Your tries: coefficients", 0.5, 0.5, points().map(|point| point.1));
        Plot::new(angles, forces, series).with_moments(stalls(&sorted.alike))
    }

    pub fn against_reynolds(&self, now: Reading, rig: Rig) -> Plot {
        let sorted = self.sorted(rig, |case| Case { re: now.case.re, ..case } == now.case);
        let drag = |result: &Reading| (result.case.re, result.drag);
        let series = vec![
            Series::new(
                "drag",
                Ink::Wind,
                Mark::Crosses,
                sorted.alike.iter().map(|trial| drag(&trial.reading)),
            ),
            Series::published_of("drag", Ink::Wind, Mark::Squares, sorted.published.iter().map(drag)),
            unlike(sorted.unlike.iter().map(drag).collect()),
            coarse(sorted.coarse.iter().map(drag).collect()),
            Series::now(Ink::Muted, [drag(&now)]),
        ];
        let drags =
            spanning("Your tries: drag coefficient", 0.5, 0.5, series.iter().flat_map(Series::heights));
        Plot::new(Axis::log("Reynolds number", 8.0, 2500.0), drags, series)
    }

    fn sorted(&self, rig: Rig, belongs: impl Fn(Case) -> bool) -> Sorted {
        let ours = self.ours.iter().copied().filter(|trial| belongs(trial.reading.case));
        let (coarse, sound): (Vec<_>, Vec<_>) = ours.partition(|trial| trial.is_coarse);
        let (alike, unlike): (Vec<_>, Vec<_>) = sound.into_iter().partition(|trial| trial.rig == rig);
        let readings = |trials: Vec<Trial>| trials.into_iter().map(|trial| trial.reading).collect();
        let published = self.theirs.iter().copied().filter(|result| belongs(result.case)).collect();
        Sorted { alike, unlike: readings(unlike), coarse: readings(coarse), published }
    }
}

fn unlike(points: Vec<(f32, f32)>) -> Series {
    Series::new("other grid or walls", Ink::Salt, Mark::Diamonds, points)
}

fn coarse(points: Vec<(f32, f32)>) -> Series {
    Series::new("too coarse", Ink::Red, Mark::Triangles, points)
}

/// On each side of level: halfway between the gentlest try that stalled, and the one before it.
fn stalls(trials: &[Trial]) -> impl Iterator<Item = Guide> {
    [1.0, -1.0].into_iter().filter_map(move |side: f32| {
        let angles = |is_stalled| {
            trials
                .iter()
                .filter(move |trial| trial.is_stalled == is_stalled)
                .map(move |trial| side * trial.reading.case.angle)
        };
        let stalled = angles(true).filter(|&angle| angle > 0.0).reduce(f32::min)?;
        let flying = angles(false).filter(|&angle| angle < stalled).reduce(f32::max)?;
        (stalled - flying <= STALL_BRACKET)
            .then(|| Guide::new("stall", Ink::Sand, side * 0.5 * (stalled + flying)))
    })
}

/// From zero to `least`, and as many whole steps further either way as the values need, with a margin.
fn spanning(label: &str, step: f32, least: f32, values: impl Iterator<Item = f32>) -> Axis {
    let (low, high) =
        values.fold((0.0, least), |(low, high): (f32, f32), value| (low.min(value), high.max(value)));
    let (low, high) = ((low / step + 0.02).floor() * step, (high / step - 0.02).ceil() * step);
    Axis::linear(label, low - 0.04 * (high - low), high + 0.04 * (high - low))
}
