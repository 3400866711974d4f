//! The pressure in one cell pushes on its four sides.

use paperwind_paint::prelude::*;

use crate::be_the_solver::board::{Board, Cell, ink_of};
use crate::be_the_solver::picture::{across, board_cell, eased};

const MIDDLE: Cell = (1, 1);
const CROSS: [Cell; 5] = [(0, 1), (2, 1), (1, 0), (1, 2), MIDDLE];
const STREAM: f32 = 8.0;

/// The tails of the key's two arrows: the wind's and the push's.
const KEY: [Vec2; 2] = [vec2(252.0, 34.0), vec2(252.0, 58.0)];

params! {
    pressure: f32 = slider("Pressure in the middle", 0.0, Range::new(-2.0, 4.0, 0.5, "")),
}

pub static SPEC: Spec = Spec::sketch::<OnePressure>("one-pressure", 304.0).timeless();

#[derive(Clone)]
pub struct OnePressure {
    board: Board,
}

impl Demo for OnePressure {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("middle", "Crowding in the middle") => |scene| scene.board.crowding(MIDDLE),
        Readout::new("neighbour", "In each neighbour", "", 1) => |scene| scene.board.crowding(CROSS[0]),
    ];

    fn start(params: Params) -> Self {
        let mut board = Board::new(vec2(42.0, 5.0), 98.0, (3, 3));
        board.gust.row_mut(1)[..2].fill(STREAM);
        board.pressure[MIDDLE] = params.pressure;
        Self { board }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.board.pressure[MIDDLE] = params.pressure;
    }
}

impl Scene for OnePressure {
    fn tags(&self) -> Vec<Tag> {
        let mut tags: Vec<_> = CROSS.into_iter().flat_map(|cell| self.board.tags_of(cell)).collect();
        for side in self.board.sides().into_iter().filter(|side| side.wind != 0.0) {
            let aside = if side.way.x == 0.0 { vec2(-19.0, 0.0) } else { vec2(0.0, -20.0) };
            tags.push(
                Tag::new(side.place + aside, number::brief(side.wind.abs().into(), 3), Ink::Wind).boxed(),
            );
        }
        let (pressure, after) = (self.board.pressure[MIDDLE], vec2(32.0, 0.0));
        tags.push(Tag::new(KEY[0] + after, "wind", Ink::Wind).starting());
        let push = format!(
            "{} {}",
            if pressure < 0.0 { "pull" } else { "push" },
            number::brief(pressure.abs().into(), 3)
        );
        tags.push(Tag::new(KEY[1] + after, push, ink_of(pressure)).starting());
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.board.pressure.digest(digest);
    }
}

const STREAM_LENGTH: f32 = 50.0;

impl Sketch for OnePressure {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let board = &scene.board;
        for cell in CROSS {
            board_cell(canvas, inks, board, cell, board.crowding(cell) / STREAM);
        }
        let (wind, push) = (inks.of(Ink::Wind), inks.of(ink_of(board.pressure[MIDDLE])));
        for side in board.sides() {
            let shaft = |speed| side.way * (STREAM_LENGTH * eased(speed, STREAM));
            across(canvas, side.place, shaft(side.wind), wind, 4.5);
            let aside = if side.way.x == 0.0 { vec2(18.0, 0.0) } else { vec2(0.0, 18.0) };
            across(canvas, side.place + aside, shaft(side.push), push, 2.4);
        }
        canvas.arrow(KEY[0], vec2(26.0, 0.0), wind, 4.5);
        canvas.arrow(KEY[1], vec2(26.0, 0.0), push, 2.4);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn the_pressure_that_cures_the_middle_hands_a_quarter_to_each_neighbour() {
        let mut run = FAMILY.run("one-pressure", "");
        let crowding = run.read("middle");
        assert!(crowding > 0.0 && run.read("neighbour") == 0.0, "control: only the middle starts crowded");
        run.set("pressure", crowding / 4.0);
        assert_eq!([run.read("middle"), run.read("neighbour")], [0.0, crowding / 4.0]);
    }
}
