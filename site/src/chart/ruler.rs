//! Where an axis has its ticks, and what they say. On a log axis, a position is a power of ten.

use std::ops::Range;

use paperwind_kit::number;
use paperwind_kit::plot::Axis;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

/// The ticks within a decade, from the most to the fewest.
const LADDERS: [&[f64]; 4] = [&[1.0, 1.5, 2.0, 3.0, 5.0, 7.0], &[1.0, 2.0, 5.0], &[1.0, 3.0], &[1.0]];

pub struct Ruler {
    even: RangedCoordf64,
    is_log: bool,
}

impl Ruler {
    pub fn new(axis: &Axis, span: Range<f64>) -> Self {
        Self { even: span.into(), is_log: axis.log }
    }
}

impl Ranged for Ruler {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, position: &f64, limit: (i32, i32)) -> i32 {
        self.even.map(position, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let (most, Range { start, end }) = (hint.max_num_points(), self.range());
        if !self.is_log || most == 0 {
            return self.even.key_points(hint);
        }
        let ticks = |ladder: &[f64]| -> Vec<f64> {
            let decades = start.floor() as i32..=end.ceil() as i32;
            let all =
                decades.flat_map(|decade| ladder.iter().map(move |rung| f64::from(decade) + rung.log10()));
            all.filter(|tick| (start - 1e-6..end + 1e-6).contains(tick)).collect()
        };
        LADDERS.into_iter().map(ticks).find(|ticks| ticks.len() <= most).unwrap_or_else(|| {
            let decades = ticks(&[1.0]);
            decades.iter().copied().step_by(decades.len().div_ceil(most)).collect()
        })
    }

    fn range(&self) -> Range<f64> {
        self.even.range()
    }
}

impl ValueFormatter<f64> for Ruler {
    fn format_ext(&self, &position: &f64) -> String {
        if !self.is_log {
            return number::brief((position * 1e6).round() / 1e6, 6);
        }
        let prefixes = [(9.0, "G"), (6.0, "M"), (3.0, "k")];
        let (power, prefix) =
            prefixes.into_iter().find(|known| position > known.0 - 1e-6).unwrap_or((0.0, ""));
        number::brief(10_f64.powf(position - power), 2) + prefix
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_axis_has_as_many_round_numbers_as_fit() {
        let labels = |low: f64, high: f64, most: usize| {
            let ruler = Ruler::new(&Axis::log("", low as f32, high as f32), low.log10()..high.log10());
            ruler.key_points(most).iter().map(|tick| ruler.format_ext(tick)).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(labels(16.0, 128.0, 7), "20 30 50 70 100");
        assert_eq!(labels(100.0, 5000.0, 7), "100 200 500 1k 2k 5k");
        assert_eq!(labels(0.01, 10.0, 5), "0.01 0.1 1 10");
        assert_eq!(labels(1.0, 1e8, 5), "1 100 10k 1M 100M");
    }
}
