//! What the box can start with.

use std::f32::consts::TAU;

use paperwind_core::water::Body;
use paperwind_paint::prelude::*;

use super::layout::{Kind, Layout, SIZE, Thing, Wall};

/// Of a wall that is drawn by hand.
pub const PEN: f32 = 0.06;

choices! {
    pub enum Setup {
        Harbour = ("harbour", "Harbour"),
        Dam = ("dam", "Dam break"),
        Waves = ("waves", "Waves on a beach"),
        Vessels = ("vessels", "Joined vessels"),
        Empty = ("empty", "Empty"),
    }
}

/// A piston at the left end, which makes waves.
#[derive(Clone, Copy)]
pub struct Paddle {
    /// Each way from the middle, in metres; and in seconds.
    stroke: f32,
    period: f32,
}

impl Paddle {
    const SIZE: Vec2 = vec2(0.6, 1.9);

    fn place(self, time: f32) -> Vec2 {
        vec2(
            0.05 - 0.5 * Self::SIZE.x + self.stroke * (1.0 - libm::cosf(TAU * time / self.period)),
            SIZE.y + 0.1 - 0.5 * Self::SIZE.y,
        )
    }

    pub fn body(self, time: f32) -> Body {
        Body::block(self.place(time), Self::SIZE, f32::INFINITY)
    }

    pub fn drive(self, body: &mut Body, time: f32) {
        body.velocity = (self.place(time + DT) - body.place) * (1.0 / DT);
    }
}

/// In short pieces, so that a part of it can be rubbed out.
fn line(points: &[(f32, f32)]) -> Vec<Wall> {
    let sides = points.windows(2).map(|ends| [ends[0], ends[1]].map(|(x, y)| vec2(x, y)));
    let pieces = sides.flat_map(|[from, to]| {
        let count = (from.distance(to) / 0.15).ceil();
        let at = move |piece: u32| from.toward(to, piece as f32 / count);
        (0..count as u32).map(move |piece| Wall { from: at(piece), to: at(piece + 1), thickness: PEN })
    });
    pieces.collect()
}

impl Setup {
    pub fn paddle(self) -> Option<Paddle> {
        match self {
            Self::Harbour => Some(Paddle { stroke: 0.045, period: 1.15 }),
            Self::Waves => Some(Paddle { stroke: 0.11, period: 1.5 }),
            _ => None,
        }
    }

    pub fn layout(self) -> Layout {
        let thing = |kind, x, y| Thing::new(kind, vec2(x, y), 600.0);
        let bank = |from, to| Wall { from, to, thickness: 1.6 };
        match self {
            Self::Harbour => {
                let walls = [vec![bank(vec2(2.7, 3.0), vec2(3.85, 2.1))], line(&[(2.62, 0.95), (3.2, 0.95)])]
                    .concat();
                let things = vec![
                    thing(Kind::Boat, 1.55, 1.27),
                    thing(Kind::Block, 1.55, 1.21),
                    thing(Kind::Ball, 2.3, 0.45),
                    thing(Kind::Block, 2.8, 0.82),
                    Thing::new(Kind::Block, vec2(3.05, 0.82), 2500.0),
                ];
                // A hump of water, so that there is a wave from the first moment.
                Layout::new(walls, things, vec2(0.9, 1.9), |place| {
                    place.y > 1.26 - 0.3 * (1.0 - place.x * place.x / 0.7).max(0.0)
                })
            }
            Self::Dam => {
                let things = vec![
                    thing(Kind::Block, 2.3, 2.1),
                    thing(Kind::Block, 2.3, 1.9),
                    thing(Kind::Ball, 2.3, 1.68),
                ];
                Layout::new(Vec::new(), things, vec2(3.0, 2.05), |place| place.x < 1.3 && place.y > 0.5)
            }
            Self::Waves => {
                let (walls, things) =
                    (vec![bank(vec2(1.35, 3.0), vec2(3.9, 2.05))], vec![thing(Kind::Ball, 1.2, 1.44)]);
                Layout::new(walls, things, vec2(0.8, 2.0), |place| place.y > 1.54)
            }
            Self::Vessels => {
                let outer = line(&[(0.15, 0.3), (0.15, 2.05), (2.6, 2.05), (3.1, 0.9), (3.1, 0.3)]);
                let funnel = line(&[(0.95, 0.3), (0.95, 1.2), (0.6, 1.75), (1.35, 1.75), (1.35, 0.3)]);
                let flask = line(&[(1.6, 0.3), (1.6, 1.75), (2.3, 1.75), (2.0, 1.1), (2.0, 0.3)]);
                let is_wet = |place: Vec2| {
                    let is_tall = place.x < 0.95 - (place.y - 1.2).max(0.0) * 0.35 / 0.55 && place.y > 0.4;
                    let is_inside =
                        place.x > 0.15 && place.y < 2.05 && place.x < 2.6 + (2.05 - place.y) * 0.5 / 1.15;
                    is_inside && (is_tall || place.y > 1.75)
                };
                Layout::new([outer, funnel, flask].concat(), Vec::new(), vec2(1.48, 1.9), is_wet)
            }
            Self::Empty => Layout::new(Vec::new(), Vec::new(), vec2(0.3, 2.05), |_| false),
        }
    }
}
