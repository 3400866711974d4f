//! A stream through a tiny tank: speeds on the faces, pressure in the cells, and walls to tap in.

use paperwind_core::tank::{Edge, Physics, Solver, Tank};
use paperwind_kit::parts::sliders::ON_OR_OFF;
use paperwind_paint::prelude::*;

const COLUMNS: usize = 7;
const ROWS: usize = 5;
const CELL: f32 = 45.0;
const CORNER: Vec2 = vec2(22.5, 28.0);

/// In tank widths a second.
const STREAM: f32 = 0.1;
const THOROUGH: Solver = Solver::Multigrid { most_cycles: 40, share: 1e-4 };

/// A cell whose level is nearer zero than this is not pointed out.
const LEAST_LABELLED: f32 = 0.1;

pub type Cell = (usize, usize);

params! {
    pressure: bool = choice("Pressure", ON_OR_OFF, "on"),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Tap a cell to wall it"), ..Spec::sketch::<Faces>("faces", 284.0).timeless() };

#[derive(Clone)]
pub struct Faces {
    tank: Tank,
    walls: [[bool; COLUMNS]; ROWS],
    has_pressure: bool,
    /// While a finger is down: whether it is building or clearing.
    is_building: Option<bool>,
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y)))
}

fn stream_past(walls: &[[bool; COLUMNS]; ROWS], has_pressure: bool) -> Tank {
    let edges = [Edge::Inflow(STREAM), Edge::Outflow, Edge::Slip, Edge::Slip];
    let physics = Physics { solver: Some(THOROUGH), ..Physics::IDEAL };
    let mut tank = Tank::new((COLUMNS, ROWS), 1, edges, physics);
    tank.set_walls(|x, y| walls[y][x]);
    tank.set_flow(|_| vec2(STREAM, 0.0));
    if has_pressure {
        tank.project();
    }
    tank
}

impl Faces {
    /// At a place in cells, as a share of the stream's speed.
    fn velocity(&self, place: Vec2) -> Vec2 {
        self.tank.velocity_at(place * (1.0 / COLUMNS as f32)) * (1.0 / STREAM)
    }

    /// In less out, as a share of what the stream brings through one face.
    fn surplus(&self, cell: Cell) -> f32 {
        -self.tank.divergence_in(cell) / (STREAM * COLUMNS as f32)
    }

    /// What a cell is coloured by, from about −1 to 1: its pressure, or without that its surplus.
    fn level(&self, cell: Cell) -> f32 {
        if !self.has_pressure {
            return 0.7 * self.surplus(cell);
        }
        let mean = self.tank.mean(|cell| self.tank.pressure_in(cell));
        let pushed = |(x, y): Cell| {
            if self.walls[y][x] {
                0.0
            } else {
                (self.tank.pressure_in((x, y)) - mean) * DT * COLUMNS as f32 / STREAM
            }
        };
        let share = pushed(cell) / cells().map(|cell| pushed(cell).abs()).fold(1.0, f32::max);
        // Squaring it picks out the highest and the lowest.
        share * share.abs()
    }

    fn worst_surplus(&self) -> f32 {
        100.0 * cells().map(|cell| self.surplus(cell).abs()).fold(0.0, f32::max)
    }
}

impl Demo for Faces {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("surplus", "Worst cell, in less out", "% of the stream", 0) => Self::worst_surplus,
        Readout::new("fastest", "Fastest cell", "times the stream", 1).in_ink(Ink::Wind)
            => |scene| scene.tank.fastest() / STREAM,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn start(params: Params) -> Self {
        let walls = std::array::from_fn(|y| std::array::from_fn(|x| x == 3 && (1..=3).contains(&y)));
        let has_pressure = params.pressure;
        Self { tank: stream_past(&walls, has_pressure), walls, has_pressure, is_building: None }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.has_pressure = params.pressure;
        self.tank = stream_past(&self.walls, self.has_pressure);
    }
}

impl Scene for Faces {
    fn point(&mut self, place: Option<Vec2>) {
        let Some(place) = place else {
            self.is_building = None;
            return;
        };
        let within = (place - CORNER) * (1.0 / CELL);
        if Page::new(COLUMNS as f32, ROWS as f32).contains(within) {
            let wall = &mut self.walls[within.y as usize][within.x as usize];
            if *self.is_building.get_or_insert(!*wall) != *wall {
                *wall = !*wall;
                self.tank = stream_past(&self.walls, self.has_pressure);
            }
        }
    }

    fn is_editing(&self, _finger: u32) -> bool {
        true
    }

    fn tags(&self) -> Vec<Tag> {
        let (left, right, below) = (CORNER.x, 360.0 - CORNER.x, CORNER.y + ROWS as f32 * CELL + 16.0);
        let mut tags = vec![
            Tag::new(vec2(left, 14.0), "arrows: flow through each face", Ink::Wind).starting(),
            Tag::new(vec2(right, 14.0), "shut faces", Ink::Flame).ending(),
        ];
        let fluid = || cells().filter(|&(x, y)| !self.walls[y][x]);
        if fluid().any(|cell| self.level(cell).abs() > LEAST_LABELLED) {
            let [red, blue] = if self.has_pressure {
                ["high pressure", "low pressure"]
            } else {
                ["more in than out", "more out than in"]
            };
            tags.push(Tag::new(vec2(left, below), red, Ink::Red).starting().strong());
            tags.push(Tag::new(vec2(right, below), blue, Ink::Blue).ending().strong());
        }
        if let Some((x, y)) = cells().find(|&(x, y)| self.walls[y][x]) {
            tags.push(Tag::new(CORNER + vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL, "wall", Ink::Text));
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.walls.as_flattened().iter().for_each(|&is_wall| digest.flag(is_wall));
    }
}

/// The arrow for the stream's own speed, and the longest that there is room for.
const ARROW: f32 = 17.0;
const LONGEST: f32 = 43.0;

impl Sketch for Faces {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let corner = |(x, y): (usize, usize)| CORNER + vec2(x as f32, y as f32) * CELL;
        let is_wall = |(x, y): (usize, usize)| x < COLUMNS && y < ROWS && scene.tank.is_wall(x, y);
        for cell in cells() {
            let wash = if is_wall(cell) { inks.of(Ink::Rule) } else { inks.signed(0.8 * scene.level(cell)) };
            canvas.cell(corner(cell), vec2(CELL, CELL), wash);
        }
        canvas.grid(CORNER, CELL, (COLUMNS, ROWS), inks.of(Ink::Muted).faded(0.4));
        for y in [0, ROWS] {
            canvas.line([corner((0, y)), corner((COLUMNS, y))], inks.of(Ink::Muted), PLAIN);
        }
        for cell in cells().filter(|&cell| is_wall(cell)) {
            canvas.outline(corner(cell), vec2(CELL, CELL), inks.of(Ink::Flame), BOLD);
        }

        let sides = (0..ROWS)
            .flat_map(|y| (0..=COLUMNS).map(move |x| ((x, y), (x.wrapping_sub(1), y), vec2(1.0, 0.0))));
        let tops = (1..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| ((x, y), (x, y - 1), vec2(0.0, 1.0))));
        let open = sides.chain(tops).filter(|&(cell, before, _)| !is_wall(cell) && !is_wall(before));
        let arrows = open.map(|((x, y), _, across)| {
            let face = vec2(x as f32, y as f32) + vec2(across.y, across.x) * 0.5;
            let shaft = (across * (scene.velocity(face).dot(across) * ARROW)).capped(LONGEST);
            (CORNER + face * CELL - shaft * 0.5, shaft)
        });
        canvas.arrows(arrows, inks.of(Ink::Wind), 2.4);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn pressure_sends_the_whole_stream_through_whatever_gaps_are_left() {
        let mut run = FAMILY.run("faces", "");
        let through_gap = |scene: &Faces| scene.velocity(vec2(3.0, 4.5)).x;
        let scene = run.scene_as::<Faces>().unwrap();
        assert!(scene.level((2, 2)) > 0.3 && scene.level((4, 2)) < -0.3);
        assert_near(through_gap(scene), 2.5, 0.01);

        run.perform(hold(CORNER.x + 3.5 * CELL, CORNER.y + 0.5 * CELL));
        run.perform(LIFT);
        assert_near(through_gap(run.scene_as().unwrap()), 5.0, 0.01);
        assert!(run.read("surplus") < 0.5);

        assert_near(run.set("pressure", 1.0).read("surplus"), 100.0, 0.01);
        assert_near(through_gap(run.scene_as().unwrap()), 1.0, 0.01);
    }
}
