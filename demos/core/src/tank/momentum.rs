//! The momentum equation, by central differences: advection, viscosity and pressure.

use super::flow::{Axis, Flow};
use super::walls::{Edge, Walls};
use crate::Field;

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
            * (speed[outlet.inner_face()] - speed[outlet.face])
            - 2.0 * inward * pressure[outlet.cell];
    }
}
