use super::cells_in_disc;
use crate::lanes::Lanes;
use crate::{DT, Field, Vec2, vec2};

/// Slower wind than this is cut to zero before it can become a denormal.
const FAINTEST: f32 = 1e-4;

/// A velocity at the centre of each air cell, in paper cells a second.
#[derive(Clone)]
pub struct Wind {
    pub u: Field,
    pub v: Field,
}

impl Wind {
    pub fn new(width: usize, height: usize) -> Self {
        Self { u: Field::new(width, height), v: Field::new(width, height) }
    }

    /// Columns and rows.
    pub fn shape(&self) -> (usize, usize) {
        (self.u.width(), self.u.height())
    }

    #[inline]
    pub fn get(&self, cell: (usize, usize)) -> Vec2 {
        vec2(self.u[cell], self.v[cell])
    }

    #[inline]
    pub fn set(&mut self, cell: (usize, usize), wind: Vec2) {
        (self.u[cell], self.v[cell]) = (wind.x, wind.y);
    }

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

    pub fn fastest(&self) -> f32 {
        let groups = self.u.groups();
        let (u, v) = (self.u.strip(groups), self.v.strip(groups));
        let most = (0..groups).fold(Lanes::splat(0.0), |most, i| {
            let squared = u.at(i) * u.at(i) + v.at(i) * v.at(i);
            most.max(squared)
        });
        most.sqrt().values().into_iter().fold(0.0, f32::max)
    }

    pub fn mean_speed(&self) -> f32 {
        let (groups, (width, height)) = (self.u.groups(), self.shape());
        let (u, v) = (self.u.strip(groups), self.v.strip(groups));
        let sums = (0..groups)
            .fold(Lanes::splat(0.0), |sum, i| sum + (u.at(i) * u.at(i) + v.at(i) * v.at(i)).sqrt());
        sums.values().into_iter().sum::<f32>() / (width * height) as f32
    }

    /// How fast air spreads out from each cell, by central differences with the edge values repeated.
    pub fn divergence(&self, out: &mut Field) {
        let groups = out.groups();
        let (u, v) = (self.u.stencil(groups), self.v.stencil(groups));
        out.update(groups, |i, _| u.slope_x(i) + v.slope_y(i));
        out.clear_gaps();

        let (width, height) = self.shape();
        let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        for (x, y) in (0..width).flat_map(|x| [(x, 0), (x, height - 1)]).chain(sides) {
            let (i, j) = (x as isize, y as isize);
            out[(x, y)] = (self.u.nearest(i + 1, j) - self.u.nearest(i - 1, j)) * 0.5
                + (self.v.nearest(i, j + 1) - self.v.nearest(i, j - 1)) * 0.5;
        }
    }

    /// Semi-Lagrangian advection: each cell takes two values from where its air was a tick ago.
    /// It blends old values, so it can never make a new extreme.
    pub(super) fn advect(&self, old: [&Field; 2], [first, second]: [&mut Field; 2], cell: f32, kept: f32) {
        for y in 0..self.u.height() {
            let here = self.u.row(y).iter().zip(self.v.row(y));
            let next = first.row_mut(y).iter_mut().zip(second.row_mut(y));
            for (x, ((&u, &v), next)) in here.zip(next).enumerate() {
                let origin = self.u.spot(vec2(x as f32 + 0.5, y as f32 + 0.5) - vec2(u, v) * (DT / cell));
                (*next.0, *next.1) = (old[0].read(origin) * kept, old[1].read(origin) * kept);
            }
        }
    }

    pub(super) fn add_slope(&mut self, of: &Field, factor: f32) {
        let groups = of.groups();
        let field = of.stencil(groups);
        self.u.update(groups, |i, u| (u + field.slope_x(i) * factor).zero_below(FAINTEST));
        self.v.update(groups, |i, v| (v + field.slope_y(i) * factor).zero_below(FAINTEST));
        self.u.clear_gaps();
        self.v.clear_gaps();
    }

    pub(super) fn rewrite_disc(
        &mut self,
        cell: f32,
        centre: Vec2,
        radius: f32,
        mut new: impl FnMut(Vec2, Vec2) -> Vec2,
    ) {
        cells_in_disc(self.shape(), cell, centre, radius).for_each(|(at, offset)| {
            self.set(at, new(offset, self.get(at)));
        });
    }
}
