use paperwind_paint::prelude::*;

use super::board::{Board, Cell, ink_of};
use super::{BeTheSolver, GUST, MAP, MAP_WIDTH, NEAR_ENOUGH};

/// A cell as a cushion: from −1, sucked in and blue, to 1, swollen and red. `give` is how far a side can move.
pub fn cushion(canvas: &mut dyn Canvas, inks: Inks, centre: Vec2, side: f32, give: f32, swell: f32) {
    let mut way = vec2(0.0, -1.0);
    let mut path = Path::from(centre + (way - way.perp()) * (0.5 * side));
    for _ in 0..4 {
        let (bow, along) = (centre + way * (0.5 * side + give * swell / 0.75), way.perp() * (0.22 * side));
        path = path.curve(bow - along, bow + along, centre + (way + way.perp()) * (0.5 * side));
        way = way.perp();
    }
    canvas.solid(&path, inks.signed(0.5 * swell));
    let edge = inks.of(Ink::Rule).mixed(inks.of(ink_of(swell)), (1.8 * swell.abs()).min(1.0));
    canvas.stroke(&path.closed(), edge, if side > 30.0 { PLAIN } else { FINE });
}

/// Small amounts are made to look larger, so that they show beside the `most`.
pub fn eased(amount: f32, most: f32) -> f32 {
    (amount.abs() / most).sqrt().copysign(amount)
}

pub fn board_cell(canvas: &mut dyn Canvas, inks: Inks, board: &Board, cell: Cell, swell: f32) {
    let (side, give) = (0.84 * board.cell, 0.08 * board.cell);
    cushion(canvas, inks, board.centre_of(cell), side, give, swell.clamp(-1.0, 1.0));
}

/// An arrow with its middle at `place`.
pub fn across(canvas: &mut dyn Canvas, place: Vec2, shaft: Vec2, colour: Colour, width: f32) {
    if shaft.length() > 1.5 * width {
        canvas.arrow(place - shaft * 0.5, shaft, colour, width);
    }
}

impl Sketch for BeTheSolver {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let board = &scene.board;
        for cell in board.cells() {
            let crowding = board.crowding(cell);
            let swell = if crowding.abs() < NEAR_ENOUGH { 0.0 } else { eased(crowding, GUST) };
            board_cell(canvas, inks, board, cell, swell);
        }
        let (longest, widest) = if scene.is_small { (38.0, 6.0) } else { (26.0, 3.8) };
        for side in board.sides().into_iter().filter(|side| side.wind.abs() >= NEAR_ENOUGH) {
            let size = eased(side.wind, GUST);
            across(canvas, side.place, side.way * (longest * size), inks.of(Ink::Wind), widest * size.abs());
        }
        if let Some((cell, gained)) = scene.last.filter(|_| !scene.is_solved()) {
            let (centre, colour) = (board.centre_of(cell), inks.of(ink_of(gained)));
            canvas.disc(centre, 0.09 * board.cell, colour);
            canvas.ring(centre, 0.18 * board.cell, colour.faded(0.6), PLAIN);
        }

        let tile = MAP_WIDTH / board.pressure.width() as f32;
        let top = if scene.is_small { 0.25 * GUST } else { 0.7 * GUST };
        for (x, y) in board.cells() {
            let wash = inks.signed(board.pressure[(x, y)] / top);
            canvas.cell(MAP + vec2(x as f32, y as f32) * tile, vec2(tile, tile), wash);
        }
        canvas.grid(MAP, tile, board.pressure.shape(), inks.of(Ink::Rule));
    }
}
