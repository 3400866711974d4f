//! A chart as plain data. The site draws it, on a canvas or as SVG.

use serde::{Deserialize, Serialize};

/// A colour by its meaning. The stylesheet gives each a value, as `--ink-<name>`, in each theme.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ink {
    Text,
    Muted,
    Rule,
    Wind,
    Flame,
    Gas,
    Flour,
    Salt,
    Sand,
    Smoke,
    Red,
    Blue,
}

impl Ink {
    pub const ALL: [(Self, &'static str); 12] = [
        (Self::Text, "text"),
        (Self::Muted, "muted"),
        (Self::Rule, "rule"),
        (Self::Wind, "wind"),
        (Self::Flame, "flame"),
        (Self::Gas, "gas"),
        (Self::Flour, "flour"),
        (Self::Salt, "salt"),
        (Self::Sand, "sand"),
        (Self::Smoke, "smoke"),
        (Self::Red, "red"),
        (Self::Blue, "blue"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// Series on one plot differ in this as well as in ink, so that they stay apart in greyscale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Solid,
    Dashed,
    Dotted,
    Thin,
    /// A wide, pale line, to lie behind others.
    Band,
    Discs,
    Rings,
    /// Small rings.
    Hoops,
    Crosses,
    Squares,
    Diamonds,
    Triangles,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub label: String,
    pub min: f32,
    pub max: f32,
    pub log: bool,
}

impl Axis {
    pub fn linear(label: &str, min: f32, max: f32) -> Self {
        Self { label: label.into(), min, max, log: false }
    }

    pub fn log(label: &str, min: f32, max: f32) -> Self {
        Self { log: true, ..Self::linear(label, min, max) }
    }

    /// From zero to `least`, or to as many half-`least`s further as `values` need.
    pub fn from_zero(label: &str, least: f32, values: impl IntoIterator<Item = f32>) -> Self {
        let highest = values.into_iter().filter(|value| value.is_finite()).fold(least, f32::max);
        Self::linear(label, 0.0, (2.0 * highest / least).ceil() * least / 2.0)
    }
}

const PUBLISHED: &str = "published";
const NOW: &str = "now";

/// A series's name, and how it is drawn.
pub type Style<'a> = (&'a str, Ink, Mark);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub ink: Ink,
    pub mark: Mark,
    pub points: Vec<(f32, f32)>,
}

impl Series {
    pub fn new(name: &str, ink: Ink, mark: Mark, points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self { name: name.into(), ink, mark, points: points.into_iter().collect() }
    }

    pub fn ours(ink: Ink, points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::new("ours", ink, Mark::Solid, points)
    }

    /// Someone else's figures, to lay over ours.
    pub fn published(points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::new(PUBLISHED, Ink::Text, Mark::Hoops, points)
    }

    /// The same, where a chart has them for more than one quantity.
    pub fn published_of(
        what: &str,
        ink: Ink,
        mark: Mark,
        points: impl IntoIterator<Item = (f32, f32)>,
    ) -> Self {
        Self::new(&format!("{PUBLISHED} {what}"), ink, mark, points)
    }

    /// Where the controls stand, among the reader's tries.
    pub fn now(ink: Ink, points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::new(NOW, ink, Mark::Rings, points)
    }

    pub fn is_published(&self) -> bool {
        self.name.starts_with(PUBLISHED)
    }

    pub fn is_now(&self) -> bool {
        self.name == NOW
    }

    pub fn heights(&self) -> impl Iterator<Item = f32> {
        self.points.iter().map(|point| point.1)
    }
}

/// A labelled line across the plot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub label: String,
    pub ink: Ink,
    pub at: f32,
}

impl Guide {
    pub fn new(label: impl Into<String>, ink: Ink, at: f32) -> Self {
        Self { label: label.into(), ink, at }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub x: Axis,
    /// Its label is the plot's heading.
    pub y: Axis,
    pub series: Vec<Series>,
    /// Level lines, for thresholds.
    pub levels: Vec<Guide>,
    /// Upright lines, for moments.
    pub moments: Vec<Guide>,
    /// In a ranking, the name of each row from the top, and the values that it spans.
    pub rows: Vec<(String, f32, f32)>,
    /// In a bar chart, each bar's name, ink and length.
    pub bars: Vec<(String, Ink, f32)>,
    /// Its lines join a few results, each of which gets a dot.
    pub has_dots: bool,
}

impl Plot {
    pub fn new(x: Axis, y: Axis, series: Vec<Series>) -> Self {
        Self { x, y, series, ..Self::default() }
    }

    /// Its upright axis goes from zero to `least`, or as much further as the series need.
    pub fn fitted(x: Axis, heading: &str, least: f32, series: Vec<Series>) -> Self {
        Self::new(x, Axis::from_zero(heading, least, series.iter().flat_map(Series::heights)), series)
    }

    /// Named rows, each a dot or a bar along `x`.
    pub fn ranking(heading: &str, x: Axis, rows: impl Iterator<Item = (String, f32, f32)>) -> Self {
        let rows: Vec<_> = rows.collect();
        let y = Axis::linear(heading, -(rows.len() as f32) + 0.3, 0.4);
        Self { rows, ..Self::new(x, y, Vec::new()) }
    }

    pub fn bars<const N: usize>(heading: &str, x: Axis, bars: [(&str, Ink, f32); N]) -> Self {
        let bars = bars.map(|(name, ink, length)| (name.into(), ink, length)).into();
        Self { bars, ..Self::new(x, Axis::linear(heading, 0.6 - N as f32, 0.5), Vec::new()) }
    }

    /// With its level axis in another unit, of which there are `scale` to the present one.
    pub fn with_x_in(mut self, label: &str, scale: f32) -> Self {
        self.x = Axis::linear(label, scale * self.x.min, scale * self.x.max);
        self.series.iter_mut().flat_map(|series| &mut series.points).for_each(|point| point.0 *= scale);
        self
    }

    pub fn with_dots(self) -> Self {
        Self { has_dots: true, ..self }
    }

    pub fn with_levels(self, levels: impl IntoIterator<Item = Guide>) -> Self {
        Self { levels: levels.into_iter().collect(), ..self }
    }

    pub fn with_moments(self, moments: impl IntoIterator<Item = Guide>) -> Self {
        Self { moments: moments.into_iter().collect(), ..self }
    }
}
