//! The ten chains: what is on the page, what is done to it, and what is measured.
//!
//! A recipe is never handed the page to change, so it can do only what a reader can in the playground.

use paperwind_core::gas::GasKind;
use paperwind_core::{DT, Page, Vec2, vec2};
use paperwind_kit::Release;
use paperwind_kit::parts::Food;
use paperwind_kit::spec::LENGTH;
use paperwind_things::{BitKind, Liquid, LiquidKind};

use crate::world::{Body, Item, Kind, Placement, World};

/// The page of one run.
pub const STRIP: Page = Page::new(352.0, 152.0);

pub(super) struct Recipe {
    pub id: &'static str,
    /// The two runs' names, with the cause and without.
    pub names: [&'static str; 2],
    pub effect: &'static str,
    pub unit: &'static str,
    /// The least that the chart's axis goes up to.
    pub scale: f32,
    pub still_tick: u32,
    pub changed_in: Option<Release>,
    pub breeze: fn(cause: bool) -> f32,
    pub placements: fn(cause: bool) -> Vec<Placement>,
    /// What is done before a tick, the first being tick 0.
    pub gesture: fn(tick: u32, cause: bool) -> Option<Gesture>,
    /// It finds things by their kind, so it also measures a chain that was built by hand.
    pub measure: fn(&World) -> f32,
    /// Said over the picture.
    pub message: fn(&World) -> Option<&'static str>,
}

pub(super) enum Gesture {
    Drag(Kind, Vec2),
    SkipDays,
}

const MID: f32 = STRIP.height / 2.0;
const CONFETTI: Kind = Kind::Bits(BitKind::Confetti);
const FEATHER: Kind = Kind::Bits(BitKind::Feather);
const BANANA: Kind = Kind::Food(Food::Banana);
const WATER: Kind = Kind::Liquid(LiquidKind::Water);

pub const PUDDLE: Vec2 = vec2(160.0, MID);
const FIRE: Vec2 = vec2(150.0, MID + 2.0);
const SLAP: Vec2 = vec2(160.0, MID);
const CUP: Vec2 = vec2(150.0, MID);

/// A ragged puddle reaches no further than this from where it was poured.
const PUDDLE_REACH: f32 = 1.3 * WATER.radius();

const fn at(kind: Kind, place: Vec2) -> Placement {
    Placement::new(kind, place.x, place.y)
}

const fn in_line(kind: Kind, x: f32) -> Placement {
    Placement::new(kind, x, MID)
}

const PLAIN: Recipe = Recipe {
    id: "",
    names: ["", ""],
    effect: "",
    unit: "",
    scale: 100.0,
    still_tick: 420,
    changed_in: None,
    breeze: |_| 0.0,
    placements: |_| Vec::new(),
    gesture: |_, _| None,
    measure: |_| 0.0,
    message: |_| None,
};

pub(super) static RECIPES: [Recipe; 10] = [
    Recipe {
        id: "chain-fizz",
        changed_in: Some(Release::V0_2_0),
        names: ["with fizz", "no fizz"],
        effect: "Candles starved",
        scale: 4.0,
        still_tick: 200,
        placements: |cause| {
            let candles = [(188.0, 92.0), (122.0, 104.0), (198.0, 62.0), (290.0, 92.0)]
                .map(|(x, y)| Placement::new(Kind::Candle, x, y));
            cause.then_some(Placement::new(Kind::Soda, 158.0, 86.0)).into_iter().chain(candles).collect()
        },
        measure: |world| {
            let is_out = |item: &&Item| matches!(&item.body, Body::Candle(candle) if !candle.is_lit());
            world.items.iter().filter(is_out).count() as f32
        },
        ..PLAIN
    },
    Recipe {
        id: "chain-fire",
        names: ["fan on", "fan off"],
        effect: "Middle of the burn, cells downwind",
        unit: LENGTH,
        scale: 30.0,
        still_tick: 600,
        placements: |cause| vec![at(Kind::Fire, FIRE), at(Kind::Fan, FIRE - vec2(58.0, 0.0)).switched(cause)],
        measure: |world| mean(world.paper.burnt().map(|place| place.x - home(world, Kind::Fire).x)),
        ..PLAIN
    },
    Recipe {
        id: "chain-puddle",
        changed_in: Some(Release::V0_2_0),
        names: ["fan on", "fan off"],
        effect: "Water pushed out of the puddle, %",
        unit: "%",
        still_tick: 240,
        placements: |cause| {
            let pool = [(-14.0, -14.0), (14.0, -14.0), (-14.0, 14.0), (14.0, 14.0)];
            let pool = pool.map(|(x, y)| at(WATER, PUDDLE + vec2(x, y)));
            pool.into_iter().chain([at(Kind::Fan, PUDDLE).switched(cause)]).collect()
        },
        measure: |world| {
            let is_out = |place: Vec2| world.all(WATER).all(|pour| pour.place.distance(place) > PUDDLE_REACH);
            100.0 * water(world, is_out) / water(world, |_| true).max(f32::MIN_POSITIVE)
        },
        ..PLAIN
    },
    Recipe {
        id: "chain-flies",
        changed_in: Some(Release::V0_2_0),
        names: ["breeze", "still air"],
        effect: "Flies on the banana",
        scale: 6.0,
        still_tick: 500,
        placements: |_| {
            let flies =
                [(226.0, 60.0), (240.0, 96.0), (256.0, 44.0), (262.0, 78.0), (276.0, 104.0), (284.0, 64.0)];
            let flies = flies.map(|(x, y)| Placement::new(Kind::Fly, x, y));
            [in_line(BANANA, 96.0)].into_iter().chain(flies).collect()
        },
        breeze: |cause| if cause { 20.0 } else { 0.0 },
        measure: |world| {
            world.all(Kind::Fly).filter(|fly| fly.place.distance(home(world, BANANA)) < 30.0).count() as f32
        },
        ..PLAIN
    },
    Recipe {
        id: "chain-mould",
        changed_in: Some(Release::V0_2_0),
        names: ["ball bounced", "left alone"],
        effect: "Ripeness of mould on the downwind slice, %",
        unit: "%",
        breeze: |_| 26.0,
        still_tick: 760,
        placements: |cause| {
            let slices =
                [in_line(Kind::Bread, 40.0), in_line(Kind::MouldyBread, 140.0), in_line(Kind::Bread, 260.0)];
            let ball = Placement::new(Kind::BouncingBall, 128.0, MID + 14.0);
            slices.into_iter().chain(cause.then_some(ball)).collect()
        },
        gesture: |tick, _| (tick == 600).then_some(Gesture::SkipDays),
        measure: |world| {
            let downwind = world.all(Kind::Bread).max_by(|a, b| a.place.x.total_cmp(&b.place.x));
            match downwind.map(|slice| &slice.body) {
                Some(Body::Mould(mould, _)) => 100.0 * mould.growth,
                _ => 0.0,
            }
        },
        message: |world| world.is_skipping().then_some("Days go by…"),
        ..PLAIN
    },
    Recipe {
        id: "chain-slap",
        names: ["slapped", "hand held still"],
        effect: "Confetti nudged outward, cells",
        unit: LENGTH,
        scale: 30.0,
        still_tick: 44,
        placements: |cause| {
            let slap = at(Kind::Slap, SLAP).switched(cause);
            vec![in_line(CONFETTI, SLAP.x - 56.0), in_line(CONFETTI, SLAP.x + 56.0), slap]
        },
        measure: |world| mean(world.all(CONFETTI).map(|pile| retreat(pile, home(world, Kind::Slap)))),
        ..PLAIN
    },
    Recipe {
        id: "chain-cup",
        names: ["hot cup", "cold cup"],
        effect: "Feather drawn in, cells",
        unit: LENGTH,
        scale: 50.0,
        still_tick: 200,
        placements: |cause| vec![at(Kind::Cup, CUP).switched(cause), at(FEATHER, CUP + vec2(44.0, 6.0))],
        measure: |world| mean(world.all(FEATHER).map(|feather| -retreat(feather, home(world, Kind::Cup)))),
        ..PLAIN
    },
    Recipe {
        id: "chain-embers",
        changed_in: Some(Release::V0_2_0),
        names: ["with confetti", "no confetti"],
        effect: "Paper burnt beyond the cut, cells²",
        unit: "cells²",
        scale: 4000.0,
        breeze: |_| 35.0,
        still_tick: 330,
        placements: |cause| {
            let confetti = cause.then_some(in_line(CONFETTI, 100.0));
            [in_line(Kind::Cut, 146.0), in_line(Kind::Fire, 112.0)].into_iter().chain(confetti).collect()
        },
        measure: |world| {
            let (cell, cut) = (paperwind_things::paper::CELL, home(world, Kind::Cut).x);
            world.paper.burnt().filter(|place| place.x > cut).count() as f32 * cell * cell
        },
        ..PLAIN
    },
    Recipe {
        id: "chain-drying",
        changed_in: Some(Release::V0_2_0),
        names: ["hot air", "cold air"],
        effect: "Water dried off, %",
        unit: "%",
        placements: |cause| vec![at(WATER, PUDDLE), at(if cause { Kind::Dryer } else { Kind::Fan }, PUDDLE)],
        measure: |world| 100.0 * mean(world.liquids.iter().map(Liquid::dried_share)),
        still_tick: 600,
        ..PLAIN
    },
    Recipe {
        id: "chain-chlorine",
        changed_in: Some(Release::V0_2_0),
        names: ["vacuum waved", "vacuum off"],
        effect: "Chlorine cleared from the room, %",
        unit: "%",
        still_tick: 200,
        placements: |cause| vec![in_line(Kind::Bleach, 150.0), in_line(Kind::Vacuum, 270.0).switched(cause)],
        gesture: |tick, cause| {
            let swing = |rate: f32| libm::sinf(rate * tick as f32 * DT);
            cause.then(|| {
                Gesture::Drag(Kind::Vacuum, vec2(176.0 + 110.0 * swing(1.3), MID + 34.0 * swing(2.1)))
            })
        },
        measure: |world| {
            (100.0 * world.room.cleared() / world.air.gas(GasKind::Chlorine).ledger().emitted.max(1.0)) as f32
        },
        message: |_| Some("Never try this for real. The gas is poison."),
        ..PLAIN
    },
];

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0_f32), |(sum, count), value| (sum + value, count + 1.0));
    sum / count.max(1.0)
}

/// Where the first thing of this kind was put.
fn home(world: &World, kind: Kind) -> Vec2 {
    world.all(kind).next().map_or(Vec2::ZERO, |item| item.placement.home)
}

/// How much further from `place` it is than it began.
fn retreat(item: &Item, place: Vec2) -> f32 {
    item.place.distance(place) - item.start().distance(place)
}

/// The water at the places that `counts` accepts.
fn water(world: &World, counts: impl Fn(Vec2) -> bool) -> f32 {
    let counted = world.liquids.iter().flat_map(Liquid::cells).filter(|&(place, _)| counts(place));
    counted.fold(0.0, |sum, (_, depth)| sum + depth)
}
