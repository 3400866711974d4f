//! The messages between a page and a worker that does one long task.

use paperwind_kit::columns::Columns;
use paperwind_kit::export::Format;
use paperwind_kit::recording::Recording;
use paperwind_kit::sheet::Sheet;
use paperwind_kit::{Setup, Try};
use serde::{Deserialize, Serialize};

use crate::sweep::Sweep;

/// A task that takes all of a worker's time, and so gets a worker of its own. To cancel it, end that worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Table(String),
    Replay(Recording, Columns),
    /// One step of a sweep, counted from 0, so that several workers can share it.
    SweepStep(Sweep, usize),
    /// The tries that one trial makes.
    Trial(Setup),
    /// The hash that each of these demos and queries ends on.
    Hashes(Vec<(String, String)>),
    /// Microseconds for the air's solve, a tank's tick and a basin's substep.
    Timings,
    /// The fields at the end of this run, as a file.
    Fields(Recording, Format),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum JobNotice {
    /// A job sent before this would be lost.
    Ready,
    Progress(f32),
    Done(Result<Sheet, String>),
    File(Vec<u8>),
    Tries(Vec<Try>),
}

impl JobNotice {
    pub fn sheet(&self) -> Option<&Sheet> {
        if let Self::Done(Ok(sheet)) = self { Some(sheet) } else { None }
    }
}
