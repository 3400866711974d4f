//! One gust sorts four kinds of particle.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::{Grip, Particle, Particles};
use paperwind_writers::Breeze;

const PAGE: Page = Page::new(384.0, 208.0);
pub const START_LINE: f32 = 72.0;
const ROUND_SECONDS: u32 = 5;
/// A moment of stillness, to see the starting line.
const GUST_STARTS: f32 = 0.5;

/// How each of [`Grip::ALL`] is charted.
pub const STYLES: [(Ink, Mark); 4] = [
    (Ink::Sand, Mark::Solid),
    (Ink::Smoke, Mark::Dashed),
    (Ink::Flame, Mark::Dotted),
    (Ink::Blue, Mark::Thin),
];

const fn lane_y(lane: usize) -> f32 {
    PAGE.height * (lane as f32 + 0.5) / 4.0
}

const fn lane_label(lane: usize) -> Label {
    Label::at(26.0, lane_y(lane), Grip::ALL[lane].name())
}

params! {
    wind: f32 = slider("Gust speed", 160.0, Range::new(20.0, 200.0, 1.0, SPEED)),
    seconds: f32 = slider("Gust length", 1.2, Range::new(0.1, 1.4, 0.05, "s")),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    labels: &[lane_label(0), lane_label(1), lane_label(2), lane_label(3)],
    still_tick: 98,
    end_tick: ROUND_SECONDS * TICK_RATE,
    ..Spec::of::<GripRace>("grip")
};

#[derive(Clone)]
pub struct GripRace {
    pub air: Air,
    pub lanes: [Particles; 4],
    /// How far the air itself has gone this round.
    pub air_travel: f32,
    params: Params,
    random: Random,
    speeds: History<5>,
}

impl GripRace {
    const CROWDS: [usize; 4] = [90, 26, 5, 6];

    fn line_up(&mut self) {
        self.speeds.restart();
        self.air_travel = 0.0;
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            lane.clear();
            let crowd = lane.room();
            for rank in 0..crowd {
                let spread =
                    vec2(self.random.between(-7.0, 7.0), 32.0 * ((rank as f32 + 0.5) / crowd as f32 - 0.5));
                lane.add(Particle::at_rest(vec2(START_LINE, lane_y(index)) + spread, f32::INFINITY));
            }
        }
    }

    /// How long the gust will have been blowing, half way through the next tick.
    fn gust_age(&self) -> f32 {
        self.speeds.now() + 0.5 * DT - GUST_STARTS
    }

    /// `None` once the lane's particles have left the page.
    fn speed(&self, lane: usize) -> Option<f32> {
        self.lanes[lane].all().iter().map(|particle| particle.velocity.x).reduce(f32::max)
    }
}

impl Demo for GripRace {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("dust", "Dust").in_ink(STYLES[0].0) => |race| race.speed(0).unwrap_or(0.0),
        Readout::speed("smoke", "Smoke").in_ink(STYLES[1].0) => |race| race.speed(1).unwrap_or(0.0),
        Readout::speed("flame", "Flame").in_ink(STYLES[2].0) => |race| race.speed(2).unwrap_or(0.0),
        Readout::speed("drop", "Drop").in_ink(STYLES[3].0) => |race| race.speed(3).unwrap_or(0.0),
    ];
    const BUTTONS: Buttons<Self> = rows![("blow-again", "Blow again") => Self::line_up];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut scene = Self {
            air: Air::new(PAGE, random.fork()),
            lanes: std::array::from_fn(|lane| Particles::new(Grip::ALL[lane], Self::CROWDS[lane])),
            air_travel: 0.0,
            params,
            random,
            speeds: History::new(ROUND_SECONDS, 1),
        };
        scene.line_up();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.params = params;
        self.line_up();
    }
}

impl Scene for GripRace {
    fn step(&mut self) {
        if self.speeds.now() >= ROUND_SECONDS as f32 {
            self.line_up();
        }
        let blowing = (0.0..self.params.seconds).contains(&self.gust_age());
        let wind = if blowing { vec2(self.params.wind, 0.0) } else { Vec2::ZERO };
        Breeze { velocity: wind }.blow(&mut self.air);
        self.air_travel += wind.x * DT;
        self.lanes.iter_mut().for_each(|lane| lane.step(&self.air));
        let [dust, smoke, flame, drop] = [0, 1, 2, 3].map(|lane| self.speed(lane).unwrap_or(f32::NAN));
        self.speeds.record(|| [dust, smoke, flame, drop, wind.x]);
    }

    fn plots(&self) -> Vec<Plot> {
        let lanes = Grip::ALL.iter().zip(STYLES).enumerate();
        let lanes = lanes
            .map(|(lane, (grip, (ink, mark)))| Series::new(grip.name(), ink, mark, self.speeds.points(lane)));
        let wind = Series::new("wind", Ink::Wind, Mark::Band, self.speeds.points(4));
        let speeds = Axis::linear("Speed, cells/s", 0.0, 210.0);
        vec![Plot::new(self.speeds.time_axis(), speeds, [wind].into_iter().chain(lanes).collect())]
    }

    fn tags(&self) -> Vec<Tag> {
        let between_lanes = vec2(START_LINE + self.air_travel, 0.5 * PAGE.height);
        vec![Tag::new(between_lanes, "the air", Ink::Wind).boxed()]
    }

    /// The speeds at the end of the gust are the most that it gave. By the end of the round all have stopped.
    fn is_trial_over(&self) -> bool {
        self.gust_age() >= self.params.seconds
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.lanes.iter().for_each(|lane| lane.digest(digest));
    }
}

impl Picture for GripRace {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        let page = scene.air.page();
        for lane in [1.0, 3.0] {
            let [top, bottom] = [lane, lane + 1.0].map(|lane| lane * page.height / 4.0);
            canvas.solid(&Path::rounded(vec2(0.0, top), vec2(page.width, bottom), 0.0), SHADOW.faded(0.12));
        }
        let upright = |x: f32| Path::through([vec2(x, 0.0), vec2(x, page.height)]);
        canvas.stroke(&upright(START_LINE), WHITE.faded(0.25), 0.6);

        let wind = scene.air.wind_at(page.centre());
        let gust = (0..70).filter(|_| wind.x > 0.0).map(|line| {
            let across = (speckle(line, 0) * page.width + scene.air_travel) % page.width;
            let head = vec2(across, speckle(line, 1) * page.height);
            [head - wind * 0.14, head]
        });
        canvas.stroke(&Path::lines(gust), hex(0xc4ecff).faded(0.22), 0.5);
        canvas.stroke(&upright(START_LINE + scene.air_travel), hex(0x5fd3c6), 0.9);

        let [dust, smoke, flames, drops] = scene.lanes.each_ref().map(|lane| lane.all());
        let streak = |speck: &Particle| [speck.place - speck.velocity * 0.03 - vec2(0.1, 0.0), speck.place];
        canvas.stroke(&Path::lines(dust.iter().map(streak)), hex(0xf7d28c).faded(0.85), 0.9);
        smoke.iter().for_each(|puff| canvas.glow(puff.place, 11.0, hex(0xe8edf2).faded(0.3)));
        for flame in flames {
            let lean = (wind - flame.velocity) * 0.04;
            let flicker = candle::flicker(vec2(0.0, flame.place.y * 9.0), time);
            candle::paint_flame(canvas, flame.place + vec2(0.0, 5.0), lean, flicker, 0.8);
        }
        drops.iter().for_each(|drop| paint_drop(canvas, drop));
    }
}

fn paint_drop(canvas: &mut dyn Canvas, drop: &Particle) {
    let shape = Path::from(vec2(0.0, -5.0))
        .curve(vec2(1.0, -2.6), vec2(2.9, -1.2), vec2(2.9, 0.8))
        .curve(vec2(2.9, 4.4), vec2(-2.9, 4.4), vec2(-2.9, 0.8))
        .curve(vec2(-2.9, -1.2), vec2(-1.0, -2.6), vec2(0.0, -5.0))
        .closed();
    let stops = [(0.0, WHITE), (0.3, hex(0x9fd6ff)), (1.0, hex(0x3c8fe0))];
    let shading = Paint::Radial { centre: drop.place - vec2(0.9, 0.2), radius: 4.5, stops: &stops };
    let trailing = -(drop.velocity.x / 50.0).min(1.3);
    canvas.fill(&shape.placed(drop.place, trailing, 1.0), shading);
}
