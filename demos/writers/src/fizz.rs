use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Digest, Vec2, kept_per_tick};

/// Baking soda and vinegar, in spoonfuls. One of each uses the other up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fizz {
    pub place: Vec2,
    pub soda: f32,
    pub vinegar: f32,
}

impl Fizz {
    /// Carbon dioxide from one spoonful of soda, in cubic paper cells.
    pub const YIELD: f32 = 76_000.0;
    pub const RADIUS: f32 = 14.0;

    /// The scarcer ingredient is used up as `exp(-rate t)`.
    pub const RATE: f32 = 0.4;
    const LAST_DROP: f32 = 1e-3;

    /// Spoonfuls that have yet to react.
    pub fn reacting(&self) -> f32 {
        self.soda.min(self.vinegar)
    }

    pub fn react(&mut self, air: &mut Air) {
        let left = self.reacting();
        let used = if left < Self::LAST_DROP { left } else { left * (1.0 - kept_per_tick(Self::RATE)) };
        self.soda -= used;
        self.vinegar -= used;
        air.emit(GasKind::CarbonDioxide, self.place, Self::RADIUS, used * Self::YIELD);
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.soda, self.vinegar]);
    }
}
