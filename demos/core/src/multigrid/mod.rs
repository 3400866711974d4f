//! The screened pressure equation, `(4 + s) p - (left + right) - (up + down) = div`, with `p = 0` just
//! outside the grid, solved by full multigrid (Brandt 1977; Briggs, Henson and McCormick 2000).
//!
//! Guarantee: the solve of a mirrored field is the mirrored solve, bit for bit, on any grid.
//! Weakness: one pass leaves an error of up to about 1 %, and more without screening.

mod level;
mod transfer;

use crate::Field;
use level::Level;

/// The Jacobi weight before the coarse correction. With the next, it is the Chebyshev pair for the
/// ripples that a coarser grid cannot hold.
pub const WEIGHT_BEFORE: f32 = 1.39;
/// The Jacobi weight after the coarse correction.
pub const WEIGHT_AFTER: f32 = 0.56;

/// Plain Jacobi sweeps on the coarsest grid.
pub const COARSEST_SWEEPS: u32 = 4;

/// Once screening outweighs the four neighbours, plain sweeps converge fast and no coarser grid is needed.
const ENOUGH_SCREENING: f32 = 4.0;

/// The `s` of the equation, for grid cells of side `cell` and a push that fades over `reach`.
/// An infinite reach means no screening.
pub fn screening(cell: f32, reach: f32) -> f32 {
    (cell / reach) * (cell / reach)
}

/// One move of a solve, just made.
#[cfg(feature = "teaching")]
#[derive(Debug)]
pub struct Move<'a> {
    /// What was done.
    pub kind: MoveKind,
    /// The grid that it changed. The finest is 0.
    pub level: usize,
    /// That grid's new right-hand side after a move down, and otherwise its pressure.
    pub field: &'a Field,
    /// As [`Multigrid::work`].
    pub work: f64,
}

/// The three things that a solve does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveKind {
    /// All of the coarsest grid's sweeps are one move.
    Sweep,
    /// Restriction to the next coarser grid.
    Down,
    /// Interpolation to the next finer grid.
    Up,
}

/// Hears of each move, and of the grid that it changed.
type Watch<'a> = &'a mut dyn FnMut(&Multigrid, MoveKind, usize);

/// A solver for one grid shape. It allocates only when made.
///
/// ```
/// use paperwind_core::multigrid::{Multigrid, screening};
///
/// let mut solver = Multigrid::new(64, 48, screening(8.0, 28.0));
/// solver.divergence_mut().set_each(|x, y| (-(x as f32 - 30.0).hypot(y as f32 - 20.0) / 4.0).exp());
/// solver.solve();
/// let one_pass = solver.pressure().clone();
/// solver.converge();
/// assert!(one_pass.error_from(solver.pressure()) < 0.02);
/// ```
#[derive(Clone)]
pub struct Multigrid {
    levels: Vec<Level>,
    depth: usize,
    /// Cell updates since the solve began.
    updates: usize,
}
debug_briefly!(Multigrid, depth);

impl Multigrid {
    /// A solver for this many columns and rows, with the `s` that [`screening`] gives.
    pub fn new(width: usize, height: usize, screening: f32) -> Self {
        let levels = std::iter::successors(Some(Level::finest(width, height)), Level::coarser).collect();
        let mut solver = Self { levels, depth: 1, updates: 0 };
        solver.set_screening(screening);
        solver
    }

    /// Changes `s`, and with it how many grids are used.
    pub fn set_screening(&mut self, mut screening: f32) {
        for (index, level) in self.levels.iter_mut().enumerate() {
            level.set_screening(screening);
            self.depth = index + 1;
            if screening >= ENOUGH_SCREENING {
                break;
            }
            screening *= 4.0;
        }
    }

    /// The right-hand side.
    pub fn divergence(&self) -> &Field {
        &self.levels[0].source
    }

    /// The same, to fill before a solve.
    pub fn divergence_mut(&mut self) -> &mut Field {
        &mut self.levels[0].source
    }

    /// The answer so far.
    pub fn pressure(&self) -> &Field {
        &self.levels[0].pressure
    }

    /// Full multigrid from nothing: solve on the coarsest grid, then one V-cycle on each finer one.
    pub fn solve(&mut self) {
        self.climb(|_, _| {}, &mut |_, _, _| {});
    }

    pub(crate) fn solve_by_gauss_seidel(&mut self, sweeps: u32) {
        self.levels[0].pressure.clear();
        (0..sweeps).for_each(|_| self.levels[0].gauss_seidel());
        self.updates = sweeps as usize * self.levels[0].cells();
    }

    fn climb(&mut self, mut answered: impl FnMut(&Self, usize), watch: Watch<'_>) {
        self.updates = 0;
        let coarsest = self.depth - 1;
        for index in 0..coarsest {
            let (fine, coarse) = pair(&mut self.levels, index);
            transfer::restrict(&fine.source, &mut coarse.source);
            watch(self, MoveKind::Down, index + 1);
        }
        self.cycle(coarsest, Start::FromZero, watch);
        answered(self, coarsest);
        for index in (0..coarsest).rev() {
            let (fine, coarse) = pair(&mut self.levels, index);
            transfer::prolong(&coarse.pressure, &mut fine.pressure);
            watch(self, MoveKind::Up, index);
            self.cycle(index, Start::FromGuess, watch);
            answered(self, index);
        }
    }

    /// Improves the pressure by one V(1,1) cycle.
    pub fn v_cycle(&mut self) {
        self.cycle(0, Start::FromGuess, &mut |_, _, _| {});
    }

    /// Solves as far as `f32` allows.
    pub fn converge(&mut self) {
        const CYCLES: u32 = 40;
        self.solve();
        for _ in 0..CYCLES {
            self.v_cycle();
        }
    }

    fn cycle(&mut self, index: usize, start: Start, watch: Watch<'_>) {
        if index + 1 == self.depth {
            self.smooth(index, 1.0, start);
            for _ in 1..COARSEST_SWEEPS {
                self.smooth(index, 1.0, Start::FromGuess);
            }
            watch(self, MoveKind::Sweep, index);
            return;
        }
        self.smooth(index, WEIGHT_BEFORE, start);
        watch(self, MoveKind::Sweep, index);
        let (fine, coarse) = pair(&mut self.levels, index);
        transfer::restrict(fine.residual(), &mut coarse.source);
        watch(self, MoveKind::Down, index + 1);
        self.cycle(index + 1, Start::FromZero, watch);
        let (fine, coarse) = pair(&mut self.levels, index);
        transfer::prolong_onto(&coarse.pressure, &mut fine.pressure);
        watch(self, MoveKind::Up, index);
        self.smooth(index, WEIGHT_AFTER, Start::FromGuess);
        watch(self, MoveKind::Sweep, index);
    }

    fn smooth(&mut self, index: usize, weight: f32, start: Start) {
        let level = &mut self.levels[index];
        match start {
            Start::FromZero => level.jacobi_from_zero(weight),
            Start::FromGuess => level.jacobi(weight),
        }
        self.updates += level.cells();
    }
}

#[derive(Clone, Copy)]
enum Start {
    FromZero,
    FromGuess,
}

fn pair(levels: &mut [Level], fine: usize) -> (&mut Level, &mut Level) {
    let (finer, coarser) = levels.split_at_mut(fine + 1);
    (&mut finer[fine], &mut coarser[0])
}

#[cfg(feature = "teaching")]
impl Multigrid {
    /// How many grids the solve uses.
    pub fn levels(&self) -> usize {
        self.depth
    }

    /// Smoothing done since the last restart, in sweeps of the finest grid.
    pub fn work(&self) -> f64 {
        self.updates as f64 / self.levels[0].cells() as f64
    }

    /// Forgets the pressure found so far.
    pub fn restart(&mut self) {
        self.levels[0].pressure.clear();
        self.updates = 0;
    }

    /// [`Self::solve`], showing `watch` each grid's answer, coarsest first, with the work done so far.
    pub fn solve_watched(&mut self, mut watch: impl FnMut(&Field, f64)) {
        self.climb(|solver, level| watch(&solver.levels[level].pressure, solver.work()), &mut |_, _, _| {});
    }

    /// The same, showing `watch` every move.
    pub fn solve_by_moves(&mut self, mut watch: impl FnMut(Move<'_>)) {
        self.climb(|_, _| {}, &mut |solver, kind, level| watch(solver.made(kind, level)));
    }

    /// [`Self::v_cycle`], showing `watch` every move.
    pub fn v_cycle_by_moves(&mut self, mut watch: impl FnMut(Move<'_>)) {
        self.cycle(0, Start::FromGuess, &mut |solver, kind, level| watch(solver.made(kind, level)));
    }

    /// Improves the pressure by one weighted Jacobi sweep of the finest grid.
    pub fn jacobi(&mut self, weight: f32) {
        self.smooth(0, weight, Start::FromGuess);
    }

    /// Improves the pressure by one sweep in place, row by row. This favours one side: it is here
    /// to show what the mirror test catches.
    pub fn gauss_seidel(&mut self) {
        self.levels[0].gauss_seidel();
        self.updates += self.levels[0].cells();
    }

    fn made(&self, kind: MoveKind, level: usize) -> Move<'_> {
        let grid = &self.levels[level];
        let field = if kind == MoveKind::Down { &grid.source } else { &grid.pressure };
        Move { kind, level, field, work: self.work() }
    }
}
