use paperwind_core::{Random, Vec2};

/// The outline of something poured: a circle, pushed in and out by a few lobes.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    radius: f32,
    /// The size and phase of the waves that go two, three, four and five times round, as shares of the radius.
    lobes: [Vec2; 4],
}

impl Blob {
    /// A circle, with its radius in paper cells.
    pub fn round(radius: f32) -> Self {
        Self { radius, lobes: [Vec2::ZERO; 4] }
    }

    /// A circle with random lobes, the largest of which is `roughness` times the radius.
    pub fn ragged(radius: f32, roughness: f32, random: &mut Random) -> Self {
        Self { radius, lobes: [1.0, 0.9, 0.5, 0.5].map(|share| random.direction() * (roughness * share)) }
    }

    pub(crate) fn furthest(self) -> f32 {
        self.radius * (1.0 + self.lobes.iter().map(|lobe| lobe.length()).sum::<f32>())
    }

    pub(crate) fn radius_toward(self, offset: Vec2) -> f32 {
        let way = offset.unit();
        let turns = std::iter::successors(Some(way), |turn| Some(way * turn.x + way.perp() * turn.y)).skip(1);
        self.radius * (1.0 + self.lobes.iter().zip(turns).map(|(lobe, turn)| lobe.dot(turn)).sum::<f32>())
    }
}
