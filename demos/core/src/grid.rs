use std::ops::{Index, IndexMut};

use crate::lanes::{self, LANES, Lanes, Strip};
use crate::spans::Spans;
use crate::{Digest, Vec2, vec2};

/// A column and a row.
pub(crate) type At = (usize, usize);

/// Spare numbers at each end of the storage, so that a kernel may read a few groups past a row.
const SLACK: usize = 4 * LANES;

/// One number for each cell of a grid, inside a border of zeros.
///
/// Rows lie end to end with at least one zero between them. A stencil can therefore run over the whole
/// grid as one flat loop, and sees zero just outside every edge.
///
/// ```
/// use paperwind_core::{Field, vec2};
///
/// let ramp = Field::from_fn(4, 3, |x, _| x as f32);
/// assert_eq!(ramp[(2, 1)], 2.0);
/// // A cell's value lies at its centre, so this is halfway between two.
/// assert_eq!(ramp.sample(vec2(2.0, 1.5)), 1.5);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    width: usize,
    height: usize,
    stride: usize,
    values: Vec<f32>,
}

/// A place between four cell centres. One spot serves every field of the same shape.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    top_left: usize,
    across: f32,
    down: f32,
}

/// Four such places.
#[derive(Clone)]
pub(crate) struct Spots {
    pub top_lefts: [usize; LANES],
    pub across: Lanes,
    pub down: Lanes,
}

/// The values at the corners of four places, or the four values of one.
#[derive(Clone)]
pub(crate) struct Patch {
    pub corners: [Lanes; 4],
    pub across: Lanes,
    pub down: Lanes,
}

impl Patch {
    #[inline(always)]
    pub fn blend(&self) -> Lanes {
        let [a, b, c, d] = self.corners;
        let (top, bottom) = (a + (b - a) * self.across, c + (d - c) * self.across);
        top + (bottom - top) * self.down
    }

    /// The change in the blend over one cell, across and down.
    #[inline(always)]
    pub fn slopes(&self) -> [Lanes; 2] {
        let [a, b, c, d] = self.corners;
        let twist = (d - c) - (b - a);
        [(b - a) + twist * self.down, (c - a) + twist * self.across]
    }

    #[inline(always)]
    pub fn limit(&self, value: Lanes) -> Lanes {
        let (lowest, highest) = self.bounds();
        value.clamp(lowest, highest)
    }

    #[inline(always)]
    pub fn bounds(&self) -> (Lanes, Lanes) {
        let [a, b, c, d] = self.corners;
        (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }
}

/// The value in `row` at each spot's top left corner, and the one to the right of that.
#[inline(always)]
fn pairs(row: &[f32], spots: &Spots) -> (Lanes, Lanes) {
    // Four are loaded where two are wanted, because that is one instruction.
    let four = |lane: usize| Lanes::read(&row[spots.top_lefts[lane]..]);
    Lanes::zip(Lanes::zip(four(0), four(2)).0, Lanes::zip(four(1), four(3)).0)
}

/// A field beside its four shifted copies.
#[derive(Clone, Copy)]
pub(crate) struct Stencil<'a> {
    pub centre: Strip<'a>,
    pub left: Strip<'a>,
    pub right: Strip<'a>,
    pub up: Strip<'a>,
    pub down: Strip<'a>,
}

impl Stencil<'_> {
    /// Opposite neighbours are added first, so a mirror image gives the same bits.
    #[inline]
    pub fn around(&self, group: usize) -> Lanes {
        (self.left.at(group) + self.right.at(group)) + (self.up.at(group) + self.down.at(group))
    }

    /// Change per cell along x, by central differences.
    #[inline]
    pub fn slope_x(&self, group: usize) -> Lanes {
        (self.right.at(group) - self.left.at(group)) * 0.5
    }

    #[inline]
    pub fn slope_y(&self, group: usize) -> Lanes {
        (self.down.at(group) - self.up.at(group)) * 0.5
    }
}

impl Field {
    /// A field of zeros. Panics if a side is zero.
    pub fn new(width: usize, height: usize) -> Self {
        assert!(width > 0 && height > 0, "a field needs at least one cell");
        let stride = (width + 1).next_multiple_of(LANES);
        Self { width, height, stride, values: vec![0.0; (height + 2) * stride + 2 * SLACK] }
    }

    /// A field that holds `value(column, row)`.
    pub fn from_fn(width: usize, height: usize, value: impl FnMut(usize, usize) -> f32) -> Self {
        let mut field = Self::new(width, height);
        field.set_each(value);
        field
    }

    /// The memory that it takes, with its padding.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
    }

    /// Its columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Columns and rows.
    #[inline]
    pub fn shape(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Sets each cell to `value(column, row)`, row by row.
    pub fn set_each(&mut self, mut value: impl FnMut(usize, usize) -> f32) {
        for y in 0..self.height {
            self.row_mut(y).iter_mut().enumerate().for_each(|(x, cell)| *cell = value(x, y));
        }
    }

    /// Sets every cell to zero.
    pub fn clear(&mut self) {
        self.values.fill(0.0);
    }

    /// The same, with another number of rows. It allocates only if it has never had so many.
    pub(crate) fn clear_to_height(&mut self, height: usize) {
        self.values.clear();
        self.grow_to_height(height);
    }

    /// Adds rows of zeros.
    pub(crate) fn grow_to_height(&mut self, height: usize) {
        self.height = height;
        self.values.resize((height + 2) * self.stride + 2 * SLACK, 0.0);
    }

    /// Panics if the shapes differ.
    pub fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
    }

    /// One row's cells, from left to right.
    #[inline]
    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[self.offset(0, y)..][..self.width]
    }

    /// The same, to write.
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [f32] {
        let start = self.offset(0, y);
        &mut self.values[start..][..self.width]
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = f32> {
        (0..self.height).flat_map(|y| self.row(y)).copied()
    }

    /// The left, right, upper and lower neighbours of a cell; zero beyond an edge.
    #[inline]
    pub fn neighbours(&self, x: usize, y: usize) -> [f32; 4] {
        let at = self.offset(x, y);
        [at - 1, at + 1, at - self.stride, at + self.stride].map(|at| self.values[at])
    }

    /// The cell nearest to `(x, y)`, which may lie outside the grid.
    #[inline]
    pub fn nearest(&self, x: isize, y: isize) -> f32 {
        self[(x.clamp(0, self.width as isize - 1) as usize, y.clamp(0, self.height as isize - 1) as usize)]
    }

    /// The total of all cells.
    pub fn sum(&self) -> f64 {
        self.cells().map(f64::from).sum()
    }

    /// The largest value, or zero if all are below that.
    pub fn peak(&self) -> f32 {
        let groups = self.groups();
        let values = self.strip(groups);
        (0..groups).fold(Lanes::splat(0.0), |most, i| most.max(values.at(i))).largest()
    }

    /// The root of the sum of squares.
    pub fn norm(&self) -> f64 {
        self.cells().map(|value| f64::from(value) * f64::from(value)).sum::<f64>().sqrt()
    }

    /// Summed in four lanes and then across them, which is the same order with or without SIMD.
    pub(crate) fn dot(&self, other: &Self, spans: &Spans) -> f32 {
        let groups = self.groups();
        let (ours, theirs, mut sum) = (self.strip(groups), other.strip(groups), Lanes::splat(0.0));
        spans.each(groups, |i| sum = sum + ours.at(i) * theirs.at(i));
        sum.total()
    }

    /// Relative L2 distance from `truth`.
    pub fn error_from(&self, truth: &Self) -> f64 {
        let gaps = self.cells().zip(truth.cells()).map(|(ours, truth)| f64::from(ours - truth));
        gaps.map(|gap| gap * gap).sum::<f64>().sqrt() / truth.norm()
    }

    /// The value at `place`, in cells from the grid's top left corner, blended from the four nearest cells.
    #[inline]
    pub fn sample(&self, place: Vec2) -> f32 {
        self.read(self.spot(place))
    }

    /// Adds its cells to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        (0..self.height).for_each(|y| digest.numbers(self.row(y)));
    }

    #[inline(always)]
    pub(crate) fn spot(&self, place: Vec2) -> Spot {
        // Counted from the border cell, so that truncating is rounding down.
        let (x, across) = lanes::split(place.x + 0.5, self.width + 1);
        let (y, down) = lanes::split(place.y + 0.5, self.height + 1);
        Spot { top_left: self.offset(x, y) - self.stride - 1, across, down }
    }

    /// Four places, counted from the cell `(first, first)` and held within `last` cells of it.
    #[inline(always)]
    pub(crate) fn spots(&self, (x, y): (Lanes, Lanes), first: isize, last: (f32, f32)) -> Spots {
        let ((left, across), (top, down)) = (x.split(last.0), y.split(last.1));
        let origin = self.offset(0, 0).wrapping_add_signed(first * (self.stride as isize + 1));
        let sums = (top * self.stride as i32 as f32 + left + (lanes::WHOLE + origin as i32 as f32)).values();
        Spots { top_lefts: [0, 1, 2, 3].map(|lane| lanes::index_in(sums[lane])), across, down }
    }

    /// Four places that are known to be within the grid, counted from its first cell.
    #[inline(always)]
    pub(crate) fn spots_inside(&self, (x, y): (Lanes, Lanes)) -> Spots {
        let (left, top, origin) = (x.floor(), y.floor(), self.offset(0, 0) as i32 as f32);
        let sums = (top * self.stride as i32 as f32 + left + (lanes::WHOLE + origin)).values();
        Spots {
            top_lefts: [0, 1, 2, 3].map(|lane| lanes::index_in(sums[lane])),
            across: x - left,
            down: y - top,
        }
    }

    #[inline(always)]
    pub(crate) fn patch(&self, spots: &Spots) -> Patch {
        // The two rows are cut to one length, so that one bounds check serves both.
        let lower = &self.values[self.stride..];
        let (upper, lower) = (pairs(&self.values[..lower.len()], spots), pairs(lower, spots));
        Patch { corners: [upper.0, upper.1, lower.0, lower.1], across: spots.across, down: spots.down }
    }

    #[inline(always)]
    pub(crate) fn read(&self, spot: Spot) -> f32 {
        let blend = |pair: &[f32]| pair[0] + (pair[1] - pair[0]) * spot.across;
        let upper = blend(&self.values[spot.top_left..][..2]);
        let lower = blend(&self.values[spot.top_left + self.stride..][..2]);
        upper + (lower - upper) * spot.down
    }

    /// Where a cell lies in storage. A field can be indexed by this too.
    #[inline]
    pub(crate) fn offset(&self, x: usize, y: usize) -> usize {
        SLACK + (y + 1) * self.stride + x
    }

    /// Lane groups in one flat pass over the grid.
    #[inline]
    pub(crate) fn groups(&self) -> usize {
        self.height * self.stride / LANES
    }

    /// Storage from cell `(x, y)` on, where either may be -1.
    #[inline]
    pub(crate) fn tail(&self, x: isize, y: isize) -> &[f32] {
        &self.values[self.offset(0, 0).wrapping_add_signed(y * self.stride as isize + x)..]
    }

    #[inline]
    pub(crate) fn tail_mut(&mut self, y: usize) -> &mut [f32] {
        let start = self.offset(0, y);
        &mut self.values[start..]
    }

    /// From one row to the next, in storage.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    // Unless these are inlined, a loop cannot see that its strips are of one length, and checks every read.

    #[inline(always)]
    pub(crate) fn shifted(&self, x: isize, y: isize, groups: usize) -> Strip<'_> {
        Strip::new(self.tail(x, y), groups)
    }

    #[inline(always)]
    pub(crate) fn strip(&self, groups: usize) -> Strip<'_> {
        self.shifted(0, 0, groups)
    }

    #[inline(always)]
    pub(crate) fn stencil(&self, groups: usize) -> Stencil<'_> {
        Stencil {
            centre: self.strip(groups),
            left: self.shifted(-1, 0, groups),
            right: self.shifted(1, 0, groups),
            up: self.shifted(0, -1, groups),
            down: self.shifted(0, 1, groups),
        }
    }

    /// One flat pass. It also covers the gaps between rows: unless `new` keeps them zero, follow it
    /// with [`Self::clear_gaps`].
    #[inline]
    pub(crate) fn update(&mut self, groups: usize, new: impl FnMut(usize, Lanes) -> Lanes) {
        lanes::update(self.tail_mut(0), groups, new);
    }

    /// The same, over only some of the groups.
    #[inline(always)]
    pub(crate) fn update_in(
        &mut self,
        spans: &Spans,
        groups: usize,
        mut new: impl FnMut(usize, Lanes) -> Lanes,
    ) {
        let values = self.groups_mut(groups);
        spans.each(groups, |i| values[i] = new(i, Lanes::new(values[i])).values());
    }

    /// For writing this field during another's [`Self::update`].
    #[inline]
    pub(crate) fn groups_mut(&mut self, groups: usize) -> &mut [[f32; LANES]] {
        &mut self.tail_mut(0).as_chunks_mut().0[..groups]
    }

    pub(crate) fn clear_gaps(&mut self) {
        let (whole, inside) = (self.width / LANES * LANES, Lanes::splat((self.width % LANES) as f32));
        let (lane, zero) = (Lanes::counting(0), Lanes::splat(0.0));
        for y in 0..self.height {
            lanes::update(&mut self.tail_mut(y)[whole..], 1, |_, old| lane.if_below(inside, old, zero));
        }
    }
}

impl Index<(usize, usize)> for Field {
    type Output = f32;
    #[inline]
    fn index(&self, (x, y): (usize, usize)) -> &f32 {
        debug_assert!(x < self.width && y < self.height);
        &self.values[self.offset(x, y)]
    }
}

impl IndexMut<(usize, usize)> for Field {
    #[inline]
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut f32 {
        debug_assert!(x < self.width && y < self.height);
        let at = self.offset(x, y);
        &mut self.values[at]
    }
}

impl Index<usize> for Field {
    type Output = f32;
    #[inline]
    fn index(&self, offset: usize) -> &f32 {
        &self.values[offset]
    }
}

impl IndexMut<usize> for Field {
    #[inline]
    fn index_mut(&mut self, offset: usize) -> &mut f32 {
        &mut self.values[offset]
    }
}

/// The cells of a grid whose centres lie within `radius` of `centre`, each with its offset from there.
/// In a hot loop prefer `for_each`, which compiles to two nested loops.
pub fn cells_in_disc(
    (width, height): (usize, usize),
    cell: f32,
    centre: Vec2,
    radius: f32,
) -> impl Iterator<Item = ((usize, usize), Vec2)> + Clone {
    let span = move |middle: f32, count: usize| {
        ((middle - radius) / cell) as usize..(((middle + radius) / cell + 1.0) as usize).min(count)
    };
    span(centre.y, height)
        .flat_map(move |y| span(centre.x, width).map(move |x| (x, y)))
        .map(move |(x, y)| ((x, y), vec2(x as f32 + 0.5, y as f32 + 0.5) * cell - centre))
        .filter(move |(_, offset)| offset.dot(*offset) < radius * radius)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_is_exact_on_a_plane() {
        let field = Field::from_fn(7, 5, |x, y| 2.0 * (x as f32 + 0.5) - (y as f32 + 0.5));
        assert_eq!(field.sample(vec2(3.25, 1.75)), 2.0 * 3.25 - 1.75);
    }

    #[test]
    fn sampling_fades_to_zero_beyond_every_edge() {
        let field = Field::from_fn(3, 2, |_, _| 1.0);
        for edge in [vec2(0.0, 1.0), vec2(3.0, 1.0), vec2(1.5, 0.0), vec2(1.5, 2.0)] {
            assert_eq!(field.sample(edge), 0.5);
            let far_outside = edge + (edge - vec2(1.5, 1.0)) * 1e6;
            assert_eq!(field.sample(far_outside), 0.0);
        }
    }
}
