//! Undoing what came before the run's start.
//!
//! A scene undoes its own edits, and that is recorded like any other button. But Reset, a link and a preset each
//! start a new run, whose recording must stand alone. So what they replace is kept here, and going back to it
//! starts a new run too.

use super::protocol::{Cause, Edit};
use super::run::Run;
use crate::Settings;
use crate::parts::Recent;
use crate::scene::Arrangement;
use crate::spec::MOST_UNDOS;

/// All of the reader's work in one run.
#[derive(Clone)]
pub(super) struct Work {
    undo_steps: Vec<Arrangement>,
    now: Arrangement,
    settings: Settings,
}

impl Work {
    pub fn is_in(&self, run: &Run) -> bool {
        run.arrangement().as_ref() == Some(&self.now)
    }
}

impl Run {
    fn arrangement(&self) -> Option<Arrangement> {
        let set_up = self.settings().values()[self.spec().set_up_param()?];
        Some(Arrangement { set_up, drawing: self.scene().drawing() })
    }

    /// `None` in a demo that has nothing to build.
    pub(super) fn work(&self) -> Option<Work> {
        let now = self.arrangement()?;
        Some(Work { undo_steps: self.scene().undo_steps(), now, settings: self.settings().clone() })
    }
}

struct Step {
    arrangement: Arrangement,
    /// If a link came next, each parameter that it changed, with the value before.
    before_link: Option<Vec<(usize, f32)>>,
}

pub(super) struct Undos {
    steps: Recent<Step>,
    /// What a shared run or set-up opened with. Reset goes back to it.
    shared: Option<Arrangement>,
    /// What the page takes the arrangement to be.
    reported: Option<Arrangement>,
    /// Of the change that it is about to hear of.
    cause: Cause,
}

impl Undos {
    pub fn new(run: &Run) -> Self {
        let steps = Recent::new(2 * MOST_UNDOS);
        Self { steps, shared: None, reported: run.arrangement(), cause: Cause::Gesture }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Keeps the work that `run` has just replaced.
    pub fn keep(&mut self, replaced: Option<Work>, run: &Run) {
        self.keep_work(replaced, run, false);
    }

    /// The same for a link, whose settings can be undone too.
    pub fn keep_before_link(&mut self, replaced: Option<Work>, run: &Run) {
        self.keep_work(replaced, run, true);
        self.shared = None;
    }

    pub fn forget(&mut self) {
        self.steps.clear();
    }

    /// Gives the cause of whatever change the page hears of next.
    pub fn blame(&mut self, cause: Cause) {
        self.cause = cause;
    }

    pub fn open_shared(&mut self, run: &Run) {
        self.shared = run.arrangement();
    }

    /// The drawing that Reset starts with.
    pub fn drawing_after_reset(&self, run: &Run) -> Option<String> {
        if run.spec().editing.is_none_or(|editing| editing.outlasts_reset) {
            return run.scene().drawing();
        }
        let set_up = run.arrangement()?.set_up;
        self.shared.clone().filter(|shared| shared.set_up == set_up)?.drawing
    }

    /// Restarts `run` on the newest step.
    pub fn undo(&mut self, run: &mut Run) {
        let (Some(step), Some(set_up)) = (self.steps.pop(), run.spec().set_up_param()) else { return };
        let mut settings = run.settings().clone();
        for (index, value) in step.before_link.unwrap_or_default() {
            settings.set(index, value);
        }
        settings.set(set_up, step.arrangement.set_up);
        run.restart_with(settings, step.arrangement.drawing);
    }

    /// The edit that the page has yet to hear of. What it gave is always reported, as the scene took it.
    pub fn news(&mut self, run: &Run) -> Option<Edit> {
        let (now, cause) = (run.arrangement()?, std::mem::take(&mut self.cause));
        let is_news = self.reported.replace(now.clone()).as_ref() != Some(&now) || cause == Cause::Given;
        is_news.then_some(Edit { drawing: now.drawing, cause })
    }

    fn keep_work(&mut self, replaced: Option<Work>, run: &Run, is_link: bool) {
        let Some(Work { undo_steps, now, settings }) = replaced else { return };
        for arrangement in undo_steps {
            self.steps.push(Step { arrangement, before_link: None });
        }
        let values = settings.values().iter().copied().enumerate();
        let changed: Vec<_> =
            values.filter(|&(index, value)| run.settings().values()[index] != value).collect();
        // A press of Undo must always change something.
        if run.arrangement().as_ref() != Some(&now) || (is_link && !changed.is_empty()) {
            self.steps.push(Step { arrangement: now, before_link: is_link.then_some(changed) });
        }
    }
}
