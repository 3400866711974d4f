//! What a finger does in the box.

use paperwind_core::water::MOST_BODIES;
use paperwind_paint::prelude::*;

use super::layout::{self, Kind, MOST_WALLS, SIZE, Thing, Wall};
use super::setups::PEN;
use super::state::{Contents, Refusal};

/// In metres.
pub const STIR_RADIUS: f32 = 0.2;
pub const DRAIN_RADIUS: f32 = 0.16;
pub const ERASER_RADIUS: f32 = 0.09;
pub const STREAM_WIDTH: f32 = 0.12;
const STREAM_SPEED: f32 = 2.0;

/// A press this near a body is on it.
const GRAB: f32 = 0.07;

/// A drawn wall gains a piece each time that the finger has gone this far.
const PIECE: f32 = 0.06;

choices! {
    pub enum Tool {
        Stir = ("stir", "Stir"),
        Pour = ("pour", "Pour"),
        Drain = ("drain", "Drain"),
        Wall = ("wall", "Wall"),
        Erase = ("erase", "Erase"),
        Block = ("block", "Block"),
        Boat = ("boat", "Boat"),
        Ball = ("ball", "Ball"),
        Gauge = ("gauge", "Gauge"),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// `last` is where it was a tick ago.
    Stir {
        last: Vec2,
    },
    /// One of the water's bodies, and its centre from the finger.
    Hold {
        body: usize,
        offset: Vec2,
        is_new: bool,
    },
    /// How far the stream has run since its last row of particles.
    Pour {
        run: f32,
    },
    Drain,
    Wall {
        last: Vec2,
    },
    Erase,
    Gauge,
    /// It was refused, or what it held is gone.
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Finger {
    pub id: u32,
    pub place: Vec2,
    pub work: Work,
}

impl Work {
    /// It changes what is kept, and can be undone.
    pub fn is_edit(self) -> bool {
        !matches!(self, Self::Stir { .. } | Self::Hold { is_new: false, .. })
    }
}

impl Contents {
    pub fn begin(&mut self, tool: Tool, place: Vec2, density: f32) -> Work {
        let holding = self.thing_at(place, if tool == Tool::Stir { GRAB } else { 0.0 });
        let holding = holding.map(|body| Work::Hold {
            body,
            offset: self.water.bodies()[body].place - place,
            is_new: false,
        });
        let mut put = |kind| holding.unwrap_or_else(|| self.put(Thing::new(kind, place, density)));
        match tool {
            Tool::Stir => holding.unwrap_or(Work::Stir { last: place }),
            Tool::Block => put(Kind::Block),
            Tool::Boat => put(Kind::Boat),
            Tool::Ball => put(Kind::Ball),
            Tool::Pour => {
                // A tap gives a splash, even while paused.
                self.water.flood_moving(|at| {
                    (at.distance(place) < 0.7 * STREAM_WIDTH).then_some(vec2(0.0, STREAM_SPEED))
                });
                Work::Pour { run: 0.0 }
            }
            Tool::Drain => Work::Drain,
            Tool::Wall => {
                self.add_wall(place, place);
                Work::Wall { last: place }
            }
            Tool::Erase => Work::Erase,
            Tool::Gauge => Work::Gauge,
        }
    }

    /// What happens at once, when a finger comes down or moves. Returns the index of a body that it has removed.
    pub fn follow(&mut self, finger: &mut Finger, to: Vec2) -> Option<usize> {
        let from = std::mem::replace(&mut finger.place, to);
        let swept = paperwind_core::water::Bar::between(from, to, 0.0);
        match &mut finger.work {
            Work::Wall { last } if last.distance(to) >= PIECE => {
                self.add_wall(std::mem::replace(last, to), to)
            }
            Work::Drain => {
                self.water.drain(|place| swept.distance(place) < DRAIN_RADIUS);
                self.water.survey();
            }
            Work::Gauge => self.gauge = to,
            Work::Erase => {
                let (count, cell) = (self.walls.len(), self.water.cell());
                let is_near = |wall: &Wall, share: u8| {
                    wall.bar(cell).distance(from.toward(to, f32::from(share) / 8.0)) < ERASER_RADIUS
                };
                self.walls.retain(|wall| !(0..=8).any(|share| is_near(wall, share)));
                if self.walls.len() < count {
                    layout::build(&self.walls, &mut self.water);
                }
                return self.thing_at(to, 0.5 * ERASER_RADIUS).inspect(|&body| self.remove(body));
            }
            _ => {}
        }
        None
    }

    pub fn lift(&mut self, finger: Finger) {
        match finger.work {
            Work::Wall { last } if last != finger.place => self.add_wall(last, finger.place),
            Work::Hold { body, .. } => self.water.bodies_mut()[body].hand = None,
            _ => {}
        }
    }

    /// What a finger does in each tick that it is down.
    pub fn work(&mut self, Finger { place, work, .. }: &mut Finger) {
        match work {
            Work::Stir { last } => {
                let next = last.toward(*place, 0.5);
                let velocity = ((next - std::mem::replace(last, next)) * (1.0 / DT)).capped(6.0);
                self.water.stir(next, STIR_RADIUS, velocity, 0.5);
            }
            Work::Hold { body, offset, .. } => self.water.bodies_mut()[*body].hand = Some(*place + *offset),
            Work::Pour { run } => self.pour(*place, run),
            Work::Drain => self.water.drain(|at| at.distance(*place) < DRAIN_RADIUS),
            _ => {}
        }
    }

    fn pour(&mut self, place: Vec2, run: &mut f32) {
        let spacing = 0.5 * self.water.cell();
        let count = (STREAM_WIDTH / spacing).round();
        *run += STREAM_SPEED * DT;
        while *run >= spacing {
            *run -= spacing;
            for across in (0..count as u32).map(|index| (index as f32 + 0.5 - 0.5 * count) * spacing) {
                self.water.pour(place + vec2(across, *run), vec2(0.0, STREAM_SPEED));
            }
        }
        if self.water.count() == self.water.most_particles() {
            self.refusal = Some(Refusal::Water);
        }
    }

    /// A quick stroke is cut into pieces too, so that the eraser takes only what it touches.
    fn add_wall(&mut self, from: Vec2, to: Vec2) {
        let count = (from.distance(to) / (2.5 * PIECE)).ceil().max(1.0);
        if self.walls.len() + count as usize > MOST_WALLS {
            self.refusal = Some(Refusal::Walls);
            return;
        }
        let at = |piece: u32| from.toward(to, piece as f32 / count);
        self.walls.extend((0..count as u32).map(|piece| Wall {
            from: at(piece),
            to: at(piece + 1),
            thickness: PEN,
        }));
        layout::build(&self.walls, &mut self.water);
    }

    /// At the nearest place where it fits, looking upward first.
    fn put(&mut self, thing: Thing) -> Work {
        if self.kinds.len() + 1 == MOST_BODIES {
            self.refusal = Some(Refusal::Things);
            return Work::Nothing;
        }
        let mut body = thing.body(self.water.cell());
        let ways = [(0.0, -1.0), (-0.7, -0.7), (0.7, -0.7), (-1.0, 0.0), (1.0, 0.0), (0.0, 1.0)]
            .map(|(x, y)| vec2(x, y));
        let mut places = (0..16).flat_map(|ring| ways.map(|way| thing.place + way * (0.03 * ring as f32)));
        let Some(place) = places.find(|&place| {
            body.place = place;
            Page::new(SIZE.x, SIZE.y).contains(place) && self.water.has_room_for(&body)
        }) else {
            self.refusal = Some(Refusal::Room);
            return Work::Nothing;
        };
        self.kinds.push(thing.kind);
        self.water.add_body(body);
        Work::Hold { body: self.water.bodies().len() - 1, offset: place - thing.place, is_new: true }
    }
}
