//! The air's pressure solvers, as figures compare them.

use paperwind_core::Field;
use paperwind_core::air::Solver;
use paperwind_core::multigrid::Multigrid;

use crate::params::Choices;
use crate::rows;

pub const JACOBI_WEIGHT: f32 = 0.8;

pub const SOLVERS: Choices<Solver> = rows![
    ("multigrid", "Multigrid") => Solver::Multigrid,
    ("gauss-seidel", "Gauss–Seidel") => Solver::GaussSeidel,
];

/// Solves a field and its mirror images, and counts the cells whose pressures differ in any bit.
#[derive(Clone)]
pub struct MirrorTest {
    grids: Multigrid,
    original: Field,
    /// The answer to the left-right mirror image, flipped back.
    flipped: Field,
}

impl MirrorTest {
    pub fn new(width: usize, height: usize) -> Self {
        let [original, flipped] = [(); 2].map(|()| Field::new(width, height));
        Self { grids: Multigrid::new(width, height, 0.0), original, flipped }
    }

    /// The last test's direct answer, and the one found by way of a left-right mirror.
    pub fn answers(&self) -> [&Field; 2] {
        [&self.original, &self.flipped]
    }

    /// The size of the direct answer's largest value. It is never zero.
    pub fn strongest(&self) -> f32 {
        self.original.cells().map(f32::abs).fold(f32::MIN_POSITIVE, f32::max)
    }

    /// How far apart the two answers are, cell by cell.
    pub fn gaps(&self) -> impl Iterator<Item = f32> {
        self.original.cells().zip(self.flipped.cells()).map(|(direct, flipped)| (direct - flipped).abs())
    }

    /// Those gaps for drawing, from 0 to 1. The widest is 1, and even the narrowest shows.
    pub fn glow(&self) -> Field {
        const FAINTEST: f32 = 0.12;
        let widest = self.gaps().fold(0.0, f32::max);
        Field::from_fn(self.original.width(), self.original.height(), |x, y| {
            let gap = (self.original[(x, y)] - self.flipped[(x, y)]).abs();
            if gap > 0.0 { FAINTEST + (1.0 - FAINTEST) * gap / widest } else { 0.0 }
        })
    }

    /// The larger of the counts for a left-right and an up-down mirror.
    pub fn differing_cells(&mut self, divergence: &Field, solver: Solver, screening: f32) -> usize {
        let (width, height) = (divergence.width(), divergence.height());
        self.grids.set_screening(screening);
        self.grids.divergence_mut().copy_from(divergence);
        solver.run(&mut self.grids);
        self.original.copy_from(self.grids.pressure());

        let counts = [true, false].map(|sideways| {
            let mirror = |x, y| if sideways { (width - 1 - x, y) } else { (x, height - 1 - y) };
            self.grids.divergence_mut().set_each(|x, y| divergence[mirror(x, y)]);
            solver.run(&mut self.grids);
            let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            let (pressure, original) = (self.grids.pressure(), &self.original);
            if sideways {
                self.flipped.set_each(|x, y| pressure[mirror(x, y)]);
            }
            cells.filter(|&(x, y)| pressure[mirror(x, y)].to_bits() != original[(x, y)].to_bits()).count()
        });
        counts[0].max(counts[1])
    }
}
