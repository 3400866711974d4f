use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Digest, Vec2, kept_per_tick};

/// Vinegar on a base, in spoonfuls; one of each uses the other up. Baking soda gives carbon dioxide,
/// and bleach gives chlorine.
///
/// ```
/// use paperwind_core::gas::GasKind;
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_writers::Fizz;
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// let (place, gas) = (vec2(200.0, 200.0), GasKind::CarbonDioxide);
/// let mut fizz = Fizz { place, gas, base: 1.0, vinegar: 1.0 };
/// fizz.react(&mut air);
/// assert!(air.gas_at(gas, place) > 0.0 && fizz.reacting() < 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fizz {
    /// Where the puddle is.
    pub place: Vec2,
    /// What it gives off.
    pub gas: GasKind,
    /// Spoonfuls of base left.
    pub base: f32,
    /// Spoonfuls of vinegar left.
    pub vinegar: f32,
}

impl Fizz {
    /// Gas from one spoonful, in cubic paper cells.
    pub const YIELD: f32 = 76_000.0;
    /// Of the heap in which the gas appears, in paper cells.
    pub const RADIUS: f32 = 14.0;

    /// The scarcer ingredient is used up as `exp(-rate t)`.
    pub const RATE: f32 = 0.4;
    const LAST_DROP: f32 = 1e-3;

    /// Spoonfuls that have yet to react.
    pub fn reacting(&self) -> f32 {
        self.base.min(self.vinegar)
    }

    /// One tick: uses up a little of each, and gives off their gas.
    pub fn react(&mut self, air: &mut Air) {
        let left = self.reacting();
        let used = if left < Self::LAST_DROP { left } else { left * (1.0 - kept_per_tick(Self::RATE)) };
        self.base -= used;
        self.vinegar -= used;
        air.emit(self.gas, self.place, Self::RADIUS, used * Self::YIELD);
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.base, self.vinegar]);
    }
}
