//! Hot smoke in a closed box, with a slider for each term of the equations.

use paperwind_core::tank::{Advection, Edge, Physics, Tank};
use paperwind_kit::parts::sliders::{self, Method};
use paperwind_kit::parts::{hot_rainbow, stroke};
use paperwind_paint::prelude::*;

const PAGE: Page = Page::new(384.0, 384.0);
const BRIGHTNESS: f32 = 2.6;
const PUFF_TICKS: u32 = 14;

/// Each vent's place along the floor, its hue, and the seconds that it takes to sway.
const VENTS: [(f32, f32, f32); 3] = [(0.2, 0.86, 4.3), (0.5, 0.06, 3.1), (0.8, 0.57, 3.7)];

const METHODS: Choices<Method> =
    rows![("sor", "SOR") => Method::Sor, ("multigrid", "Multigrid") => Method::Multigrid];

params! {
    viscosity: f32 = sliders::viscosity(0.0, 10.0),
    spread: f32 = slider("Spread", 0.0, Range::new(0.0, 10.0, 0.1, "")).costly(),
    fade: f32 = sliders::FADE,
    buoyancy: f32 = sliders::buoyancy(2.0),
    confinement: f32 = sliders::confinement(1.5),
    advection: Advection = sliders::ADVECTION,
    solver: Method = choice("Pressure solver", METHODS, "sor").costly(),
    iterations: Option<f32> = slider("SOR sweeps", f32::INFINITY, Range::new(1.0, 200.0, 1.0, "")).or("auto").costly(),
    grid: f32 = slider("Grid", 128.0, Range::new(64.0, 384.0, 64.0, "across")).restarting().costly(),
    puffs: bool = switch("Keep puffing", true),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    gesture: Some("Drag to add smoke"),
    is_multi_touch: true,
    needs: &[(Name::iterations.text(), when!(solver is "sor"))],
    still_tick: 300,
    changed_in: Some(Release::V0_3_0),
    ..Spec::of::<Smoke>("smoke")
};

/// SOR's sweeps when the reader has not chosen.
pub fn default_sweeps(grid: usize) -> u32 {
    if grid <= 128 { 20 } else { 30 * grid as u32 / 192 }
}

#[derive(Clone)]
pub struct Smoke {
    pub tank: Tank,
    fingers: Fingers,
    keeps_puffing: bool,
    /// The puffs wait while the reader is busy.
    quiet_ticks: u32,
    tick: u32,
    energy: History<1>,
}

impl Demo for Smoke {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        sliders::DIVERGENCE => |scene| sliders::divergence_left(&scene.tank),
        sliders::ENERGY => |scene| scene.tank.energy(),
        sliders::FASTEST => |scene| scene.tank.fastest(),
        Readout::new("dye", "Dye in the box", "", 4) => |scene| scene.tank.dye().mean()[..3].iter().sum(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn start(params: Params) -> Self {
        let grid = params.grid as usize;
        let tank = Tank::new((grid, grid), sliders::dye_zoom(grid, 384), [Edge::Slip; 4], Physics::IDEAL);
        let mut scene = Self {
            tank,
            fingers: Fingers::default(),
            keeps_puffing: true,
            quiet_ticks: 0,
            tick: 0,
            energy: History::new(10, 4),
        };
        scene.changed(params, Name::grid);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        let sweeps = params.iterations.map_or(default_sweeps(self.tank.shape().0), |sweeps| sweeps as u32);
        self.tank.physics = Physics {
            dye_spread: sliders::SPREAD_UNIT * params.spread,
            fade_rate: params.fade,
            advection: params.advection,
            solver: params.solver.solver(sweeps),
            ..sliders::physics(params.viscosity, params.confinement, params.buoyancy)
        };
        self.keeps_puffing = params.puffs;
    }
}

impl Smoke {
    fn throw_puff(&mut self) {
        let place = |ticks: u32| vec2(0.5, 0.94 - 0.01 * ticks as f32);
        stroke(&mut self.tank, place(self.tick), place(self.tick + 1), [0.0; 4]);
        self.tank.spray(place(self.tick), 0.035, hot_rainbow(0.06, BRIGHTNESS).map(|kind| 0.3 * kind));
    }

    /// The vents sway and breathe out of step, and their colours drift a little.
    fn feed_vents(&mut self) {
        let seconds = self.tick as f32 / TICK_RATE as f32;
        let wave = |period: f32| libm::sinf(std::f32::consts::TAU * seconds / period);
        for (x, hue, period) in VENTS {
            let (place, breath) = (vec2(x, 0.93), 0.7 + 0.3 * wave(0.37 * period));
            let aim = vec2(0.4 * wave(period) + 0.4 * (0.5 - x), -1.3);
            self.tank.push(place, 0.04, aim * breath, 0.5);
            let smoke = hot_rainbow(hue + 0.05 * wave(6.0 * period), BRIGHTNESS);
            let [red, green, blue, heat] = smoke.map(|kind| 0.23 * breath * kind);
            self.tank.spray(place, 0.035, [red, green, blue, 0.8 * heat]);
        }
    }
}

impl Scene for Smoke {
    fn step(&mut self) {
        self.quiet_ticks =
            if self.fingers.is_any_down() { 4 * TICK_RATE } else { self.quiet_ticks.saturating_sub(1) };
        if self.quiet_ticks == 0 {
            if self.tick < PUFF_TICKS {
                self.throw_puff();
            } else if self.keeps_puffing {
                self.feed_vents();
            }
        }
        self.fingers.stir(&mut self.tank, PAGE.width, |hue| hot_rainbow(hue, BRIGHTNESS));
        self.tank.step();
        self.energy.record(|| [self.tank.energy()]);
        self.tick += 1;
    }

    fn touch(&mut self, finger: u32, place: Option<Vec2>) {
        self.fingers.touch(finger, place);
    }

    fn plots(&self) -> Vec<Plot> {
        vec![self.energy.plot("Energy of motion", 0.004, &[("energy", Ink::Wind, Mark::Solid)])]
    }

    fn bytes_to_copy(&self) -> usize {
        self.tank.bytes_to_clone()
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.fingers.digest(digest);
    }
}

impl Picture for Smoke {
    type Kept = DyePicture;

    fn paint(scene: &Self, dye: &mut DyePicture, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, DEEP);
        dye.paint_smoke(canvas, 0, scene.tank.dye(), SPEC.page.size());
    }
}
