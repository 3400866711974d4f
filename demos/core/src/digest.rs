use std::hash::Hasher;

use crate::Vec2;

/// A fingerprint of simulation state: 64-bit FNV-1a over little-endian bits, the same on every target.
#[derive(Default)]
pub struct Digest(fnv::FnvHasher);
debug_briefly!(Digest);

impl Digest {
    /// Adds a whole number.
    pub fn count(&mut self, count: u32) {
        self.0.write(&count.to_le_bytes());
    }

    /// Adds a yes or a no.
    pub fn flag(&mut self, flag: bool) {
        self.count(flag.into());
    }

    /// Adds the bits of each number.
    pub fn numbers(&mut self, numbers: &[f32]) {
        numbers.iter().for_each(|number| self.count(number.to_bits()));
    }

    /// Adds the bits of each point.
    pub fn points(&mut self, points: &[Vec2]) {
        points.iter().for_each(|point| self.numbers(&[point.x, point.y]));
    }

    /// Sixteen hexadecimal digits.
    pub fn hex(&self) -> String {
        format!("{:016x}", self.0.finish())
    }
}
