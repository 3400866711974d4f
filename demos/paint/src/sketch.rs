//! What the book's figures are drawn with: the page's own paper and inks, and a few marks.

use paperwind_kit::plot::Ink;

use crate::drawing::*;
use crate::painter::{Frame, Picture};

/// As in `style/tokens.css`, light and then dark. The inks are in the order of [`Ink::ALL`].
const PAPER: [u32; 2] = [0xfbf7ee, 0x15171c];
const INKS: [[u32; 2]; Ink::ALL.len()] = [
    [0x25221d, 0xe7e2d7],
    [0x665f53, 0xa5a096],
    [0xd6cdba, 0x3a3e48],
    [0x0b6f73, 0x5fd3c6],
    [0xb8430d, 0xff9c5c],
    [0x27733a, 0xa3dfae],
    [0x6e5a48, 0xf5e9cd],
    [0x4b5fb8, 0xa9bcff],
    [0x8f6100, 0xe9b64f],
    [0x5d6672, 0xb4bec9],
    [0xb2242f, 0xf4957c],
    [0x1f64ab, 0x7fbdf0],
];

/// Widths of line.
pub const FINE: f32 = 1.0;
pub const PLAIN: f32 = 1.7;
pub const BOLD: f32 = 3.0;

const DASH: f32 = 7.0;

/// The inks of one theme.
#[derive(Clone, Copy)]
pub struct Inks {
    pub dark: bool,
}

impl Inks {
    pub fn paper(self) -> Colour {
        hex(PAPER[usize::from(self.dark)])
    }

    pub fn of(self, ink: Ink) -> Colour {
        hex(INKS[ink as usize][usize::from(self.dark)])
    }

    /// A wash for a value from −1 to 1: blue below zero, clear at it and red above.
    pub fn signed(self, value: f32) -> Colour {
        self.of(if value < 0.0 { Ink::Blue } else { Ink::Red }).faded(0.7 * value.abs().min(1.0))
    }
}

/// A picture on the page's own paper that keeps nothing from frame to frame.
pub trait Sketch: paperwind_kit::Scene + Sized {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks);
}

impl<S: Sketch> Picture for S {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        Self::draw(scene, canvas, inks);
    }
}

impl<'a> Frame<'a> {
    /// Starts a picture on the page's own paper.
    pub fn sketch(self) -> (&'a mut dyn Canvas, Inks) {
        let inks = Inks { dark: self.view.dark };
        self.canvas.begin(self.view, inks.paper());
        (self.canvas, inks)
    }
}

impl dyn Canvas + '_ {
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour, width: f32) {
        self.stroke(&Path::through(points), colour, width);
    }

    pub fn dashed(&mut self, from: Vec2, to: Vec2, colour: Colour, width: f32) {
        let count = (from.distance(to) / DASH).ceil();
        let dash = |index| [0.25, 0.75].map(|along| from.toward(to, (index as f32 + along) / count));
        self.stroke(&Path::lines((0..count as usize).map(dash)), colour, width);
    }

    /// From its tail. One of no length is a dot.
    pub fn arrow(&mut self, tail: Vec2, shaft: Vec2, colour: Colour, width: f32) {
        self.arrows([(tail, shaft)], colour, width);
    }

    /// Many, each as its tail and its shaft, in one fill.
    pub fn arrows(&mut self, all: impl IntoIterator<Item = (Vec2, Vec2)>, colour: Colour, width: f32) {
        let mut path = Path::default();
        for (tail, shaft) in all {
            path.add(&arrow_outline(tail, shaft, width));
        }
        self.solid(&path, colour);
    }

    pub fn cell(&mut self, corner: Vec2, size: Vec2, colour: Colour) {
        self.solid(&Path::rectangle(corner, size), colour);
    }

    pub fn outline(&mut self, corner: Vec2, size: Vec2, colour: Colour, width: f32) {
        self.stroke(&Path::rectangle(corner, size), colour, width);
    }

    /// The lines of a grid, with its border.
    pub fn grid(&mut self, corner: Vec2, cell: f32, (columns, rows): (usize, usize), colour: Colour) {
        let size = vec2(columns as f32, rows as f32) * cell;
        let mut path = Path::lattice(size, cell).mapped(|point| corner + point);
        path.add(&Path::rectangle(corner, size));
        self.stroke(&path, colour, FINE);
    }

    /// Whatever can be dragged wears this.
    pub fn handle(&mut self, place: Vec2, inks: Inks, ink: Ink, is_held: bool) {
        self.disc(place, if is_held { 19.0 } else { 14.0 }, inks.of(ink).faded(0.2));
        self.disc(place, 6.0, inks.paper());
        self.ring(place, 6.0, inks.of(ink), 2.4);
    }

    /// Marks a length. Its point is on the right hand of the way from one end to the other.
    pub fn brace(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        let (middle, depth) = (from.toward(to, 0.5), (to - from).unit().perp() * 7.0);
        for end in [from, to] {
            let half = Path::from(end).curve(end + depth * 1.2, middle - depth * 0.2, middle + depth);
            self.stroke(&half, colour, 1.2);
        }
    }
}

fn arrow_outline(tail: Vec2, shaft: Vec2, width: f32) -> Path {
    let (length, along) = (shaft.length(), shaft.unit());
    if length < 1.5 * width {
        return Path::circle(tail, 0.6 * width);
    }
    let head = (2.5 + 2.6 * width).min(0.6 * length);
    let (neck, half, barb) = (length - 0.85 * head, (0.5 * width).min(0.2 * head), 0.45 * head);
    let side = [(0.0, half), (neck, half), (length - head, barb)];
    let other_side = side.into_iter().rev().map(|(forward, aside)| (forward, -aside));
    let corners = side.into_iter().chain([(length, 0.0)]).chain(other_side);
    Path::through(corners.map(|(forward, aside)| tail + along * forward + along.perp() * aside)).closed()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_paper_and_the_inks_are_the_stylesheet_s() {
        let inks = Ink::ALL.iter().zip(INKS).map(|((_, name), colours)| (format!("ink-{name}"), colours));
        for (name, [light, dark]) in inks.chain([("paper".into(), PAPER)]) {
            let rule = format!("--{name}: var(--light, #{light:06x}) var(--dark, #{dark:06x});");
            assert!(include_str!("../../../style/tokens.css").contains(&rule), "{rule}");
        }
    }
}
