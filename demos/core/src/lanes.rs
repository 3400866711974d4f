//! Four numbers at a time.
//!
//! Only arithmetic, square root and compare-select are offered: IEEE 754 fixes their results, while
//! `wide`'s reciprocals and `max` differ between targets. Without SIMD the same code runs lane by lane.

use std::ops::{Add, Div, Mul, Sub};

use wide::f32x4;

pub const LANES: usize = 4;

/// Adding this to a smaller positive number rounds it to a whole one, which its low bits then spell.
pub const WHOLE: f32 = 8_388_608.0;

/// The index that was added to [`WHOLE`].
#[inline(always)]
pub fn index_in(sum: f32) -> usize {
    sum.to_bits().wrapping_sub(WHOLE.to_bits()) as usize
}

/// [`Lanes::split`] for one coordinate.
#[inline(always)]
pub(crate) fn split(coordinate: f32, last: usize) -> (usize, f32) {
    // Signed conversions are single instructions in wasm; unsigned ones are not.
    let (last, above_zero) = (last as i32, if coordinate > 0.0 { coordinate } else { 0.0 });
    let held = if above_zero < last as f32 { above_zero } else { last as f32 };
    let whole = (held as i32).min(last - 1);
    (whole as usize, held - whole as f32)
}

#[derive(Clone, Copy, Debug)]
pub struct Lanes(f32x4);

impl Lanes {
    #[inline]
    pub fn new(values: [f32; LANES]) -> Self {
        Self(f32x4::from_array(values))
    }

    #[inline]
    pub fn splat(value: f32) -> Self {
        Self(f32x4::splat(value))
    }

    /// The first four of `values`.
    #[inline(always)]
    pub fn read(values: &[f32]) -> Self {
        Self::new(values.as_chunks().0[0])
    }

    #[inline(always)]
    pub fn write(self, values: &mut [f32]) {
        values.as_chunks_mut().0[0] = self.values();
    }

    /// 0, 1, 2 and 3, from `first` on.
    #[inline]
    pub fn counting(first: usize) -> Self {
        Self::new([0.0, 1.0, 2.0, 3.0]) + first as i32 as f32
    }

    #[inline]
    pub fn values(self) -> [f32; LANES] {
        self.0.to_array()
    }

    #[inline]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    #[inline]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Lane by lane, `then` where `self < limit` and `otherwise` elsewhere.
    #[inline]
    pub fn if_below(self, limit: Self, then: Self, otherwise: Self) -> Self {
        Self(self.0.simd_lt(limit.0).select(then.0, otherwise.0))
    }

    // Wasm's `pmin` and `pmax` are defined as exactly these two selections, and take one instruction.

    #[inline]
    pub fn min(self, other: Self) -> Self {
        if cfg!(target_feature = "simd128") {
            Self(self.0.fast_min(other.0))
        } else {
            other.if_below(self, other, self)
        }
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        if cfg!(target_feature = "simd128") {
            Self(self.0.fast_max(other.0))
        } else {
            self.if_below(other, other, self)
        }
    }

    #[inline]
    pub fn clamp(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }

    #[inline]
    pub fn positive_part(self) -> Self {
        Self::splat(0.0).max(self)
    }

    /// Zero in the lanes where `test` is not above zero.
    #[inline]
    pub fn where_positive(self, test: Self) -> Self {
        Self(f32x4::ZERO.simd_lt(test.0) & self.0)
    }

    /// The sum across the lanes, from first to last.
    #[inline]
    pub fn total(self) -> f32 {
        self.values().into_iter().sum()
    }

    /// The largest lane, or zero if all are below that.
    #[inline]
    pub fn largest(self) -> f32 {
        self.values().into_iter().fold(0.0, |most, lane| if lane > most { lane } else { most })
    }

    #[inline]
    pub fn any_below(self, limit: f32) -> bool {
        self.0.simd_lt(f32x4::splat(limit)).any()
    }

    /// One bit for each lane that is below `limit`.
    #[inline]
    pub fn which_below(self, limit: f32) -> u32 {
        self.0.simd_lt(f32x4::splat(limit)).to_bitmask()
    }

    /// Each value in all four lanes.
    #[inline]
    pub fn spread([a, b, c, d]: [f32; LANES]) -> [Self; LANES] {
        [Self::splat(a), Self::splat(b), Self::splat(c), Self::splat(d)]
    }

    /// The sum across each of four, always as `(first + third) + (second + fourth)`.
    #[inline]
    pub fn sums([a, b, c, d]: [Self; LANES]) -> Self {
        let fold = |(low, high): (Self, Self)| low + high;
        fold(Self::zip(fold(Self::zip(a, c)), fold(Self::zip(b, d))))
    }

    /// The least across each of four.
    #[inline]
    pub fn leasts([a, b, c, d]: [Self; LANES]) -> Self {
        let fold = |(low, high): (Self, Self)| low.min(high);
        fold(Self::zip(fold(Self::zip(a, c)), fold(Self::zip(b, d))))
    }

    /// Coordinates held within `0..=last`, as the first of two samples and the share of the second.
    #[inline(always)]
    pub fn split(self, last: f32) -> (Self, Self) {
        let held = self.positive_part().min(Self::splat(last));
        let whole = held.floor().min(Self::splat(last - 1.0));
        (whole, held - whole)
    }

    /// For positive numbers below [`WHOLE`]. Only wasm is sure to have an instruction for it.
    #[inline(always)]
    pub fn floor(self) -> Self {
        if cfg!(target_feature = "simd128") {
            return Self(self.0.floor());
        }
        let nearest = (self + WHOLE) - WHOLE;
        nearest - Self::splat(1.0).where_positive(nearest - self)
    }

    /// Zero wherever the size is below `floor`. Wasm never flushes denormals, and they are slow.
    #[inline]
    pub fn zero_below(self, floor: f32) -> Self {
        (self * self).if_below(Self::splat(floor * floor), Self::splat(0.0), self)
    }

    /// The even-numbered and the odd-numbered of eight values.
    #[inline]
    pub fn unzip(first: Self, second: Self) -> (Self, Self) {
        let ([a, b, c, d], [e, f, g, h]) = (first.values(), second.values());
        (Self::new([a, c, e, g]), Self::new([b, d, f, h]))
    }

    /// Each lane moves along by one, and the last of `before` comes in first.
    #[inline(always)]
    pub fn after(self, before: Self) -> Self {
        let ([a, b, c, _], [.., last]) = (self.values(), before.values());
        Self::new([last, a, b, c])
    }

    /// Rows become columns.
    #[inline(always)]
    pub fn transpose([a, b, c, d]: [Self; LANES]) -> [Self; LANES] {
        let ((low, high), (other_low, other_high)) = (Self::zip(a, c), Self::zip(b, d));
        let ((first, second), (third, fourth)) = (Self::zip(low, other_low), Self::zip(high, other_high));
        [first, second, third, fourth]
    }

    /// The inverse of [`Self::unzip`].
    #[inline]
    pub fn zip(even: Self, odd: Self) -> (Self, Self) {
        (Self(even.0.interleave_low(odd.0)), Self(even.0.interleave_high(odd.0)))
    }
}

macro_rules! lane_operator {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Lanes {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $trait<f32> for Lanes {
            type Output = Self;
            #[inline]
            fn $method(self, other: f32) -> Self {
                self.$method(Self::splat(other))
            }
        }
    )*};
}
lane_operator!(Add add, Sub sub, Mul mul, Div div);

/// A stretch of memory read four numbers at a time.
#[derive(Clone, Copy, Debug)]
pub struct Strip<'a>(&'a [[f32; LANES]]);

impl<'a> Strip<'a> {
    /// Cutting every strip of a loop to the same `groups` lets the compiler drop its bounds checks.
    #[inline]
    pub fn new(values: &'a [f32], groups: usize) -> Self {
        Self(&values.as_chunks().0[..groups])
    }

    #[inline]
    pub fn at(self, group: usize) -> Lanes {
        Lanes::new(self.0[group])
    }
}

/// Replaces the first `groups` groups of `values` with `new(group, old)`.
#[inline]
pub fn update(values: &mut [f32], groups: usize, mut new: impl FnMut(usize, Lanes) -> Lanes) {
    let values = &mut values.as_chunks_mut().0[..groups];
    #[expect(clippy::needless_range_loop, reason = "a counted loop drops the strips' bounds checks")]
    for group in 0..groups {
        values[group] = new(group, Lanes::new(values[group])).values();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn every_operation_matches_plain_f32_bit_for_bit() {
        let mut random = Random::new(1);
        for _ in 0..1000 {
            let a = [0.0, -0.0, random.between(-9.0, 9.0), random.unit() * 1e-30];
            let b = [(); LANES].map(|()| random.between(-9.0, 9.0));
            let same = |lanes: Lanes, plain: fn(f32, f32) -> f32| {
                let expected: [u32; LANES] = std::array::from_fn(|i| plain(a[i], b[i]).to_bits());
                assert_eq!(lanes.values().map(f32::to_bits), expected);
            };
            let (x, y) = (Lanes::new(a), Lanes::new(b));
            same(x + y, |a, b| a + b);
            same(x - y, |a, b| a - b);
            same(x * y, |a, b| a * b);
            same(x / y, |a, b| a / b);
            same(x.abs(), |a, _| a.abs());
            same((y * y).sqrt(), |_, b| (b * b).sqrt());
            same(x.positive_part(), |a, _| if a > 0.0 { a } else { 0.0 });
            let sum = |[a, b, c, d]: [f32; LANES]| (a + c) + (b + d);
            assert_eq!(
                Lanes::sums([x, y, y * y, x - y]).values(),
                [x, y, y * y, x - y].map(|one| sum(one.values()))
            );
            same(x.if_below(y, y, x), |a, b| if a < b { b } else { a });
            same((y * y).floor(), |_, b| (b * b).floor());
            let four = [y, y * y, y * -3.0, y + 1.0];
            let least = |one: Lanes| one.values().into_iter().fold(f32::INFINITY, f32::min);
            assert_eq!(Lanes::leasts(four).values(), four.map(least));
            assert_eq!(y.which_below(1.0), (0..LANES).map(|i| u32::from(b[i] < 1.0) << i).sum::<u32>());
        }
    }

    #[test]
    fn zip_undoes_unzip() {
        let (even, odd) = Lanes::unzip(Lanes::new([0.0, 1.0, 2.0, 3.0]), Lanes::new([4.0, 5.0, 6.0, 7.0]));
        assert_eq!(even.values(), [0.0, 2.0, 4.0, 6.0]);
        let (first, second) = Lanes::zip(even, odd);
        assert_eq!([first.values(), second.values()], [[0.0, 1.0, 2.0, 3.0], [4.0, 5.0, 6.0, 7.0]]);
    }
}
