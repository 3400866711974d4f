//! Each of the playground's set-ups shows its point, and each challenge in "Chains nobody wired" can be met.

use paperwind_core::vec2;
use paperwind_kit::parts::Food;
use paperwind_things::candle::Flame;
use paperwind_things::{BitKind, LiquidKind};

use super::reader::Reader;
use super::{Drive, LIFT, hold};
use crate::chain;
use crate::world::{Body, Item, Kind, World};

/// A set-up has this long to show its point.
const SECONDS: u32 = 15;
const SEEDS: [u32; 3] = [1, 2, 3];

const CONFETTI: Kind = Kind::Bits(BitKind::Confetti);
const BANANA: Kind = Kind::Food(Food::Banana);

fn first(world: &World, kind: Kind) -> &Item {
    world.all(kind).next().unwrap()
}

/// A control: the set-up, with one thing removed before the first tick.
fn without(kind: Kind, set_up: &str) -> Reader {
    let mut reader = Reader::at(set_up, 1);
    let item = first(reader.world(), kind);
    let (id, place) = (item.id, item.bits().first().map_or(item.place, |bit| bit.place));
    reader.run.set("tool", 1.0).perform(hold(place.x, place.y));
    reader.run.perform(LIFT);
    assert!(reader.world().item(id).is_none());
    reader
}

fn has_candle(world: &World, flame: Flame) -> bool {
    world.items.iter().any(|item| matches!(&item.body, Body::Candle(candle) if candle.flame() == flame))
}

fn pigeon_flies(world: &World) -> bool {
    matches!(&first(world, Kind::Pigeon).body, Body::Pigeon(pigeon) if pigeon.is_flying())
}

#[test]
fn at_the_party_the_truck_s_first_pass_moves_confetti_and_pigeon_without_touching_them() {
    let has_moved = |world: &World| world.all(CONFETTI).all(|pile| pile.place.distance(pile.start()) > 3.0);
    for seed in SEEDS {
        let (mut reader, mut has_flown) = (Reader::at("party", seed), false);
        assert!(reader.sees_within(2, |world| {
            let truck = first(world, Kind::Truck).place;
            let bits = world.all(CONFETTI).flat_map(Item::bits).map(|bit| bit.place);
            let mut places = bits.chain([first(world, Kind::Pigeon).place]);
            assert!(places.all(|place| place.distance(truck) > Kind::Truck.radius()));
            has_flown |= pigeon_flies(world);
            has_flown && has_moved(world)
        }));
    }
    assert!(
        !without(Kind::Truck, "party").sees_within(SECONDS, |world| pigeon_flies(world) || has_moved(world))
    );
}

#[test]
fn at_the_picnic_the_fan_brings_the_puppy_and_the_flies_to_the_food() {
    let eats =
        |world: &World| matches!(&first(world, Kind::Puppy).body, Body::Puppy(puppy) if puppy.is_eating);
    let swarm = |world: &World| chain::effect("chain-flies", world).unwrap() >= 2.0;
    for seed in SEEDS {
        assert!(
            Reader::at("picnic", seed).sees_within(SECONDS, |world| eats(world) && swarm(world)),
            "{seed}"
        );
    }
    assert!(!without(Kind::Fan, "picnic").sees_within(SECONDS, |world| eats(world) || swarm(world)));
}

#[test]
fn at_the_picnic_a_fan_just_beyond_the_banana_sweeps_the_flies_to_its_other_side() {
    let swept = |reader: &mut Reader| {
        let world = reader.watch(12).world();
        world.all(Kind::Fly).filter(|fly| fly.place.x < first(world, BANANA).place.x - 25.0).count()
    };
    for seed in SEEDS {
        let mut reader = Reader::at("picnic", seed);
        let (before, fan) = (swept(&mut reader), first(reader.world(), Kind::Fan).place);
        let after = swept(reader.watch(1).carry(fan, vec2(177.0, 128.0)));
        assert!(before < 2 && after >= 2, "{seed}: {before}, {after}");
    }
}

#[test]
fn at_the_bonfire_the_ball_takes_burning_confetti_over_the_cut() {
    let has_crossed = |world: &World| chain::effect("chain-embers", world).unwrap() > 0.0;
    for seed in SEEDS {
        let mut reader = Reader::at("bonfire", seed);
        assert!(chain::effect("chain-embers", reader.watch(SECONDS).world()).unwrap() > 2000.0, "{seed}");
    }
    for cause in [CONFETTI, Kind::Ball] {
        let mut control = without(cause, "bonfire");
        assert!(!has_crossed(control.watch(SECONDS).world()) && !control.world().paper.blazes().is_empty());
    }
}

#[test]
fn the_bonfire_can_be_smothered_for_good() {
    let goes_out = |tool| {
        let mut reader = Reader::at("bonfire", 1);
        for _ in 0..10 {
            // An ember may yet light it again.
            if !reader.sees_within(5, |world| !world.paper.blazes().is_empty()) {
                return true;
            }
            let blazes = reader.world().paper.blazes();
            let flame = blazes[blazes.len() / 2].place();
            reader.put(tool, flame.x, flame.y).watch(1);
        }
        false
    };
    assert!(goes_out("soda"));
    assert!(!goes_out("sticker"), "control");
}

fn goes_mouldy(reader: &mut Reader) -> bool {
    reader.run.press("Skip days");
    chain::effect("chain-mould", reader.watch(3).world()).unwrap() > 0.0
}

#[test]
fn in_the_kitchen_a_candle_starves_soap_foams_and_spores_reach_the_bread() {
    let outcome = |mut reader: Reader| {
        let world = reader.watch(SECONDS - 3).world();
        let soap = world.liquids.iter().find(|liquid| liquid.kind() == LiquidKind::SoapyWater).unwrap();
        [has_candle(world, Flame::Choked), soap.foam().peak() > 0.0, goes_mouldy(&mut reader)]
    };
    for seed in SEEDS {
        assert_eq!(outcome(Reader::at("kitchen", seed)), [true; 3]);
    }
    assert_eq!(outcome(without(Kind::Soda, "kitchen")), [false, true, true]);
    assert_eq!(outcome(without(Kind::Dryer, "kitchen"))[..2], [true, false]);
    assert_eq!(outcome(without(Kind::Hammer, "kitchen")), [true, true, false]);
}

#[test]
fn the_kitchen_s_bread_can_be_saved_early_but_not_late() {
    let spoils = |seconds, seed| {
        let mut reader = Reader::at("kitchen", seed);
        let bread = first(reader.world(), Kind::Bread).place;
        goes_mouldy(reader.watch(seconds).carry(bread, vec2(40.0, 230.0)))
    };
    assert!(SEEDS.iter().all(|&seed| !spoils(5, seed)) && spoils(12, 1));
}

#[test]
fn a_pigeon_puts_out_a_candle_in_a_breeze_that_cannot() {
    let successes = |breeze, has_pigeon| {
        let goes_out = |&seed: &u32| {
            let mut reader = Reader::at("empty", seed);
            reader
                .set("breeze", breeze)
                .put("candle", 256.0, 192.0)
                .put_if(has_pigeon, "pigeon", 226.0, 192.0);
            has_candle(reader.watch(2).world(), Flame::BlownOut)
        };
        (1..=10).filter(goes_out).count()
    };
    assert!(successes(35.0, true) >= 8);
    assert_eq!([successes(35.0, false), successes(0.0, true)], [0, 0]);
}

#[test]
fn one_of_everything_has_every_kind_and_a_still_life_waits_to_be_disturbed() {
    let mut all = Reader::at("everything", 1);
    assert!(Kind::ALL.iter().all(|&(kind, ..)| all.world().all(kind).count() == 1));
    assert!(all.sees_within(SECONDS, |world| world.powders.iter().any(|heap| heap.moved() > 0.0)));

    for set_up in ["still-life", "empty"] {
        let mut reader = Reader::at(set_up, 1);
        assert!(!reader.watch(1).sees_within(SECONDS, |world| !world.is_at_rest()));
        assert!(!reader.put("fan", 256.0, 192.0).world().is_at_rest(), "control: a fan");
    }
}
