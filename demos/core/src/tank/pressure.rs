//! The pressure that makes the flow incompressible, between walls.
//!
//! A wall is a face whose coefficient is zero. Multigrid's V-cycle steers conjugate gradients, which
//! mends what the coarse levels get wrong (McAdams, Sifakis and Teran 2010).

use super::coarse::{Level, Network};
use super::flow::{Axis, Flow};
use super::walls::Walls;
use crate::Field;
use crate::lanes::Lanes;
use crate::multigrid::{WEIGHT_AFTER, WEIGHT_BEFORE};

pub const SOR_WEIGHT: f32 = 1.8;

/// Both start from zero pressure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solver {
    /// Red-black sweeps. With a weight of 1, this is plain Gauss-Seidel.
    Sor { sweeps: u32, weight: f32 },
    /// V(2,2) cycles, until the RMS divergence is down to `share` of what it was.
    Multigrid { most_cycles: u32, share: f32 },
}

impl Solver {
    pub const MULTIGRID: Self = Self::Multigrid { most_cycles: 10, share: 0.01 };

    pub const fn sor(sweeps: u32) -> Self {
        Self::Sor { sweeps, weight: SOR_WEIGHT }
    }
}

/// How easily fluid passes each cell's left and top faces.
struct Operator {
    faces: Flow,
    /// One over the sum of a cell's four coefficients; zero for a cell that takes no part.
    gain: Field,
}

impl Operator {
    /// For each group of cells, the net flow out of them that `pressure` would drive.
    #[inline]
    fn outflow<'a>(&'a self, pressure: &'a Field, groups: usize) -> impl Fn(usize) -> Lanes + 'a {
        let (p, across, down) =
            (pressure.stencil(groups), self.faces.u.stencil(groups), self.faces.v.stencil(groups));
        move |i| {
            let here = p.centre.at(i);
            (across.centre.at(i) * (here - p.left.at(i)) + across.right.at(i) * (here - p.right.at(i)))
                + (down.centre.at(i) * (here - p.up.at(i)) + down.down.at(i) * (here - p.down.at(i)))
        }
    }

    /// The same operator with one node for each cell, row by row.
    fn network(&self) -> Network {
        let ((width, height), Flow { u, v }, mut network) =
            (self.faces.shape(), &self.faces, Network::default());
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (node, mut leak) = ((y * width + x) as u32, 0.0);
            for (ease, is_rim, back) in [(u[(x, y)], x == 0, 1), (v[(x, y)], y == 0, width as u32)] {
                if is_rim {
                    leak += ease;
                } else if ease > 0.0 {
                    network.links.push((node - back, node, ease));
                }
            }
            leak += if x + 1 == width { u[(width, y)] } else { 0.0 }
                + if y + 1 == height { v[(x, height)] } else { 0.0 };
            network.blocks.push((x as u32, y as u32));
            network.leaks.push(leak);
        }
        network
    }

    fn find_gain(&mut self) {
        let ((width, height), Flow { u, v }) = (self.faces.shape(), &self.faces);
        self.gain.set_each(|x, y| {
            let sum = if x < width && y < height {
                u[(x, y)] + u[(x + 1, y)] + v[(x, y)] + v[(x, y + 1)]
            } else {
                0.0
            };
            if sum > 0.0 { 1.0 / sum } else { 0.0 }
        });
    }
}

/// `value` in the cells that take part, and zero elsewhere.
#[inline]
fn where_live(gain: Lanes, value: Lanes) -> Lanes {
    Lanes::splat(0.0).if_below(gain, value, Lanes::splat(0.0))
}

/// The tank's own grid. During a solve, its source is what is still unexplained.
struct Finest {
    operator: Operator,
    source: Field,
    answer: Field,
    spare: Field,
}

impl Finest {
    fn jacobi(&mut self, weight: f32) {
        let groups = self.answer.groups();
        let (old, source, gain) =
            (self.answer.strip(groups), self.source.strip(groups), self.operator.gain.strip(groups));
        let outflow = self.operator.outflow(&self.answer, groups);
        self.spare.update(groups, move |i, _| old.at(i) + (source.at(i) - outflow(i)) * gain.at(i) * weight);
        std::mem::swap(&mut self.answer, &mut self.spare);
    }

    /// Smoothing on the way up mirrors that on the way down, as conjugate gradients requires.
    fn cycle(&mut self, coarser: &mut [Level]) {
        let (groups, (width, _)) = (self.answer.groups(), self.operator.faces.shape());
        let (source, gain) = (self.source.strip(groups), self.operator.gain.strip(groups));
        self.answer.update(groups, |i, _| source.at(i) * gain.at(i) * WEIGHT_AFTER);
        self.jacobi(WEIGHT_BEFORE);
        if let [coarse, coarsest @ ..] = coarser {
            let (source, outflow) = (self.source.strip(groups), self.operator.outflow(&self.answer, groups));
            self.spare.update(groups, move |i, _| source.at(i) - outflow(i));
            coarse.source.fill(0.0);
            for (y, parents) in coarse.parents.chunks(width).enumerate() {
                parents
                    .iter()
                    .zip(self.spare.row(y))
                    .for_each(|(&parent, residual)| coarse.source[parent as usize] += residual);
            }
            coarse.cycle(coarsest);
            for (y, parents) in coarse.parents.chunks(width).enumerate() {
                self.answer
                    .row_mut(y)
                    .iter_mut()
                    .zip(parents)
                    .for_each(|(answer, &parent)| *answer += coarse.answer[parent as usize]);
            }
        }
        self.jacobi(WEIGHT_BEFORE);
        self.jacobi(WEIGHT_AFTER);
    }
}

pub(super) struct Poisson {
    finest: Finest,
    coarser: Vec<Level>,
    pressure: Field,
    direction: Field,
}

impl Poisson {
    pub fn new(width: usize, height: usize) -> Self {
        let [gain, source, answer, spare, pressure, direction] =
            std::array::from_fn(|_| Field::new(width + 1, height + 1));
        let finest =
            Finest { operator: Operator { faces: Flow::new(width, height), gain }, source, answer, spare };
        Self { finest, coarser: Vec::new(), pressure, direction }
    }

    /// This allocates, so it belongs to a change of walls and not to a tick.
    pub fn fit(&mut self, walls: &Walls) {
        let operator = &mut self.finest.operator;
        Axis::BOTH
            .into_iter()
            .for_each(|axis| operator.faces.along_mut(axis).copy_from(walls.open.along(axis)));
        // The pressure is zero on an outflow face, half a cell from the nearest centre.
        walls.outlets.iter().for_each(|outlet| operator.faces.along_mut(outlet.axis)[outlet.face] = 2.0);
        operator.find_gain();
        self.coarser = Level::below(&operator.network());
    }

    /// Corrects `flow`, adds `scale` times the pressure that did so to `total`, and returns the sweeps or cycles taken.
    pub fn project(&mut self, flow: &mut Flow, total: &mut Field, scale: f32, solver: Solver) -> u32 {
        let (groups, finest) = (self.pressure.groups(), &mut self.finest);
        let (u, v, gain) =
            (flow.u.stencil(groups), flow.v.stencil(groups), finest.operator.gain.strip(groups));
        finest.source.update(groups, |i, _| {
            where_live(gain.at(i), (u.centre.at(i) - u.right.at(i)) + (v.centre.at(i) - v.down.at(i)))
        });
        self.pressure.clear();
        let taken = match solver {
            Solver::Sor { sweeps, weight } => self.sor(sweeps, weight),
            Solver::Multigrid { most_cycles, share } => self.conjugate_gradients(most_cycles, share),
        };

        let (p, faces) = (self.pressure.stencil(groups), &self.finest.operator.faces);
        let (across, down) = (faces.u.strip(groups), faces.v.strip(groups));
        flow.u.update(groups, |i, u| u - across.at(i) * (p.centre.at(i) - p.left.at(i)));
        flow.v.update(groups, |i, v| v - down.at(i) * (p.centre.at(i) - p.up.at(i)));
        let gain = self.finest.operator.gain.strip(groups);
        total.update(groups, |i, sum| where_live(gain.at(i), sum + p.centre.at(i) * scale));
        taken
    }

    fn sor(&mut self, sweeps: u32, weight: f32) -> u32 {
        let Finest { operator, source, spare, answer: weights } = &mut self.finest;
        let groups = source.groups();
        // Red cells hold the gain with a plus sign, and black ones with a minus.
        weights.set_each(|x, y| operator.gain[(x, y)] * if (x + y) % 2 == 0 { weight } else { -weight });
        let (source, weights) = (source.strip(groups), weights.strip(groups));
        // Overshooting leaves red and black out of step, which shows as a chequerboard of divergence.
        // So the last sweep does not overshoot.
        let strength = |sweep: u32| if sweep + 1 == sweeps { 1.0 / weight } else { 1.0 };
        for sign in (0..sweeps).flat_map(|sweep| [strength(sweep), -strength(sweep)]) {
            let (old, outflow) = (self.pressure.strip(groups), operator.outflow(&self.pressure, groups));
            spare.update(groups, move |i, _| {
                let weight = weights.at(i) * sign;
                old.at(i) + where_live(weight, (source.at(i) - outflow(i)) * weight)
            });
            std::mem::swap(&mut self.pressure, spare);
        }
        sweeps
    }

    fn conjugate_gradients(&mut self, most_cycles: u32, share: f32) -> u32 {
        // Below this, what is left is rounding, which a sealed pocket could never be rid of.
        const NEGLIGIBLE: f32 = 1e-8;
        let (finest, coarser) = (&mut self.finest, &mut self.coarser);
        let groups = self.pressure.groups();
        let goal = (share * share * finest.source.dot(&finest.source)).max(NEGLIGIBLE * groups as f32);
        let mut last_agreement = f32::INFINITY;
        for cycle in 0..most_cycles {
            if finest.source.dot(&finest.source) <= goal {
                return cycle;
            }
            finest.cycle(coarser);
            let (agreement, hint) = (finest.source.dot(&finest.answer), finest.answer.strip(groups));
            self.direction.update(groups, |i, old| hint.at(i) + old * (agreement / last_agreement) + 0.0);
            last_agreement = agreement;

            let (outflow, gain) =
                (finest.operator.outflow(&self.direction, groups), finest.operator.gain.strip(groups));
            finest.spare.update(groups, move |i, _| where_live(gain.at(i), outflow(i)));
            let stride = agreement / self.direction.dot(&finest.spare);
            if !(stride > 0.0 && stride.is_finite()) {
                return cycle;
            }
            let (direction, change) = (self.direction.strip(groups), finest.spare.strip(groups));
            self.pressure.update(groups, |i, pressure| pressure + direction.at(i) * stride);
            finest.source.update(groups, |i, residual| residual - change.at(i) * stride);
        }
        most_cycles
    }
}
