use crate::creatures::{self, fly, pigeon};
use crate::{BitKind, LiquidKind, PowderKind, candle, liquid, mould, paper, sticker};

/// A wind speed at which something starts to happen.
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    /// In paper cells a second.
    pub wind: f32,
    /// What happens, in a few words.
    pub what: &'static str,
}

/// Gathered from the things themselves, slowest first.
pub fn thresholds() -> Vec<Threshold> {
    let mut all = [
        (creatures::TURNS_UPWIND_ABOVE, "creature on a scent turns upwind"),
        (BitKind::Feather.slides_above(), "feather slides"),
        (fly::STARTLES_ABOVE, "fly startles"),
        (BitKind::Confetti.slides_above(), "confetti slides"),
        (sticker::EDGE_LIFTS, "sticker edge lifts"),
        (fly::TAKES_OFF_ABOVE, "fly takes off"),
        (BitKind::Leaf.slides_above(), "leaf slides"),
        (pigeon::BRACES_UP_TO, "pigeon stops bracing"),
        (LiquidKind::Water.moves_above(), "water moves"),
        (PowderKind::Cornflour.lift_off(), "cornflour lifts"),
        (candle::BLOW_OUT, "candle goes out"),
        (paper::FANNED_ABOVE, "fire leans and is fanned"),
        (mould::SHEDS_ABOVE, "mould sheds spores"),
        (BitKind::Confetti.lifts_above(), "confetti lifts"),
        (LiquidKind::RunnyPaint.moves_above(), "runny paint moves"),
        (PowderKind::Flour.lift_off(), "flour lifts"),
        (liquid::FOAMS_ABOVE, "soapy water foams"),
        (paper::BLOW_OUT, "lone flame goes out"),
        (PowderKind::Salt.lift_off(), "salt lifts"),
        (PowderKind::Sand.lift_off(), "sand lifts"),
    ];
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    all.map(|(wind, what)| Threshold { wind, what }).into()
}
