//! A dam break in a basin of particles.

use paperwind_core::sph::{self, Basin, COURANT, Disc, GRAVITY, Hand, Physics, Search};
use paperwind_core::{DT, Digest, Page, Random, Vec2, vec2};

use crate::parts::{Drag, History};
use crate::plot::{Axis, Ink, Mark, Plot, Series};
use crate::spec::{Ceiling, ColourMap, ColourScale, Key, Param, Range, Readout};
use crate::{Scene, Settings, Spec, number};

/// In metres.
pub const SIZE: Vec2 = vec2(4.8, 3.0);
const DAM: Vec2 = vec2(1.8, 2.4);
const HAND_RADIUS: f32 = 0.36;
const OBSTACLES: [Disc; sph::MOST_OBSTACLES] = [
    Disc { centre: vec2(2.75, 2.42), radius: 0.3 },
    Disc { centre: vec2(3.8, 1.95), radius: 0.24 },
    Disc { centre: vec2(2.9, 1.3), radius: 0.18 },
];

/// Obstacles grow to their full size, so that they push the water aside and do not blast it.
const GROWING_TICKS: u32 = 20;

/// Units of the page to a metre.
pub const SCALE: f32 = 100.0;

pub const DEFAULT_PARTICLES: f32 = 5000.0;
pub const MOST_BRUTE: f32 = 1500.0;
pub const SOUND_SPEED: f32 = 18.0;

/// One notch of viscosity, in m/s. Times the smoothing radius, it damps particles of any size alike.
pub const VISCOSITY_UNIT: f32 = 0.02;

const COUNTS: &[f32] = &[60.0, 120.0, 200.0, 300.0, 500.0, 1000.0, 2000.0, 5000.0, 10_000.0, 20_000.0];
const TILTS: &[f32] = &[-90.0, -60.0, -45.0, -30.0, -20.0, -10.0, 0.0, 10.0, 20.0, 30.0, 45.0, 60.0, 90.0];

pub static SPEC: Spec = Spec {
    id: "basin",
    page: Page::new(SIZE.x * SCALE, SIZE.y * SCALE),
    params: &[
        Param::number("particles", "Particles", DEFAULT_PARTICLES, Range::new(60.0, 20_000.0, 20.0, ""))
            .restarting(),
        Param::number("tilt", "Tilt", 0.0, Range::new(-90.0, 90.0, 1.0, "°")),
        Param::choice("view", "View", &[("dots", "Dots"), ("liquid", "Liquid")]),
        Param::choice("colour", "Colour by", &[("speed", "Speed"), ("density", "Density")]),
        Param::number("stiffness", "Stiffness", SOUND_SPEED, Range::new(5.0, 40.0, 1.0, "m/s")),
        Param::number("viscosity", "Viscosity", 1.0, Range::new(0.0, 50.0, 0.5, "")),
        Param::choice("search", "Search", &[("hash", "Hash"), ("brute", "Brute force")]),
        Param::switch("obstacles", "Obstacles").off(),
        Param::switch("substeps", "Substeps"),
    ],
    ceiling: Some(Ceiling { param: "particles", most: MOST_BRUTE, when: ("search", 1.0) }),
    readouts: &[
        Readout::count("candidates", "Candidate pairs").in_ink(Ink::Sand),
        Readout::count("neighbours", "Neighbour pairs").in_ink(Ink::Flame),
        Readout::new("compression", "Compression", "%", 1).in_ink(Ink::Blue),
        Readout::count("steps", "Steps a tick"),
        Readout::new("courant", "Sound crosses", "radii", 2),
        Readout::new("speed", "Mean speed", "m/s", 2),
    ],
    keys: &[
        ("arrowleft", Key::Down("tilt", TILTS)),
        ("arrowright", Key::Up("tilt", TILTS)),
        ("arrowup", Key::Up("particles", COUNTS)),
        ("arrowdown", Key::Down("particles", COUNTS)),
        ("b", Key::Next("search")),
        ("o", Key::Next("obstacles")),
        ("d", Key::Next("colour")),
        ("v", Key::Next("view")),
    ],
    scale: Some(ColourScale { map: ColourMap::Water, low: "slow, or thin", high: "fast, or squeezed" }),
    gesture: Some("Drag to push, flick to throw"),
    is_hoverable: true,
    still_tick: 125,
    ..Spec::PLAIN
};

/// The block of water behind the dam, each particle a little out of line so that it does not fall in rows.
pub fn dam(count: usize, seed: u32, sound_speed: f32) -> Basin {
    let (spacing, mut random) = ((DAM.x * DAM.y / count as f32).sqrt(), Random::new(seed));
    let places = sph::stack(count, (DAM.x / spacing).round() as usize, spacing, SIZE.y);
    let places: Vec<_> = places.map(|place| place + random.in_disc(0.02 * spacing)).collect();
    let viscosity = VISCOSITY_UNIT * spacing / sph::SPACING;
    Basin::new(SIZE, spacing, &places, Physics { gravity: vec2(0.0, GRAVITY), sound_speed, viscosity })
}

/// Falling and tilting could never give the water this much energy; only an unstable step can.
pub fn has_blown_up(basin: &Basin) -> bool {
    basin.energy() > GRAVITY * SIZE.y
}

pub struct Splash {
    pub basin: Basin,
    /// In metres: where the reader last pointed.
    pub pointer: Option<Vec2>,
    settings: Settings,
    finger: Drag,
    grown: u32,
    steps: u32,
    is_blown_up: bool,
    compressions: History<1>,
}

impl Splash {
    pub fn new(settings: &Settings) -> Self {
        let mut scene = Self {
            basin: dam(
                settings.number("particles").round() as usize,
                settings.seed,
                settings.number("stiffness"),
            ),
            pointer: None,
            settings: settings.clone(),
            finger: Drag::default(),
            grown: GROWING_TICKS * settings.number("obstacles") as u32,
            steps: 1,
            is_blown_up: false,
            compressions: History::new(10, 3),
        };
        scene.changed("search", settings);
        scene
    }

    pub fn choice(&self, name: &str) -> &'static str {
        self.settings.choice(name)
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Disc> + use<> {
        let share = self.grown as f32 / GROWING_TICKS as f32;
        OBSTACLES
            .into_iter()
            .filter(move |_| share > 0.0)
            .map(move |disc| Disc { radius: disc.radius * share, ..disc })
    }

    fn has_substeps(&self) -> bool {
        self.settings.number("substeps") != 0.0
    }

    /// How many smoothing radii sound crosses in one step.
    fn courant(&self) -> f32 {
        self.basin.physics.sound_speed * DT / self.steps as f32 / self.basin.radius()
    }

    fn plan_steps(&mut self) {
        self.steps = if self.has_substeps() { self.basin.substeps_for(DT) } else { 1 };
    }
}

impl Scene for Splash {
    fn step(&mut self) {
        if self.is_blown_up {
            return;
        }
        self.finger.step();
        self.basin.hand = self.finger.is_held().then(|| Hand {
            disc: Disc { centre: self.finger.place() * (1.0 / SCALE), radius: HAND_RADIUS },
            velocity: (self.finger.velocity() * (1.0 / SCALE)).capped(0.5 * sph::SPEED_CAP),
        });
        let wants_obstacles = self.settings.number("obstacles") != 0.0;
        self.grown = if wants_obstacles { (self.grown + 1).min(GROWING_TICKS) } else { 0 };
        self.basin.set_obstacles(self.obstacles());

        self.plan_steps();
        (0..self.steps).for_each(|_| self.basin.substep(DT / self.steps as f32));
        self.is_blown_up = self.courant() > COURANT && has_blown_up(&self.basin);
        self.compressions.record(|| [100.0 * self.basin.compression()]);
    }

    fn changed(&mut self, name: &str, settings: &Settings) {
        if self.is_blown_up && matches!(name, "substeps" | "stiffness") {
            return *self = Self::new(settings);
        }
        self.settings = settings.clone();
        let downhill = Vec2::from_angle(settings.number("tilt").to_radians());
        self.basin.physics = Physics {
            gravity: vec2(downhill.y, downhill.x) * GRAVITY,
            sound_speed: settings.number("stiffness"),
            viscosity: VISCOSITY_UNIT * settings.number("viscosity") * self.basin.radius(),
        };
        if name == "search" {
            self.basin.set_search(if self.choice("search") == "brute" {
                Search::Brute
            } else {
                Search::Hash
            });
        }
        self.plan_steps();
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
        self.pointer = place.map(|place| place * (1.0 / SCALE)).or(self.pointer);
    }

    fn hover(&mut self, place: Option<Vec2>) {
        self.pointer = place.map(|place| place * (1.0 / SCALE));
    }

    fn readouts(&self) -> Vec<f32> {
        let basin = &self.basin;
        vec![
            basin.candidates() as f32,
            basin.neighbours() as f32,
            100.0 * basin.compression(),
            self.steps as f32,
            self.courant(),
            basin.mean(|particle| particle.velocity.length()),
        ]
    }

    fn plots(&self) -> Vec<Plot> {
        let count = self.basin.count() as f32;
        let bars = [
            ("every pair", Ink::Muted, 0.5 * count * (count - 1.0)),
            ("candidates", Ink::Sand, self.basin.candidates() as f32),
            ("neighbours", Ink::Flame, self.basin.neighbours() as f32),
        ];
        let series = vec![Series::new("compression", Ink::Blue, Mark::Solid, self.compressions.points(0))];
        let axis = Axis::from_zero("Mean compression, %", 4.0, series[0].heights());
        vec![
            Plot::bars("Pairs in one search", Axis::log("pairs, on a log scale", 10.0, 1e9), bars),
            Plot::new(self.compressions.time_axis(), axis, series),
        ]
    }

    fn message(&self) -> Option<String> {
        let crossed = format!(
            "sound crosses {} radii in a step, and the safe limit is {COURANT}",
            number::brief(self.courant().into(), 2)
        );
        if self.is_blown_up {
            Some(format!("It blew up: {crossed}. Turn substeps on, or lower the stiffness, to reset it."))
        } else if self.courant() > 1.001 * COURANT {
            Some(format!("Careful: {crossed}."))
        } else {
            let is_capped = self.choice("search") == "brute" && self.basin.count() as f32 == MOST_BRUTE;
            is_capped.then(|| format!("Brute force takes at most {MOST_BRUTE} particles."))
        }
    }

    fn is_at_rest(&self) -> bool {
        self.is_blown_up
    }

    fn digest(&self, digest: &mut Digest) {
        self.basin.digest(digest);
        self.finger.digest(digest);
    }
}
