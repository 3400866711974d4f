//! The school's experiments against their formulas, at settings drawn by lot from their whole ranges.

use paperwind_core::Random;
use paperwind_kit::published::CLEVER_BUSSE;
use paperwind_kit::spec::Kind;
use paperwind_kit::{Outcome, Run};
use paperwind_scenes::catalogue;
use paperwind_school::float::Float;

use crate::{Drive, LIFT, assert_near, finished, hold, run};

/// Finished runs, with those parameters anywhere in their ranges.
fn by_lot(id: &str, names: &[&str], count: u32) -> impl Iterator<Item = Run> {
    let (spec, mut random) = (catalogue::find(id).unwrap(), Random::new(27));
    (0..count).map(move |_| {
        let pairs = names.iter().map(|name| {
            let param = &spec.params[spec.param_index(name).unwrap()];
            let value = match param.kind {
                Kind::Number(range) => {
                    range.step * (random.between(range.min, range.max) / range.step).round()
                }
                Kind::Choice(options) => (random.unit() * options.len() as f32).floor(),
                _ => unreachable!(),
            };
            format!("{name}={}", param.spell(value))
        });
        finished(id, &pairs.collect::<Vec<_>>().join("&"))
    })
}

#[track_caller]
fn assert_settled_in_time(run: &Run) {
    assert!(
        run.scene().outcome() == Outcome::Ok && run.tick() <= 18 * 60,
        "{} at {}",
        run.pinned_settings().to_query(),
        run.tick()
    );
}

fn check_blocks(count: u32) {
    let light = (0..count).map(|step| {
        let (density, width) = (110 + 870 * step / count, 160 + step * 70 % 250);
        finished("float", &format!("density={}&width={width}", density / 10 * 10))
    });
    for run in by_lot("float", &["density", "width", "height", "liquid"], count).chain(light) {
        let (float, query) = (run.scene_as::<Float>().unwrap(), run.pinned_settings().to_query());
        let ratio = run.read("formula");
        assert_settled_in_time(&run);
        assert!((run.read("submerged") - ratio).abs() < 0.02, "{query}");
        assert!(
            (run.read("balance") - float.exact_balance()).abs() <= 0.02 * float.exact_balance(),
            "{query}"
        );
        // A square bar tips over between these, where the least error in its density turns it far.
        let is_tipping = (0.2..=0.3).contains(&ratio) || (0.7..=0.8).contains(&ratio);
        // So does any bar within 3 % of the width at which it stops floating flat. The demo's limits say so.
        let [width, height] = [1, 2].map(|index| run.pinned_settings().values()[index]);
        let is_tipping =
            is_tipping || (width / height / (6.0 * ratio * (1.0 - ratio)).sqrt() - 1.0).abs() < 0.03;
        assert!(is_tipping || (run.read("tilt") - float.exact_tilt()).abs() < 3.0, "{query}");
    }
}

fn check_waves(count: u32) {
    let deep_enough = |run: &Run| {
        (2.0..=8.0).contains(&(run.pinned_settings().values()[0] / run.pinned_settings().values()[1]))
    };
    for run in by_lot("slosh", &["length", "depth"], count).filter(deep_enough) {
        assert_settled_in_time(&run);
        assert_near(run.read("period"), run.read("formula"), 0.02);
    }
}

fn check_jets(count: u32) {
    for run in by_lot("spout", &["head", "opening"], count) {
        assert_settled_in_time(&run);
        assert_near(run.read("jet-speed"), run.read("formula"), 0.03);
    }
}

fn check_pipes(count: u32) {
    for run in by_lot("venturi", &["speed", "throat", "liquid"], count) {
        assert_near(run.read("throat-speed"), run.read("speed-formula"), 0.02);
        assert_near(run.read("pressure-drop"), run.read("drop-formula"), 0.05);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn every_experiment_meets_its_formula_at_many_settings() {
    std::thread::scope(|scope| {
        scope.spawn(|| check_blocks(20));
        check_waves(30);
        check_jets(12);
        check_pipes(60);
    });
}

#[test]
fn a_block_floats_by_its_density_and_pushes_back_on_a_finger() {
    check_blocks(2);
    let mut run = finished("float", "density=500&width=400");
    assert_near(run.read("upthrust"), run.read("weight"), 0.02);
    run.perform(hold(180.0, 120.0));
    run.wait(1).perform(hold(180.0, 250.0));
    assert_near(run.wait(240).read("upthrust"), 2.0 * run.read("weight"), 0.03);
    run.perform(LIFT);
    assert!(run.wait(120).read("submerged") < 0.8);
}

#[test]
fn water_sloshes_at_the_period_of_its_longest_wave() {
    check_waves(4);
    let deep = finished("slosh", "depth=500");
    let as_if_shallow = 2.0 / (9.81_f32 * 0.5).sqrt();
    assert!(deep.read("period") > 1.2 * as_if_shallow, "control: the simpler formula is told apart");
}

#[test]
fn a_jet_is_as_fast_as_if_it_had_fallen_from_the_surface() {
    check_jets(2);
    assert_eq!(run("spout", "plug=1&until=200").read("jet-speed"), 0.0, "control");
}

#[test]
fn a_plug_stays_out_though_the_finger_goes_on_to_where_it_lies() {
    let mut run = run("spout", "plug=1");
    let plug = |run: &Run| run.scene().handles()[1].place;
    let sweep_from = |run: &mut Run, (x, y): (f32, f32)| {
        for step in 0..40 {
            run.wait(1).perform(hold(x + 3.0 * step as f32, y - 2.5 * step as f32));
        }
        run.perform(LIFT);
    };
    let hole = plug(&run);
    sweep_from(&mut run, hole);
    let out = plug(run.wait(10));
    assert_ne!(out, hole);
    sweep_from(&mut run, out);
    assert_eq!(plug(run.wait(10)), hole, "control: a new drag puts it back");
}

#[test]
fn a_pinched_flow_is_faster_and_at_a_lower_pressure() {
    check_pipes(8);
    let fine = finished("venturi", "throat=90&grid=120");
    assert_near(fine.read("pressure-drop"), fine.read("drop-formula"), 0.02);
    let half = finished("venturi", "throat=50&speed=0.5");
    assert!(
        half.read("pressure-drop") > 2.0 * 0.5 * 1000.0 * 0.5 * 0.5,
        "control: it does not go as the gain in speed, squared"
    );
}

#[test]
fn rolls_begin_at_the_known_heating_and_carry_the_published_heat() {
    let rolls = |ra: u32| finished("convection", &format!("ra={ra}")).read("rolls");
    assert_eq!([rolls(1660), rolls(1755)], [0.0, 2.0]);
    for (ra, nusselt) in CLEVER_BUSSE.points("ra", "nusselt").into_iter().filter(|point| point.0 <= 1e4) {
        let run = finished("convection", &format!("ra={ra}"));
        assert_settled_in_time(&run);
        assert_near(run.read("nusselt"), nusselt, 0.03);
    }
}
