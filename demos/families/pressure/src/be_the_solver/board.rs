//! A few large cells with an arrow across each side, where a reader can do the pressure's sums by hand.

use paperwind_paint::prelude::*;

pub type Cell = (usize, usize);

/// Beyond its edge the pressure is zero. A board of one row is a pipe, open only at its ends.
#[derive(Clone)]
pub struct Board {
    pub corner: Vec2,
    pub cell: f32,
    /// The wind before any push, rightward through each cell's left side and the last one's right.
    pub gust: Field,
    pub pressure: Field,
}

/// Where two cells meet. Its speeds count along `way`.
#[derive(Clone, Copy)]
pub struct Side {
    pub place: Vec2,
    pub way: Vec2,
    pub push: f32,
    pub wind: f32,
}

impl Board {
    pub fn new(corner: Vec2, cell: f32, (columns, rows): Cell) -> Self {
        Self { corner, cell, gust: Field::new(columns + 1, rows), pressure: Field::new(columns, rows) }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (columns, rows) = self.pressure.shape();
        (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
    }

    pub fn centre_of(&self, (x, y): Cell) -> Vec2 {
        self.corner + vec2(x as f32 + 0.5, y as f32 + 0.5) * self.cell
    }

    pub fn cell_at(&self, place: Vec2) -> Option<Cell> {
        let Vec2 { x, y } = (place - self.corner) * (1.0 / self.cell);
        let (columns, rows) = self.pressure.shape();
        (x.min(y) >= 0.0 && x < columns as f32 && y < rows as f32).then_some((x as usize, y as usize))
    }

    pub fn sides(&self) -> Vec<Side> {
        let ((columns, rows), mut sides) = (self.pressure.shape(), Vec::new());
        for (x, y) in self.cells() {
            let (here, [left, _, up, _]) = (self.pressure[(x, y)], self.pressure.neighbours(x, y));
            let mut add = |way: Vec2, end: f32, gust: f32, push: f32| {
                let place = self.centre_of((x, y)) + way * (end * self.cell);
                sides.push(Side { place, way, push, wind: gust + push });
            };
            add(vec2(1.0, 0.0), -0.5, self.gust[(x, y)], left - here);
            if x + 1 == columns {
                add(vec2(1.0, 0.0), 0.5, self.gust[(columns, y)], here);
            }
            if rows > 1 {
                add(vec2(0.0, 1.0), -0.5, 0.0, up - here);
                if y + 1 == rows {
                    add(vec2(0.0, 1.0), 0.5, 0.0, here);
                }
            }
        }
        sides
    }

    /// How much more goes in than comes out.
    pub fn crowding(&self, (x, y): Cell) -> f32 {
        let [left, right, up, down] = self.pressure.neighbours(x, y);
        let pushed_in = (left + right) + (up + down) - self.open_sides() * self.pressure[(x, y)];
        self.gust[(x, y)] - self.gust[(x + 1, y)] + pushed_in
    }

    /// Gives a cell just the pressure that balances it.
    pub fn cure(&mut self, cell: Cell) {
        self.pressure[cell] += self.crowding(cell) / self.open_sides();
    }

    /// The cell furthest from balance, and how far that is.
    pub fn worst(&self) -> (Cell, f32) {
        let misses = self.cells().map(|cell| (cell, self.crowding(cell).abs()));
        misses.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// A cell's crowding as a number, over a word for it.
    pub fn tags_of(&self, cell: Cell) -> [Tag; 2] {
        let (centre, crowding) = (self.centre_of(cell), self.crowding(cell));
        [
            Tag::new(centre, signed(crowding), ink_of(crowding)).strong(),
            Tag::new(centre + vec2(0.0, 17.0), state_of(crowding), ink_of(crowding)),
        ]
    }

    fn open_sides(&self) -> f32 {
        if self.pressure.height() == 1 { 2.0 } else { 4.0 }
    }
}

pub fn signed(crowding: f32) -> String {
    let size = number::brief(crowding.abs().into(), 3);
    format!("{}{size}", by_sign(crowding, ["−", "", "+"]))
}

pub fn state_of(crowding: f32) -> &'static str {
    by_sign(crowding, ["thin", "balanced", "crowded"])
}

pub fn ink_of(value: f32) -> Ink {
    by_sign(value, [Ink::Blue, Ink::Muted, Ink::Red])
}

fn by_sign<T: Copy>(value: f32, choices: [T; 3]) -> T {
    choices[usize::from(value >= 0.0) + usize::from(value > 0.0)]
}
