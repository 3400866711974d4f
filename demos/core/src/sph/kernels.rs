//! The three kernels of Müller, Charypar and Gross (2003), normalised for two dimensions.
//!
//! Distances are in smoothing radii, and every kernel is zero from 1 on.

use std::f32::consts::PI;

use crate::lanes::Lanes;

/// Between particles at rest, in smoothing radii. It gives each about twelve neighbours.
pub const SPACING: f32 = 0.5;

pub(super) const POLY6: f32 = 4.0 / PI;
pub(super) const SPIKY_SLOPE: f32 = 30.0 / PI;
pub(super) const VISCOSITY_LAPLACIAN: f32 = 40.0 / PI;

/// A weight that falls with distance, to zero at one smoothing radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kernel {
    /// For density. It needs no square root, but it is flat on top, so it cannot part two close particles.
    Poly6,
    /// For pressure. It is steepest at the centre.
    Spiky,
    /// Its Laplacian is positive everywhere, so it can only even speeds out. It is infinite at the centre.
    Viscosity,
}

impl Kernel {
    /// Every kernel, in order.
    pub const ALL: [Self; 3] = [Self::Poly6, Self::Spiky, Self::Viscosity];

    /// The weight at a distance in smoothing radii.
    pub fn value(self, distance: f32) -> f32 {
        let r = distance.min(1.0);
        match self {
            Self::Poly6 => POLY6 * poly6_shape(Lanes::splat(r * r)).values()[0],
            Self::Spiky => SPIKY_SLOPE / 3.0 * (1.0 - r) * (1.0 - r) * (1.0 - r),
            Self::Viscosity => {
                VISCOSITY_LAPLACIAN / 36.0 * (r * r * (9.0 - 4.0 * r) - 5.0 - 6.0 * libm::logf(r))
            }
        }
    }

    /// How fast the value falls with distance.
    pub fn steepness(self, distance: f32) -> f32 {
        let r = distance.min(1.0);
        match self {
            Self::Poly6 => 6.0 * POLY6 * r * (1.0 - r * r) * (1.0 - r * r),
            Self::Spiky => SPIKY_SLOPE * (1.0 - r) * (1.0 - r),
            Self::Viscosity => VISCOSITY_LAPLACIAN / 6.0 * (1.0 / r - r * (3.0 - 2.0 * r)),
        }
    }
}

#[inline(always)]
pub(super) fn poly6_shape(distance_squared: Lanes) -> Lanes {
    let within = (Lanes::splat(1.0) - distance_squared).positive_part();
    within * within * within
}
