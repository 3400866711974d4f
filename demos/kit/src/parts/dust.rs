//! Weightless specks, which show a sketch's flow.

use super::board::Board;
use paperwind_core::{DT, Digest, Random, Vec2, vec2};

/// Each speck starts afresh after this long, so that none of the picture goes bare.
const LIFE_TICKS: u32 = 200;

#[derive(Clone)]
pub struct Dust {
    board: Board,
    /// Each one's place and age.
    specks: Vec<(Vec2, u32)>,
    random: Random,
}

fn anywhere(board: Board, random: &mut Random) -> Vec2 {
    board.corner + vec2(random.unit() * board.size().x, random.unit() * board.size().y)
}

impl Dust {
    pub fn new(count: u32, board: Board, mut random: Random) -> Self {
        let specks = (0..count).map(|index| (anywhere(board, &mut random), index * LIFE_TICKS / count));
        Self { board, specks: specks.collect(), random }
    }

    /// One that leaves by an edge comes back at the other.
    pub fn step(&mut self, flow: impl Fn(Vec2) -> Vec2) {
        let (corner, size) = (self.board.corner, self.board.size());
        let wrapped = |at: f32, length: f32| at - length * libm::floorf(at / length);
        for (place, age) in &mut self.specks {
            let moved = *place + flow(*place) * DT - corner;
            *place = corner + vec2(wrapped(moved.x, size.x), wrapped(moved.y, size.y));
            *age = (*age + 1) % LIFE_TICKS;
            if *age == 0 {
                *place = anywhere(self.board, &mut self.random);
            }
        }
    }

    /// Each one's place, and how plainly it shows, from 0 to 1. It fades at the edges, and at the ends of its life.
    pub fn specks(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.specks.iter().map(|&(place, age)| {
            let near = place - self.board.corner;
            let far = self.board.size() - near;
            let from_edge = near.x.min(near.y).min(far.x).min(far.y);
            (place, (age.min(LIFE_TICKS - age) as f32 / 24.0).min(from_edge / 10.0).clamp(0.0, 1.0))
        })
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.specks.iter().for_each(|speck| digest.points(&[speck.0]));
    }
}
