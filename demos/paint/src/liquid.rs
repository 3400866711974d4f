//! A body of liquid. Its colour is a small bitmap, stretched; the air is then cut out of that as a shape, so the surface is
//! crisp at any size.

pub use paperwind_light::water::Cells;

use crate::drawing::*;

const SURFACE: f32 = 0.5;

/// Drops and bubbles are thinned out to this many of each.
const MOST_SPECKS: usize = 500;

#[derive(Default)]
pub struct Liquid {
    pub bitmap: Bitmap,
    /// It is amber, and not blue.
    pub is_oil: bool,
}

impl Liquid {
    /// Colours it as water, in which light fades to a third in this many cells.
    pub fn shade(&mut self, cells: &Cells, clarity: f32) {
        self.bitmap.fit(cells.fill.shape());
        cells.shade(clarity, self.bitmap.pixels_mut());
        if self.is_oil {
            self.bitmap.pixels_mut().iter_mut().for_each(|pixel| pixel.swap(0, 2));
        }
    }

    /// Covers the box from the origin to `size`, with the bitmap as it stands and with `air`. A metre is `scale` on the page.
    pub fn paint(
        &mut self,
        canvas: &mut dyn Canvas,
        layer: usize,
        cells: &Cells,
        size: Vec2,
        scale: f32,
        air: Colour,
    ) {
        let (cell, (width, height)) = (size.x / cells.fill.width() as f32, cells.fill.shape());
        // Dry rows are left clear, so that the canvas does not stretch them.
        let dry_rows =
            (0..height).take_while(|&y| cells.fill.row(y).iter().all(|&fill| fill <= SURFACE)).count();
        self.bitmap.pixels_mut()[..dry_rows.saturating_sub(2) * width].fill([0; 4]);
        canvas.image(layer, &mut self.bitmap, size);
        let edge = round_the_air(&cells.fill, cell);
        canvas.solid(&edge, air);
        let [rim, spray] = if self.is_oil { [0xf2e38f, 0xe8cf6f] } else { [0x8fe3f2, 0x6fcfe8] };
        canvas.stroke(&edge, hex(rim), 1.1);
        let width = (0.6 * cell).clamp(1.4, 3.5);
        canvas.stroke(&specks(&cells.bubbles, scale), WHITE.faded(0.6), 0.75 * width);
        canvas.stroke(&specks(&cells.spray, scale), hex(spray), width);
    }
}

fn specks(places: &[Vec2], scale: f32) -> Path {
    let shown = places.iter().step_by(places.len().div_ceil(MOST_SPECKS).max(1));
    Path::lines(shown.map(|&place| [place * scale, place * scale + vec2(0.05, 0.0)]))
}

/// Closed loops round all that is dry. They close just outside the grid.
pub fn round_the_air(fill: &Field, cell: f32) -> Path {
    type At = (isize, isize);
    let (width, height) = (fill.width() as isize, fill.height() as isize);
    let is_near = |(x, y): At| (-2..width + 2).contains(&x) && (-2..height + 2).contains(&y);
    let dryness = |at: At| if is_near(at) { SURFACE - fill.nearest(at.0, at.1).min(1.0) } else { -1.0 };
    let is_dry = |at: At| dryness(at) >= 0.0;
    let index = |(x, y): At| ((y + 2) * (width + 4) + x + 2) as usize;
    let (mut path, mut is_traced) = (Path::default(), vec![false; ((width + 4) * (height + 4)) as usize]);
    for y in -2..height + 2 {
        let row = fill.row(y.clamp(0, height - 1) as usize);
        let starts = (1..width).filter(|&x| row[x as usize] <= SURFACE && row[x as usize - 1] > SURFACE);
        for start in is_dry((-2, y)).then_some(-2).into_iter().chain(starts).map(|x| (x, y)) {
            // It walks along between a dry cell and a wet one, and always with the dry one on the same hand.
            let (mut dry, mut wet, mut points) = (start, (start.0 - 1, y), Vec::new());
            while wet != (dry.0 - 1, dry.1) || !std::mem::replace(&mut is_traced[index(dry)], true) {
                let centre = |(x, y): At| vec2(x as f32 + 0.5, y as f32 + 0.5) * cell;
                points.push(centre(dry).toward(centre(wet), dryness(dry) / (dryness(dry) - dryness(wet))));
                let ahead = |(x, y): At| (x - (wet.1 - dry.1), y + (wet.0 - dry.0));
                (dry, wet) = match (is_dry(ahead(dry)), is_dry(ahead(wet))) {
                    (false, _) => (dry, ahead(dry)),
                    (true, true) => (ahead(wet), wet),
                    (true, false) => (ahead(dry), ahead(wet)),
                };
            }
            let count = points.len();
            let smoothed = (0..count).map(|at| {
                points[at].toward(points[(at + 1) % count].toward(points[(at + count - 1) % count], 0.5), 0.4)
            });
            if count > 0 {
                path.add(&Path::through(smoothed).closed());
            }
        }
    }
    path
}
