//! The same water in boxes side by side, which differ in one thing.

use paperwind_core::water::{Physics, Transfer, Water};
use paperwind_paint::pool::{Pool, SPEEDS};
use paperwind_paint::prelude::*;

const PAGE: Page = Page::new(360.0, 180.0);
const GAP: f32 = 6.0;

/// In metres, and in cells.
const HEIGHT: f32 = 1.8;
const ROWS: usize = 30;
const SCALE: f32 = PAGE.height / HEIGHT;

/// Of the water that is rocked, in metres from the top.
const LEVEL: f32 = 1.02;

/// The boxes are rocked by this share of gravity, at this many radians a second.
const ROCKING: f32 = 0.9;
const ROCKING_RATE: f32 = 3.0;

const TRANSFERS: &[(&str, Physics)] = &[
    ("PIC", Physics { transfer: Transfer::Pic, ..Physics::IDEAL }),
    ("FLIP", Physics { transfer: Transfer::Flip, ..Physics::IDEAL }),
    ("APIC", Physics::IDEAL),
];
const VOLUMES: &[(&str, Physics)] =
    &[("left alone", Physics { keeps_volume: false, ..Physics::IDEAL }), ("evened out", Physics::IDEAL)];

params! {}

const TWINS: Spec = Spec { page: PAGE, gesture: Some("Drag to stir"), ..Spec::of::<Twins>("") };

pub static SPECS: [Spec; 2] = [
    Spec {
        id: "transfers",
        readouts: &[
            Readout::new("pic", "PIC’s motion", "J/m", 0),
            Readout::new("flip", "FLIP’s motion", "J/m", 0),
            Readout::new("apic", "APIC’s motion", "J/m", 0),
        ],
        still_tick: 90,
        end_tick: 240,
        ..TWINS
    },
    Spec {
        id: "keep-volume",
        readouts: &[
            Readout::new("alone", "Volume, left alone", "%", 1),
            Readout::new("evened", "Volume, evened out", "%", 1),
        ],
        still_tick: 1200,
        end_tick: 1800,
        ..TWINS
    },
];

#[derive(Clone)]
pub struct Twins {
    boxes: Vec<(&'static str, Water)>,
    /// It is about volume, and is rocked.
    is_rocked: bool,
    finger: Drag,
    tick: u32,
}

/// A round swirl, half a metre in radius, at this offset from its middle.
fn swirl(offset: Vec2) -> Vec2 {
    offset.perp() * (9.0 * (1.0 - 4.0 * offset.dot(offset)).max(0.0))
}

impl Twins {
    /// From one box to the next, on the page.
    fn stride(&self) -> f32 {
        (PAGE.width + GAP) / self.boxes.len() as f32
    }

    fn measure(&self, index: usize) -> f32 {
        let water = &self.boxes[index].1;
        if self.is_rocked { 100.0 * water.volume_share() } else { water.energies().0 }
    }
}

impl Demo for Twins {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("", "") => |twins| twins.measure(0),
        Readout::count("", "") => |twins| twins.measure(1),
        Readout::count("", "") => |twins| twins.measure(2),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|twins| Fields::of_boxes(twins.boxes.iter().map(|(_, water)| Fields::of_water(water))));

    fn start(params: Params) -> Self {
        let is_rocked = params.source.spec().id == SPECS[1].id;
        let (kinds, cell) = (if is_rocked { VOLUMES } else { TRANSFERS }, HEIGHT / ROWS as f32);
        let columns = (((PAGE.width + GAP) / kinds.len() as f32 - GAP) / SCALE / cell) as usize;
        let boxes = kinds.iter().map(|&(name, physics)| {
            let mut water = Water::new((columns, ROWS), cell, physics);
            let middle = vec2(0.5 * columns as f32 * cell, 1.2);
            water.flood_moving(|place| match is_rocked {
                true => (place.y > LEVEL).then_some(Vec2::ZERO),
                false => (place.y > 0.54).then(|| swirl(place - middle)),
            });
            (name, water)
        });
        Self { boxes: boxes.collect(), is_rocked, finger: Drag::default(), tick: 0 }
    }

    fn readout_count(&self) -> usize {
        self.boxes.len()
    }
}

impl Scene for Twins {
    fn step(&mut self) {
        self.finger.step();
        let place = vec2(self.finger.place().x % self.stride(), self.finger.place().y) * (1.0 / SCALE);
        // It is rocked for three seconds in every six, so that the level can be seen between.
        let time = (self.tick % (6 * TICK_RATE)) as f32 * DT;
        let rocking =
            if self.is_rocked && time < 3.0 { ROCKING * libm::sinf(ROCKING_RATE * time) } else { 0.0 };
        for (_, water) in &mut self.boxes {
            if self.finger.is_held() {
                water.stir(place, 0.2, (self.finger.velocity() * (1.0 / SCALE)).capped(5.0), 0.5);
            }
            water.physics.gravity.x = rocking * water.physics.gravity.y;
            water.physics.friction = if self.is_rocked && time >= 3.0 { 2.0 } else { 0.0 };
            water.step(DT);
        }
        self.tick += 1;
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
    }

    fn tags(&self) -> Vec<Tag> {
        let tag = |(index, (name, _)): (usize, &(&str, _))| {
            let words = if self.is_rocked {
                format!("{name}: {} %", number::fixed(self.measure(index).into(), 0))
            } else {
                name.to_string()
            };
            Tag::new(vec2((index as f32 + 0.5) * self.stride() - 0.5 * GAP, 14.0), words, Ink::Text)
                .boxed()
                .strong()
        };
        self.boxes.iter().enumerate().map(tag).collect()
    }

    fn shades(&self) -> Option<Shades> {
        Some(SPEEDS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.boxes.iter().for_each(|(_, water)| water.digest(digest));
    }
}

impl Picture for Twins {
    type Kept = [Pool; 3];

    fn paint(scene: &Self, pools: &mut [Pool; 3], Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        for (index, (pool, (_, water))) in pools.iter_mut().zip(&scene.boxes).enumerate() {
            let size = vec2(water.shape().0 as f32 * water.cell() * SCALE, PAGE.height);
            canvas.window(vec2(index as f32 * scene.stride(), 0.0), size);
            pool.particles(canvas, index, water, SCALE, view);
            if scene.is_rocked {
                canvas.dashed(vec2(0.0, LEVEL * SCALE), vec2(size.x, LEVEL * SCALE), hex(0xffd166), PLAIN);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn pic_loses_the_motion_that_the_others_keep() {
        let mut run = FAMILY.run("transfers", "until=120");
        let [pic, flip, apic] = ["pic", "flip", "apic"].map(|name| run.highest(name, 60));
        assert!(flip > 3.0 * pic && apic > 3.0 * pic, "{pic} {flip} {apic}");
    }

    #[test]
    fn only_the_water_that_is_evened_out_keeps_its_volume() {
        let run = FAMILY.run("keep-volume", "until=1800");
        assert_near(run.read("evened"), 100.0, 0.01);
        assert!(run.read("alone") < 90.0, "control: {}", run.read("alone"));
    }
}
