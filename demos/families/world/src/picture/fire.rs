use paperwind_paint::drawing::*;
use paperwind_paint::field::Shading;
use paperwind_paint::props::candle;
use paperwind_things::{Paper, paper};

use crate::world::World;

/// From whole paper, through scorch and embers, to the hole that is left.
const STAGES: [(f32, Colour); 7] = [
    (0.0, Colour { alpha: 0.0, ..hex(0x5a3a1c) }),
    (0.2, Colour { alpha: 0.75, ..hex(0x4a2c14) }),
    (0.42, hex(0x1c0f0a)),
    (0.52, hex(0xffb13d)),
    (0.66, hex(0xd9431a)),
    (0.85, hex(0x3a1410)),
    (1.0, TABLE),
];

/// The marks that fire leaves on the paper.
#[derive(Default)]
pub(super) struct Burns {
    shading: Shading,
    /// The paper's revision as last drawn.
    drawn: u32,
}

impl Burns {
    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, paper: &Paper) {
        let before = std::mem::replace(&mut self.drawn, paper.revision());
        if self.drawn == 0 {
            return;
        }
        if self.drawn != before {
            self.shading.of(paper.damage(), paper::CELL).colour(|damage| 0.5 * damage, stage_colour);
        }
        self.shading.show(canvas, layer);
    }
}

fn stage_colour(level: f32) -> Colour {
    let next = STAGES.partition_point(|stage| stage.0 < level).clamp(1, STAGES.len() - 1);
    let ((from, low), (to, high)) = (STAGES[next - 1], STAGES[next]);
    low.mixed(high, (level - from) / (to - from))
}

pub(super) fn paint_flames(canvas: &mut dyn Canvas, world: &World, time: f32) {
    const MOST_GLOWS: usize = 14;
    let blazes = world.paper.blazes();
    for blaze in blazes.iter().step_by(blazes.len() / MOST_GLOWS + 1) {
        canvas.glow(blaze.place(), 26.0, hex(0xff9a3c).faded(0.13));
    }
    for blaze in blazes.iter().filter(|blaze| blaze.company == 0) {
        let lean = blaze.fanned_by * 0.05;
        candle::paint_flame(canvas, blaze.place(), lean, candle::flicker(blaze.place(), time), 1.0);
    }
    for flame in world.flames.all() {
        let swell = libm::sinf(std::f32::consts::PI * flame.progress());
        let (base, lean) = (flame.place - vec2(0.0, 8.0 * flame.age), (flame.velocity * 0.12).capped(9.0));
        candle::paint_small_flame(canvas, base, lean, swell * 26.0 * flame.lifetime);
    }
    let sparks = world.sparks.all().iter().map(|spark| {
        let place = spark.place - vec2(0.0, 30.0 * spark.age);
        [place, place + vec2(0.0, 1.5) - spark.velocity * 0.03]
    });
    canvas.stroke(&Path::lines(sparks), hex(0xffd27a), 0.8);
}
