//! A tiny grid of arrows to comb, and a feather that follows them.

use paperwind_core::air::Wind;

use super::arrows::Board;
use crate::kit::prelude::*;

pub const BOARD: Board = Board { corner: vec2(12.0, 8.0), cell: 48.0, shape: (7, 5) };
pub const START: Vec2 = vec2(36.0, 176.0);
pub const GOAL: Vec2 = vec2(300.0, 56.0);
pub const GOAL_RADIUS: f32 = 24.0;

const SPEED_OF_ARROWS: f32 = 80.0;
const COMB_RADIUS: f32 = 46.0;

/// A shorter stroke has no direction to speak of.
const LEAST_STROKE: f32 = 5.0;

/// The feather starts again after this long, even if it is still on the page.
const LONGEST_FLIGHT: usize = 8 * TICK_RATE as usize;
const REST_TICKS: usize = 40;

choices! {
    pub enum Reading { Nearest = ("nearest", "Nearest arrow"), Blend = ("blend", "Blend of four") }
}

params! {
    reads: Reading = choice("The feather reads", Reading::CHOICES, "blend"),
    wave: f32 = slider("Waviness at the start", 0.3, Range::new(0.0, 1.2, 0.1, "")).restarting(),
    goal: bool = switch("Show a ring to aim for", true).for_looks(),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag to comb the arrows"),
    still_tick: 110,
    ..Spec::sketch::<PaintWind>("paint-wind", 256.0)
};

#[derive(Clone)]
pub struct PaintWind {
    pub wind: Wind,
    /// Where the feather will be at each tick of its flight.
    pub path: Vec<Vec2>,
    pub reads: Reading,
    pub has_goal: bool,
    pub comb: Option<Vec2>,
    flown: usize,
}

impl PaintWind {
    pub fn wind_at(&self, place: Vec2) -> Vec2 {
        match self.reads {
            Reading::Nearest => self.wind.get(BOARD.nearest_cell(place)),
            Reading::Blend => self.wind.sample(BOARD.in_cells(place)),
        }
    }

    /// How far along its path the feather is.
    pub fn flown(&self) -> usize {
        self.flown.min(self.path.len() - 1)
    }

    pub fn arrives(&self) -> bool {
        self.has_goal && self.path.last().is_some_and(|end| end.distance(GOAL) < 0.6 * GOAL_RADIUS)
    }

    /// In degrees, from one tick to the next.
    fn sharpest_turn(&self) -> f32 {
        let turn = |three: &[Vec2]| {
            let (before, after) = (three[1] - three[0], three[2] - three[1]);
            libm::atan2f(before.perp().dot(after), before.dot(after)).abs().to_degrees()
        };
        self.path.windows(3).map(turn).fold(0.0, f32::max)
    }

    fn find_path(&mut self) {
        let mut place = START;
        self.path.clear();
        while self.path.len() < LONGEST_FLIGHT
            && BOARD.inside(place, vec2(10.0, 10.0)) == place
            && !self.arrives()
        {
            self.path.push(place);
            place += self.wind_at(place) * DT;
        }
    }

    /// Turns the arrows near a stroke to lie along it.
    fn comb_along(&mut self, from: Vec2, to: Vec2) {
        let strides = (from.distance(to) / LEAST_STROKE) as usize;
        for stride in 0..strides {
            let tooth = from.toward(to, (stride as f32 + 0.5) / strides as f32);
            for cell in BOARD.cells() {
                let nearness = 1.0 - BOARD.centre_of(cell).distance(tooth) / COMB_RADIUS;
                if nearness > 0.0 {
                    let turned = self.wind.get(cell).unit().toward((to - from).unit(), nearness);
                    self.wind.set(cell, turned.unit() * SPEED_OF_ARROWS);
                }
            }
        }
        self.find_path();
    }
}

impl Demo for PaintWind {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("sharpest-turn", "Sharpest turn in a tick", "°", 0) => Self::sharpest_turn,
        Readout { words: Some(["missed", "reached"]), ..Readout::count("arrives", "The ring").announced() }
            => |scene| f32::from(scene.arrives()),
    ];

    fn start(params: Params) -> Self {
        let heading = |place: Vec2| -params.wave * libm::cosf((place.x - 60.0) / 36.0);
        let mut scene = Self {
            wind: BOARD.wind(|place| Vec2::from_angle(heading(place)) * SPEED_OF_ARROWS),
            path: Vec::with_capacity(LONGEST_FLIGHT),
            reads: params.reads,
            has_goal: params.goal,
            comb: None,
            flown: 0,
        };
        scene.find_path();
        scene
    }

    /// The feather waits at the start while the arrows are being combed.
    fn step(&mut self) {
        self.flown = if self.comb.is_some() { 0 } else { (self.flown + 1) % (self.path.len() + REST_TICKS) };
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.reads, self.has_goal) = (params.reads, params.goal);
        self.find_path();
    }

    fn point(&mut self, place: Option<Vec2>) {
        if let (Some(from), Some(to)) = (self.comb, place) {
            if from.distance(to) < LEAST_STROKE {
                return;
            }
            self.comb_along(from, to);
        }
        self.comb = place;
    }

    fn is_editing(&self, _finger: u32) -> bool {
        true
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = vec![Tag::new(START + vec2(0.0, 26.0), "start", Ink::Flame).boxed()];
        if self.has_goal {
            let (words, ink) =
                if self.arrives() { ("made it!", Ink::Gas) } else { ("steer it here", Ink::Muted) };
            tags.push(Tag::new(GOAL - vec2(0.0, GOAL_RADIUS + 12.0), words, ink).strong().boxed());
        } else {
            let words = match self.reads {
                Reading::Nearest => "one arrow at a time: corners",
                Reading::Blend => "four arrows at a time: a smooth curve",
            };
            tags.push(Tag::new(vec2(180.0, 56.0), words, Ink::Flame).strong().boxed());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.wind.u.digest(digest);
        self.wind.v.digest(digest);
        digest.points(&self.path);
        digest.points(self.comb.as_slice());
        digest.count(self.flown as u32);
    }
}
