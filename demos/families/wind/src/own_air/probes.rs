//! Ways to look at the listing's air.

use paperwind_paint::prelude::*;

use super::listing::{self, Air, CELL, H, W};

pub fn centre_of((x, y): (usize, usize)) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL
}

pub fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..H).flat_map(|y| (0..W).map(move |x| (x, y)))
}

pub fn arrow_in(air: &Air, (x, y): (usize, usize)) -> Vec2 {
    vec2(air.u[y][x], air.v[y][x])
}

pub fn wind_at(air: &Air, place: Vec2) -> Vec2 {
    let (u, v) = listing::wind(air, (place.x, place.y));
    vec2(u, v)
}

/// What a reader would get with no blending.
pub fn nearest_wind(air: &Air, place: Vec2) -> Vec2 {
    let (x, y) = ((place.x / CELL) as i32, (place.y / CELL) as i32);
    vec2(listing::at(&air.u, x, y), listing::at(&air.v, x, y))
}

/// The centre of the cell with the highest value, and that value.
pub fn peak(value: impl Fn((usize, usize)) -> f32) -> (Vec2, f32) {
    let higher = |best: (Vec2, f32), next: (Vec2, f32)| if next.1 > best.1 { next } else { best };
    cells().map(|cell| (centre_of(cell), value(cell))).fold((Page::STANDARD.centre(), 0.0), higher)
}

pub fn fastest(air: &Air) -> f32 {
    peak(|cell| arrow_in(air, cell).length()).1
}
