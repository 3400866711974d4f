//! A reader's edits to a program. Each keystroke is kept, mistakes and all, and the worker hears of it when they pause.

use paperwind_kit::Settings;
use paperwind_work::Step;
use paperwind_work::kinds::Making;

use super::{Change, Effect, Session, Turn};
use crate::making;

/// An edit that removes more than this many bytes leaves the earlier text as a version of its own.
const LARGE_CUT: usize = 40;

impl Session {
    /// `before` is what the editor showed until now.
    pub fn keep_program(&mut self, turn: &mut Turn, before: &str, text: &str) {
        let (settings, usual) = (self.settings(), Settings::defaults(self.spec()));
        let Some(bench) = self.bench.as_mut() else { return };
        // After a step back in time, the editor shows an older text than the one that is kept.
        let carries_on = bench.shown.text.as_deref().unwrap_or(usual.text()) == before
            && removed(before, text) <= LARGE_CUT;
        let making =
            Making { text: (text != usual.text()).then(|| text.into()), ..making::of(&settings, None) };
        let is_first = bench.kept().is_none() || self.is_as_opened;
        bench.keep(turn.store, making, if carries_on { Step::Edit } else { Step::Replace });
        // Browsers limit how often history may be written.
        turn.effects.extend(is_first.then_some(Effect::Mark(bench.thread)));
        self.shared_run = None;
        self.note_reader(true);
    }

    pub fn run_program(&mut self, turn: &mut Turn, text: &str) {
        self.ask(turn, Change::Program(text.into()));
    }
}

/// How many bytes of `before` lie between what the two start with and what they end with.
fn removed(before: &str, after: &str) -> usize {
    let same_start = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
    let same_end = before.bytes().rev().zip(after.bytes().rev()).take_while(|(a, b)| a == b).count();
    before.len() - (same_start + same_end).min(before.len().min(after.len()))
}
