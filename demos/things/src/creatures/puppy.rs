use paperwind_core::gas::GasKind;
use paperwind_core::{Air, DT, Digest, Vec2, vec2};

use super::steering::{turned, upwind_on_scent};

/// It can see food that is nearer than this.
const SIGHT: f32 = 60.0;

/// From its middle to where it eats, and to where it sniffs, clear of the air that it stirs itself.
const MUZZLE: f32 = 36.0;
const NOSE: f32 = 34.0;
const TROT: f32 = 42.0;

/// It keeps going for this long after it loses a scent.
const HOPE_SECONDS: f32 = 0.8;

/// It follows a sweet smell upwind, until it sees the treat.
#[derive(Clone, Debug)]
pub struct Puppy {
    /// The way it faces, of length 1.
    pub heading: Vec2,
    /// In paper cells a second.
    pub velocity: Vec2,
    /// Whether it has reached a treat.
    pub is_eating: bool,
    hope: f32,
}

impl Default for Puppy {
    fn default() -> Self {
        Self { heading: vec2(0.6, 0.8), velocity: Vec2::ZERO, is_eating: false, hope: 0.0 }
    }
}

impl Puppy {
    /// `treat` is the nearest peanut butter, which it heeds only within sight.
    pub fn step(&mut self, air: &Air, place: &mut Vec2, treat: Option<Vec2>) {
        let seen = treat.map(|treat| treat - *place).filter(|to_treat| to_treat.length() < SIGHT);
        let sniff = |nose| upwind_on_scent(air, &[GasKind::Sweet], nose);
        let lead =
            seen.map(Vec2::unit).or_else(|| sniff(*place + self.heading * NOSE)).or_else(|| sniff(*place));
        self.is_eating = seen.is_some_and(|to_treat| to_treat.length() < MUZZLE);
        self.hope = if lead.is_some() { HOPE_SECONDS } else { (self.hope - DT).max(0.0) };
        self.heading = turned(self.heading, lead.unwrap_or(self.heading), 0.08);

        // It turns before it trots, or its own wake would lead it astray.
        let is_facing = lead.is_none_or(|lead| lead.dot(self.heading) > 0.5);
        let pace = if self.hope > 0.0 && is_facing && !self.is_eating { TROT } else { 0.0 };
        self.velocity = self.velocity.toward(self.heading * pace, 0.15).settled();
        *place = air.page().keep_in_sight(*place + self.velocity * DT);
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.heading, self.velocity]);
    }
}
