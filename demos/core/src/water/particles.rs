//! The particles, four to a block, in the order of their cells.

use crate::lanes::{LANES, Lanes};
use crate::{Vec2, vec2};

/// One component of four particles' velocities, with how it changes across and down.
#[derive(Clone, Copy, Default)]
pub(super) struct Motion {
    pub speed: [f32; LANES],
    pub slopes: [[f32; LANES]; 2],
}

/// Places are in cells, and speeds in cells a second.
#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    pub x: [f32; LANES],
    pub y: [f32; LANES],
    pub u: Motion,
    pub v: Motion,
    pub foam: [f32; LANES],
}

impl Block {
    pub fn place(&self, lane: usize) -> Vec2 {
        vec2(self.x[lane], self.y[lane])
    }

    pub fn velocity(&self, lane: usize) -> Vec2 {
        vec2(self.u.speed[lane], self.v.speed[lane])
    }

    pub fn set(&mut self, lane: usize, place: Vec2, velocity: Vec2) {
        (self.x[lane], self.y[lane]) = (place.x, place.y);
        (self.u.speed[lane], self.v.speed[lane]) = (velocity.x, velocity.y);
    }

    #[inline(always)]
    fn take(&mut self, lane: usize, from: &Self, its: usize) {
        self.set(lane, from.place(its), from.velocity(its));
        for way in 0..2 {
            (self.u.slopes[way][lane], self.v.slopes[way][lane]) =
                (from.u.slopes[way][its], from.v.slopes[way][its]);
        }
        self.foam[lane] = from.foam[its];
    }
}

/// The last block's spare lanes move like particles, but weigh nothing.
pub(super) struct Particles {
    pub blocks: Vec<Block>,
    pub count: usize,
    pub most: usize,
}

/// A clone keeps the room, so that pouring into it does not allocate.
impl Clone for Particles {
    fn clone(&self) -> Self {
        let mut blocks = Self::new(self.most).blocks;
        blocks.extend_from_slice(&self.blocks);
        Self { blocks, ..*self }
    }
}

impl Particles {
    pub fn new(most: usize) -> Self {
        Self { blocks: Vec::with_capacity(most.div_ceil(LANES)), count: 0, most }
    }

    /// Each one's block and lane.
    #[inline]
    pub fn all(&self) -> impl Iterator<Item = (&Block, usize)> + Clone {
        (0..self.count).map(|index| (&self.blocks[index / LANES], index % LANES))
    }

    /// Returns whether there was room.
    pub fn add(&mut self, place: Vec2, velocity: Vec2) -> bool {
        if self.count == self.most {
            return false;
        }
        let mut new = Block::default();
        (0..LANES).for_each(|lane| new.set(lane, place, velocity));
        match self.count % LANES {
            0 => self.blocks.push(new),
            lane => self.blocks[self.count / LANES].take(lane, &new, 0),
        }
        self.count += 1;
        true
    }

    pub fn remove(&mut self, is_gone: impl Fn(Vec2) -> bool) {
        for index in (0..self.count).rev() {
            if is_gone(self.blocks[index / LANES].place(index % LANES)) {
                self.count -= 1;
                let last = self.blocks[self.count / LANES];
                self.blocks[index / LANES].take(index % LANES, &last, self.count % LANES);
            }
        }
        self.blocks.truncate(self.count.div_ceil(LANES));
    }

    /// Those within `radius` of `centre` take up to this share of the way to `velocity`.
    pub fn stir(&mut self, centre: Vec2, radius: f32, velocity: Vec2, share: f32) {
        for block in &mut self.blocks {
            let (x, y) = (Lanes::new(block.x) - centre.x, Lanes::new(block.y) - centre.y);
            let hold = (Lanes::splat(1.0) - (x * x + y * y) / (radius * radius)).positive_part() * share;
            for (motion, target) in [(&mut block.u, velocity.x), (&mut block.v, velocity.y)] {
                let speed = Lanes::new(motion.speed);
                motion.speed = (speed + (Lanes::splat(target) - speed) * hold).values();
            }
        }
    }
}

/// A counting sort, which keeps neighbours on the grid neighbours in memory.
pub(super) struct Sorter {
    columns: usize,
    starts: Vec<u32>,
    spare: Vec<Block>,
}

impl Sorter {
    pub fn new((columns, rows): (usize, usize), most: usize) -> Self {
        Self { columns, starts: vec![0; columns * rows], spare: Particles::new(most).blocks }
    }

    pub fn sort(&mut self, particles: &mut Particles) {
        let cell = |block: &Block, lane: usize| {
            block.y[lane] as i32 as usize * self.columns + block.x[lane] as i32 as usize
        };
        self.starts.fill(0);
        particles.all().for_each(|(block, lane)| self.starts[cell(block, lane)] += 1);
        let mut before = 0;
        for start in &mut self.starts {
            before += std::mem::replace(start, before);
        }
        self.spare.clone_from(&particles.blocks);
        for (block, lane) in particles.all() {
            let start = &mut self.starts[cell(block, lane)];
            self.spare[*start as usize / LANES].take(*start as usize % LANES, block, lane);
            *start += 1;
        }
        std::mem::swap(&mut self.spare, &mut particles.blocks);
    }
}
