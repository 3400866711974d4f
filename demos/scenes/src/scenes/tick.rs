//! One tick taken apart, stage by stage, with one cell's numbers.

use paperwind_core::air::{CELL, Wind};
use paperwind_core::{Air, DT, Digest, Field, Page, Random, Vec2, vec2};
use paperwind_writers::Jet;

use crate::plot::{Axis, Guide, Ink, Mark, Plot, Series};
use crate::spec::{ColourMap, ColourScale, Param, Readout, SPEED};
use crate::{Scene, Settings, Spec};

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
    (Stage::Carry, "2. Each cell takes the wind from upstream"),
    (Stage::Divergence, "3. Where does air spread out, or pile up?"),
    (Stage::Pressure, "4. Solve for the pressure"),
    (Stage::PushBack, "5. Its slope nudges the wind"),
    (Stage::Write, "6. The fan writes; then everything reads"),
];

pub static SPEC: Spec = Spec {
    id: "tick",
    page: PAGE,
    params: &[Param::choice(
        "stage",
        "Stage",
        &[
            ("auto", "Each in turn"),
            ("start", "1. Start"),
            ("carry", "2. Carry"),
            ("divergence", "3. Divergence"),
            ("pressure", "4. Pressure"),
            ("push-back", "5. Push back"),
            ("write", "6. Write"),
        ],
    )],
    readouts: &[
        Readout::new("u", "Across", SPEED, 1),
        Readout::new("v", "Down", SPEED, 1),
        Readout::new("speed", "Speed", SPEED, 1).in_ink(Ink::Wind),
        Readout::new("divergence", "Divergence", "", 1),
        Readout::new("pressure", "Pressure", "", 1),
        Readout::count("stage-number", "Stage"),
    ],
    actions: &["Next stage"],
    scale: Some(ColourScale {
        map: ColourMap::Divergence,
        low: "piling up, pushed out",
        high: "spreading, sucked in",
    }),
    gesture: Some("Press to pick a cell"),
    still_tick: 2 * TICKS_A_STAGE + 60,
    end_tick: 6 * TICKS_A_STAGE - 1,
    ..Spec::PLAIN
};

pub struct Tick {
    air: Air,
    /// The wind at the start, after the carry, after the push-back and after the fan.
    winds: [Wind; 4],
    /// The divergence of each of those.
    divergences: [Field; 4],
    pub cell: (usize, usize),
    pub fan: Vec2,
    pub stage: Stage,
    /// Ticks of the demo since this stage came up.
    pub shown_for: u32,
    is_auto: bool,
    air_ticks: u32,
}

impl Tick {
    pub fn new(settings: &Settings) -> Self {
        let air = Air::new(PAGE, Random::new(settings.seed));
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
        scene.changed("stage", settings);
        scene
    }

    /// The wind before this stage and after it.
    pub fn winds(&self) -> [&Wind; 2] {
        [(self.stage as usize).saturating_sub(1), self.stage as usize]
            .map(|stage| &self.winds[snapshot(stage)])
    }

    pub fn divergence(&self) -> &Field {
        &self.divergences[snapshot(self.stage as usize)]
    }

    pub fn pressure(&self) -> &Field {
        self.air.solver().pressure()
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

impl Scene for Tick {
    fn step(&mut self) {
        self.shown_for = (self.shown_for + 1).min(TICKS_A_STAGE);
        if self.is_auto && self.shown_for == TICKS_A_STAGE {
            self.next_stage();
        }
    }

    fn changed(&mut self, _name: &str, settings: &Settings) {
        let chosen = (settings.number("stage") as usize).checked_sub(1);
        (self.is_auto, self.shown_for) = (chosen.is_none(), 0);
        self.stage = chosen.map_or(self.stage, |index| STAGES[index].0);
    }

    fn act(&mut self, _label: &str) {
        self.next_stage();
    }

    fn point(&mut self, place: Option<Vec2>) {
        let (width, height) = self.air.wind().shape();
        self.cell = place.map_or(self.cell, |place| {
            (((place.x / CELL) as usize).min(width - 1), ((place.y / CELL) as usize).min(height - 1))
        });
    }

    fn readouts(&self) -> Vec<f32> {
        let wind = self.winds()[1].get(self.cell);
        let pressure = if self.stage >= Stage::Pressure { self.pressure()[self.cell] } else { 0.0 };
        vec![
            wind.x,
            wind.y,
            wind.length(),
            self.divergence()[self.cell],
            pressure,
            self.stage as u8 as f32 + 1.0,
        ]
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

    fn message(&self) -> Option<String> {
        Some(STAGES[self.stage as usize].1.into())
    }

    fn is_at_rest(&self) -> bool {
        self.shown_for == TICKS_A_STAGE
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        digest.count(self.stage as u32);
    }
}
