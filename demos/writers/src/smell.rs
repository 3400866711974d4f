//! Food holds the smell above it at a floor, and is never used up.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Vec2};

pub const FLOOR: f32 = 1.0;
pub const RADIUS: f32 = 12.0;

pub fn give_off(air: &mut Air, smell: GasKind, food: Vec2) {
    air.hold_gas(smell, food, RADIUS, FLOOR);
}
