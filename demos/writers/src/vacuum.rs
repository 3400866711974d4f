//! A sink. The same flow crosses every circle round the nozzle, so speed falls as one over distance.

use paperwind_core::{Air, Vec2};

/// The nozzle's radius, in paper cells.
pub const NOZZLE: f32 = 12.0;
/// It draws air from this many paper cells away.
pub const REACH: f32 = 80.0;

/// The wind at the nozzle's rim.
const SPEED: f32 = 260.0;

const EASE: f32 = 0.5;

/// The share of the gas under the nozzle that goes up the hose each tick, and out into the room.
const SWALLOWED: f32 = 0.3;

/// Draws air in, and swallows gas, for one tick.
pub fn suck(air: &mut Air, nozzle: Vec2) {
    air.write_wind(nozzle, REACH, |offset, wind| {
        let distance = offset.length();
        let speed = SPEED * (distance / NOZZLE).min(NOZZLE / distance.max(NOZZLE));
        let hold = (4.0 * (1.0 - distance / REACH)).min(1.0);
        wind.toward(-offset.unit() * speed, EASE * hold * hold)
    });
    air.drain_gases(nozzle, NOZZLE, SWALLOWED);
}
