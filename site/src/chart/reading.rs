//! What a chart says at one place along it.

use paperwind_kit::number;
use paperwind_kit::plot::{Axis, Ink, Plot, Series};

use super::clip::share;
use super::draw::has_rows;

const FIGURES: usize = 4;

/// One more, to tell one tick from the next.
const FIGURES_ACROSS: usize = 5;

/// A series is still read this far past its ends, as a share of the axis.
const REACH: f64 = 0.02;

/// Shift and an arrow cross a chart in this many presses.
const STRIDES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    First,
    Last,
    Next { is_far: bool },
    Previous { is_far: bool },
}

#[derive(Debug, PartialEq)]
pub struct Reading {
    /// Where the rule stands, on the level axis.
    pub x: f32,
    /// That place in words, or the row's name.
    pub title: String,
    /// What the values are, unless their own names say so.
    pub heading: Option<String>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    pub ink: Ink,
    pub value: f32,
    /// The value with its unit, and with its own place if that is not the rule's.
    pub words: String,
    pub point: (f32, f32),
}

impl Reading {
    pub fn spoken(&self) -> String {
        let entries = self.entries.iter().map(|entry| format!("{}: {}", entry.name, entry.words));
        let parts: Vec<_> =
            [self.title.clone()].into_iter().chain(self.heading.clone()).chain(entries).collect();
        parts.join(". ") + "."
    }
}

/// The places that can be read, in order: each as a share of the way along the chart, and as its x or its row.
fn stops(plot: &Plot) -> Vec<(f64, f32)> {
    if has_rows(plot) {
        let ranks = (0..plot.rows.len() + plot.bars.len()).map(|rank| rank as f32);
        return ranks.filter_map(|rank| Some((1.0 - share(&plot.y, -rank)?, rank))).collect();
    }
    let points = plot.series.iter().flat_map(|series| &series.points).filter(|point| point.1.is_finite());
    let mut stops: Vec<_> = points.filter_map(|&(x, _)| Some((share(&plot.x, x)?, x))).collect();
    stops.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    stops.dedup();
    stops
}

fn nearest(stops: &[(f64, f32)], along: f64) -> Option<usize> {
    let distance = |index: &usize| (stops[*index].0 - along).abs();
    (0..stops.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

/// Where a key takes the cursor. With no cursor yet, it enters from the end that it points away from.
pub fn moved(plot: &Plot, along: Option<f64>, how: Move) -> Option<f64> {
    let stops = stops(plot);
    let last = stops.len().checked_sub(1)?;
    let stride = |is_far| if is_far { (last / STRIDES).max(2) } else { 1 };
    let index = match (how, along.and_then(|along| nearest(&stops, along))) {
        (Move::First, _) | (Move::Next { .. }, None) => 0,
        (Move::Last, _) | (Move::Previous { .. }, None) => last,
        (Move::Next { is_far }, Some(here)) => last.min(here + stride(is_far)),
        (Move::Previous { is_far }, Some(here)) => here.saturating_sub(stride(is_far)),
    };
    Some(stops[index].0)
}

/// The reading at the real point nearest to this share of the way along. An empty chart has none.
pub fn read(plot: &Plot, along: f64) -> Option<Reading> {
    let stops = stops(plot);
    let (along, x) = stops[nearest(&stops, along)?];
    if has_rows(plot) {
        return Some(read_row(plot, x as usize));
    }
    let (is_alone, mut entries) = (plot.series.len() == 1, Vec::new());
    for series in &plot.series {
        let name = if is_alone { name_and_unit(&plot.y).0 } else { &series.name };
        for point in points_near(series, &plot.x, along) {
            let mut words = with_unit(point.1, FIGURES, &plot.y);
            if point.0 != x {
                words += &format!(" (at {})", with_unit(point.0, FIGURES_ACROSS, &plot.x));
            }
            entries.push(Entry { name: name.into(), ink: series.ink, value: point.1, words, point });
        }
    }
    let title = format!("{}: {}", name_and_unit(&plot.x).0, with_unit(x, FIGURES_ACROSS, &plot.x));
    Some(Reading { x, title, heading: (!is_alone).then(|| name_and_unit(&plot.y).0.into()), entries })
}

fn read_row(plot: &Plot, rank: usize) -> Reading {
    let rows = plot.rows.iter().map(|(name, low, high)| (name, Ink::Wind, *low, *high));
    let bars = plot.bars.iter().map(|(name, ink, length)| (name, *ink, *length, *length));
    let (title, ink, low, high) = rows.chain(bars).nth(rank).expect("each stop is a row");
    let label = name_and_unit(&plot.x).0;
    let entry = |name: String, value| Entry {
        name,
        ink,
        value,
        words: with_unit(value, FIGURES, &plot.x),
        point: (value, -(rank as f32)),
    };
    let entries = if low < high {
        vec![entry(format!("{label}, from"), low), entry("to".into(), high)]
    } else {
        vec![entry(label.into(), low)]
    };
    Reading { x: low, title: title.clone(), heading: None, entries }
}

/// A series may have several values at one x, as repeated trials do. It has none in a gap, or beyond its ends.
fn points_near(series: &Series, axis: &Axis, along: f64) -> Vec<(f32, f32)> {
    let places: Vec<_> = series.points.iter().filter_map(|&(x, _)| Some((share(axis, x)?, x))).collect();
    let has_begun = places.iter().any(|place| place.0 <= along + REACH);
    let has_ended = places.iter().all(|place| place.0 < along - REACH);
    let Some(index) = nearest(&places, along).filter(|_| has_begun && !has_ended) else { return Vec::new() };
    let mut points = series.points.clone();
    points.retain(|&(x, y)| x == places[index].1 && y.is_finite());
    points.dedup();
    points
}

/// “Wind, cells/s” and “Gap, in lid speeds” end in units. Any other label stays whole, so that nothing is lost.
fn name_and_unit(axis: &Axis) -> (&str, &str) {
    let label = axis.label.trim_end_matches(", on a log scale");
    let Some((name, ending)) = label.rsplit_once(", ") else { return (label, "") };
    let is_symbol = matches!(ending, "T" | "Z");
    match ending.strip_prefix("in ") {
        Some(unit) => (name, unit),
        None if is_symbol || ending.contains(' ') => (label, ""),
        None => (name, ending),
    }
}

fn with_unit(value: f32, figures: usize, axis: &Axis) -> String {
    let is_tiny = value != 0.0 && value.abs() < 1e-4;
    let digits =
        if is_tiny { number::compact(value.into(), figures) } else { number::brief(value.into(), figures) };
    format!("{digits} {}", name_and_unit(axis).1).trim_end().into()
}

#[cfg(test)]
mod tests {
    use paperwind_kit::plot::Mark;

    use super::*;

    fn plot(x: Axis, series: &[(&str, &[(f32, f32)])]) -> Plot {
        let series =
            series.iter().map(|(name, points)| Series::new(name, Ink::Wind, Mark::Solid, points.to_vec()));
        Plot::new(x, Axis::linear("Wind, cells/s", 0.0, 10.0), series.collect())
    }

    fn said(plot: &Plot, along: f64) -> String {
        read(plot, along).unwrap().spoken()
    }

    fn seconds() -> Axis {
        Axis::linear("seconds", 0.0, 10.0)
    }

    #[test]
    fn nearness_on_a_log_axis_is_as_it_looks() {
        let plot = plot(Axis::log("size, m", 1.0, 100.0), &[("", &[(1.0, 2.0), (100.0, 0.000_012_5)])]);
        assert_eq!(said(&plot, 0.45), "size: 1 m. Wind: 2 cells/s.");
        assert_eq!(said(&plot, 0.55), "size: 100 m. Wind: 1.250e−5 cells/s.");
    }

    #[test]
    fn a_series_gives_only_points_that_it_has() {
        let plot = plot(
            seconds(),
            &[
                ("twice", &[(5.0, 1.0), (5.0, 99.0)]),
                ("sparse", &[(1.0, 3.0), (6.0, 4.0)]),
                ("gap", &[(4.0, 1.0), (5.0, f32::NAN), (6.0, 1.0)]),
                ("over", &[(0.0, 1.0), (2.0, 1.0)]),
                ("empty", &[]),
            ],
        );
        let words = "seconds: 5. Wind. twice: 1 cells/s. twice: 99 cells/s. sparse: 4 cells/s (at 6).";
        assert_eq!(said(&plot, 0.51), words);
    }

    #[test]
    fn rows_are_read_from_the_top() {
        let rows = [("fan".into(), 2.0, 2.0), ("ball".into(), 3.0, 40.0)];
        let plot = Plot::ranking("", Axis::log("wind, cells/s", 1.0, 100.0), rows.into_iter());
        assert_eq!(said(&plot, 0.0), "fan. wind: 2 cells/s.");
        assert_eq!(said(&plot, 1.0), "ball. wind, from: 3 cells/s. to: 40 cells/s.");
    }

    #[test]
    fn keys_visit_each_point_once_and_stop_at_the_ends() {
        let plot = plot(
            seconds(),
            &[("", &[(10.0, 1.0), (0.0, 1.0)]), ("", &[(5.0, 1.0), (10.0, 1.0), (11.0, 1.0)])],
        );
        let next = |along| moved(&plot, along, Move::Next { is_far: false });
        assert_eq!([None, Some(0.0), Some(0.5), Some(1.0)].map(next), [0.0, 0.5, 1.0, 1.0].map(Some));
        assert_eq!(moved(&plot, Some(1.0), Move::Previous { is_far: true }), Some(0.0));
    }

    #[test]
    fn an_empty_chart_has_no_reading() {
        for plot in [plot(seconds(), &[("", &[])]), plot(Axis::default(), &[("", &[(0.0, 1.0)])])] {
            assert_eq!((read(&plot, 0.5), moved(&plot, None, Move::Last)), (None, None));
        }
    }
}
