//! The pressure on any grid whose faces each pass fluid with their own ease.
//!
//! A wall is a face whose coefficient is zero, and an outflow or a surface is a leak to zero pressure. Multigrid's
//! V-cycle preconditions conjugate gradients, which mends what the coarse levels get wrong (McAdams, Sifakis and
//! Teran 2010).

mod graph;
mod level;

use graph::Graph;
use level::{FINEST_WEIGHTS, Level, where_live};

use crate::Field;
use crate::lanes::Lanes;

/// Every field here has one more column and row than there are cells.
pub(crate) struct Poisson {
    pub pressure: Field,
    /// The first is the grid itself. During a solve, its source is what is still unexplained.
    levels: Vec<Level>,
    /// How many of those have anything to do.
    depth: usize,
    /// Each level's in turn, and the next one's.
    graphs: [Graph; 2],
    direction: Field,
}

impl Poisson {
    /// It must be fitted before use. That allocates only as the grid needs more room than it ever has.
    pub fn new(width: usize, height: usize) -> Self {
        let shapes = std::iter::successors(Some((width, height)), |&(columns, rows)| {
            (columns * rows > 1).then(|| (columns.div_ceil(2), rows.div_ceil(2)))
        });
        let [pressure, direction] = std::array::from_fn(|_| Field::new(width + 1, height + 1));
        let levels = shapes.map(|shape| Level::new(shape, 0)).collect();
        Self { pressure, levels, depth: 1, graphs: Default::default(), direction }
    }

    /// Takes up how easily fluid passes each cell's left face and its top face, and how easily it leaks. A face on
    /// the rim must be shut.
    pub fn fit(&mut self, across: &Field, down: &Field, leaks: &Field) {
        let [graph, coarser] = &mut self.graphs;
        graph.fit(across, down, leaks);
        self.levels[0].fit(graph);
        self.depth = 1;
        while !graph.links.is_empty() {
            let [.., fine, coarse] = &mut self.levels[..=self.depth] else {
                unreachable!("one block has no links")
            };
            coarser.coarsen(graph);
            coarse.fit(coarser);
            coarse.adopt(fine, graph, &coarser.parents);
            std::mem::swap(graph, coarser);
            self.depth += 1;
        }
    }

    /// Poses the problem, from zero pressure: `inflow` gives what must be pushed out of each group of cells. Returns
    /// the sum of its squares.
    #[inline]
    pub fn pose(&mut self, inflow: impl Fn(usize) -> Lanes) -> f32 {
        let (groups, finest) = (self.pressure.groups(), &mut self.levels[0]);
        let (gain, mut squares) = (finest.operator.gain.strip(groups), Lanes::splat(0.0));
        finest.source.update(groups, |i, _| {
            let inflow = where_live(gain.at(i), inflow(i));
            squares = squares + inflow * inflow;
            inflow
        });
        self.pressure.clear();
        squares.total()
    }

    /// Red-black sweeps.
    pub fn sor(&mut self, sweeps: u32, weight: f32) -> u32 {
        let Level { operator, source, spare, solution: gains, .. } = &mut self.levels[0];
        // Red cells hold the gain with a plus sign, and black ones with a minus.
        gains.set_each(|x, y| if (x + y) % 2 == 0 { operator.gain[(x, y)] } else { -operator.gain[(x, y)] });
        for sweep in 0..sweeps {
            // Overshooting leaves red and black out of step, which shows as a chequerboard of divergence.
            // So the last sweep does not overshoot.
            let weight = if sweep + 1 == sweeps { 1.0 } else { weight };
            for sign in [1.0, -1.0] {
                operator.pass(&self.pressure, [source, gains], spare, |here, around, [source, gain]| {
                    let gain = gain * sign;
                    here + where_live(gain, ((source + around) * gain - here) * weight)
                });
                std::mem::swap(&mut self.pressure, spare);
            }
        }
        sweeps
    }

    /// `left` is what [`Self::pose`] gave. Returns the cycles taken.
    pub fn conjugate_gradients(&mut self, mut left: f32, most_cycles: u32, share: f32) -> u32 {
        // Below this, what is left is rounding, which a sealed pocket could never be rid of.
        const NEGLIGIBLE: f32 = 1e-8;
        let [finest, coarser @ ..] = &mut self.levels[..self.depth] else { return 0 };
        let groups = self.pressure.groups();
        let mut last_rho = f32::INFINITY;
        let goal = (share * share * left).max(NEGLIGIBLE * groups as f32);
        for cycle in 0..most_cycles {
            if left <= goal {
                return cycle;
            }
            finest.cycle(coarser, FINEST_WEIGHTS);
            let (rho, preconditioned) = (finest.source.dot(&finest.solution), finest.solution.strip(groups));
            self.direction.update(groups, |i, old| preconditioned.at(i) + old * (rho / last_rho) + 0.0);
            last_rho = rho;

            // The finest grid has no irregular nodes, so the sums can be taken in the same passes.
            let (direction, diagonal) =
                (self.direction.stencil(groups), finest.operator.diagonal.strip(groups));
            let mut sum = Lanes::splat(0.0);
            finest.spare.update(groups, |i, _| {
                let (here, diagonal) = (direction.centre.at(i), diagonal.at(i));
                let outflow = where_live(diagonal, here * diagonal - direction.around(i));
                sum = sum + here * outflow;
                outflow
            });
            let alpha = rho / sum.total();
            if !(alpha > 0.0 && alpha.is_finite()) {
                return cycle;
            }
            let (change, mut sum) = (finest.spare.strip(groups), Lanes::splat(0.0));
            let pressure = self.pressure.groups_mut(groups);
            finest.source.update(groups, |i, residual| {
                pressure[i] = (Lanes::new(pressure[i]) + direction.centre.at(i) * alpha).values();
                let residual = residual - change.at(i) * alpha;
                sum = sum + residual * residual;
                residual
            });
            left = sum.total();
        }
        most_cycles
    }
}
