//! Rigid bodies, each made of a few rounded bars.

use crate::{Digest, Vec2, vec2};

/// How many bodies the water holds.
pub const MOST_BODIES: usize = 16;

const MOST_BARS: usize = 3;

/// A rectangle with rounded corners, in its body's frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bar {
    /// Its middle.
    pub centre: Vec2,
    /// The unit vector along it.
    pub along: Vec2,
    /// Half its length and half its thickness, before the rounding is added.
    pub half: Vec2,
    /// The rounding, which is added all round.
    pub radius: f32,
}

impl Bar {
    /// A line of this thickness, with round ends.
    pub fn between(from: Vec2, to: Vec2, thickness: f32) -> Self {
        let along = if from == to { vec2(1.0, 0.0) } else { (to - from).unit() };
        Self {
            centre: from.toward(to, 0.5),
            along,
            half: vec2(0.5 * from.distance(to), 0.0),
            radius: 0.5 * thickness,
        }
    }

    /// From its edge, and below zero inside it.
    #[inline]
    pub fn distance(&self, place: Vec2) -> f32 {
        let offset = place - self.centre;
        let beyond = vec2(offset.dot(self.along).abs(), offset.dot(self.along.perp()).abs()) - self.half;
        let (larger, outside) =
            (
                if beyond.x > beyond.y { beyond.x } else { beyond.y },
                |part: f32| if part > 0.0 { part } else { 0.0 },
            );
        (if larger < 0.0 { larger } else { vec2(outside(beyond.x), outside(beyond.y)).length() })
            - self.radius
    }

    /// The corners of the rectangle that is rounded.
    pub fn corners(&self) -> [Vec2; 4] {
        [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, y)| {
            self.centre + self.along * (x * self.half.x) + self.along.perp() * (y * self.half.y)
        })
    }
}

/// Something rigid that water pushes on, and that pushes back. Lengths are in metres, and masses are for a metre of depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Of its centre of mass.
    pub place: Vec2,
    /// In radians, clockwise on the page.
    pub angle: f32,
    /// In m/s.
    pub velocity: Vec2,
    /// In radians a second.
    pub spin: f32,
    /// In kg/m³. At infinity it is driven: it keeps the velocity that it is given, and passes through walls.
    pub density: f32,
    /// A hand that draws its centre toward this place.
    pub hand: Option<Vec2>,
    pub(super) upthrust: Vec2,
    bars: [Bar; MOST_BARS],
    bar_count: usize,
    area: f32,
    reach: f32,
    /// The square of its radius of gyration.
    pub(super) gyration: f32,
}

impl Body {
    /// A rectangle of this width and height.
    pub fn block(place: Vec2, size: Vec2, density: f32) -> Self {
        Self::of(
            place,
            &[Bar { centre: Vec2::ZERO, along: vec2(1.0, 0.0), half: size * 0.5, radius: 0.0 }],
            density,
        )
    }

    /// A disc.
    pub fn ball(place: Vec2, radius: f32, density: f32) -> Self {
        Self::of(place, &[Bar::between(Vec2::ZERO, Vec2::ZERO, 2.0 * radius)], density)
    }

    /// An open hull with flared sides, made of planks of this thickness and density.
    pub fn boat(place: Vec2, size: Vec2, thickness: f32, density: f32) -> Self {
        let half = (size - vec2(thickness, thickness)) * 0.5;
        let [a, b, c, d] =
            [(-1.0, -1.0), (-0.7, 1.0), (0.7, 1.0), (1.0, -1.0)].map(|(x, y)| vec2(x * half.x, y * half.y));
        Self::of(
            place,
            &[(a, b), (b, c), (c, d)].map(|(from, to)| Bar::between(from, to, thickness)),
            density,
        )
    }

    /// Up to three bars, with their centre of mass put at `place`. Panics if there are more.
    pub fn of(place: Vec2, bars: &[Bar], density: f32) -> Self {
        let (angle, velocity, spin, upthrust) = (0.0, Vec2::ZERO, 0.0, Vec2::ZERO);
        let mut body = Self {
            place,
            angle,
            velocity,
            spin,
            density,
            hand: None,
            upthrust,
            bars: Default::default(),
            bar_count: bars.len(),
            area: 0.0,
            reach: 0.0,
            gyration: 0.0,
        };
        body.bars[..bars.len()].copy_from_slice(bars);
        body.weigh();
        body
    }

    /// Finds its area and inertia by sampling, which copes with bars that overlap.
    fn weigh(&mut self) {
        const SAMPLES: i32 = 64;
        let step = self.find_reach() / (SAMPLES - 1) as f32;
        let (mut cover, mut first, mut second) = (0.0, Vec2::ZERO, 0.0);
        for (x, y) in (-SAMPLES..=SAMPLES).flat_map(|y| (-SAMPLES..=SAMPLES).map(move |x| (x, y))) {
            let place = vec2(x as f32, y as f32) * step;
            let share = (0.5 - self.own_distance(place) / step).clamp(0.0, 1.0);
            (cover, first, second) =
                (cover + share, first + place * share, second + place.dot(place) * share);
        }
        let centre = first * (1.0 / cover);
        (self.area, self.gyration) = (cover * step * step, second / cover - centre.dot(centre));
        self.bars.iter_mut().for_each(|bar| bar.centre = bar.centre - centre);
        self.reach = self.find_reach();
    }

    /// Its parts, about its centre of mass and before it is turned.
    pub fn bars(&self) -> &[Bar] {
        &self.bars[..self.bar_count]
    }

    /// In m².
    pub fn area(&self) -> f32 {
        self.area
    }

    /// In kg.
    pub fn mass(&self) -> f32 {
        self.density * self.area
    }

    /// The water's whole push on it over the last step, in newtons.
    pub fn upthrust(&self) -> Vec2 {
        self.upthrust
    }

    /// From its centre to its furthest point.
    pub fn reach(&self) -> f32 {
        self.reach
    }

    fn find_reach(&self) -> f32 {
        let furthest =
            |bar: &Bar| bar.corners().map(Vec2::length).into_iter().fold(0.0, f32::max) + bar.radius;
        self.bars().iter().map(furthest).fold(0.0, f32::max)
    }

    /// From its edge, and below zero inside it.
    pub fn distance(&self, place: Vec2) -> f32 {
        let (offset, heading) = (place - self.place, Vec2::from_angle(self.angle));
        self.own_distance(vec2(offset.dot(heading), offset.dot(heading.perp())))
    }

    /// Whether a place is further than `gap` from it. Most places are far off, and are quickly seen to be.
    pub(super) fn is_beyond(&self, place: Vec2, gap: f32) -> bool {
        place.distance(self.place) > self.reach + gap || self.distance(place) > gap
    }

    /// As [`Self::distance`], for a place in its own frame.
    #[inline]
    pub(super) fn own_distance(&self, place: Vec2) -> f32 {
        self.bars()
            .iter()
            .map(|bar| bar.distance(place))
            .fold(f32::INFINITY, |least, one| if one < least { one } else { least })
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place, self.velocity, vec2(self.angle, self.spin)]);
    }

    /// The same body in other units, whose origin is at `-origin`.
    pub(super) fn scaled(&self, scale: f32, origin: Vec2) -> Self {
        let bar = |bar: Bar| Bar {
            centre: bar.centre * scale,
            half: bar.half * scale,
            radius: bar.radius * scale,
            ..bar
        };
        Self {
            place: self.place * scale + origin,
            velocity: self.velocity * scale,
            hand: self.hand.map(|hand| hand * scale + origin),
            bars: self.bars.map(bar),
            area: self.area * scale * scale,
            reach: self.reach * scale,
            gyration: self.gyration * scale * scale,
            ..*self
        }
    }
}
