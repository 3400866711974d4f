use crate::lanes::{Lanes, split};
use crate::{Field, Vec2, vec2};

/// Slower flow than this, in cells a second, is cut to zero before it can become a denormal.
const FAINTEST: f32 = 1e-6;

/// Velocity on the faces of the cells, in cells a second. `u[(x, y)]` is on the left face of cell
/// `(x, y)` and `v[(x, y)]` on its top face.
///
/// Both have one more column and row than there are cells, as does every field of the tank, so that
/// flat loops over them line up.
#[derive(Clone)]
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

    /// Row by row.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (width, height) = self.shape();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.u.copy_from(&other.u);
        self.v.copy_from(&other.v);
    }

    #[inline]
    pub fn along(&self, axis: Axis) -> &Field {
        if axis == Axis::X { &self.u } else { &self.v }
    }

    pub fn along_mut(&mut self, axis: Axis) -> &mut Field {
        if axis == Axis::X { &mut self.u } else { &mut self.v }
    }

    /// Beyond an edge, the flow is as it is at the edge.
    pub fn at(&self, place: Vec2) -> Vec2 {
        let (width, height) = self.shape();
        let sample = |axis: Axis| {
            let (field, place) = (self.along(axis), place - axis.offset());
            let (x, across) = split(place.x, width - usize::from(axis == Axis::Y));
            let (y, down) = split(place.y, height - usize::from(axis == Axis::X));
            let row = |y: usize| field[(x, y)] + (field[(x + 1, y)] - field[(x, y)]) * across;
            row(y) + (row(y + 1) - row(y)) * down
        };
        vec2(sample(Axis::X), sample(Axis::Y))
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
        if (1..width).contains(&x) && (1..height).contains(&y) {
            (self.v[(x, y)] - self.v[(x - 1, y)]) - (self.u[(x, y)] - self.u[(x, y - 1)])
        } else {
            0.0
        }
    }

    /// [`Self::curl`] at every corner.
    pub fn find_curl(&self, out: &mut Field) {
        let ((width, height), groups) = (self.shape(), out.groups());
        let (u, v) = (self.u.stencil(groups), self.v.stencil(groups));
        out.update(groups, |i, _| (v.centre.at(i) - v.left.at(i)) - (u.centre.at(i) - u.up.at(i)));
        out.clear_gaps();
        out.row_mut(0).fill(0.0);
        out.row_mut(height).fill(0.0);
        for y in 0..height {
            (out[(0, y)], out[(width, y)]) = (0.0, 0.0);
        }
    }

    /// The most cells a second that fluid crosses anywhere, counting both axes.
    pub fn fastest_crossing(&self) -> f32 {
        let groups = self.u.groups();
        let (u, v) = (self.u.strip(groups), self.v.strip(groups));
        let size = |speed: Lanes| speed.max(speed * -1.0);
        (0..groups).fold(Lanes::splat(0.0), |most, i| most.max(size(u.at(i)) + size(v.at(i)))).largest()
    }

    pub fn cap(&mut self, limit: f32) {
        for field in [&mut self.u, &mut self.v] {
            field.update(field.groups(), |_, speed| {
                speed.clamp(Lanes::splat(-limit), Lanes::splat(limit)).zero_below(FAINTEST)
            });
        }
    }
}
