//! The ten chains: what is on the page, what is done to it, and what is measured.

use paperwind_core::gas::GasKind;
use paperwind_core::{DT, Page, Vec2, vec2};
use paperwind_things::{BitKind, Blob, LiquidKind, liquid};
use paperwind_writers::Jet;

use crate::spec::LENGTH;
use crate::world::{Body, Food, Item, Kind, Placement, World};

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
    pub breeze: f32,
    pub still_tick: u32,
    pub placements: fn(cause: bool) -> Vec<Placement>,
    /// Whatever is done to the page before a tick, the first being tick 0.
    pub script: fn(&mut World, tick: u32, cause: bool),
    pub measure: fn(&World) -> f32,
    /// Said over the picture.
    pub message: fn(&World) -> Option<&'static str>,
}

const MID: f32 = STRIP.height / 2.0;
const CONFETTI: Kind = Kind::Bits(BitKind::Confetti);
const WATER: Kind = Kind::Liquid(LiquidKind::Water);

pub const PUDDLE: Vec2 = vec2(160.0, MID);
const PUDDLE_RADIUS: f32 = 48.0;
const FIRE: Vec2 = vec2(150.0, MID + 2.0);
const BANANA: Vec2 = vec2(96.0, MID);
const SLAP: Vec2 = vec2(160.0, MID);
const CUP: Vec2 = vec2(150.0, MID);
const FEATHER: Vec2 = vec2(194.0, MID + 6.0);
const CUT: f32 = 146.0;
const DAMP_RADIUS: f32 = 50.0;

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
    breeze: 0.0,
    still_tick: 420,
    placements: |_| Vec::new(),
    script: |_, _, _| {},
    measure: |_| 0.0,
    message: |_| None,
};

pub(super) static RECIPES: [Recipe; 10] = [
    Recipe {
        id: "chain-fizz",
        names: ["with vinegar", "dry soda"],
        effect: "Candles starved",
        scale: 4.0,
        still_tick: 200,
        placements: |cause| {
            let candles = [(188.0, 92.0), (122.0, 104.0), (198.0, 62.0), (290.0, 92.0)]
                .map(|(x, y)| Placement::new(Kind::Candle, x, y));
            [Placement::new(Kind::Soda, 158.0, 86.0).switched(cause)].into_iter().chain(candles).collect()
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
        measure: |world| mean(world.paper.burnt().map(|place| place.x - FIRE.x)),
        ..PLAIN
    },
    Recipe {
        id: "chain-puddle",
        names: ["fan on", "fan off"],
        effect: "Water pushed out of the puddle, %",
        unit: "%",
        still_tick: 240,
        placements: |cause| vec![at(WATER, PUDDLE), at(Kind::Fan, PUDDLE).switched(cause)],
        script: |world, tick, _| {
            if tick == 0 {
                world.liquids[0].pour(PUDDLE, Blob::round(PUDDLE_RADIUS), 1.0);
            }
        },
        measure: |world| 100.0 * water(world, |distance| distance > PUDDLE_RADIUS) / water(world, |_| true),
        ..PLAIN
    },
    Recipe {
        id: "chain-flies",
        names: ["breeze", "still air"],
        effect: "Flies on the banana",
        scale: 6.0,
        still_tick: 500,
        placements: |_| {
            let flies =
                [(226.0, 60.0), (240.0, 96.0), (256.0, 44.0), (262.0, 78.0), (276.0, 104.0), (284.0, 64.0)];
            let flies = flies.map(|(x, y)| Placement::new(Kind::Fly, x, y));
            [at(Kind::Food(Food::Banana), BANANA)].into_iter().chain(flies).collect()
        },
        script: |world, _, cause| world.breeze = if cause { 20.0 } else { 0.0 },
        measure: |world| world.all(Kind::Fly).filter(|fly| fly.place.distance(BANANA) < 30.0).count() as f32,
        ..PLAIN
    },
    Recipe {
        id: "chain-mould",
        names: ["ball bounced", "left alone"],
        effect: "Ripeness of mould on the downwind slice, %",
        unit: "%",
        breeze: 26.0,
        still_tick: 760,
        placements: |cause| {
            let slices =
                [in_line(Kind::Bread, 40.0), in_line(Kind::MouldyBread, 140.0), in_line(Kind::Bread, 260.0)];
            let ball = Placement::new(Kind::BouncingBall, 128.0, MID + 14.0);
            slices.into_iter().chain(cause.then_some(ball)).collect()
        },
        script: |world, tick, _| {
            if tick == 600 {
                world.skip_days();
            }
        },
        measure: |world| {
            if let Body::Mould(mould, _) = world.items[2].body { 100.0 * mould.growth } else { 0.0 }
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
        measure: |world| {
            mean(world.all(CONFETTI).map(|item| item.place.distance(SLAP) - item.start().distance(SLAP)))
        },
        ..PLAIN
    },
    Recipe {
        id: "chain-cup",
        names: ["hot cup", "cold cup"],
        effect: "Feather drawn in, cells",
        unit: LENGTH,
        scale: 50.0,
        still_tick: 200,
        placements: |cause| {
            vec![at(Kind::Cup, CUP).switched(cause), at(Kind::Bits(BitKind::Feather), FEATHER)]
        },
        measure: |world| FEATHER.distance(CUP) - world.items[1].place.distance(CUP),
        ..PLAIN
    },
    Recipe {
        id: "chain-embers",
        names: ["with confetti", "no confetti"],
        effect: "Paper burnt beyond the cut, cells²",
        unit: "cells²",
        scale: 4000.0,
        breeze: 35.0,
        still_tick: 330,
        placements: |cause| {
            let confetti = cause.then_some(in_line(CONFETTI, 100.0));
            [in_line(Kind::Cut, CUT), in_line(Kind::Fire, 112.0)].into_iter().chain(confetti).collect()
        },
        measure: |world| {
            let cell = paperwind_things::paper::CELL;
            world.paper.burnt().filter(|place| place.x > CUT).count() as f32 * cell * cell
        },
        ..PLAIN
    },
    Recipe {
        id: "chain-drying",
        names: ["hot air", "cold air"],
        effect: "Water dried off, %",
        unit: "%",
        placements: |cause| vec![at(WATER, PUDDLE), at(if cause { Kind::Dryer } else { Kind::Fan }, PUDDLE)],
        script: |world, tick, _| {
            if tick == 0 {
                world.liquids[0].mop(PUDDLE, DAMP_RADIUS);
                world.liquids[0].pour(PUDDLE, Blob::round(DAMP_RADIUS), liquid::SOAKED);
                world.dryer = Jet { is_hot: true, ..Jet::FAN };
            }
        },
        measure: |world| 100.0 * world.liquids[0].dried_share(),
        still_tick: 600,
        ..PLAIN
    },
    Recipe {
        id: "chain-chlorine",
        names: ["vacuum waved", "vacuum off"],
        effect: "Chlorine cleared from the room, %",
        unit: "%",
        still_tick: 200,
        placements: |cause| vec![in_line(Kind::Bleach, 150.0), in_line(Kind::Vacuum, 270.0).switched(cause)],
        script: |world, tick, cause| {
            if cause {
                let swing = |rate: f32| libm::sinf(rate * tick as f32 * DT);
                world.carry(world.items[1].id, vec2(176.0 + 110.0 * swing(1.3), MID + 34.0 * swing(2.1)));
            }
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

/// The water at the distances from the puddle's middle that `counts` accepts.
fn water(world: &World, counts: impl Fn(f32) -> bool) -> f32 {
    let counted = world.liquids[0].cells().filter(|(place, _)| counts(place.distance(PUDDLE)));
    counted.fold(0.0, |sum, (_, depth)| sum + depth)
}
