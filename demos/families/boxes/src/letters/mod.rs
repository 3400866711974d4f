//! The reader's writing turns to smoke.

mod picture;
mod type_case;

use std::f32::consts::TAU;

use paperwind_core::tank::{self, Edge, Physics, Solver, Tank};
use paperwind_kit::parts::sliders;
use paperwind_paint::prelude::*;
use type_case::Lettering;

const PAGE: Page = Page::new(384.0, 384.0);
pub const GRID: usize = 200;

/// Time to read the writing before it moves.
const HOLD_TICKS: u32 = 2 * TICK_RATE / 3;
const BREEZE: f32 = 0.02;

/// Ink is far less buoyant than heat, so that a word lasts a few seconds.
const LIFT: f32 = 0.09 * sliders::BUOYANCY_UNIT;

params! {
    text: String = text_box("Your writing", "X").restarting(),
    projection: bool = choice("Pressure solve", sliders::ON_OR_OFF, "on").restarting(),
    viscosity: f32 = sliders::viscosity(0.1, 10.0),
    buoyancy: f32 = sliders::buoyancy(3.0),
    confinement: f32 = sliders::confinement(1.5),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    gesture: Some("Drag to stir"),
    is_multi_touch: true,
    still_tick: 130,
    changed_in: Some(Release::V0_2_0),
    ..Spec::of::<Letters>("letters")
};

#[derive(Clone)]
pub struct Letters {
    tank: Tank,
    pub ink: tank::Ink,
    buoyancy: f32,
    fingers: Fingers,
    at_first: f64,
    tick: u32,
    totals: History<1>,
}

fn percent_left(ink: &tank::Ink, at_first: f64) -> f32 {
    (100.0 * ink.density().sum() / at_first.max(1e-9)) as f32
}

impl Demo for Letters {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        sliders::DIVERGENCE => |scene| sliders::divergence_left(&scene.tank),
        sliders::ENERGY => |scene| scene.tank.energy(),
        sliders::FASTEST => |scene| scene.tank.fastest(),
        Readout::new("total", "Smoke in the box", "%", 1).in_ink(Ink::Wind)
            => |scene| percent_left(&scene.ink, scene.at_first),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn start(params: Params) -> Self {
        let solver = params.projection.then_some(Solver::MULTIGRID);
        let mut tank = Tank::new((GRID, GRID), 1, [Edge::Slip; 4], Physics { solver, ..Physics::IDEAL });
        let lettering = Lettering::new(&params.text);
        let ink = tank::Ink::new(&tank, |place| lettering.density(place));
        let wave = |at: f32| libm::sinf(2.0 * TAU * at);
        tank.set_flow(|place| {
            vec2(wave(place.y) + wave(place.x), wave(place.x + 0.1) + wave(place.y)) * BREEZE
        });
        let mut scene = Self {
            at_first: ink.density().sum(),
            ink,
            buoyancy: 0.0,
            tank,
            fingers: Fingers::default(),
            tick: 0,
            totals: History::new(10, 6),
        };
        scene.changed(params, Name::text);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        let physics = &mut self.tank.physics;
        physics.viscosity = sliders::VISCOSITY_UNIT * params.viscosity;
        physics.confinement = sliders::CONFINEMENT_UNIT * params.confinement;
        self.buoyancy = LIFT * params.buoyancy;
    }
}

impl Scene for Letters {
    fn step(&mut self) {
        self.tick += 1;
        if self.tick > HOLD_TICKS {
            self.fingers.stir(&mut self.tank, PAGE.width, |_| [0.0; 4]);
            self.ink.step(&mut self.tank, self.buoyancy);
        }
        self.totals.record(|| [percent_left(&self.ink, self.at_first)]);
    }

    fn touch(&mut self, finger: u32, place: Option<Vec2>) {
        self.fingers.touch(finger, place);
    }

    fn plots(&self) -> Vec<Plot> {
        let totals = self.totals.plot("Smoke in the box, %", 130.0, &[("smoke", Ink::Wind, Mark::Solid)]);
        vec![totals.with_levels([Guide::new("at the start", Ink::Muted, 100.0)])]
    }

    fn bytes_to_copy(&self) -> usize {
        self.tank.bytes_to_clone() + 2_000_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.ink.density().digest(digest);
        self.fingers.digest(digest);
    }
}
