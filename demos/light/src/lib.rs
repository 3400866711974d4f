//! Dye as light: a tone curve, a little relief, and a glow.
//!
//! These are the painters' hottest loops. They have a crate of their own so that they are built for speed, and the rest for size.

pub mod water;

use paperwind_core::tank::{Dye, Stuff};
use paperwind_core::{Field, vec2};
use wide::{bytemuck, f32x4, u32x4};

/// The glow is worked out on a grid this wide, and blurred this many times.
const GLOW_CELLS: usize = 48;
const GLOW_BLURS: usize = 4;

/// Red, green and blue, for four texels in a row.
type Channels = [f32x4; 3];

/// Bright dye in dark water, with one pixel to a texel.
#[inline(never)]
pub fn shade_dye(dye: &Dye, pixels: &mut [[u8; 4]]) {
    let mut halo = Halo::new(dye, 0.16);
    shade(dye, pixels, |x, y, [red, green, blue], relief| {
        let (white, halo) = ((red + green + blue) * 0.06, halo.at(x, y));
        let lit = |amount: f32x4, halo: f32| 1.0 - let_through((amount + white) * relief + halo);
        [lit(red, halo[0]), lit(green, halo[1]), lit(blue, halo[2])]
    });
}

/// Smoke under a lamp at the upper left. Each billow is bright on top, and shades what lies beyond it.
#[inline(never)]
pub fn shade_smoke(dye: &Dye, pixels: &mut [[u8; 4]]) {
    let (mut halo, (width, height)) = (Halo::new(dye, 0.2), dye.shape());
    // How much smoke the light has just come through. It is kept by diagonal, which is the way that the light goes.
    let (mut passed, forgetting) = (vec![0.0; width + height], (20.0 / width as f32).min(1.0));
    shade(dye, pixels, |x, y, [red, green, blue], relief| {
        let (thickness, ray) = (red + green + blue, &mut passed[x + height - 1 - y..][..4]);
        let before = f32x4::from(four(ray));
        ray.copy_from_slice(&(before + (thickness - before) * forgetting).to_array());
        // Thick smoke keeps its hue, and does not burn out to white.
        let light = relief * (thickness + 0.6) / (before + 0.6) / (thickness * 0.3 + 0.55);
        let (light, white, halo) = (light.fast_min(f32x4::splat(2.6)), thickness * 0.05, halo.at(x, y));
        let lit = |amount: f32x4, halo: f32| 1.0 - let_through((amount + white) * light + halo);
        [lit(red, halo[0]), lit(green, halo[1]), lit(blue, halo[2])]
    });
}

/// The dark behind the dye, and the dye's glow on it.
struct Halo {
    glow: [Field; 3],
    strength: f32,
    cell: f32,
    row: Vec<[f32; 3]>,
}

impl Halo {
    fn new(dye: &Dye, strength: f32) -> Self {
        let width = dye.shape().0;
        Self {
            glow: glow(dye),
            strength,
            cell: width.div_ceil(GLOW_CELLS) as f32,
            row: vec![[0.0; 3]; width],
        }
    }

    /// Rows must come in order. The glow changes slowly, so one sample serves a square of four by four.
    #[inline(always)]
    fn at(&mut self, x: usize, y: usize) -> [f32; 3] {
        if y.is_multiple_of(4) {
            let place = vec2(x as f32 + 2.0, y as f32 + 2.0) * (1.0 / self.cell);
            self.row[x] = [(0, 0.027), (1, 0.04), (2, 0.08)]
                .map(|(channel, dark)| self.strength * self.glow[channel].sample(place) + dark);
        }
        self.row[x]
    }
}

/// Dark ink on pale paper.
#[inline(never)]
pub fn shade_ink(ink: &Field, pixels: &mut [[u8; 4]]) {
    let mut above = vec![0.0; ink.width() + 1];
    for (y, pixels) in pixels.chunks_mut(ink.width()).enumerate() {
        above[1..].copy_from_slice(ink.row(y.saturating_sub(1)));
        let fours = ink.row(y).as_chunks().0.iter().zip(above.as_chunks().0);
        for (pixels, (&ours, &theirs)) in pixels.as_chunks_mut().0.iter_mut().zip(fours) {
            let shade = f32x4::from(ours) / relief(f32x4::from(ours), f32x4::from(theirs));
            let channel = |strength: f32, paper: f32| let_through(shade * strength + paper);
            *pixels = packed([channel(3.0, 0.02), channel(2.3, 0.04), channel(1.45, 0.09)]);
        }
    }
}

/// `colour` gives four texels' colours, from 0 to 1, from their dyes and from how they are lit.
#[inline]
fn shade(
    dye: &Dye,
    pixels: &mut [[u8; 4]],
    mut colour: impl FnMut(usize, usize, Channels, f32x4) -> Channels,
) {
    let (width, texels) = (dye.shape().0, dye.texels());
    // How thick the dye is in this row and the one above, each shifted one texel away from the light.
    let (mut row, mut above) = (vec![0.0; width + 1], vec![0.0; width + 1]);
    above[1..].iter_mut().zip(texels).for_each(|(thickness, stuff)| *thickness = stuff[..3].iter().sum());
    let rows = pixels.chunks_mut(width).zip(texels.chunks(width));
    for (y, (pixels, texels)) in rows.enumerate() {
        above[0] = above[1];
        // The last four may overlap those before.
        for x in (0..width).step_by(4).map(|x| x.min(width - 4)) {
            let [a, b, c, d]: [Stuff; 4] = four(&texels[x..]);
            let [red, green, blue, _] = f32x4::transpose([a.into(), b.into(), c.into(), d.into()]);
            let (ours, theirs) = (red + green + blue, f32x4::from(four(&above[x..])));
            row[x + 1..x + 5].copy_from_slice(&ours.to_array());
            let colours = colour(x, y, [red, green, blue], relief(ours, theirs));
            pixels[x..x + 4].copy_from_slice(&packed(colours));
        }
        std::mem::swap(&mut row, &mut above);
    }
}

/// How brightly dye is lit, from its thickness and that of its neighbour toward the light.
#[inline(always)]
fn relief(ours: f32x4, theirs: f32x4) -> f32x4 {
    (ours - theirs) * 0.9 / (ours + theirs + 0.3) + 1.0
}

#[inline(always)]
fn four<T: Copy>(from: &[T]) -> [T; 4] {
    *from.first_chunk().expect("a row has four texels left")
}

/// Close to `exp(-amount)`, and always from 0 to 1.
#[inline(always)]
fn let_through(amount: f32x4) -> f32x4 {
    let amount = amount & amount.simd_gt(f32x4::ZERO);
    1.0 / (((amount * 0.29 + 0.42) * amount + 1.0) * amount + 1.0)
}

#[inline(always)]
fn packed([red, green, blue]: Channels) -> [[u8; 4]; 4] {
    // Added to this, a small number is rounded to a whole one, which the lowest byte then holds.
    const WHOLE: f32 = 8_388_608.0;
    let byte = |share: f32x4| bytemuck::cast::<_, u32x4>(share * 255.0 + WHOLE) & u32x4::splat(255);
    let pixels: u32x4 = byte(red) | byte(green) << 8_u32 | byte(blue) << 16_u32 | u32x4::splat(255 << 24);
    pixels.to_array().map(u32::to_le_bytes)
}

fn glow(dye: &Dye) -> [Field; 3] {
    let ((width, height), texels) = (dye.shape(), dye.texels());
    let cell = width.div_ceil(GLOW_CELLS);
    std::array::from_fn(|channel| {
        let texel = |x: usize, y: usize, k: usize| {
            let within =
                |at: usize, part: usize, count: usize| (at * cell + (2 * part + 1) * cell / 6).min(count - 1);
            texels[within(y, k / 3, height) * width + within(x, k % 3, width)][channel].min(3.0)
        };
        let coarse = Field::from_fn(width.div_ceil(cell), height.div_ceil(cell), |x, y| {
            (0..9).map(|k| texel(x, y, k)).sum::<f32>() / 9.0
        });
        (0..GLOW_BLURS).fold(coarse, |field, _| {
            Field::from_fn(field.width(), field.height(), |x, y| {
                0.2 * (field[(x, y)] + field.neighbours(x, y).iter().sum::<f32>())
            })
        })
    })
}
