//! What a particle loses by starting slowly, it wins back by stopping slowly.

use paperwind_paint::prelude::*;
use paperwind_things::Grip;

use crate::closing::{GRIPS, WIND, ink_of, speeds_in_gust};

/// The chart shows the first few seconds. The totals run on until even a flame has stopped.
const TICKS_SHOWN: usize = 4 * TICK_RATE as usize;
const TICKS_COUNTED: usize = 8 * TICK_RATE as usize;

params! {
    seconds: f32 = slider("Gust length", 1.5, Range::new(0.2, 2.0, 0.05, "s")),
    kind: Grip = choice("Particle", GRIPS, "flame"),
}

pub static SPEC: Spec = Spec::sketch::<CatchUp>("catch-up", 236.0).timeless();

#[derive(Clone)]
pub struct CatchUp {
    grip: Grip,
    /// In ticks.
    gust: usize,
    /// At the start, and after each tick.
    speeds: Vec<f32>,
}

fn place_of(tick: usize, speed: f32) -> Vec2 {
    vec2(28.0 + 312.0 * tick as f32 / TICKS_SHOWN as f32, 206.0 - 150.0 * speed / WIND)
}

impl CatchUp {
    fn lost(&self) -> f32 {
        self.speeds[1..=self.gust].iter().map(|speed| (WIND - speed) * DT).sum()
    }

    fn won(&self) -> f32 {
        self.speeds[self.gust + 1..].iter().map(|speed| speed * DT).sum()
    }

    /// The end of the line that points to what is won back.
    fn by_tail(&self) -> Vec2 {
        place_of(self.gust, self.speeds[self.gust].clamp(0.35 * WIND, 0.7 * WIND)) + vec2(30.0, -16.0)
    }
}

impl Demo for CatchUp {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("lost", "Lost in the gust", LENGTH, 1).in_ink(Ink::Wind) => Self::lost,
        Readout::new("won", "Won back after it", LENGTH, 1) => Self::won,
    ];

    fn start(params: Params) -> Self {
        let gust = (params.seconds / DT).round() as usize;
        Self { grip: params.kind, gust, speeds: speeds_in_gust(params.kind, gust, TICKS_COUNTED) }
    }
}

impl Scene for CatchUp {
    fn tags(&self) -> Vec<Tag> {
        let (ink, name, below) = (ink_of(self.grip), self.grip.name(), vec2(0.0, 16.0));
        let cells = |length: f32| format!("{} cells", number::fixed(length.into(), 0));
        let has_stopped = self.speeds[TICKS_COUNTED] < 1.0;
        let after = if has_stopped {
            format!("wins back {}", cells(self.won()))
        } else {
            format!("{name} never stops")
        };
        let mut tags = vec![
            Tag::new(
                vec2(44.0, 20.0),
                format!("{name} falls {} behind the air", cells(self.lost())),
                Ink::Wind,
            )
            .starting()
            .strong(),
            Tag::new(place_of(self.gust, WIND) + vec2(6.0, 0.0), "wind’s speed", Ink::Wind).starting(),
            Tag::new(self.by_tail() + vec2(4.0, 0.0), after, ink).starting().strong(),
            Tag::new(place_of(self.gust, 0.0) + below, "gust ends", Ink::Muted),
            Tag::new(place_of(TICKS_SHOWN, 0.0) + below, "time →", Ink::Muted).ending(),
        ];
        if has_stopped {
            tags.push(
                Tag::new(place_of(TICKS_SHOWN, 0.0) - vec2(0.0, 36.0), format!("{name}’s speed"), ink)
                    .ending(),
            );
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.count(self.gust as u32);
        digest.numbers(&self.speeds);
    }
}

impl Sketch for CatchUp {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (ink, wind, gust) = (inks.of(ink_of(scene.grip)), inks.of(Ink::Wind), scene.gust);
        let curve = |from: usize, to: usize| (from..=to).map(|tick| place_of(tick, scene.speeds[tick]));
        let lost = curve(0, gust).chain([place_of(gust, WIND), place_of(0, WIND)]);
        canvas.solid(&Path::through(lost).closed(), wind.faded(0.3));
        let won = curve(gust, TICKS_SHOWN).chain([place_of(TICKS_SHOWN, 0.0), place_of(gust, 0.0)]);
        canvas.solid(&Path::through(won).closed(), ink.faded(0.35));

        canvas.line([place_of(0, 0.0), place_of(TICKS_SHOWN, 0.0)], inks.of(Ink::Muted), FINE);
        canvas.line(
            [(0, 0.0), (0, WIND), (gust, WIND), (gust, 0.0)].map(|(at, up)| place_of(at, up)),
            wind,
            PLAIN,
        );
        canvas.line(curve(0, TICKS_SHOWN), ink, BOLD);

        let in_lost = place_of(3, 0.88 * WIND);
        let in_won = place_of(gust + 3, 0.25 * scene.speeds[gust]);
        for (area, words, colour) in [(in_lost, vec2(42.0, 28.0), wind), (in_won, scene.by_tail(), ink)] {
            canvas.line([area, words], colour, FINE);
            canvas.disc(area, 2.0, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn what_is_lost_is_won_back_by_all_but_a_drop() {
        for seconds in [0.2, 1.0, 2.0] {
            let gust = |kind: &str| FAMILY.run("catch-up", &format!("kind={kind}&seconds={seconds}"));
            for run in ["dust", "smoke", "flame"].map(gust) {
                assert!(run.read("lost") > 5.0);
                assert_near(run.read("won"), run.read("lost"), 1e-3);
            }
            assert!(gust("drop").read("won") > 2.0 * gust("drop").read("lost"), "control: a drop coasts");
        }
    }
}
