//! Calls for checking and timing the very engine that ships.

use std::hint::black_box;

use paperwind_core::multigrid::Multigrid;
use paperwind_core::sph::{Basin, Search};
use paperwind_core::water::{Physics, Water};
use paperwind_core::{DT, Digest, Random, vec2};
use paperwind_kit::Player;
use paperwind_kit::parts::solvers::JACOBI_WEIGHT;
use paperwind_kit::protocol::Command;
use paperwind_particles::basin::column;
use paperwind_sandbox::tank::Sandbox;
use paperwind_scenes::tables::basin;
use paperwind_scenes::tables::multigrid::TestField;
use paperwind_scenes::{Run, catalogue};
use paperwind_wings::tunnel::WindTunnel;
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

/// How far the `tunnel` demo's stream moves in a tick.
#[wasm_bindgen]
pub fn chords_a_tick() -> Result<f32, String> {
    Ok(Run::of("tunnel", "")?.scene_as::<WindTunnel>().expect("it is the tunnel").pace())
}

/// Work that can be repeated with nothing done in between.
#[wasm_bindgen]
pub struct Bench(Box<dyn FnMut()>);

#[wasm_bindgen]
impl Bench {
    /// The standard solver, on the fan's test field.
    pub fn solve() -> Self {
        let mut solver = TestField::Fan.solver();
        Self(Box::new(move || black_box(&mut solver).solve()))
    }

    /// A Jacobi sweep of the same grid, by the solver's own kernel.
    pub fn sweep() -> Self {
        let mut solver = TestField::Fan.solver();
        Self(Box::new(move || black_box(&mut solver).jacobi(JACOBI_WEIGHT)))
    }

    /// A tick of a demo that has been run to its query's `until`.
    pub fn tick(id: &str, query: &str) -> Result<Self, String> {
        let mut run = Run::of(id, query)?;
        Ok(Self(Box::new(move || run.step())))
    }

    /// The flow's share of a tick of the `tank` demo.
    pub fn flow(query: &str) -> Result<Self, String> {
        let mut tank = Run::of("tank", query)?.scene_as::<Sandbox>().expect("it is the tank").tank.clone();
        tank.step_flow();
        Ok(Self(Box::new(move || tank.step_flow())))
    }

    /// A substep of the basin, half a second after its dam breaks. It is very short, so that the water stays as it is.
    pub fn substep(particles: u16, is_brute: bool) -> Self {
        let search = if is_brute { Search::Brute } else { Search::Hash };
        let mut basin = basin::falling_dam(particles.max(1).into(), search);
        Self(Box::new(move || basin.substep(1e-4)))
    }

    pub fn repeat(&mut self, times: u32) {
        for _ in 0..times {
            self.0();
        }
    }
}

/// A demo that is moved about in time.
#[wasm_bindgen]
pub struct TimeBench(Player);

#[wasm_bindgen]
impl TimeBench {
    pub fn load(id: &str, query: &str, ticks: u32) -> Result<Self, String> {
        let run = Run::recorded(catalogue::build, Run::of(id, query)?.settings().clone());
        Ok(Self(Player::new(run, false, Some(ticks))))
    }

    /// Does the work that is waiting, all in one go, and gives the tick reached.
    pub fn arrive(&mut self) -> u32 {
        self.0.advance(0.0, &|| 0.0, |_, _| {});
        self.0.run().tick()
    }

    pub fn farthest_tick(&self) -> u32 {
        self.0.farthest_tick()
    }

    pub fn seek(&mut self, tick: u32) {
        self.0.obey(Command::Seek(tick));
    }
}

/// Whole ticks of a column of water, 3 m high, that collapses in a 6 m box.
#[wasm_bindgen]
pub struct ColumnBench(Basin);

#[wasm_bindgen]
impl ColumnBench {
    pub fn load(columns: u8, rows: u8, sound_speed: f32) -> Self {
        let (count, spacing) = (usize::from(columns) * usize::from(rows), 3.0 / f32::from(rows.max(1)));
        Self(column(vec2(6.0, 6.0), count, columns.into(), spacing, 1, sound_speed))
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

/// Whole ticks of a column of water, 3.1 m wide and 2.3 m high, that collapses in a box 5.3 m by about 2.9 m.
#[wasm_bindgen]
pub struct DamBench(Water);

#[wasm_bindgen]
impl DamBench {
    pub fn load(columns: u16) -> Self {
        let cell = 5.3 / f32::from(columns.max(8));
        let rows = (2.9 / cell).round();
        let mut water = Water::new((columns.max(8).into(), rows as usize), cell, Physics::PLAY);
        water.flood(|place| place.x < 3.1 && place.y > rows * cell - 2.3);
        Self(water)
    }

    /// Returns the substeps taken.
    pub fn repeat(&mut self, ticks: u32) -> u32 {
        (0..ticks).map(|_| self.0.step(DT).substeps).sum()
    }

    pub fn particles(&self) -> usize {
        self.0.count()
    }

    pub fn volume(&self) -> f32 {
        self.0.volume_share()
    }
}
