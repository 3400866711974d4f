//! Temperature between a hot wall and a cold one that faces it, stepped with the flow by central differences.
//!
//! The dye's heat is for looks: it does not conduct, and it fades. This kind is conserved.

use super::flow::Flow;
use crate::Field;
use crate::grid::At;

/// The hot wall's temperature. The cold wall's is as far below zero, and the other two pass no heat.
const HOT: f32 = 0.5;

/// A conserved temperature, between a hot wall and a cold one.
#[derive(Clone, Debug)]
pub struct Heat {
    /// In widths² a second.
    pub diffusivity: f32,
    /// Upward acceleration for each unit of temperature, in widths a second squared (Boussinesq).
    pub buoyancy: f32,
    /// The floor is the hot wall, and not the left one.
    is_from_below: bool,
    temperature: Field,
    start: Field,
    rate: Field,
}

impl Heat {
    /// How many fields it holds.
    pub(super) const FIELDS: usize = 3;

    pub(super) fn new(
        (width, height): (usize, usize),
        diffusivity: f32,
        buoyancy: f32,
        is_from_below: bool,
    ) -> Self {
        let [temperature, start, rate] = std::array::from_fn(|_| Field::new(width + 1, height + 1));
        Self { diffusivity, buoyancy, is_from_below, temperature, start, rate }
    }

    /// From -0.5 at the cold wall to 0.5 at the hot one.
    pub fn temperature_in(&self, cell: (usize, usize)) -> f32 {
        self.temperature[cell]
    }

    /// Replaces each cell's temperature with `new(cell, old)`.
    pub fn set_temperatures(&mut self, new: impl Fn(At, f32) -> f32) {
        let (width, height) = self.shape();
        for cell in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            self.temperature[cell] = new(cell, self.temperature[cell]);
        }
    }

    /// The heat that crosses the tank, over what conduction alone would carry: the mean of the two walls'.
    pub fn nusselt(&self) -> f32 {
        let (width, height) = self.shape();
        let (gap, length) = if self.is_from_below { (height, width) } else { (width, height) };
        let drops =
            self.wall_cells().map(|[hot, cold]| 2.0 * HOT - self.temperature[hot] + self.temperature[cold]);
        drops.sum::<f32>() * gap as f32 / length as f32
    }

    fn shape(&self) -> At {
        (self.temperature.width() - 1, self.temperature.height() - 1)
    }

    /// Each cell along the hot wall, with the one that faces it along the cold wall.
    fn wall_cells(&self) -> impl Iterator<Item = [At; 2]> + use<> {
        let ((width, height), is_from_below) = (self.shape(), self.is_from_below);
        let pair =
            move |at| if is_from_below { [(at, height - 1), (at, 0)] } else { [(0, at), (width - 1, at)] };
        (0..if is_from_below { width } else { height }).map(pair)
    }

    pub(super) fn begin_substep(&mut self) {
        self.start.copy_from(&self.temperature);
    }

    /// Adds buoyancy to `downward`, and takes one Runge-Kutta stage. Heat is conducted through the `open` faces.
    pub(super) fn stage(&mut self, flow: &Flow, open: &Flow, downward: &mut Field, seconds: f32, share: f32) {
        let (width, groups) = (flow.shape().0, self.rate.groups());
        let (conduction, lift) =
            (self.diffusivity * (width * width) as f32, 0.5 * self.buoyancy * width as f32);
        let fields = [&self.temperature, &flow.u, &flow.v, &open.u, &open.v];
        let [heat, u, v, open_u, open_v] = fields.map(|field| field.stencil(groups));
        downward.update(groups, |i, rate| rate - (heat.centre.at(i) + heat.up.at(i)) * lift);
        self.rate.update(groups, |i, _| {
            let (here, left, right, up, down) =
                (heat.centre.at(i), heat.left.at(i), heat.right.at(i), heat.up.at(i), heat.down.at(i));
            let carried = (u.centre.at(i) * (left + here) - u.right.at(i) * (right + here))
                + (v.centre.at(i) * (up + here) - v.down.at(i) * (down + here));
            let conducted = (open_u.centre.at(i) * (left - here) + open_u.right.at(i) * (right - here))
                + (open_v.centre.at(i) * (up - here) + open_v.down.at(i) * (down - here));
            carried * 0.5 + conducted * conduction
        });
        for (cell, wall) in self.wall_cells().flat_map(|[hot, cold]| [(hot, HOT), (cold, -HOT)]) {
            self.rate[cell] += 2.0 * conduction * (wall - self.temperature[cell]);
        }
        let (start, rate) = (self.start.strip(groups), self.rate.strip(groups));
        self.temperature.update(groups, |i, now| {
            (start.at(i) + (now - start.at(i) + rate.at(i) * seconds) * share).zero_below(1e-12)
        });
    }
}
