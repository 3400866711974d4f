//! Water as light: what its particles hold in each cell, and the colour that this gives.

use paperwind_core::water::Water;
use paperwind_core::{Field, Vec2};

/// A particle in a cell with less fill than this lies outside the surface, and is drawn by itself.
const OUTSIDE: f32 = 0.33;

/// A particle with more foam than this shows as a bubble.
const BUBBLY: f32 = 0.4;

const DEEP: [f32; 3] = [6.0, 44.0, 104.0];
const MIDDLING: [f32; 3] = [14.0, 122.0, 186.0];
const SHALLOW: [f32; 3] = [96.0, 212.0, 228.0];
const FOAM: [f32; 3] = [236.0, 250.0, 255.0];

/// A body of liquid, cell by cell.
pub struct Cells {
    /// The surface lies where this crosses a half. It runs on a little way into anything solid.
    pub fill: Field,
    /// From 0 to 1: how much of each cell is solid, how lively its water is, and how white.
    pub solid: Field,
    pub stir: Field,
    pub foam: Field,
    /// Lone drops in the air, and bubbles in the water, in metres.
    pub spray: Vec<Vec2>,
    pub bubbles: Vec<Vec2>,
}

impl Cells {
    pub fn new((columns, rows): (usize, usize)) -> Self {
        let [fill, solid, stir, foam] = std::array::from_fn(|_| Field::new(columns, rows));
        Self { fill, solid, stir, foam, spray: Vec::new(), bubbles: Vec::new() }
    }

    /// `stir` is then each cell's mean speed, in m/s.
    #[inline(never)]
    pub fn gather(&mut self, water: &Water) {
        let ((columns, rows), to_cells) = (water.shape(), 1.0 / water.cell());
        self.solid.set_each(|x, y| 1.0 - water.open_in((x, y)));
        let solid = &self.solid;
        self.fill.set_each(|x, y| {
            if solid[(x, y)] < 0.5 {
                return water.fill_in((x, y));
            }
            let beside = [
                (x.saturating_sub(1), y),
                ((x + 1).min(columns - 1), y),
                (x, y.saturating_sub(1)),
                (x, (y + 1).min(rows - 1)),
            ];
            beside
                .into_iter()
                .filter(|&cell| solid[cell] < 0.5)
                .map(|cell| water.fill_in(cell))
                .fold(0.0, f32::max)
        });
        let mut sums = vec![[0.0_f32; 4]; columns * rows];
        self.spray.clear();
        self.bubbles.clear();
        for drop in water.drops() {
            let [x, y] = [(drop.place.x, columns), (drop.place.y, rows)]
                .map(|(at, count)| ((at * to_cells) as i32 as usize).min(count - 1));
            let sum = &mut sums[y * columns + x];
            *sum = [sum[0] + 1.0, sum[1] + drop.velocity.x, sum[2] + drop.velocity.y, sum[3] + drop.foam];
            if self.fill[(x, y)] < OUTSIDE {
                self.spray.push(drop.place);
            } else if drop.foam > BUBBLY {
                self.bubbles.push(drop.place);
            }
        }
        for y in 0..rows {
            let cells = self.stir.row_mut(y).iter_mut().zip(self.foam.row_mut(y));
            for ((stir, foam), &[count, u, v, foams]) in cells.zip(&sums[y * columns..]) {
                // A cell that happens to hold no particle goes by the one before it.
                (*stir, *foam) =
                    if count > 0.0 { ((u * u + v * v).sqrt() / count, foams / count) } else { (-1.0, 0.0) };
            }
        }
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            if self.stir[(x, y)] < 0.0 {
                self.stir[(x, y)] = self
                    .stir
                    .neighbours(x, y)
                    .into_iter()
                    .fold(0.0, |most, one| if one > most { one } else { most })
                    * 0.9;
            }
        }
    }

    /// Light comes from above. It fades with the water that it has passed through, to a third in `clarity` cells;
    /// solids cast shade, and ripples gather it into shafts.
    #[inline(never)]
    pub fn shade(&self, clarity: f32, pixels: &mut [[u8; 4]]) {
        let (width, fading) = (self.fill.width(), 1.0 - 1.0 / clarity);
        let (mut above, mut light) = (vec![1.0_f32; width + 2], vec![1.0_f32; width + 2]);
        for (y, pixels) in pixels.chunks_mut(width).enumerate() {
            let (fills, solids, stirs, foams) =
                (self.fill.row(y), self.solid.row(y), self.stir.row(y), self.foam.row(y));
            (above[0], above[width + 1]) = (above[1], above[width]);
            for (x, pixel) in pixels.iter_mut().enumerate() {
                let (arriving, fill) =
                    (0.3 * above[x] + 0.55 * above[x + 1] + 0.15 * above[x + 2], held(fills[x], 1.0));
                let beside = held(fills[x.saturating_sub(3)], 1.0) + held(fills[(x + 3).min(width - 1)], 1.0);
                let focus = 1.0 + 0.5 * fill * (1.0 - fill) * (2.0 * fill - beside);
                let (in_air, in_water) = (0.75 * arriving + 0.25, arriving * fading * focus);
                let clear = in_air + (in_water - in_air) * held(2.0 * fill, 1.0);
                light[x + 1] = clear + (0.9 * arriving - clear) * solids[x];

                let lit = held(light[x + 1] + 0.3 * stirs[x], 1.0);
                let (to_middling, to_shallow, white) =
                    (held(lit / 0.55, 1.0), held((lit - 0.55) / 0.45, 1.0), held(0.8 * foams[x], 0.8));
                let channel = |index: usize| {
                    let body = DEEP[index]
                        + (MIDDLING[index] - DEEP[index]) * to_middling
                        + (SHALLOW[index] - MIDDLING[index]) * to_shallow;
                    (body + (FOAM[index] - body) * white) as i32 as u8
                };
                *pixel = [channel(0), channel(1), channel(2), 255];
            }
            std::mem::swap(&mut above, &mut light);
        }
    }
}

/// Within `0..=most`. `f32::clamp` minds NaN, which is slow in wasm.
#[inline(always)]
fn held(value: f32, most: f32) -> f32 {
    if value < 0.0 {
        0.0
    } else if value < most {
        value
    } else {
        most
    }
}

/// Each particle as a small square of colour, on a picture `width` pixels wide. `shades` run from still to `fastest`.
#[inline(never)]
pub fn dot_drops(water: &Water, shades: &[[u8; 4]], fastest: f32, width: usize, pixels: &mut [[u8; 4]]) {
    let (scale, height) = (width as f32 / (water.shape().0 as f32 * water.cell()), pixels.len() / width);
    let side = ((0.36 * water.cell() * scale).round() as usize).clamp(1, width.min(height));
    for drop in water.drops() {
        let level = held((drop.velocity.length() / fastest).sqrt(), 1.0);
        let colour = shades[(level * (shades.len() - 1) as f32) as i32 as usize];
        let corner = |at: f32, count: usize| {
            (held(at * scale - 0.5 * side as f32 + 0.5, (count - side) as f32)) as i32 as usize
        };
        let (x, y) = (corner(drop.place.x, width), corner(drop.place.y, height));
        (y..y + side).for_each(|row| pixels[row * width + x..][..side].fill(colour));
    }
}
