//! The messages between a page and a worker. One worker serves all of a page's demos of one family,
//! each in a numbered slot. Both ends ship together, so this format is free to change.

use serde::{Deserialize, Serialize};

use super::framing::Crop;
use super::recording::{Event, Recording};
use crate::overlay::Overlay;
use crate::plot::Plot;
use crate::{Setup, Try};

pub type Slot = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// Comes with the canvas to paint on.
    Open {
        setup: Setup,
        paused: bool,
        until: Option<u32>,
    },
    Resize {
        width: u32,
        height: u32,
    },
    Theme {
        dark: bool,
    },
    /// Whether any of the demo can be seen.
    Visible(bool),
    /// It is far off screen, so it should hold little memory until it is seen again.
    PutAway,
    PlayOrPause,
    /// Plays, or else pauses, whichever it is doing now.
    Play(bool),
    Step,
    Reset,
    Text(String),
    Drawing(String),
    /// Lets the worker coarsen the demo if frames run long. True for a device that should start coarse.
    Adapt(bool),
    /// Asks for a report, to learn whether the worker is alive.
    Ping,
    /// Asks for a snapshot.
    Recall,
    /// Follows this from its start, until the reader takes over.
    Replay(Recording),
    /// Goes to this tick of the timeline, and pauses.
    Seek(u32),
    Do(Event),
    /// Where a pointer rests without pressing, in paper cells; `None` when it leaves.
    Hover(Option<(f32, f32)>),
    /// Goes one tick back, and pauses.
    Back,
    /// Simulated seconds to a real one.
    Rate(f32),
    /// Pauses whenever play reaches this tick.
    StopAt(Option<u32>),
    /// Starts again whenever play reaches this tick.
    LoopAt(u32),
    /// While true it is painted, but does not play: the reader has not arrived, or is looking at another demo.
    Wait(bool),
    /// Paints only this part of the page.
    Look(Crop),
    /// Goes to tick 0 with these settings and this drawing, and nothing else. It can be undone.
    StartAfresh(Setup, Option<String>),
    /// The reader's work has been cleared, so Undo must not bring it back.
    ForgetUndos,
    /// Replaces the tries on its charts.
    Tries(Vec<Try>),
}

impl Command {
    /// Whether a report answers it at once. The run owns the settings, and the page shows these ahead of it until then.
    pub fn is_answered(&self) -> bool {
        matches!(
            self,
            Self::Do(Event::Set(..))
                | Self::Text(_)
                | Self::Drawing(_)
                | Self::StartAfresh(..)
                | Self::Replay(_)
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "nearly every notice is a report")]
pub enum Notice {
    /// Commands sent before this would be lost.
    Ready,
    Report(Slot, Report),
    Snapshot(Slot, Snapshot),
}

/// A demo as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    /// With what each `auto` came to on this device.
    pub setup: Setup,
    /// As the reader set it.
    pub chosen: Setup,
    pub drawing: Option<String>,
    pub recording: Recording,
    /// Of the recording's last tick. It is unknown if the run has gone on beyond what can be recorded.
    pub hash: Option<String>,
    pub plots: Vec<Plot>,
    pub tick: u32,
    /// `None` for one that has nothing to measure yet.
    pub readouts: Vec<Option<f32>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub tick: u32,
    /// Present exactly while paused.
    pub hash: Option<String>,
    pub readouts: Vec<f32>,
    /// The indices of those that have nothing to measure yet.
    pub unmeasured: Vec<usize>,
    pub message: Option<String>,
    pub overlay: Overlay,
    pub settings: Setup,
    /// It answers the oldest command still unanswered.
    pub is_answer: bool,
    /// Present just after the drawing or the set-up has changed. Each change is reported at once, so they come in order.
    pub edit: Option<Edit>,
    /// Those made since the last report.
    pub new_tries: Vec<Try>,
    pub can_undo: bool,
    /// It is following a shared run.
    pub is_replaying: bool,
    /// Left out while the scene is at rest, because charts are slow to draw.
    pub plots: Option<Vec<Plot>>,
    /// The tick that it is at or is making for, and the last that it can go to. A run that has outgrown its recording has none.
    pub timeline: Option<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// `None` if it leaves the set-up as it was given.
    pub drawing: Option<String>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The reader drew, placed or moved something.
    #[default]
    Gesture,
    Undo,
    /// A preset, a button or a turn in the past took the place of what was there.
    Replacement,
    /// The page handed it over.
    Given,
}
