//! The accurate way to step: carrying, viscosity, heat and pressure all together, by central differences.
//!
//! Each substep is third-order Runge-Kutta under the pressure of the last one, and a projection then
//! corrects that pressure (van Kan 1986). A steady flow therefore does not depend on the length of a step.
//!
//! Guarantee: second order in space and in time, with no viscosity of its own.
//! Weakness: the substeps must be short, and without real viscosity it grows ripples.

use super::flow::{Axis, Flow};
use super::heat::Heat;
use super::walls::{Edge, Walls};
use super::{SPEED_CAP, Tank};
use crate::{DT, Field, Vec2, vec2};

/// Runge-Kutta alone is stable up to 1.73 for carrying and 2.51 for diffusion. With the pressure held
/// through the stages, a cylinder's wake goes wrong at 1.5.
const CARRYING_LIMIT: f32 = 1.05;
const DIFFUSION_LIMIT: f32 = 2.3;

/// How far each stage moves from the substep's start toward one more forward step (Shu and Osher 1988).
const STAGES: [f32; 3] = [1.0, 0.25, 2.0 / 3.0];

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
        for _ in 0..substeps as u32 {
            self.substep(DT / substeps, viscosity);
        }
        let (groups, held) = (self.pressure.groups(), &self.held_pressure);
        self.pressure.update(groups, |i, pushes| pushes + held.strip(groups).at(i) * DT);
    }

    fn substep(&mut self, seconds: f32, viscosity: f32) {
        let (groups, cells, [start, rate]) = (self.pressure.groups(), self.cells_across(), &mut self.spare);
        Axis::BOTH.into_iter().for_each(|axis| start.along_mut(axis).copy_from(self.flow.along(axis)));
        self.heat.iter_mut().for_each(Heat::begin_substep);
        for share in STAGES {
            find_rates(rate, &self.flow, &self.held_pressure, &self.walls, viscosity);
            if let Some(heat) = &mut self.heat {
                heat.stage(&self.flow, &self.walls, &mut rate.v, seconds, share);
            }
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
            self.poisson.project(&mut self.flow, &mut self.held_pressure, 1.0 / seconds, solver);
        }
    }

    /// The force of the fluid on all the painted walls, over the density, in widths³ a second squared.
    /// It is the momentum that their faces refuse, and is known only under [`super::Advection::Central`].
    pub fn force_on_walls(&self) -> Vec2 {
        let ((width, height), cells) = (self.shape(), self.cells_across());
        let refused = |axis: Axis| {
            let (rate, open) = (self.spare[1].along(axis), self.walls.open.along(axis));
            let faces = (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y)));
            let friction = |face| {
                self.physics.viscosity
                    * cells
                    * cells
                    * self.walls.flanks.along(axis)[face]
                    * self.flow.along(axis)[face]
            };
            faces
                .map(|face| f64::from(if open[face] == 0.0 { rate[face] } else { friction(face) }))
                .sum::<f64>() as f32
        };
        vec2(refused(Axis::X), refused(Axis::Y)) * (1.0 / (cells * cells * cells))
    }
}

/// How fast each face's speed is changing. It is found for walls' faces too.
pub(super) fn find_rates(rate: &mut Flow, flow: &Flow, pressure: &Field, walls: &Walls, viscosity: f32) {
    let groups = pressure.groups();
    for (axis, other, (x, y)) in [(Axis::X, &flow.v, (1, 0)), (Axis::Y, &flow.u, (0, 1))] {
        // Steps are counted along this component, and then across it.
        let at = |field, along: isize, across: isize| {
            Field::shifted(field, along * x + across * y, along * y + across * x, groups)
        };
        let [here, behind, ahead, before, after] = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|(along, across)| at(flow.along(axis), along, across));
        let crossing = [(-1, 0), (0, 0), (-1, 1), (0, 1)].map(|(along, across)| at(other, along, across));
        let (pressure, pressure_behind) = (at(pressure, 0, 0), at(pressure, -1, 0));
        let flanks = walls.flanks.along(axis).strip(groups);
        rate.along_mut(axis).update(groups, |i, _| {
            let (here, behind, ahead, before, after) =
                (here.at(i), behind.at(i), ahead.at(i), before.at(i), after.at(i));
            let lengthways = (behind + here) * (behind + here) - (ahead + here) * (ahead + here);
            let sideways = (before + here) * (crossing[0].at(i) + crossing[1].at(i))
                - (after + here) * (crossing[2].at(i) + crossing[3].at(i));
            (lengthways + sideways) * 0.25
                + ((behind + ahead) + (before + after) - here * (flanks.at(i) + 4.0)) * viscosity
                + (pressure_behind.at(i) - pressure.at(i))
        });
    }
    mend_edges(rate, flow, pressure, walls, viscosity);
}

/// The flat loop saw zero beyond each edge. This adds what is really there.
fn mend_edges(rate: &mut Flow, flow: &Flow, pressure: &Field, walls: &Walls, viscosity: f32) {
    let ((width, height), [left, right, top, bottom]) = (flow.shape(), walls.edges);
    let from_beyond =
        |edge: Edge, inside: f32, inward: f32| edge.beyond(inside, width) * (viscosity + 0.25 * inward);
    for x in 1..width {
        let crossing = |y: usize| flow.v[(x - 1, y)] + flow.v[(x, y)];
        rate.u[(x, 0)] += from_beyond(top, flow.u[(x, 0)], crossing(0));
        rate.u[(x, height - 1)] += from_beyond(bottom, flow.u[(x, height - 1)], -crossing(height));
    }
    for y in 1..height {
        let crossing = |x: usize| flow.u[(x, y - 1)] + flow.u[(x, y)];
        rate.v[(0, y)] += from_beyond(left, flow.v[(0, y)], crossing(0));
        rate.v[(width - 1, y)] += from_beyond(right, flow.v[(width - 1, y)], -crossing(width));
    }
    // An outflow takes what arrives, under a pressure of zero half a cell from the last centre.
    for outlet in &walls.outlets {
        let (speed, inward) = (flow.along(outlet.axis), outlet.inward);
        let leaving = (-inward * speed[outlet.face]).max(0.0);
        rate.along_mut(outlet.axis)[outlet.face] = (leaving + viscosity)
            * (speed[outlet.inner_face] - speed[outlet.face])
            - 2.0 * inward * pressure[outlet.cell];
    }
}
