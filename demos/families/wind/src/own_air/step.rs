//! The chapter's steps, and how each is staged.

use paperwind_paint::prelude::*;

use super::pane::Pane;
use super::probes::centre_of;

pub const MIDDLE: Vec2 = Page::STANDARD.centre();

/// The cell whose arrow the reader sets, and the wind that a paper cell of its length stands for.
pub const PICKED: (usize, usize) = (32, 24);
pub const WIND_PER_LENGTH: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Step {
    Grid,
    Read,
    Write,
    Carry,
    Crowding,
    Pressure,
    PushBack,
    Fan,
    /// Beside the same air with its slopes taken per paper cell.
    Units,
    /// Beside the engine.
    Check,
}

pub const STEPS: [Step; 10] = {
    use Step::*;
    [Grid, Read, Write, Carry, Crowding, Pressure, PushBack, Fan, Units, Check]
};

impl Step {
    /// The upper one, if there are two views of the air, and the one with the handle.
    pub fn panes(self) -> (Option<Pane>, Pane) {
        let both =
            |focus, zoom| (Some(Pane { focus, zoom, ..Pane::UPPER }), Pane { focus, zoom, ..Pane::LOWER });
        match self {
            Self::Grid | Self::Read => both(centre_of(PICKED), 6.0),
            Self::Write => (None, Pane { zoom: 1.75, ..Pane::WHOLE }),
            Self::Carry | Self::Crowding | Self::Pressure => both(centre_of(PICKED), 1.5),
            Self::PushBack => both(centre_of(PICKED), 1.25),
            Self::Fan => (None, Pane::WHOLE),
            Self::Units | Self::Check => (None, Pane::UPPER),
        }
    }

    /// Left alone for this many ticks, the scene shows itself off again.
    pub(super) fn patience(self) -> u32 {
        match self {
            Self::Write | Self::Fan => 6 * TICK_RATE,
            Self::Units | Self::Check => u32::MAX,
            _ => 90,
        }
    }

    /// Where the scene holds the hand at a tick of its showing, until that is over.
    pub(super) fn showing(self, tick: u32) -> Option<Vec2> {
        let done = |ticks: u32| tick.min(ticks) as f32 / ticks as f32;
        let (ticks, offset) = match self {
            Self::Grid => (u32::MAX, vec2(11.0, -2.0)),
            Self::Read => (u32::MAX, vec2(7.0, 6.0)),
            Self::Write => (240, Vec2::from_angle(2.2 + 4.4 * done(60)) * 56.0),
            Self::Fan => (420, vec2(-110.0 + 190.0 * done(360), 0.0)),
            Self::Units | Self::Check => (u32::MAX, vec2(0.0, 52.0)),
            Self::Carry => (75, vec2(-72.0, 4.0 - 4.0 * done(2))),
            Self::Crowding | Self::Pressure => (48, vec2(-20.0 + 12.0 * done(6), 4.0)),
            Self::PushBack => (90, vec2(-60.0 + 12.0 * done(6), 4.0)),
        };
        (tick < ticks).then_some(MIDDLE + offset)
    }
}
