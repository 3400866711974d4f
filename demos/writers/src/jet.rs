//! Air blown straight down, which spreads out in a ring where it meets the page.

use paperwind_core::{Air, Vec2};

use crate::{Heat, SpeedScale};

/// The radius of a jet's gust, in paper cells.
pub const RADIUS: f32 = 72.0;

/// The share of the gap to its target that a cell closes each tick. Easing, rather than adding,
/// is why a jet can be held for ever.
pub const EASE: f32 = 0.6;

/// Sideways speed as a share of outward speed.
pub const SWIRL: f32 = 0.15;

/// Beyond this share of the radius the jet loosens its hold, so that air coasts out over the rim.
const FULL_HOLD: f32 = 0.6;

/// The share of the gust speed at `x`, the distance from the aim over the radius.
pub fn gust_share(x: f32) -> f32 {
    if x < 1.0 { (4.0 * x).min(1.0) * libm::powf(1.0 - x, 0.6) } else { 0.0 }
}

impl Heat {
    /// What a hot jet brings with it.
    pub const DRYER: Self = Self { radius: RADIUS, warmth: 0.35, height: 20.0 };
}

/// A fan or a dryer, after the published account "Air that really moves". The ring is prescribed, not solved for.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_writers::Jet;
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// Jet::FAN.blow(&mut air, vec2(200.0, 200.0));
/// assert!(air.wind_at(vec2(220.0, 200.0)).x > 100.0);
/// assert!(air.wind_at(vec2(180.0, 200.0)).x < -100.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jet {
    /// The speed that [`gust_share`] scales.
    pub gust: f32,
    /// Whether it also brings [`Heat::DRYER`].
    pub is_hot: bool,
}

impl Jet {
    /// Fitted, so that the fastest ring blows at 224.
    pub const FAN: Self = Self { gust: 317.0, is_hot: false };

    /// On the screen scale it is fitted to 170.
    pub const fn dryer(scale: SpeedScale) -> Self {
        match scale {
            SpeedScale::Screen => Self { gust: 238.0, is_hot: true },
            SpeedScale::Real => Self { gust: 430.0, is_hot: true },
        }
    }

    /// Blows down on `aim` for one tick.
    pub fn blow(self, air: &mut Air, aim: Vec2) {
        let outward_share = 1.0 / (1.0 + SWIRL * SWIRL).sqrt();
        air.write_wind(aim, RADIUS, |offset, wind| {
            let (x, outward) = (offset.length() / RADIUS, offset.unit());
            let target = (outward + outward.perp() * SWIRL) * (outward_share * self.gust * gust_share(x));
            let hold = ((1.0 - x) / (1.0 - FULL_HOLD)).min(1.0);
            wind.toward(target, EASE * hold * hold * hold)
        });
        air.stir(aim, RADIUS);
        if self.is_hot {
            Heat::DRYER.warm(air, aim);
        }
    }
}
