//! A hot cup's hill of warmth, and the steady draught that climbs it, as the cup is lifted.

use std::f32::consts::TAU;

use paperwind_core::Air;
use paperwind_core::air::{CELL, cells_in_disc};
use paperwind_paint::prelude::*;
use paperwind_things::candle::FLAME_HEIGHT;
use paperwind_writers::Heat;

const PAGE: Page = Page::new(256.0, 256.0);
const CUP: Vec2 = PAGE.centre();
const SETTLING_TICKS: u32 = 60;

/// The picture blurs the warmth as widely as the engine does.
const BLUR: f32 = 24.0;

/// Where the cup's foot is in each view, and how much each is enlarged.
const SIDE_VIEW: Vec2 = vec2(180.0, 158.0);
const TOP_VIEW: Vec2 = vec2(180.0, 258.0);
const ZOOM: f32 = 2.1;
const LIFT_ZOOM: f32 = 4.4;

params! {
    height: f32 = slider("Lift the cup", 0.0, Range::new(0.0, FLAME_HEIGHT, 0.5, LENGTH)),
}

pub static SPEC: Spec = Spec { still_tick: 30, ..Spec::sketch::<Draught>("draught", 334.0) };

#[derive(Clone)]
pub struct Draught {
    air: Air,
    height: f32,
    /// How far from the cup each speck of dust is. It starts again when it gets there.
    specks: [f32; 5],
}

fn settled_air(height: f32) -> Air {
    let mut air = Air::new(PAGE, Random::new(0));
    for _ in 0..SETTLING_TICKS {
        air.step();
        Heat { height, ..Heat::CUP }.warm(&mut air, CUP);
    }
    air
}

impl Draught {
    /// The warmth at the paper, blurred, this far from the cup.
    fn hill(&self, distance: f32) -> f32 {
        let spread = 2.0 * BLUR * BLUR;
        let share = |(_, offset): (_, Vec2)| {
            let gap = offset.distance(vec2(distance, 0.0));
            self.air.warmth_felt(CUP + offset, 0.0) * libm::expf(-gap * gap / spread)
        };
        let cells = cells_in_disc(self.air.wind().shape(), CELL, CUP, 2.0 * Heat::CUP.radius);
        cells.map(share).sum::<f32>() * CELL * CELL / (std::f32::consts::PI * spread)
    }

    /// The wind toward the cup, this far from it.
    fn inward(&self, distance: f32) -> f32 {
        -self.air.wind_at(CUP + vec2(distance, 0.0)).x
    }
}

impl Demo for Draught {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("draught", "Fastest draught", SPEED, 1).in_ink(Ink::Wind) => |scene| scene.air.fastest_wind(),
        Readout::new("hill", "Top of the hill", "", 4).in_ink(Ink::Flame) => |scene| scene.hill(0.0),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(Params { height, .. }: Params) -> Self {
        Self { air: settled_air(height), height, specks: [14.0, 30.0, 46.0, 57.0, 64.0] }
    }

    fn changed(&mut self, Params { height, .. }: Params, _name: Name) {
        (self.air, self.height) = (settled_air(height), height);
    }
}

impl Scene for Draught {
    fn step(&mut self) {
        self.specks = self.specks.map(|at| if at < 6.0 { 64.0 } else { at - self.inward(at).max(0.0) * DT });
    }

    fn is_at_rest(&self) -> bool {
        self.air.is_asleep()
    }

    fn tags(&self) -> Vec<Tag> {
        let speed = number::fixed(self.air.fastest_wind().into(), 0);
        let draught =
            if self.air.is_asleep() { "no draught".into() } else { format!("draught: {speed} {SPEED}") };
        vec![
            Tag::new(vec2(12.0, 12.0), "from the side", Ink::Muted).starting(),
            Tag::new(
                vec2(348.0, SIDE_VIEW.y - LIFT_ZOOM * FLAME_HEIGHT - 10.0),
                "a candle flame’s height",
                Ink::Muted,
            )
            .ending(),
            Tag::new(SIDE_VIEW + vec2(0.0, 13.0), "hill: warmth down at the paper", Ink::Flame).strong(),
            Tag::new(vec2(348.0, 92.0), draught, Ink::Wind).strong().ending(),
            Tag::new(vec2(12.0, 210.0), "from above", Ink::Muted).starting(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        digest.numbers(&self.specks);
    }
}

/// The hill is found at every other paper cell, this many times.
const SAMPLES: usize = 40;
const HILL_ZOOM: f32 = 1000.0;
const ARROW_ZOOM: f32 = 1.5;
const TOP_ZOOM: f32 = 1.15;

impl Sketch for Draught {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let hill: [f32; SAMPLES + 1] = std::array::from_fn(|index| scene.hill(2.0 * index as f32));
        paint_side(canvas, inks, scene, &hill);
        paint_top(canvas, inks, scene, &hill);
    }
}

fn paint_side(canvas: &mut dyn Canvas, inks: Inks, scene: &Draught, hill: &[f32]) {
    let (flame, wind, muted) = (inks.of(Ink::Flame), inks.of(Ink::Wind), inks.of(Ink::Muted));
    let on_hill = |x: f32| {
        let at = (0.5 * x.abs()).min(SAMPLES as f32 - 0.001);
        let (low, high) = (hill[at as usize], hill[at as usize + 1]);
        SIDE_VIEW + vec2(ZOOM * x, -HILL_ZOOM * (low + (high - low) * at.fract()))
    };
    let outline = || (0..=2 * SAMPLES).map(|index| on_hill(2.0 * (index as f32 - SAMPLES as f32)));
    let floor = [vec2(348.0, SIDE_VIEW.y), vec2(12.0, SIDE_VIEW.y)];
    canvas.solid(&Path::through(outline().chain(floor)).closed(), flame.faded(0.25));
    canvas.line(outline(), flame, PLAIN);
    canvas.line(floor, muted, PLAIN);
    let flame_height = SIDE_VIEW.y - LIFT_ZOOM * FLAME_HEIGHT;
    canvas.dashed(vec2(204.0, flame_height), vec2(348.0, flame_height), muted, FINE);
    for side in [-1.0, 1.0] {
        for distance in [20.0, 36.0, 52.0, 66.0] {
            let uphill = (on_hill(side * (distance - 2.0)) - on_hill(side * (distance + 2.0))).unit();
            let shaft = uphill * (ARROW_ZOOM * scene.inward(distance));
            let middle = on_hill(side * distance) + uphill.perp() * (11.0 * side);
            canvas.arrow(middle - shaft * 0.5, shaft, wind, BOLD);
        }
        scene.specks.iter().for_each(|&at| canvas.disc(on_hill(side * at), 2.6, wind));
    }
    let foot = SIDE_VIEW - vec2(0.0, LIFT_ZOOM * scene.height);
    canvas.dashed(SIDE_VIEW, foot, muted, FINE);
    paint_mug(canvas, inks, foot);
}

fn paint_mug(canvas: &mut dyn Canvas, inks: Inks, foot: Vec2) {
    let (body, ink) =
        (Path::rounded(foot + vec2(-14.0, -24.0), foot + vec2(14.0, 0.0), 4.0), inks.of(Ink::Text));
    canvas.ring(foot + vec2(15.0, -13.0), 6.5, ink, PLAIN);
    canvas.solid(&body, inks.paper().mixed(inks.of(Ink::Flame), 0.6));
    canvas.stroke(&body, ink, PLAIN);
    for x in [-7.0, 0.0, 7.0] {
        let from = foot + vec2(x, -28.0);
        let steam =
            Path::from(from).curve(from + vec2(-5.0, -5.0), from + vec2(5.0, -7.0), from + vec2(0.0, -12.0));
        canvas.stroke(&steam, inks.of(Ink::Muted), FINE);
    }
}

fn paint_top(canvas: &mut dyn Canvas, inks: Inks, scene: &Draught, hill: &[f32]) {
    let radius = 64.0;
    let stop =
        |index: usize| (index as f32 / 8.0, inks.of(Ink::Flame).faded(7.0 * (hill[4 * index] - hill[32])));
    let stops: [_; 9] = std::array::from_fn(stop);
    let glow = Paint::Radial { centre: TOP_VIEW, radius: radius * TOP_ZOOM, stops: &stops };
    canvas.fill(&Path::circle(TOP_VIEW, radius * TOP_ZOOM), glow);
    for (distance, turn) in [(30.0, 0.0), (52.0, 0.5)] {
        let arrows = (0..10).map(|spoke| {
            let offset = Vec2::from_angle((spoke as f32 + turn) * TAU / 10.0) * distance;
            let shaft = scene.air.wind_at(CUP + offset) * ARROW_ZOOM;
            (TOP_VIEW + offset * TOP_ZOOM - shaft * 0.5, shaft)
        });
        canvas.arrows(arrows, inks.of(Ink::Wind), 2.2);
    }
    canvas.line([TOP_VIEW, TOP_VIEW + vec2(15.0, -5.0)], inks.of(Ink::Text), BOLD);
    canvas.disc(TOP_VIEW, 10.0, inks.paper().mixed(inks.of(Ink::Flame), 0.6));
    canvas.ring(TOP_VIEW, 10.0, inks.of(Ink::Text), PLAIN);
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_engine_s_wind_follows_the_slope_of_the_hill_that_is_drawn() {
        let mut run = FAMILY.run("draught", "");
        let scene = run.scene_as::<Draught>().unwrap();
        let wind_for_slope = |at: f32| scene.inward(at) / (scene.hill(at - 4.0) - scene.hill(at + 4.0));
        assert!(scene.inward(28.0) > 15.0);
        [12.0, 44.0].into_iter().for_each(|at| assert_near(wind_for_slope(at), wind_for_slope(28.0), 0.2));
        assert_eq!(run.set("height", 26.0).read("draught"), 0.0, "control: heat held high draws nothing");
    }
}
