//! What the words say that the chains and the ladder show, where no readout says it.

use paperwind_core::gas::GasKind;
use paperwind_core::{TICK_RATE, Vec2, vec2};
use paperwind_kit::Run;
use paperwind_kit::parts::Food;
use paperwind_things::creatures::Mood;
use paperwind_things::{Liquid, LiquidKind, liquid};

use super::reader::Reader;
use super::{Drive, assert_near, run};
use crate::chain::{Chain, PUDDLE};
use crate::ladder::Ladder;
use crate::world::{Body, Item, Kind, World};

/// The experiment and the control.
fn worlds(run: &Run) -> &[World; 2] {
    &run.scene_as::<Chain>().unwrap().worlds
}

fn home(world: &World, kind: Kind) -> Vec2 {
    world.all(kind).next().unwrap().placement.home
}

fn is_out(item: &Item) -> bool {
    matches!(&item.body, Body::Candle(candle) if !candle.is_lit())
}

#[test]
fn with_the_cause_off_each_chain_s_two_runs_are_twins() {
    let hashes = |run: Run| {
        worlds(&run).each_ref().map(|world| {
            let mut digest = paperwind_core::Digest::default();
            world.digest(&mut digest);
            digest.hex()
        })
    };
    for spec in &crate::chain::SPECS {
        let [off, on] = ["off", "on"].map(|cause| hashes(run(spec.id, &format!("cause={cause}&until=120"))));
        assert!(off[0] == off[1] && on[0] != on[1], "{}", spec.id);
    }
}

#[test]
fn the_fizz_reaches_the_candles_in_order_of_distance_and_never_the_far_one() {
    let mut run = run("chain-fizz", "");
    for _ in 0..900 {
        let world = &worlds(run.wait(1))[0];
        let mut candles: Vec<_> = world.all(Kind::Candle).collect();
        candles.sort_by_key(|candle| candle.place.distance(home(world, Kind::Soda)) as u32);
        assert!(candles.is_sorted_by_key(|candle| !is_out(candle)) && !is_out(candles[3]));
    }
    assert_eq!(run.read("effect"), 3.0);
}

/// How far the fire has burnt to the right, the left, down and up.
fn reaches(world: &World) -> [f32; 4] {
    [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)].map(|way| {
        world.paper.burnt().map(|place| (place - home(world, Kind::Fire)).dot(way)).fold(0.0, f32::max)
    })
}

#[test]
fn a_fan_stalls_the_near_side_of_a_fire_but_not_the_far_one_and_a_calm_fire_stays_round() {
    let [fanned, calm] = worlds(&run("chain-fire", "until=900")).each_ref().map(reaches);
    calm.into_iter().for_each(|radius| assert_near(radius, calm[0], 0.2));
    assert!(fanned[1] < 0.5 * calm[1], "{fanned:?} {calm:?}");
    assert_near(fanned[0], calm[0], 0.2);
}

#[test]
fn a_fire_runs_before_a_strong_breeze() {
    let [calm, strong] = [0.0, 70.0].map(|breeze| {
        reaches(Reader::at("empty", 1).set("breeze", breeze).put("fire", 200.0, 192.0).watch(10).world())
    });
    assert!(strong[0] > 2.0 * calm[0] && strong[1] < calm[1], "{strong:?} {calm:?}");
}

#[test]
fn the_pool_leaves_on_every_side_stops_and_leaves_a_film() {
    let mut run = run("chain-puddle", "until=720");
    let earlier = run.read("effect");
    assert_near(run.wait(180).read("effect"), earlier, 0.05);
    let [blown, calm] = worlds(&run).each_ref().map(|world| &world.liquids[0]);
    let is_wet_all_round = |water: &Liquid| {
        (0..8).all(|eighth| {
            water.wets(PUDDLE + Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4) * 60.0)
        })
    };
    assert!(is_wet_all_round(blown) && !is_wet_all_round(calm));
    let left = blown.depth().sample((PUDDLE + vec2(28.0, 0.0)) * (1.0 / liquid::CELL));
    assert!(left > 0.0 && left <= liquid::SOAKED, "{left}");
}

#[test]
fn without_a_breeze_the_smell_is_strong_only_near_the_banana() {
    let run = run("chain-flies", "until=900");
    let [blown, calm] = worlds(&run).each_ref().map(|world| {
        world.air.gas_at(GasKind::Sweet, home(world, Kind::Food(Food::Banana)) + vec2(130.0, 0.0))
    });
    assert!(blown > 0.05 && calm < 0.01, "{blown} {calm}");
}

#[test]
fn the_feather_lifts_only_over_the_cup_and_the_draught_dies_with_the_cup() {
    let (mut run, mut has_lifted) = (run("chain-cup", ""), false);
    for _ in 0..900 {
        let world = &worlds(run.wait(1))[0];
        let feather = world.items[1].bits()[0];
        has_lifted |= feather.height > 0.0;
        assert!(feather.height == 0.0 || feather.place.distance(home(world, Kind::Cup)) < 24.0);
    }
    assert!(has_lifted);

    let mut reader = Reader::at("empty", 1);
    let draught = reader.put("cup", 256.0, 192.0).watch(2).run.read("fastest-wind");
    let left = reader.put("erase", 256.0, 192.0).watch(2).run.read("fastest-wind");
    assert!(draught > 15.0 && left < 0.1 * draught, "{draught} {left}");
}

#[test]
fn confetti_rises_catches_and_lands_alight_beyond_the_cut() {
    let mut run = run("chain-embers", "");
    let mut comes_to_pass = |happens: &dyn Fn(&paperwind_things::Bit) -> bool| {
        (0..900).any(|_| worlds(run.wait(1))[0].items.iter().flat_map(Item::bits).any(happens))
    };
    assert!(comes_to_pass(&|bit| bit.height > 0.0 && bit.burnt == 0.0));
    assert!(comes_to_pass(&|bit| bit.height > 0.0 && bit.is_burning()));
    assert!(comes_to_pass(&|bit| bit.height == 0.0 && bit.is_burning() && bit.place.x > 146.0));
}

#[test]
fn the_dryer_s_wind_is_the_weaker() {
    let [dryer, fan] =
        worlds(&run("chain-drying", "until=180")).each_ref().map(|world| world.air.fastest_wind());
    assert!(dryer < 0.8 * fan, "{dryer} {fan}");
}

#[test]
fn the_vacuum_fills_the_room_before_it_clears_it() {
    let mut reader = Reader::at("empty", 1);
    reader.put("bleach", 256.0, 192.0).watch(2);
    let before = reader.run.read("room");
    let peak = reader.put("vacuum", 256.0, 192.0).run.highest("room", 5 * TICK_RATE);
    let after = reader.watch(10).run.read("room");
    assert!(before < 5.0 && peak > 100.0 && after < 0.3 * peak, "{before} {peak} {after}");
}

fn has_given_way(start: &World, world: &World, item: &Item) -> bool {
    // A cell grows deeper only if liquid has been pushed there.
    let flows = |kind: LiquidKind| {
        let [then, now] =
            [start, world].map(|world| world.liquids.iter().find(|one| one.kind() == kind).unwrap());
        then.depth().cells().zip(now.depth().cells()).any(|(then, now)| now > then)
    };
    match (item.kind(), &item.body) {
        (Kind::Puppy | Kind::Bits(_), _) => item.place.distance(item.start()) > 0.01,
        (Kind::Powder(kind), _) => world.powders.iter().any(|heap| heap.kind() == kind && heap.moved() > 0.0),
        (Kind::Liquid(LiquidKind::SoapyWater), _) => {
            world.liquids.iter().any(|soap| soap.foam().peak() > 0.0)
        }
        (Kind::Liquid(kind), _) => flows(kind),
        (_, Body::Fly(fly)) => fly.mood == Mood::Startled,
        (_, Body::Sticker(sticker)) => sticker.peel != Vec2::ZERO,
        (_, Body::Pigeon(pigeon)) => pigeon.is_flying(),
        (_, Body::Mould(..)) => !world.air.gas(GasKind::Spores).is_empty(),
        _ => is_out(item),
    }
}

#[test]
fn the_ladder_gives_way_from_right_to_left_and_its_flame_lasts_until_its_turn() {
    let mut run = run("ladder", "");
    let start = run.scene_as::<Ladder>().unwrap().world.clone();
    let (mut fallen, mut flame_lasted_to): (Vec<(u32, f32)>, f32) = (Vec::new(), 0.0);
    while run.tick() < run.spec().end_tick {
        let wind = run.wait(1).read("wind");
        let world = &run.scene_as::<Ladder>().unwrap().world;
        for item in world.items.iter().filter(|item| has_given_way(&start, world, item)) {
            if fallen.iter().all(|known| known.0 != item.id) {
                fallen.push((item.id, item.placement.home.x));
            }
        }
        if !world.paper.blazes().is_empty() {
            flame_lasted_to = wind;
        }
    }
    assert_near(flame_lasted_to, paperwind_things::paper::BLOW_OUT, 0.02);
    // The flame is the seventeenth.
    assert!(fallen.len() == 16 && fallen.is_sorted_by(|a, b| a.1 >= b.1), "{fallen:?}");
}
