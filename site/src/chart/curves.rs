//! The curves that a reader has kept on one chart, and what to call them.

use paperwind_core::TICK_RATE;
use paperwind_kit::plot::{Axis, Ink, Mark, Plot, Series};
use paperwind_kit::shape::Shape;
use paperwind_kit::spec::{Kind, Param};
use paperwind_kit::{Settings, number};

use crate::description::value_in_words;

/// There is a line for each curve that may be kept.
const LINES: [Mark; 4] = [Mark::Thin, Mark::Dashed, Mark::Dotted, Mark::Band];

pub const MOST: usize = LINES.len();

/// A label names this many settings, and counts the rest.
const MOST_NAMED: usize = 3;

const INKS: [Ink; 9] =
    [Ink::Salt, Ink::Red, Ink::Sand, Ink::Gas, Ink::Blue, Ink::Smoke, Ink::Flame, Ink::Flour, Ink::Wind];

pub struct Curve {
    /// Counts from 1, in the order of keeping.
    pub number: usize,
    pub ink: Ink,
    pub line: Mark,
    pub tick: u32,
    pub settings: Settings,
    /// The version of the engine that ran it, if this one may give another result.
    pub other_engine: Option<String>,
    pub plot: Plot,
}

#[derive(Default)]
pub struct Curves(pub Vec<Curve>);

impl Curves {
    /// A refusal is in words for the reader.
    pub fn keep(&mut self, plot: &Plot, settings: Settings, tick: u32) -> Result<&Curve, String> {
        let is_free = |line: &Mark| self.0.iter().all(|curve| curve.line != *line);
        let Some(line) = LINES.into_iter().find(is_free) else {
            return Err(format!("A chart keeps up to {MOST} curves. Remove one first."));
        };
        if !plot.series.iter().flat_map(Series::heights).any(f32::is_finite) {
            return Err("There is no curve to keep yet.".into());
        }
        let unused = INKS.into_iter().filter(|&ink| self.0.iter().all(|curve| curve.ink != ink));
        let ink = unused.min_by_key(|&ink| uses(plot, ink)).expect("there are more inks than curves");
        let number = self.0.last().map_or(1, |last| last.number.saturating_add(1));
        Ok(self.0.push_mut(Curve {
            number,
            ink,
            line,
            tick,
            settings,
            other_engine: None,
            plot: plot.clone(),
        }))
    }

    /// The inks to draw faintly.
    pub fn quiet_inks(&self, live: &Plot) -> Vec<Ink> {
        self.0.iter().map(|curve| curve.ink).filter(|&ink| !uses(live, ink)).collect()
    }

    /// A label for each curve, and one for the live run.
    pub fn labels(&self, live: &Settings) -> (Vec<String>, String) {
        let runs: Vec<_> = self.0.iter().map(|curve| &curve.settings).chain([live]).collect();
        let across = self.0.first().map_or("", |curve| &curve.plot.x.label);
        let settings: Vec<_> =
            self.0.iter().map(|curve| differences(&curve.settings, &runs, across)).collect();
        let labels = self.0.iter().zip(&settings).map(|(curve, words)| {
            let seconds = number::fixed(f64::from(curve.tick) / f64::from(TICK_RATE), 1);
            let label = match settings.iter().filter(|other| *other == words).count() {
                _ if words.is_empty() => format!("Run {}, at {seconds} s", curve.number),
                1 => words.clone(),
                _ => format!("{words}, run {}, at {seconds} s", curve.number),
            };
            curve.other_engine.iter().fold(label, |label, version| format!("{label}, engine {version}"))
        });
        let now = differences(live, &runs, across);
        (labels.collect(), if now.is_empty() { "Now".into() } else { format!("Now, {now}") })
    }

    /// The live plot with the kept curves behind it, on axes that hold them all.
    pub fn behind(&self, live: &Plot, settings: &Settings) -> Plot {
        let mut plot = live.clone();
        if self.0.is_empty() {
            return plot;
        }
        let ((labels, now), mut behind) = (self.labels(settings), Vec::new());
        for (curve, label) in self.0.iter().zip(labels) {
            widen(&mut plot.x, &curve.plot.x);
            widen(&mut plot.y, &curve.plot.y);
            for series in curve.own_series() {
                let (name, mark) = match curve.own_series().len() {
                    1 => (label.clone(), curve.mark()),
                    _ if series.mark == Mark::Solid => (format!("{} ({label})", series.name), Mark::Thin),
                    _ => (format!("{} ({label})", series.name), series.mark),
                };
                behind.push(Series { name, ink: curve.ink, mark, points: series.points.clone() });
            }
        }
        let is_alone = plot.series.iter().filter(|series| is_own(series)).count() == 1;
        for series in plot.series.iter_mut().filter(|series| is_own(series)) {
            series.name = if is_alone { now.clone() } else { format!("{} ({now})", series.name) };
        }
        plot.series.splice(0..0, behind);
        plot
    }
}

/// Published figures, and the mark of where a run stands, are not part of its curve.
fn is_own(series: &Series) -> bool {
    !series.is_published() && !series.is_now()
}

impl Curve {
    fn own_series(&self) -> Vec<&Series> {
        self.plot.series.iter().filter(|series| is_own(series)).collect()
    }

    /// How the legend shows it. Among several series the marks tell those apart, so only its ink tells the run.
    pub fn mark(&self) -> Mark {
        match self.own_series()[..] {
            [only] if only.mark == Mark::Solid => self.line,
            [only] => only.mark,
            _ => Mark::Thin,
        }
    }
}

fn uses(plot: &Plot, ink: Ink) -> bool {
    plot.series.iter().any(|series| series.ink == ink)
        || plot.levels.iter().chain(&plot.moments).any(|guide| guide.ink == ink)
}

pub fn widen(axis: &mut Axis, other: &Axis) {
    (axis.min, axis.max) = (axis.min.min(other.min), axis.max.max(other.max));
}

/// Those of a run's settings that are not the same in all the runs, and that change a curve. The one whose label
/// runs `across` the chart does not.
pub fn differences(run: &Settings, runs: &[&Settings], across: &str) -> String {
    let (mut named, across) = (Vec::new(), across.split(',').next().unwrap_or_default());
    let matters =
        |param: &Param| !param.is_for_looks && !param.is_palette && !param.label.eq_ignore_ascii_case(across);
    for index in
        (0..run.values().len()).filter(|&index| run.has_effect(index) && matters(&run.spec().params[index]))
    {
        let words = setting(run, index);
        // Another run's program may have other sliders.
        let differs = |other: &Settings| {
            let same = other.spec().param_index(run.spec().params[index].name);
            same.is_some_and(|index| other.has_effect(index) && setting(other, index) != words)
        };
        if runs.iter().any(|other| differs(other)) {
            named.push(words);
        }
    }
    if across != "Seed" && runs.iter().any(|other| other.seed != run.seed) {
        named.push(format!("Seed {}", run.seed));
    }
    if named.len() > MOST_NAMED {
        let rest = named.split_off(MOST_NAMED);
        named.push(format!("{} more", rest.len()));
    }
    named.join(", ")
}

fn setting(run: &Settings, index: usize) -> String {
    let (param, value) = (&run.spec().params[index], run.values()[index]);
    let words = match param.kind {
        Kind::Text(_) if param.is_outline => {
            return Shape::parse(run.text()).map(|shape| shape.label()).unwrap_or_default();
        }
        Kind::Choice(_) | Kind::Text(_) => format!("“{}”", value_in_words(run, index)),
        Kind::Number(range) if value.is_finite() => {
            format!("{} {}", value.to_string().replace('-', "−"), range.unit)
        }
        Kind::Number(_) | Kind::Switch => value_in_words(run, index),
    };
    format!("{} {}", param.label, words.trim_end())
}

#[cfg(test)]
mod tests {
    use paperwind_kit::Spec;
    use paperwind_kit::query::Query;
    use paperwind_kit::spec::Range;

    use super::*;

    static SPEC: Spec = Spec {
        params: &[
            Param::number("speed", "Speed", 1.0, Range::new(0.0, 9.0, 1.0, "m/s")),
            Param::switch("lid", "Lid"),
            Param::switch("tint", "Tint").for_looks(),
        ],
        ..Spec::PLAIN
    };

    fn settings(query: &str) -> Settings {
        Query::parse(&SPEC, query).settings
    }

    fn plot(top: f32) -> Plot {
        let series = Series::new("wind", Ink::Salt, Mark::Solid, [(0.0, top)]);
        Plot::new(Axis::linear("", 0.0, 1.0), Axis::linear("", 0.0, top), vec![series])
    }

    fn kept(queries: &[&str]) -> Curves {
        let mut kept = Curves::default();
        for query in queries {
            kept.keep(&plot(8.0), settings(query), 90).unwrap();
        }
        kept
    }

    #[test]
    fn labels_say_what_differed_or_else_when() {
        let labels = |queries, live| kept(queries).labels(&settings(live)).0.join("; ");
        assert_eq!(labels(&["speed=2"], "speed=2"), "Run 1, at 1.5 s");
        assert_eq!(labels(&["speed=2"], "speed=3"), "Speed 2 m/s");
        assert_eq!(labels(&["lid=0", "seed=7"], ""), "Lid off, Seed 1; Lid on, Seed 7");
        assert_eq!(labels(&["", ""], "lid=0"), "Lid on, run 1, at 1.5 s; Lid on, run 2, at 1.5 s");
    }

    #[test]
    fn kept_curves_lie_behind_in_inks_of_their_own_on_wider_axes() {
        let all = kept(&["", ""]).behind(&plot(2.0), &settings(""));
        let drawn: Vec<_> =
            all.series.iter().map(|series| (series.ink, series.mark, series.points[0].1)).collect();
        assert_eq!(
            drawn,
            [(Ink::Red, Mark::Thin, 8.0), (Ink::Sand, Mark::Dashed, 8.0), (Ink::Salt, Mark::Solid, 2.0)]
        );
        assert_eq!(all.y.max, 8.0);
    }

    #[test]
    fn runs_are_named_by_what_changes_a_curve_and_published_points_are_not_copied() {
        let mut both = plot(1.0);
        both.x.label = "speed, m/s".into();
        both.series.extend([
            Series::new("lift", Ink::Red, Mark::Solid, [(0.0, 1.0)]),
            Series::published([(0.0, 2.0)]),
            Series::now(Ink::Muted, [(0.0, 1.0)]),
        ]);
        let mut kept = Curves::default();
        kept.keep(&both, settings("speed=2&tint=0&lid=0"), 0).unwrap();
        let names: Vec<_> =
            kept.behind(&both, &settings("")).series.into_iter().map(|series| series.name).collect();
        assert_eq!(
            names,
            [
                "wind (Lid off)",
                "lift (Lid off)",
                "wind (Now, Lid on)",
                "lift (Now, Lid on)",
                "published",
                "now"
            ]
        );
    }

    #[test]
    fn a_curve_too_many_or_an_empty_one_is_refused() {
        let mut full = kept(&[""; MOST]);
        assert!(full.keep(&plot(1.0), settings(""), 0).err().unwrap().contains("up to 4"));
        assert_eq!(full.0.len(), MOST);
        assert!(kept(&[]).keep(&Plot::default(), settings(""), 0).err().unwrap().contains("no curve"));
    }
}
