//! A ball rolls past a candle, again and again.

mod picture;
mod tries;

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::{Candle, candle};
use paperwind_writers::Mover;
use tries::{GAPS, SPEEDS, Tries};

const PAGE: Page = Page::new(320.0, 160.0);
pub const WICK: Vec2 = vec2(160.0, 66.0);
const RADIUS: f32 = Mover::BALL.radius;

/// Long enough between passes to watch the smoke.
const REST_TICKS: u32 = 2 * TICK_RATE;
const SLOWEST_PASS: u32 = ((PAGE.width + 2.0 * RADIUS) / (SPEEDS.min * DT)) as u32 + 2;

params! {
    speed: f32 = slider("Speed", 320.0, SPEEDS),
    gap: f32 = slider("Gap, centre to centre", 24.0, GAPS),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    gesture: Some("Drag the ball yourself"),
    has_tries: true,
    still_tick: 44,
    end_tick: SLOWEST_PASS + REST_TICKS,
    result: Some("peak"),
    ..Spec::of::<Football>("football")
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Rolling,
    /// It cannot score after the reader has had the ball, which is no fair try, nor twice.
    Resting {
        ticks_left: u32,
        can_score: bool,
    },
    Held,
}

#[derive(Clone)]
pub struct Football {
    pub air: Air,
    pub candle: Candle,
    pub motes: Motes,
    pub ball: Vec2,
    /// How far the ball has rolled along each axis, which is how far it has turned.
    pub rolled: Vec2,
    pub gap: f32,
    speed: f32,
    phase: Phase,
    drag: Drag,
    peak: f32,
    passes: u32,
    snuffed: u32,
    /// Passes that were marked as tries, and then ended by the reader; and how many of them put the candle out.
    cut_short: (u32, u32),
    /// The ball's distance past the wick, and the wind at the flame.
    trace: Recent<(f32, f32)>,
    tries: Tries,
}

impl Football {
    /// Each try starts in still air with the candle lit, so that tries can be compared.
    fn begin(&mut self, phase: Phase) {
        self.air.calm();
        self.candle.light();
        self.trace.clear();
        (self.phase, self.peak, self.ball) = (phase, 0.0, vec2(-RADIUS, WICK.y + self.gap));
    }

    /// By a gap's length past the wick, the wind there is falling.
    fn is_decided(&self) -> bool {
        self.phase == Phase::Rolling && (!self.candle.is_lit() || self.ball.x > WICK.x + self.gap)
    }

    /// A pass that is already on the map must be in the counts too.
    fn count_if_decided(&mut self) {
        if self.is_decided() {
            self.cut_short = (self.cut_short.0 + 1, self.cut_short.1 + u32::from(!self.candle.is_lit()));
        }
    }

    /// Rolls the ball to `place`, or as near as the candle lets it come.
    fn roll_to(&mut self, place: Vec2) {
        let place = if place.distance(WICK) < GAPS.min {
            WICK + (place - WICK + vec2(0.0, 1e-3)).unit() * GAPS.min
        } else {
            place
        };
        let stride = place - self.ball;
        (self.ball, self.rolled) = (place, self.rolled + stride);
        Mover::BALL.pass(&mut self.air, place, stride * (1.0 / DT));
    }

    /// A try is marked as soon as it is decided, since the reader may not wait for the ball to leave.
    fn score(&mut self) {
        let (this_try, is_out) = (vec2(self.speed, self.gap), !self.candle.is_lit());
        match self.phase {
            Phase::Rolling if self.is_decided() => self.tries.mark(this_try, is_out),
            Phase::Resting { ticks_left, can_score: true } if is_out => {
                self.tries.mark(this_try, true);
                self.snuffed += 1;
                self.phase = Phase::Resting { ticks_left, can_score: false };
            }
            _ => {}
        }
    }
}

impl Demo for Football {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("wind", "Wind at the flame").in_ink(Ink::Wind) => |scene| scene.candle.wind(),
        Readout::speed("peak", "Peak this pass") => |scene| scene.peak,
        Readout::flame("lit", "Candle").in_ink(Ink::Flame) => |scene| scene.candle.is_lit().into(),
        Readout::count("passes", "Passes this run") => |scene| (scene.passes + scene.cut_short.0) as f32,
        Readout::count("snuffed", "Put out this run") => |scene| (scene.snuffed + scene.cut_short.1) as f32,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut scene = Self {
            air: Air::new(PAGE, random.fork()),
            candle: Candle::new(WICK),
            motes: Motes::everywhere(900, PAGE, random.fork()),
            ball: Vec2::ZERO,
            rolled: Vec2::ZERO,
            gap: params.gap,
            speed: params.speed,
            phase: Phase::Rolling,
            drag: Drag::default(),
            peak: 0.0,
            passes: 0,
            snuffed: 0,
            cut_short: (0, 0),
            trace: Recent::new(SLOWEST_PASS as usize),
            tries: Tries::new(),
        };
        scene.begin(Phase::Rolling);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.count_if_decided();
        (self.speed, self.gap) = (params.speed, params.gap);
        self.begin(Phase::Rolling);
    }
}

impl Scene for Football {
    fn step(&mut self) {
        self.air.step();
        match self.phase {
            Phase::Rolling => self.roll_to(self.ball + vec2(self.speed * DT, 0.0)),
            Phase::Held => {
                self.drag.step();
                self.roll_to(self.drag.place());
            }
            Phase::Resting { ticks_left: 0, .. } => self.begin(Phase::Rolling),
            Phase::Resting { ticks_left, can_score } => {
                self.phase = Phase::Resting { ticks_left: ticks_left - 1, can_score }
            }
        }
        self.candle.step(&self.air);
        self.motes.step(&self.air);
        self.motes.top_up(PAGE);

        self.peak = self.peak.max(self.candle.wind());
        if matches!(self.phase, Phase::Rolling | Phase::Held) {
            self.trace.push((self.ball.x - WICK.x, self.candle.wind()));
        }
        if self.phase == Phase::Rolling && self.ball.x > PAGE.width + RADIUS {
            self.passes += 1;
            self.phase = Phase::Resting { ticks_left: REST_TICKS, can_score: true };
        }
        self.score();
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.drag.point(place);
        match place {
            Some(place) if self.phase != Phase::Held => {
                self.count_if_decided();
                self.begin(Phase::Held);
                self.ball = place;
            }
            None if self.phase == Phase::Held => {
                self.phase = Phase::Resting { ticks_left: REST_TICKS, can_score: false }
            }
            _ => {}
        }
    }

    fn catch_up(&mut self) -> bool {
        let has_moved = self.phase == Phase::Held && self.drag.catch_up();
        if has_moved {
            self.roll_to(self.drag.place());
        }
        has_moved
    }

    fn tries(&self) -> Vec<Try> {
        self.tries.spell()
    }

    fn load_tries(&mut self, tries: &[Try]) {
        self.tries.load(tries);
    }

    fn plots(&self) -> Vec<Plot> {
        let wind = Series::new("wind", Ink::Wind, Mark::Solid, self.trace.iter().copied());
        let past = Axis::linear("cells the ball is past the wick", -WICK.x, PAGE.width - WICK.x);
        let wind = Plot::fitted(past, "Wind at the flame, cells/s", 120.0, vec![wind]);
        let candle_out = Guide::new("candle out", Ink::Flame, candle::BLOW_OUT);
        vec![wind.with_levels([candle_out]), self.tries.map(vec2(self.speed, self.gap))]
    }

    fn tags(&self) -> Vec<Tag> {
        let ink = if self.candle.is_lit() { Ink::Wind } else { Ink::Flame };
        let peak = format!("peak wind {}", number::fixed(self.peak.into(), 0));
        vec![Tag::new(WICK + vec2(16.0, -26.0), peak, ink).starting().boxed()]
    }

    /// The ball has gone by and its wind has died down, and the candle is about to be lit again.
    fn is_trial_over(&self) -> bool {
        matches!(self.phase, Phase::Resting { ticks_left: 0, .. })
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.candle.digest(digest);
        self.motes.digest(digest);
        digest.points(&[self.ball]);
        digest.count(self.snuffed);
    }
}
