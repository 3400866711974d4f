//! Temperature between a hot left wall and a cold right one, stepped with the flow by central differences.
//!
//! The dye's heat is for looks: it does not conduct, and it fades. This kind is conserved.

use super::flow::Flow;
use crate::Field;

/// The left wall's temperature. The right wall's is as far below zero, and the other two pass no heat.
const HOT: f32 = 0.5;

/// A conserved temperature, between a hot left wall and a cold right one.
#[derive(Clone, Debug)]
pub struct Heat {
    /// In widths² a second.
    pub diffusivity: f32,
    /// Upward acceleration for each unit of temperature, in widths a second squared (Boussinesq).
    pub buoyancy: f32,
    temperature: Field,
    start: Field,
    rate: Field,
}

impl Heat {
    /// How many fields it holds.
    pub(super) const FIELDS: usize = 3;

    pub(super) fn new((width, height): (usize, usize), diffusivity: f32, buoyancy: f32) -> Self {
        let [temperature, start, rate] = std::array::from_fn(|_| Field::new(width + 1, height + 1));
        Self { diffusivity, buoyancy, temperature, start, rate }
    }

    /// From -0.5 at the cold wall to 0.5 at the hot one.
    pub fn temperature_in(&self, cell: (usize, usize)) -> f32 {
        self.temperature[cell]
    }

    /// The heat that crosses the tank, over what conduction alone would carry: the mean of the two walls'.
    pub fn nusselt(&self) -> f32 {
        let (width, height) = (self.temperature.width() - 1, self.temperature.height() - 1);
        let drops =
            (0..height).map(|y| 2.0 * HOT - self.temperature[(0, y)] + self.temperature[(width - 1, y)]);
        drops.sum::<f32>() * width as f32 / height as f32
    }

    pub(super) fn begin_substep(&mut self) {
        self.start.copy_from(&self.temperature);
    }

    /// Adds buoyancy to `downward`, and takes one Runge-Kutta stage. Heat is conducted through the `open` faces.
    pub(super) fn stage(&mut self, flow: &Flow, open: &Flow, downward: &mut Field, seconds: f32, share: f32) {
        let ((width, height), groups) = (flow.shape(), self.rate.groups());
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
        for (cell, wall) in (0..height).flat_map(|y| [((0, y), HOT), ((width - 1, y), -HOT)]) {
            self.rate[cell] += 2.0 * conduction * (wall - self.temperature[cell]);
        }
        let (start, rate) = (self.start.strip(groups), self.rate.strip(groups));
        self.temperature.update(groups, |i, now| {
            (start.at(i) + (now - start.at(i) + rate.at(i) * seconds) * share).zero_below(1e-12)
        });
    }
}
