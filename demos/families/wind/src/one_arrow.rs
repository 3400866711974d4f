//! One arrow for the whole page, with dust and a candle to feel it.

use paperwind_core::Air;
use paperwind_kit::parts::{Board, Dust};
use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;
use paperwind_things::Candle;
use paperwind_things::candle::{self, BLOW_OUT};

const BOARD: Board = Board { corner: Vec2::ZERO, cell: 20.0, shape: (18, 12) };
const TAIL: Vec2 = vec2(232.0, 120.0);
const CANDLE: Vec2 = vec2(62.0, 160.0);

/// The arrow and the dust are drawn this many times too large.
const ZOOM: f32 = 1.7;
const LONGEST: f32 = 100.0;

params! {}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the arrow’s tip"), ..Spec::sketch::<OneArrow>("one-arrow", 240.0) };

#[derive(Clone)]
pub struct OneArrow {
    tip: Grips<1>,
    dust: Dust,
    candle: Candle,
    air: Air,
}

impl OneArrow {
    fn shaft(&self) -> Vec2 {
        self.tip.places[0] - TAIL
    }

    fn wind(&self) -> Vec2 {
        self.shaft() * (1.0 / ZOOM)
    }

    fn blow(&mut self) {
        let wind = self.wind();
        self.air.write_wind(Vec2::ZERO, 2.0 * BOARD.size().x, |_, _| wind);
        if wind.length() < candle::BLOW_OUT {
            self.candle.light();
        }
        self.candle.step(&self.air);
    }
}

impl Demo for OneArrow {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("speed", "Wind").in_ink(Ink::Wind) => |scene| scene.wind().length(),
        Readout::flame("lit", "Candle") => |scene| f32::from(scene.candle.is_lit()),
    ];

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        Self {
            tip: Grips::new([TAIL + vec2(24.0, -10.0) * ZOOM]),
            dust: Dust::new(170, BOARD, random.fork()),
            candle: Candle::new(CANDLE),
            air: Air::with_cell(BOARD.page(), BOARD.cell, random.fork()),
        }
    }
}

impl Scene for OneArrow {
    fn step(&mut self) {
        let shaft = self.shaft();
        self.blow();
        self.dust.step(|_| shaft);
    }

    fn point(&mut self, place: Option<Vec2>) {
        if self.tip.point(place, |_, place| TAIL + (place - TAIL).capped(LONGEST)).is_some() {
            self.blow();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        // Each label keeps to the side that the arrow is not on.
        let away = if self.shaft().y > 0.0 { -1.0 } else { 1.0 };
        let speed = format!("speed {}", number::fixed(self.wind().length().into(), 0));
        let limit = format!("past {}, the flame goes out", candle::BLOW_OUT);
        vec![
            Tag::new(TAIL + vec2(0.0, 26.0 * away), speed, Ink::Wind).strong().boxed(),
            Tag::new(TAIL + vec2(0.0, (candle::BLOW_OUT * ZOOM + 14.0) * away), limit, Ink::Flame).boxed(),
            Tag::new(
                CANDLE + vec2(0.0, 28.0),
                if self.candle.is_lit() { "lit" } else { "blown out" },
                Ink::Flame,
            )
            .strong()
            .boxed(),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.tip.places[0], "The arrow’s tip")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.tip.digest(digest);
        self.dust.digest(digest);
        self.candle.digest(digest);
    }
}

impl Picture for OneArrow {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let shaft = scene.shaft();
        marks::dust(canvas, &scene.dust, inks.of(Ink::Muted), |_| shaft, |_| 0.75);
        canvas.disc(TAIL, BLOW_OUT * ZOOM, inks.of(Ink::Flame).faded(0.05));
        canvas.ring(TAIL, BLOW_OUT * ZOOM, inks.of(Ink::Flame).faded(0.6), FINE);
        props::candle::paint_all(canvas, std::slice::from_ref(&scene.candle), time, 2.2);
        canvas.handle(TAIL + shaft, inks, Ink::Wind, scene.tip.is_held(0));
        canvas.disc(TAIL, 4.0, inks.of(Ink::Wind));
        canvas.arrow(TAIL, shaft.capped((shaft.length() - 6.0).max(0.0)), inks.of(Ink::Wind), 1.5 * BOLD);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_candle_is_out_just_while_the_tip_is_outside_the_ring() {
        let mut run = FAMILY.run("one-arrow", "");
        run.perform(hold(0.0, 0.0));
        for (speed, lit) in [(BLOW_OUT - 1.0, 1.0), (BLOW_OUT + 1.0, 0.0), (5.0, 1.0)] {
            run.perform(hold(TAIL.x - speed * ZOOM, TAIL.y));
            assert_eq!([run.read("lit"), run.wait(30).read("lit")], [lit; 2], "at {speed}");
        }
        run.perform(LIFT);
    }
}
