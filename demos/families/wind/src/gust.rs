//! A writer's wind from above and close to, with its speed along a line through the middle.

use paperwind_core::Air;
use paperwind_core::air::CELL;
use paperwind_kit::parts::Board;
use paperwind_paint::prelude::*;
use paperwind_paint::props::appliances;
use paperwind_paint::wind_marks as marks;
use paperwind_writers::{Burst, Jet, Mover, SpeedScale, vacuum};

pub const BOARD: Board = Board { corner: vec2(12.0, 6.0), cell: 16.0, shape: (21, 13) };
const MIDDLE: Vec2 = vec2(180.0, 110.0);
const ZOOM: f32 = BOARD.cell / CELL;
const PAGE: Page = Page::new(BOARD.size().x / ZOOM, BOARD.size().y / ZOOM);

/// The foot of the graph, and its height for each unit of speed.
pub const BASE: f32 = 304.0;
const RISE: f32 = 0.26;

/// A sweep comes round this often, and a slap twice as often.
const ROUND_TICKS: u32 = 130;
const SLAP_TICK: u32 = 20;
const HAND_SPEED: f32 = 150.0;

choices! {
    pub enum Writer {
        Fan = ("fan", "Fan"),
        Slap = ("slap", "Slap"),
        Vacuum = ("vacuum", "Vacuum"),
        Hand = ("hand", "Hand"),
    }
}

params! {
    writer: Writer = choice("Writer", Writer::CHOICES, "fan").restarting(),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the point along the line"),
    still_tick: 30,
    end_tick: ROUND_TICKS,
    ..Spec::sketch::<Gust>("gust", 328.0)
};

#[derive(Clone)]
pub struct Gust {
    pub air: Air,
    probe: Grips<1>,
    writer: Writer,
    ticks: u32,
}

impl Gust {
    pub fn wind_at(&self, place: Vec2) -> Vec2 {
        self.air.wind_at((place - BOARD.corner) * (1.0 / ZOOM))
    }

    fn speed_at(&self, x: f32) -> f32 {
        self.wind_at(vec2(x, MIDDLE.y)).length()
    }

    fn since_slap(&self) -> f32 {
        (self.ticks % (ROUND_TICKS / 2)) as f32 - SLAP_TICK as f32
    }

    /// Where the writer is, in the sketch.
    pub fn place(&self) -> Vec2 {
        let swept = ZOOM * HAND_SPEED * DT * self.ticks as f32;
        if self.writer == Writer::Hand { vec2(swept - 20.0, MIDDLE.y) } else { MIDDLE }
    }
}

impl Demo for Gust {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("speed", "At the point").in_ink(Ink::Wind) => |scene| scene.speed_at(scene.probe.places[0].x),
        Readout::speed("middle", "In the middle") => |scene| scene.speed_at(MIDDLE.x),
        Readout::speed("fastest-wind", "Fastest wind") => |scene| scene.air.fastest_wind(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let air = Air::new(PAGE, Random::new(params.source.seed));
        let mut scene =
            Self { air, probe: Grips::new([MIDDLE + vec2(96.0, 0.0)]), writer: params.writer, ticks: 0 };
        if matches!(scene.writer, Writer::Fan | Writer::Vacuum) {
            (0..20).for_each(|_| scene.step());
        }
        scene
    }
}

impl Scene for Gust {
    fn step(&mut self) {
        self.ticks = (self.ticks + 1) % ROUND_TICKS;
        self.air.step();
        let place = (self.place() - BOARD.corner) * (1.0 / ZOOM);
        match self.writer {
            Writer::Fan => Jet::FAN.blow(&mut self.air, place),
            Writer::Slap if self.since_slap() == 0.0 => Burst::SLAP.strike(&mut self.air, place),
            Writer::Slap => {}
            Writer::Vacuum => vacuum::suck(&mut self.air, place),
            Writer::Hand => Mover::hand(SpeedScale::Screen).pass(&mut self.air, place, vec2(HAND_SPEED, 0.0)),
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.probe.point(place, |_, place| vec2(place.x.clamp(20.0, 340.0), MIDDLE.y));
    }

    fn tags(&self) -> Vec<Tag> {
        let x = self.probe.places[0].x;
        let (speed, above) = (self.speed_at(x), BASE - RISE * self.speed_at(x) - 14.0);
        vec![
            Tag::new(vec2(346.0, 17.0), "from above", Ink::Muted).ending().boxed(),
            Tag::new(vec2(x.clamp(26.0, 334.0), above), number::fixed(speed.into(), 0), Ink::Flame)
                .strong()
                .boxed(),
            Tag::new(vec2(MIDDLE.x, BASE + 13.0), "wind speed along the dashed line", Ink::Wind),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.probe.places[0], "The point").with_stride(8.0)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.probe.digest(digest);
        digest.count(self.ticks);
    }
}

/// Wind this fast gets the deepest wash.
const FULL_SPEED: f32 = 240.0;

impl Picture for Gust {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (wind, teal, flame) = (scene.air.wind(), inks.of(Ink::Wind), inks.of(Ink::Flame));
        for cell in BOARD.cells() {
            let share = wind.get(cell).length() / FULL_SPEED;
            marks::wash(canvas, BOARD, cell, teal.faded(0.3 * share * share));
        }
        canvas.grid(BOARD.corner, BOARD.cell, BOARD.shape, inks.of(Ink::Rule).faded(0.5));
        let arrow = |cell| marks::centred(BOARD.centre_of(cell), wind.get(cell) * 0.085);
        canvas.arrows(BOARD.cells().map(arrow), teal, 1.5);
        let (left, right) = (BOARD.corner.x, BOARD.corner.x + BOARD.size().x);
        canvas.dashed(vec2(left, MIDDLE.y), vec2(right, MIDDLE.y), flame.faded(0.8), FINE);

        match scene.writer {
            Writer::Fan => tools::fan(canvas, MIDDLE, 21.0 * time, true),
            Writer::Slap => tools::hand(canvas, MIDDLE, 0.1, scene.since_slap().abs().min(20.0)),
            Writer::Vacuum => appliances::vacuum(canvas, MIDDLE, true, time),
            Writer::Hand => tools::hand(canvas, scene.place(), -0.15, 3.0),
        }

        let on_graph = |x: f32| vec2(x, BASE - RISE * scene.speed_at(x));
        marks::graph(canvas, (0..=80).map(|step| on_graph(left + 8.0 + 4.0 * step as f32)), BASE, inks);
        let probe = scene.probe.places[0];
        canvas.line([probe, on_graph(probe.x)], flame.faded(0.6), FINE);
        canvas.disc(on_graph(probe.x), 4.0, flame);
        canvas.handle(probe, inks, Ink::Flame, scene.probe.is_held(0));
    }
}
