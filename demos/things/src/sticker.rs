use paperwind_core::{Air, Digest, Vec2};

/// The wind that lifts the edge of a sticker that is barely stuck.
pub(crate) const EDGE_LIFTS: f32 = 18.0;

/// Its edge lifts in a wind, and lies down again after.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sticker {
    /// From 0 for barely stuck to 1 for well stuck, which takes three times the wind.
    pub stuck: f32,
    /// How far its edge has lifted, from 0 to 1, pointing the way the wind folds it.
    pub peel: Vec2,
}

impl Sticker {
    /// One tick, stuck at `place`.
    pub fn step(&mut self, air: &Air, place: Vec2) {
        let (wind, threshold) = (air.wind_at(place), EDGE_LIFTS * (1.0 + 2.0 * self.stuck));
        let excess = wind.length() / threshold - 1.0;
        let lift = if excess > 0.0 { (0.35 + 0.25 * excess).min(1.0) } else { 0.0 };
        self.peel = self.peel.toward(wind.unit() * lift, 0.12).settled();
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.peel]);
    }
}
