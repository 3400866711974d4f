//! The map of tries.

use paperwind_kit::Run;
use paperwind_kit::plot::Plot;

use crate::{Drive, run};

fn map(run: &Run) -> Plot {
    run.scene().plots().remove(1)
}

/// The dots and the crosses.
fn marks(run: &Run) -> [Vec<(f32, f32)>; 2] {
    [0, 1].map(|series| map(run).series[series].points.clone())
}

/// Rolls the ball to the far side of the page, but not off it.
fn attempt(run: &mut Run, speed: f32, gap: f32) -> &mut Run {
    run.set("speed", speed).set("gap", gap).wait((280.0 * 60.0 / speed) as u32)
}

#[test]
fn a_try_is_marked_even_if_the_speed_is_changed_before_the_ball_has_left() {
    let mut run = run("football", "");
    attempt(attempt(&mut run, 320.0, 24.0), 80.0, 24.0).set("speed", 200.0).wait(10).set("speed", 500.0);
    assert_eq!([run.read("passes"), run.read("snuffed")], [2.0, 1.0], "the counts agree with the map");
    assert_eq!(marks(&run), [[(80.0, 24.0)], [(320.0, 24.0)]], "the ball at 200 never reached the candle");
}

#[test]
fn an_early_mark_is_the_one_that_a_whole_pass_gives_on_both_sides_of_the_border() {
    for (gap, speeds) in [(24, [108, 112]), (32, [140, 170]), (45, [200, 260])] {
        for (speed, times_put_out) in speeds.into_iter().zip([0.0, 1.0]) {
            let mut run = run("football", &format!("speed={speed}&gap={gap}"));
            while marks(&run).concat().is_empty() {
                run.wait(1);
            }
            let early = marks(&run);
            while run.read("passes") == 0.0 {
                run.wait(1);
            }
            assert_eq!((marks(run.wait(100)), run.read("snuffed")), (early, times_put_out), "{speed} {gap}");
        }
    }
}

#[test]
fn the_map_zooms_in_on_tries_that_would_merge_and_counts_those_left_out() {
    let mut run = run("football", "");
    attempt(attempt(&mut run, 320.0, 24.0), 108.0, 24.0);
    let whole = map(&run);
    assert!(4.0 / (whole.x.max - whole.x.min) < 0.01, "control: on the whole map they would merge");

    let zoomed = map(attempt(&mut run, 112.0, 24.0));
    assert!(zoomed.x.min < 108.0 && zoomed.x.max > 112.0 && 4.0 / (zoomed.x.max - zoomed.x.min) > 0.05);
    assert_eq!((&*zoomed.moments[0].label, &zoomed.y), ("1 faster", &whole.y));
    assert_eq!(map(run.set("speed", 400.0)).x, whole.x, "it follows the controls back out");

    let zoomed = map(attempt(attempt(&mut run, 400.0, 60.0), 400.0, 61.0));
    assert!(zoomed.y.min < 60.0 && zoomed.y.max > 61.0 && zoomed.y.max - zoomed.y.min < 10.0);
    assert_eq!((&*zoomed.levels[0].label, &zoomed.x), ("3 closer", &whole.x));
}

#[test]
fn tries_outlast_a_restart_and_go_through_their_stored_form() {
    let mut run = run("football", "");
    attempt(attempt(&mut run, 320.0, 24.0), 80.5, 24.0).restart();
    assert_eq!(marks(&run), [[(80.5, 24.0)], [(320.0, 24.0)]]);
    assert_eq!(run.scene().tries()[1].case, "speed=80.5&gap=24");
    run.load_tries(&[]);
    assert!(marks(&run).concat().is_empty());
}
