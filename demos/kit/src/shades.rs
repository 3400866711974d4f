//! What a picture's colours stand for. The painter and the numbers under its colour bar both come from this.

use serde::{Deserialize, Serialize};

use super::number;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum ColourMap {
    Divergence,
    Gas,
    /// More or less of anything.
    Amount,
    Water,
}

/// How values spread along a colour map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Even {
        low: f32,
        high: f32,
    },
    /// From zero, as this power of the share of `high`. A power under 1 shows faint values.
    Power {
        high: f32,
        power: f32,
    },
    /// The same, either side of zero.
    SignedPower {
        high: f32,
        power: f32,
    },
    /// From zero without limit: `half` gets half the strongest colour.
    Open {
        half: f32,
    },
    /// The same, either side of zero.
    Signed {
        half: f32,
    },
}

impl Spread {
    /// A value's place along the map, from 0 to 1. It is for pictures only, and may differ between targets.
    #[inline]
    pub fn level(self, value: f32) -> f32 {
        let raised =
            |share: f32, power: f32| if power == 0.5 { share.sqrt() } else { libm::powf(share, power) };
        let level = match self {
            Self::Even { low, high } => (value - low) / (high - low),
            Self::Power { high, power } => raised(value.max(0.0) / high, power),
            Self::SignedPower { high, power } => {
                0.5 + 0.5 * raised(value.abs() / high, power).copysign(value)
            }
            Self::Open { half } => value.max(0.0) / (value.max(0.0) + half),
            Self::Signed { half } => 0.5 + 0.5 * value / (value.abs() + half),
        };
        level.clamp(0.0, 1.0)
    }

    /// Values to print along the bar.
    fn marks(self) -> [f32; 3] {
        match self {
            Self::Even { low, high } => [low, 0.5 * (low + high), high],
            Self::Power { high, .. } => [0.0, 0.25 * high, high],
            Self::SignedPower { high, .. } => [-high, 0.0, high],
            Self::Open { half } => [0.0, half, 10.0 * half],
            Self::Signed { half } => [-2.0 * half, 0.0, 2.0 * half],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shades {
    pub map: ColourMap,
    pub spread: Spread,
    /// Words for its two ends.
    pub ends: [&'static str; 2],
    pub unit: &'static str,
}

impl Shades {
    pub const fn new(map: ColourMap, spread: Spread, ends: [&'static str; 2], unit: &'static str) -> Self {
        Self { map, spread, ends, unit }
    }

    pub fn bar(self) -> ColourBar {
        let marks =
            self.spread.marks().map(round_down).map(|value| (self.spread.level(value), in_words(value)));
        ColourBar {
            map: self.map,
            ends: self.ends.map(String::from),
            marks: marks.into(),
            unit: self.unit.into(),
        }
    }
}

/// Those, as the page shows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColourBar {
    pub map: ColourMap,
    pub ends: [String; 2],
    /// Each number, with its place along the bar.
    pub marks: Vec<(f32, String)>,
    pub unit: String,
}

/// To two significant figures, and toward zero so that it stays on the bar.
fn round_down(value: f32) -> f32 {
    let mut step = 1e7;
    while step > 1e-12 && value.abs() < 9.999 * step {
        step /= 10.0;
    }
    (1.0001 * value / step).trunc() * step
}

fn in_words(value: f32) -> String {
    let is_tiny = value != 0.0 && value.abs() < 1e-4;
    if is_tiny { number::compact(value.into(), 2) } else { number::brief(value.into(), 2) }
}
