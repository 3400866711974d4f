//! A paddle wheel on a pin, turned by a tank's flow.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use paperwind_core::tank::{Advection, Edge, Physics, Tank};
use paperwind_kit::parts::sliders::CONFINEMENT_UNIT;
use paperwind_paint::prelude::*;

const SHAPE: (usize, usize) = (36, 24);
/// The tank on the page, and the rim of it that is not shown.
const TANK: Page = Page::new(360.0, 240.0);
const RIM: f32 = 12.0;
const RADIUS: f32 = 24.0;

const SPECKS: usize = 150;
/// The wheel feels the flow at this many places round its rim.
const FEELERS: usize = 12;
const ROUND: u32 = 10 * TICK_RATE;
/// Fewer turns a minute than this are called none.
const STILL: f32 = 0.5;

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
    tank: Tank,
    flow: Flow,
    is_coloured: bool,
    wheel: Grips<1>,
    angle: f32,
    specks: [Vec2; SPECKS],
    random: Random,
    into_round: u32,
}

fn anywhere(random: &mut Random) -> Vec2 {
    vec2(random.unit() * TANK.width, random.unit() * TANK.height)
}

impl Paddle {
    fn velocity(&self, place: Vec2) -> Vec2 {
        self.tank.velocity_at(place * (1.0 / TANK.width)) * TANK.width
    }

    /// Clockwise. The rim goes at the mean speed of the flow along it.
    fn turns_a_minute(&self) -> f32 {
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

    fn changed(&mut self, params: Params, _name: Name) {
        self.is_coloured = params.colour;
        self.tank.physics.confinement = CONFINEMENT_UNIT * params.confinement;
    }
}

impl Scene for Paddle {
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

    fn point(&mut self, place: Option<Vec2>) {
        let margin = vec2(1.0, 1.0) * (RIM + RADIUS + 2.0);
        let room = Page::new(TANK.width - 2.0 * margin.x, TANK.height - 2.0 * margin.y);
        self.wheel.point(place, |_, place| margin + room.clamp(place - margin));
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

const SPACING: f32 = 27.0;
/// Arrows show this many seconds of flow, and of confinement's push.
const FLOW_SECONDS: f32 = 0.12;
const PUSH_SECONDS: f32 = 0.3;

impl Picture for Paddle {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        if scene.is_coloured {
            shading.by_cell(SHAPE, TANK.width / SHAPE.0 as f32, |x, y| scene.tank.curl_in((x, y)));
            shading.colour(signed_level(5.0), |level| inks.signed(1.5 * (2.0 * level - 1.0)).faded(0.7));
            shading.show(canvas, 0);
        }
        let streak = |&speck: &Vec2| [speck, speck - scene.velocity(speck) * 0.03 - vec2(0.1, 0.0)];
        canvas.stroke(&Path::lines(scene.specks.iter().map(streak)), inks.of(Ink::Muted).faded(0.45), 1.5);
        let flow = arrows(scene, 0.0, |place| scene.velocity(place) * FLOW_SECONDS);
        canvas.arrows(flow, inks.of(Ink::Wind).faded(0.8), 1.5);
        if scene.flow == Flow::Swirl && scene.tank.physics.confinement > 0.0 {
            pushes(canvas, scene, inks);
        }
        frame_tank(canvas, scene.flow, inks);
        wheel(canvas, scene, inks);
    }
}

/// A lattice of arrows about their middles, clear of the wheel.
fn arrows(scene: &Paddle, shift: f32, shaft: impl Fn(Vec2) -> Vec2) -> impl Iterator<Item = (Vec2, Vec2)> {
    let place = move |(x, y): (i32, i32)| TANK.centre() + vec2(x as f32 + shift, y as f32 + shift) * SPACING;
    let places = (-4..=3).flat_map(|y| (-6..=5).map(move |x| (x, y))).map(place);
    let in_sight = |place: &Vec2| place.x > RIM + 8.0 && place.y > RIM + 8.0;
    let clear = places.filter(in_sight).filter(|place| place.distance(scene.wheel.places[0]) > RADIUS + 14.0);
    clear.map(move |place| {
        let shaft = shaft(place).capped(SPACING - 3.0);
        (place - shaft * 0.5, shaft)
    })
}

/// What confinement does is the difference between a tick with it and a tick without.
fn pushes(canvas: &mut dyn Canvas, scene: &Paddle, inks: Inks) {
    let (mut with, mut without) = (scene.tank.clone(), scene.tank.clone());
    without.physics.confinement = 0.0;
    with.step_flow();
    without.step_flow();
    let push = |place: Vec2| {
        let place = place * (1.0 / TANK.width);
        (with.velocity_at(place) - without.velocity_at(place)) * (TANK.width * PUSH_SECONDS / DT)
    };
    let strong = arrows(scene, 0.5, push).filter(|(_, shaft)| shaft.length() > 5.0);
    canvas.arrows(strong, inks.of(Ink::Flame), 2.4);
}

/// Covers the rim, where the engine takes the curl to be zero.
fn frame_tank(canvas: &mut dyn Canvas, flow: Flow, inks: Inks) {
    let (corner, size) = (vec2(RIM, RIM), TANK.size() - vec2(RIM, RIM) * 2.0);
    let half = vec2(RIM, RIM);
    canvas.outline(corner - half, size + half * 2.0, inks.paper(), 2.0 * RIM);
    if flow == Flow::River {
        for y in [RIM - 2.0, RIM + size.y + 2.0] {
            canvas.line([vec2(RIM, y), vec2(RIM + size.x, y)], inks.of(Ink::Muted), 4.0);
        }
    } else {
        canvas.outline(corner, size, inks.of(Ink::Rule), FINE);
    }
}

fn wheel(canvas: &mut dyn Canvas, scene: &Paddle, inks: Inks) {
    let (hub, text, turns) = (scene.wheel.places[0], inks.of(Ink::Text), scene.turns_a_minute());
    canvas.disc(hub, RADIUS + 2.0, inks.paper().faded(0.7));
    let blade = Path::rounded(vec2(10.0, -3.6), vec2(RADIUS, 3.6), 2.5);
    for index in 0..6 {
        let angle = scene.angle + TAU * index as f32 / 6.0;
        canvas.line([hub, hub + Vec2::from_angle(angle) * 12.0], text, PLAIN);
        canvas.solid(&blade.placed(hub, angle, 1.0), if index == 0 { inks.of(Ink::Sand) } else { text });
    }
    canvas.handle(hub, inks, Ink::Text, scene.wheel.is_held(0));
    if turns.abs() >= STILL {
        let ink = inks.of(if turns > 0.0 { Ink::Red } else { Ink::Blue });
        let sweep = turns.signum() * (0.3 + 0.14 * turns.abs()).min(5.2);
        let spoke = |share: f32| Vec2::from_angle(sweep * (share - 0.5) - FRAC_PI_2);
        let on_arc = |share: f32| hub + spoke(share) * (RADIUS + 7.0);
        canvas.line((0..=24).map(|part| on_arc(part as f32 / 24.0)), ink, BOLD);
        let onward = spoke(1.0).perp() * turns.signum();
        canvas.arrow(on_arc(1.0) - onward * 7.0, onward * 16.0, ink, BOLD);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    /// The wheel's turns a minute there, and half the engine's curl in the same units.
    fn spin_at(flow: &str, x: f32, y: f32) -> (f32, f32) {
        let mut run = FAMILY.run("paddle", &format!("flow={flow}"));
        let hub = run.scene().handles()[0].place;
        run.perform(hold(hub.0, hub.1));
        run.perform(hold(x, y));
        let curl = run.scene_as::<Paddle>().unwrap().tank.curl_in((x as usize / 10, y as usize / 10));
        (run.read("turns"), 0.5 * curl * 60.0 / TAU)
    }

    #[test]
    fn a_straight_river_turns_the_wheel_at_half_its_curl_except_in_midstream() {
        for (y, sign) in [(55.0, -1.0), (185.0, 1.0)] {
            let (turns, half_curl) = spin_at("river", 185.0, y);
            assert!(sign * turns > 3.0, "{turns}");
            assert_near(turns, half_curl, 0.02);
        }
        assert!(spin_at("river", 185.0, 120.0).0.abs() < STILL);
    }

    #[test]
    fn a_whirlpool_turns_it_only_near_the_middle() {
        assert!(spin_at("whirlpool", 180.0, 120.0).0 > 20.0);
        assert!(spin_at("whirlpool", 278.0, 120.0).0.abs() < STILL);
    }

    #[test]
    fn confinement_spins_a_dying_swirl_up() {
        let at_first = FAMILY.run("paddle", "flow=swirl").read("turns");
        let mut dying = FAMILY.run("paddle", "flow=swirl&until=240");
        let worn = dying.read("turns");
        assert!(worn < 0.85 * at_first, "{worn} of {at_first}");
        assert!(dying.set("confinement", 1.0).wait(120).read("turns") > 1.5 * worn);
    }
}
