//! Four ways for the flow to carry itself.

use super::flow::{Axis, Flow};
use super::momentum::find_rates;
use super::walls::Walls;
use crate::grid::{At, Patch};
use crate::lanes::{self, LANES, Lanes};
use crate::{DT, Field, Vec2, vec2};

/// How the flow carries itself.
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
pub(super) fn advect(scheme: Advection, flow: &mut Flow, spare: &mut [Flow; 2], walls: &Walls) {
    if scheme == Advection::Explicit {
        let (groups, [rates, Flow { u: no_pressure, .. }]) = (flow.u.groups(), spare);
        no_pressure.clear();
        find_rates(rates, flow, no_pressure, walls, 0.0);
        for axis in Axis::BOTH {
            let (rate, open) = (rates.along(axis).strip(groups), walls.open.along(axis).strip(groups));
            flow.along_mut(axis).update(groups, |i, speed| speed + rate.at(i) * open.at(i) * DT);
        }
    } else {
        let is_sharp = scheme == Advection::MacCormack;
        trace_back::<false>(flow, spare, walls, is_sharp);
        trace_back::<true>(flow, spare, walls, is_sharp);
        std::mem::swap(flow, &mut spare[0]);
    }
}

/// Carries one component into `out`. The axis is a constant so that each gets a loop of its own.
fn trace_back<const IS_DOWN: bool>(flow: &Flow, [out, rough]: &mut [Flow; 2], walls: &Walls, is_sharp: bool) {
    let axis = if IS_DOWN { Axis::Y } else { Axis::X };
    let (old, rough, out) = (flow.along(axis), rough.along_mut(axis), out.along_mut(axis));
    each_open_face::<IS_DOWN>(flow, if is_sharp { rough } else { out }, walls, |_, paths| {
        paths.patch(old, -DT).blend()
    });
    if is_sharp {
        each_open_face::<IS_DOWN>(flow, out, walls, |here, paths| {
            let (error, upstream) = (here - paths.patch(rough, DT).blend(), paths.patch(old, -DT));
            upstream.limit(upstream.blend() + error * 0.5)
        });
    }
}

/// The straight paths that fluid takes through four faces in a row.
struct Characteristics<'a> {
    walls: &'a Walls,
    first: At,
    offset: Vec2,
    velocity: (Lanes, Lanes),
    last: (f32, f32),
    /// 1 for each face that is in the fluid, if any of them might reach a wall.
    near_walls: Option<Lanes>,
}

impl Characteristics<'_> {
    /// What lies in `field` this many seconds downstream. Beyond an edge, it is as it is at the edge.
    #[inline(always)]
    fn patch(&self, field: &Field, seconds: f32) -> Patch {
        let (x, y) = (Lanes::counting(self.first.0), Lanes::splat(self.first.1 as i32 as f32));
        let mut ends = (x + self.velocity.0 * seconds, y + self.velocity.1 * seconds);
        if let Some(open) = self.near_walls {
            ends = self.stopped_by_walls(ends, open);
        }
        field.patch(&field.spots(ends, 0, self.last))
    }

    #[inline(never)]
    fn stopped_by_walls(&self, (x, y): (Lanes, Lanes), open: Lanes) -> (Lanes, Lanes) {
        let (mut x, mut y) = (x.values(), y.values());
        for lane in (0..LANES).filter(|&lane| open.values()[lane] > 0.0) {
            let from = vec2((self.first.0 + lane) as f32, self.first.1 as f32) + self.offset;
            Vec2 { x: x[lane], y: y[lane] } =
                self.walls.trace(from, vec2(x[lane], y[lane]) + self.offset) - self.offset;
        }
        (Lanes::new(x), Lanes::new(y))
    }
}

/// Fills `out` with `new(old, paths)` on faces inside the fluid, and with the old speed on the rest.
#[inline(always)]
fn each_open_face<const IS_DOWN: bool>(
    flow: &Flow,
    out: &mut Field,
    walls: &Walls,
    new: impl Fn(Lanes, Characteristics<'_>) -> Lanes,
) {
    let (axis, other, (dx, dy)) =
        if IS_DOWN { (Axis::Y, &flow.u, (0, -1)) } else { (Axis::X, &flow.v, (-1, 0)) };
    let ((width, height), offset) = (flow.shape(), axis.offset());
    let (groups, last) =
        ((width + 1).div_ceil(LANES), (width as f32 - 2.0 * offset.x, height as f32 - 2.0 * offset.y));
    for y in 0..=height {
        let strip = |field, x: isize, down: isize| Field::shifted(field, x, y as isize + down, groups);
        let (own, open, room) =
            (strip(flow.along(axis), 0, 0), strip(walls.open.along(axis), 0, 0), strip(&walls.reach, 0, 0));
        let around = [
            strip(other, dx, dy),
            strip(other, dx + 1, dy),
            strip(other, dx, dy + 1),
            strip(other, dx + 1, dy + 1),
        ];
        lanes::update(out.tail_mut(y), groups, |i, _| {
            let (here, open) = (own.at(i), open.at(i));
            let across = ((around[0].at(i) + around[1].at(i)) + (around[2].at(i) + around[3].at(i))) * 0.25;
            let reach = (here * here).max(across * across).sqrt() * DT;
            let near_walls = (room.at(i) - reach).any_below(f32::MIN_POSITIVE).then_some(open);
            let velocity = if IS_DOWN { (across, here) } else { (here, across) };
            let paths = Characteristics { walls, first: (i * LANES, y), offset, velocity, last, near_walls };
            Lanes::splat(0.0).if_below(open, new(here, paths), here)
        });
    }
}
