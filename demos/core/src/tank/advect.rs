//! Four ways for the flow to carry itself.

use super::central::find_rates;
use super::flow::{Axis, Flow};
use super::walls::Walls;
use crate::{DT, Vec2, vec2};

type At = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advection {
    /// Trace back and blend (Stam 1999). It cannot blow up, but it smears.
    SemiLagrangian,
    /// Trace back, then forward again to learn the error, and take half of that off. The result is
    /// held within the values it was blended from (Selle and others 2008).
    MacCormack,
    /// Central fluxes, with third-order Runge-Kutta steps within the CFL limit. It smears nothing,
    /// so it needs real viscosity to stay smooth.
    Central,
    /// Central fluxes in one plain forward step. This is unstable, and is here to show that.
    Explicit,
}

/// The central scheme does more than carry, so it has a step of its own.
pub(super) fn advect(scheme: Advection, flow: &mut Flow, [first, second]: &mut [Flow; 2], walls: &Walls) {
    if scheme == Advection::Explicit {
        let groups = flow.u.groups();
        second.u.clear();
        find_rates(first, flow, &second.u, walls, 0.0);
        for axis in Axis::BOTH {
            let (rate, open) = (first.along(axis).strip(groups), walls.open.along(axis).strip(groups));
            flow.along_mut(axis).update(groups, |i, speed| speed + rate.at(i) * open.at(i) * DT);
        }
    } else {
        trace_back::<false>(flow, first, second, walls, scheme == Advection::MacCormack);
        trace_back::<true>(flow, first, second, walls, scheme == Advection::MacCormack);
        std::mem::swap(flow, first);
    }
}

/// Carries one component into `out`. The axis is a constant so that each gets a loop of its own.
fn trace_back<const IS_DOWN: bool>(
    flow: &Flow,
    out: &mut Flow,
    rough: &mut Flow,
    walls: &Walls,
    is_sharp: bool,
) {
    let axis = if IS_DOWN { Axis::Y } else { Axis::X };
    let origin = |face: At, velocity: Vec2| {
        let (place, stride) =
            (vec2(face.0 as i32 as f32, face.1 as i32 as f32) + axis.offset(), velocity * -DT);
        if walls.is_clear(face, stride) { place + stride } else { walls.trace(place, place + stride) }
    };
    let target = if is_sharp { &mut *rough } else { &mut *out };
    each_open_face(axis, flow, target, walls, |face| {
        flow.sample(axis, origin(face, flow.on_face(axis, face))).0
    });
    if is_sharp {
        each_open_face(axis, flow, out, walls, |face| {
            let velocity = flow.on_face(axis, face);
            let error = flow.along(axis)[face] - rough.sample(axis, origin(face, -velocity)).0;
            let (blend, [a, b, c, d]) = flow.sample(axis, origin(face, velocity));
            let (min, max) =
                (|a: f32, b: f32| if b < a { b } else { a }, |a: f32, b: f32| if a < b { b } else { a });
            max(min(min(a, b), min(c, d)), min(max(max(a, b), max(c, d)), blend + 0.5 * error))
        });
    }
}

/// Fills one component of `out` with `new(face)` on faces inside the fluid, and with `old` on the rest.
#[inline(always)]
fn each_open_face(axis: Axis, old: &Flow, out: &mut Flow, walls: &Walls, new: impl Fn(At) -> f32) {
    let (open, out) = (walls.open.along(axis), out.along_mut(axis));
    out.copy_from(old.along(axis));
    for y in 0..open.height() {
        for (x, (out, &open)) in out.row_mut(y).iter_mut().zip(open.row(y)).enumerate() {
            if open > 0.0 {
                *out = new((x, y));
            }
        }
    }
}
