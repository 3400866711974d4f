//! A row of cells between two walls, each handing gas to a shallower neighbour.

use paperwind_core::air::{CELL, Wind};
use paperwind_core::gas::{Gas, GasKind, GasTraits};
use paperwind_paint::prelude::*;

const COUNT: usize = 7;

/// The foot of the left wall, and the width of a cell in the picture.
const CORNER: Vec2 = vec2(19.0, 196.0);
const WIDTH: f32 = 46.0;
const DEEPEST: f32 = 20.0;
const ZOOM: f32 = 8.0;

/// Less than this crossing every border, in depth a second, counts as level.
const LEAST_FLOW: f32 = 0.01;

const TRAITS: GasTraits = GasTraits { fade_rate: 0.0, ..GasKind::CarbonDioxide.traits() };

params! {}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag a cell’s gas up or down"),
    still_tick: 30,
    ..Spec::sketch::<GasCells>("gas-cells", 264.0)
};

#[derive(Clone)]
pub struct GasCells {
    depths: [f32; COUNT],
    tops: Grips<COUNT>,
    /// The depths a tick from now.
    next: [f32; COUNT],
    gas: Gas,
    still_air: Wind,
}

fn top(index: usize, depth: f32) -> Vec2 {
    CORNER + vec2((index as f32 + 0.5) * WIDTH, -ZOOM * depth)
}

impl GasCells {
    /// What crosses from this cell to the next, in depth a second.
    fn flow(&self, index: usize) -> f32 {
        (0..=index).map(|cell| self.depths[cell] - self.next[cell]).sum::<f32>() / DT
    }

    /// The engine's gas has no walls. A border of cells that copy the row does as well, since nothing crosses to them.
    fn look_ahead(&mut self) {
        for x in 0..COUNT + 2 {
            for y in 0..3 {
                let centre = vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL;
                self.gas.drain(centre, 0.0, 1.0);
                self.gas.hold(centre, 0.0, self.depths[x.clamp(1, COUNT) - 1]);
            }
        }
        self.gas.step(&self.still_air, Vec2::ZERO);
        self.next = std::array::from_fn(|index| self.gas.depth()[(index + 1, 1)]);
        self.tops.places = std::array::from_fn(|index| top(index, self.depths[index]));
    }

    fn total(&self) -> f32 {
        self.depths.iter().sum()
    }
}

impl Demo for GasCells {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("total", "All the depths, added up", LENGTH, 1).in_ink(Ink::Gas) => Self::total,
        Readout::new("deepest", "Deepest", LENGTH, 1) => |scene| scene.depths.into_iter().fold(0.0, f32::max),
    ];

    fn start(_: Params) -> Self {
        let depths = [0.0, 0.0, DEEPEST, 15.0, 0.0, 0.0, 0.0];
        let (gas, still_air) = (Gas::new(COUNT + 2, 3, CELL, TRAITS), Wind::new(COUNT + 2, 3));
        let mut scene = Self { depths, tops: Grips::new([CORNER; COUNT]), next: depths, gas, still_air };
        scene.look_ahead();
        scene
    }
}

impl Scene for GasCells {
    /// It waits while a cell is being filled.
    fn step(&mut self) {
        if !self.is_at_rest() && !(0..COUNT).any(|index| self.tops.is_held(index)) {
            self.depths = self.next;
            self.look_ahead();
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        if let Some(index) = self.tops.point(place, |_, place| place) {
            self.depths[index] = ((CORNER.y - self.tops.places[index].y) / ZOOM).clamp(0.0, DEEPEST);
            self.look_ahead();
        }
    }

    fn is_at_rest(&self) -> bool {
        (0..COUNT - 1).all(|index| self.flow(index).abs() < LEAST_FLOW)
    }

    fn tags(&self) -> Vec<Tag> {
        let depth = |depth: f32| number::fixed(depth.into(), 1);
        let words =
            if self.is_at_rest() { "level: no gas crosses" } else { "gas crosses from deeper to shallower" };
        let mut tags = vec![
            Tag::new(vec2(180.0, 11.0), words, Ink::Text),
            Tag::new(vec2(180.0, 252.0), format!("total depth of gas: {}", depth(self.total())), Ink::Gas)
                .strong(),
        ];
        let below = |index: usize| top(index, 0.0) + vec2(0.0, 22.0);
        tags.extend((0..COUNT).map(|index| Tag::new(below(index), depth(self.depths[index]), Ink::Gas)));
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        let handle =
            |index: usize| Handle::new(self.tops.places[index], &format!("Gas in cell {}", index + 1));
        (0..COUNT).map(|index| handle(index).with_stride(2.0 * ZOOM)).collect()
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&self.depths);
    }
}

impl Sketch for GasCells {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let place = |cells: usize, depth: f32| CORNER + vec2(cells as f32 * WIDTH, -ZOOM * depth);
        for (index, depth) in scene.depths.into_iter().enumerate() {
            canvas.cell(place(index, depth), vec2(WIDTH, ZOOM * depth), inks.of(Ink::Gas).faded(0.28));
            canvas.line([place(index, depth), place(index + 1, depth)], inks.of(Ink::Gas), PLAIN);
            canvas.dashed(place(index, 0.0), place(index, DEEPEST), inks.of(Ink::Muted).faded(0.4), FINE);
        }
        let tray = [place(0, DEEPEST), place(0, 0.0), place(COUNT, 0.0), place(COUNT, DEEPEST)];
        canvas.line(tray, inks.of(Ink::Muted), PLAIN);
        canvas.brace(place(0, -4.0), place(COUNT, -4.0), inks.of(Ink::Gas));
        for (index, top) in scene.tops.places.into_iter().enumerate() {
            canvas.handle(top, inks, Ink::Gas, scene.tops.is_held(index));
        }
        for index in (0..COUNT - 1).filter(|&index| scene.flow(index).abs() >= LEAST_FLOW) {
            let flow = scene.flow(index);
            let length = (17.0 * libm::powf(flow.abs(), 0.33)).min(42.0);
            let middle = place(index + 1, (0.25 * (scene.depths[index] + scene.depths[index + 1])).max(1.2));
            let shaft = vec2(length.copysign(flow), 0.0);
            canvas.arrow(middle - shaft * 0.5, shaft, inks.of(Ink::Text), 0.13 * length);
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn gas_goes_from_deeper_to_shallower_and_only_a_finger_changes_the_total() {
        let mut run = FAMILY.run("gas-cells", "");
        let total = run.read("total");
        for _ in 0..20 {
            let scene = run.wait(10).scene_as::<GasCells>().unwrap();
            for index in 0..COUNT - 1 {
                assert!(scene.flow(index) * (scene.depths[index] - scene.depths[index + 1]) > -1e-4);
            }
        }
        assert!(run.wait(2400).scene().is_at_rest());
        assert_near(run.read("total"), total, 1e-3);
        assert_near(run.read("deepest"), total / COUNT as f32, 0.02);

        let (x, y) = run.scene().handles()[0].place;
        [hold(x, y), hold(x, y - 80.0), LIFT].into_iter().for_each(|event| run.perform(event));
        assert!(run.wait(60).read("total") > total + 9.0, "control");
    }
}
