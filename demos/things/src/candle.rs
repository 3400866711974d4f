//! A candle: it leans with the wind, and is put out by a gust or by carbon dioxide.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Digest, Vec2};

use crate::{Grip, Particle, Particles};

/// A faster wind than this puts a candle out.
pub const BLOW_OUT: f32 = 40.0;

/// The flame's height above the page, in paper cells.
pub const FLAME_HEIGHT: f32 = 26.0;

/// A flame draws its air from below, so gas chokes it long before reaching it.
pub const CHOKE_DEPTH: f32 = 0.1 * FLAME_HEIGHT;

/// How far the hot spot moves, in paper cells, in a wind that is just short of blowing it out.
const FULL_LEAN: f32 = 8.0;
const LEAN_EASE: f32 = 0.25;

/// A snuffed wick lets go of one puff of smoke on each of this many ticks.
const SMOULDER_TICKS: u32 = 110;
const SMOKE_SECONDS: f32 = 1.5;

/// Whether a candle burns, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flame {
    /// It burns.
    Lit,
    /// The wind passed [`BLOW_OUT`].
    BlownOut,
    /// Carbon dioxide rose past [`CHOKE_DEPTH`].
    Choked,
}

/// It feels the air at one point, and goes out at a fixed threshold. It never burns down.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_things::candle::{BLOW_OUT, Candle, Flame};
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// let mut candle = Candle::new(vec2(200.0, 200.0));
/// for (speed, flame) in [(BLOW_OUT - 1.0, Flame::Lit), (BLOW_OUT + 1.0, Flame::BlownOut)] {
///     air.write_wind(candle.place, 30.0, |_, _| vec2(speed, 0.0));
///     candle.step(&air);
///     assert_eq!(candle.flame(), flame);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Candle {
    /// Where it stands.
    pub place: Vec2,
    flame: Flame,
    wind: Vec2,
    depth: f32,
    lean: Vec2,
    smoulder_ticks: u32,
    smoke: Particles,
}

impl Candle {
    /// A lit candle.
    pub fn new(place: Vec2) -> Self {
        let smoke = Particles::new(Grip::Smoke, SMOULDER_TICKS as usize);
        Self {
            place,
            flame: Flame::Lit,
            wind: Vec2::ZERO,
            depth: 0.0,
            lean: Vec2::ZERO,
            smoulder_ticks: 0,
            smoke,
        }
    }

    /// Whether it burns, and if not, why.
    pub fn flame(&self) -> Flame {
        self.flame
    }

    /// Whether it burns.
    pub fn is_lit(&self) -> bool {
        self.flame == Flame::Lit
    }

    /// The wind speed at the wick on the last tick.
    pub fn wind(&self) -> f32 {
        self.wind.length()
    }

    /// The depth of carbon dioxide at its foot on the last tick.
    pub fn depth(&self) -> f32 {
        self.depth
    }

    /// From the wick to the flame's hot spot.
    pub fn lean(&self) -> Vec2 {
        self.lean
    }

    /// Where its warmth goes, while it is lit.
    pub fn hot_spot(&self) -> Option<Vec2> {
        self.is_lit().then_some(self.place + self.lean)
    }

    /// From 1 just after it goes out to 0 when the wick is cold.
    pub fn smoulder(&self) -> f32 {
        self.smoulder_ticks as f32 / SMOULDER_TICKS as f32
    }

    /// The wisp from a snuffed wick.
    pub fn smoke(&self) -> &Particles {
        &self.smoke
    }

    /// Whether it stands upright, with no smoke.
    pub fn is_at_rest(&self) -> bool {
        self.smoulder_ticks == 0 && self.smoke.is_empty() && self.lean == Vec2::ZERO
    }

    /// Lights it again.
    pub fn light(&mut self) {
        (self.flame, self.smoulder_ticks) = (Flame::Lit, 0);
    }

    /// One tick: it leans, and may go out.
    pub fn step(&mut self, air: &Air) {
        self.wind = air.wind_at(self.place);
        self.depth = air.gas_at(GasKind::CarbonDioxide, self.place);
        self.lean =
            self.lean.toward(self.wind.capped(BLOW_OUT) * (FULL_LEAN / BLOW_OUT), LEAN_EASE).settled();

        if self.is_lit() && self.wind() > BLOW_OUT {
            (self.flame, self.smoulder_ticks) = (Flame::BlownOut, SMOULDER_TICKS);
        } else if self.is_lit() && self.depth > CHOKE_DEPTH {
            (self.flame, self.smoulder_ticks) = (Flame::Choked, SMOULDER_TICKS);
        }

        self.smoke.step(air);
        if self.smoulder_ticks > 0 {
            self.smoke.add(Particle::at_rest(self.place, SMOKE_SECONDS * (0.3 + 0.7 * self.smoulder())));
            self.smoulder_ticks -= 1;
        }
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.count(self.flame as u32);
        digest.points(&[self.place, self.lean]);
        self.smoke.digest(digest);
    }
}
