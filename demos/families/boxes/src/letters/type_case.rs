//! Text as a picture, from a font that ships inside the engine, so that a link gives the same bits
//! everywhere. The font is FreeUniversal Bold, under the SIL Open Font License.

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use paperwind_core::{Field, Vec2, vec2};
use u8g2_fonts::types::{FontColor, HorizontalAlignment, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

/// Large enough for the longest text, in the font's pixels.
const SHEET: usize = 720;
const LETTERS_A_LINE: usize = 8;

/// The share of the tank's width that the text fills.
const FILL: f32 = 0.72;

pub struct Lettering {
    ink: Field,
    middle: Vec2,
    pixels_a_width: f32,
}

struct Sheet(Field, Vec<Vec2>);

impl OriginDimensions for Sheet {
    fn size(&self) -> Size {
        Size::new(SHEET as u32, SHEET as u32)
    }
}

impl DrawTarget for Sheet {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        let places = pixels.into_iter().map(|Pixel(point, _)| (point.x as usize, point.y as usize));
        for (x, y) in places.filter(|&(x, y)| x < SHEET && y < SHEET) {
            self.0[(x, y)] = 1.0;
            self.1.push(vec2(x as f32 + 0.5, y as f32 + 0.5));
        }
        Ok(())
    }
}

impl Lettering {
    pub fn new(text: &str) -> Self {
        let font = FontRenderer::new::<fonts::u8g2_font_fub42_tf>().with_ignore_unknown_chars(true);
        let (mut sheet, centre) =
            (Sheet(Field::new(SHEET, SHEET), Vec::new()), Point::new_equal(SHEET as i32 / 2));
        let ink = FontColor::Transparent(BinaryColor::On);
        let (upright, level) = (VerticalPosition::Center, HorizontalAlignment::Center);
        // It cannot fail: the sheet takes any pixel, and unknown characters are skipped.
        _ = font.render_aligned(&*wrapped(text), centre, upright, level, ink, &mut sheet);

        let extreme = |pick: fn(f32, f32) -> f32| {
            sheet.1.iter().copied().reduce(|a, b| vec2(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let (low, high) = (extreme(f32::min), extreme(f32::max));
        let pixels_a_width = (high.x - low.x).max(high.y - low.y).max(56.0) / FILL;
        Self { middle: low.toward(high, 0.5), pixels_a_width, ink: sheet.0 }
    }

    /// From 0 to 1, at a place in a tank one unit square. Blurring and then sharpening rounds off the font's pixels.
    pub fn density(&self, place: Vec2) -> f32 {
        let at = self.middle + (place - vec2(0.5, 0.5)) * self.pixels_a_width;
        let offsets = (0..9).map(|k| vec2((k % 3) as f32 - 1.0, (k / 3) as f32 - 1.0) * 0.9);
        let blurred = offsets.map(|offset| self.ink.sample(at + offset)).sum::<f32>() / 9.0;
        (0.5 + (blurred - 0.5) * 700.0 / self.pixels_a_width.min(350.0)).clamp(0.0, 1.0)
    }
}

/// Breaks between words where it can, and within one where it must.
fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<_>>().chunks(LETTERS_A_LINE + 2) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < LETTERS_A_LINE => {
                    line.extend([' '].iter().chain(piece))
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    lines.join("\n")
}
