use crate::multigrid::{self, Multigrid};
use crate::wind::Wind;

/// Enough sweeps for the old-fashioned solver to feel the whole reach.
pub const GAUSS_SEIDEL_SWEEPS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solver {
    Multigrid,
    GaussSeidel,
}

impl Solver {
    /// Finds the pressure for the divergence that `grids` holds, starting from nothing.
    pub fn run(self, grids: &mut Multigrid) {
        match self {
            Self::Multigrid => grids.solve(),
            Self::GaussSeidel => {
                grids.restart();
                for _ in 0..GAUSS_SEIDEL_SWEEPS {
                    grids.gauss_seidel();
                }
            }
        }
    }
}

/// How hard, and how far, the air pushes back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The share of the correction applied each tick. It is below 1 because a thin layer gains and
    /// loses air vertically.
    pub share: f32,
    /// The distance over which a push fades, in paper cells; infinite for no screening.
    pub reach: f32,
    pub solver: Solver,
}

impl Projection {
    pub const STANDARD: Self = Self { share: 0.2, reach: 28.0, solver: Solver::Multigrid };

    pub fn screening(self, cell: f32) -> f32 {
        multigrid::screening(cell, self.reach)
    }

    pub(super) fn apply(self, wind: &mut Wind, grids: &mut Multigrid) {
        wind.divergence(grids.divergence_mut());
        self.solver.run(grids);
        wind.add_slope(grids.pressure(), self.share);
    }
}

impl Default for Projection {
    fn default() -> Self {
        Self::STANDARD
    }
}
