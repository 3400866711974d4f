//! A paddle wheel on a pin, turned by a tank's flow.

use std::f32::consts::{PI, TAU};

use paperwind_core::tank::{Advection, Edge, Physics, Tank};

use crate::kit::parts::sliders::CONFINEMENT_UNIT;
use crate::kit::prelude::*;

pub const SHAPE: (usize, usize) = (36, 24);
/// The tank on the page, and the rim of it that is not shown.
pub const TANK: Page = Page::new(360.0, 240.0);
pub const RIM: f32 = 12.0;
pub const RADIUS: f32 = 24.0;

const SPECKS: usize = 150;
/// The wheel feels the flow at this many places round its rim.
const FEELERS: usize = 12;
const ROUND: u32 = 10 * TICK_RATE;
/// Fewer turns a minute than this are called none.
pub const STILL: f32 = 0.5;

choices! {
    pub enum Flow { River = ("river", "River"), Whirlpool = ("whirlpool", "Whirlpool"), Swirl = ("swirl", "Dying swirl") }
}

params! {
    flow: Flow = choice("Flow", Flow::CHOICES, "river").restarting(),
    colour: bool = switch("Colour the spin", false).for_looks(),
    confinement: f32 = slider("Confinement", 0.0, Range::new(0.0, 1.0, 0.05, "")),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the wheel"),
    needs: &[(Name::confinement.text(), when!(flow is "swirl"))],
    still_tick: 180,
    end_tick: ROUND - 1,
    ..Spec::sketch::<Paddle>("paddle", 278.0)
};

impl Flow {
    /// Both in paper cells, and measured from the tank's middle.
    fn velocity(self, place: Vec2) -> Vec2 {
        let squared = place.dot(place).max(1.0);
        match self {
            Self::River => {
                let to_bank = place.y / (0.5 * TANK.height - RIM);
                vec2(210.0 * (1.0 - to_bank * to_bank), 0.0)
            }
            Self::Whirlpool => place.perp() * (8000.0 * (1.0 - libm::expf(-squared / 1100.0)) / squared),
            Self::Swirl => {
                let (across, down) = (
                    Vec2::from_angle(PI * place.x / TANK.width),
                    Vec2::from_angle(PI * place.y / TANK.height),
                );
                vec2(-across.x * down.y * TANK.width, across.y * down.x * TANK.height) * 0.7
            }
        }
    }
}

#[derive(Clone)]
pub struct Paddle {
    pub tank: Tank,
    pub flow: Flow,
    pub is_coloured: bool,
    pub wheel: Grips<1>,
    pub angle: f32,
    pub specks: [Vec2; SPECKS],
    random: Random,
    into_round: u32,
}

fn anywhere(random: &mut Random) -> Vec2 {
    vec2(random.unit() * TANK.width, random.unit() * TANK.height)
}

impl Paddle {
    pub fn velocity(&self, place: Vec2) -> Vec2 {
        self.tank.velocity_at(place * (1.0 / TANK.width)) * TANK.width
    }

    /// Clockwise. The rim goes at the mean speed of the flow along it.
    pub fn turns_a_minute(&self) -> f32 {
        let spokes = (0..FEELERS).map(|feeler| Vec2::from_angle(TAU * feeler as f32 / FEELERS as f32));
        let along_rim =
            spokes.map(|spoke| self.velocity(self.wheel.places[0] + spoke * RADIUS).dot(spoke.perp()));
        along_rim.sum::<f32>() / FEELERS as f32 * 60.0 / (TAU * RADIUS)
    }

    fn begin_round(&mut self) {
        self.tank
            .set_flow(|place| self.flow.velocity(place * TANK.width - TANK.centre()) * (1.0 / TANK.width));
        self.into_round = 0;
    }
}

impl Demo for Paddle {
    type Params = Params;
    const READOUTS: Readouts<Self> =
        rows![Readout::new("turns", "The wheel, clockwise", "turns a minute", 0) => Self::turns_a_minute];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn start(params: Params) -> Self {
        let (flow, mut random) = (params.flow, Random::new(params.source.seed));
        let (edge, from_middle) = match flow {
            Flow::River => (Edge::Outflow, vec2(0.0, 58.0)),
            Flow::Whirlpool => (Edge::Outflow, vec2(98.0, 0.0)),
            Flow::Swirl => (Edge::Slip, Vec2::ZERO),
        };
        let physics = Physics { advection: Advection::SemiLagrangian, ..Physics::IDEAL };
        let mut scene = Self {
            tank: Tank::new(SHAPE, 1, [edge; 4], physics),
            flow,
            is_coloured: false,
            wheel: Grips::new([TANK.centre() + from_middle]),
            angle: 0.0,
            specks: std::array::from_fn(|_| anywhere(&mut random)),
            random,
            into_round: 0,
        };
        scene.changed(params, Name::flow);
        scene.begin_round();
        scene
    }

    fn step(&mut self) {
        // The other two flows are held as they are.
        if self.flow == Flow::Swirl {
            self.tank.step_flow();
            self.into_round += 1;
            if self.into_round == ROUND {
                self.begin_round();
            }
        }
        self.angle = (self.angle + self.turns_a_minute() * TAU / 60.0 * DT) % TAU;
        for speck in &mut self.specks {
            let next = self.tank.carried(*speck * (1.0 / TANK.width)) * TANK.width;
            let wrapped = vec2(next.x.rem_euclid(TANK.width), next.y);
            *speck = if TANK.contains(wrapped) { wrapped } else { anywhere(&mut self.random) };
        }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.is_coloured = params.colour;
        self.tank.physics.confinement = CONFINEMENT_UNIT * params.confinement;
    }

    fn point(&mut self, place: Option<Vec2>) {
        let margin = vec2(1.0, 1.0) * (RIM + RADIUS + 2.0);
        let room = Page::new(TANK.width - 2.0 * margin.x, TANK.height - 2.0 * margin.y);
        self.wheel.point(place, |_, place| margin + room.clamp(place - margin));
    }

    fn is_editing(&self, _finger: u32) -> bool {
        true
    }

    fn tags(&self) -> Vec<Tag> {
        let turns = self.turns_a_minute();
        let (way, ink) = if turns > 0.0 { ("clockwise", Ink::Red) } else { ("anticlockwise", Ink::Blue) };
        let below = vec2(0.5 * TANK.width, TANK.height + 5.0);
        let verdict = if turns.abs() < STILL {
            Tag::new(below, "the wheel does not turn", Ink::Text)
        } else {
            Tag::new(below, format!("{way}, {} turns a minute", number::fixed(turns.abs().into(), 0)), ink)
        };
        let seconds = number::fixed((self.into_round as f32 * DT).into(), 1);
        let (story, ink) = match self.flow {
            Flow::River => ("the water goes straight".into(), Ink::Wind),
            Flow::Whirlpool => ("the water goes round".into(), Ink::Wind),
            Flow::Swirl if self.tank.physics.confinement > 0.0 => {
                (format!("{seconds} s: confinement pushes it round"), Ink::Flame)
            }
            Flow::Swirl => (format!("{seconds} s: blur is wearing it down"), Ink::Wind),
        };
        vec![verdict.strong(), Tag::new(below + vec2(0.0, 19.0), story, ink)]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.wheel.places[0], "The paddle wheel")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.wheel.digest(digest);
        digest.points(&self.specks);
        digest.numbers(&[self.angle]);
    }
}
