//! Dusty air to stir. Unseen hands keep it moving until the reader takes over.

use std::f32::consts::TAU;

use paperwind_core::Air;
use paperwind_core::air::Projection;
use paperwind_paint::prelude::*;
use paperwind_writers::Mover;

const PAGE: Page = Page::new(768.0, 384.0);
const SPOON: Mover = Mover { radius: 30.0, share: 0.6, speed_cap: 520.0 };

/// How long the air stays the reader's alone after they let go.
const HANDS_OFF_TICKS: u32 = 3 * TICK_RATE;

/// Each unseen hand's home, as a share of the page's width, and its loops a minute across and down.
const PATHS: [(f32, Vec2); 4] = [
    (0.17, vec2(13.0, 18.0)),
    (0.39, vec2(-17.0, -12.0)),
    (0.61, vec2(11.0, 19.0)),
    (0.83, vec2(-19.0, 14.0)),
];

params! {}

pub static SPEC: Spec =
    Spec { page: PAGE, gesture: Some("Drag to stir"), still_tick: 200, ..Spec::of::<Stir>("stir") };

#[derive(Clone)]
pub struct Stir {
    air: Air,
    motes: Motes,
    finger: Drag,
    hands_off_ticks: u32,
    /// Ticks into the minute after which the unseen hands repeat.
    path_ticks: u32,
    fastest: History<1>,
}

impl Stir {
    fn stir(&mut self, place: Vec2, velocity: Vec2) {
        SPOON.pass(&mut self.air, place, velocity);
        self.air.stir(place, SPOON.radius);
    }
}

fn along((home, loops): (f32, Vec2), ticks: u32) -> Vec2 {
    let swing = |loops: f32| libm::sinf(TAU * (loops * ticks as f32 * DT / 60.0 + 2.0 * home));
    vec2(PAGE.width * (home + 0.16 * swing(loops.x)), PAGE.height * (0.5 + 0.36 * swing(loops.y)))
}

impl Demo for Stir {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("fastest-wind", "Fastest wind").in_ink(Ink::Wind) => |stir| stir.air.fastest_wind(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut air = Air::new(PAGE, random.fork());
        // With the full push-back, one stroke sets the whole page turning.
        air.set_projection(Projection { share: 1.0, reach: 160.0, ..Projection::STANDARD });
        let motes = Motes::everywhere(2400, PAGE, random.fork());
        let fastest = History::new(10, 3);
        Self { air, motes, finger: Drag::default(), hands_off_ticks: 0, path_ticks: 0, fastest }
    }
}

impl Scene for Stir {
    fn step(&mut self) {
        self.finger.step();
        self.air.step();
        if self.finger.is_held() {
            self.hands_off_ticks = HANDS_OFF_TICKS;
            self.stir(self.finger.place(), self.finger.velocity());
        } else if self.hands_off_ticks > 0 {
            self.hands_off_ticks -= 1;
        } else {
            for path in PATHS {
                let (here, next) = (along(path, self.path_ticks), along(path, self.path_ticks + 1));
                self.stir(here, (next - here) * (1.0 / DT));
            }
            self.path_ticks = (self.path_ticks + 1) % (60 * TICK_RATE);
        }
        self.motes.step(&self.air);
        self.motes.top_up(PAGE);
        self.fastest.record(|| [self.air.fastest_wind()]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
    }

    fn plots(&self) -> Vec<Plot> {
        vec![self.fastest.plot("Fastest wind, cells/s", 400.0, &[("fastest wind", Ink::Wind, Mark::Solid)])]
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.finger.digest(digest);
        self.motes.digest(digest);
    }
}

const FULL_SPEED: f32 = 120.0;

const THREADS: Streaks = Streaks {
    exposure: 0.34,
    pieces: 5,
    full_speed: FULL_SPEED,
    style: |bright| {
        let colour = if bright < 0.6 {
            hex(0x5d8fd6).mixed(hex(0x9ff0e4), bright / 0.6)
        } else {
            hex(0x9ff0e4).mixed(hex(0xffe2a0), (bright - 0.6) / 0.4)
        };
        (colour.faded(0.2 + 0.75 * bright), 0.55)
    },
};

impl Picture for Stir {
    type Kept = Shading;

    fn paint(scene: &Self, glow: &mut Shading, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, if view.dark { hex(0x0f1826) } else { hex(0x16294a) });
        let wind = scene.air.wind();
        let glow = glow.by_cell(wind.shape(), scene.air.cell(), |x, y| wind.get((x, y)).length());
        let colour = |level: f32| hex(0x1f5fa8).mixed(hex(0x2fb5ad), level).faded(0.6 * level);
        glow.colour(|speed| speed / (1.4 * FULL_SPEED), colour).show(canvas, 0);
        THREADS.paint(canvas, &scene.air, scene.motes.all());
    }
}
