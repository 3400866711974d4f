//! Powder on the page, drawn grain by grain at the canvas's own resolution and lit from the top left.

use paperwind_things::powder::CELL;
use paperwind_things::{Powder, PowderKind};

use crate::drawing::*;

/// Powder cells along the side of a tile. Only tiles that changed are drawn again.
const TILE: usize = 8;
/// A change shows this many cells away, through blending and shadow.
const SPILL: usize = 3;
const MOST_PIXELS_A_CELL: f32 = 3.5;

struct Look {
    lit: Colour,
    shaded: Colour,
    /// The side of a drawn grain, in paper cells.
    grain: f32,
    /// How much grains differ in brightness.
    sparkle: f32,
}

fn look(kind: PowderKind) -> Look {
    let (lit, shaded, grain, sparkle) = match kind {
        PowderKind::Cornflour => (0xfff6b8, 0xc4b36e, 0.35, 0.05),
        PowderKind::Pepper => (0x8a7c6a, 0x14100c, 0.7, 0.70),
        PowderKind::IronFilings => (0xaeb6c0, 0x1c2026, 1.0, 0.90),
        PowderKind::Yeast => (0xe2c6a4, 0x8f6f50, 1.2, 0.35),
        PowderKind::Flour => (0xfff9e8, 0xb9ab94, 0.4, 0.10),
        PowderKind::Salt => (0xffffff, 0x93a7c4, 0.95, 0.55),
        PowderKind::Sand => (0xf7d28c, 0x96632b, 0.8, 0.50),
    };
    Look { lit: hex(lit), shaded: hex(shaded), grain, sparkle }
}

#[derive(Default)]
pub struct Heaps {
    scale: f32,
    bitmap: Bitmap,
    /// Each powder's depth as last drawn.
    drawn: Vec<(PowderKind, Field)>,
}

impl Heaps {
    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, view: View, powders: &[Powder]) {
        let Some((width, height)) = powders.first().map(Powder::shape) else { return };
        let scale = view.scale.min(MOST_PIXELS_A_CELL);
        let pixels = move |cells: usize| (cells as f32 * CELL * scale).round() as usize;
        let kinds = powders.iter().map(Powder::kind);
        if scale != self.scale || !kinds.eq(self.drawn.iter().map(|drawn| drawn.0)) {
            let drawn = powders.iter().map(|powder| (powder.kind(), Field::new(width, height))).collect();
            *self = Self { scale, bitmap: Bitmap::new(pixels(width), pixels(height)), drawn };
        }

        let across = width.div_ceil(TILE);
        for (tile, _) in self.take_changes(powders).into_iter().enumerate().filter(|tile| tile.1) {
            let (left, top) = (tile % across * TILE, tile / across * TILE);
            let (right, bottom) = ((left + TILE).min(width), (top + TILE).min(height));
            let near = |start: usize, end: usize, count: usize| {
                start.saturating_sub(SPILL)..(end + SPILL).min(count)
            };
            let is_near = |depth: &Field| {
                near(top, bottom, height)
                    .any(|y| depth.row(y)[near(left, right, width)].iter().any(|&specks| specks > 0.0))
            };
            let region = Region { columns: pixels(left)..pixels(right), rows: pixels(top)..pixels(bottom) };
            let (wide, (x0, y0)) = (region.columns.len(), (region.columns.start, region.rows.start));
            // In a tiny picture, a tile may fall between two pixels.
            if wide == 0 {
                continue;
            }
            let mut surface = vec![Top::BARE; wide * region.rows.len()];
            for (kind, depth) in self.drawn.iter().filter(|(_, depth)| is_near(depth)) {
                pour(&mut surface, &region, *kind, depth, scale);
            }
            self.bitmap.paint(region, |x, y| surface[(y - y0) * wide + x - x0].pixel());
        }
        let (columns, rows) = self.bitmap.size();
        canvas.image(layer, &mut self.bitmap, vec2(columns as f32, rows as f32) * (1.0 / scale));
    }

    /// Brings `drawn` up to date, and says for each tile whether it now looks different.
    fn take_changes(&mut self, powders: &[Powder]) -> Vec<bool> {
        let (width, height) = powders[0].shape();
        let across = width.div_ceil(TILE);
        let mut changed = vec![false; across * height.div_ceil(TILE)];
        let tiles =
            |at: usize, count: usize| at.saturating_sub(SPILL) / TILE..=(at + SPILL).min(count - 1) / TILE;
        for (powder, (_, drawn)) in powders.iter().zip(&mut self.drawn) {
            for (y, row) in powder.depth().chunks(width).enumerate() {
                for (x, (&now, then)) in row.iter().zip(drawn.row_mut(y)).enumerate() {
                    if f32::from(now) != *then {
                        *then = now.into();
                        for row in tiles(y, height) {
                            changed[row * across..][tiles(x, width)].fill(true);
                        }
                    }
                }
            }
        }
        changed
    }
}

/// What shows at one pixel: a grain of the deepest powder that has one there, or else the heaps' shadow.
#[derive(Clone, Copy)]
struct Top {
    depth: f32,
    grain: Option<[u8; 4]>,
    shade: f32,
}

impl Top {
    const BARE: Self = Self { depth: 0.0, grain: None, shade: 0.0 };

    fn pixel(self) -> [u8; 4] {
        self.grain.unwrap_or_else(|| SHADOW.faded((self.shade / 30.0).clamp(0.0, 0.4)).bytes())
    }
}

/// Adds one powder to the `surface` of a region.
fn pour(surface: &mut [Top], region: &Region, kind: PowderKind, field: &Field, scale: f32) {
    const TO_LIGHT: Vec2 = vec2(-1.3, -1.5);
    let [depths, lit_side] = [Vec2::ZERO, TO_LIGHT].map(|shift| depths_over(region, field, scale, shift));
    let (look, wide) = (look(kind), region.columns.len());
    let grains_a_pixel = 1.0 / (look.grain * scale).max(1.0);
    let rows = surface.chunks_mut(wide).zip(depths.chunks(wide).zip(lit_side.chunks(wide)));
    for (y, (tops, (depths, lit_side))) in region.rows.clone().zip(rows) {
        // Every other row of grains is shifted, which hides the pixel grid.
        let row = (y as f32 * grains_a_pixel) as u32;
        let stagger = 0.5 * (row % 2) as f32;
        for (index, top) in tops.iter_mut().enumerate() {
            let (depth, toward_light) = (depths[index], lit_side[index]);
            if toward_light - 2.5 > top.shade {
                top.shade = toward_light - 2.5;
            }
            if depth <= top.depth {
                continue;
            }
            let column = ((region.columns.start + index) as f32 * grains_a_pixel + stagger) as u32;
            let cover = depth * (0.07 + 0.009 * depth);
            if speckle(column, row + 4096 * kind as u32) < cover {
                let slope = ((depth - toward_light) / 11.0).clamp(-1.0, 1.0);
                let light = 0.66 + 0.42 * slope + look.sparkle * (speckle(row, column) - 0.5);
                let colour = look.shaded.mixed(look.lit, light.clamp(0.0, 1.0));
                (top.depth, top.grain) =
                    (depth, Some(colour.faded(0.5 + 0.5 * cover + look.sparkle).bytes()));
            }
        }
    }
}

/// A powder's depth `shift` cells from each pixel of a region. A row is sampled once to a cell, and blended between.
fn depths_over(region: &Region, field: &Field, scale: f32, shift: Vec2) -> Vec<f32> {
    let in_cells = |pixel: usize| (pixel as f32 + 0.5) / (scale * CELL);
    let first = (in_cells(region.columns.start) + shift.x - 0.5).floor() + 0.5;
    let offsets: Vec<_> = region.columns.clone().map(|x| in_cells(x) + shift.x - first).collect();
    let mut centres = vec![0.0; offsets.last().map_or(0, |&last| last as usize + 2)];
    let mut depths = vec![0.0; offsets.len() * region.rows.len()];
    for (y, row) in region.rows.clone().zip(depths.chunks_mut(offsets.len())) {
        for (cell, depth) in centres.iter_mut().enumerate() {
            *depth = field.sample(vec2(first + cell as f32, in_cells(y) + shift.y));
        }
        for (depth, &offset) in row.iter_mut().zip(&offsets) {
            let cell = offset as usize;
            *depth = centres[cell] + (centres[cell + 1] - centres[cell]) * (offset - cell as f32);
        }
    }
    depths
}

/// Specks in the air, as short streaks.
pub fn paint_flying(canvas: &mut dyn Canvas, powder: &Powder) {
    const MOST_DRAWN: usize = 2000;
    let look = look(powder.kind());
    let specks = powder.flying().iter().rev().take(MOST_DRAWN).map(|speck| &speck.particle);
    let streaks = specks.map(|speck| [speck.place - speck.velocity * 0.014 - vec2(0.1, 0.0), speck.place]);
    canvas.stroke(&Path::lines(streaks), look.lit.faded(0.35 + look.sparkle), look.grain + 0.15);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_along_a_row_gives_what_sampling_each_pixel_would() {
        let field = Field::from_fn(9, 7, |x, y| 40.0 * speckle(x as u32, y as u32));
        for (scale, shift) in [(0.4, Vec2::ZERO), (1.0, vec2(-1.3, -1.5)), (3.5, vec2(-1.3, -1.5))] {
            let pixels = |cells: f32| (cells * CELL * scale) as usize;
            let region = Region { columns: 0..pixels(9.0), rows: 1..pixels(7.0) };
            let places = region.rows.clone().flat_map(|y| region.columns.clone().map(move |x| (x, y)));
            for ((x, y), depth) in places.zip(depths_over(&region, &field, scale, shift)) {
                let place = vec2(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / (scale * CELL)) + shift;
                assert!((depth - field.sample(place)).abs() < 1e-3, "{x}, {y} at {scale}");
            }
        }
    }
}
