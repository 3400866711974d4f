//! The pool of the `co2` demo, cut through its dish and its candles and seen from the side.

use paperwind_core::Air;
use paperwind_core::gas::GasKind;
use paperwind_paint::prelude::*;
use paperwind_things::Candle;
use paperwind_things::candle::{CHOKE_DEPTH, FLAME_HEIGHT};
use paperwind_writers::Fizz;

use crate::co2::{DISTANCES, PAGE, SODA};

/// The part of the page that is shown, from left to right.
const SHOWN: (f32, f32) = (64.0, 200.0);

/// The picture turns about this point. Heights are stretched, so that a thin layer can be seen.
const PIVOT: Vec2 = vec2(180.0, 190.0);
const ZOOM: Vec2 = vec2(2.45, 4.4);

params! {
    tilt: f32 = slider("Tilt", 0.0, Range::new(-0.3, 0.3, 0.01, "× gravity")),
}

pub static SPEC: Spec =
    Spec { still_tick: 240, end_tick: 1200, ..Spec::sketch::<PoolSection>("pool-section", 280.0) };

#[derive(Clone)]
pub struct PoolSection {
    air: Air,
    fizz: Fizz,
    candles: [Candle; 3],
}

impl PoolSection {
    fn depth_at(&self, x: f32) -> f32 {
        self.air.gas_at(GasKind::CarbonDioxide, vec2(x, SODA.y))
    }

    /// Where the picture shows a point that is `height` above the tilted page.
    fn place(&self, x: f32, height: f32) -> Vec2 {
        let tilt = self.air.tilt.x;
        let level = (1.0 - tilt * tilt).sqrt();
        let along = (x - 0.5 * (SHOWN.0 + SHOWN.1)) * ZOOM.x;
        PIVOT + vec2(level, tilt) * along + vec2(tilt, -level) * (height * ZOOM.y)
    }
}

impl Demo for PoolSection {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("lit", "Candles lit").announced()
            => |scene| scene.candles.iter().filter(|candle| candle.is_lit()).count() as f32,
        Readout::new("depth", "Depth, far", LENGTH, 1).in_ink(Ink::Gas) => |scene| scene.candles[2].depth(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let mut air = Air::new(PAGE, Random::new(params.source.seed));
        air.tilt.x = params.tilt;
        let fizz = Fizz { place: SODA, gas: GasKind::CarbonDioxide, base: 1.0, vinegar: 1.0 };
        Self { air, fizz, candles: DISTANCES.map(|distance| Candle::new(SODA + vec2(distance, 0.0))) }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.air.tilt.x = params.tilt;
    }
}

impl Scene for PoolSection {
    fn step(&mut self) {
        self.air.step();
        self.fizz.react(&mut self.air);
        self.candles.iter_mut().for_each(|candle| candle.step(&self.air));
    }

    fn is_at_rest(&self) -> bool {
        self.fizz.reacting() == 0.0 && self.air.is_at_rest()
    }

    fn tags(&self) -> Vec<Tag> {
        let rule = self.place(SHOWN.0 + 21.0, 0.0) + vec2(0.0, 30.0);
        let mut tags = vec![
            Tag::new(rule, "a flame goes out", Ink::Flame),
            Tag::new(
                rule + vec2(0.0, 15.0),
                format!("at {} deep", number::fixed(CHOKE_DEPTH.into(), 1)),
                Ink::Flame,
            ),
        ];
        if self.depth_at(SODA.x) > 1.0 {
            let above = self.place(SODA.x - 10.0, self.depth_at(SODA.x) + 5.0);
            tags.push(Tag::new(vec2(above.x.max(62.0), above.y), "carbon dioxide", Ink::Gas).strong());
        }
        for candle in &self.candles {
            let depth = number::fixed(candle.depth().into(), 1);
            let foot = self.place(candle.place.x, -4.2);
            tags.push(Tag::new(foot, depth, Ink::Gas).strong());
            tags.push(Tag::new(foot + vec2(0.0, 14.0), "deep", Ink::Gas));
            if !candle.is_lit() {
                // Candles that lean to the left would push the word into the gas's name.
                let aside = if self.air.tilt.x < 0.0 { 8.0 } else { -7.0 };
                tags.push(Tag::new(self.place(candle.place.x + aside, FLAME_HEIGHT), "out", Ink::Muted));
            }
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.fizz.digest(digest);
        self.candles.iter().for_each(|candle| candle.digest(digest));
    }
}

impl Picture for PoolSection {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (gas, cell) = (inks.of(Ink::Gas), scene.air.cell());
        let every =
            |gap: f32| (0..=((SHOWN.1 - SHOWN.0) / gap) as usize).map(move |i| SHOWN.0 + gap * i as f32);
        let top = |x: f32| scene.place(x, scene.depth_at(x));
        let floor = [SHOWN.1, SHOWN.0].map(|x| scene.place(x, 0.0));

        scene.candles.iter().for_each(|candle| paint_candle(canvas, inks, scene, candle, time));
        canvas.solid(&Path::through(every(0.5 * cell).map(top).chain(floor)).closed(), gas.faded(0.28));
        canvas.stroke(
            &Path::lines(every(cell).map(|x| [scene.place(x, 0.0), top(x)])),
            gas.faded(0.25),
            FINE,
        );
        canvas.line(every(0.5 * cell).map(top), gas, PLAIN);
        paint_dish(canvas, inks, scene, time);
        canvas.line([SHOWN.0, SHOWN.1].map(|x| scene.place(x, -0.4)), inks.of(Ink::Muted), BOLD);

        let flame = inks.of(Ink::Flame);
        canvas.dashed(scene.place(SHOWN.0, CHOKE_DEPTH), scene.place(SHOWN.1, CHOKE_DEPTH), flame, PLAIN);
        let pointed_at = scene.place(SHOWN.0 + 12.0, CHOKE_DEPTH);
        let words = scene.place(SHOWN.0 + 21.0, 0.0) + vec2(-22.0, 21.0);
        canvas.line([pointed_at, words], flame, FINE);
        canvas.disc(pointed_at, 2.4, flame);
    }
}

fn paint_candle(canvas: &mut dyn Canvas, inks: Inks, scene: &PoolSection, candle: &Candle, time: f32) {
    let (x, wax) = (candle.place.x, FLAME_HEIGHT - 3.5);
    let corners = [(-3.6, 0.0), (-3.6, wax), (3.6, wax), (3.6, 0.0)];
    let body = Path::through(corners.map(|(aside, height)| scene.place(x + aside, height))).closed();
    canvas.solid(&body, inks.paper().mixed(inks.of(Ink::Sand), 0.25));
    canvas.stroke(&body, inks.of(Ink::Muted), FINE);
    let wick = scene.place(x, wax + 1.5);
    canvas.line([scene.place(x, wax), wick], inks.of(Ink::Text), PLAIN);
    if candle.is_lit() {
        candle::paint_flame(
            canvas,
            wick + vec2(0.0, 3.0),
            Vec2::ZERO,
            candle::flicker(candle.place, time),
            2.0,
        );
    } else {
        let curl = |rise: f32| wick + vec2(0.15 * rise * libm::sinf(0.25 * rise - 4.0 * time), -rise);
        canvas.line(
            (0..22).map(|i| curl(2.0 * i as f32)),
            inks.of(Ink::Smoke).faded(0.6 * candle.smoulder()),
            PLAIN,
        );
    }
}

fn paint_dish(canvas: &mut dyn Canvas, inks: Inks, scene: &PoolSection, time: f32) {
    let x = scene.fizz.place.x;
    let corners = [(-11.0, 1.8), (-7.0, 0.0), (7.0, 0.0), (11.0, 1.8)];
    let dish = Path::through(corners.map(|(aside, height)| scene.place(x + aside, height))).closed();
    canvas.solid(&dish, inks.of(Ink::Muted));
    for bubble in 0..(22.0 * scene.fizz.reacting().sqrt()) as u32 {
        let (age, x) = ((0.9 * time + speckle(bubble, 0)).fract(), x + 18.0 * (speckle(bubble, 1) - 0.5));
        let place = scene.place(x, 2.0 + 0.6 * age * scene.depth_at(x));
        canvas.ring(place, 1.5 + 2.0 * age, inks.of(Ink::Gas).faded(1.0 - age), FINE);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn it_is_a_cut_through_the_co2_demo_and_a_tilt_reaches_the_far_candle() {
        let (level, tilted) =
            (FAMILY.run("pool-section", "until=500"), FAMILY.run("pool-section", "tilt=0.3&until=500"));
        assert_eq!(tilted.read("depth"), FAMILY.run("co2", "tilt=0.3&until=500").read("depth-84"));
        assert_eq!(tilted.read("lit"), 0.0);
        assert_eq!(level.read("lit"), 1.0, "control: on a level page the far one burns on");
    }
}
