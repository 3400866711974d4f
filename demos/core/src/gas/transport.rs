//! Gas moves by fluxes through the faces between cells, so what leaves one cell enters the next.
//!
//! Tracing backwards, as the wind does, would copy gas wherever the wind spreads out. The price of
//! first-order upwind fluxes is that a drifting cloud blurs.

use super::GasTraits;
use crate::grid::cells_in_disc;
use crate::wind::Wind;
use crate::{Bounds, DT, Field, Vec2, kept_per_tick};

/// A thinner layer than this counts as faded, which keeps the worked box small.
const THINNEST: f32 = 1e-4;

/// The most of its gas that a cell may lose in one substep. Under 1, no depth goes negative.
const MOST_OUTFLOW: f32 = 0.9;

/// Where all the gas has gone, in cubic paper cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ledger {
    /// All that was added.
    pub emitted: f64,
    /// What went over the page's edge, or was drained.
    pub leaked: f64,
    /// What faded where it lay.
    pub faded: f64,
}

/// One gas. Guarantee: no depth is negative, and its [`Ledger`] balances but for rounding.
///
/// ```
/// use paperwind_core::air::Wind;
/// use paperwind_core::gas::{Gas, GasKind};
/// use paperwind_core::{Vec2, vec2};
///
/// let mut smoke = Gas::new(16, 16, 8.0, GasKind::Smoke.traits());
/// smoke.emit(vec2(64.0, 64.0), 12.0, 1000.0);
/// smoke.step(&Wind::new(16, 16), Vec2::ZERO);
/// let ledger = smoke.ledger();
/// assert!(ledger.faded > 0.0);
/// assert!((smoke.volume() + ledger.faded + ledger.leaked - 1000.0).abs() < 0.01);
/// ```
#[derive(Clone, Debug)]
pub struct Gas {
    traits: GasTraits,
    cell: f32,
    depth: Field,
    /// Every cell outside this box is empty.
    present: Option<Bounds>,
    /// For each column, the flux down into the row being worked.
    from_above: Vec<f32>,
    ledger: Ledger,
}

impl Gas {
    /// An empty grid of this many cells, each of side `cell`.
    pub fn new(width: usize, height: usize, cell: f32, traits: GasTraits) -> Self {
        let (depth, from_above) = (Field::new(width, height), vec![0.0; width]);
        Self { traits, cell, depth, present: None, from_above, ledger: Ledger::default() }
    }

    /// Depth in paper cells, for each air cell.
    pub fn depth(&self) -> &Field {
        &self.depth
    }

    /// Whether none is left on the page.
    pub fn is_empty(&self) -> bool {
        self.present.is_none()
    }

    /// The volume now on the page, in cubic paper cells.
    pub fn volume(&self) -> f64 {
        self.depth.sum() * self.cell_area()
    }

    /// Where the rest has gone.
    pub fn ledger(&self) -> Ledger {
        self.ledger
    }

    /// Adds a `volume`, in cubic paper cells, as a soft heap.
    pub fn emit(&mut self, centre: Vec2, radius: f32, volume: f32) {
        let radius = radius.max(self.cell);
        let cells = cells_in_disc(self.depth.shape(), self.cell, centre, radius);
        let weight = |offset: Vec2| 1.0 - offset.dot(offset) / (radius * radius);
        let total: f32 = cells.clone().map(|(_, offset)| weight(offset)).sum();
        if volume > 0.0 && total > 0.0 {
            let depth_per_weight = volume / (total * self.cell * self.cell);
            cells.for_each(|(at, offset)| self.add(at, weight(offset) * depth_per_weight));
        }
    }

    /// Tops the gas up to `floor` within `radius`.
    pub fn hold(&mut self, centre: Vec2, radius: f32, floor: f32) {
        self.disc(centre, radius).for_each(|at| self.add(at, (floor - self.depth[at]).max(0.0)));
    }

    /// Takes a `share` of the gas within `radius` off the page. It counts as leaked.
    pub fn drain(&mut self, centre: Vec2, radius: f32, share: f32) {
        if self.is_empty() {
            return;
        }
        self.disc(centre, radius).for_each(|at| {
            let taken = self.depth[at] * share;
            self.depth[at] -= taken;
            self.ledger.leaked += f64::from(taken) * self.cell_area();
        });
    }

    /// One tick in this wind, on a page whose slope is `tilt`, in g.
    pub fn step(&mut self, wind: &Wind, tilt: Vec2) {
        let Some(mut bounds) = self.present.clone() else { return };
        let slide = tilt * self.traits.slide;
        let mut seconds_left = DT;
        while seconds_left > 0.0 {
            bounds = bounds.grown(&self.depth);
            let substeps = (seconds_left * self.fastest_outflow(&bounds, wind, slide) / MOST_OUTFLOW).ceil();
            let seconds = seconds_left / substeps.max(1.0);
            self.exchange(&bounds, wind, slide, seconds);
            seconds_left -= seconds;
        }
        self.fade(&bounds);
    }

    fn disc(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = (usize, usize)> + use<> {
        cells_in_disc(self.depth.shape(), self.cell, centre, radius.max(self.cell)).map(|(at, _)| at)
    }

    fn add(&mut self, at: (usize, usize), depth: f32) {
        self.depth[at] += depth;
        self.ledger.emitted += f64::from(depth) * self.cell_area();
        Bounds::include(&mut self.present, at);
    }

    fn cell_area(&self) -> f64 {
        f64::from(self.cell * self.cell)
    }

    /// A bound on the share of its gas that any cell loses in a second.
    fn fastest_outflow(&self, bounds: &Bounds, wind: &Wind, slide: Vec2) -> f32 {
        let (deepest, across, down) =
            bounds.cells().fold((0.0_f32, 0.0_f32, 0.0_f32), |(depth, u, v), at| {
                (depth.max(self.depth[at]), u.max(wind.u[at].abs()), v.max(wind.v[at].abs()))
            });
        let spreading = self.traits.mixing + self.traits.slumping * deepest;
        (across + down + slide.x.abs() + slide.y.abs() + 4.0 * spreading / self.cell) / self.cell
    }

    /// Works in place: each face's flux is found once, from old depths, and handed on to the next cell.
    fn exchange(&mut self, bounds: &Bounds, wind: &Wind, slide: Vec2, seconds: f32) {
        let (mixing, slumping) = (self.traits.mixing / self.cell, 0.5 * self.traits.slumping / self.cell);
        let flux = |before: f32, after: f32, speed: f32| {
            let carried = speed * if speed > 0.0 { before } else { after };
            carried + (mixing + slumping * (before + after)) * (before - after)
        };
        let scale = seconds / self.cell;
        let Bounds { columns, rows } = bounds.clone();
        // Only the page's own edges can leak: elsewhere the box has a rim of empty cells.
        let mut leaked = 0.0_f64;

        for x in columns.clone() {
            let at = (x, rows.start);
            self.from_above[x] = flux(0.0, self.depth[at], wind.v[at] + slide.y);
            leaked -= f64::from(self.from_above[x]);
        }
        for y in rows {
            let first = (columns.start, y);
            let mut from_left = flux(0.0, self.depth[first], wind.u[first] + slide.x);
            leaked -= f64::from(from_left);
            for x in columns.clone() {
                let (here, [_, right, _, below]) = (self.depth[(x, y)], self.depth.neighbours(x, y));
                let across = 0.5 * (wind.u[(x, y)] + wind.u.nearest(x as isize + 1, y as isize));
                let down = 0.5 * (wind.v[(x, y)] + wind.v.nearest(x as isize, y as isize + 1));
                let (to_right, to_below) =
                    (flux(here, right, across + slide.x), flux(here, below, down + slide.y));
                self.depth[(x, y)] =
                    here + ((from_left - to_right) + (self.from_above[x] - to_below)) * scale;
                (from_left, self.from_above[x]) = (to_right, to_below);
            }
            leaked += f64::from(from_left);
        }
        leaked += self.from_above[columns].iter().copied().map(f64::from).sum::<f64>();
        self.ledger.leaked += leaked * f64::from(scale) * self.cell_area();
    }

    /// Also shrinks the box to what is left.
    fn fade(&mut self, bounds: &Bounds) {
        let kept = kept_per_tick(self.traits.fade_rate);
        let (mut present, mut faded) = (None, 0.0_f64);
        bounds.cells().for_each(|at| {
            let before = self.depth[at];
            let after = if before < THINNEST { 0.0 } else { before * kept };
            self.depth[at] = after;
            faded += f64::from(before - after);
            if after > 0.0 {
                Bounds::include(&mut present, at);
            }
        });
        self.present = present;
        self.ledger.faded += faded * self.cell_area();
    }
}

#[cfg(feature = "teaching")]
impl Gas {
    /// How many cells a step has to work on.
    pub fn worked_cells(&self) -> usize {
        self.present.as_ref().map_or(0, |bounds| bounds.columns.len() * bounds.rows.len())
    }
}
