//! Three cells in a pipe, each with a pressure to set by hand.

use paperwind_paint::prelude::*;

use crate::be_the_solver::board::Board;
use crate::be_the_solver::picture::{across, board_cell, eased};

const CORNER: Vec2 = vec2(48.0, 196.0);
const CELL: f32 = 88.0;

/// The height on the page of no pressure, how far a unit of it rises, and the most that there can be.
const FLOOR: f32 = 152.0;
const NOTCH: f32 = 19.0;
const MOST: f32 = 6.0;

/// The height on the page of the pushes' arrows.
const PUSHES: f32 = 184.0;

const STREAM: f32 = 4.0;
const UNEVEN: [f32; 3] = [1.0, 5.0, 5.0];
const NAMES: [&str; 3] = ["The left pressure", "The middle pressure", "The right pressure"];

params! {
    stream: bool = switch("A stream comes in", true).restarting(),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the pressures"),
    ..Spec::sketch::<PressureRow>("pressure-row", 308.0).timeless()
};

#[derive(Clone)]
pub struct PressureRow {
    board: Board,
    tops: Grips<3>,
    has_stream: bool,
}

fn top(index: usize, pressure: f32) -> Vec2 {
    vec2(CORNER.x + (index as f32 + 0.5) * CELL, FLOOR - NOTCH * pressure)
}

fn pressure_at(top: Vec2) -> f32 {
    libm::roundf((FLOOR - top.y) / NOTCH).clamp(0.0, MOST)
}

impl Demo for PressureRow {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("worst", "Worst cell").announced() => |scene| scene.board.worst().1,
        Readout::count("leaving", "Wind at the far end") => |scene| scene.board.pressure[(2, 0)],
    ];

    fn start(params: Params) -> Self {
        let mut board = Board::new(CORNER, CELL, (3, 1));
        if params.stream {
            board.gust.row_mut(0)[..2].fill(STREAM);
        } else {
            board.pressure.row_mut(0).copy_from_slice(&UNEVEN);
        }
        let tops = Grips::new(std::array::from_fn(|x| top(x, board.pressure[(x, 0)])));
        Self { board, tops, has_stream: params.stream }
    }
}

impl Scene for PressureRow {
    fn point(&mut self, place: Option<Vec2>) {
        if let Some(x) = self.tops.point(place, |x, place| top(x, pressure_at(place))) {
            self.board.pressure[(x, 0)] = pressure_at(self.tops.places[x]);
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for (cell, top) in self.board.cells().zip(self.tops.places) {
            let pressure = format!("pressure {}", self.board.pressure[cell] as u32);
            tags.push(Tag::new(top - vec2(0.0, 26.0), pressure, Ink::Red));
            if self.has_stream {
                tags.extend(self.board.tags_of(cell));
            }
        }
        for side in self.board.sides() {
            let place = vec2(side.place.x, PUSHES - 17.0);
            tags.push(match side.push.abs() as u32 {
                0 => Tag::new(place, "no push", Ink::Muted),
                push => Tag::new(place, format!("push {push}"), Ink::Red),
            });
            let below = vec2(side.place.x, CORNER.y + CELL + 11.0);
            tags.push(Tag::new(below, format!("wind {}", side.wind.abs() as u32), Ink::Wind));
        }
        if self.has_stream && self.board.worst().1 == 0.0 {
            tags.push(Tag::new(vec2(180.0, 16.0), "Solved: every cell balances", Ink::Text).strong());
        } else if self.has_stream && !self.tops.is_used {
            tags.push(Tag::new(vec2(180.0, 16.0), "Raise these until every cell balances", Ink::Text));
        }
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        let handle = |(top, name)| Handle::new(top, name).with_stride(NOTCH);
        self.tops.places.into_iter().zip(NAMES).map(handle).collect()
    }

    fn digest(&self, digest: &mut Digest) {
        self.tops.digest(digest);
    }
}

const STREAM_LENGTH: f32 = 33.0;

impl Sketch for PressureRow {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let board = &scene.board;
        let (red, half) = (inks.of(Ink::Red), vec2(0.5 * board.cell, 0.0));
        let (left, right) = (board.corner.x, board.corner.x + 3.0 * board.cell);
        let mut steps = vec![vec2(left - 30.0, FLOOR), vec2(left, FLOOR)];
        steps.extend(scene.tops.places.into_iter().flat_map(|top| [top - half, top + half]));
        steps.extend([vec2(right, FLOOR), vec2(right + 30.0, FLOOR)]);
        canvas.line([vec2(left, FLOOR), vec2(right, FLOOR)], inks.of(Ink::Rule), FINE);
        canvas.solid(&Path::through(steps.clone()), red.faded(0.16));
        canvas.line(steps, red, PLAIN);

        for cell in board.cells() {
            let swell = if scene.has_stream { eased(board.crowding(cell), 1.5 * STREAM) } else { 0.0 };
            board_cell(canvas, inks, board, cell, swell);
        }
        for y in [board.corner.y + 1.0, board.corner.y + board.cell - 1.0] {
            canvas.line([vec2(left, y), vec2(right, y)], inks.of(Ink::Muted), BOLD);
        }
        for side in board.sides() {
            let shaft = |speed| side.way * (STREAM_LENGTH * eased(speed, STREAM));
            across(canvas, vec2(side.place.x, PUSHES), shaft(side.push), red, 2.4);
            across(canvas, side.place, shaft(side.wind), inks.of(Ink::Wind), 4.5);
        }
        for (index, top) in scene.tops.places.into_iter().enumerate() {
            // The way up, clear of the label.
            let (low, high) = (top.y - 38.0, FLOOR - MOST * NOTCH);
            if low > high {
                canvas.dashed(vec2(top.x, low), vec2(top.x, high), inks.of(Ink::Rule), PLAIN);
            }
            canvas.handle(top, inks, Ink::Red, scene.tops.is_held(index));
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn only_one_hill_of_pressure_balances_the_pipe() {
        let (mut run, mut answers) = (FAMILY.run("pressure-row", ""), Vec::new());
        for pressures in (0..343).map(|count| [count % 7, count / 7 % 7, count / 49]) {
            for (index, pressure) in pressures.into_iter().enumerate() {
                let top = run.scene_as::<PressureRow>().unwrap().tops.places[index];
                run.perform(hold(top.x, top.y));
                run.perform(hold(top.x, FLOOR - NOTCH * pressure as f32));
                run.perform(LIFT);
            }
            if run.read("worst") == 0.0 {
                let sides = run.scene_as::<PressureRow>().unwrap().board.sides();
                assert!(sides.iter().all(|side| side.wind == 2.0));
                answers.push(pressures);
            }
        }
        assert_eq!(answers, [[2, 4, 2]]);
    }
}
