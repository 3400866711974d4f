//! A value for each cell, inside a rim that stands for what lies beyond the edges. Row 0 is the bottom one.

use paperwind_core::lanes::{LANES, Lanes, Strip, update};

use crate::tree::FURTHEST;

pub const RIM: usize = FURTHEST as usize;

/// What lies beyond one edge.
#[derive(Clone, Copy)]
pub enum Beyond {
    Wrap,
    Copy,
    Wall(f32),
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub columns: usize,
    pub rows: usize,
    /// A row is worked on as this many groups of lanes. Any lanes past its end hold nothing of use.
    pub groups: usize,
    pub stride: usize,
}

impl Layout {
    pub fn new((columns, rows): (usize, usize)) -> Self {
        let groups = columns.div_ceil(LANES);
        Self { columns, rows, groups, stride: LANES * (groups + 2) }
    }

    pub fn plane(self) -> Vec<f32> {
        vec![0.0; self.stride * (self.rows + 2 * RIM + 1)]
    }

    pub fn row_start(self, y: usize) -> usize {
        (y + RIM) * self.stride + LANES
    }

    pub fn rows_of(self, plane: &[f32]) -> impl Iterator<Item = &[f32]> {
        (0..self.rows).map(move |y| &plane[self.row_start(y)..][..self.columns])
    }

    /// Fills the rim, this many cells deep, by the rules of the left, right, bottom and top edges.
    pub fn fit_rim(self, plane: &mut [f32], edges: [Beyond; 4], reach: usize) {
        let (first, up) = (self.row_start(0), self.stride);
        for depth in 0..reach {
            fit_sides(plane, [edges[0], edges[1]], (first, 1, self.columns), depth, (up, self.rows));
        }
        for depth in 0..reach {
            fit_sides(
                plane,
                [edges[2], edges[3]],
                (first - reach, up, self.rows),
                depth,
                (1, self.columns + 2 * reach),
            );
        }
    }

    /// Cuts values that have all but faded to zero, since those are slow to work with. Returns the sum of their sizes.
    pub fn tidy(self, plane: &mut [f32]) -> f32 {
        let mut total = Lanes::splat(0.0);
        for y in 0..self.rows {
            let row = &mut plane[self.row_start(y)..][..LANES * self.groups];
            row[self.columns..].fill(0.0);
            update(row, self.groups, |_, values| {
                values.abs().if_below(Lanes::splat(1e-20), Lanes::splat(0.0), values)
            });
            let row = Strip::new(row, self.groups);
            total = total + (0..self.groups).fold(Lanes::splat(0.0), |sum, group| sum + row.at(group).abs());
        }
        total.total()
    }
}

/// One layer of the rim on two facing sides. Across them lie `count` cells, `step` apart from `first`; and along them `length`,
/// `along` apart.
#[inline(always)]
fn fit_sides(
    plane: &mut [f32],
    rules: [Beyond; 2],
    (first, step, count): (usize, usize, usize),
    depth: usize,
    (along, length): (usize, usize),
) {
    let within = [first + depth * step, first + (count - 1 - depth) * step];
    let beyond = [first - (depth + 1) * step, first + (count + depth) * step];
    for side in 0..2 {
        let (from, offset, sign) = match rules[side] {
            Beyond::Wrap => (within[1 - side], 0.0, 1.0),
            Beyond::Copy => (within[side], 0.0, 1.0),
            Beyond::Wall(value) => (within[side], 2.0 * value, -1.0),
        };
        for place in (0..length).map(|index| index * along) {
            plane[beyond[side] + place] = offset + sign * plane[from + place];
        }
    }
}
