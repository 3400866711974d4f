//! The room round the page, as one figure: how much chlorine it holds.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, DT, Digest, kept_per_tick};

/// The volume of chlorine, in cubic paper cells, that is too much to breathe. Levels are shares of this.
const TOO_MUCH: f64 = 30_000.0;

/// Play can go on once the level is back under this.
pub const AIRED: f32 = 0.3;

/// Seconds of too much before play ends, without a mask and with one.
const ENDURED: [f32; 2] = [3.0, 12.0];

/// The room clears as `exp(-rate t)`. These are the rate when shut and still, what an open window
/// adds, and what each cell a second of mean wind adds.
const CLEARING: f32 = 0.02;
const CLEARING_BY_WINDOW: f32 = 0.25;
const CLEARING_BY_WIND: f32 = 0.006;

/// Wind is averaged over this many square cells, whatever the page's size, so a fan airs any room equally.
const FLOOR_AREA: f32 = 50_000.0;

/// It fills with the chlorine that leaves the page, and slowly clears.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    /// An open window clears it faster.
    pub window_is_open: bool,
    /// A mask lets the player endure it for longer.
    pub wears_mask: bool,
    level: f32,
    /// The share of what can be endured that has been.
    dose: f32,
    leaked: f64,
    cleared: f64,
}

impl Room {
    /// The chlorine in it, as a share of what is too much to breathe.
    pub fn level(&self) -> f32 {
        self.level
    }

    /// The volume that has left the room for good.
    pub fn cleared(&self) -> f64 {
        self.cleared
    }

    /// Play has ended until the room is aired.
    pub fn is_evacuated(&self) -> bool {
        self.dose >= 1.0
    }

    /// One tick: it takes in what has leaked, and clears a little.
    pub fn step(&mut self, air: &Air) {
        let leaked = air.gas(GasKind::Chlorine).ledger().leaked;
        self.level += ((leaked - std::mem::replace(&mut self.leaked, leaked)) / TOO_MUCH) as f32;
        if self.level == 0.0 {
            return;
        }
        let by_window = if self.window_is_open { CLEARING_BY_WINDOW } else { 0.0 };
        let wind = air.mean_wind() * air.page().width * air.page().height / FLOOR_AREA;
        let kept = self.level * kept_per_tick(CLEARING + by_window + CLEARING_BY_WIND * wind);
        let kept = if kept < 1e-6 { 0.0 } else { kept };
        self.cleared += f64::from(self.level - kept) * TOO_MUCH;
        self.level = kept;

        if self.level > 1.0 {
            self.dose = (self.dose + DT / ENDURED[usize::from(self.wears_mask)]).min(1.0);
        } else if self.level < AIRED {
            self.dose = 0.0;
        }
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.level, self.dose]);
    }
}
