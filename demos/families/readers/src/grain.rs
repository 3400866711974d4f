//! Why a bigger grain needs more wind. It is the reasoning behind the engine's rule, not a run of it.
//!
//! The grain is a cube of blocks, each the size of a grain of flour. The wind pushes on the end of each
//! row, and the whole row must be lifted.

use std::f32::consts::FRAC_PI_2;

use paperwind_paint::prelude::*;
use paperwind_things::PowderKind;

const BLOCK: f32 = 12.0;
const GROUND: f32 = 214.0;
const MIDDLE: f32 = 180.0;
const HOP: f32 = 24.0;

/// The length of arrow for one block's weight.
const FORCE_SCALE: f32 = 13.0;
const FLOUR: PowderKind = PowderKind::Flour;

params! {
    size: f32 = slider("Grain size", 0.6, Range::new(0.1, 1.0, 0.1, "")),
    wind: f32 = slider("Wind", 150.0, Range::new(0.0, 240.0, 1.0, SPEED)),
}

pub static SPEC: Spec = Spec::sketch::<Grain>("grain", 312.0).timeless();

#[derive(Clone)]
pub struct Grain {
    /// Along each side.
    blocks: u32,
    wind: f32,
}

fn blocks_in(size: f32) -> u32 {
    (size / FLOUR.grain_size()).round() as u32
}

impl Grain {
    /// On one row, in blocks' weights.
    fn push(&self) -> f32 {
        let share = self.wind / FLOUR.lift_off();
        share * share
    }

    fn lift_off(&self) -> f32 {
        FLOUR.lift_off() * (self.blocks as f32).sqrt()
    }

    fn is_lifted(&self) -> bool {
        self.push() > self.blocks as f32
    }

    fn side(&self) -> f32 {
        self.blocks as f32 * BLOCK
    }

    /// The top left of the face toward the reader.
    fn corner(&self) -> Vec2 {
        vec2(MIDDLE - 0.5 * self.side(), GROUND - self.side() - if self.is_lifted() { HOP } else { 0.0 })
    }

    /// The middle of the row that is picked out.
    fn row(&self) -> Vec2 {
        self.corner() + vec2(0.5 * self.side(), ((self.blocks / 2) as f32 + 0.5) * BLOCK)
    }

    /// The lengths of the arrows for that row's push and its weight.
    fn arrows(&self) -> (f32, f32) {
        (FORCE_SCALE * self.push(), FORCE_SCALE * self.blocks as f32)
    }

    fn name(&self) -> String {
        let powder = PowderKind::ALL.into_iter().find(|kind| blocks_in(kind.grain_size()) == self.blocks);
        let grain = powder.map_or("a grain".into(), |kind| format!("a grain of {}", kind.name()));
        format!("{grain} {}", if self.is_lifted() { "lifts off" } else { "stays put" })
    }
}

impl Demo for Grain {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("lift-off", "Lifts above") => Self::lift_off,
        Readout::new("push", "Push over weight", "", 2).in_ink(Ink::Wind) => |grain| grain.push() / grain.blocks as f32,
    ];

    fn start(params: Params) -> Self {
        Self { blocks: blocks_in(params.size), wind: params.wind }
    }
}

impl Scene for Grain {
    fn tags(&self) -> Vec<Tag> {
        let ((push, weight), row) = (self.arrows(), self.row());
        let whole = |speed: f32| number::fixed(speed.into(), 0);
        let by_push = vec2((0.5 * self.side() + 6.0).max(push - 92.0), -20.0);
        let by_weight = vec2(row.x, (row.y + weight).max(GROUND) + 14.0);
        let blocks = if self.blocks == 1 { "1 block".into() } else { format!("{} blocks", self.blocks) };
        vec![
            Tag::new(vec2(180.0, 14.0), self.name(), if self.is_lifted() { Ink::Flame } else { Ink::Text })
                .strong(),
            Tag::new(vec2(18.0, 52.0), format!("wind {}", whole(self.wind)), Ink::Wind).starting(),
            Tag::new(vec2(342.0, 52.0), format!("needs about {}", whole(self.lift_off())), Ink::Muted)
                .ending(),
            Tag::new(vec2(24.0, GROUND - 4.0), "paper", Ink::Muted).starting(),
            Tag::new(row + by_push, "push on one row", Ink::Wind).starting(),
            Tag::new(by_weight, format!("weight of one row: {blocks}"), Ink::Text),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.count(self.blocks);
        digest.numbers(&[self.wind]);
    }
}

/// One block along each edge of the cube, as drawn.
const ACROSS: Vec2 = vec2(BLOCK, 0.0);
const DOWN: Vec2 = vec2(0.0, BLOCK);
const AWAY: Vec2 = vec2(-0.36 * BLOCK, -0.27 * BLOCK);

impl Sketch for Grain {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (corner, count, row) = (scene.corner(), scene.blocks as f32, scene.row());
        let (sand, wind) = (inks.of(Ink::Sand), inks.of(Ink::Wind));
        canvas.cell(vec2(18.0, GROUND - 38.0), vec2(324.0, 42.0), inks.of(Ink::Rule).faded(0.4));
        let breeze =
            (0..5).map(|index| (vec2(18.0, 76.0 + 30.0 * index as f32), vec2(scene.wind / 4.5, 0.0)));
        canvas.arrows(breeze, wind.faded(0.7), PLAIN);
        canvas.solid(&face(vec2(corner.x, GROUND), ACROSS * count, AWAY * count), SHADOW.faded(0.3));

        let tint = |colour, share| inks.paper().mixed(colour, share);
        for (along, other, colour) in
            [(ACROSS, DOWN, tint(sand, 0.3)), (ACROSS, AWAY, tint(sand, 0.17)), (AWAY, DOWN, tint(wind, 0.4))]
        {
            canvas.solid(&face(corner, along * count, other * count), colour);
            let joints = (0..=scene.blocks).flat_map(|index| {
                [(along, other), (other, along)]
                    .map(|(step, run)| [0.0, count].map(|end| corner + step * index as f32 + run * end))
            });
            canvas.stroke(&Path::lines(joints), sand.faded(0.45), 0.7);
        }
        let start = vec2(corner.x, row.y - 0.5 * BLOCK);
        canvas.solid(&face(start, ACROSS * count, DOWN), sand.faded(0.55));
        canvas.solid(&face(start, AWAY, DOWN), wind);

        // The weight, swung round to where the push can be measured against it.
        let (push, weight) = scene.arrows();
        let swing = |step: u32| row + Vec2::from_angle(FRAC_PI_2 * step as f32 / 25.0) * weight;
        let dashes = (0..25).step_by(2).map(|step| [swing(step), swing(step + 1)]);
        canvas.stroke(&Path::lines(dashes), inks.of(Ink::Muted), FINE);
        canvas.line([-7.0, 7.0].map(|down| row + vec2(weight, down)), inks.of(Ink::Text), PLAIN);
        canvas.arrow(row, vec2(0.0, weight), inks.of(Ink::Text), 1.3 * BOLD);
        canvas.arrow(row, vec2(push, 0.0), wind, 1.3 * BOLD);
    }
}

fn face(corner: Vec2, along: Vec2, other: Vec2) -> Path {
    Path::through([corner, corner + along, corner + along + other, corner + other]).closed()
}

#[cfg(test)]
mod tests {
    use paperwind_core::Air;
    use paperwind_kit::driving::*;
    use paperwind_things::Powder;
    use paperwind_writers::Breeze;

    use super::*;
    use crate::FAMILY;

    fn heap_moves(kind: PowderKind, wind: f32) -> bool {
        let page = Page::new(96.0, 96.0);
        let (mut air, mut heap) = (Air::new(page, Random::new(1)), Powder::new(kind, page, Random::new(2)));
        heap.pour(page.centre(), 30.0);
        Breeze { velocity: vec2(wind, 0.0) }.blow(&mut air);
        (0..30).for_each(|_| heap.step(&air));
        heap.moved() > 0.0
    }

    #[test]
    fn the_push_outgrows_the_weight_in_the_wind_that_moves_the_engine_s_heap() {
        for kind in [PowderKind::Flour, PowderKind::Pepper, PowderKind::Salt, PowderKind::Sand] {
            // The lighter wind is the control.
            for (share, lifts) in [(0.95, false), (1.05, true)] {
                let wind = share * kind.lift_off();
                let grain = FAMILY.run("grain", &format!("size={}&wind={wind}", kind.grain_size()));
                assert_eq!([grain.read("push") > 1.0, heap_moves(kind, wind)], [lifts; 2], "{kind:?}");
                assert_near(grain.read("lift-off"), kind.lift_off(), 1e-4);
            }
        }
    }
}
