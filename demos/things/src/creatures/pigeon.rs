use paperwind_core::{Air, DT, Digest, Random, Vec2, vec2};

use super::steering::turned;

/// It faces into the wind and holds its ground up to this speed. In more, it leaves.
pub(crate) const BRACES_UP_TO: f32 = 30.0;
const NOTICES_ABOVE: f32 = 6.0;

const FLIGHT_TICKS: u32 = 110;
/// Its wings stir the page only this early in a flight, while it is still low.
const FLAP_TICKS: u32 = 24;
const AIRSPEED: f32 = 75.0;

/// It braces against a light wind, and flies off in a strong one.
#[derive(Clone, Debug)]
pub struct Pigeon {
    /// The way it faces, of length 1.
    pub heading: Vec2,
    /// How hard it is leaning into the wind, from 0 to 1.
    pub bracing: f32,
    /// Ticks since it took off.
    flight: Option<u32>,
    course: Vec2,
    random: Random,
}

impl Pigeon {
    /// A standing pigeon, facing right.
    pub fn new(random: Random) -> Self {
        Self { heading: vec2(1.0, 0.0), bracing: 0.0, flight: None, course: Vec2::ZERO, random }
    }

    /// From 0 on the page to 1 at the top of a flight.
    pub fn height(&self) -> f32 {
        let progress = self.flight.unwrap_or(0) as f32 / FLIGHT_TICKS as f32;
        4.0 * progress * (1.0 - progress)
    }

    /// Whether it is off the page.
    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Whether a wing beat hits the page on this tick.
    pub fn flaps(&self) -> bool {
        self.flight.is_some_and(|ticks| ticks < FLAP_TICKS && ticks.is_multiple_of(8))
    }

    /// One tick, which may move its `place`.
    pub fn step(&mut self, air: &Air, place: &mut Vec2) {
        if let Some(ticks) = self.flight {
            self.heading = turned(self.heading, self.course, 0.1);
            *place = air.page().keep_in_sight(*place + self.heading * (AIRSPEED * self.height().sqrt() * DT));
            self.flight = Some(ticks + 1).filter(|&ticks| ticks < FLIGHT_TICKS);
            return;
        }
        let wind = air.wind_at(*place);
        self.bracing = 0.0;
        if wind.length() > BRACES_UP_TO {
            let homeward = (air.page().centre() - *place) * (2.0 / air.page().height);
            self.course = (wind.unit() * 0.5 + homeward + self.random.direction() * 0.7).unit();
            self.flight = Some(0);
        } else if wind.length() > NOTICES_ABOVE {
            self.bracing = wind.length() / BRACES_UP_TO;
            self.heading = turned(self.heading, -wind.unit(), 0.06);
        }
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.heading]);
        digest.count(self.flight.unwrap_or(u32::MAX));
    }
}
