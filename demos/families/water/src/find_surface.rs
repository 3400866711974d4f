//! Particles in a heap, each cell's fill, and the surface that those give.

use paperwind_core::water::{Physics, SURFACE, Water};
use paperwind_paint::field::contour;
use paperwind_paint::prelude::*;

const SHAPE: (usize, usize) = (9, 6);
const SIDE: f32 = 36.0;
const CORNER: Vec2 = vec2(18.0, 14.0);

/// The water's level away from the heap, and the heap's half width, in cells.
const LEVEL: f32 = 4.0;
const SPREAD: f32 = 1.7;

params! {}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the crest"), ..Spec::sketch::<FindSurface>("find-surface", 262.0).timeless() };

#[derive(Clone)]
pub struct FindSurface {
    crest: Grips<1>,
    water: Water,
}

/// A cell is a metre.
fn heaped(crest: Vec2) -> Water {
    let (crest, mut water) = ((crest - CORNER) * (1.0 / SIDE), Water::new(SHAPE, 1.0, Physics::IDEAL));
    for x in (0..2 * SHAPE.0).map(|column| 0.25 + 0.5 * column as f32) {
        let top = LEVEL + (crest.y - LEVEL) * libm::expf(-(x - crest.x) * (x - crest.x) / (SPREAD * SPREAD));
        // Each column hangs from the surface, so that the particles follow the finger smoothly.
        let places = (0..2 * SHAPE.1).map(|row| vec2(x, top + 0.25 + 0.5 * row as f32));
        places.for_each(|place| _ = water.pour(place, Vec2::ZERO));
    }
    water.survey();
    water
}

impl FindSurface {
    fn fills(&self) -> Field {
        Field::from_fn(SHAPE.0, SHAPE.1, |x, y| self.water.fill_in((x, y)))
    }
}

impl Demo for FindSurface {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("wet", "Cells of water").in_ink(Ink::Blue) => |scene| scene.fills().cells().filter(|&fill| fill > SURFACE).count() as f32,
        crate::shared::PARTICLES => |scene| scene.water.count() as f32,
    ];

    fn start(_: Params) -> Self {
        let crest = CORNER + vec2(4.2, 1.6) * SIDE;
        Self { crest: Grips::new([crest]), water: heaped(crest) }
    }
}

impl Scene for FindSurface {
    fn point(&mut self, place: Option<Vec2>) {
        let (corner, room) = (CORNER + vec2(SIDE, 0.6 * SIDE), Page::new(7.0 * SIDE, 4.4 * SIDE));
        if self.crest.point(place, |_, place| corner + room.clamp(place - corner)).is_some() {
            self.water = heaped(self.crest.places[0]);
        }
    }

    /// The fills of the column under the crest.
    fn tags(&self) -> Vec<Tag> {
        let x = ((self.crest.places[0].x - CORNER.x) / SIDE) as usize + 1;
        let fill = |y: usize| {
            let (fill, centre) = (
                self.water.fill_in((x.min(SHAPE.0 - 1), y)),
                CORNER + vec2(x.min(SHAPE.0 - 1) as f32 + 0.5, y as f32 + 0.5) * SIDE,
            );
            Tag::new(
                centre,
                number::fixed(fill.into(), 1),
                if fill > SURFACE { Ink::Blue } else { Ink::Muted },
            )
            .boxed()
        };
        (0..SHAPE.1)
            .map(fill)
            .chain([
                Tag::new(vec2(180.0, 248.0), "The surface is where the fill is a half", Ink::Flame).strong()
            ])
            .collect()
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.crest.places[0], "The crest")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.water.digest(digest);
    }
}

impl Sketch for FindSurface {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let fills = scene.fills();
        for (x, y) in
            (0..SHAPE.1).flat_map(|y| (0..SHAPE.0).map(move |x| (x, y))).filter(|&cell| fills[cell] > SURFACE)
        {
            canvas.cell(
                CORNER + vec2(x as f32, y as f32) * SIDE,
                vec2(SIDE, SIDE),
                inks.of(Ink::Blue).faded(0.16),
            );
        }
        canvas.grid(CORNER, SIDE, SHAPE, inks.of(Ink::Rule));
        scene.water.drops().for_each(|drop| canvas.disc(CORNER + drop.place * SIDE, 2.6, inks.of(Ink::Blue)));
        canvas.stroke(&contour(&fills, SIDE, SURFACE).placed(CORNER, 0.0, 1.0), inks.of(Ink::Flame), BOLD);
        canvas.handle(scene.crest.places[0], inks, Ink::Blue, scene.crest.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn the_cells_of_water_hold_about_four_particles_each_however_high_the_heap() {
        let mut run = FAMILY.run("find-surface", "");
        let at_first = run.read("wet");
        assert_near(4.0 * at_first, run.read("particles"), 0.1);
        let (x, y) = run.scene().handles()[0].place;
        [hold(x, y), hold(x, y + 120.0)].into_iter().for_each(|event| run.perform(event));
        assert_near(4.0 * run.read("wet"), run.read("particles"), 0.1);
        assert!(run.read("wet") < at_first - 5.0, "control: it has moved");
    }
}
