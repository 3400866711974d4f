//! Two ways for a fan to write one arrow, tick after tick.

use paperwind_paint::prelude::*;
use paperwind_writers::jet;

const BASE: f32 = 250.0;

/// The wind that the fan asks for, as drawn.
const GUST: Vec2 = vec2(0.0, -36.0);
const MOST: u32 = 6;

#[derive(Clone, Copy)]
pub enum Rule {
    Add,
    Ease,
}

params! {
    held: f32 = slider("Hold the fan for", 4.0, Range::new(1.0, MOST as f32, 1.0, "ticks")),
}

pub static SPEC: Spec = Spec::sketch::<Ease>("ease", 296.0).timeless();

#[derive(Clone)]
pub struct Ease {
    held: u32,
}

impl Rule {
    fn wind_after(self, ticks: u32) -> Vec2 {
        (0..ticks).fold(Vec2::ZERO, |wind, _| match self {
            Self::Add => wind + GUST,
            Self::Ease => wind.toward(GUST, jet::EASE),
        })
    }

    /// Where a tick's arrow stands.
    fn foot(self, tick: u32) -> Vec2 {
        vec2(4.0 + 178.0 * self as u8 as f32 + 24.0 * tick as f32, BASE)
    }
}

impl Ease {
    fn percent(&self, rule: Rule) -> f32 {
        100.0 * rule.wind_after(self.held).length() / GUST.length()
    }
}

impl Demo for Ease {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("added", "By adding", "%", 0).in_ink(Ink::Flame) => |scene| scene.percent(Rule::Add),
        Readout::new("eased", "By easing", "%", 1).in_ink(Ink::Wind) => |scene| scene.percent(Rule::Ease),
    ];

    fn start(params: Params) -> Self {
        Self { held: params.held as u32 }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.held = params.held as u32;
    }
}

impl Scene for Ease {
    fn tags(&self) -> Vec<Tag> {
        let mut tags = vec![
            Tag::new(
                vec2(340.0, BASE + GUST.y - 44.0),
                "dashed: the gust\nthat the fan asks for",
                Ink::Muted,
            )
            .ending(),
        ];
        for (rule, title, ink) in [
            (Rule::Add, "each tick, add the gust", Ink::Flame),
            (Rule::Ease, "each tick, ease toward it", Ink::Wind),
        ] {
            let ticks = (1..=MOST)
                .map(|tick| Tag::new(rule.foot(tick) + vec2(0.0, 12.0), tick.to_string(), Ink::Muted));
            tags.extend(ticks);
            tags.push(Tag::new(rule.foot(3) + vec2(10.0, 33.0), title, ink).strong());
            let tip = rule.foot(self.held) + vec2(0.0, rule.wind_after(self.held).y.min(GUST.y) - 12.0);
            tags.push(
                Tag::new(tip, format!("{} %", number::fixed(self.percent(rule).into(), 0)), ink).strong(),
            );
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.count(self.held);
    }
}

impl Sketch for Ease {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        for (rule, ink) in [(Rule::Add, Ink::Flame), (Rule::Ease, Ink::Wind)] {
            let [left, right] = [rule.foot(1) - vec2(14.0, 0.0), rule.foot(6) + vec2(14.0, 0.0)];
            canvas.line([left, right], inks.of(Ink::Muted), FINE);
            canvas.dashed(left + GUST, right + GUST, inks.of(Ink::Muted), 1.2);
            for tick in 1..=scene.held {
                let strength = if tick == scene.held { 1.0 } else { 0.4 };
                canvas.arrow(
                    rule.foot(tick),
                    rule.wind_after(tick),
                    inks.of(ink).faded(strength),
                    1.3 * BOLD,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_core::Air;
    use paperwind_kit::driving::*;
    use paperwind_writers::Jet;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_eased_arrow_is_the_one_that_the_fan_writes() {
        let (mut air, cell) = (Air::new(Page::STANDARD, Random::new(1)), vec2(100.0, 100.0));
        for held in 1..=6 {
            Jet::FAN.blow(&mut air, cell - vec2(0.25 * jet::RADIUS, 0.0));
            let percent = 100.0 * air.wind_at(cell).length() / (Jet::FAN.gust * jet::gust_share(0.25));
            let sketch = FAMILY.run("ease", &format!("held={held}"));
            assert_near(sketch.read("eased"), percent, 1e-3);
            assert!(sketch.read("added") > 1.5 * percent, "control: adding is not what it does");
        }
    }
}
