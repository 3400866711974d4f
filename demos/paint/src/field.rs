//! A coarse field drawn smooth: enlarged by cubic splines, then coloured.

use paperwind_kit::shades::Shades;

use crate::drawing::*;

const ZOOM: usize = 4;
const SHADES: usize = 256;

type Shape = (usize, usize);

/// A field, and the same at [`ZOOM`] times its resolution.
pub struct Enlarged {
    pub coarse: Field,
    /// Enlarged across, then both ways.
    wide: Field,
    pub fine: Field,
}

impl Default for Enlarged {
    fn default() -> Self {
        Self::new((1, 1))
    }
}

impl Enlarged {
    fn new((width, height): Shape) -> Self {
        let (wide, fine) = (Field::new(width * ZOOM, height), Field::new(width * ZOOM, height * ZOOM));
        Self { coarse: Field::new(width, height), wide, fine }
    }

    /// Starts afresh if `coarse` is not of this shape.
    pub fn fit(&mut self, shape: Shape) {
        if self.coarse.shape() != shape {
            *self = Self::new(shape);
        }
    }

    /// Brings `fine` up to date with `coarse`.
    pub fn enlarge(&mut self) {
        let coarse = &self.coarse;
        let taps: [_; ZOOM] = std::array::from_fn(catmull_rom);
        self.wide.set_each(|x, y| {
            let (first, weights) = taps[x % ZOOM];
            (0..4).map(|k| weights[k] * coarse.nearest((x / ZOOM + k) as isize + first, y as isize)).sum()
        });
        for y in 0..self.fine.height() {
            let (first, weights) = taps[y % ZOOM];
            let [a, b, c, d] = [0, 1, 2, 3]
                .map(|k| self.wide.row((y / ZOOM + k).saturating_add_signed(first).min(coarse.height() - 1)));
            for (x, out) in self.fine.row_mut(y).iter_mut().enumerate() {
                *out = weights[0] * a[x] + weights[1] * b[x] + weights[2] * c[x] + weights[3] * d[x];
            }
        }
    }
}

#[derive(Default)]
pub struct Shading {
    cell: f32,
    enlarged: Enlarged,
    bitmap: Bitmap,
}

impl Shading {
    pub fn of(&mut self, field: &Field, cell: f32) -> &mut Self {
        self.by_cell(field.shape(), cell, |x, y| field[(x, y)])
    }

    pub fn by_cell(&mut self, shape: Shape, cell: f32, value: impl FnMut(usize, usize) -> f32) -> &mut Self {
        self.cell = cell;
        self.enlarged.fit(shape);
        self.enlarged.coarse.set_each(value);
        self.enlarged.enlarge();
        self
    }

    /// `level` takes a value to the range 0 to 1, and `colour` takes that to its colour.
    pub fn colour(&mut self, level: impl Fn(f32) -> f32, colour: impl Fn(f32) -> Colour) -> &mut Self {
        let top = (SHADES - 1) as f32;
        let shades: [_; SHADES] = std::array::from_fn(|shade| colour(shade as f32 / top).bytes());
        self.bitmap.fit(self.enlarged.fine.shape());
        self.bitmap.paint(self.bitmap.whole(), |x, y| {
            shades[((level(self.enlarged.fine[(x, y)]) * top + 0.5) as usize).min(SHADES - 1)]
        });
        self
    }

    pub fn shade(&mut self, Shades { map, spread, .. }: Shades, dark: bool) -> &mut Self {
        self.colour(|value| spread.level(value), |level| mapped(map, level, dark))
    }

    /// Draws it as it was last coloured.
    pub fn show(&mut self, canvas: &mut dyn Canvas, layer: usize) {
        let (width, height) = self.bitmap.size();
        canvas.image(layer, &mut self.bitmap, vec2(width as f32, height as f32) * (self.cell / ZOOM as f32));
    }

    pub fn contour(&self, level: f32) -> Path {
        contour(&self.enlarged.fine, self.cell / ZOOM as f32, level)
    }
}

/// Where a field of cells this wide crosses `level`, by marching squares.
pub fn contour(field: &Field, cell: f32, level: f32) -> Path {
    let mut path = Path::default();
    let place = |(x, y): (usize, usize)| vec2(x as f32 + 0.5, y as f32 + 0.5) * cell;
    let crossing = |from, to| -> Option<Vec2> {
        let (a, b) = (field[from] - level, field[to] - level);
        ((a > 0.0) != (b > 0.0)).then(|| place(from).toward(place(to), a / (a - b)))
    };
    for y in 0..field.height() - 1 {
        for (x, (upper, lower)) in field.row(y).windows(2).zip(field.row(y + 1).windows(2)).enumerate() {
            if [upper[1], lower[0], lower[1]].iter().all(|&other| (other > level) == (upper[0] > level)) {
                continue;
            }
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
            let mut crossings = (0..4).filter_map(|side| crossing(corners[side], corners[(side + 1) % 4]));
            while let (Some(from), Some(to)) = (crossings.next(), crossings.next()) {
                path.add_line([from, to]);
            }
        }
    }
    path
}

/// For one of the fine cells within a coarse one: the offset of the first of four coarse cells, and their weights.
fn catmull_rom(phase: usize) -> (isize, [f32; 4]) {
    let place = (phase as f32 + 0.5) / ZOOM as f32 - 0.5;
    let t = place - place.floor();
    let (t2, t3) = (t * t, t * t * t);
    let weights = [2.0 * t2 - t3 - t, 3.0 * t3 - 5.0 * t2 + 2.0, 4.0 * t2 - 3.0 * t3 + t, t3 - t2];
    (place.floor() as isize - 1, weights.map(|weight| 0.5 * weight))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Segment;

    #[test]
    fn the_contour_of_a_cone_is_the_circle_it_should_be() {
        let centre = vec2(80.0, 64.0);
        let cone =
            Field::from_fn(20, 16, |x, y| (vec2(x as f32 + 0.5, y as f32 + 0.5) * 8.0).distance(centre));
        let contour = Shading::default().of(&cone, 8.0).contour(40.0);
        assert!(contour.segments().len() > 100);
        for segment in contour.segments() {
            let (Segment::Move(point) | Segment::Line(point)) = segment else { panic!("only lines") };
            assert!((point.distance(centre) - 40.0).abs() < 0.1);
        }
    }
}
