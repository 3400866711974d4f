//! The pressure that makes the flow incompressible, between walls.

use super::flow::Flow;
use super::walls::Walls;
use crate::Field;
use crate::lanes::Lanes;
use crate::poisson::Poisson;

/// The over-relaxation of [`Solver::sor`].
pub const SOR_WEIGHT: f32 = 1.8;

/// Both start from zero pressure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solver {
    /// Red-black sweeps. With a weight of 1, this is plain Gauss-Seidel.
    Sor {
        /// How many.
        sweeps: u32,
        /// The over-relaxation, from 1 to under 2.
        weight: f32,
    },
    /// V(2,2) cycles, until the RMS divergence is down to `share` of what it was.
    Multigrid {
        /// It stops after this many in any case.
        most_cycles: u32,
        /// From 0 to 1.
        share: f32,
    },
}

impl Solver {
    /// Down to 1 %, in at most ten cycles.
    pub const MULTIGRID: Self = Self::Multigrid { most_cycles: 10, share: 0.01 };

    /// This many sweeps at [`SOR_WEIGHT`].
    pub const fn sor(sweeps: u32) -> Self {
        Self::Sor { sweeps, weight: SOR_WEIGHT }
    }
}

pub(super) struct Projection {
    /// How easily fluid passes each cell's left and top faces.
    faces: Flow,
    leaks: Field,
    poisson: Poisson,
}

impl Projection {
    /// It must be fitted to the walls before use.
    pub fn new(width: usize, height: usize) -> Self {
        let leaks = Field::new(width + 1, height + 1);
        Self { faces: Flow::new(width, height), leaks, poisson: Poisson::new(width, height) }
    }

    pub fn fit(&mut self, walls: &Walls) {
        // The pressure is zero on an outflow face, half a cell from the nearest centre.
        const OUTLET: f32 = 2.0;
        self.faces.copy_from(&walls.open);
        self.leaks.clear();
        for outlet in &walls.outlets {
            self.faces.along_mut(outlet.axis)[outlet.face] = 0.0;
            self.leaks[outlet.cell] += OUTLET;
        }
        self.poisson.fit(&self.faces.u, &self.faces.v, &self.leaks);
        for outlet in &walls.outlets {
            self.faces.along_mut(outlet.axis)[outlet.face] = OUTLET;
        }
    }

    /// Corrects `flow`, adds `scale` times the pressure that did so to `total`, and returns the sweeps or cycles taken.
    pub fn project(&mut self, flow: &mut Flow, total: &mut Field, scale: f32, solver: Solver) -> u32 {
        let groups = total.groups();
        let (u, v) = (flow.u.stencil(groups), flow.v.stencil(groups));
        self.poisson.pose(|i| (u.centre.at(i) - u.right.at(i)) + (v.centre.at(i) - v.down.at(i)));
        let taken = match solver {
            Solver::Sor { sweeps, weight } => self.poisson.sor(sweeps, weight),
            Solver::Multigrid { most_cycles, share } => {
                self.poisson.conjugate_gradients(most_cycles, share, &|_, _| {})
            }
        };

        let p = self.poisson.pressure.stencil(groups);
        let (across, down) = (self.faces.u.strip(groups), self.faces.v.strip(groups));
        let (u, v) = (flow.u.groups_mut(groups), flow.v.groups_mut(groups));
        total.update(groups, |i, sum| {
            let here = p.centre.at(i);
            u[i] = (Lanes::new(u[i]) - across.at(i) * (here - p.left.at(i))).values();
            v[i] = (Lanes::new(v[i]) - down.at(i) * (here - p.up.at(i))).values();
            sum + here * scale
        });
        taken
    }
}
