//! What the water's demos have in common.

use paperwind_core::water::Transfer;
use paperwind_paint::prelude::*;

pub const VOLUME: Readout = Readout::new("volume", "Volume kept", "%", 1).in_ink(Ink::Blue);
pub const PARTICLES: Readout = Readout::count("particles", "Particles");

pub const TRANSFERS: Choices<Transfer> = rows![("apic", "APIC") => Transfer::Apic, ("flip", "FLIP") => Transfer::Flip, ("pic", "PIC") => Transfer::Pic];
