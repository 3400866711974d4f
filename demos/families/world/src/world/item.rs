//! One thing on a page, whatever its kind.

use paperwind_core::{DT, Digest, Random, Vec2};
use paperwind_things::Bit;

use super::body::{Body, middle};
use super::kinds::{Kind, Placement};

/// A moment at which an item gets to act.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// It has been put on the page.
    PutDown,
    /// It is about to be lifted off the page.
    TakeUp,
    /// The reader is about to move it to this place.
    Carry(Vec2),
    /// Each tick, it may change the air.
    Write,
    /// Then it feels the air, which it must leave alone, and touches what is near.
    Read,
    /// While time is skipped, this many days go by.
    Skip(f32),
    /// Last, if it is on, it may let go of particles that show what the air is doing.
    Shed,
}

#[derive(Clone)]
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
        let body = (placement.kind.traits().body)(placement, random.fork());
        let place = if let Body::Bits(bits) = &body { middle(bits) } else { placement.home };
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
        let nearest_bit = self.bits().iter().map(|bit| bit.place.distance(point)).reduce(f32::min);
        nearest_bit.unwrap_or((self.kind().traits().distance)(self.place, point))
    }

    /// Since it last wrote to the air, whether it moved itself or was carried.
    pub(super) fn velocity(&self) -> Vec2 {
        (self.place - self.last_place) * (1.0 / DT)
    }

    pub(super) fn grow_older(&mut self) {
        self.last_place = self.place;
        self.age += u32::from(self.placement.is_on);
    }

    /// In sleeping air, it will neither move nor flicker.
    pub(super) fn is_at_rest(&self) -> bool {
        let traits = self.kind().traits();
        !(traits.never_rests || (traits.has_switch && self.placement.is_on)) && self.body.is_at_rest()
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place]);
        digest.count(self.age);
        digest.flag(self.placement.is_on);
        self.body.digest(digest);
    }
}
