//! Implicit viscosity, by Jacobi sweeps. Each sweep is a weighted mean, so it is stable at any strength.
//! Faces on painted walls hold zero, which makes those walls no-slip.

use super::flow::{Axis, Flow};
use super::walls::{Edge, Walls};
use crate::DT;
use crate::lanes::Lanes;

/// How far implicit diffusion reaches in one tick on a grid `cells` wide: `dt nu N²`.
pub fn diffusion_number(diffusivity: f32, cells: usize) -> f32 {
    DT * diffusivity * (cells * cells) as f32
}

/// Enough Jacobi sweeps to settle a diffusion step, up to a limit that keeps a tick short.
pub(super) fn diffusion_sweeps(number: f32) -> u32 {
    ((2.0 + 12.0 * number) as u32).min(60)
}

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
                let mean = (source.at(i) + old.around(i) * number) * gain;
                Lanes::splat(0.0).if_below(is_open.at(i), mean, source.at(i))
            });
            // The sweep saw zero beyond the edges that this component runs along. Add what is really there.
            let mut add_beyond = |edge: Edge, face: (usize, usize)| {
                next[face] += open[face] * edge.beyond(now[face], width) * number * gain;
            };
            if axis == Axis::X {
                for x in 1..width {
                    add_beyond(top, (x, 0));
                    add_beyond(bottom, (x, height - 1));
                }
            } else {
                for y in 1..height {
                    add_beyond(left, (0, y));
                    add_beyond(right, (width - 1, y));
                }
            }
            std::mem::swap(now, next);
        }
    }
}
