use paperwind_core::{Air, Vec2};

/// A source of warmth. The air does the rest: it draws inward, and lofts what is light.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_writers::Heat;
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// for _ in 0..30 {
///     air.step();
///     Heat::CUP.warm(&mut air, vec2(200.0, 200.0));
/// }
/// assert!(air.wind_at(vec2(240.0, 200.0)).x < 0.0, "the draught blows toward the cup");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heat {
    /// In paper cells.
    pub radius: f32,
    /// 1 for a flame.
    pub warmth: f32,
    /// Above the page, in paper cells.
    pub height: f32,
}

impl Heat {
    /// A hot cup. It, the iron and the wire are fitted to the published draughts.
    pub const CUP: Self = Self { radius: 18.0, warmth: 0.30, height: 0.0 };
    /// A clothes iron.
    pub const IRON: Self = Self { radius: 22.0, warmth: 0.28, height: 0.0 };
    /// A glowing wire.
    pub const WIRE: Self = Self { radius: 16.0, warmth: 0.45, height: 0.0 };

    /// A small flame, this many paper cells above the page.
    pub const fn candle(flame_height: f32) -> Self {
        Self { radius: 3.0, warmth: 1.0, height: flame_height }
    }

    /// Flames on the page itself.
    pub const fn fire(radius: f32) -> Self {
        Self { radius, warmth: 1.0, height: 0.0 }
    }

    /// Warms the air at `place` for one tick.
    pub fn warm(self, air: &mut Air, place: Vec2) {
        air.warm(place, self.radius, self.warmth, self.height);
    }
}
