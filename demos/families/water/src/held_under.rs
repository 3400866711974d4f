//! A block to push under, with the water's pressure on each of its sides.

use paperwind_core::water::{Body, GRAVITY, Physics, Water};
use paperwind_paint::pool::{Pool, paint_block, sky};
use paperwind_paint::prelude::*;

const SHAPE: (usize, usize) = (72, 52);
const CELL: f32 = 0.02;
const SCALE: f32 = 250.0;
const LEVEL: f32 = 0.4;
const SIDE: f32 = 0.28;

/// An arrow's length on the page, for a pascal.
const ARROW: f32 = 0.007;

params! {
    density: f32 = slider("Density", 200.0, Range::new(100.0, 900.0, 50.0, "kg/m³")),
}

pub static SPEC: Spec = Spec {
    page: Page::new(SHAPE.0 as f32 * CELL * SCALE, SHAPE.1 as f32 * CELL * SCALE),
    gesture: Some("Push the block under"),
    ..Spec::of::<HeldUnder>("held-under")
};

#[derive(Clone)]
pub struct HeldUnder {
    water: Water,
    /// The block's centre from the finger that holds it.
    offset: Option<Vec2>,
    /// In N/m, smoothed so that it can be read.
    upthrust: f32,
}

impl HeldUnder {
    fn block(&self) -> &Body {
        &self.water.bodies()[0]
    }

    fn weight(&self) -> f32 {
        self.block().mass() * GRAVITY
    }
}

impl Demo for HeldUnder {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("upthrust", "Upthrust", "N/m", 0).in_ink(Ink::Flame) => |scene| scene.upthrust,
        Readout::new("weight", "Weight", "N/m", 0) => Self::weight,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_water(&scene.water));

    fn start(params: Params) -> Self {
        let mut water = Water::new(SHAPE, CELL, Physics { friction: 1.0, ..Physics::IDEAL });
        let place = vec2(0.5 * SHAPE.0 as f32 * CELL, LEVEL + SIDE * (params.density / 1000.0 - 0.5));
        let block = Body::block(place, vec2(1.3 * SIDE, SIDE), params.density);
        water.add_body(block);
        water.flood(|place| place.y > LEVEL);
        Self { water, offset: None, upthrust: block.mass() * GRAVITY }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.water.bodies_mut()[0].density = params.density;
    }
}

impl Scene for HeldUnder {
    fn step(&mut self) {
        self.water.step(DT);
        self.upthrust += 0.1 * (-self.block().upthrust().y - self.upthrust);
    }

    fn point(&mut self, on_page: Option<Vec2>) {
        let (block, place) = (&mut self.water.bodies_mut()[0], on_page.map(|place| place * (1.0 / SCALE)));
        self.offset = place.map(|place| self.offset.unwrap_or(block.place - place));
        // It is kept off the floor, where no water would be under it.
        let lowest = SHAPE.1 as f32 * CELL - SIDE;
        block.hand = place
            .zip(self.offset)
            .map(|(place, offset)| vec2(place.x + offset.x, (place.y + offset.y).min(lowest)));
    }

    fn tags(&self) -> Vec<Tag> {
        let words = |name, force: f32| format!("{name} {} N/m", 10.0 * (0.1 * force).round() + 0.0);
        vec![
            Tag::new(vec2(8.0, 16.0), words("upthrust", self.upthrust), Ink::Flame)
                .starting()
                .boxed()
                .strong(),
            Tag::new(vec2(SPEC.page.width - 44.0, 16.0), words("weight", self.weight()), Ink::Text)
                .ending()
                .boxed(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.water.digest(digest);
    }
}

impl Picture for HeldUnder {
    type Kept = Pool;

    fn paint(scene: &Self, pool: &mut Pool, Frame { canvas, view, .. }: Frame<'_>) {
        let (water, block) = (&scene.water, scene.block());
        canvas.begin(view, sky(view.dark));
        pool.water(canvas, 0, water, SCALE, sky(view.dark));
        paint_block(canvas, block, SCALE);
        let heading = Vec2::from_angle(block.angle);
        let corners = block.bars()[0]
            .corners()
            .map(|corner| block.place + heading * corner.x + heading.perp() * corner.y);
        let arrows = (0..16).filter_map(|index| {
            let (from, to) = (corners[index / 4], corners[(index / 4 + 1) % 4]);
            let (place, inward) =
                (from.toward(to, ((index % 4) as f32 + 0.5) / 4.0), (to - from).unit().perp());
            let shaft = inward * (ARROW * water.pressure_at(place - inward * CELL));
            (shaft.dot(inward) > 3.0).then_some((place * SCALE - shaft, shaft))
        });
        canvas.arrows(arrows, hex(0xffc857), 2.2);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn afloat_it_is_borne_by_its_weight_and_held_under_by_that_of_the_water_that_it_displaces() {
        let mut run = FAMILY.run("held-under", "until=120");
        assert_near(run.read("upthrust"), run.read("weight"), 0.03);
        [hold(180.0, 80.0), hold(180.0, 180.0)].into_iter().for_each(|event| run.perform(event));
        assert_near(run.wait(400).read("upthrust"), 1000.0 * GRAVITY * 1.3 * SIDE * SIDE, 0.02);
    }
}
