//! A column of water collapses along a floor, as in Martin and Moyce's experiment (1952).
//!
//! The column is 1 m wide, so its front's distance in metres is their Z.

use paperwind_core::sph::{self, Basin, GRAVITY};
use paperwind_kit::parts::front::{Front, TICK};
use paperwind_kit::parts::sliders::FRESH_WATER;
use paperwind_paint::instruments::dam_marks;
use paperwind_paint::prelude::*;

use crate::basin::column;
use crate::beads::{SPEEDS, WaterPicture, by_speed};

const SIZE: Vec2 = vec2(6.0, 4.2);

/// Units of the page to a metre.
const SCALE: f32 = 80.0;

/// Thinner than this, a particle is a stray drop and not the front.
const ATTACHED: f32 = 0.7;

params! {
    aspect: f32 = slider("Height over width", 2.0, Range::new(1.0, 4.0, 0.1, "")).restarting(),
    across: f32 = slider("Particles across", 40.0, Range::new(10.0, 80.0, 5.0, "")).restarting().costly(),
}

pub static SPEC: Spec = Spec {
    page: Page::new(SIZE.x * SCALE, SIZE.y * SCALE),
    still_tick: 150,
    ..Spec::of::<DamBreak>("dam-break")
};

#[derive(Clone)]
pub struct DamBreak {
    pub basin: Basin,
    pub front: Front,
}

impl Demo for DamBreak {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("time", "Time, T", "", 2) => |dam| dam.front.time(),
        Readout::new("front", "Front, Z", "widths", 2).in_ink(Ink::Blue) => |dam| dam.front.place,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|scene| Fields::of_basin(&scene.basin, SIZE.y, FRESH_WATER));

    fn start(params: Params) -> Self {
        let (aspect, across) = (params.aspect, params.across.round());
        let count = (aspect * across * across).round() as usize;
        // The usual rule, which keeps the water within about 1 % of its density.
        let sound_speed = 10.0 * (GRAVITY * aspect).sqrt();
        let basin = column(SIZE, count, across as usize, 1.0 / across, params.source.seed, sound_speed);
        Self { basin, front: Front::new(aspect) }
    }
}

impl Scene for DamBreak {
    fn step(&mut self) {
        if self.has_ended() {
            return;
        }
        let seconds = TICK / (self.front.aspect * GRAVITY).sqrt();
        let substeps = self.basin.substeps_for(seconds);
        (0..substeps).for_each(|_| self.basin.substep(seconds / substeps as f32));
        let attached = self.basin.particles().filter(|particle| particle.density > ATTACHED);
        let furthest = attached.map(|particle| particle.place.x).fold(0.0, f32::max);
        self.front.reach(furthest + 0.5 * sph::SPACING * self.basin.radius());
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

    fn shades(&self) -> Option<Shades> {
        Some(SPEEDS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.basin.digest(digest);
    }
}

impl Picture for DamBreak {
    type Kept = Option<WaterPicture>;

    fn paint(scene: &Self, water: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let size = SPEC.page.size();
        let water = water.get_or_insert_with(|| WaterPicture::new(size, SCALE));
        canvas.begin(view, backdrop(view.dark));
        water.beads(canvas, view, &scene.basin, by_speed);
        dam_marks(canvas, size, SCALE, &scene.front);
    }
}
