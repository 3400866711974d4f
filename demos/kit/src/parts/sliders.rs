//! The controls that several demos share, and what their numbers mean.

use paperwind_core::tank::{Advection, Physics, Solver, Tank};
use paperwind_writers::SpeedScale;

use crate::params::{Choices, Control, choice, slider};
use crate::rows;
use crate::spec::{Range, Readout};

pub const SPEED_SCALE: Control<SpeedScale> = choice(
    "Strongest tool",
    rows![("screen", "Hand") => SpeedScale::Screen, ("real", "Dryer") => SpeedScale::Real],
    "screen",
);

pub const ON_OR_OFF: Choices<bool> = rows![("on", "On") => true, ("off", "Off") => false];

/// Densities, in kg/m³.
pub const FRESH_WATER: f32 = 1000.0;
pub const OIL: f32 = 920.0;
pub const LIQUID: Control<f32> = choice(
    "Liquid",
    rows![("water", "Water") => FRESH_WATER, ("sea-water", "Sea water") => 1025.0, ("oil", "Oil") => OIL],
    "water",
);

pub const TILT: Control<f32> = slider("Tilt", 0.0, Range::new(-0.5, 0.5, 0.01, "g"));

/// One notch of the slider, in tank widths² a second.
pub const VISCOSITY_UNIT: f32 = 1e-4;
pub const SPREAD_UNIT: f32 = 1e-5;

/// One notch of confinement, a second; and of buoyancy, in widths a second squared for a unit of heat.
pub const CONFINEMENT_UNIT: f32 = 2.5;
pub const BUOYANCY_UNIT: f32 = 0.2;

/// The fade slider's default, a second.
pub const FADE_RATE: f32 = 0.3;

pub const fn viscosity(default: f32, most: f32) -> Control<f32> {
    slider("Viscosity", default, Range::new(0.0, most, 0.1, "")).costly()
}

pub const fn confinement(default: f32) -> Control<f32> {
    slider("Confinement", default, Range::new(0.0, 10.0, 0.1, ""))
}

pub const fn buoyancy(default: f32) -> Control<f32> {
    slider("Buoyancy", default, Range::new(0.0, 10.0, 0.1, ""))
}

pub const FADE: Control<f32> = slider("Fade", FADE_RATE, Range::new(0.0, 3.0, 0.05, "a second"));

pub const ADVECTION: Control<Advection> = choice("Advection", SCHEMES, "maccormack").costly();
pub const SCHEMES: Choices<Advection> = rows![
    ("maccormack", "Sharp") => Advection::MacCormack,
    ("semi-lagrangian", "Plain") => Advection::SemiLagrangian,
    ("central", "Central") => Advection::Central,
];

#[derive(Clone, Copy)]
pub enum Method {
    Multigrid,
    Sor,
}

impl Method {
    pub fn solver(self, sor_sweeps: u32) -> Option<Solver> {
        match self {
            Self::Multigrid => Some(Solver::MULTIGRID),
            Self::Sor => Some(Solver::sor(sor_sweeps)),
        }
    }
}

/// What those three sliders mean. Buoyancy acts on heat.
pub fn physics(viscosity: f32, confinement: f32, buoyancy: f32) -> Physics {
    Physics {
        viscosity: VISCOSITY_UNIT * viscosity,
        confinement: CONFINEMENT_UNIT * confinement,
        buoyancy: [0.0, 0.0, 0.0, BUOYANCY_UNIT * buoyancy],
        ..Physics::IDEAL
    }
}

pub const WIDTHS: &str = "widths/s";

pub const DIVERGENCE: Readout = Readout::new("divergence", "Divergence left", "/s", 4);
pub const ENERGY: Readout = Readout::new("energy", "Energy", "", 4);
pub const FASTEST: Readout = Readout::new("fastest", "Fastest", WIDTHS, 2);

pub fn divergence_left(tank: &Tank) -> f32 {
    tank.mean(|cell| tank.divergence_in(cell).abs())
}

/// As fine as keeps the dye near `texels` across.
pub fn dye_zoom(grid: usize, texels: usize) -> usize {
    ((texels + grid / 3) / grid).clamp(1, 6)
}
