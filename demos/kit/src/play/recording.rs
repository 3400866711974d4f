//! A run as its starting settings and what the reader did at each tick. That is enough to repeat it exactly.

use paperwind_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::Setup;

/// A recording stops at this many events, or at [`crate::spec::MOST_TICKS`].
pub const MOST_EVENTS: usize = 50_000;

/// A press is placed to one part in this many of a paper cell, which keeps a shared run short.
const PRESS_GRAIN: f32 = 8.0;

/// Something the reader does between two ticks. The page sends it, a run performs it, and a recording keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Sets the parameter at this index of the spec.
    Set(usize, f32),
    /// Presses the button at this index of the spec.
    Action(usize),
    /// A finger, and where it is in eighths of a paper cell; `None` lets go. The first is number 0.
    Touch(u32, Option<(u16, u16)>),
    /// Replaces what the reader has drawn. One that cannot be read is ignored.
    Drawing(String),
    /// Whatever trails a finger goes to it without waiting for a tick, as it must while paused.
    CatchUp,
}

impl Event {
    /// A finger comes down or moves, to a place in paper cells, or else lets go.
    pub fn touch(finger: u32, place: Option<Vec2>) -> Self {
        Self::Touch(finger, place.map(to_grains))
    }
}

pub(super) fn to_grains(place: Vec2) -> (u16, u16) {
    ((place.x * PRESS_GRAIN).round() as u16, (place.y * PRESS_GRAIN).round() as u16)
}

pub(super) fn from_grains((x, y): (u16, u16)) -> Vec2 {
    vec2(x.into(), y.into()) * (1.0 / PRESS_GRAIN)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub setup: Setup,
    /// Each comes after that many ticks.
    pub events: Vec<(u32, Event)>,
    /// The last tick that it covers.
    pub ticks: u32,
}

impl Recording {
    /// A run of no ticks, which holds a drawing.
    pub fn of_set_up(setup: Setup, drawing: Option<String>) -> Self {
        Self {
            setup,
            events: drawing.map(|drawing| (0, Event::Drawing(drawing))).into_iter().collect(),
            ticks: 0,
        }
    }

    pub(super) fn add(&mut self, tick: u32, event: Event) {
        if self.events.len() == MOST_EVENTS {
            self.ticks = self.ticks.min(tick.saturating_sub(1));
        } else if tick <= self.ticks {
            self.events.push((tick, event));
        }
    }
}
