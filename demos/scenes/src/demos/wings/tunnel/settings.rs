//! What the reader can set, and what follows from it.

use paperwind_core::Outline;

use super::bodies::{self, Body};
use super::sight::Sight;
use super::tries::Case;
use super::units::{FLUIDS, Fluid, Units};
use crate::kit::params::outline;
use crate::kit::prelude::*;
use crate::shape::Shape;

/// An automatic grid keeps this share of its cells each time that a device cannot keep up.
const COARSENINGS: [f32; 4] = [1.0, 0.84, 0.67, 0.5];

/// A small car, from the side.
const FIRST_SHAPE: &str = "1.AwmQBYgoEgewRAc4ZwWohQVssgWo2gcQ-odg_QmQ9YqUDQqU";

pub(super) const ANGLES: Range = Range::new(-90.0, 90.0, 1.0, "degrees");

choices! {
    pub enum View { Smoke = ("smoke", "Smoke"), Pressure = ("pressure", "Pressure"), Speed = ("speed", "Speed"), Spin = ("spin", "Spin") }
}

params! {
    pub(super) angle: f32 = slider("Angle", 15.0, ANGLES),
    pub(super) shape: Body = choice("Shape", Body::CHOICES, "wing"),
    pub(super) view: View = choice("View", View::CHOICES, "smoke"),
    pub(super) re: f32 = slider("Reynolds number", 1000.0, Range::new(10.0, 2000.0, 10.0, "")),
    thickness: f32 = slider("Thickness", 12.0, Range::new(1.0, 40.0, 1.0, "%")),
    camber: f32 = slider("Camber", 0.0, Range::new(0.0, 9.0, 1.0, "%")),
    fluid: Fluid = choice("Fluid", FLUIDS, "air"),
    size: f32 = slider("Length", 50.0, Range::new(5.0, 200.0, 1.0, "mm")),
    pub(super) streamlines: bool = switch("Streamlines", false),
    pub(super) surface: bool = switch("Pressure on the surface", false),
    pub(super) probe: bool = switch("Probe", true),
    grid: Option<f32> = slider("Grid", f32::INFINITY, Range::new(16.0, 128.0, 8.0, "to a length")).or("auto").costly(),
    pub(super) walls: f32 = slider("Tunnel’s height", 20.0, Range::new(4.0, 80.0, 1.0, "lengths")),
    across: Option<f32> = slider("Picture’s width", f32::INFINITY, Range::new(2.0, 12.0, 0.5, "lengths")).or("auto"),
    outline: String = outline("Your own shape", FIRST_SHAPE),
}

impl Params {
    /// At an angle of zero.
    pub(super) fn level_outline(&self) -> Outline {
        match self.shape {
            Body::Wing => bodies::wing(0.01 * self.thickness, 0.01 * self.camber),
            Body::Plate => bodies::plate(),
            Body::Circle => Outline::circle(Vec2::ZERO, 0.5),
            Body::Square => bodies::square(),
            Body::Teardrop => bodies::wing(bodies::TEARDROP_THICKNESS, 0.0),
            Body::Own => Shape::parse(&self.outline).map(|shape| shape.outline().clone()).unwrap_or_default(),
        }
    }

    pub(super) fn case(&self) -> Case {
        let section = (self.shape == Body::Wing).then_some((self.thickness, self.camber));
        let digest = |sum: u64, byte: u8| sum.wrapping_mul(1_000_003).wrapping_add(byte.into());
        Case {
            body: self.shape,
            section,
            outline: (self.shape == Body::Own).then(|| self.outline.bytes().fold(0_u64, digest)),
            angle: if self.shape == Body::Circle { 0.0 } else { self.angle },
            re: self.re,
        }
    }

    pub(super) fn units(&self) -> Units {
        Units::new(self.fluid, self.size, self.re)
    }

    /// A boundary layer thins as the root of the Reynolds number. A blunt body's drag depends on it less.
    pub(super) fn cells(&self, is_blunt: bool, coarsenings: usize) -> usize {
        let (fewest, most) = if is_blunt { (24.0, 48.0) } else { (32.0, 64.0) };
        let wanted = (1.5 * self.re.sqrt()).clamp(fewest, most);
        let automatic = (8.0 * (wanted * COARSENINGS[coarsenings] / 8.0).round()).max(16.0);
        self.grid.unwrap_or(automatic).round() as usize
    }

    pub(super) fn can_coarsen(&self, coarsenings: usize) -> bool {
        self.grid.is_none() && coarsenings + 1 < COARSENINGS.len()
    }

    /// It never shows the walls, or what is beyond the inflow.
    pub(super) fn sight(&self, is_blunt: bool) -> Sight {
        Sight::new(self.across.unwrap_or(if is_blunt { 7.5 } else { 3.0 }).min(self.walls))
    }
}

/// What stands beside the Reynolds number's slider.
pub(super) fn speed_in_words(values: &[f32]) -> String {
    let [fluid, size, re] = [Name::fluid, Name::size, Name::re].map(|name| values[name as usize]);
    let units = Units::new(FLUIDS.values[fluid as usize], size, re);
    format!("{} m/s", number::significant(units.metres_a_second.into(), 3))
}
