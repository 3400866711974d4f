//! The messages between a page and its worker. One worker serves all the demos of a page, each in
//! a numbered slot. Both ends ship together, so this format is free to change.

use serde::{Deserialize, Serialize};

use crate::Input;
use crate::plot::Plot;
use crate::recording::Recording;
use crate::sheet::Sheet;
use crate::sweep::Sweep;

pub type Slot = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// Comes with the canvas to paint on.
    Open {
        id: String,
        query: String,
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
    PlayOrPause,
    Step,
    Reset,
    Input(Input),
    Text(String),
    Drawing(String),
    /// Lets the worker coarsen the demo if frames run long. True for a device that should start coarse.
    Adapt(bool),
    /// Asks for a report, to learn whether the worker is alive.
    Ping,
    /// Asks for the run so far.
    Recall,
    /// This takes all the worker's time, so each job gets a worker of its own. To cancel it, end that worker.
    Work(Job),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Table(String),
    Replay(Recording),
    Sweep(Sweep),
    /// The hash of each of these demos after this many ticks.
    Hashes(Vec<String>, u32),
    /// Microseconds for the air's solve, a tank's tick and a basin's substep.
    Timings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    /// Commands sent before this would be lost.
    Ready,
    Report(Slot, Report),
    Recording(Slot, Recording),
    Progress(f32),
    /// A job's result, and the same as CSV.
    Done(Result<(Sheet, String), String>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub tick: u32,
    /// Present exactly while paused.
    pub hash: Option<String>,
    pub readouts: Vec<f32>,
    pub message: Option<String>,
    /// Present just after the reader has changed it.
    pub drawing: Option<String>,
    /// Left out while the scene is at rest, because charts are slow to draw.
    pub plots: Option<Vec<Plot>>,
}
