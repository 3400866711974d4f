//! A lone flame and a bonfire, each on a strip of paper in the same steady wind.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::Paper;
use paperwind_things::paper::{BLOW_OUT, CELL, FANNED_ABOVE};
use paperwind_writers::Breeze;

const STRIP: Page = Page::new(184.0, 56.0);
const LIT_AT: Vec2 = vec2(38.0, 26.0);
const ZOOM: f32 = 1.82;
const CORNERS: [Vec2; 2] = [vec2(12.0, 76.0), vec2(12.0, 210.0)];

/// The foot of the wind's scale, and its length for each cell a second.
const SCALE: Vec2 = vec2(12.0, 30.0);
const SCALE_ZOOM: f32 = 1.12;

const FIRES: [(&str, f32); 2] = [("from one flame", 0.0), ("from a patch", 11.0)];

params! {
    wind: f32 = slider("Wind", 90.0, Range::new(0.0, 300.0, 5.0, SPEED)).restarting(),
}

pub static SPEC: Spec = Spec { still_tick: 400, ..Spec::sketch::<FireWind>("fire-wind", 316.0) };

#[derive(Clone)]
pub struct FireWind {
    papers: [Paper; 2],
    wind: f32,
    air: Air,
}

impl FireWind {
    /// How far downwind a fire has got.
    fn run(&self, fire: usize) -> f32 {
        self.papers[fire].burnt().map(|place| place.x - LIT_AT.x).fold(0.0, f32::max)
    }

    fn news(&self, fire: usize) -> &'static str {
        match (self.papers[fire].blazes().is_empty(), self.wind) {
            (true, wind) if wind > BLOW_OUT && self.run(fire) < 0.5 * STRIP.width => "blown out",
            (true, _) => "burnt out",
            (false, wind) if wind > FANNED_ABOVE => "fanned, and running downwind",
            (false, _) => "creeping every way",
        }
    }
}

impl Demo for FireWind {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("lone", "One flame has run", LENGTH, 0) => |scene| scene.run(0),
        Readout::new("many", "Many flames have run", LENGTH, 0).in_ink(Ink::Flame) => |scene| scene.run(1),
    ];

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        // The air is wider than the strips, so that their far edges feel the whole wind.
        let mut air = Air::new(Page::new(STRIP.width + 16.0, STRIP.height + 16.0), random.fork());
        Breeze { velocity: vec2(params.wind, 0.0) }.blow(&mut air);
        let papers = FIRES.map(|(_, radius)| {
            let mut paper = Paper::new(STRIP, random.fork());
            paper.ignite(LIT_AT, radius);
            paper
        });
        Self { papers, wind: params.wind, air }
    }
}

impl Scene for FireWind {
    fn step(&mut self) {
        self.papers.iter_mut().for_each(|paper| paper.step(&self.air, |_| false));
    }

    fn is_at_rest(&self) -> bool {
        self.papers.iter().all(|paper| paper.blazes().is_empty())
    }

    fn tags(&self) -> Vec<Tag> {
        let over = |wind: f32| SCALE + vec2(SCALE_ZOOM * wind + 4.0, -17.0);
        let mut tags = vec![
            Tag::new(over(-3.0), "wind", Ink::Wind).strong().starting(),
            Tag::new(over(FANNED_ABOVE), "fans a fire", Ink::Muted).starting(),
            Tag::new(over(BLOW_OUT), "blows out one flame", Ink::Muted).starting(),
        ];
        for (fire, (name, _)) in FIRES.into_iter().enumerate() {
            let above = CORNERS[fire] - vec2(0.0, 15.0);
            tags.push(Tag::new(above, name, Ink::Text).strong().starting());
            tags.push(Tag::new(vec2(347.0, above.y), self.news(fire), Ink::Flame).ending());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.papers.iter().for_each(|paper| paper.digest(digest));
    }
}

impl Picture for FireWind {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        canvas.line([SCALE, vec2(348.0, SCALE.y)], inks.of(Ink::Rule), PLAIN);
        for threshold in [FANNED_ABOVE, BLOW_OUT] {
            let at = SCALE + vec2(SCALE_ZOOM * threshold, 0.0);
            canvas.line([at - vec2(0.0, 23.0), at + vec2(0.0, 8.0)], inks.of(Ink::Muted), FINE);
        }
        canvas.arrow(SCALE, vec2(SCALE_ZOOM * scene.wind, 0.0), inks.of(Ink::Wind), 1.5 * BOLD);

        let side = vec2(CELL, CELL) * ZOOM;
        for (corner, paper) in CORNERS.into_iter().zip(&scene.papers) {
            let square = |centre: Vec2| Path::rectangle(corner + centre * ZOOM - side * 0.5, side);
            let (mut burnt, mut burning) = (Path::default(), Path::default());
            paper.burnt().for_each(|place| burnt.add(&square(place)));
            paper.blazes().iter().for_each(|blaze| burning.add(&square(blaze.place())));
            canvas.grid(corner, side.x, STRIP.grid(CELL), inks.of(Ink::Rule).faded(0.55));
            canvas.solid(&burnt, inks.of(Ink::Smoke).faded(0.6));
            canvas.solid(&burning, inks.of(Ink::Flame));
            canvas.ring(corner + LIT_AT * ZOOM, 7.0, inks.of(Ink::Text), FINE);
            for blaze in paper.blazes().iter().filter(|blaze| blaze.progress < 0.5 || blaze.company < 3) {
                let height = 12.0 + 2.5 * candle::flicker(blaze.place() * 7.0, time);
                let lean = (blaze.fanned_by * 0.12).capped(16.0);
                candle::paint_small_flame(
                    canvas,
                    corner + blaze.place() * ZOOM + vec2(0.0, 2.0),
                    lean,
                    height,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn wind_is_ignored_then_hurries_a_fire_then_blows_out_a_lone_flame_first() {
        let runs = |wind: u32| {
            let run = FAMILY.run("fire-wind", &format!("wind={wind}&until=300"));
            (run.read("lone"), run.read("many"))
        };
        let (calm, fanned, gale) = (runs(0), runs(90), runs(180));
        assert_eq!(runs(35), calm, "control: a gentle wind changes nothing");
        assert!(fanned.0 > 2.0 * calm.0 && fanned.1 > 2.0 * calm.1);
        assert!(gale.0 == 0.0 && gale.1 > fanned.1);
    }
}
