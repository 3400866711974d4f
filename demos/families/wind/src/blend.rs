//! The wind at a point between four arrows.

use paperwind_core::air::Wind;
use paperwind_paint::prelude::*;

/// The first arrow's place, and the distance from each to the next.
const CORNER: Vec2 = vec2(110.0, 78.0);
const SIDE: f32 = 140.0;

/// Across and then down. Each has an ink of its own.
const CELLS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
const INKS: [Ink; 4] = [Ink::Salt, Ink::Sand, Ink::Gas, Ink::Flame];
const WINDS: [Vec2; 4] = [vec2(48.0, -36.0), vec2(64.0, 0.0), vec2(30.0, 0.0), vec2(-14.0, 48.0)];

params! {}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the point"), ..Spec::sketch::<Blend>("blend", 318.0).timeless() };

#[derive(Clone)]
pub struct Blend {
    pub wind: Wind,
    pub point: Grips<1>,
}

fn place_of((x, y): (usize, usize)) -> Vec2 {
    CORNER + vec2(x as f32, y as f32) * SIDE
}

impl Blend {
    /// As the engine finds it.
    pub fn blended(&self) -> Vec2 {
        self.wind.sample((self.point.places[0] - CORNER) * (1.0 / SIDE) + vec2(0.5, 0.5))
    }

    /// The corner and size of the part of a cell that is covered by a cell-sized square about the point.
    fn area(&self, cell: (usize, usize)) -> (Vec2, Vec2) {
        let (point, centre) = (self.point.places[0], place_of(cell));
        let corner = vec2(point.x.max(centre.x), point.y.max(centre.y)) - vec2(SIDE, SIDE) * 0.5;
        (corner, vec2(SIDE - (point.x - centre.x).abs(), SIDE - (point.y - centre.y).abs()))
    }

    pub fn share(&self, cell: (usize, usize)) -> f32 {
        let (_, size) = self.area(cell);
        size.x * size.y / (SIDE * SIDE)
    }
}

impl Demo for Blend {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("speed", "The blend").in_ink(Ink::Wind) => |scene| scene.blended().length(),
        Readout::speed("fastest", "Fastest arrow") => |scene| scene.wind.fastest(),
    ];

    fn start(_: Params) -> Self {
        let mut wind = Wind::new(2, 2);
        for (cell, velocity) in CELLS.into_iter().zip(WINDS) {
            wind.set(cell, velocity);
        }
        Self { wind, point: Grips::new([CORNER + vec2(0.62, 0.3) * SIDE]) }
    }
}

impl Scene for Blend {
    fn point(&mut self, place: Option<Vec2>) {
        self.point.point(place, |_, place| CORNER + Page::new(SIDE, SIDE).clamp(place - CORNER));
    }

    fn tags(&self) -> Vec<Tag> {
        let speed = |speed: f32| number::fixed(speed.into(), 0);
        let mut tags = Vec::new();
        for (cell, ink) in CELLS.into_iter().zip(INKS) {
            let outward = vec2(2.0 * cell.0 as f32 - 1.0, 2.0 * cell.1 as f32 - 1.0);
            let place = place_of(cell) + vec2(36.0 * outward.x, 48.0 * outward.y);
            let percent = number::fixed((100.0 * self.share(cell)).into(), 0);
            tags.push(Tag::new(place - vec2(0.0, 8.0), format!("{percent} % of"), ink).strong().boxed());
            tags.push(Tag::new(place + vec2(0.0, 8.0), "this arrow", ink).boxed());
        }
        let below = CORNER.y + 1.5 * SIDE + 16.0;
        let blend = format!("the blend: speed {}", speed(self.blended().length()));
        let fastest = format!("fastest arrow: {}", speed(self.wind.fastest()));
        tags.push(Tag::new(vec2(40.0, below), blend, Ink::Wind).strong().starting());
        tags.push(Tag::new(vec2(320.0, below), fastest, Ink::Muted).ending());
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.point.places[0], "The point")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.point.digest(digest);
    }
}

impl Sketch for Blend {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (point, square) = (scene.point.places[0], vec2(SIDE, SIDE));
        for (cell, ink) in CELLS.into_iter().zip(INKS) {
            let (corner, size) = scene.area(cell);
            canvas.cell(place_of(cell) - square * 0.5, square, inks.of(ink).faded(0.05));
            canvas.cell(corner, size, inks.of(ink).faded(0.26));
        }
        canvas.grid(CORNER - square * 0.5, SIDE, (2, 2), inks.of(Ink::Muted).faded(0.5));
        canvas.outline(point - square * 0.5, square, inks.of(Ink::Wind), PLAIN);
        for (cell, ink) in CELLS.into_iter().zip(INKS) {
            canvas.disc(place_of(cell), 4.0, inks.of(ink));
            canvas.arrow(place_of(cell), scene.wind.get(cell), inks.of(ink), BOLD);
        }
        canvas.arrow(point, scene.blended(), inks.of(Ink::Wind), 1.4 * BOLD);
        canvas.handle(point, inks, Ink::Wind, scene.point.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_areas_are_the_engine_s_weights_and_the_blend_never_outgrows_the_arrows() {
        let (mut run, mut random, mut worst_swapped) = (FAMILY.run("blend", ""), Random::new(1), 0.0_f32);
        for _ in 0..200 {
            run.perform(hold(random.between(0.0, 360.0), random.between(0.0, 290.0)));
            run.perform(LIFT);
            let scene = run.scene_as::<Blend>().unwrap();
            let miss = |share_of: fn((usize, usize)) -> (usize, usize)| {
                let parts = CELLS.map(|cell| scene.wind.get(cell) * scene.share(share_of(cell)));
                parts.into_iter().fold(Vec2::ZERO, |sum, part| sum + part).distance(scene.blended())
            };
            assert!(miss(|cell| cell) < 1e-3 && run.read("speed") <= run.read("fastest") + 1e-3);
            worst_swapped = worst_swapped.max(miss(|(x, y)| (1 - x, 1 - y)));
        }
        assert!(worst_swapped > 10.0, "control: the opposite cell’s share is the wrong one");
    }
}
