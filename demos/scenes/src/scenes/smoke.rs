//! Hot smoke in a closed box, with a slider for each term of the equations.

use paperwind_core::tank::{Edge, Physics, Tank};
use paperwind_core::{Digest, Page, TICK_RATE, Vec2, vec2};

use crate::parts::{Fingers, History, rainbow, sliders, stroke};
use crate::plot::{Axis, Ink, Mark, Plot, Series};
use crate::spec::{Param, Range};
use crate::{Scene, Settings, Spec};

const PAGE: Page = Page::new(384.0, 384.0);
const PUFF_ROUND: u32 = 2 * TICK_RATE;

pub static SPEC: Spec = Spec {
    id: "smoke",
    page: PAGE,
    params: &[
        sliders::viscosity(0.0, 10.0),
        Param::number("spread", "Spread", 0.0, Range::new(0.0, 10.0, 0.1, "")),
        sliders::FADE,
        sliders::buoyancy(2.0),
        sliders::confinement(1.5),
        sliders::ADVECTION,
        Param::choice("solver", "Pressure solver", &[("sor", "SOR"), ("multigrid", "Multigrid")]),
        Param::number("iterations", "SOR sweeps", f32::INFINITY, Range::new(1.0, 200.0, 1.0, "").or("auto")),
        Param::number("grid", "Grid", 128.0, Range::new(64.0, 384.0, 64.0, "across")).restarting(),
        Param::switch("puffs", "Keep puffing"),
    ],
    readouts: &{
        let [divergence, energy, fastest] = sliders::READOUTS;
        [divergence, energy, fastest, crate::spec::Readout::new("dye", "Dye in the box", "", 4)]
    },
    gesture: Some("Drag to add smoke"),
    is_multi_touch: true,
    still_tick: 220,
    ..Spec::PLAIN
};

/// SOR's sweeps when the reader has not chosen.
pub fn default_sweeps(grid: usize) -> u32 {
    if grid <= 128 { 20 } else { 30 * grid as u32 / 192 }
}

pub struct Smoke {
    pub tank: Tank,
    fingers: Fingers,
    keeps_puffing: bool,
    /// The puffs wait while the reader is busy.
    quiet_ticks: u32,
    tick: u32,
    energy: History<1>,
}

impl Smoke {
    pub fn new(settings: &Settings) -> Self {
        let grid = settings.number("grid") as usize;
        let tank = Tank::new((grid, grid), sliders::dye_zoom(grid, 384), [Edge::Slip; 4], Physics::IDEAL);
        let mut scene = Self {
            tank,
            fingers: Fingers::default(),
            keeps_puffing: true,
            quiet_ticks: 0,
            tick: 0,
            energy: History::new(10, 4),
        };
        scene.changed("", settings);
        scene
    }
}

fn hot(hue: f32) -> [f32; 4] {
    let [red, green, blue, _] = rainbow(hue, 2.6);
    [red, green, blue, 1.0]
}

impl Scene for Smoke {
    fn step(&mut self) {
        let (round, into_round) = (self.tick / PUFF_ROUND, self.tick % PUFF_ROUND);
        self.quiet_ticks =
            if self.fingers.is_any_down() { 4 * TICK_RATE } else { self.quiet_ticks.saturating_sub(1) };
        if into_round < 14 && self.quiet_ticks == 0 && (round == 0 || self.keeps_puffing) {
            let lean = [0.0, 0.2, -0.2][round as usize % 3];
            let place = |ticks: u32| vec2(0.5 + lean, 0.94) + vec2(-lean, -1.0) * (0.01 * ticks as f32);
            stroke(&mut self.tank, place(into_round), place(into_round + 1), [0.0; 4]);
            self.tank.spray(
                place(into_round),
                0.035,
                hot((0.06 + 0.382 * round as f32).fract()).map(|kind| 0.3 * kind),
            );
        }
        self.fingers.step(|from, to, hue| {
            stroke(&mut self.tank, from * (1.0 / PAGE.width), to * (1.0 / PAGE.width), hot(hue))
        });
        self.tank.step();
        self.energy.record(|| [self.tank.energy()]);
        self.tick += 1;
    }

    fn changed(&mut self, _name: &str, settings: &Settings) {
        let chosen = settings.number("iterations");
        let sweeps = if chosen.is_finite() { chosen as u32 } else { default_sweeps(self.tank.shape().0) };
        sliders::apply(&mut self.tank, settings, sweeps);
        self.tank.physics.dye_spread = sliders::SPREAD_UNIT * settings.number("spread");
        self.keeps_puffing = settings.number("puffs") > 0.0;
    }

    fn touch(&mut self, finger: u32, place: Option<Vec2>) {
        self.fingers.touch(finger, place);
    }

    fn readouts(&self) -> Vec<f32> {
        [sliders::readouts(&self.tank), vec![self.tank.dye().mean()[..3].iter().sum()]].concat()
    }

    fn plots(&self) -> Vec<Plot> {
        let energy = Series::new("energy", Ink::Wind, Mark::Solid, self.energy.points(0));
        vec![Plot::new(
            self.energy.time_axis(),
            Axis::from_zero("Energy of motion", 0.004, energy.heights()),
            vec![energy],
        )]
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.fingers.digest(digest);
    }
}
