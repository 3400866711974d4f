//! A fly surges upwind while it smells food, as fruit flies do (van Breugel and Dickinson 2014).

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, DT, Digest, Random, Vec2};

use super::steering::{scent, turned, upwind_on_scent};

pub(crate) const STARTLES_ABOVE: f32 = 12.0;
pub(crate) const TAKES_OFF_ABOVE: f32 = 25.0;

const LIKED: [GasKind; 3] = [GasKind::Sweet, GasKind::Foul, GasKind::Sour];
const AIRSPEED: f32 = 70.0;

/// A smell this strong means that the food is underfoot.
const ON_THE_FOOD: f32 = 0.8;

/// It sits for at least the first and at most the second of these, in seconds, before a short flight.
const PATIENCE: (f32, f32) = (2.0, 6.0);

/// What a fly is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// On the page, at ease.
    Sitting,
    /// On the page, in a wind that alarms it.
    Startled,
    /// In the air.
    Flying,
}

/// It takes off in a wind, and surges upwind while it smells food.
#[derive(Clone, Debug)]
pub struct Fly {
    /// The way it faces, of length 1.
    pub heading: Vec2,
    /// What it is doing.
    pub mood: Mood,
    /// Seconds until it takes off, or lands, for no reason.
    whim: f32,
    random: Random,
}

impl Fly {
    /// A sitting fly, facing any way.
    pub fn new(mut random: Random) -> Self {
        let (heading, whim) = (random.direction(), random.between(PATIENCE.0, PATIENCE.1));
        Self { heading, mood: Mood::Sitting, whim, random }
    }

    /// One tick, which may move its `place`.
    pub fn step(&mut self, air: &Air, place: &mut Vec2) {
        let (wind, is_fed) = (air.wind_at(*place), scent(air, &LIKED, *place) > ON_THE_FOOD);
        let lead = upwind_on_scent(air, &LIKED, *place).filter(|_| !is_fed);
        self.whim -= DT;
        let has_whim = !is_fed && (self.mood == Mood::Flying) == (self.whim > 0.0);
        let flies = wind.length() > TAKES_OFF_ABOVE || lead.is_some() || has_whim;

        if flies != (self.mood == Mood::Flying) {
            let (least, most) = if flies { (0.15, 0.4) } else { PATIENCE };
            self.whim = self.random.between(least, most);
        }
        self.mood = match flies {
            true => Mood::Flying,
            false if wind.length() > STARTLES_ABOVE => Mood::Startled,
            false => Mood::Sitting,
        };
        if flies {
            let wanted = (lead.unwrap_or(self.heading) + self.random.direction() * 0.9).unit();
            self.heading = turned(self.heading, wanted, 0.3);
            *place = air.page().keep_in_sight(*place + (self.heading * AIRSPEED + wind) * DT);
        }
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.heading]);
        digest.numbers(&[self.whim]);
    }
}
