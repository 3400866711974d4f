//! Food holds the smell above it at a floor, and is never used up.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Vec2};

const FLOOR: f32 = 1.0;
const RADIUS: f32 = 12.0;

/// Tops up a smell round the `food`, for one tick.
pub fn give_off(air: &mut Air, smell: GasKind, food: Vec2) {
    air.hold_gas(smell, food, RADIUS, FLOOR);
}
