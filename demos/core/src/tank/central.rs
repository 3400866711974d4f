//! The accurate way to step: carrying, viscosity, heat and pressure all together, by central differences.
//!
//! Each substep is third-order Runge-Kutta under the pressure of the last one, and a projection then
//! corrects that pressure (van Kan 1986). A steady flow therefore does not depend on the length of a step.
//!
//! Guarantee: second order in space and in time, with no viscosity of its own.
//! Weakness: the substeps must be short, and without real viscosity it grows ripples.

use std::sync::Arc;

use super::flow::Axis;
use super::momentum::find_rates;
use super::workspace::Tools;
use super::{SPEED_CAP, Tank};
use crate::immersed::{Immersed, Ruler};
use crate::{DT, Outline, Vec2, vec2};

/// Runge-Kutta alone is stable up to 1.73 for carrying and 2.51 for diffusion. With the pressure held
/// through the stages, a cylinder's wake goes wrong at 1.5.
const CARRYING_LIMIT: f32 = 1.05;
const DIFFUSION_LIMIT: f32 = 2.3;

/// How far each stage moves from the substep's start toward one more forward step (Shu and Osher 1988).
pub(crate) const STAGES: [f32; 3] = [1.0, 0.25, 2.0 / 3.0];

/// Substeps a second, for fluid that crosses this many cells a second and diffuses this many cells² a second.
pub fn substep_rate(crossing: f32, diffusivity: f32) -> f32 {
    vec2(crossing / CARRYING_LIMIT, 8.0 * diffusivity / DIFFUSION_LIMIT).length()
}

impl Tank {
    pub(super) fn step_centrally(&mut self) {
        let cells = self.cells_across();
        let viscosity = self.physics.viscosity * cells * cells;
        let diffusivity = self.heat.as_ref().map_or(0.0, |heat| heat.diffusivity * cells * cells);
        let substeps =
            (DT * substep_rate(self.flow.fastest_crossing(), viscosity.max(diffusivity))).ceil().max(1.0);
        self.body_force = Vec2::ZERO;
        for _ in 0..substeps as u32 {
            let force = self.substep(DT / substeps, viscosity);
            self.body_force += force * (1.0 / substeps);
        }
        let (groups, held) = (self.pressure.groups(), &self.held_pressure);
        self.pressure.update(groups, |i, pushes| pushes + held.strip(groups).at(i) * DT);
    }

    /// Returns the force on the smooth body.
    fn substep(&mut self, seconds: f32, viscosity: f32) -> Vec2 {
        let (groups, cells) = (self.pressure.groups(), self.cells_across());
        let Tools { spare: [start, rate], projection } = self.workspace.tools(&self.walls);
        start.copy_from(&self.flow);
        if let Some(heat) = &mut self.heat {
            heat.begin_substep();
        }
        let mut force = Vec2::ZERO;
        for share in STAGES {
            find_rates(rate, &self.flow, &self.held_pressure, &self.walls, viscosity);
            if let Some(heat) = &mut self.heat {
                heat.stage(&self.flow, &self.walls.open, &mut rate.v, seconds, share);
            }
            let speeds = [&self.flow.u, &self.flow.v];
            force =
                (force + self.body.resist([&mut rate.u, &mut rate.v], speeds, seconds, viscosity)) * share;
            for axis in Axis::BOTH {
                let [start, rate, free] =
                    [&*start, &*rate, &self.walls.free].map(|flow| flow.along(axis).strip(groups));
                self.flow.along_mut(axis).update(groups, |i, now| {
                    start.at(i) + (now - start.at(i) + rate.at(i) * free.at(i) * seconds) * share
                });
            }
        }
        self.flow.cap(SPEED_CAP * cells);
        if let Some(solver) = self.physics.solver {
            projection.project(&mut self.flow, &mut self.held_pressure, 1.0 / seconds, solver);
        }
        force
    }

    /// Puts a smooth body in the flow. Only [`super::Advection::Central`] feels it, and dye does not.
    /// Panics unless it is more than two cells from each edge.
    pub fn set_body(&mut self, body: &Outline) {
        let ((columns, rows), cells) = (self.shape(), self.cells_across());
        let places =
            |count: usize, offset: f32| (0..count).map(|index| index as f32 + offset).collect::<Vec<_>>();
        let places = [columns, rows].map(|count| (places(count + 1, 0.0), places(count, 0.5)));
        let rulers = places.each_ref().map(|(faces, centres)| Ruler { faces, centres });
        self.body = Arc::new(Immersed::new(&body.mapped(|corner| corner * cells), rulers));
        self.body.stop([&mut self.flow.u, &mut self.flow.v]);
    }

    /// The force on that body over the last tick, over the density, in widths³ a second squared.
    pub fn force_on_body(&self) -> Vec2 {
        let cells = self.cells_across();
        self.body_force * (1.0 / (cells * cells * cells))
    }
}
