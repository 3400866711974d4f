use std::ops::Range;

use crate::Field;

/// A box of cells. Whatever covers only part of a grid keeps one, and works only inside it.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// From left to right.
    pub columns: Range<usize>,
    /// From top to bottom.
    pub rows: Range<usize>,
}

impl Bounds {
    /// Stretches `bounds`, or starts them, to take in a cell.
    #[inline]
    pub fn include(bounds: &mut Option<Self>, (x, y): (usize, usize)) {
        let Self { columns, rows } = bounds.get_or_insert(Self { columns: x..x + 1, rows: y..y + 1 });
        *columns = columns.start.min(x)..columns.end.max(x + 1);
        *rows = rows.start.min(y)..rows.end.max(y + 1);
    }

    /// One cell larger all round, as far as `field` goes.
    pub fn grown(&self, field: &Field) -> Self {
        let grow =
            |range: &Range<usize>, count: usize| range.start.saturating_sub(1)..(range.end + 1).min(count);
        Self { columns: grow(&self.columns, field.width()), rows: grow(&self.rows, field.height()) }
    }

    /// Each column and row in it, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| (x, y)))
    }
}
