use paperwind_core::{Air, Vec2};

use crate::jet::gust_share;

/// The air squeezed out from under something that hits the page. It lasts one tick.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_writers::Burst;
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// Burst::SLAP.strike(&mut air, vec2(200.0, 200.0));
/// assert!(air.wind_at(vec2(230.0, 200.0)).x > 100.0);
/// assert!(air.wind_at(vec2(170.0, 200.0)).x < -100.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    /// The radius of the thing that lands.
    pub size: f32,
    /// 1 for a firm slap.
    pub force: f32,
}

impl Burst {
    /// A flat hand, brought down firmly.
    pub const SLAP: Self = Self { size: 26.0, force: 1.0 };
    /// The same hand, gently.
    pub const PAT: Self = Self { force: 0.3, ..Self::SLAP };
    /// Small and hard.
    pub const HAMMER: Self = Self { size: 12.0, force: 1.6 };
    /// A ball that lands.
    pub const BOUNCE: Self = Self { size: 18.0, force: 0.4 };
    /// One beat of a pigeon's wings.
    pub const FLAP: Self = Self { size: 20.0, force: 0.45 };

    /// A broader thing has more air to squeeze through its rim, so speed grows with size.
    const SPEED_PER_SIZE: f32 = 12.0;
    const REACH: f32 = 3.0;

    /// Lands it at `centre`.
    pub fn strike(self, air: &mut Air, centre: Vec2) {
        let (radius, speed) = (Self::REACH * self.size, Self::SPEED_PER_SIZE * self.size * self.force);
        air.write_wind(centre, radius, |offset, wind| {
            // Quick blows top the outflow up; they do not pile it ever higher.
            let (outward, wanted) = (offset.unit(), speed * gust_share(offset.length() / radius));
            wind + outward * (wanted - wind.dot(outward)).clamp(0.0, wanted)
        });
        air.stir(centre, radius);
    }
}
