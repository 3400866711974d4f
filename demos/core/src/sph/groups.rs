use crate::lanes::LANES;
use crate::{Vec2, vec2};

/// Four particles, side by side for SIMD.
#[derive(Clone, Copy, Default)]
pub(super) struct Four {
    pub x: [f32; LANES],
    pub y: [f32; LANES],
    pub u: [f32; LANES],
    pub v: [f32; LANES],
}

impl Four {
    #[inline(always)]
    pub fn place(&self, lane: usize) -> Vec2 {
        vec2(self.x[lane], self.y[lane])
    }
}

/// What their neighbours add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    pub density: [f32; LANES],
    /// Pressure over density squared.
    pub pressure: [f32; LANES],
    pub push_x: [f32; LANES],
    pub push_y: [f32; LANES],
}
