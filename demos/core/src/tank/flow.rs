use crate::lanes::Lanes;
use crate::{Field, Vec2, vec2};

/// Slower flow than this, in cells a second, is cut to zero before it can become a denormal.
const FAINTEST: f32 = 1e-6;

/// Velocity on the faces of the cells, in cells a second. `u[(x, y)]` is on the left face of cell
/// `(x, y)` and `v[(x, y)]` on its top face.
///
/// Both have one more column and row than there are cells, as does every field of the tank, so that
/// flat loops over them line up.
pub(super) struct Flow {
    pub u: Field,
    pub v: Field,
}

/// One of the two components, which knows where it lies within a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    #[inline]
    pub fn offset(self) -> Vec2 {
        if self == Self::X { vec2(0.0, 0.5) } else { vec2(0.5, 0.0) }
    }
}

impl Flow {
    pub fn new(width: usize, height: usize) -> Self {
        Self { u: Field::new(width + 1, height + 1), v: Field::new(width + 1, height + 1) }
    }

    #[inline]
    pub fn shape(&self) -> (usize, usize) {
        (self.u.width() - 1, self.u.height() - 1)
    }

    #[inline]
    pub fn along(&self, axis: Axis) -> &Field {
        if axis == Axis::X { &self.u } else { &self.v }
    }

    pub fn along_mut(&mut self, axis: Axis) -> &mut Field {
        if axis == Axis::X { &mut self.u } else { &mut self.v }
    }

    /// One component at a place, and the four faces that it is blended from. Beyond an edge, the
    /// flow is as it is at the edge.
    #[inline(always)]
    pub fn sample(&self, axis: Axis, place: Vec2) -> (f32, [f32; 4]) {
        let ((width, height), field, place) = (self.shape(), self.along(axis), place - axis.offset());
        let (x, across) = split(place.x, width - usize::from(axis == Axis::Y));
        let (y, down) = split(place.y, height - usize::from(axis == Axis::X));
        let (upper, lower) =
            (&field.tail(x as isize, y as isize)[..2], &field.tail(x as isize, y as isize + 1)[..2]);
        let (top, bottom) =
            (upper[0] + (upper[1] - upper[0]) * across, lower[0] + (lower[1] - lower[0]) * across);
        (top + (bottom - top) * down, [upper[0], upper[1], lower[0], lower[1]])
    }

    pub fn at(&self, place: Vec2) -> Vec2 {
        vec2(self.sample(Axis::X, place).0, self.sample(Axis::Y, place).0)
    }

    /// The whole velocity on a face between two cells.
    #[inline(always)]
    pub fn on_face(&self, axis: Axis, (x, y): (usize, usize)) -> Vec2 {
        let mean = |field: &Field, x: usize, y: usize| {
            0.25 * ((field[(x, y)] + field[(x + 1, y)]) + (field[(x, y + 1)] + field[(x + 1, y + 1)]))
        };
        match axis {
            Axis::X => vec2(self.u[(x, y)], mean(&self.v, x - 1, y)),
            Axis::Y => vec2(mean(&self.u, x, y - 1), self.v[(x, y)]),
        }
    }

    #[inline]
    pub fn in_cell(&self, (x, y): (usize, usize)) -> Vec2 {
        vec2(self.u[(x, y)] + self.u[(x + 1, y)], self.v[(x, y)] + self.v[(x, y + 1)]) * 0.5
    }

    pub fn divergence(&self, (x, y): (usize, usize)) -> f32 {
        (self.u[(x + 1, y)] - self.u[(x, y)]) + (self.v[(x, y + 1)] - self.v[(x, y)])
    }

    /// At the top left corner of a cell; zero on the tank's edge.
    #[inline]
    pub fn curl(&self, (x, y): (usize, usize)) -> f32 {
        let (width, height) = self.shape();
        let is_inside = (1..width).contains(&x) && (1..height).contains(&y);
        if is_inside {
            (self.v[(x, y)] - self.v[(x - 1, y)]) - (self.u[(x, y)] - self.u[(x, y - 1)])
        } else {
            0.0
        }
    }

    /// The most cells a second that fluid crosses anywhere, counting both axes.
    pub fn fastest_crossing(&self) -> f32 {
        let groups = self.u.groups();
        let (u, v, size) =
            (self.u.strip(groups), self.v.strip(groups), |speed: Lanes| speed.max(speed * -1.0));
        let most = (0..groups).fold(Lanes::splat(0.0), |most, i| most.max(size(u.at(i)) + size(v.at(i))));
        most.values().into_iter().fold(0.0, f32::max)
    }

    pub fn cap(&mut self, limit: f32) {
        for field in [&mut self.u, &mut self.v] {
            field.update(field.groups(), |_, speed| {
                speed.clamp(Lanes::splat(-limit), Lanes::splat(limit)).zero_below(FAINTEST)
            });
        }
    }
}

/// A coordinate held within `0..=last`, as the first of two samples and the share of the second.
#[inline]
pub(super) fn split(coordinate: f32, last: usize) -> (usize, f32) {
    // Signed conversions are single instructions in wasm; unsigned ones are not.
    let (last, above_zero) = (last as i32, if coordinate > 0.0 { coordinate } else { 0.0 });
    let held = if above_zero < last as f32 { above_zero } else { last as f32 };
    let whole = (held as i32).min(last - 1);
    (whole as usize, held - whole as f32)
}
