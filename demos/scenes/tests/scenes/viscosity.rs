//! Viscosity is as strong as it was asked to be, on any grid.

use std::f32::consts::PI;

use paperwind_core::tank::{Edge, Physics, Tank};
use paperwind_core::{DT, Vec2, vec2};

use crate::Drive;

/// One notch of the slider.
const VISCOSITY_UNIT: f32 = 1e-4;

/// The viscosity that a slow Taylor-Green swirl of `waves` half-waves feels in one implicit step.
fn felt(cells: usize, waves: f32, viscosity: f32) -> f32 {
    let physics = Physics { viscosity, solver: None, ..Physics::IDEAL };
    let mut tank = Tank::new((cells, cells), 1, [Edge::Slip; 4], physics);
    let wave = |coordinate: f32| Vec2::from_angle(waves * PI * coordinate);
    tank.set_flow(|at| vec2(wave(at.x).y * wave(at.y).x, -wave(at.x).x * wave(at.y).y) * 1e-3);
    let before = tank.energy();
    tank.step_flow();
    ((before / tank.energy()).sqrt() - 1.0) / (2.0 * (waves * PI).powi(2) * DT)
}

#[test]
fn a_smooth_swirl_feels_all_of_the_slider_on_the_coarsest_and_the_finest_grid() {
    for cells in [32, 128, 512] {
        for setting in [1.0, 10.0, 30.0] {
            let asked = setting * VISCOSITY_UNIT;
            let share = felt(cells, 2.0, asked) / asked;
            assert!((share - 1.0).abs() < 0.01, "{setting} on {cells}: {share}");
        }
        assert!(felt(cells, 2.0, 0.0).abs() < 0.05 * VISCOSITY_UNIT, "control: no viscosity");
    }
}

fn check_taylor_green(viscosities: &[f32], grids: &[u32]) {
    for scheme in ["semi-lagrangian", "maccormack"] {
        for viscosity in viscosities {
            let mut last_error = f32::INFINITY;
            for grid in grids {
                let query = format!("advection={scheme}&viscosity={viscosity}&grid={grid}");
                let run = crate::finished("taylor-green", &query);
                println!("{query}: {} %, {}", run.read("error"), run.read("numerical-viscosity"));
                assert!(run.read("error") < last_error, "{query}: {} after {last_error}", run.read("error"));
                assert!(run.read("numerical-viscosity") > 0.0, "{query}");
                last_error = run.read("error");
            }
        }
    }
}

#[test]
fn taylor_greens_error_falls_with_the_grid_and_tracing_back_only_adds_viscosity() {
    check_taylor_green(&[0.0, 0.02], &[16, 32, 64]);
}

#[test]
#[ignore = "every grid over the whole range takes minutes"]
fn it_does_so_over_the_whole_range() {
    check_taylor_green(&[0.0, 0.0005, 0.0025, 0.005, 0.01, 0.015, 0.02], &[16, 32, 48, 64, 80, 96, 112, 128]);
}
