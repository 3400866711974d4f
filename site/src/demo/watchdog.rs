//! Tells a slow worker from a dead one.
//!
//! A worker that the browser kills raises no error, and one in the middle of a tick cannot answer. So silence
//! means death soon unless a setting that can be costly has not yet been seen to run quickly.

use std::time::Duration;

use leptos::prelude::*;
use paperwind_kit::Settings;
use paperwind_kit::protocol::Command;
use paperwind_session::Session;

use super::live::{Live, State};

const CHECK_EVERY: Duration = Duration::from_secs(1);

/// How many checks a worker may leave a question unanswered: with settings known to be quick, and with any others.
const PATIENCE: u32 = 10;
const LONG_PATIENCE: u32 = 120;

/// Ticks from one check to the next, at the usual rate.
const SLOW_TICKS: f32 = 4.0;
const QUICK_TICKS: f32 = 8.0;

/// The reader is told after this many slow checks, since fewer may be only a busy system.
const SLOW_CHECKS: u32 = 3;

/// It watches one worker, and sets no timer while there is nothing to wait for.
#[derive(Clone, Copy)]
pub struct Watchdog {
    watch: StoredValue<Watch>,
    on_death: Callback<()>,
}

#[derive(Default)]
struct Watch {
    paces: Vec<Pace>,
    /// Present while the worker owes an answer.
    silent_checks: Option<u32>,
    has_timer: bool,
}

impl Watchdog {
    pub fn new(on_death: Callback<()>) -> Self {
        Self { watch: StoredValue::default(), on_death }
    }

    pub fn add(self, live: Live) {
        self.watch.write_value().paces.push(Pace::new(live));
    }

    /// The parameters that seem to have made this demo slow, by index, with the values that they had.
    pub fn suspects(self, live: Live) -> Signal<Vec<(usize, f32)>> {
        let watch = self.watch.read_value();
        let pace = watch.paces.iter().find(|pace| pace.live.slot == live.slot);
        pace.map(|pace| pace.suspects.into()).unwrap_or_default()
    }

    pub fn expect_answer(self) {
        self.watch.write_value().silent_checks.get_or_insert(0);
        self.set_timer();
    }

    pub fn hear(self) {
        self.watch.write_value().silent_checks = None;
        self.set_timer();
    }

    /// The worker is gone, and owes nothing.
    pub fn stand_down(self) {
        let mut watch = self.watch.write_value();
        watch.silent_checks = None;
        for pace in &mut watch.paces {
            pace.clear();
        }
    }

    pub fn set_timer(self) {
        let mut watch = self.watch.write_value();
        if !std::mem::replace(&mut watch.has_timer, true) {
            for pace in &mut watch.paces {
                pace.before = Moment::of(pace.live);
            }
            set_timeout(move || self.check(), CHECK_EVERY);
        }
    }

    fn check(self) {
        let mut watch = self.watch.write_value();
        watch.has_timer = false;
        watch.silent_checks = watch.silent_checks.map(|checks| checks + 1);
        let silent_checks = watch.silent_checks;
        for pace in &mut watch.paces {
            pace.judge(silent_checks.is_some_and(|checks| checks > 1));
        }
        let patience = if watch.paces.iter().all(Pace::is_known_quick) { PATIENCE } else { LONG_PATIENCE };
        let playing = || watch.paces.iter().filter(|pace| is_playing(pace.live));
        let stalled = playing().find(|pace| pace.ticks_made() == Some(0)).map(|pace| pace.live);
        let is_any_playing = playing().next().is_some();
        drop(watch);

        match (silent_checks, stalled) {
            (Some(checks), _) if checks > patience => self.on_death.run(()),
            (None, Some(live)) => live.send(Command::Ping),
            _ if silent_checks.is_some() || is_any_playing => self.set_timer(),
            _ => {}
        }
    }
}

fn is_playing(live: Live) -> bool {
    let has_time = live.presence.visible.get_untracked() && live.presence.has_time.get_untracked();
    has_time && live.state.get_untracked() == State::Running
}

/// A demo as it stood at a check.
struct Moment {
    /// Present if it was playing.
    tick: Option<u32>,
    values: Vec<f32>,
}

impl Moment {
    fn of(live: Live) -> Self {
        let tick = is_playing(live).then(|| live.shown.tick.get_untracked());
        Self { tick, values: live.settings.read_untracked().values().into() }
    }
}

/// What has been seen of one demo's speed.
struct Pace {
    live: Live,
    before: Moment,
    /// The parameters' values when it last ran quickly.
    quick_values: Vec<f32>,
    slow_checks: u32,
    suspects: RwSignal<Vec<(usize, f32)>>,
}

impl Pace {
    fn new(live: Live) -> Self {
        // An author has tried a figure's settings. An address or the browser's storage may hold any.
        let trusted = if live.presence.is_patient {
            live.peek(|session| session.home().clone())
        } else {
            Settings::defaults(live.spec)
        };
        let (before, quick_values) = (Moment::of(live), trusted.values().into());
        Self { live, before, quick_values, slow_checks: 0, suspects: RwSignal::default() }
    }

    /// The costly settings in force that it has not run quickly with.
    fn untried(&self) -> Vec<(usize, f32)> {
        let settings = self.live.settings.read_untracked();
        let is_costly = |index: usize| settings.spec().params[index].is_costly && settings.has_effect(index);
        let values = settings.values().iter().copied().enumerate();
        values.filter(|&(index, value)| is_costly(index) && value != self.quick_values[index]).collect()
    }

    /// A replay may change a setting at any tick, before the page can hear of it.
    fn is_known_quick(&self) -> bool {
        !self.live.peek(Session::is_replaying) && self.untried().is_empty()
    }

    /// Since the last check, if it was playing then.
    fn ticks_made(&self) -> Option<u32> {
        self.before.tick.map(|before| self.live.shown.tick.get_untracked().saturating_sub(before))
    }

    /// `is_overdue` says that the worker has owed an answer since before the last check.
    fn judge(&mut self, is_overdue: bool) {
        let (settings, rate) = (self.live.settings.get_untracked(), self.live.peek(Session::rate).min(1.0));
        let made = self.ticks_made().map(|ticks| ticks as f32);
        // Even in slow motion, a tick or two proves nothing.
        let is_quick = made.is_some_and(|made| made >= (QUICK_TICKS * rate).max(3.0));
        let is_behind = is_playing(self.live) && made.is_some_and(|made| made < SLOW_TICKS * rate);
        if is_quick && settings.values() == self.before.values {
            self.quick_values = settings.values().into();
            self.clear();
        } else if is_behind || (is_overdue && self.live.presence.visible.get_untracked()) {
            self.slow_checks += 1;
            if self.slow_checks >= SLOW_CHECKS {
                self.suspects.set(self.untried());
            }
        }
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.slow_checks) >= SLOW_CHECKS {
            self.suspects.set(Vec::new());
        }
    }
}
