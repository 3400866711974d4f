//! Where a grid lies in a sketch.

use paperwind_core::air::Wind;

use paperwind_core::{Page, Vec2, vec2};

pub type Cell = (usize, usize);

#[derive(Clone, Copy)]
pub struct Board {
    pub corner: Vec2,
    /// The side of a cell, as drawn.
    pub cell: f32,
    pub shape: (usize, usize),
}

impl Board {
    pub const fn size(self) -> Vec2 {
        vec2(self.shape.0 as f32 * self.cell, self.shape.1 as f32 * self.cell)
    }

    pub const fn page(self) -> Page {
        Page::new(self.size().x, self.size().y)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.shape.1).flat_map(move |y| (0..self.shape.0).map(move |x| (x, y)))
    }

    pub fn centre_of(self, (x, y): Cell) -> Vec2 {
        self.corner + vec2(x as f32 + 0.5, y as f32 + 0.5) * self.cell
    }

    /// A place in the sketch, in cells from the grid's corner.
    pub fn in_cells(self, place: Vec2) -> Vec2 {
        (place - self.corner) * (1.0 / self.cell)
    }

    pub fn nearest_cell(self, place: Vec2) -> Cell {
        let at = self.in_cells(place);
        ((at.x as usize).min(self.shape.0 - 1), (at.y as usize).min(self.shape.1 - 1))
    }

    pub fn contains(self, place: Vec2) -> bool {
        self.page().contains(place - self.corner)
    }

    /// The nearest place that is at least `margin` inside the edge.
    pub fn inside(self, place: Vec2, margin: Vec2) -> Vec2 {
        let (low, high) = (self.corner + margin, self.corner + self.size() - margin);
        vec2(place.x.clamp(low.x, high.x), place.y.clamp(low.y, high.y))
    }

    /// A wind with `velocity(centre)` in each cell.
    pub fn wind(self, velocity: impl Fn(Vec2) -> Vec2) -> Wind {
        let mut wind = Wind::new(self.shape.0, self.shape.1);
        for cell in self.cells() {
            wind.set(cell, velocity(self.centre_of(cell)));
        }
        wind
    }
}
