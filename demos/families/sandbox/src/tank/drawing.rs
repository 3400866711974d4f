//! The walls and sources in a tank. They are kept on a fixed fine grid, so they survive a change of
//! the solver's grid, and can be stored as text.

use std::fmt;

use paperwind_core::{Page, Vec2, vec2};

pub(super) const PAGE: Page = Page::new(512.0, 320.0);
/// In tank widths.
pub const HEIGHT: f32 = PAGE.height / PAGE.width;

pub const DOTS: (usize, usize) = (256, 160);
pub const MOST_SOURCES: usize = 16;

/// A source blows no faster than this, in tank widths a second.
const FASTEST_SOURCE: f32 = 2.0;

/// Places and speeds are stored in thousandths.
const PRECISION: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub place: Vec2,
    pub velocity: Vec2,
    pub hue: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    dots: Vec<bool>,
    sources: Vec<Source>,
}

impl Default for Drawing {
    fn default() -> Self {
        Self { dots: vec![false; DOTS.0 * DOTS.1], sources: Vec::new() }
    }
}

impl Drawing {
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Rounded as it will be stored, so that a reload changes nothing. A full tank takes no more.
    pub fn add_source(&mut self, Source { place, velocity, hue }: Source) {
        let velocity = velocity.capped(FASTEST_SOURCE);
        let [x, y, u, v, hue] = [place.x, place.y, velocity.x, velocity.y, hue]
            .map(|value| (value * PRECISION).round() / PRECISION);
        if self.sources.len() < MOST_SOURCES {
            self.sources.push(Source { place: vec2(x, y), velocity: vec2(u, v), hue });
        }
    }

    pub fn remove_sources(&mut self, place: Vec2, radius: f32) {
        self.sources.retain(|source| source.place.distance(place) > radius);
    }

    /// Draws or rubs out a line with round ends.
    pub fn paint(&mut self, from: Vec2, to: Vec2, radius: f32, is_wall: bool) {
        let (along, length) = ((to - from).unit(), from.distance(to));
        for (index, dot) in self.dots.iter_mut().enumerate() {
            let middle = vec2((index % DOTS.0) as f32 + 0.5, (index / DOTS.0) as f32 + 0.5);
            let offset = middle * (1.0 / DOTS.0 as f32) - from;
            if offset.distance(along * offset.dot(along).clamp(0.0, length)) < radius {
                *dot = is_wall;
            }
        }
    }

    /// A cell is solid if any dot in it is, so a coarse grid never opens a gap in a wall.
    pub fn covers(&self, (x, y): (usize, usize), columns: usize) -> bool {
        let span = |at: usize, count: usize| {
            (at * DOTS.0 / columns).min(count - 1)..((at + 1) * DOTS.0).div_ceil(columns).min(count)
        };
        span(y, DOTS.1).any(|row| self.dots[row * DOTS.0..][span(x, DOTS.0)].contains(&true))
    }

    /// Reads what `Display` writes, or `None` if anything about it is wrong.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(';');
        let mut drawing = Self { dots: Vec::new(), sources: Vec::new() };
        for (index, run) in parts.next()?.split(',').enumerate() {
            let end =
                drawing.dots.len().checked_add(run.parse().ok()?).filter(|&end| end <= DOTS.0 * DOTS.1)?;
            drawing.dots.resize(end, index % 2 == 1);
        }
        for source in parts {
            let numbers =
                source.split(',').map(|number| Some(f32::from(number.parse::<i16>().ok()?) / PRECISION));
            let [x, y, u, v, hue] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
            let is_sound = [x, y, hue].iter().all(|value| (0.0..=1.0).contains(value))
                && vec2(u, v).length() < 1.01 * FASTEST_SOURCE;
            if !is_sound || drawing.sources.len() == MOST_SOURCES {
                return None;
            }
            drawing.sources.push(Source { place: vec2(x, y), velocity: vec2(u, v), hue });
        }
        (drawing.dots.len() == DOTS.0 * DOTS.1).then_some(drawing)
    }
}

/// The lengths of the runs of fluid and of wall, in turn, row by row. Then `;x,y,u,v,hue` for each source.
impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.dots.chunk_by(|a, b| a == b).map(<[bool]>::len);
        let runs: Vec<_> =
            self.dots[0].then_some(0).into_iter().chain(runs).map(|run| run.to_string()).collect();
        out.write_str(&runs.join(","))?;
        self.sources.iter().try_for_each(|Source { place, velocity, hue }| {
            let numbers = [place.x, place.y, velocity.x, velocity.y, *hue]
                .map(|value| ((value * PRECISION).round() as i32).to_string());
            write!(out, ";{}", numbers.join(","))
        })
    }
}
