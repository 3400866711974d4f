//! The momentum equation, by central differences on uneven cells.
//!
//! Speeds are averaged plainly and flows by their widths, so carrying neither makes nor loses energy
//! (Verstappen and Veldman 2003). Where the cells grow, ripples too short for them are damped.

use super::mesh::{Mesh, Spacing};
use crate::Field;
use crate::lanes::{self, LANES, Lanes};

/// How fast each face's speed is changing, as if there were no body.
pub(super) fn find_rates(
    rates: &mut [Field; 2],
    flow: &[Field; 2],
    pressure: &Field,
    mesh: &Mesh,
    viscosity: f32,
) {
    find_rates_along::<1, 0>(&mut rates[0], flow, pressure, mesh, viscosity);
    find_rates_along::<0, 1>(&mut rates[1], flow, pressure, mesh, viscosity);
    let ([u, v], (columns, rows)) = (flow, mesh.shape());
    let (last, per_width) = (columns - 1, 1.0 / mesh.x.width(columns - 1));
    // The outflow takes what arrives, under a pressure of zero. The flat loop saw no speed beyond it.
    for y in 0..rows {
        let (leaving, entering) = (u[(columns, y)].max(0.0), u[(columns, y)].min(0.0));
        // Fluid that a swirl draws back in must pay for its speed in pressure, or it would bring energy with it.
        let push =
            leaving * (u[(last, y)] - u[(columns, y)]) + 2.0 * pressure[(last, y)] + entering * entering;
        rates[0][(columns, y)] = push * per_width;
        rates[1][(last, y)] -= 0.5 * leaving * v[(last, y)] * per_width;
    }
}

/// For the component that points `X` columns and `Y` rows on.
fn find_rates_along<const X: isize, const Y: isize>(
    rates: &mut Field,
    flow: &[Field; 2],
    pressure: &Field,
    mesh: &Mesh,
    viscosity: f32,
) {
    let (speed, other) = (&flow[Y as usize], &flow[X as usize]);
    let (columns, rows) =
        if X == 1 { (&mesh.x.at_faces, &mesh.y.at_centres) } else { (&mesh.x.at_centres, &mesh.y.at_faces) };
    let (groups, columns) = (columns.groups.len(), &columns.groups[..]);
    for (y, &row) in rows.each.iter().enumerate() {
        let row = Spacing::gathered([row; LANES]);
        // Steps are counted along this component, and then across it.
        let at = |field, along: isize, across: isize| {
            Field::shifted(field, along * X + across * Y, y as isize + along * Y + across * X, groups)
        };
        let (here, behind, ahead) = (at(speed, 0, 0), at(speed, -1, 0), at(speed, 1, 0));
        let (before, after) = (at(speed, 0, -1), at(speed, 0, 1));
        let crossing = [at(other, -1, 0), at(other, 0, 0), at(other, -1, 1), at(other, 0, 1)];
        let (pressure, pressure_behind) = (at(pressure, 0, 0), at(pressure, -1, 0));
        let (far_left, far_right) =
            (speed.shifted(-2, y as isize, groups), speed.shifted(2, y as isize, groups));
        lanes::update(rates.tail_mut(y), groups, |i, _| {
            let (along, across) = if X == 1 { (&columns[i], &row) } else { (&row, &columns[i]) };
            let (here, behind, ahead, before, after) =
                (here.at(i), behind.at(i), ahead.at(i), before.at(i), after.at(i));
            let flow = |behind: Lanes, ahead: Lanes| ahead + (behind - ahead) * along.lean;
            let rubbing = |before: Lanes, after: Lanes, at: &Spacing<Lanes>| {
                ((before - here) * at.per_before + (after - here) * at.per_after) * viscosity
            };
            let lengthways = ((behind + here) * (behind + here) - (ahead + here) * (ahead + here)) * 0.25
                + rubbing(behind, ahead, along)
                + (pressure_behind.at(i) - pressure.at(i));
            let sideways = ((before + here) * flow(crossing[0].at(i), crossing[1].at(i))
                - (after + here) * flow(crossing[2].at(i), crossing[3].at(i)))
                * 0.5
                + rubbing(before, after, across);
            let beside = if X == 1 { behind + ahead } else { before + after };
            let ripple = (far_left.at(i) + far_right.at(i)) - beside * 4.0 + here * 6.0;
            (lengthways * along.per_span + sideways * across.per_span - ripple * columns[i].damping)
                * along.is_free
        });
    }
}
