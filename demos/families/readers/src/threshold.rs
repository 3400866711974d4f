//! One wind, and three things that each ignore it up to a speed of their own.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_paint::props::bits;
use paperwind_things::{Bit, BitKind, Candle, candle};
use paperwind_writers::Breeze;

/// The things lie above this line, and the scale of speeds is below it.
const SHELF: f32 = 156.0;
const SCALE_Y: f32 = 200.0;
const TOP_WIND: f32 = 50.0;

/// Each threshold, with what its thing does below it and above it.
const RUNGS: [(f32, [&str; 2]); 3] = [
    (BitKind::Feather.slides_above(), ["feather stays", "feather moves"]),
    (BitKind::Leaf.slides_above(), ["leaf stays", "leaf moves"]),
    (candle::BLOW_OUT, ["candle lit", "candle out"]),
];

const HOMES: [Vec2; 2] = [vec2(56.0, 48.0), vec2(56.0, 112.0)];
const WICK: Vec2 = vec2(296.0, 122.0);

/// A bit that gets this far is put back, so that there is always one to watch.
const FINISH: f32 = 236.0;

params! {
    wind: f32 = slider("Wind", 8.0, Range::new(0.0, TOP_WIND, 1.0, SPEED)),
}

pub static SPEC: Spec = Spec::sketch::<Threshold>("threshold", 262.0);

#[derive(Clone)]
pub struct Threshold {
    pub wind: f32,
    bits: [Bit; 2],
    pub candle: Candle,
    /// How far the air has gone, less whole widths of the page.
    air_travel: f32,
    air: Air,
}

fn on_scale(speed: f32) -> Vec2 {
    vec2(20.0 + 320.0 * speed / TOP_WIND, SCALE_Y)
}

impl Threshold {
    fn set_wind(&mut self, wind: f32) {
        self.wind = wind;
        Breeze { velocity: vec2(wind, 0.0) }.blow(&mut self.air);
        if wind <= candle::BLOW_OUT {
            self.candle.light();
        }
        self.candle.step(&self.air);
    }
}

impl Demo for Threshold {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("feather", "Feather has gone", LENGTH, 0) => |scene| scene.bits[0].place.x - HOMES[0].x,
        Readout::new("leaf", "Leaf has gone", LENGTH, 0) => |scene| scene.bits[1].place.x - HOMES[1].x,
        Readout::flame("lit", "Candle").in_ink(Ink::Flame) => |scene| scene.candle.is_lit().into(),
    ];

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut bits = [(BitKind::Feather, HOMES[0]), (BitKind::Leaf, HOMES[1])]
            .map(|(kind, home)| Bit::new(kind, home, &mut random));
        bits.iter_mut().for_each(|bit| bit.angle = -0.3);
        let air = Air::with_cell(SPEC.page, 32.0, random);
        let mut scene = Self { wind: 0.0, bits, candle: Candle::new(WICK), air_travel: 0.0, air };
        scene.set_wind(params.wind);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.set_wind(params.wind);
    }
}

impl Scene for Threshold {
    fn step(&mut self) {
        self.air_travel = (self.air_travel + self.wind * DT) % SPEC.page.width;
        self.candle.step(&self.air);
        for (bit, home) in self.bits.iter_mut().zip(HOMES) {
            bit.step(&self.air);
            if bit.place.x > FINISH {
                bit.place = home;
            }
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let wind = format!("wind {}", number::fixed(self.wind.into(), 0));
        let mut tags = vec![Tag::new(on_scale(0.0) - vec2(0.0, 24.0), wind, Ink::Wind).starting().strong()];
        for (speed, words) in RUNGS {
            let is_passed = self.wind > speed;
            let (ink, foot) = (if is_passed { Ink::Flame } else { Ink::Muted }, on_scale(speed));
            tags.push(Tag::new(foot + vec2(0.0, 26.0), number::fixed(speed.into(), 0), ink).strong());
            tags.push(Tag::new(foot + vec2(0.0, 44.0), words[usize::from(is_passed)], ink));
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.wind, self.air_travel]);
        self.bits.iter().for_each(|bit| bit.digest(digest));
        self.candle.digest(digest);
    }
}

impl Picture for Threshold {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        canvas.line([on_scale(0.0), on_scale(TOP_WIND)], inks.of(Ink::Rule), PLAIN);
        for (speed, _) in RUNGS {
            let ink = if scene.wind > speed { Ink::Flame } else { Ink::Muted };
            canvas.line([-13.0, 13.0].map(|down| on_scale(speed) + vec2(0.0, down)), inks.of(ink), BOLD);
        }
        canvas.arrow(on_scale(0.0), on_scale(scene.wind) - on_scale(0.0), inks.of(Ink::Wind), 2.0 * BOLD);

        let size = vec2(SPEC.page.width, SHELF);
        canvas.window(Vec2::ZERO, size);
        canvas.cell(Vec2::ZERO, size, sugar_paper(inks.dark));
        let shaft = vec2(0.7 * scene.wind, 0.0);
        let drift = (0..24).map(|index| {
            let across = (speckle(index, 0) * size.x + scene.air_travel) % size.x;
            (vec2(across, (index as f32 + 0.5) * size.y / 24.0) - shaft * 0.5, shaft)
        });
        canvas.arrows(drift, Inks { dark: true }.of(Ink::Wind).faded(0.5), FINE);
        for (index, (bit, home)) in scene.bits.iter().zip(HOMES).enumerate() {
            canvas.ring(home, 24.0, WHITE.faded(0.25), FINE);
            if bit.place.x > home.x + 24.0 {
                canvas.dashed(home + vec2(24.0, 0.0), bit.place, WHITE.faded(0.45), FINE);
            }
            bits::paint(canvas, bit, index, time);
        }
        props::candle::paint_all(canvas, std::slice::from_ref(&scene.candle), time, 1.9);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn each_thing_ignores_the_wind_at_its_mark_and_gives_way_just_past_it() {
        for ((mark, _), (name, untouched)) in
            RUNGS.into_iter().zip([("feather", 0.0), ("leaf", 0.0), ("lit", 1.0)])
        {
            let after = |wind: f32| FAMILY.run("threshold", &format!("wind={wind}&until=240")).read(name);
            assert_eq!(after(mark), untouched, "{name}");
            assert!((after(mark + 1.0) - untouched).abs() >= 1.0, "control: {name} can give way");
        }
        assert_eq!(FAMILY.run("threshold", "wind=50&until=9").set("wind", 30.0).read("lit"), 1.0);
    }
}
