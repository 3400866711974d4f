//! Each published threshold, just below its speed and just above.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Page, Vec2, air, vec2};
use paperwind_scenes::tables;
use paperwind_things::creatures::Mood;
use paperwind_things::{BitKind, LiquidKind, PowderKind};
use paperwind_world::world::{Body, Kind, Placement, World};
use paperwind_writers::{Breeze, Heat};

use crate::{assert_near, still_air};

const SPOT: Vec2 = vec2(130.0, 98.0);

fn published() -> impl Iterator<Item = (f32, String)> {
    let rows = include_str!("../../../../content/data/air-thresholds.csv").lines().skip(1);
    rows.map(|row| row.split_once(',').unwrap())
        .map(|(wind, what)| (wind.parse().unwrap(), what.replace(',', " ")))
}

fn alone(kind: Kind) -> World {
    World::new(Page::new(256.0, 192.0), 1, &[Placement::new(kind, SPOT.x, SPOT.y)])
}

fn step_in(world: &mut World, wind: f32) {
    world.air.step();
    world.write();
    Breeze { velocity: vec2(wind, 0.0) }.blow(&mut world.air);
    world.read();
}

/// Whether `event` happens within a second and a half of exactly this wind.
fn happens(mut world: World, wind: f32, event: impl Fn(&World) -> bool) -> bool {
    (0..90).any(|_| {
        step_in(&mut world, wind);
        event(&world)
    })
}

fn lone_flame() -> World {
    let mut world = alone(Kind::Sticker);
    world.paper.ignite(SPOT, 0.0);
    world
}

fn body(world: &World) -> &Body {
    &world.items[0].body
}

/// Whether the published event happens in this wind.
fn is_triggered(what: &str, wind: f32) -> bool {
    let with = |kind, event: fn(&World) -> bool| happens(alone(kind), wind, event);
    let slides = |kind| with(Kind::Bits(kind), |world| world.items[0].place != world.items[0].start());
    let lifts = |kind| with(Kind::Powder(kind), |world| !world.powders[0].flying().is_empty());
    // Drying is the same whichever way the wind blows, so any difference is movement.
    let flows = |kind| {
        let mut worlds = [kind; 2].map(|kind| alone(Kind::Liquid(kind)));
        for (world, wind) in worlds.iter_mut().zip([wind, -wind]) {
            (0..90).for_each(|_| step_in(world, wind));
        }
        worlds[0].liquids[0].depth() != worlds[1].liquids[0].depth()
    };
    match what {
        "air sleeps below this" => {
            let mut air = still_air();
            Breeze { velocity: vec2(wind, 0.0) }.blow(&mut air);
            air.step();
            !air.is_asleep()
        }
        "creature on a scent turns upwind" => [Kind::Fly, Kind::Puppy].into_iter().any(|kind| {
            let mut world = alone(kind);
            world.air.hold_gas(GasKind::Sweet, SPOT, 400.0, 0.3);
            happens(world, wind, |world| world.items[0].place.x < SPOT.x - 10.0)
        }),
        "feather slides" => slides(BitKind::Feather),
        "confetti slides" => slides(BitKind::Confetti),
        "leaf slides" => slides(BitKind::Leaf),
        "confetti lifts" => {
            with(Kind::Bits(BitKind::Confetti), |world| world.items[0].bits()[0].height > 0.0)
        }
        "fly startles" => {
            with(Kind::Fly, |world| matches!(body(world), Body::Fly(fly) if fly.mood == Mood::Startled))
        }
        "fly takes off" => {
            with(Kind::Fly, |world| matches!(body(world), Body::Fly(fly) if fly.mood == Mood::Flying))
        }
        "sticker edge lifts" => {
            with(Kind::Sticker, |world| matches!(body(world), Body::Sticker(one) if one.peel.x > 0.0))
        }
        "pigeon stops bracing" => {
            with(Kind::Pigeon, |world| matches!(body(world), Body::Pigeon(one) if one.is_flying()))
        }
        "candle goes out" => {
            with(Kind::Candle, |world| matches!(body(world), Body::Candle(one) if !one.is_lit()))
        }
        "mould sheds spores" => with(Kind::MouldyBread, |world| !world.air.gas(GasKind::Spores).is_empty()),
        "water moves" => flows(LiquidKind::Water),
        "runny paint moves" => flows(LiquidKind::RunnyPaint),
        "soapy water foams" => {
            with(Kind::Liquid(LiquidKind::SoapyWater), |world| world.liquids[0].foam().peak() > 0.0)
        }
        "cornflour lifts" => lifts(PowderKind::Cornflour),
        "flour lifts" => lifts(PowderKind::Flour),
        "salt lifts" => lifts(PowderKind::Salt),
        "sand lifts" => lifts(PowderKind::Sand),
        "fire leans and is fanned" => {
            happens(lone_flame(), wind, |world| world.paper.blazes()[0].fanned_by.x > 0.0)
        }
        "lone flame goes out" => happens(lone_flame(), wind, |world| world.paper.blazes().is_empty()),
        // Nothing is triggered here. The cap is the wind that no heat, however fierce, can draw.
        "heat draught target cap" => {
            let mut air: Air = still_air();
            (0..120).all(|_| {
                air.step();
                Heat::fire(60.0).warm(&mut air, Page::STANDARD.centre());
                air.fastest_wind() < wind
            })
        }
        _ => panic!("no trial for “{what}”"),
    }
}

#[test]
fn each_thing_gives_way_just_above_its_published_wind_and_not_just_below() {
    let rows: Vec<_> = published().filter(|(_, what)| !what.contains("measured")).collect();
    assert_eq!(rows.len(), 22);
    for (wind, what) in rows {
        assert!(!is_triggered(&what, 0.97 * wind), "{what}: below {wind}");
        assert!(is_triggered(&what, 1.03 * wind), "{what}: above {wind}");
    }
}

#[test]
fn the_table_has_every_published_row_and_the_measured_ones_within_three_percent() {
    let ours = tables::find("thresholds").unwrap().compute().rows;
    assert_eq!(ours.len(), published().count());
    for (wind, what) in published() {
        let row = ours.iter().find(|row| row[1].to_string() == what).unwrap();
        if what.contains("measured") {
            assert_near(row[0].number(), wind, 0.03);
        } else {
            assert!(
                row[0].number() == wind || (wind > air::SLEEP_BELOW && row[0].number().round() == wind),
                "{what}"
            );
        }
    }
}

#[test]
fn the_chart_uses_none_of_the_engine_s_own_words() {
    let table = tables::find("thresholds").unwrap().compute();
    let is_inner =
        |name: &str| ["target", "cap", "ring", "sleeps", "measured"].iter().any(|word| name.contains(word));
    assert!(table.plot().rows.iter().all(|row| !is_inner(&row.0)));
    assert!(is_inner(&table.to_csv()), "control: the table keeps its released names");
}
