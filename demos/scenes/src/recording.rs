//! A run as its starting settings and what the reader did at each tick. That is enough to repeat it exactly.

use serde::{Deserialize, Serialize};

use crate::query::{MOST_TICKS, Query};
use crate::sheet::Sheet;
use crate::{Input, Progress, Run, catalogue};

/// A recording stops at this many events, or at [`MOST_TICKS`].
pub const MOST_EVENTS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Input(Input),
    Drawing(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub id: String,
    pub query: String,
    /// Each comes after that many ticks.
    pub events: Vec<(u32, Event)>,
    /// The last tick that it covers.
    pub ticks: u32,
}

impl Recording {
    pub(crate) fn starting(run: &Run) -> Self {
        Self {
            id: run.spec().id.into(),
            query: run.settings().to_query(),
            events: Vec::new(),
            ticks: MOST_TICKS,
        }
    }

    pub(crate) fn add(&mut self, tick: u32, event: Event) {
        if self.events.len() == MOST_EVENTS {
            self.ticks = self.ticks.min(tick.saturating_sub(1));
        } else if tick <= self.ticks {
            self.events.push((tick, event));
        }
    }

    /// Runs it again. With no events, this is what `paperwind run` prints.
    pub fn replay(&self, progress: Progress<'_>) -> Result<Sheet, String> {
        let mut run = Run::new(Query::parse_strictly(catalogue::find(&self.id)?, &self.query)?.settings);
        let (mut sheet, mut events) =
            (Sheet { header: run_header(&run), rows: Vec::new() }, self.events.iter().peekable());
        for tick in 0..=self.ticks {
            run.run_to(tick);
            while let Some((_, event)) = events.next_if(|event| event.0 <= tick) {
                match event {
                    Event::Input(input) => run.apply(*input),
                    Event::Drawing(text) => run.load_drawing(text),
                }
            }
            sheet.rows.push(run_row(&run, tick == self.ticks));
            progress(run.share_done(Some(self.ticks)));
        }
        Ok(sheet)
    }
}

pub fn run_header(run: &Run) -> Vec<String> {
    let readouts = run.spec().readouts.iter().map(|readout| readout.name);
    ["tick"].into_iter().chain(readouts).chain(["hash"]).map(String::from).collect()
}

/// A hash is slow to find, so only the last row has one.
pub fn run_row(run: &Run, is_last: bool) -> Vec<String> {
    let readouts = run.scene().readouts().into_iter().map(|value| value.to_string());
    let hash = if is_last { run.hash() } else { String::new() };
    [run.tick().to_string()].into_iter().chain(readouts).chain([hash]).collect()
}
