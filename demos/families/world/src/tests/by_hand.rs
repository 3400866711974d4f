//! Each chain, built in the playground by the steps under "Build it yourself" on its page.

use paperwind_core::{DT, TICK_RATE, vec2};

use super::Drive;
use super::reader::Reader;
use crate::chain;

const PLACINGS: u32 = 10;
const ENOUGH_SUCCESSES: usize = 8;

/// A placing succeeds if the chain's own measure comes to `least`. Without the cause, none may.
#[track_caller]
fn assert_can_be_built(id: &str, least: f32, build: fn(&mut Reader, cause: bool)) {
    let effects = |cause| -> Vec<f32> {
        let effect = |seed| {
            let mut reader = Reader::at("empty", seed);
            build(&mut reader, cause);
            chain::effect(id, reader.world()).unwrap()
        };
        (1..=PLACINGS).map(effect).collect()
    };
    let (with, without) = (effects(true), effects(false));
    let successes = |effects: &[f32]| effects.iter().filter(|&&effect| effect >= least).count();
    println!("{id}: {} of {PLACINGS}, {with:.0?}; without its cause, {without:.0?}", successes(&with));
    assert!(successes(&with) >= ENOUGH_SUCCESSES && successes(&without) == 0);
}

#[test]
fn fizz_starves_the_near_candles() {
    assert_can_be_built("chain-fizz", 2.0, |reader, cause| {
        reader.put("candle", 222.0, 192.0).put("candle", 290.0, 192.0).put("candle", 420.0, 192.0);
        reader.put_if(cause, "soda", 256.0, 192.0).watch(15);
    });
}

#[test]
fn a_fan_makes_a_fire_lopsided() {
    assert_can_be_built("chain-fire", 10.0, |reader, cause| {
        reader.put_if(cause, "fan", 198.0, 192.0).put("fire", 256.0, 192.0).watch(15);
    });
}

#[test]
fn a_fan_empties_a_pool() {
    assert_can_be_built("chain-puddle", 40.0, |reader, cause| {
        for (x, y) in [(242.0, 178.0), (270.0, 178.0), (242.0, 206.0), (270.0, 206.0)] {
            reader.put("water", x, y);
        }
        reader.put_if(cause, "fan", 256.0, 192.0).watch(10);
    });
}

#[test]
fn a_breeze_brings_flies_to_a_banana() {
    assert_can_be_built("chain-flies", 2.0, |reader, cause| {
        reader.put("banana", 160.0, 192.0);
        reader.put("fly", 300.0, 170.0).put("fly", 330.0, 214.0).put("fly", 356.0, 180.0);
        reader.set("breeze", if cause { 20.0 } else { 0.0 }).watch(15);
    });
}

#[test]
fn a_ball_spreads_mould_downwind() {
    assert_can_be_built("chain-mould", 90.0, |reader, cause| {
        reader.set("breeze", 26.0).put("mouldy-bread", 200.0, 192.0).put("bread", 328.0, 192.0);
        reader.put_if(cause, "bouncing-ball", 200.0, 192.0).watch(10).press("Skip days").watch(3);
    });
}

#[test]
fn a_slap_moves_confetti() {
    assert_can_be_built("chain-slap", 15.0, |reader, cause| {
        reader.put("confetti", 200.0, 192.0).put("confetti", 312.0, 192.0);
        reader.put_if(cause, "slap", 256.0, 192.0).watch(10);
    });
}

#[test]
fn a_cup_draws_in_a_feather() {
    assert_can_be_built("chain-cup", 15.0, |reader, cause| {
        reader.put("feather", 288.0, 192.0).put_if(cause, "cup", 256.0, 192.0).watch(15);
    });
}

#[test]
fn embers_cross_a_cut() {
    assert_can_be_built("chain-embers", 500.0, |reader, cause| {
        reader.set("breeze", 35.0).put("cut", 200.0, 192.0).put("fire", 166.0, 192.0);
        reader.put_if(cause, "confetti", 154.0, 192.0).watch(15);
    });
}

#[test]
fn a_dryer_dries_more_than_a_fan() {
    assert_can_be_built("chain-drying", 45.0, |reader, cause| {
        reader.put("water", 256.0, 192.0).put(if cause { "dryer" } else { "fan" }, 256.0, 192.0).watch(15);
    });
}

#[test]
fn a_vacuum_clears_chlorine() {
    assert_can_be_built("chain-chlorine", 60.0, |reader, cause| {
        reader.set("mask", 1.0).put("bleach", 230.0, 192.0).put_if(cause, "vacuum", 290.0, 192.0);
        if cause {
            let waving = (0..15 * TICK_RATE).map(|tick| tick as f32 * DT);
            reader.drag(
                waving.map(|time| vec2(230.0 + 60.0 * (2.0 * time).cos(), 192.0 + 40.0 * (3.0 * time).sin())),
            );
            assert!(!reader.world().room.is_evacuated());
        } else {
            reader.watch(15);
        }
    });
}

#[test]
fn embers_cross_when_all_is_put_down_before_the_breeze_has_blown() {
    let mut reader = Reader::at("empty", 1);
    reader.run.set("breeze", 35.0).load_drawing("cut,1600,1536,1;fire,1328,1536,1;confetti,1232,1536,1");
    assert!(chain::effect("chain-embers", reader.watch(15).world()).unwrap() > 500.0);
}
