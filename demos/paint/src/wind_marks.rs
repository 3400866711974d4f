//! Marks that the sketches of wind share.

use paperwind_kit::parts::{Board, Cell, Dust};

use crate::prelude::*;

/// Specks are sorted into this many shades, and each shade is drawn at once.
const SHADES: usize = 6;

/// A speck's tail has this many pieces, each this many seconds of its travel.
const PIECES: usize = 5;
const PIECE_SECONDS: f32 = 0.07;

/// Each speck is a dot with a tail. `strength` dims them from place to place.
pub fn dust(
    canvas: &mut dyn Canvas,
    dust: &Dust,
    colour: Colour,
    flow: impl Fn(Vec2) -> Vec2,
    strength: impl Fn(Vec2) -> f32,
) {
    let mut shades: [(Path, Path); SHADES] = Default::default();
    for (place, presence) in dust.specks() {
        let (heads, tails) =
            &mut shades[((presence * strength(place) * SHADES as f32) as usize).min(SHADES - 1)];
        let earlier =
            std::iter::successors(Some(place), |&at| Some(at - (flow(at) * PIECE_SECONDS).capped(6.0)));
        tails.add_line(earlier.take(PIECES + 1));
        heads.add_line([place, place + vec2(0.1, 0.0)]);
    }
    for (shade, (heads, tails)) in shades.iter().enumerate().skip(1) {
        let colour = colour.faded(shade as f32 / (SHADES - 1) as f32);
        canvas.stroke(tails, colour.faded(0.38), 1.1);
        canvas.stroke(heads, colour, 2.3);
    }
}

/// The tail and shaft of an arrow with its middle at `centre`.
pub fn centred(centre: Vec2, shaft: Vec2) -> (Vec2, Vec2) {
    (centre - shaft * 0.5, shaft)
}

/// The corner and size of a square as large as a cell.
pub fn square_at(board: Board, centre: Vec2) -> (Vec2, Vec2) {
    let size = vec2(board.cell, board.cell);
    (centre - size * 0.5, size)
}

pub fn wash(canvas: &mut dyn Canvas, board: Board, cell: Cell, colour: Colour) {
    let (corner, size) = square_at(board, board.centre_of(cell));
    canvas.cell(corner, size, colour);
}

/// A curve of wind speed, from left to right, filled down to its base line.
pub fn graph(canvas: &mut dyn Canvas, curve: impl Iterator<Item = Vec2>, base: f32, inks: Inks) {
    let curve: Vec<Vec2> = curve.collect();
    let feet = [curve[curve.len() - 1], curve[0]].map(|end| vec2(end.x, base));
    canvas.solid(&Path::through(curve.iter().copied().chain(feet)), inks.of(Ink::Wind).faded(0.16));
    canvas.line(feet, inks.of(Ink::Muted), FINE);
    canvas.line(curve, inks.of(Ink::Wind), 2.0);
}
