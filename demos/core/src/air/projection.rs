use crate::multigrid::{self, Multigrid};
use crate::wind::Wind;

/// Enough sweeps for the old-fashioned solver to feel the whole reach.
pub const GAUSS_SEIDEL_SWEEPS: u32 = 12;

/// How the air's pressure is found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solver {
    /// One pass of full multigrid.
    Multigrid,
    /// [`GAUSS_SEIDEL_SWEEPS`] sweeps in place, which favour one side.
    GaussSeidel,
}

impl Solver {
    /// Finds the pressure for the divergence that `grids` holds, starting from nothing.
    pub fn run(self, grids: &mut Multigrid) {
        match self {
            Self::Multigrid => grids.solve(),
            Self::GaussSeidel => grids.solve_by_gauss_seidel(GAUSS_SEIDEL_SWEEPS),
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
    /// How the pressure is found.
    pub solver: Solver,
}

impl Projection {
    /// What a new air has.
    pub const STANDARD: Self = Self { share: 0.2, reach: 28.0, solver: Solver::Multigrid };

    /// The pressure equation's `s`, for air cells of this side.
    pub fn screening(self, cell: f32) -> f32 {
        multigrid::screening(cell, self.reach)
    }

    pub(super) fn apply(self, wind: &mut Wind, grids: &mut Multigrid) {
        wind.divergence(grids.divergence_mut());
        self.solver.run(grids);
        wind.add_slope(grids.pressure(), self.share);
    }
}
