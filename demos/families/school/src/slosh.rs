//! A tank is given a nudge, and its water's swings are timed.

use std::f32::consts::PI;

use paperwind_core::water::{GRAVITY, Physics, Water};
use paperwind_paint::pool::Pool;
use paperwind_paint::prelude::*;

use crate::apparatus::{self, SETTLED, glass, grid, shown, span};

const SWINGS: u32 = 3;

/// Once they are timed, friction stills the water, for this many ticks.
const STILLING: f32 = 0.9;
const STILLING_TICKS: u32 = 600;

/// The middle of the tank's floor on the page, and the page's units to a metre.
const FLOOR: Vec2 = vec2(180.0, 222.0);
const SCALE: f32 = 275.0;

params! {
    length: f32 = slider("Length", 1000.0, Range::new(600.0, 1200.0, 50.0, "mm")).restarting(),
    depth: f32 = slider("Depth", 250.0, Range::new(80.0, 600.0, 10.0, "mm")).restarting(),
    grid: Option<f32> = grid(32.0, 256.0, 16.0, "along"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Push the water along"),
    still_tick: 290,
    end_tick: 3600,
    ..Spec::sketch::<Slosh>("slosh", 258.0)
};

#[derive(Clone)]
pub struct Slosh {
    water: Water,
    /// In metres.
    length: f32,
    depth: f32,
    finger: Drag,
    /// In seconds, since the start.
    time: f32,
    /// How far the water's middle is to the right of the tank's.
    lean: f32,
    /// When it first and last swung back through the middle, and how often it has.
    passes: (f32, f32, u32),
    stilled_ticks: u32,
    heights: History<1>,
}

impl Slosh {
    fn formula(&self) -> f32 {
        let wavenumber = PI / self.length;
        2.0 * PI / (GRAVITY * wavenumber * libm::tanhf(wavenumber * self.depth)).sqrt()
    }

    fn swings(&self) -> u32 {
        self.passes.2.saturating_sub(1)
    }

    fn period(&self) -> f32 {
        (self.passes.1 - self.passes.0) / self.swings().max(1) as f32
    }

    fn size(&self) -> Vec2 {
        vec2(self.length, self.water.shape().1 as f32 * self.water.cell())
    }

    fn corner(&self) -> Vec2 {
        FLOOR - vec2(0.5 * self.length, self.size().y) * SCALE
    }

    /// Of the water at the right-hand end, above its level at rest.
    fn height(&self) -> f32 {
        let (columns, rows) = self.water.shape();
        let air = (0..rows).map(|y| self.water.fill_in((columns - 2, y))).take_while(|&fill| fill < 0.9);
        self.size().y - self.depth - self.water.cell() * air.map(|fill| 1.0 - fill).sum::<f32>()
    }

    /// How long the tank is pushed for, and its sideways pull on the water now. The push is smooth, so that it starts one
    /// wave and no ripples. It is gentler in shallow water, where a tall wave would steepen.
    fn nudge(&self) -> (f32, f32) {
        let speed = (GRAVITY * self.depth).sqrt();
        let (seconds, gain) = (0.9 * self.length / speed, speed * (0.6 * self.depth / self.length).min(0.15));
        let swell = libm::sinf(PI * (self.time / seconds).min(1.0));
        (seconds, 2.0 * swell * swell * gain / seconds)
    }
}

/// Enough for a dozen cells of depth. Of those, the count that makes the depth nearest to a whole number of particles.
fn columns_for(shallowness: f32) -> usize {
    let least = (12.0 / shallowness).max(56.0) as usize;
    let misfit = |columns: usize| (2.0 * shallowness * columns as f32 + 0.5).fract() - 0.5;
    (least..least + 16).min_by(|&a, &b| misfit(a).abs().total_cmp(&misfit(b).abs())).unwrap_or(least)
}

impl Demo for Slosh {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("period", "Period", "s", 2).in_ink(Ink::Blue) => Self::period,
        Readout::new("formula", "Period, by the formula", "s", 2) => Self::formula,
        SETTLED => |scene| scene.is_trial_over().into(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_water(&scene.water));

    fn start(params: Params) -> Self {
        let (length, depth) = (0.001 * params.length, 0.001 * params.depth);
        let columns = params.grid.map_or(columns_for(depth / length), |columns| columns as usize);
        let cell = length / columns as f32;
        let rows = ((depth + 0.18) / cell) as usize;
        let mut water = Water::new((columns, rows), cell, Physics::IDEAL);
        water.flood(|place| place.y > rows as f32 * cell - depth);
        let (finger, passes, heights) = (Drag::default(), (0.0, 0.0, 0), History::new(10, 2));
        Self { water, length, depth, finger, time: 0.0, lean: 0.0, passes, stilled_ticks: 0, heights }
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.water.shape().0 as f32))
    }
}

impl Scene for Slosh {
    fn step(&mut self) {
        if self.has_ended() {
            return;
        }
        let (nudge_seconds, pull) = self.nudge();
        self.finger.step();
        if self.finger.is_held() {
            let place = (self.finger.place() - self.corner()) * (1.0 / SCALE);
            self.water.stir(
                place,
                0.2 * self.length,
                (self.finger.velocity() * (1.0 / SCALE)).capped(0.8),
                0.25,
            );
        }
        self.water.physics.gravity.x = pull;
        self.water.physics.friction = if self.is_trial_over() { STILLING } else { 0.0 };
        apparatus::step_in_real_time(&mut self.water, |_, _| {});
        self.time += DT;

        let middle = 0.5 * self.length;
        let before =
            std::mem::replace(&mut self.lean, self.water.drops().map(|drop| drop.place.x - middle).sum());
        if self.is_trial_over() {
            self.stilled_ticks += 1;
        } else if before > 0.0 && self.lean <= 0.0 && self.time > nudge_seconds && !self.finger.is_held() {
            let when = self.time - DT * self.lean / (self.lean - before);
            self.passes = (if self.passes.2 == 0 { when } else { self.passes.0 }, when, self.passes.2 + 1);
        }
        let height = 1000.0 * self.height();
        self.heights.record(|| [height]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
        (self.passes, self.stilled_ticks) = ((0.0, 0.0, 0), 0);
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        if self.swings() == 0 { vec!["period"] } else { Vec::new() }
    }

    fn plots(&self) -> Vec<Plot> {
        let mut plot =
            self.heights.plot("Water at the right-hand end, mm", 40.0, &[("height", Ink::Blue, Mark::Solid)]);
        plot.y.min = -plot.y.max;
        vec![plot]
    }

    fn tags(&self) -> Vec<Tag> {
        let timing = match self.swings() {
            0 => "timing…".into(),
            1 => format!("1 swing in {} s", shown(self.period(), 2)),
            swings => format!(
                "{swings} swings in {} s: {} s each",
                shown(self.passes.1 - self.passes.0, 2),
                shown(self.period(), 2)
            ),
        };
        let millimetres = |length: f32| format!("{} mm", shown(1000.0 * length, 0));
        vec![
            Tag::new(vec2(180.0, (self.corner().y - 8.0).max(12.0)), timing, Ink::Blue).strong().boxed(),
            Tag::new(FLOOR + vec2(0.0, 25.0), millimetres(self.length) + " long", Ink::Muted),
            Tag::new(
                FLOOR + vec2(8.0, -0.5 * self.depth * SCALE),
                millimetres(self.depth) + " deep",
                Ink::Muted,
            )
            .starting()
            .boxed(),
        ]
    }

    fn is_trial_over(&self) -> bool {
        self.swings() >= SWINGS
    }

    fn has_ended(&self) -> bool {
        self.stilled_ticks >= STILLING_TICKS
    }

    fn outcome(&self) -> Outcome {
        apparatus::outcome(self.is_trial_over())
    }

    fn bytes_to_copy(&self) -> usize {
        self.water.bytes_to_clone() + 50_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.water.digest(digest);
    }
}

impl Picture for Slosh {
    type Kept = Pool;

    fn paint(scene: &Self, pool: &mut Pool, frame: Frame<'_>) {
        let ((canvas, inks), corner, size) = (frame.sketch(), scene.corner(), scene.size() * SCALE);
        glass(canvas, corner, size, inks);
        span(canvas, corner + vec2(0.0, size.y + 11.0), corner + size + vec2(0.0, 11.0), inks.of(Ink::Muted));
        canvas.window(corner, size);
        pool.water(canvas, 0, &scene.water, SCALE, inks.paper());
        let level = size.y - scene.depth * SCALE;
        canvas.dashed(vec2(0.0, level), vec2(size.x, level), inks.of(Ink::Text).faded(0.6), FINE);
        span(canvas, vec2(0.5 * size.x, level), vec2(0.5 * size.x, size.y), WHITE);
    }
}
