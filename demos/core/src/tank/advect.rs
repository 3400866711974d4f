//! Four ways for the flow to carry itself.

use super::flow::{Axis, Flow};
use super::walls::Walls;
use crate::{DT, Field, Vec2, vec2};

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

pub(super) fn advect(scheme: Advection, flow: &mut Flow, [first, second]: &mut [Flow; 2], walls: &Walls) {
    let origin = |place: Vec2, velocity: Vec2| walls.trace(place, place - velocity * DT);
    match scheme {
        Advection::SemiLagrangian | Advection::MacCormack => {
            each_open_face(flow, first, walls, |axis, face, place| {
                flow.sample(axis, origin(place, flow.on_face(axis, face))).0
            });
            if scheme == Advection::MacCormack {
                each_open_face(flow, second, walls, |axis, face, place| {
                    let velocity = flow.on_face(axis, face);
                    let returned = first.sample(axis, origin(place, -velocity)).0;
                    let (rough, sources) = flow.sample(axis, origin(place, velocity));
                    let (low, high) = sources.into_iter().fold((rough, rough), |(low, high), value| {
                        (if value < low { value } else { low }, if value > high { value } else { high })
                    });
                    (rough + 0.5 * (flow.along(axis)[face] - returned)).clamp(low, high)
                });
                std::mem::swap(first, second);
            }
            std::mem::swap(flow, first);
        }
        Advection::Central => {
            let fastest = |field: &Field| field.cells().map(f32::abs).fold(0.0, f32::max);
            let substeps = ((fastest(&flow.u) + fastest(&flow.v)) * DT).ceil().max(1.0);
            for _ in 0..substeps as u32 {
                forward_step(flow, flow, first, walls, DT / substeps, 1.0);
                forward_step(flow, first, second, walls, DT / substeps, 0.25);
                forward_step(flow, second, first, walls, DT / substeps, 2.0 / 3.0);
                std::mem::swap(flow, first);
                // With divergence left in it, this form can feed on itself.
                flow.cap(super::SPEED_CAP * flow.shape().0 as f32);
            }
        }
        Advection::Explicit => {
            forward_step(flow, flow, first, walls, DT, 1.0);
            std::mem::swap(flow, first);
        }
    }
}

/// Fills `out` with `new(axis, face, place)` on faces inside the fluid, and with `old` on the rest.
#[inline]
fn each_open_face(
    old: &Flow,
    out: &mut Flow,
    walls: &Walls,
    new: impl Fn(Axis, (usize, usize), Vec2) -> f32,
) {
    let mut fill = |axis: Axis| {
        let (open, out) = (walls.open.along(axis), out.along_mut(axis));
        out.copy_from(old.along(axis));
        for y in 0..open.height() {
            for (x, (out, _)) in
                out.row_mut(y).iter_mut().zip(open.row(y)).enumerate().filter(|(_, face)| *face.1 > 0.0)
            {
                *out = new(axis, (x, y), vec2(x as f32, y as f32) + axis.offset());
            }
        }
    };
    fill(Axis::X);
    fill(Axis::Y);
}

/// `out` is `start`, moved `share` of the way to one forward step from `now`.
fn forward_step(start: &Flow, now: &Flow, out: &mut Flow, walls: &Walls, seconds: f32, share: f32) {
    let (width, height) = now.shape();
    let squared = |speed: f32| speed * speed;
    // u v at a cell's top left corner. Along an edge, the one face beside the corner stands for both.
    let shear = |x: usize, y: usize| {
        let u = now.u[(x, y.saturating_sub(1))] + now.u[(x, y.min(height - 1))];
        0.25 * u * (now.v[(x.saturating_sub(1), y)] + now.v[(x.min(width - 1), y)])
    };
    each_open_face(start, out, walls, |axis, (x, y), _| {
        let outflow = match axis {
            Axis::X => {
                squared(now.in_cell((x, y)).x) - squared(now.in_cell((x - 1, y)).x) + shear(x, y + 1)
                    - shear(x, y)
            }
            Axis::Y => {
                squared(now.in_cell((x, y)).y) - squared(now.in_cell((x, y - 1)).y) + shear(x + 1, y)
                    - shear(x, y)
            }
        };
        let before = start.along(axis)[(x, y)];
        before + (now.along(axis)[(x, y)] - seconds * outflow - before) * share
    });
}
