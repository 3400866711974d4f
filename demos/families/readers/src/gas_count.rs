//! One puff of gas under a fan, moved in two ways: copied from upwind, and handed across borders.

use std::f32::consts::TAU;

use paperwind_core::air::{CELL, Wind};
use paperwind_core::gas::{Gas, GasTraits};
use paperwind_paint::prelude::*;
use paperwind_writers::jet;

const CELLS: usize = 20;
const SIDE: f32 = CELLS as f32 * CELL;
const MIDDLE: Vec2 = vec2(0.5 * SIDE, 0.5 * SIDE);
const CORNERS: [Vec2; 2] = [vec2(12.0, 26.0), vec2(188.0, 26.0)];

/// A fan's ring of wind, slowed so that it can be watched.
const GUST: f32 = 26.0;
const PUFF_RADIUS: f32 = 26.0;
const PUFF_DEPTH: f32 = 50.0;
const TICKS: u32 = 180;

/// It only rides the wind.
const TRAITS: GasTraits = GasTraits { mixing: 0.0, slumping: 0.0, fade_rate: 0.0, slide: 0.0 };

params! {}

pub static SPEC: Spec =
    Spec { still_tick: 120, end_tick: TICKS, ..Spec::sketch::<GasCount>("gas-count", 234.0) };

#[derive(Clone)]
pub struct GasCount {
    wind: Wind,
    copied: Field,
    spare: Field,
    handed: Gas,
    first_total: f64,
    ticks: u32,
}

fn centre_of(x: usize, y: usize) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5)
}

impl GasCount {
    fn depths(&self) -> [&Field; 2] {
        [&self.copied, self.handed.depth()]
    }

    /// The gas in one square, as a percentage of what it began with.
    fn percent(&self, square: usize) -> f32 {
        (100.0 * self.depths()[square].sum() / self.first_total) as f32
    }
}

impl Demo for GasCount {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("copied", "Gas, by copying", "%", 0) => |scene| scene.percent(0),
        Readout::new("handed", "Gas, by handing over", "%", 0).in_ink(Ink::Gas) => |scene| scene.percent(1),
    ];

    fn start(_: Params) -> Self {
        let (mut wind, mut handed) = (Wind::new(CELLS, CELLS), Gas::new(CELLS, CELLS, CELL, TRAITS));
        for (x, y) in (0..CELLS * CELLS).map(|index| (index % CELLS, index / CELLS)) {
            let offset = centre_of(x, y) * CELL - MIDDLE;
            wind.set((x, y), offset.unit() * (GUST * jet::gust_share(offset.length() / jet::RADIUS)));
        }
        handed.hold(MIDDLE, PUFF_RADIUS, PUFF_DEPTH);
        let copied = handed.depth().clone();
        Self { wind, first_total: copied.sum(), spare: copied.clone(), copied, handed, ticks: 0 }
    }
}

impl Scene for GasCount {
    fn step(&mut self) {
        if self.has_ended() {
            return;
        }
        self.handed.step(&self.wind, Vec2::ZERO);
        self.spare.set_each(|x, y| self.copied.sample(centre_of(x, y) - self.wind.get((x, y)) * (DT / CELL)));
        std::mem::swap(&mut self.copied, &mut self.spare);
        self.ticks += 1;
    }

    fn has_ended(&self) -> bool {
        self.ticks >= TICKS
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for (square, way) in ["copy from upwind", "hand over"].into_iter().enumerate() {
            let (top, percent) = (CORNERS[square] + vec2(MIDDLE.x, 0.0), self.percent(square));
            tags.push(Tag::new(top - vec2(0.0, 13.0), way, Ink::Text).strong());
            let total = format!("total gas: {} %", number::fixed(percent.into(), 0));
            let ink = if percent > 101.0 { Ink::Flame } else { Ink::Gas };
            tags.push(Tag::new(top + vec2(0.0, SIDE + 35.0), total, ink).strong());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.depths().into_iter().for_each(|depth| depth.digest(digest));
    }
}

/// The length of the bar for each per cent of the gas.
const BAR: f32 = 0.27;

impl Picture for GasCount {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        for (square, (corner, depths)) in CORNERS.into_iter().zip(scene.depths()).enumerate() {
            for (index, depth) in
                depths.cells().map(|depth| depth / PUFF_DEPTH).enumerate().filter(|&(_, depth)| depth > 0.004)
            {
                let place = corner + vec2((index % CELLS) as f32, (index / CELLS) as f32) * CELL;
                canvas.cell(
                    place,
                    vec2(CELL, CELL),
                    inks.of(Ink::Gas).faded(0.6 * libm::powf(depth.min(1.0), 0.7)),
                );
            }
            canvas.grid(corner, CELL, (CELLS, CELLS), inks.of(Ink::Rule).faded(0.4));
            let arrows = (0..8).map(|spoke| MIDDLE + Vec2::from_angle(spoke as f32 * TAU / 8.0) * 46.0);
            let arrows = arrows.map(|at| (corner + at, scene.wind.sample(at * (1.0 / CELL)) * 1.7));
            canvas.arrows(arrows, inks.of(Ink::Wind), PLAIN);
            paint_fan(canvas, inks, corner + MIDDLE, 3.0 * time);

            let bar = corner + vec2(0.0, SIDE + 10.0);
            canvas.cell(bar, vec2((BAR * scene.percent(square)).min(SIDE), 12.0), inks.of(Ink::Flame));
            canvas.cell(bar, vec2(BAR * 100.0, 12.0), inks.of(Ink::Gas));
            canvas.outline(bar, vec2(SIDE, 12.0), inks.of(Ink::Rule), FINE);
        }
    }
}

/// Small and open, so that the gas shows through it.
fn paint_fan(canvas: &mut dyn Canvas, inks: Inks, place: Vec2, spin: f32) {
    for blade in 0..3 {
        let shape =
            Path::ellipse(vec2(5.5, 0.0), 5.0, 2.8).placed(place, spin + blade as f32 * TAU / 3.0, 1.0);
        canvas.solid(&shape, inks.of(Ink::Text));
    }
    canvas.ring(place, 12.5, inks.of(Ink::Text), FINE);
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn handing_over_keeps_the_total() {
        let run = FAMILY.run("gas-count", "until=180");
        assert_near(run.read("handed"), 100.0, 1e-3);
        assert!(run.read("copied") > 400.0, "control: copying makes gas");
    }
}
