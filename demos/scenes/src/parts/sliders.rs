//! The controls that the tank's demos share, and what their numbers mean.

use paperwind_core::tank::{Advection, Solver, Tank};

use crate::Settings;
use crate::spec::{Param, Range, Readout};

/// One notch of the slider, in tank widths² a second.
pub const VISCOSITY_UNIT: f32 = 1e-4;
pub const SPREAD_UNIT: f32 = 1e-5;

/// One notch of confinement, a second; and of buoyancy, in widths a second squared for a unit of heat.
pub const CONFINEMENT_UNIT: f32 = 2.5;
pub const BUOYANCY_UNIT: f32 = 0.2;

pub const fn viscosity(default: f32, most: f32) -> Param {
    Param::number("viscosity", "Viscosity", default, Range::new(0.0, most, 0.1, ""))
}

pub const fn confinement(default: f32) -> Param {
    Param::number("confinement", "Confinement", default, Range::new(0.0, 10.0, 0.1, ""))
}

pub const fn buoyancy(default: f32) -> Param {
    Param::number("buoyancy", "Buoyancy", default, Range::new(0.0, 10.0, 0.1, ""))
}

pub const FADE: Param = Param::number("fade", "Fade", 0.3, Range::new(0.0, 3.0, 0.05, "a second"));

pub const ADVECTION: Param = Param::choice(
    "advection",
    "Advection",
    &[("maccormack", "Sharp"), ("semi-lagrangian", "Plain"), ("central", "Central")],
);

pub const WIDTHS: &str = "widths/s";

pub const READOUTS: [Readout; 3] = [
    Readout::new("divergence", "Divergence left", "/s", 4),
    Readout::new("energy", "Energy", "", 4),
    Readout::new("fastest", "Fastest", WIDTHS, 2),
];

/// In the order of [`READOUTS`].
pub fn readouts(tank: &Tank) -> Vec<f32> {
    vec![tank.mean(|cell| tank.divergence_in(cell).abs()), tank.energy(), tank.fastest()]
}

/// Takes up the sliders above, and `solver`. Buoyancy acts on heat.
pub fn apply(tank: &mut Tank, settings: &Settings, sor_sweeps: u32) {
    let physics = &mut tank.physics;
    physics.viscosity = VISCOSITY_UNIT * settings.number("viscosity");
    physics.confinement = CONFINEMENT_UNIT * settings.number("confinement");
    physics.buoyancy = [0.0, 0.0, 0.0, BUOYANCY_UNIT * settings.number("buoyancy")];
    physics.fade_rate = settings.number("fade");
    physics.advection = advection(settings);
    physics.solver =
        Some(if settings.choice("solver") == "sor" { Solver::sor(sor_sweeps) } else { Solver::MULTIGRID });
}

pub fn advection(settings: &Settings) -> Advection {
    [Advection::MacCormack, Advection::SemiLagrangian, Advection::Central]
        [settings.number("advection") as usize]
}

/// As fine as keeps the dye near `texels` across.
pub fn dye_zoom(grid: usize, texels: usize) -> usize {
    ((texels + grid / 3) / grid).clamp(1, 6)
}
