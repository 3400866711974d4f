//! Moving values between a grid and the next coarser one, one axis at a time.
//!
//! Every sum pairs a cell with its mirror partner first, which keeps the solve mirror-exact.

use crate::Field;
use crate::lanes::{self, LANES, Lanes, Strip};

/// Room for one row of a grid this wide, and for the groups that overhang it.
pub(super) fn scratch_row(width: usize) -> Vec<f32> {
    vec![0.0; width + 6 * LANES]
}

/// Sums fine cells into coarse ones: two cells an axis for an even count, or one and two halves for
/// an odd count. A sum, not a mean, because a coarse cell has four times the area.
pub(super) fn restrict(fine: &Field, coarse: &mut Field, row: &mut [f32]) {
    let fine_groups = fine.width().div_ceil(LANES);
    let groups = coarse.width().div_ceil(LANES);
    for y in 0..coarse.height() {
        let [first, second, third] =
            [0, 1, 2].map(|k| Strip::new(fine.tail(0, 2 * y as isize + k), fine_groups));
        if fine.height().is_multiple_of(2) {
            lanes::update(row, fine_groups, |i, _| first.at(i) + second.at(i));
        } else {
            lanes::update(row, fine_groups, |i, _| second.at(i) + (first.at(i) + third.at(i)) * 0.5);
        }

        let [here, ahead] = [0, 2].map(|shift| &row[shift..].as_chunks().0.as_chunks::<2>().0[..groups]);
        let unzip = |[low, high]: [[f32; LANES]; 2]| Lanes::unzip(Lanes::new(low), Lanes::new(high));
        if fine.width().is_multiple_of(2) {
            lanes::update(coarse.tail_mut(y), groups, |i, _| {
                let (left, right) = unzip(here[i]);
                left + right
            });
        } else {
            lanes::update(coarse.tail_mut(y), groups, |i, _| {
                let ((left, middle), (right, _)) = (unzip(here[i]), unzip(ahead[i]));
                middle + (left + right) * 0.5
            });
        }
    }
}

/// Adds the coarse field to the fine one, by bilinear interpolation.
pub(super) fn prolong_onto(coarse: &Field, fine: &mut Field, row: &mut [f32]) {
    let (even_width, even_height) = (fine.width().is_multiple_of(2), fine.height().is_multiple_of(2));
    // `row` starts one cell left of the grid and ends one cell right of it.
    let row_groups = (coarse.width() + 2).div_ceil(LANES);
    let fine_groups = fine.width().div_ceil(LANES);
    let pairs = fine_groups.div_ceil(2);
    for y in 0..fine.height() {
        let home = (y / 2) as isize;
        let toward = if y.is_multiple_of(2) { home - 1 } else { home + 1 };
        let [near, far] = [home, toward].map(|y| Strip::new(coarse.tail(-1, y), row_groups));
        let [near_share, far_share] = shares(even_height, y % 2);
        lanes::update(row, row_groups, |i, _| near.at(i) * near_share + far.at(i) * far_share);

        let [left, middle, right] = [0, 1, 2].map(|shift| Strip::new(&row[shift..], pairs));
        let (first, second) = (shares(even_width, 0), shares(even_width, 1));
        let blended = |i: usize| {
            let even = middle.at(i) * first[0] + left.at(i) * first[1];
            Lanes::zip(even, middle.at(i) * second[0] + right.at(i) * second[1])
        };
        let add = |group: &mut [f32; LANES], more: Lanes| *group = (Lanes::new(*group) + more).values();
        let (whole, rest) = fine.tail_mut(y).as_chunks_mut().0[..fine_groups].as_chunks_mut::<2>();
        for (i, [low, high]) in whole.iter_mut().enumerate() {
            let more = blended(i);
            add(low, more.0);
            add(high, more.1);
        }
        if let [low] = rest {
            add(low, blended(pairs - 1).0);
        }
    }
    if !fine.width().is_multiple_of(LANES) {
        fine.clear_gaps();
    }
}

/// How much a fine cell takes from its own coarse cell and from the next nearest.
#[inline]
fn shares(even_count: bool, parity: usize) -> [f32; 2] {
    match (even_count, parity) {
        (true, _) => [0.75, 0.25],
        (false, 0) => [0.5, 0.5],
        (false, _) => [1.0, 0.0],
    }
}
