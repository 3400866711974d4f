//! The wind tunnel against published figures, and under rough handling.

use paperwind_core::vec2;
use paperwind_kit::columns::Columns;
use paperwind_kit::{Event, Outcome, Run, shape};
use paperwind_scenes::catalogue;
use paperwind_scenes::share::Shared;
use paperwind_wings::tunnel::{State, WindTunnel};

use crate::{Drive, LIFT, assert_near, run};

pub fn settled(query: &str) -> Run {
    let run = crate::finished("tunnel", query);
    assert_eq!(run.read("settled"), 1.0, "{query}");
    run
}

fn scene(run: &Run) -> &WindTunnel {
    run.scene_as().unwrap()
}

/// Of lift and of drag, as shares of the published figures.
fn gaps(run: &Run) -> [f32; 2] {
    let theirs = scene(run).published().unwrap();
    [run.read("lift") / theirs.lift, run.read("drag") / theirs.drag].map(|ratio| (ratio - 1.0).abs())
}

#[test]
fn a_wing_matches_the_published_one_and_sheds_at_ten_degrees_but_not_at_five() {
    let [five, ten] = [5, 10].map(|angle| settled(&format!("angle={angle}")));
    for run in [&five, &ten] {
        assert!(gaps(run)[0] < 0.08 && gaps(run)[1] < 0.12, "{:?}", gaps(run));
    }
    assert_eq!((scene(&five).state(), five.read("strouhal")), (State::Steady, 0.0));
    assert_eq!(scene(&ten).state(), State::Shedding);
    assert!(ten.read("strouhal") > 0.5);
    assert!(gaps(&settled("angle=5&grid=16"))[0] > 0.08, "control: too coarse a grid misses");
}

#[test]
fn a_square_and_a_circle_match_their_published_drag() {
    let square = settled("shape=square&angle=0&re=100");
    assert!(gaps(&square)[1] < 0.05);
    assert_near(square.read("strouhal"), 0.146, 0.05);
    assert_eq!(square.read("blockage"), 0.05);
    assert!(gaps(&settled("shape=circle&re=20"))[1] < 0.12);
    assert!(gaps(&settled("shape=circle&re=20&walls=5&grid=16"))[1] > 0.12, "control: close walls add drag");
}

#[test]
fn a_run_that_its_grid_cannot_support_is_marked_and_charted_apart() {
    let outcome = |query: &str| run("tunnel", &format!("{query}&until=0")).outcome();
    for query in [
        "angle=5&re=2000&grid=32",
        "angle=80&re=1500",
        "shape=square&angle=8&re=400",
        "shape=circle&re=1000&grid=24",
    ] {
        assert_eq!(outcome(query), Outcome::Coarse, "{query}");
    }
    for query in ["angle=5&re=2000", "angle=40", "shape=square&angle=0&re=100", "shape=circle&re=1000"] {
        assert_eq!(outcome(query), Outcome::Unsettled, "control: {query}");
    }
    let mut played = settled("angle=5&re=100&grid=16");
    for (name, value) in [("grid", 24.0), ("walls", 4.0)] {
        played.set(name, value).finish(None, &mut |_| {});
    }
    let polar = &played.scene().plots()[0];
    let count = |name| polar.series.iter().find(|series| series.name == name).unwrap().points.len();
    assert_eq!(["lift", "other grid or walls", "too coarse"].map(count), [1, 2, 2]);
    assert_eq!(played.outcome(), Outcome::Ok);
}

#[test]
fn a_steep_wing_says_that_it_has_stalled() {
    let [gentle, steep] = [3, 22].map(|angle| run("tunnel", &format!("angle={angle}&until=200")));
    let says_so = |run: &Run| run.scene().tags().iter().any(|tag| tag.text.to_lowercase().contains("stall"));
    assert!(steep.read("stalled") == 1.0 && steep.read("separated") > 75.0 && says_so(&steep));
    assert!(gentle.read("stalled") == 0.0 && gentle.read("separated") < 30.0 && !says_so(&gentle));
}

#[test]
fn a_period_on_the_chart_is_in_the_flows_own_seconds() {
    let run = settled("shape=circle&re=100&grid=16&fluid=water&size=20");
    let lifts = run.scene().plots()[2].series[0].points.clone();
    let rises: Vec<_> =
        lifts.windows(2).filter(|pair| pair[0].1 < 0.0 && pair[1].1 >= 0.0).map(|pair| pair[1].0).collect();
    let period = (rises[rises.len() - 1] - rises[0]) / (rises.len() - 1) as f32;
    assert_near(0.02 / (period * run.read("speed")), run.read("strouhal"), 0.02);
}

#[test]
fn a_speed_can_be_typed_and_the_probe_stays_where_it_is_put() {
    let mut run = run("tunnel", "fluid=water&size=5&speed=0.1&x=12&y=-3&grid=16&until=5");
    assert_near(run.read("speed"), 0.1, 0.002);
    let probe = |run: &Run| ["probe-x", "probe-y", "probe-speed"].map(|name| run.read(name));
    let before = probe(&run);
    assert_eq!((&before[..2], probe(run.set("across", 10.0))), (&[12.0, -3.0][..], before));
    let refusal = paperwind_scenes::Run::of("tunnel", "fluid=water&speed=0.5").err().unwrap();
    assert!(refusal.contains("m/s"), "{refusal}");
}

#[test]
#[ignore = "slow; ./dev verify runs it"]
fn a_run_begun_at_a_steep_angle_agrees_with_one_turned_to_it_unless_it_has_another_wake() {
    let agrees = |angle: u8| {
        // A wake that never settles still states a mean and its uncertainty.
        let (begun, mut turned) = (crate::finished("tunnel", &format!("angle={angle}")), settled("angle=15"));
        turned.set("angle", f32::from(angle)).finish(None, &mut |_| {});
        let agrees = ["lift", "drag"].into_iter().all(|name| {
            let [a, b] = [&begun, &turned].map(|run| run.read(&format!("{name}-uncertainty")));
            (begun.read(name) - turned.read(name)).abs() <= a + b
        });
        let lifts = begun.read("lift") / turned.read("lift");
        assert!(agrees || lifts.max(1.0 / lifts) > 1.5, "at {angle}°, one wake gives two answers");
        agrees
    };
    let others: Vec<u8> = std::thread::scope(|scope| {
        let runs: Vec<_> = (20..=40).map(|angle| (angle, scope.spawn(move || agrees(angle)))).collect();
        runs.into_iter().filter_map(|(angle, run)| (!run.join().unwrap()).then_some(angle)).collect()
    });
    // The chapter and docs/model.md name these.
    assert_eq!(others, [28, 35, 36]);
}

#[test]
fn opposite_angles_give_opposite_lift_unless_the_wing_is_cambered() {
    let both = |more: &str| [7, -7].map(|angle| settled(&format!("angle={angle}&re=200&grid=16{more}")));
    let [up, down] = both("");
    assert!(up.read("lift") > 0.1);
    assert_near(-down.read("lift"), up.read("lift"), 1e-3);
    assert_near(down.read("drag"), up.read("drag"), 1e-3);
    let [up, down] = both("&camber=6");
    assert!(up.read("lift") + down.read("lift") > 0.02, "control");
}

#[test]
fn real_units_change_the_newtons_and_not_the_flow() {
    let [air, water] = ["fluid=air&size=50", "fluid=water&size=10"]
        .map(|more| run("tunnel", &format!("{more}&grid=16&until=30")));
    assert_eq!(air.hash(), water.hash());
    for (run, density, viscosity, length) in [(air, 1.204, 1.516e-5, 0.05), (water, 998.2, 1.004e-6, 0.01)] {
        let speed = run.read("speed");
        assert_near(speed * length / viscosity, 1000.0, 1e-4);
        assert_near(run.read("drag-force"), 0.5 * density * speed * speed * length * run.read("drag"), 1e-4);
        assert_near(run.read("lift-force"), 0.5 * density * speed * speed * length * run.read("lift"), 1e-3);
    }
}

#[test]
fn a_change_unsettles_the_means_and_they_settle_where_a_fresh_run_does() {
    let mut played = settled("shape=circle&re=20&grid=16");
    assert_eq!((played.read("settled"), played.set("view", 1.0).read("settled")), (1.0, 1.0));
    assert_eq!((played.set("re", 100.0).read("settled"), played.outcome()), (0.0, Outcome::Unsettled));
    played.finish(None, &mut |_| {});
    // Its wake was the same above and below, and must still find that it can shed.
    let fresh = settled("shape=circle&re=100&grid=16");
    assert_near(played.read("drag"), fresh.read("drag"), 0.01);
    assert_near(played.read("strouhal"), fresh.read("strouhal"), 0.02);
    let tried = &played.scene().plots()[1].series[0].points;
    assert_eq!(tried.iter().map(|point| point.0).collect::<Vec<_>>(), [20.0, 100.0]);
}

#[test]
fn a_finger_turns_the_body_without_a_restart_and_a_shared_run_repeats_it() {
    let mut run = Run::recorded(catalogue::build, run("tunnel", "grid=16").settings().clone());
    let (x, y) = run.wait(10).scene().handles()[0].place;
    for finger in [vec2(x, y), vec2(x, y - 30.0)] {
        run.perform(Event::touch(0, Some(finger)));
    }
    run.perform(LIFT);
    let angle = run.settings().values()[run.spec().param_index("angle").unwrap()];
    assert!(angle > 20.0 && run.tick() == 10, "{angle}");
    let link = Shared::new(run.wait(10).recording().unwrap(), None).pack().unwrap();
    let mut rows =
        crate::replayed(&Shared::unpack(link.as_bytes()).unwrap().recording, Columns::Readouts).rows;
    assert_eq!(rows.pop().unwrap().pop(), Some(run.hash()));
}

fn own(points: &str) -> String {
    format!("shape=own&outline={}", shape::read(points.as_bytes()).unwrap().shape.spell())
}

#[test]
fn a_sliver_and_the_largest_body_stay_finite_while_they_are_spun() {
    for body in [own("0 0\n1 0.001\n1 -0.001"), own("0 0\n1 0\n1 1\n0 1"), "thickness=1".into()] {
        let mut run = run("tunnel", &format!("{body}&re=2000&grid=16&walls=4"));
        for tick in 0..240 {
            run.set("angle", [90.0, -45.0, 3.0, -90.0][tick / 7 % 4]).wait(1);
            assert!(run.scene().readouts().iter().all(|value| value.abs() < 1e4), "{body} at {tick}");
        }
        assert!(run.set("angle", 0.0).wait(300).read("drag").abs() < 10.0, "{body} recovers");
    }
}

#[test]
fn a_sliver_thinner_than_a_cell_blocks_as_a_plate_does() {
    let drag = |body: &str, angle| settled(&format!("{body}&angle={angle}&re=20&grid=16")).read("drag");
    let sliver = own("0 0.001\n1 0.001\n1 -0.001\n0 -0.001");
    assert_near(drag(&sliver, 87), drag("shape=plate", 87), 0.1);
    assert!(drag(&sliver, 0) < 0.6 * drag(&sliver, 87), "control: edge on, it does not");
}

#[test]
#[ignore = "slow; ./dev verify runs it"]
fn every_published_angle_holds_on_64_cells_and_lift_rises_steadily_between() {
    for (angle, most) in [(0, f32::INFINITY), (5, 0.08), (10, 0.08), (15, 0.15)] {
        let [lift, drag] = gaps(&settled(&format!("angle={angle}&grid=64")));
        assert!((angle == 0 || lift < most) && drag < 0.12, "{angle}: {lift}, {drag}");
    }
    let lifts: Vec<_> = (1..=14).map(|angle| settled(&format!("angle={angle}")).read("lift")).collect();
    assert!(lifts.is_sorted(), "{lifts:?}");
}
