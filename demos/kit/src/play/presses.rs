//! When the reader's fingers leave a run.

use super::recording::Event;
use super::run::Run;

/// A tap can come and go between two ticks, so a press that works on the air lasts at least this long.
const SHORTEST_PRESS: u32 = 8;

#[derive(Default)]
pub(super) struct Presses {
    /// Fingers that the reader has lifted too soon.
    waiting: Vec<u32>,
}

impl Presses {
    pub fn hold(&mut self, run: &mut Run, finger: u32, place: (u16, u16)) {
        self.lift(run, |waiting, _| waiting == finger);
        run.perform(Event::Touch(finger, Some(place)));
    }

    /// An edit is finished at once, because no tick may be coming.
    pub fn let_go(&mut self, run: &mut Run, finger: u32) {
        if !run.scene().is_editing(finger) {
            self.waiting.push(finger);
            return self.lift_due(run);
        }
        if run.ticks_held(finger).is_some_and(|ticks| ticks < SHORTEST_PRESS) {
            run.perform(Event::CatchUp);
        }
        run.perform(Event::Touch(finger, None));
    }

    pub fn lift_due(&mut self, run: &mut Run) {
        self.lift(run, |_, ticks_held| ticks_held >= SHORTEST_PRESS);
    }

    pub fn lift_all_waiting(&mut self, run: &mut Run) {
        self.lift(run, |_, _| true);
    }

    /// Lets go of each waiting finger that `is_due`, given the finger and its ticks held.
    fn lift(&mut self, run: &mut Run, is_due: impl Fn(u32, u32) -> bool) {
        for finger in std::mem::take(&mut self.waiting) {
            match run.ticks_held(finger) {
                Some(ticks) if is_due(finger, ticks) => run.perform(Event::Touch(finger, None)),
                Some(_) => self.waiting.push(finger),
                None => {}
            }
        }
    }
}
