//! A layer of air between a warm floor and a cool lid. Its sides slip, two rolls apart, and so stand for an endless layer.

use paperwind_core::tank::{Advection, Edge, Heat, Physics, Solver, Tank};
use paperwind_core::water::GRAVITY;
use paperwind_kit::spec::Aside;
use paperwind_paint::prelude::*;

use crate::apparatus::{self, Calm, SETTLED, grid, shown};

/// The layer's depth in metres; and air at 20 °C: its thermal diffusivity in m²/s, and its Prandtl number.
const DEPTH: f32 = 0.02;
const KELVIN: f32 = 293.15;
const DIFFUSIVITY: f32 = 2.13e-5;
const PRANDTL: f32 = 0.71;

/// The difference in temperature, for a Rayleigh number of 1.
pub const DEGREES: f32 = PRANDTL * DIFFUSIVITY * DIFFUSIVITY * KELVIN / (GRAVITY * DEPTH * DEPTH * DEPTH);

/// In the tank's own units, of its width.
const SPREAD: f32 = DIFFUSIVITY / (4.0 * DEPTH * DEPTH);

/// Slower than this, in diffusivities over the depth, the air counts as still. Rolls are ten times as fast just past their onset.
const STILL: f32 = 0.1;

/// Near the onset, rolls take many minutes to grow or die. So the wait speeds up, to at most this many times.
const MOST_HURRY: u32 = 36;

/// It is steady when its fastest air has kept within this share for this many of its own ticks.
const LEEWAY: f32 = 0.002;
const STEADY_TICKS: u32 = 300;

const CORNER: Vec2 = vec2(8.0, 34.0);
const SCALE: f32 = 344.0;

const WARMTHS: Shades =
    Shades::new(ColourMap::Divergence, Spread::Even { low: -0.5, high: 0.5 }, ["cool", "warm"], "");

params! {
    ra: f32 = slider("Heating (Rayleigh number)", 5000.0, Range::new(500.0, 10000.0, 100.0, "")),
    grid: Option<f32> = grid(12.0, 48.0, 4.0, "deep"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Warm the air with a finger"),
    aside: Some(Aside {
        param: Name::ra.text(),
        name: "difference",
        label: "Difference in temperature",
        unit: "°C",
        choice: None,
        factors: &[DEGREES],
        over: None,
        given: "Across 20 mm of air",
    }),
    still_tick: 400,
    end_tick: 3600,
    ..Spec::sketch::<Convection>("convection", 240.0)
};

#[derive(Clone)]
pub struct Convection {
    tank: Tank,
    ra: f32,
    specks: Vec<Vec2>,
    finger: Option<Vec2>,
    /// Ticks of watching, since anything was changed.
    waited: u32,
    calm: Calm<1>,
    is_settled: bool,
}

impl Convection {
    /// Along the middle of the layer, in diffusivities over the depth.
    fn rises(&self) -> impl Iterator<Item = f32> {
        let (columns, rows) = self.tank.shape();
        (0..columns).map(move |x| -self.tank.velocity_in((x, rows / 2)).y / (2.0 * SPREAD))
    }

    fn fastest(&self) -> f32 {
        self.rises().map(f32::abs).fold(0.0, f32::max)
    }

    /// Each has air rising on one side, and sinking on the other.
    fn rolls(&self) -> f32 {
        let mut ways = self.rises().filter(|rise| rise.abs() > STILL).map(|rise| rise > 0.0);
        let mut last = ways.next();
        ways.filter(|&way| last.replace(way) != Some(way)).count() as f32
    }

    fn nusselt(&self) -> f32 {
        self.tank.heat().map_or(0.0, Heat::nusselt)
    }

    fn hurry(&self) -> u32 {
        if self.is_settled { 1 } else { (1 + self.waited.saturating_sub(150) / 6).min(MOST_HURRY) }
    }

    /// Adds a patch of warmth, at a place in the tank's widths.
    fn warm(&mut self, centre: Vec2, amount: f32) {
        let cell = 1.0 / self.tank.shape().0 as f32;
        let Some(heat) = self.tank.heat_mut() else { return };
        heat.set_temperatures(|(x, y), old| {
            let distance = (vec2(x as f32 + 0.5, y as f32 + 0.5) * cell).distance(centre) / 0.12;
            old + (0.5 - old) * amount * (1.0 - distance * distance).max(0.0)
        });
    }

    /// Nothing starts a roll in air that is perfectly even, as real air never is.
    fn disturb(&mut self) {
        self.warm(vec2(0.5, 0.3), 0.12);
        (self.waited, self.calm, self.is_settled) = (0, Calm::NEW, false);
    }
}

fn buoyancy(ra: f32) -> f32 {
    8.0 * ra * PRANDTL * SPREAD * SPREAD
}

impl Demo for Convection {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("nusselt", "Heat carried (still air is 1)", "", 2).in_ink(Ink::Red) => Self::nusselt,
        Readout::count("rolls", "Rolls") => Self::rolls,
        Readout::new("fastest", "Fastest air", "mm/s", 1) => |scene| 1000.0 * scene.fastest() * DIFFUSIVITY / DEPTH,
        SETTLED => |scene| scene.is_settled.into(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        let units = ["depths", "diffusivity_per_depth", "diffusivity2_per_depth2", "diffusivity_per_depth2"];
        let warmth = |cell| scene.tank.heat().map_or(0.0, |heat| heat.temperature_in(cell));
        Fields::of_flow(&scene.tank, 0.5, 2.0 * SPREAD, units).with("temperature", "wall_differences", warmth)
    });

    fn start(params: Params) -> Self {
        let rows = 2 * (0.5 * params.grid.unwrap_or(24.0)).round() as usize;
        let solver = Some(Solver::Multigrid { most_cycles: 10, share: 0.1 });
        let physics =
            Physics { viscosity: PRANDTL * SPREAD, advection: Advection::Central, solver, ..Physics::IDEAL };
        let mut tank = Tank::new(
            (2 * rows, rows),
            1,
            [Edge::Slip, Edge::Slip, Edge::NoSlip(0.0), Edge::NoSlip(0.0)],
            physics,
        );
        tank.heat_floor(SPREAD, buoyancy(params.ra));
        if let Some(heat) = tank.heat_mut() {
            heat.set_temperatures(|(_, y), _| (y as f32 + 0.5) / rows as f32 - 0.5);
        }
        let mut random = Random::new(params.source.seed);
        let specks = (0..160).map(|_| vec2(random.between(0.02, 0.98), random.between(0.02, 0.48))).collect();
        let mut scene =
            Self { tank, ra: params.ra, specks, finger: None, waited: 0, calm: Calm::NEW, is_settled: false };
        scene.disturb();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.ra = params.ra;
        if let Some(heat) = self.tank.heat_mut() {
            heat.buoyancy = buoyancy(params.ra);
        }
        if self.rolls() == 0.0 {
            self.disturb();
        }
        (self.waited, self.calm, self.is_settled) = (0, Calm::NEW, false);
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.tank.shape().1 as f32))
    }
}

impl Scene for Convection {
    fn step(&mut self) {
        if let Some(finger) = self.finger {
            self.warm(finger, 0.1);
            (self.waited, self.calm, self.is_settled) = (0, Calm::NEW, false);
        }
        if !self.is_settled {
            for _ in 0..self.hurry() {
                self.tank.step_flow();
                let fastest = self.fastest();
                self.calm.watch([(fastest.max(0.5 * STILL), LEEWAY * fastest)]);
            }
            (self.waited, self.is_settled) = (self.waited + 1, self.calm.ticks >= STEADY_TICKS);
        }
        // The specks keep to real time.
        self.specks.iter_mut().for_each(|speck| *speck = self.tank.carried(*speck));
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger = place.map(|place| (place - CORNER) * (1.0 / SCALE));
    }

    fn tags(&self) -> Vec<Tag> {
        let floor = format!("floor: {} °C warmer", shown(self.ra * DEGREES, 1));
        let flow = if self.hurry() > 1 {
            "fast forward…".into()
        } else {
            format!("heat carried: × {}", shown(self.nusselt(), 2))
        };
        vec![
            Tag::new(vec2(8.0, 14.0), "cool lid", Ink::Blue).starting().strong(),
            Tag::new(vec2(8.0, 227.0), floor, Ink::Red).starting().strong(),
            Tag::new(vec2(352.0, 227.0), flow, Ink::Text).ending(),
        ]
    }

    fn is_at_rest(&self) -> bool {
        self.is_settled && self.finger.is_none() && self.rolls() == 0.0
    }

    fn is_trial_over(&self) -> bool {
        self.is_settled
    }

    fn outcome(&self) -> Outcome {
        apparatus::outcome(self.is_settled)
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        digest.numbers(&[self.nusselt()]);
    }
}

impl Picture for Convection {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, frame: Frame<'_>) {
        let ((canvas, inks), tank, size) = (frame.sketch(), &scene.tank, vec2(SCALE, 0.5 * SCALE));
        for (top, ink) in [(CORNER.y - 7.0, Ink::Blue), (CORNER.y + size.y, Ink::Red)] {
            canvas.cell(vec2(CORNER.x, top), vec2(size.x, 7.0), inks.of(ink));
        }
        canvas.window(CORNER, size);
        let warmth = |x, y| tank.heat().map_or(0.0, |heat| heat.temperature_in((x, y)));
        shading
            .by_cell(tank.shape(), SCALE / tank.shape().0 as f32, warmth)
            .shade(WARMTHS, inks.dark)
            .show(canvas, 0);
        let ink = inks.of(Ink::Text);
        let trail = |&speck: &Vec2| {
            [speck * SCALE, (speck - tank.velocity_at(speck) * 0.03) * SCALE + vec2(0.05, 0.0)]
        };
        canvas.stroke(&Path::lines(scene.specks.iter().map(trail)), ink.faded(0.4), 1.6);
        let places = [
            (0.035, 0.25),
            (0.5, 0.25),
            (0.965, 0.25),
            (0.25, 0.09),
            (0.75, 0.09),
            (0.25, 0.41),
            (0.75, 0.41),
        ];
        let arrows = places.map(|(x, y)| {
            let velocity = tank.velocity_at(vec2(x, y));
            let shaft = (velocity.unit() * (90.0 * velocity.length().sqrt())).capped(60.0);
            (vec2(x, y) * SCALE - shaft * 0.5, shaft)
        });
        canvas.arrows(arrows.into_iter().filter(|arrow| arrow.1.length() > 8.0), ink, BOLD);
    }
}
