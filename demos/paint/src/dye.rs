//! Dye as light: a tone curve, a little relief, and a glow.

use paperwind_core::tank::{Dye, Stuff};
use paperwind_core::{Field, Vec2};

use crate::colour::hex;
use crate::{Bitmap, Canvas, Colour, Region};

pub(crate) const DEEP: Colour = hex(0x070a14);

/// The tone curve is tabulated up to this much dye, in this many steps.
const BRIGHTEST: f32 = 6.0;
const TONES: usize = 1536;

/// The glow is worked out on a grid this wide, and blurred this many times.
const GLOW_CELLS: usize = 48;
const GLOW_BLURS: usize = 4;

pub(crate) struct DyePicture {
    /// `1 - exp(-x)`, from 0 to 255.
    tones: [u8; TONES],
    bitmap: Bitmap,
}

impl Default for DyePicture {
    fn default() -> Self {
        let tone =
            |step: usize| (255.0 * (1.0 - (-BRIGHTEST * step as f32 / TONES as f32).exp())).round() as u8;
        Self { tones: std::array::from_fn(tone), bitmap: Bitmap::default() }
    }
}

impl DyePicture {
    /// Bright dye in dark water.
    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, dye: &Dye, size: Vec2) {
        let (glow, (width, _)) = (glow(dye), dye.shape());
        let (cell, mut halos) = (width.div_ceil(GLOW_CELLS) as f32, vec![[0.0; 3]; width]);
        self.shade(
            canvas,
            layer,
            dye,
            size,
            |x, y, here, relief| {
                // The glow changes slowly, so one sample serves a square of four by four.
                if x % 4 == 0 && y % 4 == 0 {
                    halos[x] = glow.each_ref().map(|channel| {
                        channel.sample(paperwind_core::vec2(x as f32 + 2.0, y as f32 + 2.0) * (1.0 / cell))
                    });
                }
                let halo = halos[x & !3];
                let white = 0.06 * (here[0] + here[1] + here[2]);
                std::array::from_fn(|channel| {
                    (here[channel] + white) * relief + 0.16 * halo[channel] + [0.027, 0.04, 0.08][channel]
                })
            },
            false,
        );
    }

    /// The first dye alone, as dark ink on pale paper.
    pub fn paint_ink(&mut self, canvas: &mut dyn Canvas, layer: usize, dye: &Dye, size: Vec2) {
        self.shade(
            canvas,
            layer,
            dye,
            size,
            |_, _, here, relief| {
                let ink = here[0] / relief;
                [0.02 + 3.0 * ink, 0.04 + 2.3 * ink, 0.09 + 1.45 * ink]
            },
            true,
        );
    }

    /// `amounts` gives how much of each colour a texel has, from its stuff and from how it is lit.
    /// Dye adds light, and ink takes it away.
    fn shade(
        &mut self,
        canvas: &mut dyn Canvas,
        layer: usize,
        dye: &Dye,
        size: Vec2,
        mut amounts: impl FnMut(usize, usize, Stuff, f32) -> [f32; 3],
        is_ink: bool,
    ) {
        let ((width, height), texels) = (dye.shape(), dye.texels());
        self.bitmap.fit((width, height));
        let thickness = |stuff: Stuff| stuff[0] + stuff[1] + stuff[2];
        self.bitmap.paint(Region { columns: 0..width, rows: 0..height }, |x, y| {
            let (here, toward_light) =
                (texels[y * width + x], texels[y.saturating_sub(1) * width + x.saturating_sub(1)]);
            let (ours, theirs) = (thickness(here), thickness(toward_light));
            let relief = 1.0 + 0.9 * (ours - theirs) / (ours + theirs + 0.3);
            let tone = |amount: f32| {
                self.tones[((amount * (TONES as f32 / BRIGHTEST)) as i32 as usize).min(TONES - 1)]
            };
            let [red, green, blue] =
                amounts(x, y, here, relief).map(|amount| if is_ink { !tone(amount) } else { tone(amount) });
            [red, green, blue, 255]
        });
        canvas.image(layer, &mut self.bitmap, size);
    }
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
