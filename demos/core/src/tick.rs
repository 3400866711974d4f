/// Ticks in one second of simulated time.
pub const TICK_RATE: u32 = 60;

/// Seconds in one tick.
pub const DT: f32 = 1.0 / TICK_RATE as f32;

/// The share of something that is left after one tick of fading at `rate` a second.
pub fn kept_per_tick(rate: f32) -> f32 {
    libm::expf(-rate * DT)
}
