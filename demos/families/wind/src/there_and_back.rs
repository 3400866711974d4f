//! One step of MacCormack's method along a line, a stage at a time.

use paperwind_paint::prelude::*;

pub const CELLS: usize = 8;
pub const CELL: f32 = 42.0;
/// The left end of the line, and the height of the bump above it.
const FOOT: Vec2 = vec2(12.0, 256.0);
pub const TALL: f32 = 190.0;
/// In cells. Half a cell is the step that blurs most.
const STEP: f32 = 0.5;
const START: f32 = 3.5;

/// Each stage's name, and where that is written.
const STAGES: [(&str, f32); 4] =
    [("start", 32.0), ("1 there", 104.0), ("2 and back", 196.0), ("3 put right", 300.0)];

params! {
    stage: f32 = slider("Stage", 2.0, Range::new(0.0, 3.0, 0.05, "")),
}

pub static SPEC: Spec = Spec::sketch::<ThereAndBack>("there-and-back", 292.0).timeless();

/// Traces each cell back by `step` cells, and takes the engine's blend there.
pub fn trace_back(old: &Field, step: f32, out: &mut Field) {
    out.set_each(|x, _| old.sample(vec2(x as f32 + 0.5 - step, 0.5)));
}

/// Adds half of the round trip's miss to `there`, but stays between the two values that it was blended from.
pub fn put_right(old: &Field, back: &Field, step: f32, there: &mut Field) {
    for x in 0..old.width() {
        let left = (x as f32 - step).floor();
        let [a, b] = [0.5, 1.5].map(|centre| old.sample(vec2(left + centre, 0.5)));
        let cell = (x, 0);
        there[cell] = (there[cell] + 0.5 * (old[cell] - back[cell])).clamp(a.min(b), a.max(b));
    }
}

fn bump(from_middle: f32) -> f32 {
    libm::expf(-0.45 * from_middle * from_middle)
}

#[derive(Clone)]
pub struct ThereAndBack {
    stage: f32,
    /// What each cell holds at this stage, and the miss or the correction that is laid on that.
    pub bars: [(f32, f32); CELLS],
}

impl ThereAndBack {
    /// How far the first, second and third stages have got.
    fn progress(stage: f32) -> [f32; 3] {
        [0.0, 1.0, 2.0].map(|start| (stage - start).clamp(0.0, 1.0))
    }

    /// Where the bump's top should be, in cells.
    pub fn middle(&self) -> f32 {
        let [there, back, mended] = Self::progress(self.stage);
        START + STEP * (there - back + mended)
    }

    /// The right answer, this many cells along.
    pub fn truth(&self, along: f32) -> f32 {
        bump(along - self.middle())
    }

    /// The miss cannot be known until the bump is home.
    fn miss_shown(&self) -> f32 {
        ((self.stage - 1.7) / 0.3).clamp(0.0, 1.0)
    }

    fn error(&self) -> f32 {
        let [.., mended] = Self::progress(self.stage);
        let wrong = |(x, (bar, cap)): (usize, (f32, f32))| bar + cap * mended - self.truth(x as f32 + 0.5);
        100.0 * self.bars.into_iter().enumerate().map(wrong).map(f32::abs).sum::<f32>()
    }
}

impl Demo for ThereAndBack {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![Readout::count("error", "Error, added up") => Self::error];

    fn start(Params { stage, .. }: Params) -> Self {
        let [out, home, mended] = Self::progress(stage);
        let old = Field::from_fn(CELLS, 1, |x, _| bump(x as f32 + 0.5 - START));
        let (mut there, mut back) = (old.clone(), old.clone());
        trace_back(&old, STEP * out, &mut there);
        trace_back(&there, -STEP * home, &mut back);
        let mut sharp = there.clone();
        put_right(&old, &back, STEP, &mut sharp);
        let bars = std::array::from_fn(|x| {
            let [old, there, back, sharp] = [&old, &there, &back, &sharp].map(|line| line[(x, 0)]);
            let mix = |from: f32, to: f32| from + (to - from) * mended;
            (mix(back, there), mix(old - back, sharp - there))
        });
        Self { stage, bars }
    }
}

impl Scene for ThereAndBack {
    fn tags(&self) -> Vec<Tag> {
        let now = self.stage.ceil() as usize;
        let mut tags = Vec::new();
        for (index, (name, x)) in STAGES.into_iter().enumerate() {
            let tag = |ink| Tag::new(vec2(x, 16.0), name, ink);
            tags.push(if index == now { tag(Ink::Text).strong() } else { tag(Ink::Muted) });
        }
        let story = [
            "a bump, kept as eight cells",
            "carried half a cell: it blurs",
            "carried home: it blurs again",
            "the first trip, with half the miss added",
        ];
        tags.push(Tag::new(vec2(180.0, FOOT.y + 19.0), story[now], Ink::Wind).strong());
        tags.push(Tag::new(vec2(252.0, 128.0), "the true shape", Ink::Text).starting());
        if self.miss_shown() > 0.5 {
            let name = if self.stage < 2.5 { "the miss" } else { "half the miss" };
            tags.push(Tag::new(vec2(126.0, 80.0), name, Ink::Flame).ending().strong());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.stage]);
    }
}

fn place(along: f32, value: f32) -> Vec2 {
    FOOT + vec2(along * CELL, -value * TALL)
}

impl Sketch for ThereAndBack {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (text, flame) = (inks.of(Ink::Text), inks.of(Ink::Flame).faded(scene.miss_shown()));
        for (x, &(bar, cap)) in scene.bars.iter().enumerate() {
            let part = |low: f32, high: f32| {
                (place(x as f32, high) + vec2(2.0, 0.0), vec2(CELL - 4.0, (high - low) * TALL))
            };
            let (corner, size) = part(0.0, bar);
            canvas.cell(corner, size, inks.of(Ink::Wind).faded(0.45));
            // What is lacking is solid, and what is too much is hollow.
            let (corner, size) = part(bar.min(bar + cap), bar.max(bar + cap));
            canvas.cell(corner, size, if cap > 0.0 { flame } else { inks.paper().faded(flame.alpha) });
            if size.y > 1.0 {
                canvas.outline(corner, size, flame, 1.2);
            }
        }
        canvas.line([place(0.0, 0.0), place(CELLS as f32, 0.0)], inks.of(Ink::Muted), FINE);
        let on_curve = |along: f32| place(along, scene.truth(along));
        canvas.line((0..=10 * CELLS).map(|tenth| on_curve(0.1 * tenth as f32)), text, PLAIN);
        for x in 0..CELLS {
            canvas.disc(on_curve(x as f32 + 0.5), 3.0, text);
        }
        canvas.line([on_curve(scene.middle() + 0.94) + vec2(5.0, 0.0), vec2(247.0, 128.0)], text, 0.6);

        let now = scene.stage.ceil() as usize;
        canvas.line([-22.0, 22.0].map(|aside| vec2(STAGES[now].1 + aside, 29.0)), text, PLAIN);
        if now > 0 {
            let way = if now == 2 { -1.0 } else { 1.0 };
            let over = place(scene.middle(), 1.0) + vec2(-16.0 * way, -16.0);
            canvas.arrow(over, vec2(32.0 * way, 0.0), inks.of(Ink::Wind), BOLD);
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_core::tank::{Advection, Edge, Physics, Tank};
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_round_trip_adds_to_the_error_and_half_the_miss_lessens_it() {
        let [start, there, back, mended] =
            [0, 1, 2, 3].map(|stage| FAMILY.run("there-and-back", &format!("stage={stage}")).read("error"));
        assert!(start < 1e-3 && back > 1.5 * there && mended < 0.7 * there);
    }

    #[test]
    fn the_last_stage_is_what_the_tank_s_sharp_method_gives() {
        let bars = |query| FAMILY.run("there-and-back", query).scene_as::<ThereAndBack>().unwrap().bars;
        let (start, end, cells) = (bars("stage=0"), bars("stage=3"), CELLS as f32);
        let furthest_from = |advection| {
            let physics = Physics { advection, solver: None, ..Physics::IDEAL };
            let mut tank = Tank::new((CELLS, 2), 1, [Edge::Outflow; 4], physics);
            tank.set_flow(|_| vec2(0.5 / (cells * DT), 0.0));
            tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |place, _| [start[(place.x * cells) as usize].0; 4]);
            tank.step();
            // The two treat the ends of the line differently.
            (2..CELLS - 1)
                .map(|x| (tank.dye().texels()[x][0] - end[x].0 - end[x].1).abs())
                .fold(0.0, f32::max)
        };
        assert!(furthest_from(Advection::MacCormack) < 1e-4);
        assert!(furthest_from(Advection::SemiLagrangian) > 0.05, "control");
    }
}
