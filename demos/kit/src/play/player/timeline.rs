//! A player's moves through time: into its own past, or along someone's shared run.

use super::{Mode, Player, Script};
use crate::play::presses::Presses;
use crate::play::protocol::{Cause, Report};
use crate::play::recording::Recording;
use crate::play::undo::Work;

/// A seek comes up for air this often, so that it can still be paused.
const SEEK_SLICE_MS: f64 = 40.0;

impl Player {
    /// The tick on its timeline that is farthest from a checkpoint.
    pub fn farthest_tick(&self) -> u32 {
        self.checkpoints.farthest_tick(self.end())
    }

    pub(super) fn shared_run(&self) -> Option<&Recording> {
        self.script.as_ref().filter(|script| script.is_shared).map(|script| &script.recording)
    }

    pub(super) fn is_at_shared_end(&self) -> bool {
        self.shared_run().is_some_and(|shared| self.run.tick() >= shared.ticks)
    }

    /// The tick that it is at, or is making for.
    pub(super) fn aim(&self) -> u32 {
        if let Mode::Seeking { to, .. } = self.mode { to } else { self.run.tick() }
    }

    /// The last tick of its timeline.
    pub(super) fn end(&self) -> u32 {
        self.script.as_ref().map_or(self.run.tick(), |script| script.recording.ticks)
    }

    pub(super) fn forget_past(&mut self) {
        self.script = None;
        self.presses = Presses::default();
        self.checkpoints.forget_from(0);
    }

    /// All that the reader has made, even if they are looking at a time before it.
    pub(super) fn work(&self) -> Option<Work> {
        self.script.as_ref().and_then(|script| script.present.clone()).or_else(|| self.run.work())
    }

    pub(super) fn follow(&mut self, recording: Recording) {
        self.forget_past();
        self.run.start_on(&recording);
        self.undos.open_shared(&self.run);
        self.note_edit(Cause::Given);
        // A set-up has nothing to follow.
        self.script = (recording.ticks > 0).then_some(Script { recording, is_shared: true, present: None });
        if let Mode::Seeking { to, .. } = &mut self.mode {
            *to = self.script.as_ref().map_or(*to, |script| script.recording.ticks.min(*to));
        }
    }

    /// The work waits for `advance`, so that a Reset or a Pause is never queued behind a run of steps.
    pub(super) fn seek(&mut self, to: u32) {
        let to = match self.shared_run() {
            Some(shared) => to.min(shared.ticks),
            None if self.run.is_recorded() => to,
            None => to.max(self.run.tick()),
        };
        if to < self.run.tick() && self.script.is_none() {
            self.presses.lift_all_waiting(&mut self.run);
            let present = self.run.work();
            self.script =
                self.run.recording().map(|recording| Script { recording, is_shared: false, present });
        }
        self.mode = Mode::Seeking { to, shows_paused: true };
    }

    /// Goes as near to `to` as it can without ticking, and without passing it.
    pub(super) fn jump_toward(&mut self, to: u32) {
        let is_behind = to < self.run.tick();
        let Some(Script { recording, .. }) = &self.script else { return };
        match self.checkpoints.latest_by(to) {
            Some(kept) if is_behind || kept.tick() > self.run.tick() => self.run.restore(kept, recording),
            None if is_behind => self.run.start_on(recording),
            _ => {}
        }
    }

    /// Leaves the script where it stands, and lifts any fingers that it had down. A shared run that had ended plays on.
    pub(super) fn take_over(&mut self) {
        if let Some(script) = &self.script {
            // What was made later than this is no longer on the page.
            if script.is_shared || script.present.as_ref().is_some_and(|present| !present.is_in(&self.run)) {
                self.undos.blame(Cause::Replacement);
            }
            self.set_paused(self.shows_paused() && !self.is_at_shared_end());
            self.leave_script();
        }
    }

    pub(super) fn leave_script(&mut self) {
        self.script = None;
        self.run.lift_all();
        self.checkpoints.forget_from(self.run.tick());
    }

    pub(super) fn hurry(&mut self, to: u32, now_ms: &dyn Fn() -> f64) -> Report {
        self.jump_toward(to);
        let deadline = now_ms() + SEEK_SLICE_MS;
        while self.run.tick() < to && now_ms() < deadline {
            self.tick();
        }
        let has_arrived = self.run.tick() >= to;
        if has_arrived {
            (self.mode, self.needs_paint) = (Mode::Paused, true);
        }
        self.report(has_arrived)
    }
}
