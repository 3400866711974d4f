//! Running a recording again.

use super::columns::Columns;
use super::recording::Recording;
use super::run::{Progress, Run};
use crate::sheet::Sheet;

impl Recording {
    /// Does what the reader did at the run's present tick. Call it once for each tick, from 0.
    pub fn act_on(&self, run: &mut Run) {
        let tick = run.tick();
        let first = self.events.partition_point(|event| event.0 < tick);
        for (_, event) in self.events[first..].iter().take_while(|event| event.0 == tick) {
            run.perform(event.clone());
        }
    }
}

impl Run {
    /// Goes to the start of a recording of this demo.
    pub(super) fn start_on(&mut self, recording: &Recording) {
        self.renew(recording.setup.settings(&[self.spec()]));
        recording.act_on(self);
    }

    /// Follows a recording from tick 0 to its end, and shows `watch` each tick.
    pub fn follow(&mut self, recording: &Recording, progress: Progress<'_>, mut watch: impl FnMut(&Self)) {
        for tick in 0..=recording.ticks {
            self.run_to(tick);
            recording.act_on(self);
            progress(self.share_done(Some(recording.ticks)));
            watch(self);
        }
    }

    /// The same, for a row at each tick. With no events, this is what `paperwind run` prints.
    pub fn tabulate(&mut self, recording: &Recording, columns: Columns, progress: Progress<'_>) -> Sheet {
        let mut rows = Vec::new();
        self.follow(recording, progress, |run| rows.push(columns.row(run, run.tick() == recording.ticks)));
        Sheet { header: columns.header(self), rows }
    }
}
