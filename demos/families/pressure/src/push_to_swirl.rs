//! One push, and the correction that turns it into two swirls. The wind is held still while dust rides it.

use paperwind_core::Air;
use paperwind_core::air::{Projection, Wind};
use paperwind_paint::prelude::*;

/// The part of the air that is seen. Places count from its corner.
const CORNER: Vec2 = vec2(12.0, 4.0);
const VIEW: Page = Page::new(336.0, 252.0);
const CELL: f32 = 6.0;

/// Air cells beyond the view on each side, so that the air's edge plays little part.
const MARGIN: usize = 10;
const HIDDEN: Vec2 = vec2(MARGIN as f32 * CELL, MARGIN as f32 * CELL);
const AIR: Page = Page::new(VIEW.width + 2.0 * HIDDEN.x, VIEW.height + 2.0 * HIDDEN.y);

const PUSH: f32 = 230.0;
const RADIUS: f32 = 48.0;

/// The dust rides for this many ticks, rests, and is laid out afresh.
const RIDE: u32 = 330;
const ROUND: u32 = RIDE + 60;

/// It is laid this far apart, and a little beyond the view.
const DUST_GAP: f32 = 9.0;
const DUST_SHAPE: (usize, usize) = (48, 34);

choices! {
    pub enum Show { Wind = ("wind", "Wind"), Pressure = ("pressure", "Pressure") }
}

params! {
    correction: f32 = slider("Correction", 100.0, Range::new(0.0, 100.0, 1.0, "%")),
    show: Show = choice("Show", Show::CHOICES, "wind"),
}

pub static SPEC: Spec =
    Spec { still_tick: RIDE, end_tick: RIDE, ..Spec::sketch::<PushToSwirl>("push-to-swirl", 284.0) };

#[derive(Clone)]
pub struct PushToSwirl {
    air: Air,
    /// What the correction leaves.
    divergence: Field,
    dust: Vec<Vec2>,
    show: Show,
    share: f32,
    age: u32,
}

fn push_at(offset: Vec2) -> Vec2 {
    let squared = offset.dot(offset) / (RADIUS * RADIUS);
    vec2(PUSH * libm::expf(-squared * squared), 0.0)
}

fn sample(wind: &Wind, place: Vec2) -> Vec2 {
    wind.sample((place + HIDDEN) * (1.0 / CELL))
}

/// By the midpoint rule, which keeps a loop closed.
fn carried(wind: &Wind, place: Vec2, ticks: u32) -> Vec2 {
    let time = ticks as f32 * DT;
    place + sample(wind, place + sample(wind, place) * (0.5 * time)) * time
}

impl PushToSwirl {
    fn wind_at(&self, place: Vec2) -> Vec2 {
        sample(self.air.wind(), place)
    }

    /// The engine's is a suction, so this is its opposite.
    fn pressure(&self, (x, y): (usize, usize)) -> f32 {
        -self.air.solver().pressure()[(x + MARGIN, y + MARGIN)]
    }

    /// What the pressure has added to the push.
    fn correction_at(&self, place: Vec2) -> Vec2 {
        self.wind_at(place) - push_at(place - VIEW.centre())
    }

    /// A speck's path from `start`, long enough for a loop to close, and where it has got to.
    fn ride_from(&self, start: Vec2) -> (Vec<Vec2>, Vec2) {
        let next = |&place: &Vec2| Some(carried(self.air.wind(), place, 1));
        let path: Vec<_> = std::iter::successors(Some(start), next).take(2 * RIDE as usize).collect();
        let now = path[self.age.min(RIDE) as usize];
        (path, now)
    }

    fn mismatch_left(&self) -> f32 {
        (100.0 * self.divergence.norm() / self.air.solver().divergence().norm()) as f32
    }

    fn correct(&mut self) {
        self.air.set_projection(Projection {
            share: self.share,
            reach: f32::INFINITY,
            ..Projection::STANDARD
        });
        self.air.calm();
        self.air.write_wind(AIR.centre(), 2.0 * RADIUS, |offset, _| push_at(offset));
        self.air.push_back();
        self.air.wind().divergence(&mut self.divergence);

        // The dust catches up in long strides, so that a slider stays quick.
        const STRIDE: u32 = 4;
        self.lay_dust();
        let ridden = self.age.min(RIDE);
        (0..ridden / STRIDE).for_each(|_| self.carry_dust(STRIDE));
        self.carry_dust(ridden % STRIDE);
    }

    fn lay_dust(&mut self) {
        let ((columns, rows), mut random) = (DUST_SHAPE, Random::new(1));
        let middle = vec2(columns as f32 - 1.0, rows as f32 - 1.0) * 0.5;
        for (index, speck) in self.dust.iter_mut().enumerate() {
            let place = vec2((index % columns) as f32, (index / columns) as f32) + random.in_disc(0.45);
            *speck = VIEW.centre() + (place - middle) * DUST_GAP;
        }
    }

    fn carry_dust(&mut self, ticks: u32) {
        for speck in &mut self.dust {
            *speck = carried(self.air.wind(), *speck, ticks);
        }
    }
}

impl Demo for PushToSwirl {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("mismatch-left", "Mismatch left", "%", 0) => Self::mismatch_left,
        Readout::speed("forward", "Wind in the middle").in_ink(Ink::Wind) => |scene| scene.wind_at(VIEW.centre()).x,
        Readout::speed("backward", "Wind going back") =>
            |scene| -scene.wind_at(VIEW.centre() + vec2(0.0, 1.5 * RADIUS)).x,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let (columns, rows) = AIR.grid(CELL);
        let mut scene = Self {
            air: Air::with_cell(AIR, CELL, Random::new(params.source.seed)),
            divergence: Field::new(columns, rows),
            dust: vec![Vec2::ZERO; DUST_SHAPE.0 * DUST_SHAPE.1],
            show: params.show,
            share: params.correction / 100.0,
            age: 0,
        };
        scene.correct();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.share, self.show) = (params.correction / 100.0, params.show);
        self.correct();
    }
}

impl Scene for PushToSwirl {
    fn step(&mut self) {
        if self.is_at_rest() {
            return;
        }
        self.age = (self.age + 1) % ROUND;
        match self.age {
            0 => self.lay_dust(),
            1..=RIDE => self.carry_dust(1),
            _ => {}
        }
    }

    fn is_at_rest(&self) -> bool {
        self.show == Show::Pressure
    }

    fn tags(&self) -> Vec<Tag> {
        let at =
            |x, y, text: &str, ink| Tag::new(CORNER + VIEW.centre() + vec2(x, y), text, ink).boxed().strong();
        let below = CORNER + vec2(0.5 * VIEW.width, VIEW.height + 15.0);
        if self.show == Show::Pressure {
            let key = Tag::new(below, "arrows: the pressure’s push, from high to low", Ink::Text);
            return vec![
                at(66.0, -113.0, "high pressure", Ink::Red),
                at(-66.0, -113.0, "low pressure", Ink::Blue),
                key,
            ];
        }
        let left = format!("mismatch left: {} %", number::fixed(self.mismatch_left().into(), 0));
        let key = Tag::new(below, if self.share > 0.0 { &left } else { "the push alone" }, Ink::Text);
        if self.share < 0.85 {
            vec![at(126.0, 0.0, "crowded", Ink::Red), at(-112.0, 0.0, "thin", Ink::Blue), key]
        } else {
            vec![at(0.0, -113.0, "air comes back round", Ink::Wind), key]
        }
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.share]);
        digest.count(self.age);
        digest.points(&self.dust);
    }
}

/// The crowding and the pressure that get the strongest colour.
const MOST_CROWDING: f32 = 40.0;
const MOST_PRESSURE: f32 = 760.0;
const CONTOUR_GAP: f32 = 110.0;

const ARROW_GAP: f32 = 24.0;

/// How far above and below the middle the large specks are laid.
const SPECKS: [f32; 4] = [-36.0, -25.0, 25.0, 36.0];

/// Slow wind is drawn longer than its due, so that the way back shows.
fn arrows(canvas: &mut dyn Canvas, wind_at: impl Fn(Vec2) -> Vec2, colour: Colour) {
    for (x, y) in (-6..=6).flat_map(|x| (-4..=4).map(move |y| (x, y))) {
        let place = VIEW.centre() + vec2(x as f32, y as f32) * ARROW_GAP;
        let wind = wind_at(place);
        let size = (wind.length() / PUSH).sqrt();
        let shaft = wind.unit() * (32.0 * size).min(ARROW_GAP - 1.0);
        if size > 0.12 {
            canvas.arrow(place - shaft * 0.5, shaft, colour, 0.6 + 3.2 * size);
        }
    }
}

impl Picture for PushToSwirl {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        canvas.window(CORNER, VIEW.size());
        shading.by_cell(VIEW.grid(CELL), CELL, |x, y| match scene.show {
            Show::Wind => -scene.divergence[(x + MARGIN, y + MARGIN)] / MOST_CROWDING,
            Show::Pressure => scene.pressure((x, y)) / MOST_PRESSURE,
        });
        shading.colour(|value| 0.5 + 0.5 * value, |level| inks.signed(1.7 * (level - 0.5))).show(canvas, 0);
        if scene.show == Show::Pressure {
            for level in (-7..7).map(|step| (step as f32 + 0.5) * CONTOUR_GAP / MOST_PRESSURE) {
                canvas.stroke(&shading.contour(level), inks.signed(0.6_f32.copysign(level)), FINE);
            }
            arrows(canvas, |place| scene.correction_at(place), inks.of(Ink::Text));
        } else {
            // A browser fills many small paths far faster than one large one.
            for &speck in scene.dust.iter().filter(|&&speck| VIEW.contains(speck)) {
                canvas.disc(speck, 1.05, inks.of(Ink::Muted).faded(0.55));
            }
            arrows(canvas, |place| scene.wind_at(place), inks.of(Ink::Wind));
            for aside in SPECKS {
                let (path, now) = scene.ride_from(VIEW.centre() + vec2(0.0, aside));
                canvas.line(path.into_iter().step_by(3), inks.of(Ink::Text), 1.3);
                canvas.disc(now, 3.6, inks.of(Ink::Text));
            }
        }
        canvas.outline(Vec2::ZERO, VIEW.size(), inks.of(Ink::Rule), 2.0 * FINE);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_correction_closes_a_speck_s_path_into_a_loop() {
        let nearest_return = |query, aside| {
            let (run, start) = (FAMILY.run("push-to-swirl", query), VIEW.centre() + vec2(0.0, aside));
            let (path, _) = run.scene_as::<PushToSwirl>().unwrap().ride_from(start);
            path[30..].iter().map(|place| place.distance(start)).fold(f32::MAX, f32::min)
        };
        for aside in [-36.0, -25.0, 25.0, 36.0] {
            assert!(nearest_return("correction=100", aside) < 3.0, "{aside}");
            assert!(
                nearest_return("correction=0", aside) > 30.0,
                "control: a bare push never brings it back"
            );
        }
    }

    #[test]
    fn pressure_is_high_ahead_of_the_push_and_the_mismatch_falls_in_step_with_the_slider() {
        let mut run = FAMILY.run("push-to-swirl", "");
        let scene = run.scene_as::<PushToSwirl>().unwrap();
        assert!(scene.pressure((35, 21)) > 0.0 && scene.pressure((20, 21)) < 0.0);
        for correction in [0.0, 20.0, 50.0, 100.0] {
            let left = run.set("correction", correction).read("mismatch-left");
            assert!((left - (100.0 - correction)).abs() < 8.0, "{left} at {correction}");
        }
    }
}
