//! One tick taken apart, stage by stage, with one cell's numbers.

use paperwind_core::Air;
use paperwind_core::air::{CELL, Wind};
use paperwind_paint::prelude::*;
use paperwind_writers::Jet;

const PAGE: Page = Page::new(176.0, 128.0);
const TICKS_A_STAGE: u32 = 150;

/// The fan has been blowing for this long when we stop the clock.
const WARM_UP: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stage {
    Start,
    Carry,
    Divergence,
    Pressure,
    PushBack,
    Write,
}

/// Each stage, and what is said over it.
const STAGES: [(Stage, &str); 6] = [
    (Stage::Start, "1. The wind, as the last tick left it"),
    (Stage::Carry, "2. Each cell takes the wind from upwind"),
    (Stage::Divergence, "3. Where does air spread out, or pile up?"),
    (Stage::Pressure, "4. Solve for the pressure"),
    (Stage::PushBack, "5. Air is nudged from high to low"),
    (Stage::Write, "6. The fan writes; then everything reads"),
];

const CHOICES: Choices<Option<Stage>> = rows![
    ("auto", "Each in turn") => None,
    ("start", "1. Start") => Some(Stage::Start),
    ("carry", "2. Carry") => Some(Stage::Carry),
    ("divergence", "3. Divergence") => Some(Stage::Divergence),
    ("pressure", "4. Pressure") => Some(Stage::Pressure),
    ("push-back", "5. Push back") => Some(Stage::PushBack),
    ("write", "6. Write") => Some(Stage::Write),
];

params! {
    stage: Option<Stage> = choice("Stage", CHOICES, "auto"),
}

const CROWDING: Shades =
    Shades::new(ColourMap::Divergence, Spread::Signed { half: 30.0 }, ["spreading out", "piling up"], SPEED);
const PRESSURES: Shades = Shades::new(
    ColourMap::Divergence,
    Spread::Signed { half: 120.0 },
    ["low pressure", "high pressure"],
    SPEED,
);

pub static SPEC: Spec = Spec {
    page: PAGE,
    gesture: Some("Press to pick a cell"),
    still_tick: 2 * TICKS_A_STAGE + 60,
    end_tick: 6 * TICKS_A_STAGE - 1,
    ..Spec::of::<Tick>("tick")
};

#[derive(Clone)]
pub struct Tick {
    air: Air,
    /// The wind at the start, after the carry, after the push-back and after the fan.
    winds: [Wind; 4],
    /// The divergence of each of those.
    divergences: [Field; 4],
    cell: (usize, usize),
    fan: Vec2,
    stage: Stage,
    /// Ticks of the demo since this stage came up.
    shown_for: u32,
    is_auto: bool,
    air_ticks: u32,
}

impl Tick {
    /// The wind before this stage and after it.
    fn winds(&self) -> [&Wind; 2] {
        [(self.stage as usize).saturating_sub(1), self.stage as usize]
            .map(|stage| &self.winds[snapshot(stage)])
    }

    fn divergence(&self) -> &Field {
        &self.divergences[snapshot(self.stage as usize)]
    }

    /// The solver's own sign: positive where it sucks air in.
    fn pressure(&self) -> &Field {
        self.air.solver().pressure()
    }

    fn wind(&self) -> Vec2 {
        self.winds()[1].get(self.cell)
    }

    /// The fan circles, so that no two ticks are alike.
    fn take_tick(&mut self) {
        self.air_ticks += 1;
        self.fan =
            PAGE.centre() + Vec2::from_angle(2.0 + 6.0 * self.air_ticks as f32 * DT) * 12.0 - vec2(4.0, 0.0);
        for part in 0..4 {
            match part {
                1 => self.air.carry(),
                2 => self.air.push_back(),
                3 => Jet::FAN.blow(&mut self.air, self.fan),
                _ => {}
            }
            self.winds[part].u.copy_from(&self.air.wind().u);
            self.winds[part].v.copy_from(&self.air.wind().v);
            self.air.wind().divergence(&mut self.divergences[part]);
        }
    }

    /// Names the middle of the gust, and the place where a field is lowest.
    fn name_extremes(&self, field: &Field, middle: &str, lowest: &str) -> Vec<Tag> {
        let cells = (2..field.height() - 2).flat_map(|y| (3..field.width() - 3).map(move |x| (x, y)));
        let (x, y) = cells.min_by(|&a, &b| field[a].total_cmp(&field[b])).unwrap_or_default();
        vec![
            Tag::new(self.fan, middle, Ink::Blue).strong().boxed(),
            Tag::new(vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL, lowest, Ink::Red).strong().boxed(),
        ]
    }

    fn next_stage(&mut self) {
        (self.stage, self.shown_for) = (STAGES[(self.stage as usize + 1) % STAGES.len()].0, 0);
        if self.stage == Stage::Start {
            self.take_tick();
        }
    }
}

/// Which of the four winds holds at the end of a stage.
fn snapshot(stage: usize) -> usize {
    [0, 1, 1, 1, 2, 3][stage]
}

impl Demo for Tick {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("u", "Across", SPEED, 1) => |tick| tick.wind().x,
        Readout::new("v", "Down", SPEED, 1) => |tick| tick.wind().y,
        Readout::new("speed", "Speed", SPEED, 1).in_ink(Ink::Wind) => |tick| tick.wind().length(),
        Readout::new("divergence", "Divergence", "", 1) => |tick| tick.divergence()[tick.cell],
        Readout::new("pressure", "Suction", "", 1)
            => |tick| if tick.stage >= Stage::Pressure { tick.pressure()[tick.cell] } else { 0.0 },
        Readout::count("stage-number", "Stage") => |tick| tick.stage as u8 as f32 + 1.0,
    ];
    const BUTTONS: Buttons<Self> = rows![("next-stage", "Next stage") => Self::next_stage];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let air = Air::new(PAGE, Random::new(params.source.seed));
        let mut scene = Self {
            winds: std::array::from_fn(|_| air.wind().clone()),
            divergences: std::array::from_fn(|_| air.wind().u.clone()),
            air,
            cell: (13, 9),
            fan: Vec2::ZERO,
            stage: Stage::Start,
            shown_for: 0,
            is_auto: true,
            air_ticks: 0,
        };
        (0..WARM_UP).for_each(|_| scene.take_tick());
        scene.changed(params, Name::stage);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.is_auto, self.shown_for) = (params.stage.is_none(), 0);
        self.stage = params.stage.unwrap_or(self.stage);
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        let shown = (!self.is_auto).then_some(self.stage);
        Vec::from_iter(
            CHOICES
                .values
                .iter()
                .position(|choice| *choice == shown)
                .map(|index| (Name::stage, index as f32)),
        )
    }
}

impl Scene for Tick {
    fn step(&mut self) {
        self.shown_for = (self.shown_for + 1).min(TICKS_A_STAGE);
        if self.is_auto && self.shown_for == TICKS_A_STAGE {
            self.next_stage();
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        let (width, height) = self.air.wind().shape();
        self.cell = place.map_or(self.cell, |place| {
            (((place.x / CELL) as usize).min(width - 1), ((place.y / CELL) as usize).min(height - 1))
        });
    }

    fn plots(&self) -> Vec<Plot> {
        let speeds = (0..STAGES.len())
            .map(|stage| (stage as f32 + 1.0, self.winds[snapshot(stage)].get(self.cell).length()));
        let (slowest, fastest) = speeds
            .clone()
            .fold((f32::MAX, 0.0_f32), |(low, high), (_, speed)| (low.min(speed), high.max(speed)));
        let so_far = Series::new("speed", Ink::Wind, Mark::Solid, speeds.take(self.stage as usize + 1));
        let axis = Axis::linear("This cell’s speed, cells/s", (slowest - 5.0).max(0.0), fastest + 5.0);
        let now = Guide::new("now", Ink::Muted, self.stage as u8 as f32 + 1.0);
        vec![Plot::new(Axis::linear("stage", 0.6, 6.4), axis, vec![so_far]).with_moments([now])]
    }

    fn tags(&self) -> Vec<Tag> {
        let note = |words, ink| Tag::new(vec2(0.5 * PAGE.width, PAGE.height - 6.0), words, ink).boxed();
        match self.stage {
            Stage::Start => Vec::new(),
            Stage::Carry => vec![note("each arrow is fetched from its orange dot", Ink::Flame)],
            Stage::Divergence => self.name_extremes(self.divergence(), "spreading out", "piling up"),
            Stage::Pressure => self.name_extremes(self.pressure(), "low pressure", "high pressure"),
            Stage::PushBack => vec![note("the pressure’s push, magnified", Ink::Text)],
            Stage::Write => vec![note("what the fan adds, magnified", Ink::Flame)],
        }
    }

    fn message(&self) -> Option<String> {
        Some(STAGES[self.stage as usize].1.into())
    }

    fn is_at_rest(&self) -> bool {
        self.shown_for == TICKS_A_STAGE
    }

    fn shades(&self) -> Option<Shades> {
        Some(if matches!(self.stage, Stage::Pressure | Stage::PushBack) { PRESSURES } else { CROWDING })
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        digest.count(self.stage as u32);
    }
}

const CONTOUR_GAP: f32 = 60.0;

/// An arrow shows how far its air goes in this long.
const ARROW_SECONDS: f32 = 2.2 * DT;

/// One stage changes the wind only a little, so changes are drawn this many times too long.
const CHANGE_ZOOM: f32 = 10.0;

type Cell = (usize, usize);

fn centre_of((x, y): Cell) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL
}

impl Picture for Tick {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        let inks = Inks { dark: view.dark };
        let (ink, teal, flame) = (inks.of(Ink::Text), inks.of(Ink::Wind), inks.of(Ink::Flame));
        let [before, after] = scene.winds();
        let ((width, height), square) = (after.shape(), vec2(CELL, CELL));
        let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));

        // The engine counts spreading and suction as positive. Red is for crowding and high pressure.
        let colour = |level| mapped(ColourMap::Divergence, level, view.dark).faded(0.7);
        if scene.stage == Stage::Divergence {
            for cell in cells() {
                let level = CROWDING.spread.level(-scene.divergence()[cell]);
                canvas.cell(centre_of(cell) - square * 0.45, square * 0.9, colour(level));
            }
        }
        if matches!(scene.stage, Stage::Pressure | Stage::PushBack) {
            shading.by_cell((width, height), CELL, |x, y| -scene.pressure()[(x, y)]);
            shading.colour(|pressure| PRESSURES.spread.level(pressure), colour).show(canvas, 0);
            for line in -12..4 {
                canvas.stroke(&shading.contour((line as f32 + 0.5) * CONTOUR_GAP), ink.faded(0.3), 0.3);
            }
        } else {
            canvas.stroke(
                &Path::lattice(vec2(width as f32, height as f32) * CELL, CELL),
                ink.faded(0.13),
                0.15,
            );
        }

        let wind = |cell| after.get(cell);
        let grown = CHANGE_ZOOM * ((scene.shown_for + 20) as f32 / 40.0).min(1.0);
        let change = |cell| (after.get(cell) - before.get(cell)).capped(240.0 / CHANGE_ZOOM) * grown;
        match scene.stage {
            Stage::Start | Stage::Divergence => arrows(canvas, cells(), teal, wind),
            Stage::Carry => {
                arrows(canvas, cells(), teal, wind);
                for cell in cells().filter(|&cell| before.get(cell).length() * DT > 1.0) {
                    canvas.disc(centre_of(cell) - before.get(cell) * DT, 0.75, flame);
                }
            }
            Stage::Pressure => {}
            Stage::PushBack => arrows(canvas, cells(), ink, change),
            Stage::Write => {
                arrows(canvas, cells(), teal.faded(0.3), wind);
                arrows(canvas, cells(), flame, change);
            }
        }
        let corner = centre_of(scene.cell) - square * 0.5;
        canvas.stroke(&Path::rounded(corner, corner + square, 0.6), flame, 0.8);
    }
}

fn arrows(
    canvas: &mut dyn Canvas,
    cells: impl Iterator<Item = Cell>,
    ink: Colour,
    velocity: impl Fn(Cell) -> Vec2,
) {
    let mut path = Path::default();
    for cell in cells {
        let shaft = velocity(cell) * ARROW_SECONDS;
        path.add_arrow(centre_of(cell), shaft, (0.35 * shaft.length()).min(1.8));
    }
    canvas.stroke(&path, ink, 0.55);
}
