//! What must happen in each demo.

use paperwind_air::fan::{self, Fan};
use paperwind_air::grip::{GripRace, START_LINE};
use paperwind_core::{Vec2, vec2};
use paperwind_kit::Run;
use paperwind_things::powder;

use crate::{Drive, LIFT, assert_near, run};

#[test]
fn the_fan_reaches_224_and_the_dryer_170() {
    for seed in 1..=5 {
        assert_near(run("fan", &format!("until=180&seed={seed}")).read("fastest-wind"), 224.0, 0.03);
        assert_near(
            run("fan", &format!("tool=dryer&until=180&seed={seed}")).read("fastest-wind"),
            170.0,
            0.03,
        );
    }
}

#[test]
fn the_two_scales_rank_the_tools_differently() {
    let speeds = |scale| {
        ["dryer", "fan", "hand"]
            .map(|tool| run("fan", &format!("tool={tool}&scale={scale}")).highest("fastest-wind", 90))
    };
    let ([dryer, _, hand], real) = (speeds("screen"), speeds("real"));
    assert!(hand > dryer);
    assert!(real[0] > real[1] && real[1] > real[2], "{real:?}");
}

#[test]
fn the_fan_sorts_the_powders_and_loses_none() {
    let mut near = run("fan", "");
    for _ in 0..180 {
        assert!((near.wait(1).read("flour-accounted") - 100.0).abs() < 1e-3);
    }
    let [flour, salt, sand] = ["flour-moved", "salt-moved", "sand-moved"].map(|name| near.read(name));
    assert!(flour > 50.0 && salt > 5.0 && salt < flour / 2.0 && sand == 0.0, "{flour} {salt} {sand}");
    assert_eq!(run("fan", "x=440&y=60&until=180").read("flour-moved"), 0.0, "control: a fan far off");
}

#[test]
fn flour_mostly_lands_further_out() {
    let depths = |run: &Run| run.scene_as::<Fan>().unwrap().powders[0].depth().to_vec();
    let (before, after) = (depths(&run("fan", "")), depths(&run("fan", "until=300")));
    let from_aim = |cell: usize| {
        (vec2((cell % 256) as f32, (cell / 256) as f32) * powder::CELL).distance(vec2(256.0, 196.0))
    };
    let change = |more: &[u16], less: &[u16]| {
        let specks = more.iter().zip(less).map(|(more, less)| f32::from(more.saturating_sub(*less)));
        let (count, moment) =
            specks.enumerate().fold((0.0, 0.0), |sum, (cell, n)| (sum.0 + n, sum.1 + n * from_aim(cell)));
        (count, moment / count)
    };
    let ((lifted, from), (landed, to)) = (change(&before, &after), change(&after, &before));
    assert!(landed > 0.8 * lifted && to > from + 30.0, "{landed} of {lifted}, from {from} to {to}");
    assert!(
        before.iter().zip(&after).all(|(&then, &now)| now >= then.min(powder::HELD)),
        "the held layer stays"
    );
}

#[test]
fn sand_stays_put_wherever_the_fan_is_held() {
    let sand = fan::HEAPS[2].1;
    for distance in (0..=60).step_by(6) {
        let aim = sand + Vec2::from_angle(distance as f32) * distance as f32;
        let moved = run("fan", &format!("x={:.0}&y={:.0}&until=1200", aim.x, aim.y)).read("sand-moved");
        assert!(moved <= 1.0, "{moved} % from {aim:?}");
    }
    assert!(
        run("fan", "x=254&y=228&tool=dryer&scale=real&until=180").read("sand-moved") > 5.0,
        "control: a stronger jet"
    );
}

#[test]
fn only_candles_in_the_gust_go_out() {
    let run_with = |query| run("fan", query).wait(600).read("candles-lit");
    assert_eq!([run_with(""), run_with("tool=slap"), run_with("tool=hand")], [3.0; 3]);
    assert_eq!(run_with("x=60&y=60"), 5.0, "control: a fan far from them all");
}

#[test]
fn the_fan_scene_comes_to_rest_after_a_release_and_wakes_again() {
    let mut run = run("fan", "until=120");
    run.perform(LIFT);
    assert!(!run.scene().is_at_rest());
    assert!(run.wait(600).scene().is_at_rest());
    run.press("Blow again");
    assert_eq!(run.read("candles-lit"), 5.0);
    assert_near(run.wait(120).read("fastest-wind"), 224.0, 0.03);
    assert!(run.wait(660).scene().is_at_rest());
    assert!(run.press("Sweep a hand").highest("fastest-wind", 60) > 300.0);
}

#[test]
fn the_full_push_back_costs_the_fan_a_fifth_to_a_third() {
    let (usual, full) = (run("push-back", "until=180"), run("push-back", "share=1&reach=none&until=180"));
    let cut = 1.0 - full.read("fastest-wind") / usual.read("fastest-wind");
    assert!((0.2..1.0 / 3.0).contains(&cut), "{cut}");
    assert_eq!([usual.read("levels"), full.read("levels")], [4.0, 5.0]);
    assert!(full.read("divergence-removed") > 5.0 * usual.read("divergence-removed"));
    assert!(
        run("push-back", "share=0&until=180").read("divergence-removed").abs() < 1e-3,
        "control: no push-back"
    );
}

#[test]
fn the_live_mirror_test_catches_only_gauss_seidel() {
    let mut run = run("push-back", "");
    for _ in 0..4 {
        assert_eq!(run.press("Move the fan").highest("mirror-diff", 90), 0.0);
    }
    assert!(run.set("solver", 1.0).wait(1).read("mirror-diff") > 1000.0);
    assert_eq!(run.set("solver", 0.0).wait(1).read("mirror-diff"), 0.0);
    assert_eq!(run.scene().plots()[0].moments.len(), 1, "one quick change of mind is one mark");
}

#[test]
fn a_fast_ball_snuffs_the_candle_and_a_slow_one_does_not() {
    let fast = run("football", "speed=320&until=520");
    assert_eq!(["lit", "passes", "snuffed"].map(|name| fast.read(name)), [0.0, 3.0, 3.0]);
    let slow = run("football", "speed=45&until=520");
    assert_eq!(["lit", "passes", "snuffed"].map(|name| slow.read(name)), [1.0, 1.0, 0.0]);
    assert!(slow.read("peak") > 5.0, "the flame does feel it");
    assert_eq!(run("football", "gap=80&until=520").read("snuffed"), 0.0);
}

#[test]
fn tries_collect_on_the_map_once_each() {
    let mut run = run("football", "until=400");
    run.set("speed", 45.0).wait(520);
    let map = &run.scene().plots()[1].series;
    assert_eq!((&map[0].points[..], &map[1].points[..]), (&[(45.0, 24.0)][..], &[(320.0, 24.0)][..]));
}

#[test]
fn the_near_candle_chokes_in_about_a_second_and_the_far_one_never() {
    let mut run = run("co2", "");
    assert_eq!(run.wait(45).read("lit-26"), 1.0);
    assert_eq!(run.wait(30).read("lit-26"), 0.0);
    assert_eq!(run.wait(3600).read("lit-84"), 1.0);
}

#[test]
fn either_ingredient_alone_does_nothing() {
    for query in ["soda=0", "vinegar=0"] {
        let mut run = run("co2", query);
        assert_eq!(run.highest("total", 300), 0.0);
        assert_eq!(run.read("lit-26"), 1.0);
    }
}

#[test]
fn tilt_deepens_the_gas_at_the_far_candle() {
    let deepest = |tilt| run("co2", &format!("tilt={tilt}")).highest("depth-84", 900);
    let [away, level, toward] = ["-0.2", "0", "0.2"].map(deepest);
    assert!(away < level && toward > level + 2.0, "{away} {level} {toward}");
    assert_eq!(run("co2", "tilt=-0.3&until=3600").read("lit-50"), 1.0);
}

#[test]
fn pouring_again_adds_gas() {
    let mut poured = run("co2", "until=600");
    assert!(poured.press("Pour again").wait(300).read("total") > 1.5 * run("co2", "until=900").read("total"));
}

#[test]
fn all_but_the_drops_come_to_rest_where_the_air_did() {
    let run = run("grip", "until=295");
    let race = run.scene_as::<GripRace>().unwrap();
    for lane in &race.lanes[..3] {
        let travel = lane.all().iter().map(|particle| particle.place.x - START_LINE).sum::<f32>()
            / lane.all().len() as f32;
        assert_near(travel, race.air_travel, 0.03);
    }
    assert!(run.read("drop") > 50.0 && run.read("flame") < 1.0);
}

#[test]
fn the_ladder_climbs_past_every_rung_or_stops_where_told() {
    let mut climbing = run("ladder", "");
    let rungs: Vec<_> = (0..32).map(|_| climbing.wait(60).read("rungs")).collect();
    assert!(rungs.is_sorted() && rungs[0] == 0.0 && rungs[31] == 20.0, "{rungs:?}");
    let held = run("ladder", "limit=20&until=1900");
    assert_eq!(
        (held.read("wind"), held.scene().message().unwrap()),
        (20.0, "Above 18: sticker edge lifts".into())
    );
}

#[test]
fn in_the_race_full_multigrid_is_done_while_jacobi_has_barely_begun() {
    let mut race = run("multigrid", "auto=0&until=200");
    assert_eq!(race.read("work"), 0.0);
    (0..6).for_each(|_| _ = race.press("Allow more work"));
    let [work, jacobi, cycles, full] = ["work", "jacobi", "v-cycle", "fmg"].map(|name| race.read(name));
    assert!(work == 4.0 && jacobi > 50.0 && (5.0..25.0).contains(&cycles) && full < 1.0);
}

#[test]
fn the_stages_of_a_tick_do_what_they_say() {
    let read = |stage: &str, name| run("tick", &format!("stage={stage}")).read(name);
    assert_ne!(read("start", "u"), read("carry", "u"));
    assert_eq!(read("carry", "u"), read("pressure", "u"), "measuring changes nothing");
    assert!(read("divergence", "pressure") == 0.0 && read("pressure", "pressure") != 0.0);
    assert!(
        read("push-back", "speed") < read("carry", "speed")
            && read("write", "speed") > read("push-back", "speed")
    );
}
