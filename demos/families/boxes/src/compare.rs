//! Two boxes side by side that get the same stroke and differ in one thing.

use paperwind_core::tank::{Advection, Edge, Physics, Tank};
use paperwind_kit::parts::{hot_rainbow, sliders, stroke};
use paperwind_paint::prelude::*;

const SIDE: f32 = 256.0;
const GAP: f32 = 4.0;
const BRIGHTNESS: f32 = 2.4;
const ROUND_SECONDS: u32 = 6;
const STROKE_TICKS: u32 = 8;

/// A box that steps forward has blown up once it has this many times the energy of the first box.
const RUNAWAY: f32 = 3.0;

/// A box's name, its cells across, and its physics.
type Entrant = (&'static str, usize, Physics);

const PLAIN: Physics = Physics { advection: Advection::SemiLagrangian, ..Physics::IDEAL };
const IDEAL: Physics = Physics::IDEAL;

const fn advected(advection: Advection, viscosity: f32) -> Physics {
    Physics { advection, viscosity, ..IDEAL }
}

const NO_PRESSURE: Physics = Physics { solver: None, ..IDEAL };
const SYRUPY: Physics = advected(Advection::MacCormack, 10.0 * sliders::VISCOSITY_UNIT);
const BUOYANT: Physics = Physics { buoyancy: [0.0, 0.0, 0.0, 0.6], ..IDEAL };
const FORWARD: Physics = advected(Advection::Explicit, 0.0);

const CONTESTS: [(&str, &[Entrant]); 6] = [
    ("compare-pressure", &[("no pressure", 96, NO_PRESSURE), ("with pressure", 96, IDEAL)]),
    ("compare-viscosity", &[("runny", 96, IDEAL), ("syrupy", 96, SYRUPY)]),
    ("compare-buoyancy", &[("no force", 96, IDEAL), ("buoyant", 96, BUOYANT)]),
    ("compare-stability", &[("tracing back", 96, PLAIN), ("stepping forward", 96, FORWARD)]),
    ("compare-grid", &[("64 across", 64, PLAIN), ("192 across", 192, PLAIN)]),
    (
        "compare-advection",
        &[
            ("plain", 96, advected(Advection::SemiLagrangian, 1e-4)),
            ("sharp", 96, advected(Advection::MacCormack, 1e-4)),
            ("central", 96, advected(Advection::Central, 1e-4)),
        ],
    ),
];

const STYLES: [(Ink, Mark); 3] =
    [(Ink::Flame, Mark::Dashed), (Ink::Wind, Mark::Solid), (Ink::Salt, Mark::Dotted)];

/// Flame picks out the box that goes wrong, which is usually the first.
const fn styles(entrants: &[Entrant]) -> [(Ink, Mark); 3] {
    let steps_forward = matches!(entrants[1].2.advection, Advection::Explicit);
    if steps_forward { [STYLES[1], STYLES[0], STYLES[2]] } else { STYLES }
}

/// Each contest's labels and readouts, named for its boxes.
static PARTS: [([Label; 3], [Readout; 3]); CONTESTS.len()] = {
    let mut all = [([Label::at(0.0, 0.0, ""); 3], [Readout::count("", ""); 3]); CONTESTS.len()];
    let mut slot = 0;
    while slot < 3 * CONTESTS.len() {
        let (contest, index) = (slot / 3, slot % 3);
        if index < CONTESTS[contest].1.len() {
            let label = CONTESTS[contest].1[index].0;
            all[contest].0[index] = Label::at(index as f32 * (SIDE + GAP) + 0.5 * SIDE, 22.0, label);
            let ink = styles(CONTESTS[contest].1)[index].0;
            all[contest].1[index] = Readout { label, ..Comparison::READOUTS.keys[index] }.in_ink(ink);
        }
        slot += 1;
    }
    all
};

params! {}

pub static SPECS: [Spec; CONTESTS.len()] = {
    let (mut all, mut index) = ([Spec::PLAIN; CONTESTS.len()], 0);
    while index < CONTESTS.len() {
        let boxes = CONTESTS[index].1.len();
        let is_as_released = matches!(CONTESTS[index].0.as_bytes(), b"compare-grid");
        all[index] = Spec {
            page: Page::new(boxes as f32 * (SIDE + GAP) - GAP, SIDE),
            labels: PARTS[index].0.split_at(boxes).0,
            readouts: PARTS[index].1.split_at(boxes).0,
            gesture: Some("Drag to stir"),
            still_tick: 100,
            end_tick: ROUND_SECONDS * TICK_RATE,
            changed_in: if is_as_released { None } else { Some(Release::V0_2_0) },
            ..Spec::of::<Comparison>(CONTESTS[index].0)
        };
        index += 1;
    }
    all
};

#[derive(Clone)]
pub struct Comparison {
    tanks: Vec<Tank>,
    entrants: &'static [Entrant],
    fingers: Fingers,
    /// The left side of the box in which the present press began.
    pressed_box: Option<f32>,
    /// Ticks into the round; `None` once the reader has taken over.
    round: Option<u32>,
    energies: History<3>,
}

impl Comparison {
    fn wipe(&mut self) {
        for tank in &mut self.tanks {
            tank.set_flow(|_| Vec2::ZERO);
            tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |_, _| [0.0; 4]);
        }
        self.energies.restart();
    }

    fn begin_round(&mut self) {
        self.wipe();
        self.round = Some(0);
    }
}

impl Demo for Comparison {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("energy-1", "", "", 4) => |scene| scene.tanks[0].energy(),
        Readout::new("energy-2", "", "", 4) => |scene| scene.tanks[1].energy(),
        Readout::new("energy-3", "", "", 4) => |scene| scene.tanks[2].energy(),
    ];
    const BUTTONS: Buttons<Self> = rows![("stroke-again", "Stroke again") => Self::begin_round];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|scene| Fields::of_boxes(scene.tanks.iter().map(Fields::of_tank)));

    fn start(params: Params) -> Self {
        let contest = CONTESTS.into_iter().find(|contest| contest.0 == params.source.spec().id);
        let (_, entrants) = contest.expect("it is given a comparison's settings");
        let tank = |&(_, grid, physics): &Entrant| {
            let dye_zoom = if grid == 96 && entrants.len() == 2 { 3 } else { 2 };
            Tank::new((grid, grid), dye_zoom, [Edge::Slip; 4], physics)
        };
        let energies = History::new(ROUND_SECONDS, 3);
        let tanks = entrants.iter().map(tank).collect();
        Self { tanks, entrants, fingers: Fingers::default(), pressed_box: None, round: Some(0), energies }
    }

    fn readout_count(&self) -> usize {
        self.tanks.len()
    }
}

impl Scene for Comparison {
    fn step(&mut self) {
        if self.round == Some(ROUND_SECONDS * TICK_RATE) {
            self.begin_round();
        }
        if let Some(ticks @ 0..STROKE_TICKS) = self.round {
            let [from, to] = [ticks, ticks + 1].map(|ticks| vec2(0.12 + 0.014 * ticks as f32, 0.6));
            for tank in &mut self.tanks {
                tank.push(to, 0.07, vec2(0.9, 0.0), 0.6);
                for (side, hue) in [(-0.05, 0.08), (0.05, 0.55)] {
                    let dye = hot_rainbow(hue, BRIGHTNESS);
                    tank.spray(from + vec2(0.0, side), 0.045, dye.map(|kind| 0.4 * kind));
                }
            }
        }
        self.round = self.round.map(|ticks| ticks + 1);
        self.fingers.step(|from, to, hue| {
            for tank in &mut self.tanks {
                stroke(tank, from * (1.0 / SIDE), to * (1.0 / SIDE), hot_rainbow(hue, BRIGHTNESS));
            }
        });
        self.tanks.iter_mut().for_each(Tank::step);
        self.energies.record(|| std::array::from_fn(|index| self.tanks.get(index).map_or(0.0, Tank::energy)));
    }

    fn point(&mut self, place: Option<Vec2>) {
        if place.is_some() && self.round.take().is_some() {
            self.wipe();
        }
        self.pressed_box =
            place.map(|place| self.pressed_box.unwrap_or((place.x / (SIDE + GAP)).floor() * (SIDE + GAP)));
        let within = |(place, left): (Vec2, f32)| Page::new(SIDE, SIDE).clamp(place - vec2(left, 0.0));
        self.fingers.touch(0, place.zip(self.pressed_box).map(within));
    }

    fn plots(&self) -> Vec<Plot> {
        let styles = self
            .entrants
            .iter()
            .zip(styles(self.entrants))
            .map(|(entrant, (ink, mark))| (entrant.0, ink, mark));
        let mut plot = self.energies.plot("Energy of motion", 0.01, &styles.collect::<Vec<_>>());
        if self.entrants.iter().any(|entrant| entrant.2.advection == Advection::Explicit) {
            plot.y = Axis::log(&plot.y.label, 0.0009, 30.0);
        }
        vec![plot]
    }

    fn bytes_to_copy(&self) -> usize {
        self.tanks.iter().map(Tank::bytes_to_clone).sum()
    }

    fn outcome(&self) -> Outcome {
        let has_run_away = |tank: &Tank| {
            tank.physics.advection == Advection::Explicit && tank.energy() > RUNAWAY * self.tanks[0].energy()
        };
        if self.tanks.iter().any(has_run_away) { Outcome::BlewUp } else { Outcome::Ok }
    }

    fn digest(&self, digest: &mut Digest) {
        self.tanks.iter().for_each(|tank| tank.digest(digest));
    }
}

impl Picture for Comparison {
    type Kept = Vec<DyePicture>;

    fn paint(scene: &Self, dyes: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        dyes.resize_with(scene.tanks.len(), DyePicture::default);
        for (index, (picture, tank)) in dyes.iter_mut().zip(&scene.tanks).enumerate() {
            canvas.window(vec2(index as f32 * (SIDE + GAP), 0.0), vec2(SIDE, SIDE));
            picture.paint(canvas, index, tank.dye(), vec2(SIDE, SIDE));
        }
    }
}
