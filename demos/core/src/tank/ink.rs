//! One dye alone, twice as fine as the flow, for a tank with no walls inside it.
//!
//! It moves by the same limited, balanced MacCormack step as [`super::Dye`]. With one number to a texel, a SIMD
//! operation moves four texels, where that moves one.

use super::Tank;
use super::balance::{FAINTEST, leeway, share_to_give};
use super::flow::Flow;
use crate::grid::Patch;
use crate::lanes::{self, LANES, Lanes, Strip, split};
use crate::{DT, Field, Vec2, vec2};

/// One dye alone, twice as fine as the flow, for a tank with no walls inside it.
#[derive(Clone)]
pub struct Ink {
    density: Field,
    spare: [Field; 3],
    /// How far each texel of the row being worked moves in a tick, across and down.
    strides: Vec<[Lanes; 2]>,
}
debug_briefly!(Ink);

impl Ink {
    /// `density` takes a place in tank widths. Panics unless the tank's columns come in fours.
    pub fn new(tank: &Tank, density: impl Fn(Vec2) -> f32) -> Self {
        let (columns, rows) = tank.shape();
        assert!(columns.is_multiple_of(LANES), "ink needs a tank whose columns come in fours");
        let (width, height) = (2 * columns, 2 * rows);
        let place = |x, y| vec2(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / width as f32);
        Self {
            density: Field::from_fn(width, height, |x, y| density(place(x, y))),
            spare: [(); 3].map(|()| Field::new(width, height)),
            strides: vec![[Lanes::splat(0.0); 2]; width / LANES],
        }
    }

    /// The ink in each texel.
    pub fn density(&self) -> &Field {
        &self.density
    }

    /// A tick of the tank and of its ink, a unit of which rises at `buoyancy` widths a second squared.
    pub fn step(&mut self, tank: &mut Tank, buoyancy: f32) {
        self.buoy(tank, buoyancy);
        tank.step_flow();
        let Self { density, spare: [rough, out, leeways], strides } = self;
        for y in 0..density.height() {
            find_strides(strides, &tank.flow, y);
            lanes::update(rough.row_mut(y), strides.len(), |i, _| {
                patch(density, (i, y), strides[i], -1.0).blend()
            });
        }
        let (mut surplus, mut all_leeway) = (Lanes::splat(0.0), Lanes::splat(0.0));
        for y in 0..density.height() {
            find_strides(strides, &tank.flow, y);
            let before = Strip::new(density.row(y), strides.len());
            let leeways = &mut leeways.row_mut(y).as_chunks_mut().0[..strides.len()];
            lanes::update(out.row_mut(y), strides.len(), |i, _| {
                let error = before.at(i) - patch(rough, (i, y), strides[i], 1.0).blend();
                let upstream = patch(density, (i, y), strides[i], -1.0);
                let new = upstream.limit(upstream.blend() + error * 0.5);
                let (leeway, new) = (leeway(upstream.bounds(), before.at(i), new), new.zero_below(FAINTEST));
                (surplus, all_leeway) = (surplus + (new - before.at(i)), all_leeway + leeway);
                leeways[i] = leeway.values();
                new
            });
        }
        if tank.is_incompressible() {
            let share = share_to_give(Lanes::splat(surplus.total()), Lanes::splat(all_leeway.total()));
            let leeways = leeways.strip(out.groups());
            out.update(out.groups(), |i, new| new - leeways.at(i) * share);
        }
        std::mem::swap(density, out);
    }

    /// Each face is lifted by the four texels that touch it.
    fn buoy(&self, tank: &mut Tank, buoyancy: f32) {
        let ((columns, rows), kick) = (tank.shape(), 0.25 * buoyancy * DT * tank.cells_across());
        for y in 1..rows {
            let [above, below] =
                [2 * y - 1, 2 * y].map(|row| Strip::new(self.density.row(row), self.strides.len()));
            lanes::update(tank.flow.v.row_mut(y), columns / LANES, |i, v| {
                let both = |group: usize| above.at(group) + below.at(group);
                let (left, right) = Lanes::unzip(both(2 * i), both(2 * i + 1));
                v - (left + right) * kick
            });
        }
    }
}

/// A texel's centre is a quarter of a cell from its cell's, so each blend along the row is three to one.
fn find_strides(strides: &mut [[Lanes; 2]], flow: &Flow, y: usize) {
    let (groups, rows, level) = (strides.len() / 2, flow.shape().1, 0.5 * (y as f32 + 0.5));
    let along = |field, x: isize, (row, share): (usize, f32)| {
        let [upper, lower] = [row, row + 1].map(|row| Field::shifted(field, x, row as isize, groups));
        move |i: usize| (upper.at(i) + (lower.at(i) - upper.at(i)) * share) * (2.0 * DT)
    };
    let [left, right] = [0, 1].map(|x| along(&flow.u, x, split(level - 0.5, rows - 1)));
    let [before, here, after] = [-1, 0, 1].map(|x| along(&flow.v, x, split(level, rows)));
    let mix = |near: Lanes, far: Lanes| near * 0.75 + far * 0.25;
    for (i, pair) in strides.as_chunks_mut().0.iter_mut().enumerate() {
        let across = Lanes::zip(mix(left(i), right(i)), mix(right(i), left(i)));
        let down = Lanes::zip(mix(here(i), before(i)), mix(here(i), after(i)));
        *pair = [[across.0, down.0], [across.1, down.1]];
    }
}

/// What lies this many ticks downstream of a group of four texels.
#[inline(always)]
fn patch(field: &Field, (group, y): (usize, usize), [across, down]: [Lanes; 2], ticks: f32) -> Patch {
    let count = |cells: usize| cells as i32 as f32;
    let ends = (Lanes::counting(group * LANES) + across * ticks, down * ticks + count(y));
    field.patch(&field.spots(ends, 0, (count(field.width() - 1), count(field.height() - 1))))
}
