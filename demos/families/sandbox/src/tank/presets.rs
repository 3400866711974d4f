//! What is in the tank at the start, and what keeps it going.

use paperwind_core::tank::{Edge, Edges, Tank};
use paperwind_kit::parts::{rainbow, stroke};
use paperwind_paint::prelude::*;

use super::drawing::{Drawing, HEIGHT, Source};

pub const TUNNEL_SPEED: f32 = 0.45;
pub const CYLINDER_RADIUS: f32 = 0.042;
/// A little off the centre line, as any real one would be.
const CYLINDER: Vec2 = vec2(0.2, 0.5 * HEIGHT + 0.008);

/// The lid slides for this long, and then rests until the round is over.
pub const LID_TICKS: u32 = 2 * TICK_RATE;
pub(super) const LID_ROUND: u32 = 12 * TICK_RATE;
const LID_SPEED: f32 = 0.9;

const PAIR_ROUND: u32 = 3 * TICK_RATE;

choices! {
    pub enum Preset {
        InkJets = ("ink-jets", "Ink jets"),
        WindTunnel = ("wind-tunnel", "Wind tunnel"),
        SmokePlume = ("smoke-plume", "Smoke plume"),
        LidStir = ("lid-stir", "Lid stir"),
        VortexPair = ("vortex-pair", "Vortex pair"),
        WallJet = ("wall-jet", "Jet at a wall"),
    }
}

impl Preset {
    pub fn edges(self) -> Edges {
        match self {
            Self::WindTunnel => [Edge::Inflow(TUNNEL_SPEED), Edge::Outflow, Edge::Slip, Edge::Slip],
            Self::LidStir => [Edge::NoSlip(0.0); 4],
            _ => [Edge::Slip; 4],
        }
    }

    pub fn drawing(self) -> Drawing {
        let mut drawing = Drawing::default();
        let sources: &[(f32, f32, f32, f32, f32)] = match self {
            Self::InkJets => &[
                (0.07, 0.36, 0.95, -0.08, 0.55),
                (0.93, 0.3, -0.95, 0.1, 0.92),
                (0.46, 0.58, 0.08, -0.6, 0.1),
            ],
            Self::SmokePlume => &[(0.5, 0.57, 0.004, -0.08, 0.07)],
            Self::WallJet => &[(0.34, 0.5 * HEIGHT, 1.1, 0.0, 0.5)],
            _ => &[],
        };
        for &(x, y, u, v, hue) in sources {
            drawing.add_source(Source { place: vec2(x, y), velocity: vec2(u, v), hue });
        }
        if self == Self::WindTunnel {
            drawing.paint(CYLINDER, CYLINDER, CYLINDER_RADIUS, true);
        }
        if self == Self::WallJet {
            drawing.paint(vec2(0.6, 0.25 * HEIGHT), vec2(0.6, 0.75 * HEIGHT), 0.008, true);
        }
        drawing
    }

    /// One round, if it repeats.
    pub fn trial_ticks(self) -> u32 {
        match self {
            Self::LidStir => LID_ROUND,
            Self::VortexPair => PAIR_ROUND,
            Self::InkJets | Self::WindTunnel | Self::SmokePlume | Self::WallJet => Spec::PLAIN.end_tick,
        }
    }

    /// How hot its sources are.
    pub fn heat(self) -> f32 {
        if self == Self::SmokePlume { 1.0 } else { 0.0 }
    }

    pub fn drive(self, tank: &mut Tank, tick: u32) {
        match self {
            Self::WindTunnel => tunnel(tank, tick),
            Self::LidStir => lid(tank, tick),
            Self::VortexPair => pairs(tank, tick),
            Self::InkJets | Self::SmokePlume | Self::WallJet => {}
        }
    }
}

/// A comb of dye at the inlet, warm above the cylinder and cool below it.
fn tunnel(tank: &mut Tank, tick: u32) {
    if tick == 0 {
        tank.set_flow(|_| vec2(TUNNEL_SPEED, 0.0));
    }
    tank.set_dye(Vec2::ZERO, vec2(0.012, HEIGHT), |place, _| {
        let above = CYLINDER.y - place.y;
        let (tooth, is_central) = ((above.abs() / 0.036).fract(), above.abs() < 0.03);
        let strength = if is_central { 3.0 } else { (1.0 - 7.0 * (tooth - 0.5).abs()).max(0.0) * 1.5 };
        rainbow(if above > 0.0 { 0.09 - 0.7 * above } else { 0.54 - 0.7 * above }, strength)
    });
}

/// At a low viscosity a smooth lid barely grips, so this one has paddles: it also drags a thin layer along.
fn lid(tank: &mut Tank, tick: u32) {
    let (round, into_round) = (tick / LID_ROUND, tick % LID_ROUND);
    if into_round == 0 {
        tank.set_dye(Vec2::ZERO, vec2(1.0, HEIGHT), |place, old| {
            let (band, across_band) = ((place.x * 9.0).floor(), (place.x * 9.0).fract());
            let stripe = || rainbow(0.5 + band / 14.0 + 0.3 * round as f32, 5.0);
            if (0.25..0.75).contains(&across_band) { stripe() } else { old }
        });
    }
    tank.slide_lid(if into_round < LID_TICKS { LID_SPEED } else { 0.0 });
    for paddle in (1..16).filter(|_| into_round < LID_TICKS) {
        tank.push(vec2(paddle as f32 / 16.0, 0.005), 0.035, vec2(LID_SPEED, 0.0), 0.3);
    }
}

/// A short stroke from each side in turn. Each makes two swirls that carry each other along.
fn pairs(tank: &mut Tank, tick: u32) {
    let (round, into_round) = (tick / PAIR_ROUND, tick % PAIR_ROUND);
    if into_round < 8 {
        let along = |ticks: u32| 0.08 + 0.02 * ticks as f32;
        let place =
            |ticks| vec2(if round % 2 == 0 { along(ticks) } else { 1.0 - along(ticks) }, 0.5 * HEIGHT);
        let colour = rainbow((0.55 + 0.382 * round as f32).fract(), 2.0);
        stroke(tank, place(into_round), place(into_round + 1), [0.0; 4]);
        tank.spray(place(into_round + 1), 0.035, colour);
    }
}
