//! The loops over one row, four cells at a time.

use paperwind_core::lanes::{LANES, Lanes, Strip, WHOLE, index_in, update};

use super::plane::{Layout, RIM};
use crate::tree::Operation::{self, *};

/// The most terms that one pass adds.
pub const MOST_TERMS: usize = 6;

#[inline(always)]
fn each<const N: usize>(out: &mut [f32], rows: [&[f32]; N], value: impl Fn([Lanes; N]) -> Lanes) {
    let groups = out.len() / LANES;
    let mut strips = [Strip::new(rows[0], groups); N];
    for (strip, row) in strips.iter_mut().zip(rows) {
        *strip = Strip::new(row, groups);
    }
    update(out, groups, |group, _| value(std::array::from_fn(|index| strips[index].at(group))));
}

fn one_by_one(out: &mut [f32], row: &[f32], function: fn(f32) -> f32) {
    out.iter_mut().zip(row).for_each(|(out, &value)| *out = function(value));
}

/// `part` gives each row that it works on.
pub fn apply<'a>(operation: Operation, out: &mut [f32], part: impl Fn(usize) -> &'a [f32]) {
    let (zero, one) = (Lanes::splat(0.0), Lanes::splat(1.0));
    let differ =
        move |a: Lanes, b: Lanes, then, otherwise| a.if_below(b, then, b.if_below(a, then, otherwise));
    let two = || [part(0), part(1)];
    match operation {
        Negate => each(out, [part(0)], |[a]| zero - a),
        Add => each(out, two(), |[a, b]| a + b),
        Subtract => each(out, two(), |[a, b]| a - b),
        Multiply => each(out, two(), |[a, b]| a * b),
        Divide => each(out, two(), |[a, b]| a / b),
        Below => each(out, two(), |[a, b]| a.if_below(b, one, zero)),
        Above => each(out, two(), |[a, b]| b.if_below(a, one, zero)),
        AtLeast => each(out, two(), |[a, b]| a.if_below(b, zero, one)),
        AtMost => each(out, two(), |[a, b]| b.if_below(a, zero, one)),
        Equal => each(out, two(), |[a, b]| differ(a, b, zero, one)),
        Unequal => each(out, two(), |[a, b]| differ(a, b, one, zero)),
        If => each(out, [part(0), part(1), part(2)], |[test, a, b]| differ(test, zero, a, b)),
        Min => each(out, two(), |[a, b]| a.min(b)),
        Max => each(out, two(), |[a, b]| a.max(b)),
        Abs => each(out, [part(0)], |[a]| a.abs()),
        Sqrt => each(out, [part(0)], |[a]| a.sqrt()),
        Exp => one_by_one(out, part(0), libm::expf),
        Log => one_by_one(out, part(0), libm::logf),
        Sin => one_by_one(out, part(0), libm::sinf),
        Cos => one_by_one(out, part(0), libm::cosf),
        Tanh => one_by_one(out, part(0), libm::tanhf),
        Power => out
            .iter_mut()
            .zip(part(0).iter().zip(part(1)))
            .for_each(|(out, (&a, &b))| *out = libm::powf(a, b)),
    }
}

/// Adds rows from first to last, each times its sign, and scales the sum. The first's sign is plus.
pub fn sum<'a>(signs: &[f32], scale: f32, out: &mut [f32], part: impl Fn(usize) -> &'a [f32]) {
    #[inline(always)]
    fn of<const N: usize>(signs: &[f32], scale: f32, out: &mut [f32], rows: [&[f32]; N]) {
        let (signs, scale): ([f32; N], _) = (std::array::from_fn(|index| signs[index]), Lanes::splat(scale));
        if signs == [1.0; N] {
            each(out, rows, |terms| (1..N).fold(terms[0], |sum, index| sum + terms[index]) * scale);
        } else {
            each(out, rows, |terms| {
                (1..N).fold(terms[0], |sum, index| sum + terms[index] * signs[index]) * scale
            });
        }
    }
    match signs.len() {
        1 => of::<1>(signs, scale, out, std::array::from_fn(part)),
        2 => of::<2>(signs, scale, out, std::array::from_fn(part)),
        3 => of::<3>(signs, scale, out, std::array::from_fn(part)),
        4 => of::<4>(signs, scale, out, std::array::from_fn(part)),
        5 => of::<5>(signs, scale, out, std::array::from_fn(part)),
        _ => of::<MOST_TERMS>(signs, scale, out, std::array::from_fn(part)),
    }
}

/// Reads a plane at an x and a y for each cell. Each axis wraps, or else stops at its walls.
pub fn blend(layout: Layout, plane: &[f32], wraps: [bool; 2], out: &mut [f32], places: [&[f32]; 2]) {
    let stride = layout.stride;
    each(out, places, |[x, y]| {
        let (column, right) = split(x, layout.columns, wraps[0], LANES);
        let (row, up) = split(y, layout.rows, wraps[1], RIM);
        let corners = (row * stride as f32 + column + WHOLE).values().map(|at| {
            let square = &plane[index_in(at)..][..stride + 2];
            Lanes::new([square[0], square[1], square[stride], square[stride + 1]])
        });
        let [a, b, c, d] = Lanes::transpose(corners);
        let (lower, upper) = (a + (b - a) * right, c + (d - c) * right);
        lower + (upper - lower) * up
    });
}

/// The first of the two cells that a coordinate lies between, counting `rim` before the grid; and the share of the second.
#[inline(always)]
fn split(at: Lanes, count: usize, wraps: bool, rim: usize) -> (Lanes, Lanes) {
    // `floor` takes only positive numbers. In this order, `max` also turns what is no number into its bound.
    const LAPS: f32 = 1024.0;
    let (length, held) =
        (count as f32, |at: Lanes, low: f32, high: f32| Lanes::splat(low).max(at).min(Lanes::splat(high)));
    let at = match wraps {
        true => {
            held(at - (held(at / length + LAPS, 0.0, 2.0 * LAPS).floor() - LAPS) * length, -1.0, length + 1.0)
        }
        false => held(at, 0.0, length),
    };
    let shifted = at + (rim as f32 - 0.5);
    (shifted.floor(), shifted - shifted.floor())
}

/// From 0 to 1, for each cell of a row. The mixing constants are from Chris Wellons's search for integer hashes.
pub fn random(out: &mut [f32], seed: u32, stream: u32, draws: u32, first_cell: u32) {
    let mix = |bits: u32| {
        let bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
        let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
        bits ^ (bits >> 16)
    };
    let key = mix(mix(mix(seed).wrapping_add(stream)).wrapping_add(draws));
    for (out, cell) in out.iter_mut().zip(first_cell..) {
        *out = (mix(key.wrapping_add(cell)) >> 8) as f32 / 16_777_216.0;
    }
}
