//! Calls for checking and timing the very engine that ships.

use std::hint::black_box;

use paperwind_core::multigrid::Multigrid;
use paperwind_core::sph::{self, Basin, GRAVITY, Physics, Search};
use paperwind_core::tank::{Solver, Tank};
use paperwind_core::{Digest, Random, vec2};
use paperwind_scenes::Run;
use paperwind_scenes::demos::particles::basin::VISCOSITY_UNIT;
use paperwind_scenes::tables::multigrid::{JACOBI_WEIGHT, TestField};
use paperwind_scenes::tables::{basin, leftover};
use wasm_bindgen::prelude::*;

/// The hash of a demo at its query's `until`.
#[wasm_bindgen]
pub fn run_hash(id: &str, query: &str) -> Result<String, String> {
    Ok(Run::of(id, query)?.hash())
}

/// The hash of the pressure for seeded noise on a grid of this shape.
#[wasm_bindgen]
pub fn solve_hash(width: u8, height: u8, screening: f32) -> String {
    let mut random = Random::new(1);
    let mut solver = Multigrid::new(width.max(1).into(), height.max(1).into(), screening);
    solver.divergence_mut().set_each(|_, _| random.between(-1.0, 1.0));
    solver.solve();
    let mut digest = Digest::default();
    solver.pressure().digest(&mut digest);
    digest.hex()
}

/// The standard solver, loaded with the fan's test field.
#[wasm_bindgen]
pub struct SolveBench(Multigrid);

#[wasm_bindgen]
impl SolveBench {
    pub fn load() -> Self {
        Self(TestField::Fan.solver())
    }

    pub fn repeat(&mut self, times: u32) {
        (0..times).for_each(|_| black_box(&mut self.0).solve());
    }
}

/// Jacobi sweeps of the same grid, by the solver's own kernel.
#[wasm_bindgen]
pub struct SweepBench(Multigrid);

#[wasm_bindgen]
impl SweepBench {
    pub fn load() -> Self {
        Self(TestField::Fan.solver())
    }

    pub fn repeat(&mut self, times: u32) {
        (0..times).for_each(|_| black_box(&mut self.0).jacobi(JACOBI_WEIGHT));
    }
}

/// A demo that has been run to its query's `until`.
#[wasm_bindgen]
pub struct TickBench(Run);

#[wasm_bindgen]
impl TickBench {
    pub fn load(id: &str, query: &str) -> Result<Self, String> {
        Run::of(id, query).map(Self)
    }

    pub fn repeat(&mut self, ticks: u32) {
        self.0.run_to(self.0.tick() + ticks);
    }
}

/// One cold pressure solve of a Gaussian push in a closed box, to 1 % for multigrid or for 40 sweeps of SOR.
#[wasm_bindgen]
pub struct TankSolveBench(Tank);

#[wasm_bindgen]
impl TankSolveBench {
    pub fn load(grid: u16, is_multigrid: bool) -> Self {
        Self(leftover::pushed_box(
            grid.max(2).into(),
            if is_multigrid { Solver::MULTIGRID } else { Solver::sor(40) },
        ))
    }

    /// Puts the push back, which is not part of the solve.
    pub fn prepare(&mut self) {
        leftover::push(&mut self.0);
    }

    pub fn repeat(&mut self, times: u32) {
        for _ in 0..times {
            self.0.project();
        }
    }
}

/// Substeps of the basin, half a second after its dam breaks.
#[wasm_bindgen]
pub struct BasinBench(Basin);

#[wasm_bindgen]
impl BasinBench {
    pub fn load(particles: u16, is_brute: bool) -> Self {
        Self(basin::falling_dam(particles.max(1).into(), if is_brute { Search::Brute } else { Search::Hash }))
    }

    /// They are very short, so that the water stays as it is however many there are.
    pub fn repeat(&mut self, substeps: u32) {
        (0..substeps).for_each(|_| self.0.substep(1e-4));
    }
}

/// Whole ticks of a column of water, 3 m high, that collapses in a 6 m box.
#[wasm_bindgen]
pub struct ColumnBench(Basin);

#[wasm_bindgen]
impl ColumnBench {
    pub fn load(columns: u8, rows: u8, sound_speed: f32) -> Self {
        let (spacing, mut random) = (3.0 / f32::from(rows.max(1)), Random::new(1));
        let places = sph::stack(usize::from(columns) * usize::from(rows), columns.into(), spacing, 6.0);
        let places: Vec<_> = places.map(|place| place + random.in_disc(0.02 * spacing)).collect();
        let viscosity = VISCOSITY_UNIT * spacing / sph::SPACING;
        Self(Basin::new(
            vec2(6.0, 6.0),
            spacing,
            &places,
            Physics { gravity: vec2(0.0, GRAVITY), sound_speed, viscosity },
        ))
    }

    /// Returns the substeps taken.
    pub fn repeat(&mut self, ticks: u32) -> u32 {
        (0..ticks).map(|_| self.0.step()).sum()
    }

    pub fn compression(&self) -> f32 {
        self.0.compression()
    }

    pub fn mean_height(&self) -> f32 {
        self.0.mean(|particle| 6.0 - particle.place.y)
    }
}
