//! What stands still, as its distance from each corner of a cell. The grid has a rim of solid cells all round.

use crate::{Field, Vec2, vec2};

/// A particle keeps this many cells from anything solid.
pub(super) const SKIN: f32 = 0.04;

/// A particle goes in strides of this many cells, at most, when it is near something solid.
const STRIDE: f32 = 0.5;

#[derive(Clone)]
pub(super) struct Walls {
    /// Without the rim.
    pub distances: Field,
    /// The far corner of the space within the rim. The near one is (1, 1).
    pub end: Vec2,
}

impl Walls {
    pub fn new((columns, rows): (usize, usize), distance: impl Fn(Vec2) -> f32) -> Self {
        let furthest = (columns + rows) as f32;
        let distances =
            Field::from_fn(columns + 1, rows + 1, |x, y| distance(vec2(x as f32, y as f32)).min(furthest));
        Self { distances, end: vec2(columns as f32 - 1.0, rows as f32 - 1.0) }
    }

    #[inline]
    pub fn to_rim(&self, place: Vec2) -> f32 {
        least(least(place.x, place.y) - 1.0, least(self.end.x - place.x, self.end.y - place.y))
    }

    /// In cells, and below zero inside a wall or the rim.
    #[inline]
    pub fn distance(&self, place: Vec2) -> f32 {
        least(self.distances.sample(place + vec2(0.5, 0.5)), self.to_rim(place))
    }
}

/// `f32::min` minds NaN, which is slow in wasm.
#[inline]
pub(super) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The unit vector up a distance's slope.
#[inline]
pub(super) fn way_out(distance: impl Fn(Vec2) -> f32, place: Vec2) -> Vec2 {
    let slope = |step: Vec2| distance(place + step) - distance(place - step);
    vec2(slope(vec2(0.1, 0.0)), slope(vec2(0.0, 0.1))).unit()
}

/// Goes from one place toward another, sliding along whatever is in the way. No stride can cross a solid that is a cell
/// thick, so nothing passes through one at any speed. Gives where it ends, and the last surface that it met.
#[inline]
pub(super) fn slide(distance: impl Fn(Vec2) -> f32, from: Vec2, to: Vec2) -> (Vec2, Option<Vec2>) {
    let strides = (from.distance(to) / STRIDE) as i32 + 1;
    let (stride, mut place, mut met) = ((to - from) * (1.0 / strides as f32), from, None);
    for _ in 0..strides {
        let (next, gap) = (place + stride, distance(place + stride));
        if gap >= SKIN {
            place = next;
            continue;
        }
        let normal = way_out(&distance, next);
        let freed = next + normal * least(SKIN - gap, 2.0 * STRIDE);
        // In a corner, leaving one side may enter the other.
        if distance(freed) > least(0.0, distance(place)) {
            place = freed;
        }
        met = Some(normal);
    }
    (place, met)
}
