//! Drawings of single things. The page is seen from above, but tall things stand up from their
//! foot, as in a picture book. Light comes from the top left.

pub mod animals;
pub mod appliances;
pub mod ball;
pub mod bits;
pub mod candle;
pub mod food;
pub mod kitchen;
pub mod tools;
pub mod toys;

use crate::drawing::*;

type Point = (f32, f32);

fn point((x, y): Point) -> Vec2 {
    vec2(x, y)
}

/// Draws a thing about its own origin, and puts it on the page.
pub struct Pen<'a> {
    canvas: &'a mut dyn Canvas,
    place: Vec2,
    angle: f32,
    size: f32,
    /// -1 to draw the mirror image.
    facing: f32,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut dyn Canvas, place: Vec2, angle: f32, size: f32) -> Self {
        Self { canvas, place, angle, size, facing: 1.0 }
    }

    /// For a thing drawn facing right: turns it round if `way` is negative.
    pub fn facing(self, way: f32) -> Self {
        Self { facing: way.signum(), ..self }
    }

    fn put(&self, path: &Path, place: Vec2) -> Path {
        path.mapped(|point| vec2(point.x * self.facing, point.y)).placed(place, self.angle, self.size)
    }

    pub fn fill(&mut self, path: &Path, colour: impl Into<Colour>) -> &mut Self {
        self.shade(path, Paint::Solid(colour.into()))
    }

    /// A gradient's own points are on the page, and do not move with the pen.
    pub fn shade(&mut self, path: &Path, paint: Paint<'_>) -> &mut Self {
        self.canvas.fill(&self.put(path, self.place), paint);
        self
    }

    pub fn stroke(&mut self, path: &Path, colour: impl Into<Colour>, width: f32) -> &mut Self {
        self.canvas.stroke(&self.put(path, self.place), colour.into(), width * self.size);
        self
    }

    /// The shadow of a shape that stands `height` above the page.
    pub fn shadow(&mut self, path: &Path, height: f32) -> &mut Self {
        let place = self.place + vec2(0.55, 0.8) * height;
        self.canvas.solid(&self.put(path, place), SHADOW.faded(0.28));
        self
    }

    pub fn oval(&mut self, centre: Point, across: f32, down: f32, colour: impl Into<Colour>) -> &mut Self {
        self.fill(&Path::ellipse(point(centre), across, down), colour)
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: impl Into<Colour>) -> &mut Self {
        self.oval(centre, radius, radius, colour)
    }

    pub fn block(&mut self, low: Point, high: Point, radius: f32, colour: impl Into<Colour>) -> &mut Self {
        self.fill(&Path::rounded(point(low), point(high), radius), colour)
    }

    pub fn line(&mut self, points: &[Point], colour: impl Into<Colour>, width: f32) -> &mut Self {
        self.stroke(&Path::through(points.iter().copied().map(point)), colour, width)
    }
}

impl From<u32> for Colour {
    fn from(rgb: u32) -> Self {
        hex(rgb)
    }
}

/// One cubic curve: its start, its two control points and its end.
fn curve(from: Point, first: Point, second: Point, to: Point) -> Path {
    Path::from(point(from)).curve_to(first, second, to)
}

impl Path {
    fn curve_to(self, first: Point, second: Point, to: Point) -> Self {
        self.curve(point(first), point(second), point(to))
    }

    fn line_to(self, to: Point) -> Self {
        self.line(point(to))
    }
}

fn polygon(points: &[Point]) -> Path {
    Path::through(points.iter().copied().map(point)).closed()
}

pub fn angle_of(heading: Vec2) -> f32 {
    heading.y.atan2(heading.x)
}
