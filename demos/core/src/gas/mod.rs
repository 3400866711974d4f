//! Gases that lie on the page, each as a depth in every air cell.

mod kinds;
mod transport;

pub use kinds::{GasKind, GasTraits};
pub use transport::{Gas, Ledger};

use crate::air::Wind;
use crate::{Digest, Vec2};

pub(crate) struct Gases([Gas; GasKind::ALL.len()]);

impl Gases {
    pub fn new(width: usize, height: usize, cell: f32) -> Self {
        Self(GasKind::ALL.map(|kind| Gas::new(width, height, cell, kind.traits())))
    }

    pub fn get(&self, kind: GasKind) -> &Gas {
        &self.0[kind as usize]
    }

    pub fn get_mut(&mut self, kind: GasKind) -> &mut Gas {
        &mut self.0[kind as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Gas::is_empty)
    }

    pub fn step(&mut self, wind: &Wind, tilt: Vec2) {
        self.0.iter_mut().for_each(|gas| gas.step(wind, tilt));
    }

    pub fn drain(&mut self, centre: Vec2, radius: f32, share: f32) {
        self.0.iter_mut().for_each(|gas| gas.drain(centre, radius, share));
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.0.iter().filter(|gas| !gas.is_empty()).for_each(|gas| gas.depth().digest(digest));
    }
}
