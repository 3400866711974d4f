use std::ops::Range;

/// A box of pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    /// The smallest box that holds both.
    pub fn joined(self, other: Self) -> Self {
        let span = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: span(self.columns, other.columns), rows: span(self.rows, other.rows) }
    }

    pub fn contains(&self, x: usize, y: usize) -> bool {
        self.columns.contains(&x) && self.rows.contains(&y)
    }
}

/// RGBA pixels, not premultiplied, that remember which part has changed.
#[derive(Default)]
pub struct Bitmap {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
    changed: Option<Region>,
    /// Outside this, every pixel was clear when the changes were last taken.
    inked: Option<Region>,
}

impl Bitmap {
    pub fn new(width: usize, height: usize) -> Self {
        let changed = Some(Region { columns: 0..width, rows: 0..height });
        Self { width, height, pixels: vec![[0; 4]; width * height], changed, inked: None }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// What has changed since this was last asked.
    pub fn take_changed(&mut self) -> Option<Region> {
        let changed = self.changed.take()?;
        let covers =
            |outer: &Range<usize>, inner: &Range<usize>| outer.start <= inner.start && inner.end <= outer.end;
        let is_repainted =
            |inked: &Region| covers(&changed.columns, &inked.columns) && covers(&changed.rows, &inked.rows);
        let kept = self.inked.take().filter(|inked| !is_repainted(inked));
        let rows = changed.rows.clone().filter_map(|y| {
            let (row, left) =
                (&self.pixels[y * self.width..][changed.columns.clone()], changed.columns.start);
            let first = row.iter().position(|pixel| pixel[3] > 0)?;
            let last = row.iter().rposition(|pixel| pixel[3] > 0)?;
            Some(Region { columns: left + first..left + last + 1, rows: y..y + 1 })
        });
        self.inked = rows.chain(kept).reduce(Region::joined);
        Some(changed)
    }

    /// All that is worth drawing, with a clear pixel round it for smoothing to fade into.
    pub fn inked(&self) -> Option<Region> {
        let grown =
            |span: &Range<usize>, count: usize| span.start.saturating_sub(1)..(span.end + 1).min(count);
        let Region { columns, rows } = self.inked.as_ref()?;
        Some(Region { columns: grown(columns, self.width), rows: grown(rows, self.height) })
    }

    pub fn whole(&self) -> Region {
        Region { columns: 0..self.width, rows: 0..self.height }
    }

    /// Every pixel, all of which then count as changed.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.changed = Some(self.whole());
        &mut self.pixels
    }

    /// Starts afresh if it is not of this size.
    pub fn fit(&mut self, size: (usize, usize)) {
        if self.size() != size {
            *self = Self::new(size.0, size.1);
        }
    }

    pub fn paint(&mut self, region: Region, mut pixel: impl FnMut(usize, usize) -> [u8; 4]) {
        for y in region.rows.clone() {
            let row = &mut self.pixels[y * self.width..][region.columns.clone()];
            row.iter_mut().zip(region.columns.clone()).for_each(|(out, x)| *out = pixel(x, y));
        }
        self.changed = Some(self.changed.take().unwrap_or(region.clone()).joined(region));
    }
}

/// A fixed pseudo-random number from 0 to 1 for each pair, for grain and scatter.
pub fn speckle(a: u32, b: u32) -> f32 {
    let mixed = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    (mixed >> 8) as f32 / (1 << 24) as f32
}
