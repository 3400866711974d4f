//! Vinegar on soda makes a pool of carbon dioxide, which creeps toward three candles.

use paperwind_core::Air;
use paperwind_core::gas::GasKind;
use paperwind_kit::parts::sliders;
use paperwind_paint::prelude::*;
use paperwind_things::Candle;
use paperwind_things::candle::{self, CHOKE_DEPTH};
use paperwind_writers::{Fizz, Mover, SpeedScale};

pub const PAGE: Page = Page::new(240.0, 168.0);
pub const SODA: Vec2 = vec2(100.0, 92.0);
pub const DISTANCES: [f32; 3] = [26.0, 50.0, 84.0];

/// Each candle's distance from the soda, its name, and how it is charted.
const CANDLES: [(f32, &str, Ink, Mark); 3] = [
    (DISTANCES[0], "near", Ink::Gas, Mark::Solid),
    (DISTANCES[1], "mid", Ink::Blue, Mark::Dashed),
    (DISTANCES[2], "far", Ink::Sand, Mark::Dotted),
];

const fn candle_label(index: usize) -> Label {
    Label::at(SODA.x + CANDLES[index].0, SODA.y + 13.0, CANDLES[index].1)
}

params! {
    tilt: f32 = sliders::TILT,
    soda: bool = switch("Soda", true).restarting(),
    vinegar: bool = switch("Vinegar", true).restarting(),
}

pub const DEPTHS: Shades =
    Shades::new(ColourMap::Gas, Spread::Power { high: 20.0, power: 0.5 }, ["a trace of gas", "deep"], LENGTH);

pub static SPEC: Spec = Spec {
    page: PAGE,
    labels: &[candle_label(0), candle_label(1), candle_label(2)],
    gesture: Some("Drag to waft the gas"),
    still_tick: 150,
    end_tick: 1200,
    ..Spec::of::<Co2>("co2")
};

#[derive(Clone)]
pub struct Co2 {
    pub air: Air,
    pub fizz: Fizz,
    pub candles: [Candle; 3],
    hand: Drag,
    /// What each pour adds.
    recipe: Fizz,
    ticks_since_pour: u32,
    depths: History<3>,
}

impl Co2 {
    /// The dish holds one helping, so pouring again tops it up.
    fn pour(&mut self) {
        (self.fizz, self.ticks_since_pour) = (self.recipe, 0);
        self.candles.iter_mut().for_each(Candle::light);
    }
}

impl Demo for Co2 {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("depth-26", "Depth, near", LENGTH, 1).in_ink(CANDLES[0].2)
            => |co2| co2.candles[0].depth(),
        Readout::new("depth-50", "Depth, mid", LENGTH, 1).in_ink(CANDLES[1].2)
            => |co2| co2.candles[1].depth(),
        Readout::new("depth-84", "Depth, far", LENGTH, 1).in_ink(CANDLES[2].2)
            => |co2| co2.candles[2].depth(),
        Readout::flame("lit-26", "Near candle") => |co2| co2.candles[0].is_lit().into(),
        Readout::flame("lit-50", "Mid candle") => |co2| co2.candles[1].is_lit().into(),
        Readout::flame("lit-84", "Far candle") => |co2| co2.candles[2].is_lit().into(),
        Readout::new("total", "Gas on the page", "cells³", 0)
            => |co2| co2.air.gas(GasKind::CarbonDioxide).volume() as f32,
    ];
    const BUTTONS: Buttons<Self> = rows![("pour-again", "Pour again") => Self::pour];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let (base, vinegar) = (params.soda.into(), params.vinegar.into());
        let recipe = Fizz { place: SODA, gas: GasKind::CarbonDioxide, base, vinegar };
        let mut scene = Self {
            air: Air::new(PAGE, Random::new(params.source.seed)),
            fizz: recipe,
            candles: CANDLES.map(|(distance, ..)| Candle::new(SODA + vec2(distance, 0.0))),
            hand: Drag::default(),
            recipe,
            ticks_since_pour: 0,
            depths: History::new(15, 3),
        };
        scene.changed(params, Name::tilt);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.air.tilt = vec2(params.tilt, 0.0);
    }
}

impl Scene for Co2 {
    fn step(&mut self) {
        self.hand.step();
        self.air.step();
        self.fizz.react(&mut self.air);
        if self.hand.is_held() {
            Mover::hand(SpeedScale::Screen).pass(&mut self.air, self.hand.place(), self.hand.velocity());
        }
        self.candles.iter_mut().for_each(|candle| candle.step(&self.air));
        self.depths.record(|| self.candles.each_ref().map(Candle::depth));
        self.ticks_since_pour += 1;
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.hand.point(place);
    }

    fn plots(&self) -> Vec<Plot> {
        let styles = CANDLES.map(|(_, name, ink, mark)| (name, ink, mark));
        let depths = self.depths.plot("Gas at each candle’s foot, cells deep", 12.0, &styles);
        vec![depths.with_levels([Guide::new("candle out", Ink::Flame, candle::CHOKE_DEPTH)])]
    }

    fn tags(&self) -> Vec<Tag> {
        let gas = SODA + vec2(0.0, 32.0);
        let mut tags = Vec::new();
        if self.recipe.base > 0.0 {
            tags.push(Tag::new(SODA - vec2(17.0, 0.0), "soda", Ink::Text).ending().boxed());
        }
        if self.air.gas_at(GasKind::CarbonDioxide, gas) > 1.0 {
            tags.push(Tag::new(gas, "carbon dioxide", Ink::Gas).boxed());
        }
        tags
    }

    fn is_at_rest(&self) -> bool {
        const POUR_TICKS: u32 = 180;
        self.ticks_since_pour > POUR_TICKS
            && !self.hand.is_held()
            && self.air.is_at_rest()
            && self.candles.iter().all(Candle::is_at_rest)
    }

    fn shades(&self) -> Option<Shades> {
        Some(DEPTHS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.fizz.digest(digest);
        self.hand.digest(digest);
        self.candles.iter().for_each(|candle| candle.digest(digest));
    }
}

impl Picture for Co2 {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        let gas = shading.of(scene.air.gas(GasKind::CarbonDioxide).depth(), scene.air.cell());
        gas.shade(DEPTHS, view.dark).show(canvas, 0);
        for multiple in 2..7 {
            canvas.stroke(&gas.contour(multiple as f32 * CHOKE_DEPTH), WHITE.faded(0.2), 0.3);
        }
        canvas.stroke(&gas.contour(CHOKE_DEPTH), hex(0xffc27a), 0.7);

        kitchen::spirit_level(canvas, vec2(scene.air.page().width - 32.0, 18.0), scene.air.tilt.x);
        kitchen::dish(canvas, &scene.fizz, time);
        let pouring =
            if scene.recipe.vinegar > 0.0 { scene.ticks_since_pour as f32 * DT } else { f32::INFINITY };
        kitchen::pouring_bottle(canvas, scene.fizz.place, pouring);
        props::candle::paint_all(canvas, &scene.candles, time, 0.95);
        if scene.hand.is_held() {
            tools::hand(canvas, scene.hand.place(), -0.15, 3.0);
        }
    }
}
