//! The edge of a solid body.

use std::sync::Arc;

use crate::{Vec2, vec2};

/// A closed polygon, wound either way. Its last corner joins its first.
///
/// ```
/// use paperwind_core::{Outline, vec2};
///
/// let wedge = Outline::new([vec2(0.0, 0.0), vec2(2.0, -1.0), vec2(2.0, 1.0)]);
/// assert!(wedge.contains(vec2(1.0, 0.25)));
/// assert_eq!((wedge.area().abs(), wedge.size()), (2.0, vec2(2.0, 2.0)));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    corners: Arc<[Vec2]>,
}

impl Outline {
    /// The polygon through these corners.
    pub fn new(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self { corners: corners.into_iter().collect() }
    }

    /// It has so many sides that its area is within a part in five thousand.
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        const SIDES: usize = 192;
        let turn = |side: usize| std::f32::consts::TAU * side as f32 / SIDES as f32;
        Self::new((0..SIDES).map(|side| centre + Vec2::from_angle(turn(side)) * radius))
    }

    /// In the order given.
    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    /// Each side's two ends, in order.
    pub fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// The same polygon with each corner moved to `place(corner)`.
    pub fn mapped(&self, place: impl Fn(Vec2) -> Vec2) -> Self {
        Self::new(self.corners.iter().copied().map(place))
    }

    /// About the origin; clockwise, where y grows downward.
    pub fn turned(&self, radians: f32) -> Self {
        let along = Vec2::from_angle(radians);
        self.mapped(|corner| along * corner.x + along.perp() * corner.y)
    }

    /// The lowest x and y, and the highest.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let most = |pick: fn(f32, f32) -> f32| {
            let corners = self.corners.iter().copied();
            corners.reduce(|a, b| vec2(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        (most(f32::min), most(f32::max))
    }

    /// The width and height of its [`Self::bounds`].
    pub fn size(&self) -> Vec2 {
        let (low, high) = self.bounds();
        high - low
    }

    /// Positive if it is wound clockwise, where y grows downward.
    pub fn area(&self) -> f32 {
        0.5 * self.sides().map(|(from, to)| from.perp().dot(to)).sum::<f32>()
    }

    /// Whether a place is inside, by the even-odd rule.
    pub fn contains(&self, place: Vec2) -> bool {
        self.crossings(place.y).filter(|&x| x < place.x).count() % 2 == 1
    }

    /// Each stretch of the level line at `y` that is inside it, from left to right.
    pub(crate) fn stretches(&self, y: f32) -> Vec<[f32; 2]> {
        let mut crossings: Vec<_> = self.crossings(y).collect();
        crossings.sort_by(f32::total_cmp);
        crossings.as_chunks().0.to_vec()
    }

    fn crossings(&self, y: f32) -> impl Iterator<Item = f32> {
        let across = self.sides().filter(move |(from, to)| (from.y <= y) != (to.y <= y));
        across.map(move |(from, to)| from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)))
    }
}
