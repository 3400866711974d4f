//! What the reader can set, and what follows from it.

use paperwind_core::Outline;
use paperwind_kit::params::outline;
use paperwind_kit::shape::Shape;
use paperwind_kit::spec::Aside;
use paperwind_paint::prelude::*;

use super::bodies::{self, Body};
use super::sight::Sight;
use super::tries::Case;
use super::units::{AIR, FLUIDS, Fluid, OLIVE_OIL, Units, WATER};

/// A small car, from the side.
const FIRST_SHAPE: &str = "1.AwmQBYgoEgewRAc4ZwWohQVssgWo2gcQ-odg_QmQ9YqUDQqU";

pub(super) const ANGLES: Range = Range::new(-90.0, 90.0, 1.0, "degrees");

pub(super) const GRIDS: Range = Range::new(16.0, 128.0, 8.0, "to a length");

/// From the body's middle. They cover the widest picture of the largest body.
const PROBE_ALONG: Range = Range::new(-750.0, 1700.0, 1.0, "mm");
const PROBE_UP: Range = Range::new(-750.0, 750.0, 1.0, "mm");

/// Until it is placed, the probe is this far from the middle of a slim body, or of a blunt one, in lengths.
const PROBE_AT_FIRST: [Vec2; 2] = [vec2(1.6, 0.625), vec2(4.0, 1.5625)];

pub(super) const SPEED_ASIDE: Aside = Aside {
    param: Name::re.text(),
    name: "speed",
    label: "Speed",
    unit: "m/s",
    choice: Some(Name::fluid.text()),
    // The length is in millimetres.
    factors: &[1000.0 * AIR.viscosity, 1000.0 * WATER.viscosity, 1000.0 * OLIVE_OIL.viscosity],
    over: Some(Name::size.text()),
    given: "In this fluid and at this length",
};

choices! {
    pub enum View { Smoke = ("smoke", "Smoke"), Pressure = ("pressure", "Pressure"), Speed = ("speed", "Speed"), Spin = ("spin", "Spin") }
}

params! {
    pub(super) angle: f32 = slider("Angle", 15.0, ANGLES),
    pub(super) shape: Body = choice("Shape", Body::CHOICES, "wing"),
    pub(super) view: View = choice("View", View::CHOICES, "smoke").for_looks(),
    thickness: f32 = slider("Thickness", 12.0, Range::new(1.0, 40.0, 1.0, "%")),
    camber: f32 = slider("Camber", 0.0, Range::new(0.0, 9.0, 1.0, "%")),
    pub(super) fluid: Fluid = choice("Fluid", FLUIDS, "air"),
    size: f32 = slider("Length or diameter", 50.0, Range::new(5.0, 200.0, 1.0, "mm")),
    pub(super) re: f32 = slider("Reynolds number", 1000.0, Range::new(10.0, 2000.0, 10.0, "")),
    pub(super) streamlines: bool = switch("Streamlines", false).for_looks(),
    pub(super) surface: bool = switch("Pressure on the surface", false).for_looks(),
    pub(super) probe: bool = switch("Probe", true).for_looks(),
    pub(super) grid: Option<f32> = slider("Grid", f32::INFINITY, GRIDS).or("auto").costly(),
    pub(super) walls: f32 = slider("Tunnel’s height", 20.0, Range::new(4.0, 80.0, 1.0, "lengths")),
    across: Option<f32> = slider("Picture’s width", f32::INFINITY, Range::new(2.0, 12.0, 0.5, "lengths")).or("auto").for_looks(),
    outline: String = outline("Your own shape", FIRST_SHAPE),
    pub(super) x: Option<f32> = slider("Probe, downstream", f32::INFINITY, PROBE_ALONG).or("auto").for_looks(),
    pub(super) y: Option<f32> = slider("Probe, up", f32::INFINITY, PROBE_UP).or("auto").for_looks(),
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
        Case {
            body: self.shape,
            section,
            outline: (self.shape == Body::Own)
                .then(|| Shape::parse(&self.outline))
                .flatten()
                .map(|shape| shape.digest()),
            angle: if self.shape == Body::Circle { 0.0 } else { self.angle },
            re: self.re,
        }
    }

    pub(super) fn units(&self) -> Units {
        Units::new(self.fluid, self.size, self.re)
    }

    /// From the body's middle, with y upward, as in an export.
    pub(super) fn probe_in_millimetres(&self, is_blunt: bool) -> Vec2 {
        let first = PROBE_AT_FIRST[usize::from(is_blunt)] * self.size;
        vec2(self.x.unwrap_or(first.x), self.y.unwrap_or(-first.y))
    }

    /// The same in lengths, with y downward.
    pub(super) fn probe_place(&self, is_blunt: bool) -> Vec2 {
        let place = self.probe_in_millimetres(is_blunt);
        vec2(place.x / self.size, -place.y / self.size)
    }

    /// To a tenth of a millimetre.
    pub(super) fn put_probe(&mut self, place: Vec2) {
        let [x, y] = [place.x, -place.y].map(|lengths| (10.0 * lengths * self.size).round() / 10.0 + 0.0);
        (self.x, self.y) =
            (Some(x.clamp(PROBE_ALONG.min, PROBE_ALONG.max)), Some(y.clamp(PROBE_UP.min, PROBE_UP.max)));
    }

    /// It never shows the walls, or what is beyond the inflow.
    pub(super) fn sight(&self, is_blunt: bool) -> Sight {
        Sight::new(self.across.unwrap_or(if is_blunt { 7.5 } else { 3.0 }).min(self.walls))
    }
}
