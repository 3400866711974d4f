//! One piece of confetti in a fire, from the side. Its whole flight is found at once, and then played over.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::{Bit, BitKind};
use paperwind_writers::{Breeze, Heat};

const PAGE: Page = Page::new(320.0, 96.0);
const FIRE: Vec2 = vec2(56.0, 48.0);
const FIRE_RADIUS: f32 = 14.0;
const CUT: f32 = 100.0;

const FLOOR: Vec2 = vec2(0.0, 190.0);
const ZOOM: Vec2 = vec2(1.25, 4.0);
const LONGEST_FLIGHT: usize = 6 * TICK_RATE as usize;
const PAUSE_TICKS: usize = 90;

params! {
    breeze: f32 = slider("Breeze", 32.0, Range::new(0.0, 40.0, 1.0, SPEED)),
}

pub static SPEC: Spec = Spec { still_tick: 150, ..Spec::sketch::<Ember>("ember", 232.0) };

#[derive(Clone)]
pub struct Ember {
    /// The confetti at each tick, until it lands or is ash.
    flight: Vec<Bit>,
    breeze: f32,
    ticks: usize,
}

/// Where the picture shows a point above the page.
fn place(x: f32, height: f32) -> Vec2 {
    FLOOR + vec2(x * ZOOM.x, -height * ZOOM.y)
}

impl Ember {
    fn now(&self) -> &Bit {
        &self.flight[self.ticks.min(self.flight.len() - 1)]
    }

    fn end(&self) -> &Bit {
        &self.flight[self.flight.len() - 1]
    }

    /// An ember lights the paper that it lands on.
    fn has_crossed(&self) -> bool {
        self.end().is_burning() && self.end().height == 0.0 && self.end().place.x > CUT
    }
}

impl Demo for Ember {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::flame("crossed", "Paper beyond the cut") => |scene| scene.has_crossed().into(),
        Readout::new("flown", "Flown", LENGTH, 0) => |scene| scene.end().place.x - scene.flight[0].place.x,
    ];

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut air = Air::new(PAGE, random.fork());
        let mut bit = Bit::new(BitKind::Confetti, FIRE - vec2(0.7 * FIRE_RADIUS, 0.0), &mut random);
        let mut flight = vec![bit];
        while flight.len() < LONGEST_FLIGHT && bit.burnt < 1.0 && (bit.height > 0.0 || flight.len() == 1) {
            air.step();
            Breeze { velocity: vec2(params.breeze, 0.0) }.waft(&mut air);
            Heat::fire(FIRE_RADIUS).warm(&mut air, FIRE);
            bit.step(&air);
            flight.push(bit);
        }
        Self { flight, breeze: params.breeze, ticks: 0 }
    }
}

impl Scene for Ember {
    fn step(&mut self) {
        self.ticks = (self.ticks + 1) % (self.flight.len() + PAUSE_TICKS);
    }

    fn tags(&self) -> Vec<Tag> {
        let end = place(self.end().place.x, self.end().height);
        let mut tags = vec![
            Tag::new(vec2(348.0, 12.0), "breeze", Ink::Wind).ending(),
            Tag::new(place(CUT, -4.5), "cut", Ink::Muted),
            Tag::new(vec2(12.0, FLOOR.y + 18.0), "1. warm air lifts", Ink::Text).starting(),
            Tag::new(vec2(26.0, FLOOR.y + 33.0), "the confetti", Ink::Text).starting(),
        ];
        if self.end().burnt > 0.0 {
            tags.push(Tag::new(vec2(12.0, 42.0), "2. it catches light", Ink::Flame).starting());
        }
        if self.end().place.x > CUT {
            tags.push(Tag::new(vec2(174.0, 66.0), "3. the breeze carries it", Ink::Wind).starting());
        }
        if self.has_crossed() {
            let below = vec2(end.x.clamp(210.0, 283.0), FLOOR.y + 18.0);
            tags.push(Tag::new(below, "4. it lights the paper", Ink::Flame).strong());
        } else {
            let why =
                if self.end().burnt == 1.0 { "it is ash before it lands" } else { "the fire does not cross" };
            tags.push(Tag::new(vec2(250.0, FLOOR.y + 18.0), why, Ink::Muted).strong());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.now().digest(digest);
        digest.count(self.ticks as u32);
    }
}

impl Picture for Ember {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (muted, flame, gap) = (inks.of(Ink::Muted), inks.of(Ink::Flame), 5.0);
        let burn = |canvas: &mut dyn Canvas, foot: Vec2, size: f32| {
            candle::paint_flame(
                canvas,
                foot,
                vec2(0.08 * scene.breeze, 0.0),
                candle::flicker(foot, time),
                size,
            );
        };
        canvas.line([place(10.0, -0.4), place(CUT - gap, -0.4)], muted, BOLD);
        canvas.line([place(CUT + gap, -0.4), place(278.0, -0.4)], muted, BOLD);
        let arrows = [24.0, 130.0, 236.0].map(|x| (vec2(x, 14.0), vec2(1.5 * scene.breeze, 0.0)));
        canvas.arrows(arrows, inks.of(Ink::Wind), BOLD);
        for (along, size) in [(-0.8, 1.5), (0.8, 1.6), (-0.3, 2.3), (0.3, 2.0)] {
            burn(canvas, place(FIRE.x + along * FIRE_RADIUS, 0.0), size);
        }

        let seen = |bit: &Bit| place(bit.place.x, bit.height);
        let unlit = scene.flight.partition_point(|bit| bit.burnt == 0.0);
        canvas.line(scene.flight.iter().take(unlit + 1).map(seen), inks.of(Ink::Text), PLAIN);
        canvas.line(scene.flight[unlit..].iter().map(seen), flame, PLAIN);
        if let Some(catching) = scene.flight.get(unlit) {
            canvas.dashed(vec2(28.0, 52.0), seen(catching), flame.faded(0.6), FINE);
            canvas.disc(seen(catching), 3.5, flame);
        }
        if scene.has_crossed() {
            burn(
                canvas,
                seen(scene.end()),
                if scene.now().height == 0.0 && scene.now().burnt > 0.0 { 2.2 } else { 0.9 },
            );
        }
        let bit = scene.now();
        let piece = Path::rounded(vec2(-7.0, -4.0), vec2(7.0, 4.0), 1.0).placed(
            seen(bit),
            0.6 * libm::sinf(bit.flutter),
            1.0,
        );
        canvas.solid(&piece, inks.of(Ink::Salt).mixed(muted, bit.burnt));
        if bit.is_burning() {
            burn(canvas, seen(bit), 1.2);
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn an_ember_crosses_the_cut_only_on_a_breeze() {
        let mut run = FAMILY.run("ember", "");
        assert_eq!(run.read("crossed"), 1.0);
        assert_eq!(run.set("breeze", 0.0).read("crossed"), 0.0, "control");
    }
}
