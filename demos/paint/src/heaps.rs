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
pub(crate) struct Heaps {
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
            let present = self.drawn.iter().filter(|(_, depth)| is_near(depth));
            let present: Vec<_> = present.map(|(kind, depth)| (*kind, look(*kind), depth)).collect();
            let region = Region { columns: pixels(left)..pixels(right), rows: pixels(top)..pixels(bottom) };
            self.bitmap.paint(region, |x, y| pixel(&present, x, y, scale));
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

fn pixel(present: &[(PowderKind, Look, &Field)], x: usize, y: usize, scale: f32) -> [u8; 4] {
    const TO_LIGHT: Vec2 = vec2(-1.3, -1.5);
    let place = vec2(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / (scale * CELL));
    let (mut top_depth, mut top, mut shade) = (0.0, None, 0.0_f32);
    for (kind, look, field) in present {
        let (depth, toward_light) = (field.sample(place), field.sample(place + TO_LIGHT));
        shade = shade.max(toward_light - 2.5);
        if depth <= top_depth {
            continue;
        }
        // Every other row of grains is shifted, which hides the pixel grid.
        let grain_pixels = (look.grain * scale).max(1.0);
        let row = (y as f32 / grain_pixels) as u32;
        let column = (x as f32 / grain_pixels + 0.5 * (row % 2) as f32) as u32;
        let luck = speckle(column, row + 4096 * *kind as u32);
        let cover = depth * (0.07 + 0.009 * depth);
        if luck < cover {
            let slope = ((depth - toward_light) / 11.0).clamp(-1.0, 1.0);
            let light = 0.66 + 0.42 * slope + look.sparkle * (speckle(row, column) - 0.5);
            let colour = look.shaded.mixed(look.lit, light.clamp(0.0, 1.0));
            (top_depth, top) = (depth, Some(colour.faded(0.5 + 0.5 * cover + look.sparkle)));
        }
    }
    top.unwrap_or(SHADOW.faded((shade / 30.0).min(0.4))).bytes()
}

/// Specks in the air, as short streaks.
pub(crate) fn paint_flying(canvas: &mut dyn Canvas, powder: &Powder) {
    const MOST_DRAWN: usize = 2000;
    let look = look(powder.kind());
    let specks = powder.flying().iter().rev().take(MOST_DRAWN).map(|speck| &speck.particle);
    let streaks = specks.map(|speck| [speck.place - speck.velocity * 0.014 - vec2(0.1, 0.0), speck.place]);
    canvas.stroke(&Path::lines(streaks), look.lit.faded(0.35 + look.sparkle), look.grain + 0.15);
}
