//! A run as its starting settings and what the reader did at each tick. That is enough to repeat it exactly.

use serde::{Deserialize, Serialize};

use crate::query::MOST_TICKS;
use crate::run::PRESS_GRAIN;
use crate::sheet::Sheet;
use crate::{Input, Progress, Run, Setup, catalogue};

/// A recording stops at this many events, or at [`MOST_TICKS`].
pub const MOST_EVENTS: usize = 50_000;

/// Numbers are places in the demo's spec, as in [`Input`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Set(usize, f32),
    Action(usize),
    /// A finger, and where it is in eighths of a paper cell.
    Touch(u32, Option<(u16, u16)>),
    Drawing(String),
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
    pub(crate) fn starting(run: &Run) -> Self {
        Self { setup: run.pinned_settings().to_setup(), events: Vec::new(), ticks: MOST_TICKS }
    }

    pub(crate) fn add(&mut self, tick: u32, event: Event) {
        if self.events.len() == MOST_EVENTS {
            self.ticks = self.ticks.min(tick.saturating_sub(1));
        } else if tick <= self.ticks {
            self.events.push((tick, event));
        }
    }

    /// Does what the reader did at the run's present tick. Call it once for each tick, from 0.
    pub fn act_on(&self, run: &mut Run) {
        let tick = run.tick();
        let first = self.events.partition_point(|event| event.0 < tick);
        for (_, event) in self.events[first..].iter().take_while(|event| event.0 == tick) {
            match event {
                Event::Set(index, value) => run.apply(Input::Set(*index, *value)),
                Event::Action(index) => run.apply(Input::Action(*index)),
                Event::Touch(finger, place) => {
                    let cells = |grains: u16| f32::from(grains) / PRESS_GRAIN;
                    run.apply(Input::Touch(*finger, place.map(|(x, y)| (cells(x), cells(y)))));
                }
                Event::Drawing(text) => run.load_drawing(text),
            }
        }
    }

    /// Runs it again. With no events, this is what `paperwind run` prints.
    pub fn replay(&self, progress: Progress<'_>) -> Sheet {
        let mut run = Run::new(self.setup.settings(catalogue::SPECS));
        let header = run_header(&run);
        let rows = (0..=self.ticks).map(|tick| {
            run.run_to(tick);
            self.act_on(&mut run);
            progress(run.share_done(Some(self.ticks)));
            run_row(&run, tick == self.ticks)
        });
        Sheet { header, rows: rows.collect() }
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
