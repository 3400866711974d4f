//! The air of "Write your own air", with as many of its steps switched on as the reader has met.

mod labels;
// It keeps to a narrower page, set in its own folder.
#[rustfmt::skip]
#[path = "listing/air.rs"]
pub mod listing;
mod pane;
mod picture;
pub mod probes;
mod step;

use listing::{Air, CELL, H, W};
pub use pane::Pane;
use paperwind_core::air::Projection;
use paperwind_paint::prelude::*;
use paperwind_writers::Jet;
use probes::{cells, centre_of, fastest, wind_at};
use step::STEPS;
pub use step::{MIDDLE, PICKED, Step, WIND_PER_LENGTH};

pub const CANDLES: [Vec2; 6] = [
    vec2(300.0, 74.0),
    vec2(210.0, 124.0),
    vec2(384.0, 160.0),
    vec2(290.0, 250.0),
    vec2(130.0, 296.0),
    vec2(380.0, 290.0),
];
const RELIGHT_TICKS: u32 = 3 * TICK_RATE;

/// A hand that moves faster than the first puffs at the second, the way that it is going.
const SLOWEST: f32 = 20.0;
const PUFF: f32 = 280.0;

/// Carrying is shown in a steady breeze, with a gentler puff on top of it.
pub const BREEZE: Vec2 = vec2(90.0, 0.0);
const GENTLE_PUFF: f32 = 100.0;

params! {
    steps: f32 = slider("Steps switched on", 8.0, Range::new(1.0, STEPS.len() as f32, 1.0, "")).restarting(),
    share: f32 = slider("Share", Projection::STANDARD.share, Range::new(0.0, 1.0, 0.05, "")),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the ring"),
    still_tick: 30,
    end_tick: 46,
    ..Spec::sketch::<OwnAir>("own-air", 342.0)
};

#[derive(Clone)]
pub struct OwnAir {
    pub step: Step,
    pub air: Air,
    /// The same air without the step's new lines, or with the wrong units.
    pub other: Air,
    engine: paperwind_core::Air,
    share: f32,
    pub hand: Drag,
    /// The pane that the finger came down in.
    pressed: Option<Pane>,
    /// Ticks until the scene takes the hand back from the reader.
    idle: u32,
    /// Ticks into its own showing.
    clock: u32,
    /// For each candle, ticks until it is lit again.
    pub out_for: [u32; CANDLES.len()],
}

impl OwnAir {
    /// The mean speed round a ring about the fan: in the listing's air, and in what stands beside it.
    pub fn ring_speeds(&self, radius: f32) -> [f32; 2] {
        const SPOKES: usize = 16;
        let mut sums = [0.0; 2];
        for spoke in 0..SPOKES {
            let place =
                MIDDLE + Vec2::from_angle(spoke as f32 * std::f32::consts::TAU / SPOKES as f32) * radius;
            sums[0] += wind_at(&self.air, place).length();
            sums[1] += self.wind_beside(place).length();
        }
        sums.map(|sum| sum / SPOKES as f32)
    }

    pub fn wind_beside(&self, place: Vec2) -> Vec2 {
        if self.step == Step::Check { self.engine.wind_at(place) } else { wind_at(&self.other, place) }
    }

    fn fastest_beside(&self) -> f32 {
        if self.step == Step::Check { self.engine.fastest_wind() } else { fastest(&self.other) }
    }

    fn begin_showing(&mut self) {
        (self.air, self.other, self.clock) = (listing::still_air(), listing::still_air(), 0);
        self.hand = Drag::resting_at(self.step.showing(0).unwrap_or(MIDDLE));
        self.out_for.fill(0);
        if self.step == Step::Carry {
            (self.air.u, self.other.u) = ([[BREEZE.x; W]; H], [[BREEZE.x; W]; H]);
        }
    }

    fn move_hand(&mut self) {
        if self.pressed.is_some() {
            self.idle = self.step.patience();
        } else if self.idle > 0 {
            self.idle -= 1;
            if self.idle == 0 {
                self.begin_showing();
            }
        } else if let Some(place) = self.step.showing(self.clock + 1) {
            self.clock += 1;
            self.hand.glide_to(place);
        } else {
            self.begin_showing();
        }
        self.hand.step();
    }

    /// The listing's own functions, as far as the reader has got.
    fn move_air(&mut self) {
        let (air, other) = (&mut self.air, &mut self.other);
        match self.step {
            Step::Grid | Step::Read | Step::Write => {}
            Step::Carry => {
                listing::carry(air);
                // The breeze comes in at the left, and makes up what it lost to friction.
                for row in &mut air.u {
                    row.iter_mut().for_each(|u| *u += BREEZE.x * DT);
                    row[0] = BREEZE.x;
                }
            }
            Step::Crowding => listing::carry(air),
            Step::Pressure => {
                listing::carry(air);
                listing::find_pressure(air);
            }
            _ => listing::step(air, self.share),
        }
        match self.step {
            Step::PushBack => listing::carry(other),
            // Dividing both slopes by the cell's side comes to exactly this.
            Step::Units => listing::step(other, self.share / (CELL * CELL)),
            Step::Check => {
                self.engine.set_projection(Projection { share: self.share, ..Projection::STANDARD });
                self.engine.step();
                Jet::FAN.blow(&mut self.engine, MIDDLE);
            }
            _ => {}
        }
    }

    fn blow(&mut self) {
        let (place, way) = (self.hand.place(), self.hand.velocity().unit());
        let wind = if self.step == Step::Carry { BREEZE + way * GENTLE_PUFF } else { way * PUFF };
        let has_other = matches!(self.step, Step::Carry | Step::PushBack | Step::Units);
        for air in [&mut self.air].into_iter().chain(has_other.then_some(&mut self.other)) {
            if self.step >= Step::Fan {
                // In the last two steps the hand moves the seam between the airs instead.
                let aim = if self.step == Step::Fan { place } else { MIDDLE };
                listing::fan(air, (aim.x, aim.y));
            } else if self.hand.velocity().length() > SLOWEST {
                listing::puff(air, (place.x, place.y), (wind.x, wind.y));
            }
        }
    }

    fn set_picked_arrow(&mut self) {
        let ((x, y), wind) = (PICKED, (self.hand.target() - centre_of(PICKED)) * WIND_PER_LENGTH);
        (self.air.u[y][x], self.air.v[y][x]) = (libm::roundf(wind.x), libm::roundf(wind.y));
    }
}

impl Demo for OwnAir {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("fastest-wind", "Fastest wind").in_ink(Ink::Wind) => |scene| fastest(&scene.air),
        Readout::speed("fastest-beside", "Fastest in the other air") => Self::fastest_beside,
        Readout::count("candles-lit", "Candles lit").in_ink(Ink::Flame)
            => |scene| scene.out_for.iter().filter(|&&ticks| ticks == 0).count() as f32,
    ];

    fn start(params: Params) -> Self {
        let mut scene = Self {
            step: STEPS[params.steps as usize - 1],
            air: listing::still_air(),
            other: listing::still_air(),
            engine: paperwind_core::Air::new(Page::STANDARD, Random::new(params.source.seed)),
            share: params.share,
            hand: Drag::default(),
            pressed: None,
            idle: 0,
            clock: 0,
            out_for: [0; CANDLES.len()],
        };
        scene.begin_showing();
        if scene.step <= Step::Read {
            for (x, y) in cells() {
                let from_picked = (centre_of((x, y)) - centre_of(PICKED)) * (1.0 / CELL);
                let wind = Vec2::from_angle(0.7 * (from_picked.x + from_picked.y) - 0.7) * 60.0;
                (scene.air.u[y][x], scene.air.v[y][x]) = (libm::roundf(wind.x), libm::roundf(wind.y));
            }
        }
        if scene.step == Step::Grid {
            scene.set_picked_arrow();
        }
        scene
    }

    fn changed(&mut self, params: Params, _: Name) {
        self.share = params.share;
        if self.step == Step::PushBack {
            self.idle = self.idle.min(1);
        }
    }
}

impl Scene for OwnAir {
    fn step(&mut self) {
        if self.step <= Step::Read {
            return;
        }
        self.move_hand();
        self.move_air();
        self.blow();
        if self.step == Step::Fan {
            for (ticks, candle) in self.out_for.iter_mut().zip(CANDLES) {
                let is_blown = listing::blows_out(&self.air, (candle.x, candle.y));
                *ticks = if is_blown { RELIGHT_TICKS } else { ticks.saturating_sub(1) };
            }
        }
    }

    fn point(&mut self, finger: Option<Vec2>) {
        let (upper, lower) = self.step.panes();
        let pane_under = |finger: Vec2| upper.filter(|_| finger.y < lower.corner.y - 14.0).unwrap_or(lower);
        self.pressed = finger.map(|finger| self.pressed.unwrap_or_else(|| pane_under(finger)));
        self.hand.point(self.pressed.zip(finger).map(|(pane, finger)| pane.in_air(finger)));
        self.idle = self.step.patience();
        if self.step == Step::Grid {
            self.set_picked_arrow();
        }
    }

    fn is_at_rest(&self) -> bool {
        self.step <= Step::Read
    }

    fn tags(&self) -> Vec<Tag> {
        self.labels()
    }

    fn handles(&self) -> Vec<Handle> {
        let (name, stride) = match self.step {
            Step::Grid => ("The arrow’s tip", 6.0),
            Step::Read => ("The point", 6.0),
            Step::Fan => ("The fan", 16.0),
            Step::Units | Step::Check => ("The seam between the two airs", 16.0),
            _ => ("The puff", 20.0),
        };
        vec![Handle::new(self.step.panes().1.on_page(self.hand.target()), name).with_stride(stride)]
    }

    fn digest(&self, digest: &mut Digest) {
        for air in [&self.air, &self.other] {
            [&air.u, &air.v, &air.p].into_iter().for_each(|grid| digest.numbers(grid.as_flattened()));
        }
        self.engine.digest(digest);
        self.hand.digest(digest);
        [self.idle, self.clock].into_iter().chain(self.out_for).for_each(|ticks| digest.count(ticks));
    }
}
