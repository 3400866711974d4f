//! A particle closes the same share of its gap to the wind on every tick.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::{Grip, Particle, Particles};
use paperwind_writers::Breeze;

pub const WIND: f32 = 100.0;
const MOST_TICKS_SHOWN: usize = 10;

pub(super) const GRIPS: Choices<Grip> = rows![
    ("dust", "Dust") => Grip::Dust,
    ("smoke", "Smoke") => Grip::Smoke,
    ("flame", "Flame") => Grip::Flame,
    ("drop", "Drop") => Grip::Drop,
];

params! {
    ticks: f32 = slider("Ticks", 4.0, Range::new(0.0, MOST_TICKS_SHOWN as f32, 1.0, "")),
    kind: Grip = choice("Particle", GRIPS, "dust"),
}

pub static SPEC: Spec = Spec::sketch::<Closing>("closing", 290.0).timeless();

#[derive(Clone)]
pub struct Closing {
    pub grip: Grip,
    pub ticks: usize,
    /// At the start, and after each tick.
    pub speeds: Vec<f32>,
}

pub fn ink_of(grip: Grip) -> Ink {
    [Ink::Sand, Ink::Smoke, Ink::Flame, Ink::Blue][grip as usize]
}

/// Lets one of the engine's particles go from rest, in a wind that blows for the first `gust` ticks.
/// Gives its speed at the start, and after each tick.
pub(super) fn speeds_in_gust(grip: Grip, gust: usize, ticks: usize) -> Vec<f32> {
    let page = Page::new(8000.0, 8000.0);
    let (mut air, mut particles) = (Air::with_cell(page, 1000.0, Random::new(1)), Particles::new(grip, 1));
    particles.add(Particle::at_rest(page.centre(), f32::INFINITY));
    Breeze { velocity: vec2(WIND, 0.0) }.blow(&mut air);
    let mut speeds = vec![0.0];
    for tick in 0..ticks {
        if tick == gust {
            air.calm();
        }
        particles.step(&air);
        speeds.push(particles.all()[0].velocity.x);
    }
    speeds
}

/// Where a speed falls on a tick's row.
pub fn place_of(tick: usize, speed: f32) -> Vec2 {
    vec2(68.0 + 218.0 * speed / WIND, 50.0 + 20.5 * tick as f32)
}

/// The same, on the wind's own row.
fn on_top(speed: f32) -> Vec2 {
    vec2(place_of(0, speed).x, 20.0)
}

impl Closing {
    fn percent_a_tick(&self) -> f32 {
        100.0 * self.speeds[1] / WIND
    }
}

impl Demo for Closing {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("gap", "Gap left") => |scene| WIND - scene.speeds[scene.ticks],
        Readout::new("share", "Closed each tick", "%", 1) => Self::percent_a_tick,
    ];

    fn start(params: Params) -> Self {
        let speeds = speeds_in_gust(params.kind, MOST_TICKS_SHOWN, MOST_TICKS_SHOWN);
        Self { grip: params.kind, ticks: params.ticks.round() as usize, speeds }
    }
}

impl Scene for Closing {
    fn tags(&self) -> Vec<Tag> {
        let (ink, aside, name) = (ink_of(self.grip), vec2(8.0, 0.0), self.grip.name());
        let whole = |speed: f32| number::fixed(speed.into(), 0);
        let rule = format!("{name} gains {} % of the gap each tick", number::roughly(self.percent_a_tick()));
        let speed = self.speeds[self.ticks];
        let by_bar = place_of(self.ticks, if speed < 0.65 * WIND { speed } else { 0.0 }) + aside;
        let mut tags = vec![
            Tag::new(by_bar, format!("speed {}", whole(speed)), ink).starting().boxed().strong(),
            Tag::new(on_top(0.0) - aside, "wind", Ink::Wind).ending().strong(),
            Tag::new(on_top(WIND) + aside, whole(WIND), Ink::Wind).starting().strong(),
            Tag::new(place_of(0, 0.0) - aside, name, ink).ending().strong(),
            Tag::new(vec2(180.0, 279.0), rule, ink).strong(),
        ];
        for (tick, speed) in self.speeds.iter().enumerate().take(self.ticks + 1) {
            let words = if tick == self.ticks { Ink::Text } else { Ink::Muted };
            tags.push(
                Tag::new(place_of(tick, WIND) + aside, format!("gap {}", whole(WIND - speed)), words)
                    .starting(),
            );
            if tick > 0 {
                tags.push(Tag::new(place_of(tick, 0.0) - aside, format!("tick {tick}"), words).ending());
            }
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.count(self.ticks as u32);
        digest.numbers(&self.speeds);
    }
}

const THICKNESS: f32 = 12.0;

impl Sketch for Closing {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (ink, wind, last) = (inks.of(ink_of(scene.grip)), inks.of(Ink::Wind), scene.speeds.len() - 1);
        let mut bar = |tick: usize, from: f32, to: f32, colour: Colour| {
            let (start, end) = (place_of(tick, from), place_of(tick, to));
            canvas.cell(start - vec2(0.0, 0.5 * THICKNESS), vec2(end.x - start.x, THICKNESS), colour);
        };
        for (tick, &speed) in scene.speeds.iter().enumerate() {
            if tick > scene.ticks {
                bar(tick, 0.0, WIND, inks.of(Ink::Rule).faded(0.2));
            } else {
                let before = scene.speeds[tick.saturating_sub(1)];
                bar(tick, 0.0, before, ink.faded(0.35));
                bar(tick, before, speed, ink);
            }
        }
        for (tick, &speed) in scene.speeds.iter().enumerate().take(scene.ticks + 1) {
            canvas.dashed(place_of(tick, speed), place_of(tick, WIND), inks.of(Ink::Muted), FINE);
        }
        canvas.line([on_top(0.0), place_of(last, 0.0) + vec2(0.0, 6.0)], inks.of(Ink::Muted), FINE);
        canvas.line([on_top(WIND), place_of(last, WIND) + vec2(0.0, 6.0)], wind, PLAIN);
        canvas.arrow(on_top(0.0), on_top(WIND) - on_top(0.0), wind, 2.0 * BOLD);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn every_tick_closes_the_same_share_of_the_gap_and_not_the_same_amount() {
        for kind in ["dust", "smoke", "flame", "drop"] {
            let at = |ticks: u32| FAMILY.run("closing", &format!("kind={kind}&ticks={ticks}"));
            let gain = |tick: u32| at(tick).read("gap") - at(tick + 1).read("gap");
            for tick in 0..10 {
                assert_near(100.0 * gain(tick) / at(tick).read("gap"), at(0).read("share"), 1e-3);
            }
            assert!(gain(9) < 0.95 * gain(0), "control: the amount shrinks for {kind}");
        }
    }
}
