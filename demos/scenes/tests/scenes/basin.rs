use std::f32::consts::PI;

use paperwind_core::Random;
use paperwind_core::sph::COURANT;
use paperwind_kit::query::Query;
use paperwind_kit::{Outcome, Run};
use paperwind_particles::basin::{SIZE, SPEC, Splash};
use paperwind_particles::counting_sort::{CountingSort, PARTICLES};
use paperwind_particles::dam_break::DamBreak;
use paperwind_scenes::tables;

use crate::{Drive, LIFT, assert_near, hold, run};

fn splash(run: &Run) -> &Splash {
    run.scene_as().unwrap()
}

#[test]
fn the_hash_searches_about_a_tenth_of_the_pairs_and_finds_the_same_neighbours() {
    let mut basin = run("basin", "particles=300&until=300");
    let (candidates, neighbours) = (basin.read("candidates"), basin.read("neighbours"));
    basin.set("search", 1.0);
    assert_eq!((basin.read("candidates"), basin.read("neighbours")), (44_850.0, neighbours));
    assert_near(candidates, 4485.0, 0.15);
    assert_near(neighbours / candidates, PI / 9.0, 0.1);
}

#[test]
fn a_pool_settles_with_little_compression_unless_it_is_soft() {
    let pool = run("basin", "until=1200");
    assert!(pool.read("compression") < 3.0 && pool.read("speed") < 0.2, "{:?}", pool.scene().readouts());
    assert_near(SIZE.y - splash(&pool).basin.mean(|one| one.place.y), 0.45, 0.05);
    assert!(run("basin", "particles=300&stiffness=6&until=600").read("compression") > 6.0, "control");
}

#[test]
fn the_hardest_flicks_put_no_particle_in_a_wall_or_an_obstacle() {
    for query in [
        "particles=60",
        "particles=600&stiffness=5&viscosity=0",
        "particles=600&stiffness=40",
        "particles=300&substeps=0",
    ] {
        let (mut run, mut random, mut fastest) = (run("basin", query), Random::new(2), 0.0_f32);
        for tick in 0..600 {
            if tick % 3 == 0 {
                run.perform(hold(
                    random.unit().round() * SPEC.page.width,
                    random.between(0.4, 1.0) * SPEC.page.height,
                ));
            }
            if tick % 100 == 1 {
                run.set("obstacles", (tick % 300 < 200).into()).set("tilt", random.between(-90.0, 90.0));
            }
            let scene = splash(run.wait(1));
            fastest = fastest.max(scene.basin.fastest());
            for place in scene.basin.particles().map(|one| one.place) {
                assert!(
                    place.x > 0.0 && place.x < SIZE.x && place.y > 0.0 && place.y < SIZE.y,
                    "{query}: {place:?}"
                );
                assert!(
                    scene.obstacles().all(|disc| place.distance(disc.centre) > disc.radius),
                    "{query}: {place:?}"
                );
            }
        }
        assert!(fastest > 10.0, "control: the flicks were hard");
    }
    let discs: Vec<_> = splash(&run("basin", "obstacles=1")).obstacles().collect();
    let open = run("basin", "particles=300&until=120");
    let is_inside = |place| discs.iter().any(|disc| disc.centre.distance(place) < disc.radius);
    assert!(
        splash(&open).basin.particles().any(|one| is_inside(one.place)),
        "control: without them, water goes there"
    );
}

#[test]
fn a_slow_drag_pushes_and_a_flick_throws() {
    let highest_after = |ticks: u32| {
        let mut pool = run("basin", "particles=1000&until=500");
        for tick in 0..=ticks {
            let share = tick as f32 / ticks as f32;
            pool.perform(hold(150.0 + 120.0 * share, 280.0 - 130.0 * share));
            pool.wait(1);
        }
        pool.perform(LIFT);
        SIZE.y - splash(pool.wait(20)).basin.particles().map(|one| one.place.y).fold(SIZE.y, f32::min)
    };
    assert!(
        highest_after(8) > 2.3 && highest_after(180) < 1.3,
        "{} {}",
        highest_after(8),
        highest_after(180)
    );
}

#[test]
fn tilting_moves_the_pool_downhill() {
    let centre = |tilt: i32| {
        splash(&run("basin", &format!("particles=200&viscosity=20&tilt={tilt}&until=600")))
            .basin
            .mean(|one| one.place.x)
    };
    assert!(centre(-30) < 1.5 && centre(30) > 3.3);
    assert_near(centre(0), 2.4, 0.03);
}

#[test]
fn without_substeps_it_blows_up_says_why_and_resets() {
    let mut basin = run("basin", "particles=1000&substeps=0&until=120");
    assert!(basin.scene().message().unwrap().starts_with("It blew up") && basin.read("courant") > 2.0);
    assert_eq!(basin.set("substeps", 1.0).wait(120).scene().message(), None);
    assert!(basin.read("courant") <= COURANT && basin.read("speed") > 0.1);
    assert_eq!(
        run("basin", "particles=60&substeps=0&until=600").scene().message(),
        None,
        "control: under the limit"
    );
}

#[test]
fn the_cure_that_it_offers_works_with_the_usual_particles() {
    let mut basin = run("basin", "particles=5000&substeps=0&until=60");
    assert!(basin.scene().message().unwrap().ends_with("Turn substeps on to start again."));
    assert_eq!(
        basin.set("stiffness", 5.0).wait(120).outcome(),
        Outcome::BlewUp,
        "control: the softest water"
    );
    assert_eq!(basin.set("substeps", 1.0).wait(120).outcome(), Outcome::Ok);
    assert!(basin.read("speed") > 0.1);
}

#[test]
fn the_map_is_stable_under_our_limit_and_not_far_over_the_cfl_line() {
    for row in tables::find("stability").unwrap().compute().rows {
        let (courant, is_stable) = (row[2].number(), row[3].number() == 1.0);
        assert!(if is_stable { courant < 1.5 } else { courant > COURANT }, "{row:?}");
    }
}

#[test]
fn brute_force_has_its_own_maximum_however_it_is_asked_for() {
    for text in ["particles=20000&search=brute", "search=brute&particles=1501"] {
        let query = Query::parse(&SPEC, text);
        assert!(query.problems[0].cause.contains("at most 1500 with search=brute"));
        assert_eq!(query.settings.values()[0], 1500.0);
    }
    let mut basin = run("basin", "particles=20000&stiffness=40&viscosity=50&until=2");
    assert_eq!(splash(&basin).basin.count(), 20_000);
    assert_eq!(splash(basin.set("search", 1.0)).basin.count(), 1500);
    assert_eq!(splash(basin.set("particles", 9000.0)).basin.count(), 1500);
}

#[test]
fn once_squeezed_together_only_the_spiky_pair_springs_back() {
    let mut vice = run("kernels", "squeeze=1&until=120");
    assert!(vice.read("gap-poly6") > 0.6, "control: a light squeeze holds");
    vice.set("squeeze", 4.0).wait(120).set("squeeze", 0.4).wait(120);
    assert!(vice.read("gap-poly6") == 0.0 && vice.read("gap-spiky") > 0.7);
}

#[test]
fn the_stepped_sort_ends_in_cell_order() {
    for seed in 0..50 {
        let sort = run("counting-sort", &format!("seed={seed}"));
        let scene: &CountingSort = sort.scene_as().unwrap();
        let mut list = [usize::MAX; PARTICLES];
        (0..PARTICLES).for_each(|particle| list[scene.slots[particle]] = scene.cell_of(particle));
        assert!(list.is_sorted() && !list.contains(&usize::MAX));
        assert!(
            !(0..PARTICLES).map(|particle| scene.cell_of(particle)).is_sorted(),
            "control: it began unsorted"
        );
    }
}

#[test]
fn a_circle_holds_pi_ninths_of_its_block() {
    assert_near(run("search-block", "crowd=16&until=1800").read("share"), 100.0 * PI / 9.0, 0.02);
}

#[test]
fn more_particles_widen_the_dam_break_s_early_gap_and_narrow_its_later_one() {
    let [coarse, fine] = ["across=10", "across=40"].map(|query| {
        let dam = crate::finished("dam-break", query);
        let beside = dam.scene_as::<DamBreak>().unwrap().front.beside_published();
        let behind: Vec<_> = beside.map(|(_, ours, theirs)| 1.0 - ours / theirs).collect();
        (behind[0], behind[1..].iter().copied().fold(0.0, f32::max))
    });
    assert!(fine.0 > coarse.0 + 0.01, "{coarse:?} {fine:?}");
    assert!((0.5 * coarse.1..coarse.1 - 0.01).contains(&fine.1), "{coarse:?} {fine:?}");
}
