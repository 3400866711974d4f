//! The basin's particles, as beads or as one body of liquid. There are too many to draw as shapes.

use std::ops::Range;

use paperwind_core::sph::{Basin, Particle, SPACING};
use paperwind_paint::liquid::{Cells, Liquid};
use paperwind_paint::prelude::*;

pub const SPEEDS: Shades =
    Shades::new(ColourMap::Water, Spread::Even { low: 0.0, high: 7.0 }, ["slow", "fast"], "m/s");
pub const SQUEEZES: Shades =
    Shades::new(ColourMap::Water, Spread::Even { low: -1.0, high: 9.0 }, ["loose", "squeezed"], "%");

const SHADES: usize = 64;

/// Beads are drawn with at most this many pixels to a unit of the page, and liquid with this many.
const FINEST_BEADS: f32 = 2.6;
const LIQUID_DETAIL: f32 = 0.5;

/// What the blobs of deep water add up to. The surface lies at a half.
const DEEP: f32 = 1.6;

/// A particle's place in the colour map, from 0 to 1.
type Level = fn(Particle) -> f32;

pub(crate) fn by_speed(particle: Particle) -> f32 {
    SPEEDS.spread.level(particle.velocity.length())
}

pub(crate) fn by_density(particle: Particle) -> f32 {
    SQUEEZES.spread.level(100.0 * (particle.density - 1.0))
}

pub struct WaterPicture {
    /// Units of the page to a metre.
    scale: f32,
    size: Vec2,
    shades: [[f32; 3]; SHADES],
    bitmap: Bitmap,
    /// The blobs' sum, and the same weighted by each particle's level.
    sums: Option<(Cells, Field)>,
    liquid: Liquid,
}

fn span(centre: f32, reach: f32, count: usize) -> Range<usize> {
    ((centre - reach) as usize).min(count)..((centre + reach + 1.0) as usize).min(count)
}

impl WaterPicture {
    pub fn new(size: Vec2, scale: f32) -> Self {
        let shade = |index: usize| {
            mapped(ColourMap::Water, index as f32 / (SHADES - 1) as f32, true).rgb.map(f32::from)
        };
        Self {
            scale,
            size,
            shades: std::array::from_fn(shade),
            bitmap: Bitmap::default(),
            sums: None,
            liquid: Liquid::default(),
        }
    }

    pub fn beads(&mut self, canvas: &mut dyn Canvas, view: View, basin: &Basin, level: Level) {
        let count = |length: f32| ((length * view.scale.min(FINEST_BEADS)).round() as usize).max(1);
        let (width, height) = (count(self.size.x), count(self.size.y));
        let scale = self.scale * width as f32 / self.size.x;
        let radius = (0.46 * SPACING * basin.radius() * scale).max(0.7);
        self.bitmap.fit((width, height));
        let out = self.bitmap.pixels_mut();
        out.fill(backdrop(view.dark).bytes());
        for particle in basin.particles() {
            let centre = particle.place * scale - vec2(0.5, 0.5);
            let shade = self.shades[(level(particle) * (SHADES - 1) as f32) as usize];
            let columns = span(centre.x + 0.5, radius, width);
            for y in span(centre.y + 0.5, radius, height) {
                let down = y as f32 - centre.y;
                for (x, pixel) in columns.clone().zip(&mut out[y * width..][columns.clone()]) {
                    let across = x as i32 as f32 - centre.x;
                    let cover = 0.5 + (radius * radius - across * across - down * down) * (0.5 / radius);
                    if cover > 0.0 {
                        let cover = if cover < 1.0 { cover } else { 1.0 };
                        let light = 14.0 - (across + 1.5 * down) * (16.0 / radius);
                        for (channel, shade) in pixel.iter_mut().zip(shade) {
                            let old = f32::from(*channel);
                            *channel = ((old + (shade + light - old) * cover) as i32).clamp(0, 255) as u8;
                        }
                    }
                }
            }
        }
        canvas.image(0, &mut self.bitmap, self.size);
    }

    pub fn liquid(&mut self, canvas: &mut dyn Canvas, view: View, basin: &Basin, level: Level) {
        let shape = ((self.size.x * LIQUID_DETAIL) as usize, (self.size.y * LIQUID_DETAIL) as usize);
        let (cells, levels) =
            self.sums.get_or_insert_with(|| (Cells::new(shape), Field::new(shape.0, shape.1)));
        add_blobs(&mut cells.fill, levels, basin, self.scale * LIQUID_DETAIL, level);
        self.liquid.shade(cells, 45.0);
        // The livelier it is, the more it takes the colour that the bar gives it.
        let amounts = cells.fill.cells().zip(levels.cells());
        for (pixel, (amount, levels)) in self.liquid.bitmap.pixels_mut().iter_mut().zip(amounts) {
            let level = levels / amount.max(1e-3);
            let shade = self.shades[((level * (SHADES - 1) as f32) as usize).min(SHADES - 1)];
            for (channel, shade) in pixel.iter_mut().zip(shade) {
                *channel =
                    (f32::from(*channel) + (shade - f32::from(*channel)) * (1.5 * level).min(1.0)) as u8;
            }
        }
        self.liquid.paint(canvas, 0, cells, self.size, self.scale, backdrop(view.dark));
    }
}

/// Each particle adds a soft blob. One near a wall adds its mirror image too, so that water wets the wall.
fn add_blobs(amount: &mut Field, levels: &mut Field, basin: &Basin, scale: f32, level: Level) {
    const REACH: f32 = 0.8;
    amount.clear();
    levels.clear();
    let (width, height, reach) = (amount.width(), amount.height(), (REACH * basin.radius() * scale).max(2.0));
    let spacing = SPACING * basin.radius() * scale;
    let peak = DEEP * 3.0 * spacing * spacing / (std::f32::consts::PI * reach * reach);
    let images = |at: f32, length: usize| {
        let beyond = 2.0 * length as f32 - at;
        [at, -at, beyond].into_iter().filter(move |&at| at > -reach && at < length as f32 + reach)
    };
    for particle in basin.particles() {
        let (place, level) = (particle.place * scale, level(particle));
        for (x, y) in images(place.x, width).flat_map(|x| images(place.y, height).map(move |y| (x, y))) {
            let columns = span(x, reach, width);
            for row in span(y, reach, height) {
                let down = (row as f32 + 0.5 - y) / reach;
                let amounts = amount.row_mut(row)[columns.clone()].iter_mut();
                let cells = amounts.zip(&mut levels.row_mut(row)[columns.clone()]);
                for (column, (amount, levels)) in (columns.start as i32..).zip(cells) {
                    let across = (column as f32 + 0.5 - x) * (1.0 / reach);
                    let within = 1.0 - across * across - down * down;
                    let blob = if within > 0.0 { peak * within * within } else { 0.0 };
                    (*amount, *levels) = (*amount + blob, *levels + blob * level);
                }
            }
        }
    }
}
