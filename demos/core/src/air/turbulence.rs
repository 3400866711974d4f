//! Invented turbulence. A coarse grid smooths swirls away, so for a moment after a stir we seed a few
//! eddies and feed them by vorticity confinement (Fedkiw, Stam and Jensen 2001).

use crate::lanes::Lanes;
use crate::wind::Wind;
use crate::{DT, Field, Random, Vec2};

const STIRRED_TICKS: u32 = 30;
const EDDY_CHANCE: f32 = 0.25;
const EDDY_RADIUS: f32 = 24.0;
/// An eddy's top speed, as a share of the wind where it forms. Still air gets none.
const EDDY_SHARE: f32 = 0.45;
/// Confinement's acceleration, a second, for each unit of speed difference across a cell.
const CONFINEMENT: f32 = 4.0;

#[derive(Clone)]
pub(super) struct Turbulence {
    random: Random,
    centre: Vec2,
    radius: f32,
    ticks_left: u32,
    stirs_this_tick: u32,
    curl: Field,
    strength: Field,
}

impl Turbulence {
    pub fn new(width: usize, height: usize, random: Random) -> Self {
        let (curl, strength) = (Field::new(width, height), Field::new(width, height));
        Self { random, centre: Vec2::ZERO, radius: 0.0, ticks_left: 0, stirs_this_tick: 0, curl, strength }
    }

    pub fn stir(&mut self, centre: Vec2, radius: f32) {
        // Each stir of a tick has an equal chance of getting the next eddy.
        self.stirs_this_tick += 1;
        if self.random.chance(1.0 / self.stirs_this_tick as f32) {
            (self.centre, self.radius) = (centre, radius);
        }
        self.ticks_left = STIRRED_TICKS;
    }

    pub fn forget(&mut self) {
        self.ticks_left = 0;
    }

    pub fn roughen(&mut self, wind: &mut Wind, cell: f32) {
        self.stirs_this_tick = 0;
        if self.ticks_left == 0 {
            return;
        }
        self.ticks_left -= 1;
        if self.random.chance(EDDY_CHANCE) {
            self.seed_eddy(wind, cell);
        }
        self.confine(wind);
    }

    /// Eddies form at the rim of a stir, where moving air rubs against still air.
    fn seed_eddy(&mut self, wind: &mut Wind, cell: f32) {
        let centre = self.centre + self.random.direction() * (self.radius * self.random.between(0.9, 1.5));
        let sense = if self.random.chance(0.5) { 1.0 } else { -1.0 };
        let top_speed = sense * EDDY_SHARE * wind.sample(centre * (1.0 / cell)).length();
        wind.rewrite_disc(cell, centre, EDDY_RADIUS, |offset, wind| {
            let x = offset.length() / EDDY_RADIUS;
            wind + offset.unit().perp() * (top_speed * 4.0 * x * (1.0 - x))
        });
    }

    fn confine(&mut self, wind: &mut Wind) {
        let groups = self.curl.groups();
        let (u, v) = (wind.u.stencil(groups), wind.v.stencil(groups));
        self.curl.update(groups, |i, _| v.slope_x(i) - u.slope_y(i));
        self.curl.clear_gaps();
        let curl = self.curl.strip(groups);
        self.strength.update(groups, |i, _| (curl.at(i) * curl.at(i)).sqrt());

        let (strength, v) = (self.strength.stencil(groups), wind.v.groups_mut(groups));
        wind.u.update(groups, |i, u| {
            let (x, y) = (strength.slope_x(i), strength.slope_y(i));
            let push = curl.at(i) * (CONFINEMENT * DT) / ((x * x + y * y).sqrt() + 1e-3);
            v[i] = (Lanes::new(v[i]) - x * push).values();
            u + y * push
        });
    }
}
