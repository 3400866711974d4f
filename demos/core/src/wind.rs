use crate::grid::cells_in_disc;
use crate::lanes::{self, LANES, Lanes};
use crate::{DT, Field, Vec2, vec2};

/// Slower wind than this is cut to zero before it can become a denormal.
const FAINTEST: f32 = 1e-4;

/// A velocity at the centre of each air cell, in paper cells a second.
///
/// ```
/// use paperwind_core::air::Wind;
/// use paperwind_core::vec2;
///
/// let mut wind = Wind::new(4, 3);
/// wind.set((1, 1), vec2(80.0, 0.0));
/// // Places are in air cells: this is halfway from that cell's centre to a still one's.
/// assert_eq!(wind.sample(vec2(2.0, 1.5)), vec2(40.0, 0.0));
/// ```
#[derive(Clone, Debug)]
pub struct Wind {
    /// The rightward part.
    pub u: Field,
    /// The downward part.
    pub v: Field,
}

impl Wind {
    /// Still air, in this many columns and rows.
    pub fn new(width: usize, height: usize) -> Self {
        Self { u: Field::new(width, height), v: Field::new(width, height) }
    }

    /// Columns and rows.
    pub fn shape(&self) -> (usize, usize) {
        self.u.shape()
    }

    /// The wind in one cell.
    #[inline]
    pub fn get(&self, cell: (usize, usize)) -> Vec2 {
        vec2(self.u[cell], self.v[cell])
    }

    /// Replaces the wind in one cell.
    #[inline]
    pub fn set(&mut self, cell: (usize, usize), wind: Vec2) {
        (self.u[cell], self.v[cell]) = (wind.x, wind.y);
    }

    /// Stops it all.
    pub fn clear(&mut self) {
        self.u.clear();
        self.v.clear();
    }

    /// The wind at `place`, in air cells. Beyond the edge the air is still.
    #[inline]
    pub fn sample(&self, place: Vec2) -> Vec2 {
        let spot = self.u.spot(place);
        vec2(self.u.read(spot), self.v.read(spot))
    }

    /// The same for four places at once.
    #[inline(always)]
    pub(crate) fn sample_four(&self, [a, b, c, d]: [Vec2; LANES], scale: f32) -> [Vec2; LANES] {
        let (width, height) = self.shape();
        let places =
            (Lanes::new([a.x, b.x, c.x, d.x]) * scale + 0.5, Lanes::new([a.y, b.y, c.y, d.y]) * scale + 0.5);
        let spots = self.u.spots(places, -1, (width as f32 + 1.0, height as f32 + 1.0));
        let (u, v) = (self.u.patch(&spots).blend().values(), self.v.patch(&spots).blend().values());
        [vec2(u[0], v[0]), vec2(u[1], v[1]), vec2(u[2], v[2]), vec2(u[3], v[3])]
    }

    /// The speed in the windiest cell.
    pub fn fastest(&self) -> f32 {
        self.squared_speeds(0, 0, self.u.groups()).fold(Lanes::splat(0.0), Lanes::max).largest().sqrt()
    }

    /// Group by group, from the cell `(x, y)` on.
    #[inline(always)]
    fn squared_speeds(&self, x: isize, y: isize, groups: usize) -> impl Iterator<Item = Lanes> {
        let (u, v) = (self.u.shifted(x, y, groups), self.v.shifted(x, y, groups));
        (0..groups).map(move |i| u.at(i) * u.at(i) + v.at(i) * v.at(i))
    }

    /// No sample between two corners is faster than the cells that it blends, but for rounding.
    #[inline]
    pub(crate) fn bound(&self, low: Vec2, high: Vec2) -> f32 {
        const ROUNDING: f32 = 1.001;
        let (width, height) = self.shape();
        let before = |at: f32, count: usize| (((at - 0.5) as i32).max(0) as usize).min(count - 1);
        let (left, mut most) = (before(low.x, width), Lanes::splat(0.0));
        let groups = (before(high.x, width) + 2 - left).div_ceil(LANES);
        for y in before(low.y, height)..(before(high.y, height) + 2).min(height) {
            most = self.squared_speeds(left as isize, y as isize, groups).fold(most, Lanes::max);
        }
        ROUNDING * most.largest().sqrt()
    }

    pub(crate) fn mean_speed(&self) -> f32 {
        let speeds = self.squared_speeds(0, 0, self.u.groups()).map(Lanes::sqrt);
        let total = speeds.fold(Lanes::splat(0.0), |sum, speed| sum + speed).total();
        total / (self.u.width() * self.u.height()) as f32
    }

    /// How fast air spreads out from each cell, by central differences with the edge values repeated.
    pub fn divergence(&self, out: &mut Field) {
        let groups = out.groups();
        let (u, v) = (self.u.stencil(groups), self.v.stencil(groups));
        out.update(groups, |i, _| u.slope_x(i) + v.slope_y(i));
        out.clear_gaps();

        let (width, height) = self.shape();
        // The flat loop saw zero beyond each edge.
        for (y, sign) in [(0, -0.5), (height - 1, 0.5)] {
            out.row_mut(y).iter_mut().zip(self.v.row(y)).for_each(|(out, v)| *out += sign * v);
        }
        for y in 0..height {
            out[(0, y)] -= 0.5 * self.u[(0, y)];
            out[(width - 1, y)] += 0.5 * self.u[(width - 1, y)];
        }
    }

    /// Semi-Lagrangian advection: each cell takes two values from where its air was a tick ago.
    /// It blends old values, so it can never make a new extreme.
    pub(crate) fn advect(&self, old: [&Field; 2], [first, second]: [&mut Field; 2], cell: f32, kept: f32) {
        let ((width, height), back) = (self.shape(), DT / cell);
        let (groups, last) = (width.div_ceil(LANES), (width as f32 + 1.0, height as f32 + 1.0));
        for y in 0..height {
            let (u, v) = (self.u.shifted(0, y as isize, groups), self.v.shifted(0, y as isize, groups));
            let seconds = &mut second.tail_mut(y).as_chunks_mut().0[..groups];
            lanes::update(first.tail_mut(y), groups, |i, _| {
                // Counted from the border, which is still air.
                let across = Lanes::counting(i * LANES + 1) - u.at(i) * back;
                let down = Lanes::splat(y as f32 + 1.0) - v.at(i) * back;
                let spots = self.u.spots((across, down), -1, last);
                seconds[i] = (old[1].patch(&spots).blend() * kept).values();
                old[0].patch(&spots).blend() * kept
            });
        }
        if !width.is_multiple_of(LANES) {
            first.clear_gaps();
            second.clear_gaps();
        }
    }

    pub(crate) fn add_slope(&mut self, of: &Field, factor: f32) {
        let groups = of.groups();
        let field = of.stencil(groups);
        self.u.update(groups, |i, u| (u + field.slope_x(i) * factor).zero_below(FAINTEST));
        self.v.update(groups, |i, v| (v + field.slope_y(i) * factor).zero_below(FAINTEST));
        self.u.clear_gaps();
        self.v.clear_gaps();
    }

    pub(crate) fn rewrite_disc(
        &mut self,
        cell: f32,
        centre: Vec2,
        radius: f32,
        mut new: impl FnMut(Vec2, Vec2) -> Vec2,
    ) {
        cells_in_disc(self.shape(), cell, centre, radius)
            .for_each(|(at, offset)| self.set(at, new(offset, self.get(at))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn no_sample_exceeds_the_bound_and_a_far_gust_does_not_raise_it() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let mut wind = Wind::new(11, 7);
            let gust = (random.between(0.0, 11.0) as usize, random.between(0.0, 7.0) as usize);
            wind.set(gust, random.direction() * 100.0);
            let low = vec2(random.between(-1.0, 12.0), random.between(-1.0, 8.0));
            let high = low + vec2(random.between(0.0, 5.0), random.between(0.0, 2.0));
            let bound = wind.bound(low, high);
            for place in [low, high, low.toward(high, random.unit())] {
                assert!(wind.sample(place).length() <= bound, "{place:?} within {low:?} to {high:?}");
            }
            if gust.1 as f32 > high.y + 3.0 {
                assert_eq!(bound, 0.0);
            }
        }
    }
}
