//! The neighbour search: particles sorted by the cell that they are in.
//!
//! A cell is one smoothing radius across, so a particle's neighbours all lie in the 3 x 3 block about it.
//! Looking only ahead in the sorted order, which is half of that block, meets each pair once.

use std::ops::Range;

use super::groups::Four;
use crate::Vec2;
use crate::lanes::{LANES, Lanes, WHOLE, index_in};

/// How neighbours are found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    /// Among the cells next door.
    Hash,
    /// The same walk, over a grid of one cell.
    Brute,
}

/// Particles in the order of their cells.
#[derive(Clone)]
pub struct Cells {
    /// Cells to a smoothing radius.
    scale: f32,
    /// Each row ends in an empty cell, so that a block at one side does not wrap round to the other.
    columns: usize,
    /// Each particle's cell, before sorting and after.
    unsorted: Vec<u32>,
    sorted: Vec<u32>,
    /// Where each cell's particles begin.
    starts: Vec<u32>,
}
debug_briefly!(Cells, columns);

impl Cells {
    /// `size` is in smoothing radii.
    pub fn new(search: Search, size: Vec2, particles: usize) -> Self {
        let scale = if search == Search::Hash { 1.0 } else { 0.0 };
        let (columns, rows) = ((size.x * scale) as usize + 2, (size.y * scale) as usize + 2);
        let starts = vec![0; columns * rows + 2];
        Self { scale, columns, unsorted: vec![0; particles], sorted: vec![0; particles], starts }
    }

    /// A counting sort. It tells `put` where each particle is now, and where it belongs.
    #[inline]
    pub fn sort(&mut self, place: impl Fn(usize) -> Vec2, put: impl FnMut(usize, usize)) {
        for (particle, cell) in self.unsorted.iter_mut().enumerate() {
            let place = place(particle) * self.scale;
            *cell = (place.y as i32 * self.columns as i32 + place.x as i32) as u32;
        }
        self.count_and_put(put);
    }

    /// The same, finding four cells at a time.
    #[inline]
    pub(super) fn sort_fours(&mut self, particles: &[Four], put: impl FnMut(usize, usize)) {
        let (scale, columns) = (self.scale, self.columns as f32);
        let whole = |at: [f32; LANES]| (Lanes::new(at) * scale).positive_part().floor();
        let cells_of = |four: &Four| {
            (whole(four.y) * columns + whole(four.x) + WHOLE).values().map(|sum| index_in(sum) as u32)
        };
        let (fours, rest) = self.unsorted.as_chunks_mut::<LANES>();
        for (cells, four) in fours.iter_mut().zip(particles) {
            *cells = cells_of(four);
        }
        if let Some(last) = particles.last() {
            rest.copy_from_slice(&cells_of(last)[..rest.len()]);
        }
        self.count_and_put(put);
    }

    #[inline]
    fn count_and_put(&mut self, mut put: impl FnMut(usize, usize)) {
        let (starts, sorted) = (&mut self.starts[..], &mut self.sorted[..]);
        starts.fill(0);
        for &cell in &self.unsorted {
            starts[cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut *starts {
            total += *start;
            *start = total;
        }
        // Filling each cell from its end keeps the order within it, and leaves its counter at its start.
        for (particle, &cell) in self.unsorted.iter().enumerate().rev() {
            let start = &mut starts[cell as usize];
            *start -= 1;
            sorted[*start as usize] = cell;
            put(particle, *start as usize);
        }
    }

    /// How many pairs share a block, and so have to be measured.
    pub fn candidates(&self) -> u32 {
        (0..self.sorted.len()).flat_map(|one| self.ahead(one, one)).map(|span| span.len() as u32).sum()
    }

    /// The same walk in whole groups of four: the later groups that hold any candidate for this one.
    /// The extra particles that this takes in are too far away to count.
    #[inline]
    pub(super) fn groups_ahead(&self, group: usize) -> [Range<usize>; 2] {
        let first = group * LANES;
        let [beside, below] = self.ahead(first, (first + LANES).min(self.sorted.len()) - 1);
        let beside_end = beside.end.div_ceil(LANES);
        let below_end = below.end.div_ceil(LANES).max(beside_end);
        [group + 1..beside_end, (below.start / LANES).max(beside_end)..below_end]
    }

    // region: ahead
    /// The candidates of the particles from `first` to `last`: the rest of their cells with the next
    /// cell, and the cells below those. Each is one unbroken run of the sorted order.
    #[inline]
    fn ahead(&self, first: usize, last: usize) -> [Range<usize>; 2] {
        let (first_cell, last_cell) = (self.sorted[first] as usize, self.sorted[last] as usize);
        let start = |cell: usize| self.starts[cell] as usize;
        let below = start(first_cell + self.columns - 1)..start(last_cell + self.columns + 2);
        [first + 1..start(last_cell + 2), below]
    }
    // endregion
}
