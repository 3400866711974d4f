//! The bodies during a step: in cells, with masses in cells of water. They touch the walls and each other by impulses.

use super::body::Body;
use super::walls::{Walls, way_out};
use crate::{Vec2, vec2};

/// A hand makes a body as hard to move as if it held this many times its volume of water more.
const HAND_MASS: f32 = 3.0;
/// A held body makes for the hand at this rate, and takes up that velocity at this one, in 1/s.
const HAND_CHASE: f32 = 14.0;
const HAND_GRIP: f32 = 40.0;

/// It can speed a body up by no more than this, in m/s², so it cannot crush one against a wall.
const HAND_STRENGTH: f32 = 30.0;

/// A move is taken back if it would leave a body more than this many cells inside something.
const DEEPEST: f32 = 0.35;

const FRICTION: f32 = 0.5;
const ROUNDS: usize = 12;
const MOST_CONTACTS: usize = 1024;

/// Bodies may overlap by this many cells. Beyond that they are eased apart, at no more than this many cells a second.
const SLOP: f32 = 0.1;
const FASTEST_PARTING: f32 = 12.0;

/// A bar's edge is felt at places this many cells apart.
const FEELER_GAP: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct Rigid {
    pub body: Body,
    pub heading: Vec2,
    pub reach: f32,
    /// Its place and heading before it last moved.
    pub before: (Vec2, Vec2),
    /// One over its mass.
    pub lightness: f32,
    /// From the water, over this step.
    pub impulse: Vec2,
}

fn in_frame(place: Vec2, (origin, heading): (Vec2, Vec2)) -> Vec2 {
    vec2((place - origin).dot(heading), (place - origin).dot(heading.perp()))
}

impl Rigid {
    pub fn new(body: Body, water_density: f32) -> Self {
        let mass =
            body.area() * (body.density / water_density + if body.hand.is_some() { HAND_MASS } else { 0.0 });
        let heading = Vec2::from_angle(body.angle);
        Self {
            body,
            heading,
            reach: body.reach(),
            before: (body.place, heading),
            lightness: 1.0 / mass,
            impulse: Vec2::ZERO,
        }
    }

    #[inline]
    pub fn own(&self, place: Vec2) -> Vec2 {
        in_frame(place, (self.body.place, self.heading))
    }

    /// Where a place lay in its frame, before it last moved.
    pub fn own_before(&self, place: Vec2) -> Vec2 {
        in_frame(place, self.before)
    }

    pub fn turned(&self, own: Vec2) -> Vec2 {
        self.heading * own.x + self.heading.perp() * own.y
    }

    #[inline]
    pub fn distance(&self, place: Vec2) -> f32 {
        self.body.own_distance(self.own(place))
    }

    #[inline]
    pub fn velocity_at(&self, place: Vec2) -> Vec2 {
        self.body.velocity + (place - self.body.place).perp() * self.body.spin
    }

    /// The change in its velocity and its spin that an impulse and a turning impulse make.
    pub fn answer(&self, impulse: Vec2, turning: f32) -> (Vec2, f32) {
        (impulse * self.lightness, turning * self.lightness / self.body.gyration)
    }

    pub fn kick(&mut self, impulse: Vec2, turning: f32) {
        let (velocity, spin) = self.answer(impulse, turning);
        self.body.velocity += velocity;
        self.body.spin += spin;
    }

    /// A kick from the water.
    pub fn press(&mut self, (impulse, turning): (Vec2, f32)) {
        self.kick(impulse, turning);
        self.impulse += impulse;
    }

    /// Gravity, the hand and friction.
    pub fn feel(&mut self, gravity: Vec2, friction: f32, cell: f32, seconds: f32) {
        let body = &mut self.body;
        if let Some(hand) = body.hand {
            let grip = (HAND_GRIP * seconds).min(1.0);
            body.velocity += (((hand - body.place) * HAND_CHASE - body.velocity) * grip)
                .capped(HAND_STRENGTH / cell * seconds);
            body.spin *= 1.0 - 0.2 * grip;
        } else if self.lightness > 0.0 {
            let kept = 1.0 / (1.0 + friction * seconds);
            (body.velocity, body.spin) = (body.velocity * kept + gravity * seconds, body.spin * kept);
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.before = (self.body.place, self.heading);
        self.body.place += self.body.velocity * seconds;
        self.body.angle += self.body.spin * seconds;
        self.heading = Vec2::from_angle(self.body.angle);
    }

    pub fn cap(&mut self, speed: f32) {
        self.body.velocity = self.body.velocity.capped(speed);
        self.body.spin = self.body.spin.clamp(-speed / self.reach, speed / self.reach);
    }

    pub fn fastest(&self) -> f32 {
        self.body.velocity.length() + self.body.spin.abs() * self.reach
    }

    /// The furthest that it reaches into a wall or another body, or that one of those reaches into it.
    pub fn overlap(&self, others: impl Iterator<Item = Self>, walls: &Walls) -> f32 {
        let both_ways = |other: Self| {
            self.depth_in(|place| other.distance(place)).max(other.depth_in(|place| self.distance(place)))
        };
        others.map(both_ways).fold(self.depth_in(|place| walls.distance(place)), f32::max)
    }

    fn depth_in(&self, distance: impl Fn(Vec2) -> f32) -> f32 {
        if distance(self.body.place) > self.reach {
            return 0.0;
        }
        self.feelers()
            .map(|(centre, radius)| radius - distance(centre))
            .fold(0.0, |most, one| if one > most { one } else { most })
    }

    /// Discs that line its edge: each one's centre and radius.
    fn feelers(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.body.bars().iter().flat_map(move |bar| {
            let corners = bar.corners();
            let sides = if bar.half.y > 0.0 { 4 } else { 1 };
            (0..sides).flat_map(move |side| {
                let (from, to) = (corners[side], corners[(side + 1) % 4]);
                let steps = (from.distance(to) / FEELER_GAP).ceil();
                let last = steps as u32 - u32::from(sides == 4 && steps > 0.0);
                (0..=last).map(move |step| {
                    (self.body.place + self.turned(from.toward(to, step as f32 / steps.max(1.0))), bar.radius)
                })
            })
        })
    }
}

/// Moves each body in turn. When many press on each other, the impulses may not have stopped them all, so one that would sink
/// deep into anything stays where it was.
pub(super) fn advance(rigids: &mut [Rigid], walls: &Walls, seconds: f32) {
    for index in 0..rigids.len() {
        let stood = rigids[index];
        let mut moved = stood;
        moved.advance(seconds);
        let others = rigids.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, other)| *other);
        let depth = |rigid: &Rigid| rigid.overlap(others.clone(), walls);
        if stood.lightness > 0.0 && depth(&moved) > DEEPEST && depth(&moved) > depth(&stood) {
            moved = stood;
            (moved.body.velocity, moved.body.spin) = (Vec2::ZERO, 0.0);
            moved.advance(seconds);
        }
        rigids[index] = moved;
    }
}

struct Contact {
    body: usize,
    /// `None` for a wall.
    other: Option<usize>,
    place: Vec2,
    /// The way that frees `body`.
    normal: Vec2,
    /// The least speed of parting that is allowed. Across a gap it is below zero.
    least: f32,
    /// So far: along the normal, and across it.
    impulses: [f32; 2],
}

pub(super) struct Contacts(Vec<Contact>);

impl Contacts {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MOST_CONTACTS))
    }

    /// Finds where the bodies touch, or could within the step.
    pub fn find(&mut self, rigids: &[Rigid], walls: &Walls, seconds: f32) {
        self.0.clear();
        for (body, rigid) in rigids.iter().enumerate().filter(|(_, rigid)| rigid.lightness > 0.0) {
            let mut feel = |other: Option<usize>, speed: f32, distance: &dyn Fn(Vec2) -> f32| {
                let margin = 1.0 + speed * seconds;
                if distance(rigid.body.place) > rigid.reach + margin {
                    return;
                }
                for (centre, radius) in rigid.feelers() {
                    let gap = distance(centre) - radius;
                    if gap < margin && self.0.len() < MOST_CONTACTS {
                        let normal = way_out(distance, centre);
                        let least = if gap > 0.0 {
                            -gap / seconds
                        } else {
                            (0.2 * (-gap - SLOP) / seconds).clamp(0.0, FASTEST_PARTING)
                        };
                        self.0.push(Contact {
                            body,
                            other,
                            place: centre - normal * radius,
                            normal,
                            least,
                            impulses: [0.0; 2],
                        });
                    }
                }
            };
            feel(None, rigid.fastest(), &|place| walls.distance(place));
            for (index, other) in rigids.iter().enumerate().filter(|(index, _)| *index != body) {
                feel(Some(index), rigid.fastest() + other.fastest(), &|place| other.distance(place));
            }
        }
    }

    /// Sequential impulses. A second call within a step goes on from the first.
    pub fn resolve(&mut self, rigids: &mut [Rigid]) {
        for _ in 0..ROUNDS {
            for contact in &mut self.0 {
                let normal = contact.normal;
                contact.push(rigids, 0, normal, contact.least, [0.0, f32::INFINITY]);
                let most = FRICTION * contact.impulses[0];
                if most > 0.0 || contact.impulses[1] != 0.0 {
                    contact.push(rigids, 1, normal.perp(), 0.0, [-most, most]);
                }
            }
        }
    }
}

impl Contact {
    /// Brings the speed of parting along `way` to `wanted`, as far as the limits on the whole impulse allow.
    fn push(&mut self, rigids: &mut [Rigid], which: usize, way: Vec2, wanted: f32, [low, high]: [f32; 2]) {
        let sides = [Some((self.body, way)), self.other.map(|other| (other, -way))];
        let lever = |rigid: &Rigid, way: Vec2| (self.place - rigid.body.place).perp().dot(way);
        let (mut speed, mut give) = (0.0, 0.0);
        for (rigid, way) in sides.into_iter().flatten().map(|(index, way)| (&rigids[index], way)) {
            speed += rigid.velocity_at(self.place).dot(way);
            give += rigid.lightness * (1.0 + lever(rigid, way) * lever(rigid, way) / rigid.body.gyration);
        }
        let whole = (self.impulses[which] + (wanted - speed) / give).clamp(low, high);
        let more = whole - std::mem::replace(&mut self.impulses[which], whole);
        for (index, way) in sides.into_iter().flatten() {
            let turning = lever(&rigids[index], way) * more;
            rigids[index].kick(way * more, turning);
        }
    }
}
