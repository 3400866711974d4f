//! The tank keeps its dye. The control throughout is plain tracing, which does not.

use paperwind_core::tank::{Advection, Edge, Physics, Tank};
use paperwind_core::{TICK_RATE, Vec2, vec2};
use paperwind_kit::Run;
use paperwind_sandbox::tank::Sandbox;

use crate::{Drive, LIFT, assert_near, hold, run};

const PLAIN: &str = "advection=semi-lagrangian";

/// The furthest that the dye strays in ten seconds, as a share of what there is now.
fn drift(run: &mut Run, dye: fn(&Run) -> f32) -> f32 {
    let at_first = dye(run);
    assert!(at_first > 0.0);
    (0..10).map(|_| (dye(run.wait(TICK_RATE)) / at_first - 1.0).abs()).fold(0.0, f32::max)
}

fn drift_in_the_box(query: &str) -> f32 {
    drift(&mut run("smoke", &format!("fade=0&puffs=0&until=15&{query}")), |run| run.read("dye"))
}

/// After one stroke of dye, once the jet at the wall has been taken away.
fn drift_in_the_tank(query: &str) -> f32 {
    let mut run = run("tank", &format!("preset=wall-jet&fade=0&tool=source&{query}"));
    run.wait(30).perform(hold(0.34 * 512.0, 160.0));
    run.wait(1).perform(LIFT);
    assert_eq!(run.set("tool", 0.0).read("sources"), 0.0);
    for tick in 0..20 {
        run.wait(1).perform(hold(100.0 + 9.0 * tick as f32, 100.0));
    }
    run.wait(1).perform(LIFT);
    drift(run.wait(10), |run| run.scene_as::<Sandbox>().unwrap().tank.dye().mean()[..3].iter().sum())
}

#[test]
fn a_closed_box_and_a_closed_tank_keep_their_dye_for_ten_seconds() {
    let drifts = [drift_in_the_box("grid=64&confinement=10"), drift_in_the_tank("grid=32&confinement=10")];
    assert!(drifts.iter().all(|&drift| drift < 0.002), "{drifts:?}");
    assert!(drift_in_the_tank(&format!("grid=32&{PLAIN}")) > 0.02, "control");
}

#[test]
#[ignore = "the finest grids take minutes"]
fn they_do_so_at_every_grid_and_confinement() {
    let check = |name: &str, drift_in: fn(&str) -> f32, grid: u32| {
        for confinement in [0.0, 1.5, 10.0] {
            let query = format!("grid={grid}&confinement={confinement}");
            let drift = drift_in(&query);
            println!("{name} {query}: {drift}");
            assert!(drift < 0.02, "{name} {query}: {drift}");
        }
    };
    for (box_grid, tank_grid) in [(64, 32), (128, 48), (192, 96), (256, 128), (320, 256), (384, 512)] {
        check("box", drift_in_the_box, box_grid);
        check("tank", drift_in_the_tank, tank_grid);
    }
    assert!(drift_in_the_box(PLAIN) > 0.02, "control");
}

#[test]
fn the_running_demo_fades_as_the_formula_says() {
    let left_after = |query: &str| {
        let mut run = run("smoke", &format!("grid=64&puffs=0&fade=0.3&until=15&{query}"));
        run.read("dye").recip() * run.wait(139).read("dye")
    };
    assert_near(left_after(""), 0.5, 0.005);
    assert!(left_after(PLAIN) < 0.48, "control");
}

const CELLS: usize = 48;

/// Two sealed rooms, each with a square of dye at a level of 1 on a ground of 0.25. Only the left one is stirred hard.
fn two_stirred_rooms(advection: Advection) -> Tank {
    let physics = Physics { advection, confinement: 10.0, ..Physics::IDEAL };
    let mut tank = Tank::new((CELLS, CELLS), 2, [Edge::Slip; 4], physics);
    tank.set_walls(|x, _| x == CELLS / 2);
    tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |place, _| {
        let is_in_a_square = (place.x % 0.5 - 0.25).abs() < 0.1 && (place.y - 0.5).abs() < 0.1;
        [if is_in_a_square { 1.0 } else { 0.25 }, 0.0, 0.0, 0.0]
    });
    tank.push(vec2(0.25, 0.6), 0.1, vec2(0.3, -2.0), 1.0);
    tank.push(vec2(0.75, 0.6), 0.1, vec2(0.0, -0.2), 1.0);
    tank
}

fn dye_in_room(tank: &Tank, is_left: bool) -> impl Iterator<Item = f32> {
    let texels = tank.dye().texels().iter().enumerate().filter(move |(index, _)| {
        let column = index % (2 * CELLS) / 2;
        if is_left { column < CELLS / 2 } else { column > CELLS / 2 }
    });
    texels.map(|(_, stuff)| stuff[0])
}

#[test]
fn each_sealed_room_keeps_its_own_dye_with_no_new_extremes_and_stays_sharp() {
    let stir = |advection| {
        let mut tank = two_stirred_rooms(advection);
        let totals = |tank: &Tank| [true, false].map(|is_left| dye_in_room(tank, is_left).sum::<f32>());
        let before = totals(&tank);
        for _ in 0..120 {
            tank.step();
            let mut dye = dye_in_room(&tank, true).chain(dye_in_room(&tank, false));
            assert!(dye.all(|level| (0.2499..=1.0001).contains(&level)), "{advection:?}");
        }
        let after = totals(&tank);
        let contrast: f32 = dye_in_room(&tank, true).map(|level| (level - 0.25).powi(2)).sum();
        ([0, 1].map(|room| (after[room] / before[room] - 1.0).abs()), contrast)
    };
    let ((drifts, contrast), (plain_drifts, plain_contrast)) =
        (stir(Advection::MacCormack), stir(Advection::SemiLagrangian));
    assert!(drifts.iter().all(|&drift| drift < 1e-4), "{drifts:?}");
    assert!(plain_drifts[0] > 2e-3, "control: {plain_drifts:?}");
    assert!(contrast > 1.5 * plain_contrast, "{contrast} {plain_contrast}");
}
