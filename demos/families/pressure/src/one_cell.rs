//! What goes into one cell, and what comes out.

use paperwind_core::air::Wind;
use paperwind_paint::prelude::*;

use crate::be_the_solver::board::{ink_of, state_of};
use crate::be_the_solver::picture::cushion;

const CENTRE: Vec2 = vec2(128.0, 128.0);
const SIDE: f32 = 132.0;

/// The way out through each side.
const WAYS: [Vec2; 4] = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0)];
const NAMES: [&str; 4] = ["The left arrow", "The right arrow", "The top arrow", "The bottom arrow"];

/// How far an arrow's tip moves for one unit of air, and the most units that it can carry.
const NOTCH: f32 = 8.0;
const MOST: f32 = 4.0;

/// The feet of the two stacks, in and then out, and the height of a unit in them.
const STACKS: [Vec2; 2] = [vec2(278.0, 214.0), vec2(324.0, 214.0)];
const BLOCK: f32 = 12.0;

/// What leaves by each side.
const WINDS: Choices<[f32; 4]> = rows![
    ("squeeze", "Squeeze") => [-4.0, 2.0, -3.0, 1.0],
    ("gale", "Gale") => [-4.0, 4.0, 0.0, 0.0],
    ("bend", "Bend") => [-3.0, 0.0, 0.0, 3.0],
    ("faster", "Faster") => [-2.0, 4.0, 0.0, 0.0],
];

params! {
    wind: [f32; 4] = choice("Wind", WINDS, "squeeze").restarting(),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the arrows"), ..Spec::sketch::<OneCell>("one-cell", 280.0).timeless() };

#[derive(Clone)]
pub struct OneCell {
    tips: Grips<4>,
}

fn tip(side: usize, outflow: f32) -> Vec2 {
    CENTRE + WAYS[side] * (0.5 * SIDE + NOTCH * outflow)
}

fn outflow_at(side: usize, tip: Vec2) -> f32 {
    libm::roundf(((tip - CENTRE).dot(WAYS[side]) - 0.5 * SIDE) / NOTCH).clamp(-MOST, MOST)
}

impl OneCell {
    fn outflows(&self) -> [f32; 4] {
        std::array::from_fn(|side| outflow_at(side, self.tips.places[side]))
    }

    /// In, and then out.
    fn totals(&self) -> [f32; 2] {
        [-1.0, 1.0].map(|sign| self.outflows().iter().fold(0.0, |sum, flow| sum + (sign * flow).max(0.0)))
    }

    /// As the engine finds it. The arrows are two of its cells apart, and it gives the change over one.
    fn divergence(&self) -> f32 {
        let (mut wind, mut found) = (Wind::new(3, 3), Field::new(3, 3));
        for (way, outflow) in WAYS.into_iter().zip(self.outflows()) {
            wind.set(((1.0 + way.x) as usize, (1.0 + way.y) as usize), way * outflow);
        }
        wind.divergence(&mut found);
        2.0 * found[(1, 1)]
    }
}

impl Demo for OneCell {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("divergence", "Divergence").announced() => Self::divergence,
        Readout::count("in", "In") => |scene| scene.totals()[0],
        Readout::count("out", "Out") => |scene| scene.totals()[1],
    ];

    fn start(params: Params) -> Self {
        Self { tips: Grips::new(std::array::from_fn(|side| tip(side, params.wind[side]))) }
    }
}

impl Scene for OneCell {
    fn point(&mut self, place: Option<Vec2>) {
        self.tips.point(place, |side, place| tip(side, outflow_at(side, place)));
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        let asides = [vec2(-94.0, -26.0), vec2(104.0, -26.0), vec2(36.0, -94.0), vec2(36.0, 94.0)];
        for (aside, flow) in asides.into_iter().zip(self.outflows()).filter(|side| side.1 != 0.0) {
            let way = if flow < 0.0 { "in" } else { "out" };
            tags.push(Tag::new(CENTRE + aside, format!("{} {way}", flow.abs() as u32), Ink::Wind));
        }
        for ((foot, total), way) in STACKS.into_iter().zip(self.totals()).zip(["in", "out"]) {
            tags.push(Tag::new(foot + vec2(0.0, 13.0), way, Ink::Muted));
            let top = foot - vec2(0.0, total * BLOCK + 11.0);
            tags.push(Tag::new(top, (total as u32).to_string(), Ink::Wind).strong());
        }
        let crowding = -self.divergence();
        let reason = match crowding as i32 {
            0 => "as much goes out as comes in".into(),
            more @ 1.. => format!("{more} more in than out"),
            fewer => format!("{} more out than in", -fewer),
        };
        let verdict = format!("{}: {reason}", state_of(crowding));
        tags.push(Tag::new(vec2(180.0, 262.0), verdict, ink_of(crowding)).strong());
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        let handle = |(tip, name)| Handle::new(tip, name).with_stride(NOTCH);
        self.tips.places.into_iter().zip(NAMES).map(handle).collect()
    }

    fn digest(&self, digest: &mut Digest) {
        self.tips.digest(digest);
    }
}

const STACK_WIDTH: f32 = 30.0;

impl Sketch for OneCell {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let crowding = -scene.divergence();
        for way in WAYS {
            let (middle, along) = (CENTRE + way * (0.5 * SIDE), way.perp() * (0.5 * SIDE + 30.0));
            canvas.dashed(middle - along, middle + along, inks.of(Ink::Rule), FINE);
        }
        cushion(canvas, inks, CENTRE, SIDE, 20.0, 1.2 * crowding / (crowding.abs() + 3.0));
        for (index, (way, outflow)) in WAYS.into_iter().zip(scene.outflows()).enumerate() {
            let tip = scene.tips.places[index];
            if outflow != 0.0 {
                // Its head stops at the handle's ring.
                let (shaft, ring) = (way * (2.0 * NOTCH * outflow), way * 7.0_f32.copysign(outflow));
                canvas.arrow(tip - shaft - ring, shaft, inks.of(Ink::Wind), 5.0);
            }
            canvas.handle(tip, inks, Ink::Wind, scene.tips.is_held(index));
        }

        let totals = scene.totals();
        for (foot, total) in STACKS.into_iter().zip(totals) {
            for unit in 0..total as u32 {
                let is_matched = (unit as f32) < totals[0].min(totals[1]);
                let colour =
                    if is_matched { inks.of(Ink::Wind).faded(0.45) } else { inks.of(ink_of(crowding)) };
                let corner = foot - vec2(0.5 * STACK_WIDTH, (unit + 1) as f32 * BLOCK);
                canvas.solid(&Path::rounded(corner, corner + vec2(STACK_WIDTH, BLOCK - 2.0), 2.0), colour);
            }
        }
        canvas.line([STACKS[0] - vec2(21.0, 0.0), STACKS[1] + vec2(21.0, 0.0)], inks.of(Ink::Muted), FINE);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_engine_s_divergence_is_what_goes_out_less_what_comes_in() {
        let (mut run, mut random, mut worst) = (FAMILY.run("one-cell", ""), Random::new(1), 0.0_f32);
        for turn in 0..100 {
            let tip = run.scene_as::<OneCell>().unwrap().tips.places[turn % 4];
            run.perform(hold(tip.x, tip.y));
            run.perform(hold(random.between(60.0, 200.0), random.between(60.0, 200.0)));
            run.perform(LIFT);
            assert_eq!(run.read("divergence"), run.read("out") - run.read("in"));
            worst = worst.max(run.read("divergence").abs());
        }
        assert!(worst > 8.0, "control: the drags did unbalance it");
    }
}
