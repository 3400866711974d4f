//! One instant of the flow round a rolling ball, from the formula that the ball writes into the air.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::{Candle, candle};
use paperwind_writers::{Breeze, Mover, mover};

const CENTRE: Vec2 = vec2(180.0, 172.0);

/// The picture is this many times life size.
const ZOOM: f32 = 2.3;
const RADIUS: f32 = ZOOM * Mover::BALL.radius;
const NEAREST: f32 = RADIUS + 12.0;

/// The corners of where the candle may stand.
const LOW: Vec2 = vec2(44.0, 76.0);
const HIGH: Vec2 = vec2(316.0, 282.0);

/// Long enough for a flame to lean all the way.
const LEANING_TICKS: u32 = 12;

const FLOWS: Choices<bool> = rows![("ideal", "Ideal") => false, ("ours", "Ours") => true];

params! {
    camera: f32 = slider("Move along with the ball", 0.0, Range::new(0.0, 100.0, 1.0, "%")),
    speed: f32 = slider("Ball’s speed", 60.0, Range::new(20.0, 400.0, 1.0, SPEED)),
    flow: bool = choice("Flow", FLOWS, "ideal"),
    candle: bool = switch("Candle", true),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the small ring"), ..Spec::sketch::<Doublet>("doublet", 316.0).timeless() };

#[derive(Clone)]
pub struct Doublet {
    speed: f32,
    /// The viewer's speed, as a share of the ball's.
    camera: f32,
    /// It is the weaker, shorter flow that our ball writes.
    is_ours: bool,
    /// Otherwise the handle is a bare gauge, which moves along with the viewer.
    has_candle: bool,
    candle: Candle,
    foot: Grips<1>,
    air: Air,
}

impl Doublet {
    fn mover(&self) -> Mover {
        if self.is_ours { Mover::BALL } else { Mover { share: 1.0, ..Mover::BALL } }
    }

    /// Beyond this there is no wind.
    fn reach(&self) -> f32 {
        if self.is_ours { mover::REACH * RADIUS } else { f32::INFINITY }
    }

    /// As the page has it, whatever the reach.
    fn flow_at(&self, place: Vec2) -> Vec2 {
        self.mover().flow((place - CENTRE) * (1.0 / ZOOM), vec2(self.speed, 0.0))
    }

    fn seen_at(&self, place: Vec2) -> Vec2 {
        self.flow_at(place) - vec2(self.camera * self.speed, 0.0)
    }

    /// Within this, the wind is too much for a candle.
    fn danger(&self) -> f32 {
        (RADIUS * (self.mover().share * self.speed / candle::BLOW_OUT).sqrt()).min(self.reach())
    }

    /// The candle stands on the page, whoever is looking.
    fn wind_at_foot(&self) -> Vec2 {
        let foot = self.foot.places[0];
        if foot.distance(CENTRE) > self.reach() { Vec2::ZERO } else { self.flow_at(foot) }
    }

    /// By the candle, or by the gauge.
    fn felt(&self) -> Vec2 {
        let own_speed = if self.has_candle { 0.0 } else { self.camera * self.speed };
        self.wind_at_foot() - vec2(own_speed, 0.0)
    }

    /// Stands a newly lit candle in the wind at its foot.
    fn stand_candle(&mut self) {
        Breeze { velocity: self.wind_at_foot() }.blow(&mut self.air);
        self.candle = Candle::new(self.foot.places[0]);
        for _ in 0..LEANING_TICKS {
            self.candle.step(&self.air);
        }
    }

    /// Words for the parts of the flow.
    fn notes(&self) -> Vec<Tag> {
        let note = |x, y, words: &str| Tag::new(CENTRE + vec2(x, y), words, Ink::Wind);
        if self.is_ours {
            let mut notes = vec![Tag::new(vec2(340.0, 290.0), "still air", Ink::Muted).ending()];
            if self.danger() > NEAREST {
                notes.push(Tag::new(
                    CENTRE + vec2(0.0, self.danger() + 12.0),
                    "too windy for a flame",
                    Ink::Flame,
                ));
            }
            notes
        } else if self.camera < 0.2 {
            vec![
                note(118.0, 18.0, "pushed ahead"),
                note(-118.0, 18.0, "pulled along"),
                note(0.0, 120.0, "backwards"),
            ]
        } else if self.camera > 0.8 {
            vec![note(116.0, 0.0, "air parts"), note(-116.0, 0.0, "air closes up")]
        } else {
            Vec::new()
        }
    }
}

fn allowed(place: Vec2) -> Vec2 {
    let place = vec2(place.x.clamp(LOW.x, HIGH.x), place.y.clamp(LOW.y, HIGH.y));
    if place.distance(CENTRE) < NEAREST {
        CENTRE + (place - CENTRE + vec2(0.0, 1e-3)).unit() * NEAREST
    } else {
        place
    }
}

impl Demo for Doublet {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("wind", "Wind at the ring").in_ink(Ink::Wind) => |scene| scene.felt().length(),
        Readout::speed("forward", "The way the ball goes") => |scene| scene.felt().x,
        Readout::flame("lit", "Candle").in_ink(Ink::Flame) => |scene| scene.candle.is_lit().into(),
    ];

    fn start(params: Params) -> Self {
        let foot = CENTRE - vec2(0.0, 1.7 * RADIUS);
        let mut scene = Self {
            speed: 0.0,
            camera: 0.0,
            is_ours: false,
            has_candle: true,
            candle: Candle::new(foot),
            foot: Grips::new([foot]),
            air: Air::with_cell(SPEC.page, 40.0, Random::new(params.source.seed)),
        };
        Demo::changed(&mut scene, params, Name::speed);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.speed, self.camera) = (params.speed, params.camera / 100.0);
        (self.is_ours, self.has_candle) = (params.flow, params.candle);
        self.stand_candle();
    }
}

impl Scene for Doublet {
    fn point(&mut self, place: Option<Vec2>) {
        if self.foot.point(place, |_, place| allowed(place)).is_some() {
            self.stand_candle();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let whole = |speed: f32| number::fixed(speed.into(), 0);
        let view = match self.camera {
            0.0 => format!("seen from the page: the ball rolls at {}", whole(self.speed)),
            1.0 => format!("seen from the ball: a headwind of {}", whole(self.speed)),
            share => format!("seen while running alongside at {}", whole(share * self.speed)),
        };
        let foot = self.foot.places[0];
        let is_clear =
            |tag: &Tag| (tag.place.0 - foot.x).abs() > 120.0 || (tag.place.1 - foot.y + 14.0).abs() > 44.0;
        let mut tags: Vec<_> = self.notes().into_iter().filter(is_clear).map(Tag::boxed).collect();
        tags.push(Tag::new(vec2(180.0, 13.0), view, Ink::Text).strong());

        let is_out = self.has_candle && !self.candle.is_lit();
        let (ink, out) = if is_out { (Ink::Flame, ": out") } else { (Ink::Wind, "") };
        let words = format!("wind {}{out}", whole(self.felt().length()));
        let up = if self.has_candle { 34.0 } else { 24.0 };
        let tag = |aside| Tag::new(foot + vec2(aside, -up), words, ink).boxed().strong();
        // It keeps off the ball where there is room.
        let is_to_the_left = foot.x > 230.0 || (124.0..170.0).contains(&foot.x);
        tags.push(if is_to_the_left { tag(-16.0).ending() } else { tag(16.0).starting() });
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.foot.places[0], if self.has_candle { "The candle" } else { "The wind gauge" })]
    }

    fn digest(&self, digest: &mut Digest) {
        self.foot.digest(digest);
        self.candle.digest(digest);
        digest.numbers(&[self.speed, self.camera]);
        digest.count(u32::from(self.is_ours) + 2 * u32::from(self.has_candle));
    }
}

/// Each line of flow passes this many radii to one side of the ball's centre.
const LINES: [f32; 7] = [1.16, 1.5, 1.95, 2.5, 3.2, 4.6, 8.0];
const STRIDE: f32 = 3.0;
const STRIDES_TO_AN_ARROW: usize = 15;

/// The heading has the page above this to itself.
const TOP: f32 = 28.0;

impl Sketch for Doublet {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let wind = inks.of(Ink::Wind);
        if scene.is_ours {
            canvas.ring(CENTRE, scene.reach(), inks.of(Ink::Muted), FINE);
            canvas.disc(CENTRE, scene.danger(), inks.of(Ink::Flame).faded(0.16));
            canvas.ring(CENTRE, scene.danger(), inks.of(Ink::Flame), PLAIN);
        }
        let mut places = Vec::new();
        for start in
            LINES.into_iter().flat_map(|radii| [-1.0, 1.0].map(|side| vec2(0.0, side * radii * RADIUS)))
        {
            for (way, skipped) in [(1.0, 0), (-1.0, STRIDES_TO_AN_ARROW)] {
                let line = follow(scene, CENTRE + start, way);
                let is_shown = |place: &Vec2| place.distance(CENTRE) < scene.reach();
                let line: Vec<_> = line.into_iter().filter(is_shown).collect();
                canvas.line(line.iter().copied(), wind.faded(0.35), FINE);
                places.extend(line.into_iter().skip(skipped).step_by(STRIDES_TO_AN_ARROW));
            }
        }
        if !scene.is_ours && scene.camera < 0.2 {
            places.extend([-150.0, -110.0, -68.0, 110.0, 150.0].map(|ahead| CENTRE + vec2(ahead, 0.0)));
        }
        // The root keeps the faint, far arrows large enough to read.
        let arrows = places.into_iter().map(|place| {
            let seen = scene.seen_at(place);
            let shaft = seen.unit() * (7.0 + 18.0 * (seen.length() / scene.speed).sqrt());
            (place - shaft * 0.5, shaft)
        });
        canvas.arrows(arrows, wind.faded(0.85), 1.2 * PLAIN);
        canvas.cell(Vec2::ZERO, vec2(SPEC.page.width, TOP), inks.paper());
        ball::paint(canvas, CENTRE, RADIUS, Vec2::ZERO);
        if scene.camera < 0.9 {
            let shaft = vec2((1.0 - scene.camera) * (26.0 + 0.1 * scene.speed), 0.0);
            canvas.arrow(CENTRE + vec2(RADIUS, 0.0), shaft, inks.of(Ink::Text), 2.0 * BOLD);
        }
        if scene.has_candle {
            props::candle::paint_all(canvas, std::slice::from_ref(&scene.candle), 0.0, 1.35);
        }
        let (foot, scale) = (scene.foot.places[0], if scene.has_candle { 2.0 } else { 0.9 });
        canvas.arrow(foot, (scene.felt() * scale).capped(90.0), wind, 1.5 * BOLD);
        canvas.handle(foot, inks, Ink::Flame, scene.foot.is_held(0));
    }
}

/// Goes with the flow, or against it, until it meets the ball or is far off the page.
/// The flow is followed beyond its reach, since a line may come back within it.
fn follow(scene: &Doublet, start: Vec2, way: f32) -> Vec<Vec2> {
    let stride = |place| scene.seen_at(place).unit() * (way * STRIDE);
    let next = |&place: &Vec2| Some(place + stride(place + stride(place) * 0.5));
    let is_open = |place: &Vec2| place.distance(CENTRE) > RADIUS && (place.x - CENTRE.x).abs() < 200.0;
    std::iter::successors(Some(start), next).take_while(is_open).take(400).collect()
}

#[cfg(test)]
mod tests {
    use paperwind_kit::Run;
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    fn with_candle_at(query: &str, offset: Vec2) -> Run {
        let (mut run, place) = (FAMILY.run("doublet", query), CENTRE + offset);
        let start = run.scene().handles()[0].place;
        run.perform(hold(start.0, start.1));
        run.perform(hold(place.x, place.y));
        run
    }

    #[test]
    fn the_air_goes_forward_ahead_and_behind_and_back_at_the_side_and_fades_as_the_square() {
        let forward = |x: f32, y: f32| with_candle_at("speed=100", vec2(x, y) * RADIUS).read("forward");
        for (x, y, expected) in
            [(2.0, 0.0, 25.0), (-2.0, 0.0, 25.0), (0.0, 2.0, -25.0), (3.0, 0.0, 100.0 / 9.0)]
        {
            assert_near(forward(x, y), expected, 0.02);
        }
    }

    #[test]
    fn seen_from_the_ball_no_air_crosses_its_skin() {
        let most_crossing = |query| {
            let run = FAMILY.run("doublet", query);
            let scene = run.scene_as::<Doublet>().unwrap();
            let ways = (0..24).map(|step| Vec2::from_angle(0.26 * step as f32));
            ways.map(|way| scene.seen_at(CENTRE + way * (1.001 * RADIUS)).dot(way).abs()).fold(0.0, f32::max)
        };
        assert!(most_crossing("camera=100") < 0.5);
        assert!(most_crossing("camera=0") > 50.0, "control: seen from the page, the skin moves");
    }

    #[test]
    fn the_candle_is_out_within_the_ring_and_lit_beyond_it() {
        let query = "flow=ours&speed=250";
        let ring = FAMILY.run("doublet", query).scene_as::<Doublet>().unwrap().danger();
        for way in [0.0, 0.8, 1.6, 3.5].map(Vec2::from_angle) {
            let lit = [-2.0, 2.0].map(|beyond| with_candle_at(query, way * (ring + beyond)).read("lit"));
            assert_eq!(lit, [0.0, 1.0]);
        }
    }
}
