//! Water leaves a slot in the side of a tank that is kept topped up, in slow motion.

mod picture;

use paperwind_core::water::{GRAVITY, Physics, Water};
use paperwind_paint::prelude::*;

use crate::apparatus::{self, SETTLED, grid, shown};

/// In metres, from the top left: all that is computed, the middle of the slot, the tank's floor and the ground.
const SIZE: Vec2 = vec2(0.84, 0.672);
const SLOT: Vec2 = vec2(0.224, 0.448);
const TANK_FLOOR: f32 = 0.528;
const GROUND: f32 = SLOT.y + 0.2;

/// A step lasts while something this fast, in m/s, crosses a cell. The fastest jet crosses half of one: a longer step would
/// carry it past the slot before it had felt the whole drop in pressure.
const PACE: f32 = 5.6;
const STEPS_TO_A_TICK: u32 = 2;

/// The jet is left to form for this many of the water's seconds, and is then measured for as long again.
const FORMING: f32 = 0.42;

const HEADS: Range = Range::new(100.0, 400.0, 10.0, "mm");

const CORNER: Vec2 = vec2(6.0, 0.0);
const SCALE: f32 = 350.0 / SIZE.x;

params! {
    head: f32 = slider("Depth of the hole", 250.0, HEADS),
    opening: f32 = slider("Size of the hole", 32.0, Range::new(24.0, 48.0, 4.0, "mm")).restarting(),
    plug: bool = switch("Plug in", false),
    grid: Option<f32> = grid(105.0, 420.0, 105.0, "across"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the surface or the plug"),
    still_tick: 400,
    end_tick: 3600,
    ..Spec::sketch::<Spout>("spout", 300.0)
};

/// A sum, and how many things are in it.
#[derive(Clone, Copy, Default)]
struct Mean(f32, f32);

impl Mean {
    fn add(&mut self, value: f32) {
        *self = Self(self.0 + value, self.1 + 1.0);
    }

    fn value(self) -> f32 {
        self.0 / self.1.max(1.0)
    }
}

#[derive(Clone, Copy, Default)]
struct Readings {
    speed: Mean,
    range: Mean,
    /// In m²/s.
    flow: Mean,
}

#[derive(Clone)]
pub struct Spout {
    water: Water,
    /// In millimetres.
    head: f32,
    opening: f32,
    is_plugged: bool,
    /// The surface's, and the plug's.
    grips: Grips<2>,
    /// The plug has been pulled or put back, and the finger that did so is still down.
    is_finger_spent: bool,
    /// How many particles the tank is kept at.
    full: usize,
    random: Random,
    /// The water's own seconds, since anything was changed.
    time: f32,
    readings: Readings,
}

fn on_page(place: Vec2) -> Vec2 {
    CORNER + place * SCALE
}

impl Spout {
    fn level(&self) -> f32 {
        SLOT.y - 0.001 * self.head
    }

    fn formula(&self) -> f32 {
        (2.0 * GRAVITY * 0.001 * self.head).sqrt()
    }

    /// Builds the walls, and fills the tank to its level. The slot is in the thinnest wall that holds, since water would cling to a thick one.
    fn set_up(&mut self) {
        let (half, level, is_plugged) = (0.0005 * self.opening, self.level(), self.is_plugged);
        let skin = 0.6 * self.water.cell();
        self.water.set_walls(|place| {
            let (out, up) = (place.x - SLOT.x, (place.y - SLOT.y).abs());
            let slot = if is_plugged { -1.0 } else { half - up };
            (out - skin).max((-out - skin).max(slot).min(TANK_FLOOR - place.y))
        });
        self.water.drain(|place| place.x < SLOT.x && place.y < level);
        self.water.survey();
        self.water.flood(|place| place.x < SLOT.x && place.y > level);
        let particle = 0.25 * self.water.cell() * self.water.cell();
        self.full = ((SLOT.x - skin) * (TANK_FLOOR - level) / particle).round() as usize;
        let plug = if is_plugged { vec2(0.05, 0.0) } else { vec2(0.24, -0.17) };
        self.grips.places = [vec2(SLOT.x + 0.04, level), SLOT + plug].map(on_page);
        (self.time, self.readings) = (0.0, Readings::default());
    }

    fn advance(&mut self) {
        let (cell, was_forming) = (self.water.cell(), self.time < FORMING);
        let seconds = cell / PACE;
        self.water.step(seconds);
        self.time += seconds;

        // The speed is taken where the jet has stopped narrowing, one slot's width out.
        let (gate, mut inside, mut readings) = (SLOT.x + 0.001 * self.opening, 0, self.readings);
        if was_forming {
            readings = Readings::default();
        }
        for drop in self.water.drops() {
            if drop.place.x < SLOT.x {
                inside += 1;
            } else if drop.place.y > GROUND {
                readings.range.add(
                    drop.place.x
                        - SLOT.x
                        - drop.velocity.x * (drop.place.y - GROUND) / drop.velocity.y.max(0.1),
                );
            } else if (gate..gate + 2.0 * cell).contains(&drop.place.x) {
                readings.speed.add(drop.velocity.x);
            }
        }
        let before = self.water.count();
        self.water.drain(|place| place.y > GROUND);
        let landed = before - self.water.count();
        let lacking = self.full.saturating_sub(inside);
        let flow = lacking as f32 * 0.25 * cell * cell / seconds;
        self.top_up(lacking, (flow / SLOT.x).min(0.5));
        readings.flow.add(landed as f32 * 0.25 * cell * cell / seconds);
        if !self.is_trial_over() {
            self.readings = readings;
        }
    }

    /// Lays this many particles along the surface, sinking as fast as it does.
    fn top_up(&mut self, count: usize, speed: f32) {
        for index in 0..count {
            let across = SLOT.x * (index as f32 + self.random.unit()) / count as f32;
            let down = self.level() + self.water.cell() * self.random.unit();
            self.water.pour(vec2(across, down), vec2(0.0, speed));
        }
    }
}

impl Demo for Spout {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("jet-speed", "Speed of the jet", "m/s", 2).in_ink(Ink::Blue) => |scene| scene.readings.speed.value(),
        Readout::new("formula", "Speed, by the formula", "m/s", 2) => Self::formula,
        Readout::new("range", "Range", "mm", 0).in_ink(Ink::Flame) => |scene| 1000.0 * scene.readings.range.value(),
        Readout::new("discharge", "Discharge coefficient", "", 2)
            => |scene| scene.readings.flow.value() / (0.001 * scene.opening * scene.formula()),
        SETTLED => |scene| (scene.outcome() == Outcome::Ok).into(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_water(&scene.water));

    fn start(Params { head, opening, plug, grid, source }: Params) -> Self {
        let fifths = (grid.unwrap_or(210.0) / 5.0).round() as usize;
        let water = Water::new((5 * fifths, 4 * fifths), SIZE.x / (5 * fifths) as f32, Physics::IDEAL);
        let (grips, random, readings) =
            (Grips::new([Vec2::ZERO; 2]), Random::new(source.seed), Readings::default());
        let mut scene = Self {
            water,
            head,
            opening,
            is_plugged: plug,
            grips,
            is_finger_spent: false,
            full: 0,
            random,
            time: 0.0,
            readings,
        };
        scene.set_up();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.head, self.is_plugged) = (params.head, params.plug);
        self.set_up();
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        vec![(Name::head, self.head), (Name::plug, self.is_plugged.into())]
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.water.shape().0 as f32))
    }
}

impl Scene for Spout {
    fn step(&mut self) {
        if !self.is_at_rest() {
            (0..STEPS_TO_A_TICK).for_each(|_| self.advance());
        }
    }

    fn point(&mut self, finger: Option<Vec2>) {
        self.is_finger_spent &= finger.is_some();
        let finger = finger.filter(|_| !self.is_finger_spent);
        let (before, places) = ((self.head, self.is_plugged), self.grips.places);
        match self.grips.point(finger, |_, place| place) {
            Some(0) => {
                let head = 1000.0 * (SLOT.y - (self.grips.places[0].y - CORNER.y) / SCALE);
                self.head = (HEADS.step * (head / HEADS.step).round()).clamp(HEADS.min, HEADS.max);
            }
            Some(_) if self.grips.places[1].distance(places[1]) > 3.0 => self.is_plugged = !self.is_plugged,
            _ => {}
        }
        self.grips.places = places;
        if before != (self.head, self.is_plugged) {
            self.set_up();
            self.is_finger_spent = before.1 != self.is_plugged;
        }
    }

    fn handles(&self) -> Vec<Handle> {
        let [surface, plug] = self.grips.places;
        vec![
            Handle::new(surface, "The surface").with_stride(0.001 * HEADS.step * SCALE),
            Handle::new(plug, "The plug").with_stride(24.0),
        ]
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        if self.time < FORMING || self.is_plugged {
            vec!["jet-speed", "range", "discharge"]
        } else {
            Vec::new()
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let middle = on_page(vec2(0.5 * SLOT.x, 0.5 * (self.level() + SLOT.y)));
        let mut tags = vec![
            Tag::new(middle, format!("{} mm deep", shown(self.head, 0)), Ink::Text).boxed(),
            Tag::new(vec2(320.0, 14.0), "slow motion", Ink::Muted).ending(),
        ];
        if self.is_plugged {
            tags.push(
                Tag::new(self.grips.places[1] + vec2(20.0, 0.0), "pull the plug", Ink::Sand).starting(),
            );
        } else if self.unmeasured().is_empty() {
            let (speed, range) = (self.readings.speed.value(), self.readings.range.value());
            let jet = on_page(SLOT + vec2(0.17, -0.035));
            tags.push(Tag::new(jet, format!("{} m/s", shown(speed, 2)), Ink::Blue).starting().strong());
            let below = on_page(vec2(SLOT.x + 0.5 * range, GROUND)) + vec2(0.0, 21.0);
            tags.push(Tag::new(below, format!("{} mm", shown(1000.0 * range, 0)), Ink::Flame).strong());
        }
        tags
    }

    fn is_at_rest(&self) -> bool {
        self.is_plugged && self.is_trial_over()
    }

    fn is_trial_over(&self) -> bool {
        self.time >= 2.0 * FORMING
    }

    fn outcome(&self) -> Outcome {
        apparatus::outcome(self.is_trial_over() && !self.is_plugged)
    }

    fn bytes_to_copy(&self) -> usize {
        self.water.bytes_to_clone() + 50_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.water.digest(digest);
    }
}
