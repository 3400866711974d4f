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
    /// It must be fitted before use. That allocates only if the walls need more room than they ever have.
    pub fn new(width: usize, height: usize) -> Self {
        Self::with_room(width, height, 0)
    }

    /// With room from the start for this many cells, however they lie.
    pub fn with_room(width: usize, height: usize, cells: usize) -> Self {
        let shapes = std::iter::successors(Some((width, height)), |&(columns, rows)| {
            (columns * rows > 1).then(|| (columns.div_ceil(2), rows.div_ceil(2)))
        });
        let [pressure, direction] = std::array::from_fn(|_| Field::new(width + 1, height + 1));
        let levels =
            shapes.enumerate().map(|(depth, shape)| Level::new(shape, cells >> depth.min(3))).collect();
        Self { pressure, levels, depth: 1, graphs: [cells; 2].map(Graph::with_room), direction }
    }

    /// Takes up how easily fluid passes each cell's left face and its top face, and how easily it leaks. A face on
    /// the rim must be shut.
    pub fn fit(&mut self, across: &Field, down: &Field, leaks: &Field) {
        let [graph, coarser] = &mut self.graphs;
        graph.fit(across, down, leaks);
        self.levels[0].fit(graph);
        self.direction.clear();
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

    /// Poses the problem, from zero pressure: `inflow` gives what must be pushed out of each group of cells.
    #[inline]
    pub fn pose(&mut self, inflow: impl Fn(usize) -> Lanes) {
        let (groups, Level { operator, source, .. }) = (self.pressure.groups(), &mut self.levels[0]);
        let gain = operator.gain.strip(groups);
        source.update_in(&operator.spans, groups, |i, _| where_live(gain.at(i), inflow(i)));
        self.pressure.clear();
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

    /// Adds to what was posed at one cell, which must be one that takes part.
    pub fn add_inflow(&mut self, at: usize, inflow: f32) {
        self.levels[0].source[at] += inflow;
    }

    pub fn takes_part(&self, at: usize) -> bool {
        self.levels[0].operator.gain[at] > 0.0
    }

    /// Until `share` of what was posed is left. `coupled` adds any further outflow that a pressure causes. Returns the
    /// cycles taken.
    pub fn conjugate_gradients(
        &mut self,
        most_cycles: u32,
        share: f32,
        coupled: &dyn Fn(&Field, &mut Field),
    ) -> u32 {
        // Below this, what is left is rounding, which a sealed pocket could never be rid of.
        const NEGLIGIBLE: f32 = 1e-8;
        let [finest, coarser @ ..] = &mut self.levels[..self.depth] else { return 0 };
        let groups = self.pressure.groups();
        let (mut left, mut last_rho) =
            (finest.source.dot(&finest.source, &finest.operator.spans), f32::INFINITY);
        let goal = (share * share * left).max(NEGLIGIBLE * groups as f32);
        for cycle in 0..most_cycles {
            if left <= goal {
                return cycle;
            }
            finest.cycle(coarser, FINEST_WEIGHTS);
            let Level { operator, source, solution, spare, .. } = finest;
            let (spans, preconditioned) = (&operator.spans, solution.strip(groups));
            let rho = source.dot(solution, spans);
            self.direction
                .update_in(spans, groups, |i, old| preconditioned.at(i) + old * (rho / last_rho) + 0.0);
            last_rho = rho;

            operator.pass(&self.direction, [&operator.diagonal; 2], spare, |here, around, [diagonal, _]| {
                where_live(diagonal, here * diagonal - around)
            });
            coupled(&self.direction, spare);
            let alpha = rho / self.direction.dot(spare, spans);
            if !(alpha > 0.0 && alpha.is_finite()) {
                return cycle;
            }
            let (direction, change) = (self.direction.strip(groups), spare.strip(groups));
            let (pressure, mut sum) = (self.pressure.groups_mut(groups), Lanes::splat(0.0));
            source.update_in(spans, groups, |i, residual| {
                pressure[i] = (Lanes::new(pressure[i]) + direction.at(i) * alpha).values();
                let residual = residual - change.at(i) * alpha;
                sum = sum + residual * residual;
                residual
            });
            left = sum.total();
        }
        most_cycles
    }
}
