//! The water against exact answers, and under rough handling.

use std::f32::consts::PI;

use paperwind_core::water::{Bar, Body, GRAVITY, Physics, Water};
use paperwind_core::{DT, Digest, Random, Vec2, vec2};

fn wait(water: &mut Water, ticks: u32) {
    (0..ticks).for_each(|_| _ = water.step(DT));
}

fn fastest(water: &Water) -> f32 {
    water.drops().map(|drop| drop.velocity.length()).fold(0.0, f32::max)
}

fn energy(water: &Water) -> f32 {
    let (moving, raised) = water.energies();
    moving + raised
}

#[test]
fn still_water_stays_still_and_bears_its_own_weight() {
    // The surface lies on the cells' sides, and through their centres.
    for level in [0.5, 0.51] {
        let mut water = Water::new((64, 48), 0.02, Physics::IDEAL);
        water.flood(|place| place.y > level);
        for _ in 0..600 {
            water.step(DT);
            assert!(fastest(&water) < 0.005, "{} m/s at {level}", fastest(&water));
        }
        for depth in [0.1, 0.4] {
            let share = water.pressure_at(vec2(0.3, level + depth)) / (1000.0 * GRAVITY * depth);
            assert!((share - 1.0).abs() < 0.01, "{share} at {depth} m");
        }
        water.physics.gravity.x = 0.2;
        wait(&mut water, 20);
        assert!(fastest(&water) > 0.005, "control: a degree of tilt shows");
    }
}

#[test]
fn it_comes_to_rest_among_sloping_walls() {
    let mut water = Water::new((64, 48), 0.02, Physics::PLAY);
    water.set_walls(|place| {
        (place.distance(vec2(0.4, 0.7)) - 0.13).min((1.9 - place.x - place.y) / 2_f32.sqrt())
    });
    water.flood(|place| place.y > 0.51);
    wait(&mut water, 900);
    assert!(fastest(&water) < 0.005, "{}", fastest(&water));
    assert!((water.pressure_at(vec2(0.15, 0.9)) / (1000.0 * GRAVITY * 0.39) - 1.0).abs() < 0.01);
}

/// In a box a metre long.
fn sloshing_period(columns: usize, depth: f32, guess: f32) -> f32 {
    let (cell, rows) = (1.0 / columns as f32, (depth * columns as f32) as usize + 8);
    let mut water = Water::new((columns, rows), cell, Physics::IDEAL);
    water.flood(|place| place.y > rows as f32 * cell - depth);
    let (mut crossings, mut last) = (Vec::new(), 0.0);
    for tick in 0..(5.0 * guess / DT) as u32 {
        water.physics.gravity.x = if (tick as f32 * DT) < 0.5 * guess { 0.06 } else { 0.0 };
        water.step(DT);
        let lean = water.drops().map(|drop| drop.place.x - 0.5).sum::<f32>();
        if last > 0.0 && lean <= 0.0 {
            crossings.push((tick as f32 + last / (last - lean)) * DT);
        }
        last = lean;
    }
    (crossings[crossings.len() - 1] - crossings[1]) / (crossings.len() - 2) as f32
}

#[test]
fn it_sloshes_at_the_period_that_its_depth_gives() {
    let exact = |depth: f32| 2.0 * PI / (GRAVITY * PI * (PI * depth).tanh()).sqrt();
    for (columns, depth) in [(64, 0.5), (96, 0.25), (96, 0.125), (50, 0.33)] {
        let period = sloshing_period(columns, depth, exact(depth));
        assert!((period / exact(depth) - 1.0).abs() < 0.02, "{period} s at {depth} m");
        assert!((period / exact(0.7 * depth) - 1.0).abs() > 0.04, "control: a shallower one differs");
    }
}

#[test]
fn a_square_bar_floats_as_deep_and_as_tilted_as_it_should() {
    for (ratio, degrees) in [(0.1, 0.0), (0.25, 26.57), (0.5, 45.0), (0.7, 45.0), (0.9, 0.0)] {
        let mut water = Water::new((72, 64), 0.01, Physics { friction: 1.0, ..Physics::IDEAL });
        let mut bar = Body::block(vec2(0.36, 0.3 + 0.24 * (ratio - 0.5)), vec2(0.24, 0.24), 1000.0 * ratio);
        // It starts wrong: 11 degrees is no answer.
        bar.angle = 0.2;
        water.add_body(bar);
        water.flood(|place| place.y > 0.3);
        wait(&mut water, 900);

        let level = (0..40).map(|y| 0.01 * (1.0 - water.fill_in((6, y)))).sum::<f32>();
        let bar = water.bodies()[0];
        let around = (0..40_000)
            .map(|index| bar.place + vec2((index % 200) as f32 - 99.5, (index / 200) as f32 - 99.5) * 0.002);
        let inside: Vec<_> = around.filter(|&place| bar.distance(place) < 0.0).collect();
        let under = inside.iter().filter(|place| place.y > level).count() as f32 / inside.len() as f32;
        let tilt = 45.0 - (bar.angle.to_degrees().rem_euclid(90.0) - 45.0).abs();
        assert!(
            (under - ratio).abs() < 0.02 && (tilt - degrees).abs() < 3.0,
            "{ratio}: {under} under, at {tilt}°"
        );
    }
}

#[test]
fn a_hull_keeps_dry_and_the_water_bears_its_load() {
    let mut water = Water::new((96, 60), 0.025, Physics { friction: 1.0, ..Physics::IDEAL });
    water.add_body(Body::boat(vec2(1.2, 0.68), vec2(0.92, 0.36), 0.043, 1200.0));
    water.add_body(Body::block(vec2(1.2, 0.62), vec2(0.2, 0.2), 1200.0));
    water.flood(|place| place.y > 0.8);
    wait(&mut water, 1200);
    let [hull, load] = water.bodies().try_into().unwrap();
    let is_aboard = |place: Vec2| (place.x - hull.place.x).abs() < 0.3 && place.y < hull.place.y + 0.06;
    assert_eq!(water.drops().filter(|drop| is_aboard(drop.place)).count(), 0);
    assert!((-hull.upthrust().y / (GRAVITY * (hull.mass() + load.mass())) - 1.0).abs() < 0.03);
    assert!(
        water.drops().any(|drop| drop.place.y < hull.place.y + 0.06),
        "control: the water outside is higher"
    );
}

const RING: Vec2 = vec2(2.2, 1.3);

/// A box with a closed, dry ring in it, whose wall is as thin as a wall may be. Each check is made twice a second.
fn thrash(physics: Physics, minutes: u32, mut check: impl FnMut(&Water)) -> Water {
    let mut water = Water::new((80, 50), 0.04, physics);
    water.set_walls(|place| (place.distance(RING) - 0.35).abs() - 0.03);
    water.flood(|place| place.y > 1.1 && place.distance(RING) > 0.35);
    water.add_body(Body::boat(vec2(1.0, 0.7), vec2(0.9, 0.33), 0.07, 600.0));
    water.add_body(Body::ball(vec2(1.6, 0.4), 0.14, 200.0));
    water.add_body(Body::block(vec2(0.3, 0.3), vec2(0.2, 0.2), 3000.0));
    let mut random = Random::new(1);
    for _ in 0..120 * minutes {
        let (mut place, velocity) =
            (vec2(random.between(0.0, 3.2), random.between(0.8, 2.0)), random.direction() * 4.0);
        water.bodies_mut()[(3.0 * random.unit()) as usize].hand = random.chance(0.4).then_some(place);
        water.physics.gravity = Vec2::from_angle(random.between(-0.4, 0.4)).perp() * GRAVITY;
        for _ in 0..30 {
            place += velocity * DT;
            water.stir(place, 0.2, velocity, 0.6);
            water.step(DT);
        }
        check(&water);
    }
    water
}

#[test]
fn ten_minutes_of_violence_lose_no_volume_and_get_nothing_through_a_wall() {
    let mut shares = Vec::new();
    let mut water = thrash(Physics::PLAY, 10, |water| {
        assert!(water.drops().all(|drop| drop.place.distance(RING) > 0.35));
        assert!(water.bodies()[1..].iter().all(|body| body.place.distance(RING) > 0.45));
        shares.push(water.volume_share());
    });
    let worst = |samples: usize| {
        let errors =
            shares.windows(samples).map(|shares| (shares.iter().sum::<f32>() / samples as f32 - 1.0).abs());
        errors.fold(0.0, f32::max)
    };
    assert!(worst(10) < 0.01 && worst(1) < 0.02, "{} over five seconds, {} at a moment", worst(10), worst(1));
    water.bodies_mut().iter_mut().for_each(|body| body.hand = None);
    wait(&mut water, 600);
    assert!((water.volume_share() - 1.0).abs() < 0.01, "{}", water.volume_share());

    let unevened = thrash(Physics { keeps_volume: false, ..Physics::PLAY }, 1, |_| {});
    assert!((unevened.volume_share() - 1.0).abs() > 0.1, "control");
}

fn dam(physics: Physics) -> Water {
    let mut water = Water::new((80, 55), 0.04, physics);
    water.add_body(Body::block(vec2(2.3, 2.1), vec2(0.2, 0.2), 600.0));
    water.flood(|place| place.x < 1.3 && place.y > 0.5);
    water
}

#[test]
fn energy_never_grows_by_itself_and_a_splash_dies_down_in_half_a_minute() {
    let [played, ideal] = [Physics::PLAY, Physics::IDEAL].map(|physics| {
        let mut water = dam(physics);
        let (mut last, mut most_motion) = (energy(&water), 0.0_f32);
        // Speeds are half a step ahead of places, so energy swings a little with each slosh. This takes its mean over one.
        for _ in 0..12 {
            let mut mean = 0.0;
            for _ in 0..150 {
                water.step(DT);
                (mean, most_motion) = (mean + energy(&water) / 150.0, most_motion.max(water.energies().0));
            }
            assert!(mean < 1.0002 * last, "{mean} after {last}");
            last = mean;
        }
        (0..120).map(|_| (water.step(DT), water.energies().0).1).fold(0.0, f32::max) / most_motion
    });
    assert!(played < 0.001, "{played}");
    assert!(ideal > 0.001, "control: {ideal} without friction");
}

#[test]
fn a_sealed_vessel_can_be_overfilled_without_blowing_up() {
    let mut water = Water::new((48, 48), 0.02, Physics::PLAY);
    let middle = vec2(0.48, 0.48);
    water.set_walls(|place| (place.distance(middle) - 0.3).abs() - 0.02);
    water.flood(|place| place.distance(middle) < 0.3);
    let (full, mut random) = (water.count(), Random::new(1));
    for _ in 0..600 {
        (0..20).for_each(|_| _ = water.pour(middle + random.in_disc(0.05), vec2(0.0, 2.0)));
        water.step(DT);
    }
    wait(&mut water, 600);
    assert!(water.count() as f32 > 1.2 * full as f32, "control: {} of {full}", water.count());
    assert!(
        fastest(&water) < 0.5 && water.drops().all(|drop| drop.place.distance(middle) < 0.3),
        "{}",
        fastest(&water)
    );
}

#[test]
fn a_thrown_body_does_not_pass_a_thin_wall() {
    let passes = |has_wall: bool| {
        let mut water = Water::new((64, 32), 0.025, Physics::IDEAL);
        let wall = Bar::between(vec2(1.0, 0.0), vec2(1.0, if has_wall { 1.0 } else { 0.0 }), 0.04);
        water.set_walls(|place| wall.distance(place));
        water.add_body(Body::block(vec2(0.2, 0.4), vec2(0.1, 0.1), 8000.0));
        water.bodies_mut()[0].velocity = vec2(50.0, 0.0);
        wait(&mut water, 30);
        water.bodies()[0].place.x > 1.0
    };
    assert_eq!([passes(true), passes(false)], [false, true]);
}

#[test]
fn a_clone_goes_on_to_the_same_bits() {
    let hash = |water: &Water| {
        let mut digest = Digest::default();
        water.digest(&mut digest);
        digest.hex()
    };
    let mut water = dam(Physics::PLAY);
    wait(&mut water, 47);
    let mut clone = water.clone();
    wait(&mut water, 60);
    assert_ne!(hash(&water), hash(&clone), "control");
    wait(&mut clone, 60);
    assert_eq!(hash(&water), hash(&clone));
}
