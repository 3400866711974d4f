//! Curves to a plot, with axes that fit them.

use paperwind_kit::plot::{Axis, Guide, Ink, Mark, Plot, Series};

use crate::prelude::*;
use crate::values::Values;

const INKS: [Ink; 4] = [Ink::Wind, Ink::Flame, Ink::Salt, Ink::Sand];
const LINES: [Mark; 4] = [Mark::Solid, Mark::Dashed, Mark::Dotted, Mark::Thin];
const SPOTS: [Mark; 4] = [Mark::Discs, Mark::Crosses, Mark::Hoops, Mark::Rings];

/// More dots than this would hide their line.
const MOST_DOTS: usize = 40;

/// A linear axis has room for seven digits, and six decimals.
const LARGEST: f32 = 1e7;
const SHORTEST: f32 = 1e-5;

/// A chart, and what stands behind it.
pub struct Charted {
    pub plot: Plot,
    /// What the reader downloads.
    pub sheet: Sheet,
    /// What ends the caption.
    pub credit: Markup,
    /// The title of the fold, and what it holds.
    pub summary: &'static str,
    pub folded: Markup,
}

/// Which axes are logarithmic.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Log {
    #[default]
    None,
    X,
    Y,
    Both,
}

/// A labelled line at a computed value.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    label: String,
    at: String,
}

/// A name, and its points. One with no height leaves a gap.
pub type Curve = (String, Vec<(f32, f32)>);

pub struct Frame {
    pub heading: String,
    pub x_label: String,
    pub log: Log,
    pub levels: Vec<Guide>,
}

pub fn guides(values: Values<'_>, levels: &[Level]) -> Result<Vec<Guide>> {
    let guide =
        |Level { label, at }: &Level| Ok(Guide::new(label, Ink::Flame, values.evaluate(at)?.number as f32));
    levels.iter().map(guide).collect()
}

/// `key` is the setting that lists the curves.
pub fn check_count(key: &str, count: usize) -> Result<()> {
    ensure!((1..=INKS.len()).contains(&count), "“{key}” must list from 1 to {} names", INKS.len());
    Ok(())
}

impl Frame {
    pub fn curves(self, curves: Vec<Curve>, is_joined: bool) -> Result<Plot> {
        let points = || curves.iter().flat_map(|(_, points)| points);
        let x = axis(&self.x_label, points().map(|point| point.0), matches!(self.log, Log::X | Log::Both))?;
        let y = self.results_axis(points().map(|point| point.1))?;
        let has_dots = is_joined && curves.iter().all(|(_, points)| points.len() <= MOST_DOTS);
        let styles = INKS.into_iter().zip(if is_joined { LINES } else { SPOTS });
        let series = curves.into_iter().zip(styles);
        let series = series.map(|((name, points), (ink, mark))| Series::new(&name, ink, mark, points));
        Ok(Plot { has_dots, ..Plot::new(x, y, series.collect()).with_levels(self.levels) })
    }

    /// Named values, one to a row. They lie across the page, so the two labels change places.
    pub fn ranking(self, rows: Vec<(String, f32)>) -> Result<Plot> {
        let across = self.results_axis(rows.iter().map(|row| row.1))?;
        let rows = rows.into_iter().map(|(name, value)| (name, value, value));
        Ok(Plot::ranking(&self.x_label, across, rows).with_moments(self.levels))
    }

    /// The axis of the results takes in the levels too, and zero if they come anywhere near it.
    fn results_axis(&self, results: impl Iterator<Item = f32>) -> Result<Axis> {
        let heights = results.chain(self.levels.iter().map(|level| level.at));
        let mut axis = axis(&self.heading, heights, matches!(self.log, Log::Y | Log::Both))?;
        if !axis.log && axis.min > 0.0 && axis.min < axis.max / 2.0 {
            axis.min = 0.0;
        }
        Ok(axis)
    }
}

/// With a little room beyond these values.
fn axis(label: &str, values: impl Iterator<Item = f32>, is_log: bool) -> Result<Axis> {
    let (low, high) =
        values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
    ensure!(low <= high, "there are no numbers to chart for “{label}”");
    if is_log {
        ensure!(low > 0.0, "“{label}” reaches {low}, which a log axis cannot show");
        // Only whole powers of ten are labelled, so the axis runs from one to another.
        let (bottom, top) = (10_f32.powf(low.log10().floor()), 10_f32.powf(high.log10().ceil()));
        return Ok(Axis::log(label, bottom / 1.1, top * 1.1));
    }
    let room = if high > low { 0.04 * (high - low) } else { (0.1 * high.abs()).max(1.0) };
    ensure!(
        high.max(-low) < LARGEST && (high == low || high - low >= SHORTEST),
        "“{label}” runs from {low} to {high}, which an axis cannot label; use another unit, or “log”"
    );
    Ok(Axis::linear(label, low - room, high + room))
}
