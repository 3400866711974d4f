//! The pressure, found by curing one cell at a time.

pub mod board;
pub mod picture;

use board::{Board, Cell, ink_of, signed};
use paperwind_paint::prelude::*;

const CORNER: Vec2 = vec2(36.0, 14.0);
const WIDTH: f32 = 288.0;

/// The corner and the width of the small map of the pressure.
pub const MAP: Vec2 = vec2(36.0, 250.0);
pub const MAP_WIDTH: f32 = 88.0;

pub const GUST: f32 = 40.0;

/// A cell nearer to balance than this shows as balanced.
pub const NEAR_ENOUGH: f32 = 0.5;

/// Left to itself it waits this long, so that the start can be seen, and then presses the small board this often.
const FIRST_WAIT: u32 = 45;
const WAIT: u32 = 12;

/// How many cells stand for one of the small board's, each way.
const BOARDS: Choices<usize> = rows![("small", "Small") => 1, ("large", "Large") => 3];

params! {
    auto: bool = switch("Let it run", false),
    board: usize = choice("Grid", BOARDS, "small").restarting(),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Press a cell to cure it"),
    end_tick: 1800,
    ..Spec::sketch::<BeTheSolver>("be-the-solver", 324.0)
};

#[derive(Clone)]
pub struct BeTheSolver {
    pub board: Board,
    /// The cell last pressed, and the pressure that it gained.
    pub last: Option<(Cell, f32)>,
    pub is_small: bool,
    under_finger: Option<Cell>,
    presses: u32,
    is_auto: bool,
    wait: u32,
}

impl BeTheSolver {
    pub fn is_solved(&self) -> bool {
        self.board.worst().1 < NEAR_ENOUGH
    }

    fn press(&mut self, cell: Cell) {
        if self.board.crowding(cell).abs() < NEAR_ENOUGH {
            return;
        }
        let before = self.board.pressure[cell];
        self.board.cure(cell);
        self.last = Some((cell, self.board.pressure[cell] - before));
        self.presses += 1;
    }

    fn cells_wrong(&self) -> usize {
        self.board.cells().filter(|&cell| self.board.crowding(cell).abs() >= NEAR_ENOUGH).count()
    }
}

impl Demo for BeTheSolver {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("presses", "Presses") => |scene| scene.presses as f32,
        Readout::count("worst", "Worst cell") => |scene| scene.board.worst().1,
        Readout::count("wrong", "Cells out of balance") => |scene| scene.cells_wrong() as f32,
        Readout::count("cells", "Cells") => |scene| scene.board.cells().count() as f32,
    ];

    fn start(params: Params) -> Self {
        let zoom = params.board;
        let mut board = Board::new(CORNER, WIDTH / (4 * zoom) as f32, (4 * zoom, 3 * zoom));
        board
            .gust
            .set_each(|x, y| if x.abs_diff(2 * zoom) <= zoom / 2 && y / zoom == 1 { GUST } else { 0.0 });
        let (is_small, is_auto) = (zoom == 1, params.auto);
        Self { board, last: None, is_small, under_finger: None, presses: 0, is_auto, wait: FIRST_WAIT }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.is_auto, self.wait) = (params.auto, 0);
    }
}

impl Scene for BeTheSolver {
    fn step(&mut self) {
        if !self.is_auto {
            return;
        }
        self.wait = self.wait.saturating_sub(1);
        if self.wait == 0 && !self.is_solved() {
            self.press(self.board.worst().0);
            self.wait = if self.is_small { WAIT } else { 0 };
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        let cell = place.and_then(|place| self.board.cell_at(place));
        if let Some(cell) = cell.filter(|_| cell != self.under_finger) {
            self.press(cell);
        }
        self.under_finger = cell;
    }

    fn is_editing(&self, _finger: u32) -> bool {
        true
    }

    fn is_at_rest(&self) -> bool {
        !self.is_auto || self.is_solved()
    }

    fn is_trial_over(&self) -> bool {
        self.is_at_rest()
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for cell in self.board.cells().filter(|_| self.is_small) {
            let (centre, crowding) = (self.board.centre_of(cell), libm::roundf(self.board.crowding(cell)));
            if crowding != 0.0 {
                tags.push(Tag::new(centre, signed(crowding), Ink::Text).strong());
            }
            if crowding > 0.0 && self.last.is_none() && !self.is_auto {
                tags.push(Tag::new(centre + vec2(0.0, 19.0), "press me", Ink::Text));
            }
        }
        let beside_map = MAP + vec2(MAP_WIDTH + 8.0, 25.0);
        tags.push(Tag::new(beside_map, "pressure", Ink::Muted).starting());
        tags.push(Tag::new(beside_map + vec2(0.0, 16.0), "so far", Ink::Muted).starting());
        let right = vec2(CORNER.x + WIDTH, beside_map.y);
        let presses = format!("{} {}", self.presses, if self.presses == 1 { "press" } else { "presses" });
        tags.push(Tag::new(right, presses, Ink::Text).ending().strong());
        let worst = libm::roundf(self.board.crowding(self.board.worst().0));
        let verdict =
            if worst == 0.0 { "all balanced".into() } else { format!("worst cell {}", signed(worst)) };
        tags.push(Tag::new(right + vec2(0.0, 16.0), verdict, ink_of(worst)).ending());
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.board.pressure.digest(digest);
        digest.count(self.presses);
        digest.count(self.wait);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_core::multigrid::Multigrid;
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn a_press_cures_its_cell_and_upsets_the_neighbours() {
        let mut run = FAMILY.run("be-the-solver", "");
        let before = run.scene_as::<BeTheSolver>().unwrap().board.clone();
        let centre = before.centre_of((2, 1));
        run.perform(hold(centre.x, centre.y));
        run.perform(hold(centre.x + 5.0, centre.y));
        run.perform(LIFT);
        run.perform(hold(before.centre_of((0, 0)).x, before.centre_of((0, 0)).y));
        let after = &run.scene_as::<BeTheSolver>().unwrap().board;
        assert_eq!(
            [after.crowding((2, 1)), run.read("presses")],
            [0.0, 1.0],
            "a balanced cell takes no press"
        );
        for cell in [(1, 1), (3, 1), (2, 0), (2, 2)] {
            assert_eq!(after.crowding(cell) - before.crowding(cell), before.crowding((2, 1)) / 4.0);
        }
        assert_eq!(after.crowding((3, 0)), 0.0, "control: a cell that shares no side is untouched");
    }

    #[test]
    fn enough_presses_find_the_engine_s_pressure() {
        for query in ["auto=1", "auto=1&board=large"] {
            let mut run = FAMILY.run("be-the-solver", query);
            let start = run.scene_as::<BeTheSolver>().unwrap().board.clone();
            let mut engine = Multigrid::new(start.pressure.width(), start.pressure.height(), 0.0);
            engine.divergence_mut().set_each(|x, y| start.crowding((x, y)));
            engine.converge();
            let mut error_after = |ticks| {
                run.wait(ticks)
                    .scene_as::<BeTheSolver>()
                    .unwrap()
                    .board
                    .pressure
                    .error_from(engine.pressure())
            };
            let (early, late) = (error_after(60), error_after(1200));
            assert!(late < 0.1, "{query}: {late}");
            assert!(early > 0.25, "control: a few presses leave {early}");
        }
    }
}
