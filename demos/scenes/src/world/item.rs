//! One thing on a page: what it writes to the air, and what it makes of the air.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, DT, Digest, Page, Random, Vec2, vec2};
use paperwind_things::creatures::{Fly, Pigeon, Puppy};
use paperwind_things::{Bit, BitKind, Candle, Mould, Sticker, candle};
use paperwind_writers::{Burst, Fizz, Heat, Jet, Mover, smell, vacuum};

use super::Kind;

const CONFETTI_PIECES: usize = 36;
const BALL_SPEED: f32 = 200.0;
const TRUCK_SPEED: f32 = 280.0;

/// What the reader chose, as against what has happened since.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub kind: Kind,
    pub home: Vec2,
    pub is_on: bool,
}

impl Placement {
    pub const fn new(kind: Kind, x: f32, y: f32) -> Self {
        Self { kind, home: vec2(x, y), is_on: true }
    }

    pub const fn switched(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }
}

/// What only some kinds need to remember.
pub enum Body {
    Plain,
    Roller {
        velocity: Vec2,
        rolled: Vec2,
    },
    Candle(Candle),
    Fizz(Fizz),
    Bits(Vec<Bit>),
    Sticker(Sticker),
    Fly(Fly),
    Puppy(Puppy),
    Pigeon(Pigeon),
    /// With the spores that it is about to shed.
    Mould(Mould, f32),
}

pub struct Item {
    pub id: u32,
    pub placement: Placement,
    pub place: Vec2,
    pub body: Body,
    /// Ticks for which it has been on.
    pub age: u32,
    /// While the reader holds it, it goes where it is put and not where it likes.
    pub is_held: bool,
    first_place: Vec2,
    last_place: Vec2,
}

impl Item {
    pub(super) fn new(id: u32, placement: Placement, random: &mut Random) -> Self {
        let (place, mut random) = (placement.home, random.fork());
        let fizz = |gas| Body::Fizz(Fizz { place, gas, base: 1.0, vinegar: placement.is_on.into() });
        let roller = |speed| Body::Roller { velocity: vec2(speed, 0.0), rolled: Vec2::ZERO };
        let body = match placement.kind {
            Kind::Ball => roller(BALL_SPEED),
            Kind::Truck => roller(TRUCK_SPEED),
            Kind::Candle => Body::Candle(Candle::new(place)),
            Kind::Soda => fizz(GasKind::CarbonDioxide),
            Kind::Bleach => fizz(GasKind::Chlorine),
            Kind::Bits(kind @ BitKind::Confetti) => Body::Bits(
                (0..CONFETTI_PIECES)
                    .map(|_| Bit::new(kind, place + random.in_disc(20.0), &mut random))
                    .collect(),
            ),
            Kind::Bits(kind) => Body::Bits(vec![Bit::new(kind, place, &mut random)]),
            Kind::Sticker => Body::Sticker(Sticker::default()),
            Kind::Fly => Body::Fly(Fly::new(random)),
            Kind::Puppy => Body::Puppy(Puppy::default()),
            Kind::Pigeon => Body::Pigeon(Pigeon::new(random)),
            Kind::Bread => Body::Mould(Mould::default(), 0.0),
            Kind::MouldyBread => Body::Mould(Mould::RIPE, 0.0),
            _ => Body::Plain,
        };
        let place = if let Body::Bits(bits) = &body { middle(bits) } else { place };
        Self { id, placement, place, body, age: 0, is_held: false, first_place: place, last_place: place }
    }

    pub fn kind(&self) -> Kind {
        self.placement.kind
    }

    /// Where it began. For confetti, that is the middle of the pieces as they fell.
    pub fn start(&self) -> Vec2 {
        self.first_place
    }

    pub fn bits(&self) -> &[Bit] {
        if let Body::Bits(bits) = &self.body { bits } else { &[] }
    }

    /// How far through its beat it is, from 0 as it lands to 1.
    pub fn swing(&self) -> Option<f32> {
        let beat = self.kind().beat()?;
        // The first blow lands a moment after it is put down.
        Some(((self.age + beat - 30) % beat) as f32 / beat as f32)
    }

    pub(super) fn lands(&self) -> bool {
        self.placement.is_on && self.swing() == Some(0.0)
    }

    pub(super) fn distance_to(&self, point: Vec2) -> f32 {
        match self.kind() {
            Kind::Cut => (point.x - self.place.x).abs(),
            // A candle stands up from its foot.
            Kind::Candle => point.distance(self.place - vec2(0.0, 14.0)),
            _ => self
                .bits()
                .iter()
                .map(|bit| bit.place.distance(point))
                .reduce(f32::min)
                .unwrap_or(self.place.distance(point)),
        }
    }

    pub(super) fn carry_to(&mut self, place: Vec2, page: Page) {
        let shift = place - self.place;
        match &mut self.body {
            Body::Candle(candle) => candle.place = place,
            Body::Fizz(fizz) => fizz.place = place,
            Body::Bits(bits) => bits.iter_mut().for_each(|bit| bit.place = page.clamp(bit.place + shift)),
            _ => {}
        }
        (self.place, self.placement.home) = (place, place);
    }

    pub(super) fn write(&mut self, air: &mut Air, dryer: Jet) {
        let (place, is_on) = (self.place, self.placement.is_on);
        let velocity = (place - std::mem::replace(&mut self.last_place, place)) * (1.0 / DT);
        match (self.kind(), self.lands(), &mut self.body) {
            (Kind::Fan, ..) if is_on => Jet::FAN.blow(air, place),
            (Kind::Dryer, ..) if is_on => dryer.blow(air, place),
            (Kind::Vacuum, ..) if is_on => vacuum::suck(air, place),
            (Kind::Cup, ..) if is_on => Heat::CUP.warm(air, place),
            (Kind::Iron, ..) if is_on => Heat::IRON.warm(air, place),
            (Kind::Wire, ..) if is_on => Heat::WIRE.warm(air, place),
            (Kind::Slap, true, _) => Burst::SLAP.strike(air, place),
            (Kind::Hammer, true, _) => Burst::HAMMER.strike(air, place),
            (Kind::BouncingBall, true, _) => Burst::BOUNCE.strike(air, place),
            (Kind::Ball, _, Body::Roller { rolled, .. }) => {
                *rolled += velocity * DT;
                Mover::BALL.pass(air, place, velocity);
            }
            (Kind::Truck, ..) => Mover::TRUCK.pass(air, place, velocity),
            (Kind::Puppy, ..) => Mover::PUPPY.pass(air, place, velocity),
            (Kind::Food(food), ..) => smell::give_off(air, food.smell(), place),
            (.., Body::Pigeon(pigeon)) if pigeon.flaps() => Burst::FLAP.strike(air, place),
            (.., Body::Candle(candle)) => warm_over(candle, air),
            (.., Body::Fizz(fizz)) => fizz.react(air),
            (.., Body::Mould(_, spores)) => air.emit(GasKind::Spores, place, 14.0, *spores),
            _ => {}
        }
        self.age += u32::from(is_on);
    }

    /// `treat` is the nearest peanut butter.
    pub(super) fn read(&mut self, air: &Air, treat: Option<Vec2>) {
        match &mut self.body {
            Body::Candle(candle) => candle.step(air),
            Body::Sticker(sticker) => sticker.step(air, self.place),
            Body::Mould(mould, spores) => *spores = mould.step(air, self.place),
            _ if self.is_held => {}
            Body::Roller { velocity, .. } if self.placement.is_on => {
                let (radius, width) = (self.placement.kind.radius(), air.page().width);
                if (velocity.x > 0.0 && self.place.x > width - radius)
                    || (velocity.x < 0.0 && self.place.x < radius)
                {
                    velocity.x = -velocity.x;
                }
                self.place += *velocity * DT;
            }
            Body::Bits(bits) => {
                bits.iter_mut().for_each(|bit| bit.step(air));
                self.place = middle(bits);
            }
            Body::Fly(fly) => fly.step(air, &mut self.place),
            Body::Puppy(puppy) => puppy.step(air, &mut self.place, treat),
            Body::Pigeon(pigeon) => pigeon.step(air, &mut self.place),
            Body::Plain | Body::Fizz(_) | Body::Roller { .. } => {}
        }
    }

    /// In sleeping air, it will neither move nor flicker.
    pub(super) fn is_at_rest(&self) -> bool {
        match &self.body {
            Body::Candle(candle) => !candle.is_lit() && candle.is_at_rest(),
            Body::Bits(bits) => bits.iter().all(Bit::is_at_rest),
            Body::Sticker(sticker) => sticker.peel == Vec2::ZERO,
            Body::Pigeon(pigeon) => !pigeon.is_flying(),
            Body::Fizz(fizz) => fizz.reacting() == 0.0,
            Body::Fly(_) | Body::Puppy(_) => false,
            Body::Mould(..) => true,
            Body::Plain if matches!(self.kind(), Kind::Food(_)) => false,
            Body::Plain | Body::Roller { .. } => !(self.kind().has_switch() && self.placement.is_on),
        }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place]);
        digest.count(self.age);
        digest.flag(self.placement.is_on);
        match &self.body {
            Body::Plain => {}
            Body::Roller { velocity, .. } => digest.points(&[*velocity]),
            Body::Candle(candle) => candle.digest(digest),
            Body::Fizz(fizz) => fizz.digest(digest),
            Body::Bits(bits) => bits.iter().for_each(|bit| bit.digest(digest)),
            Body::Sticker(sticker) => sticker.digest(digest),
            Body::Fly(fly) => fly.digest(digest),
            Body::Puppy(puppy) => puppy.digest(digest),
            Body::Pigeon(pigeon) => pigeon.digest(digest),
            Body::Mould(mould, _) => mould.digest(digest),
        }
    }
}

fn middle(bits: &[Bit]) -> Vec2 {
    bits.iter().fold(Vec2::ZERO, |sum, bit| sum + bit.place) * (1.0 / bits.len() as f32)
}

/// A candle is a writer too: it warms the air at its hot spot.
fn warm_over(candle: &Candle, air: &mut Air) {
    candle.hot_spot().into_iter().for_each(|spot| Heat::candle(candle::FLAME_HEIGHT).warm(air, spot));
}
