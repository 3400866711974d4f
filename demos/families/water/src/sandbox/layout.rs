//! What stands in the box at one moment, with the water at rest. It does not depend on the grid, and can be stored as text.

use std::fmt;

use paperwind_core::water::{Bar, Body, MOST_BODIES, SURFACE, Water};
use paperwind_paint::prelude::*;

/// In metres.
pub const SIZE: Vec2 = vec2(3.2, 2.2);

/// Whether there is water is kept for each of these.
const DOTS: (usize, usize) = (160, 110);

pub const MOST_WALLS: usize = 500;
pub const DENSITIES: Range = Range::new(100.0, 8000.0, 50.0, "kg/m³");

/// A wall or a plank is at least this many cells thick, so that it holds water on any grid.
const THINNEST: f32 = 1.7;

const THICKEST_WALL: f32 = 2.0;

/// The distance to a wall is found only this far from it.
const WALL_REACH: f32 = 0.25;

const VERSION: &str = "1";

/// A line with round ends.
#[derive(Clone, Copy, PartialEq)]
pub struct Wall {
    pub from: Vec2,
    pub to: Vec2,
    pub thickness: f32,
}

impl Wall {
    pub fn bar(self, cell: f32) -> Bar {
        Bar::between(self.from, self.to, self.thickness.max(THINNEST * cell))
    }
}

/// Gives the water these walls.
pub fn build(walls: &[Wall], water: &mut Water) {
    let (cell, (columns, rows)) = (water.cell(), water.shape());
    let mut distances = Field::from_fn(columns + 1, rows + 1, |_, _| WALL_REACH);
    for (wall, bar) in walls.iter().map(|wall| (wall, wall.bar(cell))) {
        let span = |a: f32, b: f32, count: usize| {
            let reach = bar.radius + WALL_REACH;
            ((a.min(b) - reach) / cell) as usize..(((a.max(b) + reach) / cell) as usize + 1).min(count + 1)
        };
        for y in span(wall.from.y, wall.to.y, rows) {
            for x in span(wall.from.x, wall.to.x, columns) {
                distances[(x, y)] = distances[(x, y)].min(bar.distance(vec2(x as f32, y as f32) * cell));
            }
        }
    }
    water.set_walls(|place| {
        distances.nearest((place.x / cell).round() as isize, (place.y / cell).round() as isize)
    });
}

/// They are stored by their order here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Block,
    Boat,
    Ball,
}

#[derive(Clone, Copy)]
pub struct Thing {
    pub kind: Kind,
    pub place: Vec2,
    pub angle: f32,
    pub density: f32,
}

impl Thing {
    /// A boat and a ball have densities of their own. The hull is heavier than water, so a swamped boat sinks.
    pub fn new(kind: Kind, place: Vec2, block_density: f32) -> Self {
        Self { kind, place, angle: 0.0, density: [block_density, 1200.0, 150.0][kind as usize] }
    }

    pub fn body(self, cell: f32) -> Body {
        let mut body = match self.kind {
            Kind::Block => Body::block(self.place, vec2(0.2, 0.2), self.density),
            Kind::Boat => {
                Body::boat(self.place, vec2(0.92, 0.36), (THINNEST * cell).max(0.056), self.density)
            }
            Kind::Ball => Body::ball(self.place, 0.12, self.density),
        };
        body.angle = self.angle;
        body
    }
}

#[derive(Clone)]
pub struct Layout {
    pub walls: Vec<Wall>,
    pub things: Vec<Thing>,
    pub gauge: Vec2,
    /// Row by row.
    wet: Vec<bool>,
}

fn dot_centres() -> impl Iterator<Item = Vec2> {
    (0..DOTS.0 * DOTS.1).map(|index| {
        vec2((index % DOTS.0) as f32 + 0.5, (index / DOTS.0) as f32 + 0.5) * (SIZE.x / DOTS.0 as f32)
    })
}

impl Layout {
    pub fn new(walls: Vec<Wall>, things: Vec<Thing>, gauge: Vec2, is_wet: impl Fn(Vec2) -> bool) -> Self {
        Self { walls, things, gauge, wet: dot_centres().map(is_wet).collect() }
    }

    /// Whether this water is at a place. It counts a little way into a solid too, so that no gap is left beside one.
    pub fn water_at(water: &Water) -> impl Fn(Vec2) -> bool {
        let fill = Field::from_fn(water.shape().0, water.shape().1, |x, y| water.fill_in((x, y)).min(1.0));
        let (cell, inset) = (water.cell(), Page::new(fill.width() as f32 - 1.0, fill.height() as f32 - 1.0));
        move |place| {
            fill.sample(inset.clamp(place * (1.0 / cell) - vec2(0.5, 0.5)) + vec2(0.5, 0.5)) > SURFACE
        }
    }

    pub fn is_wet(&self, place: Vec2) -> bool {
        let [x, y] = [(place.x, DOTS.0), (place.y, DOTS.1)]
            .map(|(at, count)| ((at * DOTS.0 as f32 / SIZE.x) as usize).min(count - 1));
        self.wet[y * DOTS.0 + x]
    }

    /// Reads what `Display` writes, or `None` if anything about it is wrong.
    pub fn parse(text: &str) -> Option<Self> {
        let [VERSION, walls, things, gauge, runs] = text.split(';').collect::<Vec<_>>()[..] else {
            return None;
        };
        let numbers = |part: &str| {
            part.split_terminator(',').map(|number| number.parse::<i16>().ok()).collect::<Option<Vec<_>>>()
        };
        let metres = |millimetres: i16| f32::from(millimetres) / 1000.0;
        let place = |x: i16, y: i16| {
            Some(vec2(metres(x), metres(y))).filter(|place| place.distance(SIZE * 0.5) < SIZE.length())
        };
        let inside = |x, y| place(x, y).filter(|&place| Page::new(SIZE.x, SIZE.y).clamp(place) == place);

        let wall = |numbers: &[i16]| {
            let [a, b, c, d, thickness] = numbers.try_into().ok()?;
            let thickness =
                Some(metres(thickness)).filter(|thickness| (0.01..=THICKEST_WALL).contains(thickness))?;
            Some(Wall { from: place(a, b)?, to: place(c, d)?, thickness })
        };
        let thing = |numbers: &[i16]| {
            let [kind, x, y, angle, density] = numbers.try_into().ok()?;
            let kind = *[Kind::Block, Kind::Boat, Kind::Ball].get(usize::try_from(kind).ok()?)?;
            let density = Some(f32::from(density))
                .filter(|density| (DENSITIES.min..=DENSITIES.max).contains(density))?;
            Some(Thing { kind, place: inside(x, y)?, angle: metres(angle), density })
        };
        let walls: Vec<_> = numbers(walls)?.chunks(5).map(wall).collect::<Option<_>>()?;
        let things: Vec<_> = numbers(things)?.chunks(5).map(thing).collect::<Option<_>>()?;
        let [x, y] = numbers(gauge)?.try_into().ok()?;
        let mut wet = Vec::new();
        for (index, run) in numbers(runs)?.into_iter().enumerate() {
            let end = Some(wet.len() + usize::try_from(run).ok()?).filter(|&end| end <= DOTS.0 * DOTS.1)?;
            wet.resize(end, index % 2 == 1);
        }
        let is_sound =
            wet.len() == DOTS.0 * DOTS.1 && walls.len() <= MOST_WALLS && things.len() < MOST_BODIES;
        is_sound.then_some(Self { walls, things, gauge: inside(x, y)?, wet })
    }
}

/// `docs/interface.md` gives the format.
impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |numbers: Vec<f32>| {
            numbers.iter().map(|number| (number.round() as i32).to_string()).collect::<Vec<_>>().join(",")
        };
        let walls = self.walls.iter().flat_map(|wall| {
            [wall.from.x, wall.from.y, wall.to.x, wall.to.y, wall.thickness].map(|metres| 1000.0 * metres)
        });
        let things = self.things.iter().flat_map(|&Thing { kind, place, angle, density }| {
            let place = Page::new(SIZE.x, SIZE.y).clamp(place) * 1000.0;
            [f32::from(kind as u8), place.x, place.y, 1000.0 * (angle % std::f32::consts::TAU), density]
        });
        let runs =
            self.wet[0].then_some(0).into_iter().chain(self.wet.chunk_by(|a, b| a == b).map(<[bool]>::len));
        let parts = [
            walls.collect(),
            things.collect(),
            vec![1000.0 * self.gauge.x, 1000.0 * self.gauge.y],
            runs.map(|run| run as f32).collect(),
        ];
        write!(out, "{VERSION};{}", parts.map(joined).join(";"))
    }
}
