//! Implicit viscosity, by Jacobi sweeps. Each sweep is a weighted mean, so it is stable at any strength.
//! Faces on painted walls hold zero, which makes those walls no-slip.

use super::flow::{Axis, Flow};
use super::walls::{Edge, Walls};
use super::{diffusion_number, diffusion_sweeps};
use crate::lanes::Lanes;

pub(super) fn diffuse(flow: &mut Flow, [before, next]: &mut [Flow; 2], walls: &Walls, viscosity: f32) {
    let (width, height) = flow.shape();
    let number = diffusion_number(viscosity, width);
    if number == 0.0 {
        return;
    }
    let (groups, gain) = (flow.u.groups(), 1.0 / (1.0 + 4.0 * number));
    for axis in Axis::BOTH {
        let (now, before, next, open) =
            (flow.along_mut(axis), before.along_mut(axis), next.along_mut(axis), walls.open.along(axis));
        before.copy_from(now);
        let [left, right, top, bottom] = walls.edges;
        for _ in 0..diffusion_sweeps(number) {
            let (old, source, is_open) = (now.stencil(groups), before.strip(groups), open.strip(groups));
            next.update(groups, |i, _| {
                Lanes::splat(0.0).if_below(
                    is_open.at(i),
                    (source.at(i) + old.around(i) * number) * gain,
                    source.at(i),
                )
            });
            // The sweep saw zero beyond the edges that this component runs along. Add what is really there.
            let mut add_beyond = |edge: Edge, face: (usize, usize)| {
                next[face] += open[face] * edge.beyond(now[face], width) * number * gain;
            };
            match axis {
                Axis::X => (1..width).for_each(|x| {
                    [(top, 0), (bottom, height - 1)]
                        .into_iter()
                        .for_each(|(edge, y)| add_beyond(edge, (x, y)))
                }),
                Axis::Y => (1..height).for_each(|y| {
                    [(left, 0), (right, width - 1)].into_iter().for_each(|(edge, x)| add_beyond(edge, (x, y)))
                }),
            }
            std::mem::swap(now, next);
        }
    }
}
