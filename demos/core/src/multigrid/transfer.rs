//! Moving values between a grid and the next coarser one.
//!
//! Every sum pairs a cell with its mirror partner first, which keeps the solve mirror-exact.
//! Each parity of width and height gets a loop of its own, with no choices left inside it.

use crate::Field;
use crate::lanes::{self, LANES, Lanes, Strip};

type Group = [f32; LANES];

macro_rules! by_parity {
    ($fine:expr, $function:ident $arguments:tt) => {
        match ($fine.width().is_multiple_of(2), $fine.height().is_multiple_of(2)) {
            (true, true) => $function::<true, true> $arguments,
            (true, false) => $function::<true, false> $arguments,
            (false, true) => $function::<false, true> $arguments,
            (false, false) => $function::<false, false> $arguments,
        }
    };
}

/// Sums fine cells into coarse ones: two cells an axis for an even count, or one and two halves for
/// an odd count. A sum, not a mean, because a coarse cell has four times the area.
pub(super) fn restrict(fine: &Field, coarse: &mut Field) {
    by_parity!(fine, sum_blocks(fine, coarse));
}

/// Adds the coarse field to the fine one, by bilinear interpolation.
pub(super) fn prolong_onto(coarse: &Field, fine: &mut Field) {
    by_parity!(fine, add_blends(coarse, fine));
    fine.clear_ends();
    if !fine.width().is_multiple_of(LANES) {
        fine.clear_gaps();
    }
}

#[inline(always)]
fn sum<const IS_EVEN: bool>(first: Lanes, second: Lanes, third: impl Fn() -> Lanes) -> Lanes {
    if IS_EVEN { first + second } else { second + (first + third()) * 0.5 }
}

fn sum_blocks<const EVEN_WIDTH: bool, const EVEN_HEIGHT: bool>(fine: &Field, coarse: &mut Field) {
    let groups = coarse.width().div_ceil(LANES);
    for y in 0..coarse.height() {
        let pairs = |x, row| &fine.tail(x, 2 * y as isize + row).as_chunks().0.as_chunks::<2>().0[..groups];
        let rows = |x| [pairs(x, 0), pairs(x, 1), pairs(x, if EVEN_HEIGHT { 1 } else { 2 })];
        let (here, ahead) = (rows(0), rows(if EVEN_WIDTH { 0 } else { 2 }));
        lanes::update(coarse.tail_mut(y), groups, |i, _| {
            let columns = |rows: [&[[Group; 2]]; 3]| {
                let at = |row: usize, half: usize| Lanes::new(rows[row][i][half]);
                let column = |half| sum::<EVEN_HEIGHT>(at(0, half), at(1, half), || at(2, half));
                Lanes::unzip(column(0), column(1))
            };
            let (left, middle) = columns(here);
            sum::<EVEN_WIDTH>(left, middle, || columns(ahead).0)
        });
    }
}

/// The two fine values from one coarse value up to the next.
#[inline(always)]
fn between<const IS_EVEN: bool>(first: Lanes, second: Lanes) -> (Lanes, Lanes) {
    if IS_EVEN {
        let quarter = (second - first) * 0.25;
        (first + quarter, second - quarter)
    } else {
        (first, (first + second) * 0.5)
    }
}

/// Works on the two fine rows between each pair of coarse ones, so it spills into the border above and below.
fn add_blends<const EVEN_WIDTH: bool, const EVEN_HEIGHT: bool>(coarse: &Field, fine: &mut Field) {
    let groups = fine.width().div_ceil(LANES);
    let pairs = groups.div_ceil(2);
    for y in -1..coarse.height() as isize {
        let strips = |y| {
            [
                Strip::new(coarse.tail(-1, y), pairs),
                Strip::new(coarse.tail(0, y), pairs),
                Strip::new(coarse.tail(1, y), pairs),
            ]
        };
        let (above, below) = (strips(y), strips(y + 1));
        let blends = |i: usize| {
            let across = |[left, middle, right]: [Strip<'_>; 3]| {
                let even = between::<EVEN_WIDTH>(left.at(i), middle.at(i)).1;
                Lanes::zip(even, between::<EVEN_WIDTH>(middle.at(i), right.at(i)).0)
            };
            let (above, below) = (across(above), across(below));
            [between::<EVEN_HEIGHT>(above.0, below.0), between::<EVEN_HEIGHT>(above.1, below.1)]
        };
        let add = |upper: &mut Group, lower: &mut Group, more: (Lanes, Lanes)| {
            (*upper, *lower) =
                ((Lanes::new(*upper) + more.0).values(), (Lanes::new(*lower) + more.1).values());
        };
        let (upper, lower) = fine.two_rows_mut(2 * y + 1);
        let (upper, last_upper) = upper.as_chunks_mut().0[..groups].as_chunks_mut::<2>();
        let (lower, last_lower) = lower.as_chunks_mut().0[..groups].as_chunks_mut::<2>();
        for (i, (upper, lower)) in upper.iter_mut().zip(lower).enumerate().take(pairs) {
            let [left, right] = blends(i);
            add(&mut upper[0], &mut lower[0], left);
            add(&mut upper[1], &mut lower[1], right);
        }
        if let ([upper], [lower]) = (last_upper, last_lower) {
            add(upper, lower, blends(pairs - 1)[0]);
        }
    }
}
