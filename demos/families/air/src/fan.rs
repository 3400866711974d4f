//! Three heaps and five candles under one fan.

use paperwind_core::Air;
use paperwind_kit::parts::sliders;
use paperwind_paint::heaps::{self, Heaps};
use paperwind_paint::prelude::*;
use paperwind_things::{Candle, Powder, PowderKind, candle};
use paperwind_writers::{Burst, Jet, Mover, SpeedScale, jet};

const PAGE: Page = Page::STANDARD;

/// Each heap's powder and centre, and how it is charted.
pub const HEAPS: [(PowderKind, Vec2, Ink, Mark); 3] = [
    (PowderKind::Flour, vec2(210.0, 192.0), Ink::Flour, Mark::Solid),
    (PowderKind::Salt, vec2(294.0, 192.0), Ink::Salt, Mark::Dashed),
    (PowderKind::Sand, vec2(254.0, 250.0), Ink::Sand, Mark::Dotted),
];
const HEAP_RADIUS: f32 = 34.0;

const CANDLES: [Vec2; 5] =
    [vec2(284.0, 142.0), vec2(232.0, 142.0), vec2(400.0, 92.0), vec2(66.0, 340.0), vec2(440.0, 322.0)];

const BLOW_TICKS: u32 = 3 * TICK_RATE;
pub const SWEEP_SPEED: f32 = 400.0;

const fn heap_label(heap: usize) -> Label {
    let (kind, centre, ..) = HEAPS[heap];
    Label::at(centre.x + [-24.0, 24.0, 0.0][heap], centre.y + HEAP_RADIUS + 12.0, kind.name())
}

choices! {
    pub enum Tool {
        Fan = ("fan", "Fan"),
        Dryer = ("dryer", "Dryer"),
        Hand = ("hand", "Hand"),
        Slap = ("slap", "Slap"),
    }
}

params! {
    tool: Tool = choice("Tool", Tool::CHOICES, "fan"),
    scale: SpeedScale = sliders::SPEED_SCALE,
    x: f32 = slider("Start across", 256.0, Range::new(0.0, PAGE.width, 1.0, LENGTH)),
    y: f32 = slider("Start down", 196.0, Range::new(0.0, PAGE.height, 1.0, LENGTH)),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    labels: &[heap_label(0), heap_label(1), heap_label(2)],
    gesture: Some("Press and hold, or sweep"),
    still_tick: 50,
    result: Some("flour-moved"),
    ..Spec::of::<Fan>("fan")
};

/// Who is working the tool.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Nobody,
    Reader,
    /// The scene holds it for this many ticks more, or until the reader takes over.
    Scene(Option<u32>),
    /// A hand crosses the page by itself, whatever the tool.
    Sweep(Vec2),
}

#[derive(Clone)]
pub struct Fan {
    pub air: Air,
    pub powders: [Powder; 3],
    pub candles: [Candle; 5],
    motes: Motes,
    pub aim: Drag,
    /// Ticks since the last slap landed.
    since_slap: Option<u32>,
    tool: Tool,
    scale: SpeedScale,
    operator: Operator,
    slap_due: bool,
    moved: History<3>,
}

impl Fan {
    /// What is over the page, where, and whether it is at work.
    pub fn in_use(&self) -> (Tool, Vec2, bool) {
        match self.operator {
            Operator::Sweep(place) => (Tool::Hand, place, true),
            operator => (self.tool, self.aim.place(), operator != Operator::Nobody),
        }
    }

    /// Uses the tool once, at the aim.
    fn demonstrate(&mut self, blow_ticks: Option<u32>) {
        self.slap_due = self.tool == Tool::Slap;
        self.operator = match self.tool {
            Tool::Fan | Tool::Dryer => Operator::Scene(blow_ticks),
            Tool::Hand => self.sweep(),
            Tool::Slap => Operator::Nobody,
        };
    }

    fn blow_again(&mut self) {
        self.candles.iter_mut().for_each(Candle::light);
        self.demonstrate(Some(BLOW_TICKS));
    }

    fn sweep_a_hand(&mut self) {
        self.candles.iter_mut().for_each(Candle::light);
        self.operator = self.sweep();
    }

    fn sweep(&self) -> Operator {
        Operator::Sweep(vec2(-Mover::hand(self.scale).radius, self.aim.place().y))
    }

    fn write(&mut self) {
        let (tool, place, at_work) = self.in_use();
        self.since_slap = self.since_slap.map(|ticks| ticks + 1).filter(|&ticks| ticks < TICK_RATE);
        if std::mem::take(&mut self.slap_due) {
            Burst::SLAP.strike(&mut self.air, place);
            self.motes.shed(place, 2.0 * Burst::SLAP.size, 260);
            self.since_slap = Some(0);
        }
        match tool {
            Tool::Fan | Tool::Dryer if at_work => {
                let jet = if tool == Tool::Fan { Jet::FAN } else { Jet::dryer(self.scale) };
                jet.blow(&mut self.air, place);
                self.motes.shed(place, 0.3 * jet::RADIUS, 6);
            }
            Tool::Hand if at_work => {
                let is_sweep = matches!(self.operator, Operator::Sweep(_));
                let velocity = if is_sweep { vec2(SWEEP_SPEED, 0.0) } else { self.aim.velocity() };
                let hand = Mover::hand(self.scale);
                hand.pass(&mut self.air, place, velocity);
                self.motes.shed(place, 2.0 * hand.radius, (velocity.length() / 60.0).min(8.0) as usize);
            }
            _ => {}
        }
    }

    /// The mean wind speed on each ring about the tool.
    fn profile(&self) -> impl Iterator<Item = (f32, f32)> {
        const SPOKES: usize = 24;
        let spokes: [Vec2; SPOKES] = std::array::from_fn(|spoke| {
            Vec2::from_angle(spoke as f32 * std::f32::consts::TAU / SPOKES as f32)
        });
        let centre = self.in_use().1;
        (0..=60).map(move |ring| {
            let distance = 2.0 * ring as f32;
            let speeds = spokes.iter().map(|&spoke| self.air.wind_at(centre + spoke * distance).length());
            (distance, speeds.sum::<f32>() / SPOKES as f32)
        })
    }
}

impl Demo for Fan {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("fastest-wind", "Fastest wind").in_ink(Ink::Wind) => |fan| fan.air.fastest_wind(),
        Readout::count("candles-lit", "Candles lit").announced().in_ink(Ink::Flame)
            => |fan| fan.candles.iter().filter(|candle| candle.is_lit()).count() as f32,
        Readout::new("flour-moved", "Flour moved", "%", 1).in_ink(Ink::Flour)
            => |fan| 100.0 * fan.powders[0].moved(),
        Readout::new("salt-moved", "Salt moved", "%", 1).in_ink(Ink::Salt)
            => |fan| 100.0 * fan.powders[1].moved(),
        Readout::new("sand-moved", "Sand moved", "%", 1).in_ink(Ink::Sand)
            => |fan| 100.0 * fan.powders[2].moved(),
        Readout::new("flour-accounted", "Flour found", "%", 1)
            => |fan| 100.0 * fan.powders[0].census().accounted(),
    ];
    const BUTTONS: Buttons<Self> = rows![
        ("blow-again", "Blow again") => Self::blow_again,
        ("sweep-a-hand", "Sweep a hand") => Self::sweep_a_hand,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let powders = HEAPS.map(|(kind, centre, ..)| {
            let mut powder = Powder::new(kind, PAGE, random.fork());
            powder.pour(centre, HEAP_RADIUS);
            powder
        });
        let mut scene = Self {
            air: Air::new(PAGE, random.fork()),
            powders,
            candles: CANDLES.map(Candle::new),
            motes: Motes::new(700, random.fork()),
            aim: Drag::resting_at(vec2(params.x, params.y)),
            since_slap: None,
            tool: params.tool,
            scale: params.scale,
            operator: Operator::Nobody,
            slap_due: false,
            moved: History::new(10, 6),
        };
        scene.demonstrate(None);
        scene
    }

    fn changed(&mut self, params: Params, name: Name) {
        (self.tool, self.scale) = (params.tool, params.scale);
        if matches!(name, Name::x | Name::y) {
            self.aim = Drag::resting_at(vec2(params.x, params.y));
        }
        let holds_on = self.operator == Operator::Scene(None);
        self.demonstrate((!holds_on).then_some(BLOW_TICKS));
    }
}

impl Scene for Fan {
    fn step(&mut self) {
        self.aim.step();
        self.air.step();
        self.write();
        self.operator = match self.operator {
            Operator::Scene(Some(1)) => Operator::Nobody,
            Operator::Scene(ticks) => Operator::Scene(ticks.map(|ticks| ticks - 1)),
            Operator::Sweep(place) if place.x > PAGE.width + jet::RADIUS => Operator::Nobody,
            Operator::Sweep(place) => Operator::Sweep(place + vec2(SWEEP_SPEED * DT, 0.0)),
            other => other,
        };
        self.powders.iter_mut().for_each(|powder| powder.step(&self.air));
        self.candles.iter_mut().for_each(|candle| candle.step(&self.air));
        self.motes.step(&self.air);
        self.moved.record(|| self.powders.each_ref().map(|powder| 100.0 * powder.moved()));
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.slap_due |= self.tool == Tool::Slap && place.is_some() && !self.aim.is_held();
        self.aim.point(place);
        self.operator = if place.is_some() { Operator::Reader } else { Operator::Nobody };
    }

    /// A hand works by its speed, so it keeps its sweep for the ticks to come.
    fn catch_up(&mut self) -> bool {
        self.tool != Tool::Hand && self.aim.catch_up()
    }

    fn plots(&self) -> Vec<Plot> {
        let wind = vec![Series::new("wind", Ink::Wind, Mark::Solid, self.profile())];
        let wind = Plot::fitted(Axis::linear("cells from the aim", 0.0, 120.0), "Wind, cells/s", 260.0, wind);
        let lift_offs =
            HEAPS.map(|(kind, _, ink, _)| Guide::new(format!("{} lifts", kind.name()), ink, kind.lift_off()));
        let levels = lift_offs.into_iter().chain([Guide::new("candle out", Ink::Flame, candle::BLOW_OUT)]);
        let moved = self.moved.series(&HEAPS.map(|(kind, _, ink, mark)| (kind.name(), ink, mark)));
        let share = Axis::linear("Powder moved, %", 0.0, 100.0);
        vec![wind.with_levels(levels), Plot::new(self.moved.time_axis(), share, moved)]
    }

    fn is_at_rest(&self) -> bool {
        self.operator == Operator::Nobody
            && !self.slap_due
            && self.air.is_at_rest()
            && self.motes.is_empty()
            && self.candles.iter().all(Candle::is_at_rest)
            && self.powders.iter().all(|powder| powder.flying().is_empty())
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.aim.digest(digest);
        self.motes.digest(digest);
        self.powders.iter().for_each(|powder| powder.digest(digest));
        self.candles.iter().for_each(|candle| candle.digest(digest));
    }
}

impl Picture for Fan {
    type Kept = Heaps;

    fn paint(scene: &Self, piles: &mut Heaps, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        piles.paint(canvas, 0, view, &scene.powders);
        scene.powders.iter().for_each(|powder| heaps::paint_flying(canvas, powder));
        Streaks::DUST.paint(canvas, &scene.air, scene.motes.all());
        props::candle::paint_all(canvas, &scene.candles, time, 1.25);

        let (tool, place, at_work) = scene.in_use();
        match tool {
            Tool::Fan => tools::fan(canvas, place, if at_work { time * 21.0 } else { 0.4 }, at_work),
            Tool::Dryer => tools::dryer(canvas, place, at_work),
            Tool::Hand => tools::hand(canvas, place, -0.15, if at_work { 3.0 } else { 12.0 }),
            Tool::Slap => {
                let ticks = scene.since_slap.unwrap_or(u32::MAX) as f32;
                canvas.ring(place, 34.0 + 3.0 * ticks.min(20.0), WHITE.faded(0.5 - ticks / 30.0), 1.5);
                tools::hand(canvas, place, 0.1, (ticks - 14.0).clamp(0.0, 16.0));
            }
        }
    }
}
