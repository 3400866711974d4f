use paperwind_core::{Air, Vec2};

/// A source of warmth. The air does the rest: it draws inward, and lofts what is light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heat {
    pub radius: f32,
    /// 1 for a flame.
    pub warmth: f32,
    /// Above the page, in paper cells.
    pub height: f32,
}

impl Heat {
    /// The cup, the iron and the wire are fitted to the published draughts.
    pub const CUP: Self = Self { radius: 18.0, warmth: 0.30, height: 0.0 };
    pub const IRON: Self = Self { radius: 22.0, warmth: 0.28, height: 0.0 };
    pub const WIRE: Self = Self { radius: 16.0, warmth: 0.45, height: 0.0 };
    pub const DRYER: Self = Self { radius: crate::jet::RADIUS, warmth: 0.35, height: 20.0 };

    pub const fn candle(flame_height: f32) -> Self {
        Self { radius: 3.0, warmth: 1.0, height: flame_height }
    }

    pub const fn fire(radius: f32) -> Self {
        Self { radius, warmth: 1.0, height: 0.0 }
    }

    pub fn warm(self, air: &mut Air, place: Vec2) {
        air.warm(place, self.radius, self.warmth, self.height);
    }
}
