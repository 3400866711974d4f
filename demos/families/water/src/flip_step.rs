//! One step of the water on a very coarse grid, stage by stage.

use paperwind_core::water::{Drop, Physics, Water};
use paperwind_paint::prelude::*;

const SHAPE: (usize, usize) = (9, 6);
const SIDE: f32 = 36.0;
const CORNER: Vec2 = vec2(18.0, 14.0);

/// The falling lump's first column and row, and its width, in cells. It has just met the pool.
const LUMP: (f32, f32, f32) = (3.0, 1.0, 3.0);
const POOL: f32 = 4.0;

/// The handle's arrow starts here, and is this many times as long as the others.
const TAIL: Vec2 = vec2(CORNER.x + 4.5 * SIDE, CORNER.y + 1.5 * SIDE);
const LEVER: f32 = 3.5;

/// An arrow's length on the page, for a speed of a cell a second.
const ARROW: f32 = 4.0;

choices! {
    enum Stage {
        Particles = ("particles", "1 Particles"),
        Grid = ("grid", "2 Grid"),
        Solve = ("solve", "3 Solve"),
        Back = ("back", "4 Back"),
    }
}

params! {
    stage: Stage = choice("Stage", Stage::CHOICES, "particles"),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Aim the lump"), ..Spec::sketch::<FlipStep>("flip-step", 262.0).timeless() };

#[derive(Clone)]
pub struct FlipStep {
    aim: Grips<1>,
    stage: Stage,
    /// Before the step, and after it.
    drops: [Vec<Drop>; 2],
    /// For each cell, the speeds through its left and top faces: as the particles gave them, and as the pressure left them.
    faces: Vec<[Vec2; 2]>,
    pressures: Vec<f32>,
    is_wet: Vec<bool>,
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..SHAPE.1).flat_map(|y| (0..SHAPE.0).map(move |x| (x, y)))
}

impl FlipStep {
    /// A cell is a metre, and the step is too short for anything to move.
    fn solve(&mut self) {
        let velocity = (self.aim.places[0] - TAIL) * (1.0 / (LEVER * ARROW));
        let mut water = Water::new(SHAPE, 1.0, Physics { gravity: Vec2::ZERO, ..Physics::IDEAL });
        let is_in_lump = |place: Vec2| (LUMP.0..LUMP.0 + LUMP.2).contains(&place.x) && place.y > LUMP.1;
        water.flood_moving(|place| {
            if place.y > POOL { Some(Vec2::ZERO) } else { is_in_lump(place).then_some(velocity) }
        });
        let before = water.drops().collect();
        water.step(1e-3);
        self.drops = [before, water.drops().collect()];
        self.faces = cells().map(|cell| water.face_speeds(cell)).collect();
        self.pressures = cells().map(|cell| water.pressure_in(cell)).collect();
        self.is_wet = cells().map(|cell| water.fill_in(cell) > 0.5).collect();
    }

    /// The most that flows into any wet cell, in cells a second: before the solve, or after it.
    fn crowding(&self, when: usize) -> f32 {
        let face = |x: usize, y: usize| {
            let speeds = self.faces.get(y * SHAPE.0 + x).map_or(Vec2::ZERO, |face| face[when]);
            vec2(if x.is_multiple_of(SHAPE.0) { 0.0 } else { speeds.x }, speeds.y)
        };
        let inflow =
            |(x, y): (usize, usize)| face(x, y).x - face(x + 1, y).x + face(x, y).y - face(x, y + 1).y;
        cells()
            .zip(&self.is_wet)
            .filter(|cell| *cell.1)
            .map(|(cell, _)| inflow(cell).abs())
            .fold(0.0, f32::max)
    }
}

impl Demo for FlipStep {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("before", "Worst crowding, before", "/s", 2) => |scene| scene.crowding(0),
        Readout::new("after", "Worst crowding, after", "/s", 2) => |scene| scene.crowding(1),
    ];

    fn start(params: Params) -> Self {
        let aim = Grips::new([TAIL + vec2(14.0, 52.0)]);
        let mut scene = Self {
            aim,
            stage: params.stage,
            drops: Default::default(),
            faces: Vec::new(),
            pressures: Vec::new(),
            is_wet: Vec::new(),
        };
        scene.solve();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.stage = params.stage;
    }
}

impl Scene for FlipStep {
    fn point(&mut self, place: Option<Vec2>) {
        if self.aim.point(place, |_, place| TAIL + (place - TAIL).capped(58.0)).is_some() {
            self.solve();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let words = [
            "Each particle has its own velocity",
            "The cells’ sides take the average",
            "Pressure stops the cells from filling",
            "The particles take up the new flow",
        ];
        vec![Tag::new(vec2(180.0, 248.0), words[self.stage as usize], Ink::Text).strong()]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.aim.places[0], "The lump’s velocity")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.aim.digest(digest);
        digest.numbers(&self.pressures);
    }
}

impl Sketch for FlipStep {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let on_page = |place: Vec2| CORNER + place * SIDE;
        let (is_on_grid, is_solved) = (
            matches!(scene.stage, Stage::Grid | Stage::Solve),
            matches!(scene.stage, Stage::Solve | Stage::Back),
        );
        for ((x, y), (&is_wet, &pressure)) in cells().zip(scene.is_wet.iter().zip(&scene.pressures)) {
            let wash = if scene.stage == Stage::Solve {
                inks.signed(pressure / 4e6)
            } else {
                inks.of(Ink::Blue).faded(0.12)
            };
            if is_wet && is_on_grid {
                canvas.cell(on_page(vec2(x as f32, y as f32)), vec2(SIDE, SIDE), wash);
            }
        }
        canvas.grid(CORNER, SIDE, SHAPE, inks.of(Ink::Rule).faded(if is_on_grid { 1.0 } else { 0.4 }));
        let drops = &scene.drops[usize::from(is_solved)];
        drops.iter().for_each(|drop| {
            canvas.disc(
                on_page(drop.place),
                2.6,
                inks.of(Ink::Blue).faded(if is_on_grid { 0.25 } else { 1.0 }),
            )
        });
        if is_on_grid {
            let is_wet = |x: usize, y: usize| x < SHAPE.0 && y < SHAPE.1 && scene.is_wet[y * SHAPE.0 + x];
            let arrows = cells().zip(&scene.faces).flat_map(|((x, y), speeds)| {
                let (corner, speeds) =
                    (vec2(x as f32, y as f32), speeds[usize::from(is_solved)] * (1.6 * ARROW));
                let across = (x > 0 && (is_wet(x, y) || is_wet(x - 1, y)))
                    .then_some((corner + vec2(0.0, 0.5), vec2(speeds.x, 0.0)));
                let down = (y > 0 && (is_wet(x, y) || is_wet(x, y - 1)))
                    .then_some((corner + vec2(0.5, 0.0), vec2(0.0, speeds.y)));
                across.into_iter().chain(down).map(|(place, shaft)| (on_page(place) - shaft * 0.5, shaft))
            });
            canvas.arrows(arrows, inks.of(Ink::Wind), PLAIN);
        } else {
            canvas.arrows(
                drops.iter().map(|drop| (on_page(drop.place), drop.velocity * ARROW)),
                inks.of(Ink::Blue),
                FINE,
            );
        }
        canvas.dashed(TAIL, scene.aim.places[0], inks.of(Ink::Flame), PLAIN);
        canvas.handle(scene.aim.places[0], inks, Ink::Flame, scene.aim.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn the_solve_removes_the_crowding_that_the_lump_brings() {
        let run = FAMILY.run("flip-step", "");
        assert!(run.read("before") > 1.0, "control");
        assert!(run.read("after") < 0.05 * run.read("before"), "{}", run.read("after"));
    }
}
