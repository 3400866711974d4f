//! One layer of fluid is set sliding, and shares its speed with the rest.

use paperwind_core::tank::{Edge, Physics, Tank};
use paperwind_paint::prelude::*;

const LAYERS: usize = 9;
const MIDDLE: usize = LAYERS / 2;
const CORNER: Vec2 = vec2(12.0, 30.0);
const LAYER: Vec2 = vec2(336.0, 24.0);
/// The middle layer's speed at first. The arrows start here, and are this long for each unit of speed.
const PUSH: f32 = 100.0;
const TAILS: f32 = 60.0;
const ARROW: f32 = 2.3;

const COLUMNS: usize = 8;
/// A unit of speed, in tank widths a second; and a notch of the slider, in layers² a second.
const SPEED_UNIT: f32 = 0.005;
const VISCOSITY_UNIT: f32 = 0.1;
const ROUND: u32 = 5 * TICK_RATE;

params! {
    viscosity: f32 = slider("Viscosity", 2.0, Range::new(0.0, 10.0, 0.1, "")),
}

pub static SPEC: Spec = Spec { still_tick: 150, end_tick: ROUND - 1, ..Spec::sketch::<Rub>("rub", 280.0) };

#[derive(Clone)]
pub struct Rub {
    tank: Tank,
    /// How far each layer has slid.
    slid: [f32; LAYERS],
    into_round: u32,
}

impl Rub {
    fn speed(&self, layer: usize) -> f32 {
        self.tank.velocity_in((COLUMNS / 2, layer)).x / SPEED_UNIT
    }

    fn total(&self) -> f32 {
        (0..LAYERS).map(|layer| self.speed(layer)).sum()
    }

    fn begin_round(&mut self) {
        let is_pushed = |place: Vec2| (place.y * COLUMNS as f32) as usize == MIDDLE;
        self.tank.set_flow(|place| vec2(if is_pushed(place) { PUSH * SPEED_UNIT } else { 0.0 }, 0.0));
        (self.slid, self.into_round) = ([0.0; LAYERS], 0);
    }
}

impl Demo for Rub {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("middle", "The middle layer’s speed").in_ink(Ink::Wind) => |scene| scene.speed(MIDDLE),
        Readout::count("total", "All the speeds together") => Self::total,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn start(params: Params) -> Self {
        let edges = [Edge::Outflow, Edge::Outflow, Edge::Slip, Edge::Slip];
        // Layers that only slide squeeze nothing, so they need no pressure.
        let tank = Tank::new((COLUMNS, LAYERS), 1, edges, Physics { solver: None, ..Physics::IDEAL });
        let mut scene = Self { tank, slid: [0.0; LAYERS], into_round: 0 };
        scene.changed(params, Name::viscosity);
        scene
    }

    /// The round so far is run again, so that the picture answers at once.
    fn changed(&mut self, params: Params, _name: Name) {
        self.tank.physics.viscosity = params.viscosity * VISCOSITY_UNIT / (COLUMNS * COLUMNS) as f32;
        let ticks = self.into_round;
        self.begin_round();
        (0..ticks).for_each(|_| self.step());
    }
}

impl Scene for Rub {
    fn step(&mut self) {
        self.into_round += 1;
        if self.into_round == ROUND {
            return self.begin_round();
        }
        self.tank.step_flow();
        self.slid = std::array::from_fn(|layer| self.slid[layer] + self.speed(layer) * DT);
    }

    fn tags(&self) -> Vec<Tag> {
        let whole = |speed: f32| number::fixed(speed.into(), 0);
        let below = CORNER + vec2(0.0, LAYERS as f32 * LAYER.y + 17.0);
        let mut tags = vec![
            Tag::new(vec2(CORNER.x, 15.0), "speed", Ink::Wind).starting(),
            Tag::new(vec2(348.0, 15.0), "only the middle layer was pushed", Ink::Muted).ending(),
            Tag::new(
                vec2(TAILS + PUSH * ARROW + 5.0, CORNER.y + 0.5 * LAYERS as f32 * LAYER.y),
                "at first",
                Ink::Text,
            )
            .starting(),
            Tag::new(below, format!("{} in all", whole(self.total())), Ink::Wind).starting().strong(),
        ];
        for layer in 0..LAYERS {
            let beside = vec2(TAILS - 22.0, CORNER.y + (layer as f32 + 0.5) * LAYER.y);
            tags.push(Tag::new(beside, whole(self.speed(layer)), Ink::Wind).ending());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        digest.numbers(&self.slid);
    }
}

/// Each layer is drawn as a row of bricks this long, so that it can be seen to slide.
const BRICK: f32 = 48.0;
const LEFT: f32 = TAILS - 12.0;

impl Sketch for Rub {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (wind, right) = (inks.of(Ink::Wind), CORNER.x + LAYER.x);
        for layer in 0..LAYERS {
            let (top, speed) = (CORNER.y + layer as f32 * LAYER.y, scene.speed(layer));
            let first = LEFT - BRICK + scene.slid[layer].rem_euclid(BRICK);
            for start in (0..8).map(|brick| first + brick as f32 * BRICK) {
                let (from, to) = (start.max(LEFT), (start + BRICK - 2.5).min(right));
                if from < to {
                    let (corner, size) = (vec2(from, top + 1.2), vec2(to - from, LAYER.y - 2.4));
                    canvas.cell(corner, size, inks.of(Ink::Rule).faded(0.4));
                    canvas.cell(corner, size, wind.faded(0.4 * (speed.max(0.0) / PUSH).sqrt()));
                }
            }
            let tail = vec2(TAILS, top + 0.5 * LAYER.y);
            if layer == MIDDLE {
                canvas.arrow(tail, vec2(PUSH * ARROW, 0.0), inks.of(Ink::Muted).faded(0.6), FINE);
            }
            canvas.arrow(tail, vec2(speed * ARROW, 0.0), wind, BOLD);
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn viscosity_shares_the_speed_out_and_loses_none() {
        let [none, thin, thick] = [0, 2, 10].map(|viscosity| {
            let run = FAMILY.run("rub", &format!("viscosity={viscosity}&until=240"));
            assert_near(run.read("total"), 100.0, 0.004);
            run.read("middle")
        });
        assert_near(none, 100.0, 1e-4);
        assert!(thin < 50.0 && thick < 0.6 * thin, "{thin} and {thick}");
        assert_eq!(
            FAMILY.run("rub", "until=240").set("viscosity", 10.0).read("middle"),
            thick,
            "it answers at once"
        );
    }
}
