//! Moving values between a grid and the next coarser one.
//!
//! Every sum pairs a cell with its mirror partner first, which keeps the solve mirror-exact.
//! Each parity of width and height gets a loop of its own, with no choices left inside it.

use crate::Field;
use crate::lanes::{self, LANES, Lanes};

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

/// Replaces the fine field with the coarse one, by bilinear interpolation.
pub(super) fn prolong(coarse: &Field, fine: &mut Field) {
    by_parity!(fine, blend(coarse, fine, |cells, blended| blended.write(cells)));
}

/// Adds that to the fine field instead.
pub(super) fn prolong_onto(coarse: &Field, fine: &mut Field) {
    by_parity!(fine, blend(coarse, fine, |cells, blended| (Lanes::read(cells) + blended).write(cells)));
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
            let columns = |rows: [&[[[f32; LANES]; 2]]; 3]| {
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

/// Fine cells in a band: what four coarse ones cover.
const BAND: usize = 2 * LANES;

/// It runs down bands, so that each coarse row is blended across only once.
#[inline(never)]
fn blend<const EVEN_WIDTH: bool, const EVEN_HEIGHT: bool>(
    coarse: &Field,
    fine: &mut Field,
    put: impl Fn(&mut [f32], Lanes),
) {
    let (stride, width, border) = (fine.stride(), Lanes::splat(fine.width() as f32), [Lanes::splat(0.0); 2]);
    // The last band may spill zeros into the start of the next row, so it goes first.
    for x in (0..fine.width().div_ceil(BAND)).rev().map(|band| band * BAND) {
        let room = [width - Lanes::counting(x), width - Lanes::counting(x + LANES)];
        let across = |row: &[f32]| {
            let row = &row[..LANES + 2];
            let (left, middle, right) = (Lanes::read(row), Lanes::read(&row[1..]), Lanes::read(&row[2..]));
            let (first, second) =
                Lanes::zip(between::<EVEN_WIDTH>(left, middle).1, between::<EVEN_WIDTH>(middle, right).0);
            [first.where_positive(room[0]), second.where_positive(room[1])]
        };
        let down = |above: [Lanes; 2], below: [Lanes; 2]| {
            let (first, second) =
                (between::<EVEN_HEIGHT>(above[0], below[0]), between::<EVEN_HEIGHT>(above[1], below[1]));
            ([first.0, second.0], [first.1, second.1])
        };
        let put_row = |cells: &mut [f32], [first, second]: [Lanes; 2]| {
            let cells = &mut cells[..BAND];
            put(cells, first);
            put(&mut cells[LANES..], second);
        };

        let (mut source, band) = (coarse.tail(x as isize / 2 - 1, 0), &mut fine.tail_mut(0)[x..]);
        let mut above = across(source);
        put_row(band, down(border, above).1);
        let (pairs, last_rows) = band[stride..].split_at_mut(2 * stride * (coarse.height() - 1));
        for pair in pairs.chunks_exact_mut(2 * stride) {
            source = &source[coarse.stride()..];
            let below = across(source);
            let (upper, lower) = down(std::mem::replace(&mut above, below), below);
            put_row(pair, upper);
            put_row(&mut pair[stride..], lower);
        }
        let (upper, lower) = down(above, border);
        put_row(last_rows, upper);
        if !EVEN_HEIGHT {
            put_row(&mut last_rows[stride..], lower);
        }
    }
}
