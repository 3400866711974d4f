//! How fine a grid a flow needs, and which one it gets unless told.
//!
//! The constants come from running bodies of every kind on ladders of grids, each beside one 1.5 times as fine.
//! No published figure has a say in them.

use paperwind_core::Outline;

/// A shape at least this tall, for its length, is blunt. It gets a wider picture, a faster stream and a coarser grid.
const BLUNT: f32 = 0.5;

/// A slim shape at least this tall is plump. Tilted, its lift hangs on just where the flow leaves each curved side.
const PLUMP: f32 = 0.2;

/// No automatic grid is finer. It would be too slow to watch.
const FINEST: f32 = 72.0;

/// Grids go up in steps of this many cells to a length.
const NOTCH: f32 = 8.0;

/// The highest Reynolds number of a cell, counted on the height of a wake that is shed from corners.
const WAKE_CELL: f32 = 20.0;

/// The same, for a tilted blunt body. Its lift hangs on whether the flow meets its side again after a corner.
const FLANK_CELL: f32 = 3.0;

pub(super) fn is_blunt(level: &Outline) -> bool {
    level.size().y >= BLUNT
}

/// Whether its edge anywhere turns by more than 60 degrees at once.
fn has_corner(outline: &Outline) -> bool {
    let sides = outline.sides().map(|(from, to)| to - from);
    sides.clone().zip(sides.cycle().skip(1)).any(|(a, b)| a.dot(b) < 0.5 * a.length() * b.length())
}

/// The grids for one body in one stream, in cells to a length.
#[derive(Clone, Copy)]
pub(super) struct Grids {
    /// The coarsest that supports a result.
    pub needed: usize,
    /// It is the same on every device, and at every angle. A slow device runs slowly, and not wrongly.
    pub automatic: usize,
}

impl Grids {
    pub fn of(level: &Outline, degrees: f32, reynolds: f32) -> Self {
        // A boundary layer's thickness goes as one over the root of the Reynolds number, and cells must lie in it.
        let for_layer = |cells: f32| NOTCH * (cells * reynolds.sqrt() / NOTCH).ceil();
        let is_blunt = is_blunt(level);
        let (layer, automatic) = match level.size().y {
            BLUNT.. => (for_layer(1.1).max(16.0), for_layer(1.5).clamp(24.0, 48.0).max(for_layer(1.1))),
            PLUMP.. => (
                for_layer(if degrees == 0.0 { 1.5 } else { 2.0 }).max(24.0),
                for_layer(2.0).clamp(32.0, FINEST),
            ),
            _ => (for_layer(1.5).max(24.0), for_layer(1.5).max(32.0)),
        };
        let height = if has_corner(level) { level.turned(degrees.to_radians()).size().y } else { 0.0 };
        let cell = if is_blunt && degrees % 45.0 != 0.0 { FLANK_CELL } else { WAKE_CELL };
        let wake = NOTCH * (reynolds * height / cell / NOTCH).ceil();
        Self { needed: layer.max(wake) as usize, automatic: automatic as usize }
    }
}
