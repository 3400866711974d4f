//! Light, flat things: they slide in a little wind and fly in more.

use paperwind_core::{Air, DT, Digest, Random, Vec2};

/// A bit takes off in this many times the wind that slides it.
pub const LIFT_FACTOR: f32 = 2.6;

/// Confetti in flight catches fire once it is this warm. Only a flame is hot enough.
const IGNITES_AT: f32 = 0.65;
const BURN_SECONDS: f32 = 5.0;

/// The share of the gap to the air's warmth, and to its speed, that closes in a tick.
const WARMING: f32 = 0.12;
const GRIP: f32 = 0.15;

/// The share of the wind's excess over the threshold at which a bit slides.
const SLIDE_SHARE: f32 = 0.9;
const SINK_SPEED: f32 = 11.0;
const CEILING: f32 = 34.0;

/// What a bit is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BitKind {
    /// The first to move.
    Feather,
    /// The only kind that burns.
    Confetti,
    /// The last to move.
    Leaf,
}

impl BitKind {
    /// Every kind, lightest first.
    pub const ALL: [Self; 3] = [Self::Feather, Self::Confetti, Self::Leaf];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        ["feather", "confetti", "leaf"][self as usize]
    }

    /// The wind that slides it, in paper cells a second.
    pub const fn slides_above(self) -> f32 {
        [12.0, 16.0, 28.0][self as usize]
    }

    /// The wind or updraught that lifts it off the page.
    pub const fn lifts_above(self) -> f32 {
        LIFT_FACTOR * self.slides_above()
    }
}

/// A feather, a scrap of confetti or a leaf.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_things::{Bit, BitKind};
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// let start = vec2(200.0, 200.0);
/// air.write_wind(start, 100.0, |_, _| vec2(20.0, 0.0));
///
/// // That is enough to slide a feather, but not a leaf.
/// for (kind, slides) in [(BitKind::Feather, true), (BitKind::Leaf, false)] {
///     let mut bit = Bit::new(kind, start, &mut Random::new(2));
///     (0..30).for_each(|_| bit.step(&air));
///     assert_eq!(bit.place.x > start.x, slides);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Bit {
    /// What it is.
    pub kind: BitKind,
    /// Where it is over the page.
    pub place: Vec2,
    /// Above the page, in paper cells.
    pub height: f32,
    /// Which way it lies, in radians.
    pub angle: f32,
    /// How far through its flutter it is, in radians.
    pub flutter: f32,
    /// From 0 for the room's to 1 for a flame's.
    pub warmth: f32,
    /// From 0, through burning, to 1 for ash.
    pub burnt: f32,
    velocity: Vec2,
    /// From 0 to 1: no two bits flutter alike.
    character: f32,
}

impl Bit {
    /// One that lies still, at a random angle.
    pub fn new(kind: BitKind, place: Vec2, random: &mut Random) -> Self {
        let (angle, character) = (random.between(-3.0, 3.0), random.unit());
        Self {
            kind,
            place,
            height: 0.0,
            angle,
            flutter: 0.0,
            warmth: 0.0,
            burnt: 0.0,
            velocity: Vec2::ZERO,
            character,
        }
    }

    /// Whether it has caught, and is not yet ash.
    pub fn is_burning(&self) -> bool {
        self.burnt > 0.0 && self.burnt < 1.0
    }

    /// Whether it lies still and cold.
    pub fn is_at_rest(&self) -> bool {
        self.height == 0.0 && self.velocity == Vec2::ZERO && self.warmth == 0.0 && !self.is_burning()
    }

    /// Bits stop at the edge of the page, so that the reader does not lose them.
    pub fn step(&mut self, air: &Air) {
        if air.is_asleep() && self.is_at_rest() {
            return;
        }
        let wind = air.wind_at(self.place);
        self.climb(wind.length(), air.updraught_at(self.place, self.height));
        let wanted = if self.height > 0.0 { wind + self.sway() } else { self.slide(wind) };
        self.velocity = self.velocity.toward(wanted, GRIP).settled();
        self.place = air.page().keep_in_sight(self.place + self.velocity * DT);
        self.angle += (self.character - 0.5) * 0.1 * self.velocity.length() * DT;
        self.warm(air.warmth_felt(self.place, self.height));
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place, self.velocity]);
        digest.numbers(&[self.height, self.warmth, self.burnt]);
    }

    /// Level wind lifts only near the page, so a bit skips along. Rising air can carry it higher.
    fn climb(&mut self, speed: f32, updraught: f32) {
        let threshold = self.kind.lifts_above();
        let is_lifted = self.height > 0.0 || speed.max(updraught) > threshold;
        if is_lifted {
            let skip = if speed > threshold { 2.0 * SINK_SPEED + speed - threshold } else { 0.0 };
            let rise = (skip / (1.0 + 0.2 * self.height) + updraught) * (1.0 - self.height / CEILING);
            self.height =
                (self.height + (rise - SINK_SPEED * (0.8 + 0.4 * self.character)) * DT).clamp(0.0, CEILING);
        }
    }

    fn sway(&mut self) -> Vec2 {
        self.flutter = (self.flutter + (5.0 + 6.0 * self.character) * DT) % std::f32::consts::TAU;
        Vec2::from_angle(self.angle) * (22.0 * libm::sinf(self.flutter))
    }

    fn slide(&self, wind: Vec2) -> Vec2 {
        wind.unit() * (SLIDE_SHARE * (wind.length() - self.kind.slides_above()).max(0.0))
    }

    fn warm(&mut self, air_warmth: f32) {
        let warmth = self.warmth + (air_warmth - self.warmth) * WARMING;
        self.warmth = if warmth < 1e-4 { 0.0 } else { warmth };
        let catches = self.kind == BitKind::Confetti && self.height > 0.0 && self.warmth > IGNITES_AT;
        if catches || self.is_burning() {
            self.burnt = (self.burnt + DT / BURN_SECONDS).min(1.0);
        }
    }
}
