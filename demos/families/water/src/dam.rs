//! The basin's dam break, in the water. The column is 1 m wide, so its front's distance in metres is Z.

use paperwind_core::water::{GRAVITY, Physics, SURFACE, Water};
use paperwind_kit::parts::front::{Front, TICK};
use paperwind_paint::instruments::dam_marks;
use paperwind_paint::pool::Pool;
use paperwind_paint::prelude::*;

use crate::shared;

const SIZE: Vec2 = vec2(6.0, 4.25);

/// Units of the page to a metre.
const SCALE: f32 = 80.0;

params! {
    aspect: f32 = slider("Height over width", 2.0, Range::new(1.0, 4.0, 0.1, "")).restarting(),
    across: f32 = slider("Cells across", 20.0, Range::new(8.0, 48.0, 4.0, "")).restarting().costly(),
}

pub static SPEC: Spec = Spec {
    page: Page::new(SIZE.x * SCALE, SIZE.y * SCALE),
    still_tick: 150,
    ..Spec::of::<WaterDam>("water-dam")
};

#[derive(Clone)]
pub struct WaterDam {
    water: Water,
    pub front: Front,
}

impl Demo for WaterDam {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("time", "Time, T", "", 2) => |dam| dam.front.time(),
        Readout::new("front", "Front, Z", "widths", 2).in_ink(Ink::Blue) => |dam| dam.front.place,
        shared::VOLUME => |dam| 100.0 * dam.water.volume_share(),
        shared::PARTICLES => |dam| dam.water.count() as f32,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_water(&scene.water));

    fn start(params: Params) -> Self {
        // The box's height is then a whole number of cells.
        let across = 4.0 * (params.across / 4.0).round();
        let mut water = Water::new(
            ((SIZE.x * across) as usize, (SIZE.y * across) as usize),
            1.0 / across,
            Physics::IDEAL,
        );
        water.flood(|place| place.x < 1.0 && place.y > SIZE.y - params.aspect);
        Self { water, front: Front::new(params.aspect) }
    }
}

impl Scene for WaterDam {
    fn step(&mut self) {
        if !self.has_ended() {
            let water = &mut self.water;
            water.step(TICK / (self.front.aspect * GRAVITY).sqrt());
            // Stray drops do not count.
            let floor = water.shape().1 - 1;
            let is_attached =
                |place: &Vec2| water.fill_in(((place.x / water.cell()) as usize, floor)) > 0.5 * SURFACE;
            let furthest = water
                .drops()
                .map(|drop| drop.place)
                .filter(is_attached)
                .map(|place| place.x)
                .fold(0.0, f32::max);
            self.front.reach(furthest + 0.25 * water.cell());
        }
    }

    fn plots(&self) -> Vec<Plot> {
        vec![self.front.plot()]
    }

    fn message(&self) -> Option<String> {
        self.front.message()
    }

    fn has_ended(&self) -> bool {
        self.front.has_ended()
    }

    fn outcome(&self) -> Outcome {
        self.front.outcome()
    }

    fn bytes_to_copy(&self) -> usize {
        self.water.bytes_to_clone() + 50_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.water.digest(digest);
    }
}

impl Picture for WaterDam {
    type Kept = Pool;

    fn paint(scene: &Self, pool: &mut Pool, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        pool.water(canvas, 0, &scene.water, SCALE, backdrop(view.dark));
        dam_marks(canvas, SPEC.page.size(), SCALE, &scene.front);
    }
}
