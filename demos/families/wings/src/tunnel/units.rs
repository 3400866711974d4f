//! From the solver's pure numbers to metres, seconds and newtons.

use paperwind_paint::prelude::*;

/// At 20 °C and the pressure of the atmosphere.
#[derive(Clone, Copy)]
pub struct Fluid {
    /// In kg/m³.
    pub density: f32,
    /// Kinematic, in m²/s.
    pub viscosity: f32,
}

pub const AIR: Fluid = Fluid { density: 1.204, viscosity: 1.516e-5 };
pub const WATER: Fluid = Fluid { density: 998.2, viscosity: 1.004e-6 };
pub const OLIVE_OIL: Fluid = Fluid { density: 911.0, viscosity: 9.2e-5 };

pub(super) const FLUIDS: Choices<Fluid> =
    rows![("air", "Air") => AIR, ("water", "Water") => WATER, ("oil", "Olive oil") => OLIVE_OIL];

/// What one of each of the solver's units is worth.
#[derive(Clone, Copy)]
pub struct Units {
    pub metres: f32,
    pub metres_a_second: f32,
    pub pascals: f32,
}

impl Units {
    pub(super) fn new(fluid: Fluid, millimetres: f32, reynolds: f32) -> Self {
        let metres = 0.001 * millimetres;
        let metres_a_second = reynolds * fluid.viscosity / metres;
        Self { metres, metres_a_second, pascals: fluid.density * metres_a_second * metres_a_second }
    }

    /// The time that the stream takes to go one length.
    pub fn seconds(self) -> f32 {
        self.metres / self.metres_a_second
    }

    /// For each metre of span, from a coefficient.
    pub fn newtons(self, coefficient: f32) -> f32 {
        0.5 * coefficient * self.pascals * self.metres
    }
}
