//! The solvers against published and exact answers. Each control is a run that must miss: most use too coarse a grid.

use paperwind_checks::cavity::Cavity;
use paperwind_checks::cylinder::Cylinder;
use paperwind_checks::heated_cavity::HeatedCavity;
use paperwind_kit::{Run, Scene};
use paperwind_particles::dam_break::DamBreak;

use crate::{Drive, assert_near};

fn ended(id: &str, query: &str) -> Run {
    let run = crate::finished(id, query);
    assert!(run.scene().has_ended(), "{id}?{query} has an end of its own");
    run
}

#[test]
fn the_cavity_matches_ghia_and_botella() {
    let gap = |query| ended("cavity", query).scene_as::<Cavity>().unwrap().largest_gap().unwrap();
    assert!(gap("re=100") < 0.01 && gap("re=1000") < 0.015);
    assert!(gap("re=100&grid=16") > 0.01 && gap("re=1000&grid=32") > 0.015, "control");
}

#[test]
fn the_heated_cavity_is_within_two_percent_of_de_vahl_davis() {
    let gap =
        |query| ended("heated-cavity", query).scene_as::<HeatedCavity>().unwrap().largest_gap().unwrap();
    assert!(gap("ra=1000") < 2.0 && gap("ra=100000") < 2.0);
    assert!(gap("ra=100000&grid=16") > 2.0, "control");
}

#[test]
fn the_cylinder_sheds_at_the_published_rate_and_not_when_it_is_slow() {
    let run = ended("cylinder", "");
    let [strouhal, drag] = run.scene_as::<Cylinder>().unwrap().published().unwrap();
    let are_close = |run: &Run| {
        [run.read("strouhal") / strouhal, run.read("drag") / drag].map(|ratio| (ratio - 1.0).abs() < 0.01)
    };
    assert_eq!(are_close(&run), [true; 2]);
    assert_eq!(are_close(&ended("cylinder", "grid=10")), [false; 2], "control");
    assert_near(run.read("lift"), 0.9866, 0.06);
    let slow = ended("cylinder", "re=20");
    assert_eq!(slow.read("strouhal"), 0.0);
    assert_near(slow.read("lift"), 0.01062, 0.05);
}

#[test]
fn a_wake_that_dies_away_slowly_is_not_read_from_its_first_lurch() {
    let run = ended("cylinder", "re=40&grid=10");
    assert!(run.read("lift").abs() < 0.1 && run.read("drag") < 4.5, "{:?}", run.scene().readouts());
    let lurch = |name| crate::run("cylinder", "re=40&grid=10").highest(name, 60);
    assert!(lurch("lift") > 0.1 && lurch("drag") > 4.5, "control: the lurch would fail");
}

#[test]
fn the_central_scheme_is_second_order_and_tracing_back_is_first() {
    let order = |scheme| {
        let [coarse, fine] = [16, 32]
            .map(|grid| ended("taylor-green", &format!("advection={scheme}&grid={grid}")).read("error"));
        (coarse / fine).log2()
    };
    assert_near(order("central"), 2.0, 0.1);
    assert_near(order("semi-lagrangian"), 0.9, 0.2);
}

#[test]
fn the_dam_break_keeps_within_fifteen_percent_of_the_experiment() {
    let run = ended("dam-break", "");
    let dam = run.scene_as::<DamBreak>().unwrap();
    assert!(
        dam.front.largest_gap().unwrap() < 15.0
            && dam.front.beside_published().any(|(_, _, theirs)| theirs > 4.0)
    );

    // Even the fewest particles pass, so the control gets the physics wrong.
    let gap = |gravity: f32| {
        let mut dam = crate::run("dam-break", "across=10").scene_as::<DamBreak>().unwrap().clone();
        dam.basin.physics.gravity = dam.basin.physics.gravity * gravity;
        while !dam.has_ended() {
            dam.step();
        }
        dam.front.largest_gap().unwrap()
    };
    assert!(gap(1.0) < 15.0 && gap(0.5) > 15.0 && gap(2.0) > 15.0, "control");
}

#[test]
fn the_gas_pool_spreads_as_the_exact_answer_does() {
    let [coarse, usual] = ["cell=16", ""].map(|query| ended("gas-pool", query));
    assert!(
        usual.read("error") < 3.0 && usual.read("radius") > 3.0 * crate::run("gas-pool", "").read("radius")
    );
    assert!(coarse.read("depth-error") > 3.0 * usual.read("depth-error"), "control");
}

#[test]
fn a_case_with_no_published_figures_says_so() {
    for (id, query) in
        [("cavity", "re=400"), ("heated-cavity", "ra=5000"), ("cylinder", "re=60"), ("dam-break", "aspect=3")]
    {
        assert!(
            crate::run(id, query).scene().message().unwrap().contains("published figures only for"),
            "{id}"
        );
    }
}

/// No figures are on hand between and beyond the published cases, so a finer grid stands in for them.
#[test]
#[ignore = "slow; ./dev verify runs it"]
fn the_automatic_grid_is_as_good_across_each_range() {
    let cases = [
        ("cavity", "re=10", 128, ["u-min", "v-min", "v-max"], 0.02),
        ("cavity", "re=400", 160, ["u-min", "v-min", "v-max"], 0.02),
        ("heated-cavity", "ra=10000", 96, ["nusselt", "u-max", "v-max"], 0.02),
        ("heated-cavity", "ra=1000000", 192, ["nusselt", "u-max", "v-max"], 0.02),
        ("cylinder", "re=150", 40, ["strouhal", "drag", "drag"], 0.03),
    ];
    for (id, query, finer, readouts, share) in cases {
        let (usual, finer) = (ended(id, query), ended(id, &format!("{query}&grid={finer}")));
        readouts.iter().for_each(|name| assert_near(usual.read(name), finer.read(name), share));
    }
    for (id, query) in [
        ("cavity", "re=3200"),
        ("cylinder", "re=10"),
        ("cylinder", "re=200"),
        ("dam-break", "aspect=1"),
        ("dam-break", "aspect=4"),
    ] {
        assert!(ended(id, query).scene().readouts().iter().all(|value| value.is_finite()));
    }
}
