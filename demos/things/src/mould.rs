//! Mould on bread, which spreads by spores on the wind.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, DT, Digest, Vec2};

/// Ripe mould sheds spores in a faster wind than this.
pub(crate) const SHEDS_ABOVE: f32 = 40.0;

/// From one spore to a ripe patch.
pub const DAYS_TO_RIPEN: f32 = 4.0;

/// Spores shed by a second of wind and by one shake, in cubic paper cells.
const SHED_BY_WIND: f32 = 500.0;
const SHED_BY_SHAKE: f32 = 400.0;

/// The depth of spores, times the seconds it lies there, that starts a patch.
const DOSE_TO_SEED: f32 = 0.05;

/// What grows, or might grow, on a slice of bread. It is far too slow to watch, so it grows only
/// when time is skipped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mould {
    /// From 0 to 1, which is ripe.
    pub growth: f32,
    dose: f32,
    is_shaken: bool,
}

impl Mould {
    /// A full patch, ready to shed.
    pub const RIPE: Self = Self { growth: 1.0, dose: DOSE_TO_SEED, is_shaken: false };

    /// Makes a ripe patch shed on its next step.
    pub fn shake(&mut self) {
        self.is_shaken = true;
    }

    /// Skips time. It grows if it has caught enough spores.
    pub fn pass_days(&mut self, days: f32) {
        if self.dose >= DOSE_TO_SEED {
            self.growth = (self.growth + days / DAYS_TO_RIPEN).min(1.0);
        }
    }

    /// Catches spores, and returns the volume of them that it sheds.
    pub fn step(&mut self, air: &Air, place: Vec2) -> f32 {
        self.dose = (self.dose + air.gas_at(GasKind::Spores, place) * DT).min(DOSE_TO_SEED);
        let shaken = if std::mem::take(&mut self.is_shaken) { SHED_BY_SHAKE } else { 0.0 };
        let blown = if air.wind_at(place).length() > SHEDS_ABOVE { SHED_BY_WIND * DT } else { 0.0 };
        if self.growth >= 1.0 { shaken + blown } else { 0.0 }
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.growth, self.dose]);
    }
}
