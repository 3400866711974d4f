//! Lines of smoke from a comb upstream. They only show the flow, and do not affect it.

use paperwind_core::tunnel::Tunnel;
use paperwind_paint::prelude::*;

const LINES: usize = 22;
const PUFFS: usize = 200;

/// In an empty tunnel, this many would span the picture.
const PUFFS_ACROSS: f32 = 150.0;

#[derive(Clone)]
pub struct Smoke {
    /// One row of puffs for each of the last few times that the comb let go, in a ring.
    rows: Vec<[Vec2; LINES]>,
    released: usize,
    /// How far the stream has gone since the last row was let go.
    since: f32,
}

impl Smoke {
    pub(super) fn new() -> Self {
        Self { rows: vec![[Vec2::ZERO; LINES]; PUFFS], released: 0, since: 0.0 }
    }

    /// The comb spans the left side of the box between these corners. Smoke stops soon after it leaves on the right.
    pub(super) fn step(&mut self, tunnel: &Tunnel, time: f32, [low, high]: [Vec2; 2]) {
        for puff in self.rows.as_flattened_mut().iter_mut().filter(|puff| puff.x < 1.1 * high.x) {
            *puff += tunnel.velocity_at(*puff + tunnel.velocity_at(*puff) * (0.5 * time)) * time;
        }
        let gap = (high.x - low.x) / PUFFS_ACROSS;
        self.since += time;
        while self.since >= gap {
            self.since -= gap;
            let x = low.x - gap + self.since;
            let tooth = |line: usize| vec2(x, low.y + (high.y - low.y) * (line as f32 + 0.5) / LINES as f32);
            self.rows[self.released % PUFFS] = std::array::from_fn(tooth);
            self.released += 1;
        }
    }

    /// Each line from its newest puff to its oldest, with each one's number.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = (usize, Vec2)>> {
        let numbers = self.released.saturating_sub(PUFFS)..self.released;
        (0..LINES).map(move |line| {
            numbers.clone().rev().map(move |number| (number, self.rows[number % PUFFS][line]))
        })
    }
}
