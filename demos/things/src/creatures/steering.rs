use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Vec2};

/// A creature on a scent turns upwind in a faster wind than this. In less, it cannot tell which way that is.
pub const TURNS_UPWIND_ABOVE: f32 = 3.0;

/// The faintest smell that a nose notices, as a share of the smell right over the food.
pub const FAINTEST_SCENT: f32 = 0.01;

pub(super) fn scent(air: &Air, liked: &[GasKind], place: Vec2) -> f32 {
    liked.iter().map(|&smell| air.gas_at(smell, place)).sum()
}

/// The way to go for a creature that smells food here: upwind, edging toward the stronger side.
pub(super) fn upwind_on_scent(air: &Air, liked: &[GasKind], nose: Vec2) -> Option<Vec2> {
    let (wind, here) = (air.wind_at(nose), scent(air, liked, nose));
    (here > FAINTEST_SCENT && wind.length() > TURNS_UPWIND_ABOVE).then(|| {
        let across = wind.unit().perp();
        let lopsided = scent(air, liked, nose + across * 8.0) - scent(air, liked, nose - across * 8.0);
        (-wind.unit() + across * (lopsided / here).clamp(-0.8, 0.8)).unit()
    })
}

/// Turns a heading of length 1 by a `share` of the way, even when it points the opposite way.
pub(super) fn turned(heading: Vec2, wanted: Vec2, share: f32) -> Vec2 {
    let side = if heading.perp().dot(wanted) < 0.0 { -heading.perp() } else { heading.perp() };
    heading.toward(if heading.dot(wanted) < 0.0 { side } else { wanted }, share).unit()
}
