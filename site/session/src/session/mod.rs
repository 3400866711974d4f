//! What a session holds, and what it hears from the worker and the store.

mod acts;
mod programs;

use std::collections::VecDeque;

use paperwind_kit::framing::Frame;
use paperwind_kit::protocol::{Cause, Command, Report};
use paperwind_kit::query::{Controls, Query};
use paperwind_kit::{Event, Settings, Spec};
use paperwind_scenes::share::Shared;
use paperwind_work::kinds::{Making, Preferences};
use paperwind_work::{HOME, Shelf, Step, Store, Thread, Work};

use crate::bench::{Bench, News};
use crate::making;
use crate::tries::TryBook;

const UNREADABLE: &str = "What you made here before cannot be read, so it has been left as it is.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Loading,
    Running,
    Paused,
    Failed,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Loading => "loading",
            Self::Running => "running",
            Self::Paused => "paused",
            Self::Failed => "failed",
        }
    }
}

/// How a demo comes to be on a page.
pub struct Opening {
    pub query: Query,
    pub is_embedded: bool,
    /// The page's address follows its controls.
    pub owns_address: bool,
    /// The address holds a shared run.
    pub has_run: bool,
    /// What an [`Effect::Mark`] left on this very page, before a reload or a step Back.
    pub left_on: Option<Thread>,
}

/// What the page is to do.
#[derive(Debug)]
pub enum Effect {
    Send(Command),
    /// Note this with the page's place in the browser's history.
    Mark(Thread),
    /// Take a small picture of the demo once it has been painted, for [`Session::keep_picture`].
    Photograph,
    /// All the settings have been replaced, so anything half typed is to be dropped.
    Renew,
    Complain(&'static str),
}

/// What the worker has been asked, and has yet to answer.
#[derive(Clone)]
enum Change {
    Set(usize, f32),
    Text(String),
    /// Only the worker can tell whether it has a mistake, so it is not shown as a setting until then.
    Program(String),
    /// The drawing that the demo opens with.
    Drawing,
    Replay,
    Afresh(Settings, Option<String>, Purpose),
}

#[derive(Clone, Copy)]
enum Purpose {
    Link,
    Defaults,
    Restore,
    /// The store has changed.
    Follow,
}

#[derive(Clone)]
pub struct Session {
    /// As the page has it now. Its settings are as the worker last reported them.
    query: Query,
    asked: VecDeque<Change>,
    /// The opening settings: what Defaults restores, and what a link in the prose starts from.
    home: Settings,
    /// It must be the same run for everyone who opens the link.
    is_fixed: bool,
    /// No setting has been changed, so the address still says all that it did.
    is_as_opened: bool,
    state: State,
    /// A worker has the demo, or will have.
    is_open: bool,
    tick: u32,
    timeline: Option<(u32, u32)>,
    can_undo: bool,
    is_replaying: bool,
    awaits_run: bool,
    shared_run: Option<Shared>,
    /// The tick at which the link last followed is to pause, and whether it has done so.
    link_stop: Option<(u32, bool)>,
    bench: Option<Bench>,
    preferences: Option<Shelf<Preferences>>,
    tries: Option<TryBook>,
}

/// The store, and room for the effects of one act.
pub struct Turn<'a> {
    pub store: &'a Store<'a>,
    pub effects: Vec<Effect>,
}

impl Turn<'_> {
    fn send(&mut self, command: Command) {
        self.effects.push(Effect::Send(command));
    }
}

impl Session {
    pub fn new(store: &Store, opening: Opening) -> Self {
        let Opening { mut query, is_embedded, owns_address, has_run, left_on } = opening;
        let (spec, is_lean) = (query.settings.spec(), query.framing.frame != Frame::Full);
        let is_fixed =
            is_embedded || has_run || query.until.or(query.stop).is_some() || query.engine.is_some();
        // A figure shows what its sentence says, whatever the reader has stored.
        let is_own = !is_fixed && !is_lean;
        // An address that follows the controls cannot say where home is.
        let home = if owns_address && !is_lean { Settings::defaults(spec) } else { query.settings.clone() };

        let preferences = (spec.is_remembered && is_own).then(|| Shelf::<Preferences>::new(spec.id));
        let mut settings = query.settings.clone();
        if let Some(shelf) = &preferences {
            settings = Query::parse(spec, &shelf.current(store).query).settings;
            settings.take_from(&query.settings, &query.given);
        }
        let bench =
            making::is_for_making(spec).then(|| Bench::open(store, &query, &mut settings, !is_own, left_on));
        let resumed = bench.as_ref().filter(|bench| Some(bench.thread) == left_on).and_then(Bench::kept);
        // A shape shows only with the settings that put it to use, so a bare address takes those up too.
        let is_bare = owns_address && is_own && query.given.is_empty() && spec.outline_params().is_some();
        let shape =
            bench.as_ref().and_then(Bench::kept).filter(|kept| is_bare && making::is_in_use(kept, spec));
        if let Some(making) = resumed.filter(|_| !owns_address).or(shape) {
            settings = making::settings(making, spec);
            // Those hold the program that last ran, and the reader may have typed more.
            making::apply(making, &mut settings);
        }
        let shows_charts = query.framing.charts.as_ref().map_or(!is_lean, |charts| !charts.is_empty());
        query.settings = settings;
        Self {
            asked: VecDeque::new(),
            home,
            is_fixed,
            is_as_opened: resumed.is_none(),
            state: State::Loading,
            is_open: false,
            tick: 0,
            timeline: None,
            can_undo: false,
            is_replaying: false,
            awaits_run: has_run && resumed.is_none(),
            shared_run: None,
            link_stop: None,
            tries: (spec.has_tries && shows_charts).then(|| TryBook::open(store, spec.id)),
            bench,
            preferences,
            query,
        }
    }

    pub fn spec(&self) -> &'static Spec {
        self.home.spec()
    }

    /// As the controls show them.
    pub fn settings(&self) -> Settings {
        let mut settings = self.query.settings.clone();
        for change in &self.asked {
            change.apply(&mut settings);
        }
        settings
    }

    /// All that the page has, as a link to it would say.
    pub fn query(&self) -> Query {
        let is_at = |tick: u32| self.state == State::Paused && self.tick == tick;
        let link_stop = self.link_stop.filter(|&(tick, is_spent)| !is_spent || is_at(tick));
        Query {
            settings: self.settings(),
            until: self.query.until.filter(|&tick| self.is_as_opened && (is_at(tick) || self.tick < tick)),
            stop: link_stop.map(|(tick, _)| tick).or(self.query.stop),
            ..self.query.clone()
        }
    }

    pub fn home(&self) -> &Settings {
        &self.home
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn rate(&self) -> f32 {
        self.query.rate
    }

    /// The version of the engine that the link was made on.
    pub fn engine(&self) -> Option<&str> {
        self.query.engine.as_deref()
    }

    pub fn is_as_opened(&self) -> bool {
        self.is_as_opened
    }

    /// The tick that it is at or is making for, and the last that it can go to.
    pub fn timeline(&self) -> Option<(u32, u32)> {
        self.timeline
    }

    pub fn can_undo(&self) -> bool {
        self.can_undo
    }

    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    /// The demo cannot open until [`Self::take_run`].
    pub fn awaits_run(&self) -> bool {
        self.awaits_run
    }

    pub fn shared_run(&self) -> Option<&Shared> {
        self.shared_run.as_ref()
    }

    /// What is drawn or placed in the picture.
    pub fn drawing(&self) -> Option<String> {
        making::apply(&self.bench.as_ref()?.shown, &mut self.home.clone())
    }

    /// What is shown is what a plain visit to the demo opens.
    pub fn is_current_work(&self) -> bool {
        self.bench.as_ref().is_some_and(|bench| {
            bench.thread == HOME && bench.kept().is_some_and(|kept| kept.covers(&bench.shown))
        })
    }

    /// Something has taken the place of what the reader made, which [`Self::bring_back`] would undo.
    pub fn has_aside(&self) -> bool {
        self.bench.as_ref().is_some_and(|bench| bench.aside.is_some())
    }

    pub fn has_tries(&self) -> bool {
        self.tries.as_ref().is_some_and(|tries| !tries.is_empty())
    }

    /// The run in the address, or `None` if it cannot be read.
    pub fn take_run(&mut self, run: Option<Shared>) {
        if let Some(run) = run {
            self.query.settings = run.recording.setup.settings(&[self.spec()]);
            (self.query.engine, self.shared_run) = (Some(run.engine.clone()), Some(run));
        }
        self.awaits_run = false;
    }

    /// Opens the demo in a worker, at first or after a failure. The first command goes with the canvas.
    /// A reader who prefers less motion gets its telling moment, paused.
    pub fn open(&mut self, turn: &mut Turn, prefers_stillness: bool, starts_coarse: bool) {
        self.lay_down_locked_tool(turn);
        let Query { paused, until, stop, rate, framing, settings, .. } = self.query.clone();
        let still = (!paused && prefers_stillness).then(|| stop.unwrap_or(framing.telling_tick(self.spec())));
        (self.state, self.is_open) = (State::Loading, true);
        turn.send(Command::Open { setup: settings.to_setup(), paused, until: until.or(still) });
        turn.send(Command::Look(framing.crop_of(self.spec())));
        turn.send(Command::Rate(rate));
        let pace = stop
            .map(|tick| Command::StopAt(Some(tick)))
            .into_iter()
            .chain(framing.repeat.map(Command::LoopAt));
        for command in pace.chain(self.tries.as_ref().map(TryBook::command)) {
            turn.send(command);
        }
        if let Some(Shared { recording, .. }) = &self.shared_run {
            turn.send(Command::Replay(recording.clone()));
            self.asked.push_back(Change::Replay);
        } else if let Some(drawing) = self.drawing() {
            turn.send(Command::Drawing(drawing));
            self.asked.push_back(Change::Drawing);
        }
        self.is_fixed |= prefers_stillness;
        self.adapt(turn, starts_coarse);
    }

    /// A new worker is on its way.
    pub fn await_worker(&mut self) {
        self.state = State::Loading;
    }

    /// The worker is gone. What it had not answered is taken as done, for the next one to open with.
    pub fn fail(&mut self, turn: &mut Turn) {
        (self.state, self.is_open) = (State::Failed, false);
        while let Some(change) = self.asked.pop_front() {
            self.settle(turn, change);
        }
    }

    pub fn hear(&mut self, turn: &mut Turn, report: &Report) {
        let before =
            std::mem::replace(&mut self.query.settings, report.settings.settings(&[self.home.spec()]));
        let answered = if report.is_answer { self.asked.pop_front() } else { None };
        // A handle, a button or a step back in time can change a setting too.
        if answered.is_none() && !report.is_replaying && before != self.query.settings {
            self.note_reader(true);
        }
        match (&report.edit, answered) {
            (Some(edit), Some(change)) if edit.cause == Cause::Given => {
                self.shown(turn, change, edit.drawing.clone())
            }
            (Some(edit), _) => {
                let step = match edit.cause {
                    Cause::Gesture => Step::Edit,
                    Cause::Undo => Step::Undo,
                    Cause::Replacement | Cause::Given => Step::Replace,
                };
                self.keep(turn, making::of(&self.query.settings, edit.drawing.clone()), step);
            }
            (None, Some(change @ Change::Afresh(..))) => self.shown(turn, change, None),
            // Only now is a new shape or program in the picture.
            (None, Some(Change::Text(_) | Change::Program(_))) => {
                turn.effects.extend(self.bench.as_ref().map(|_| Effect::Photograph))
            }
            (None, _) => {}
        }
        if let Some(tries) = self.tries.as_mut().filter(|_| !report.is_replaying) {
            tries.add(turn.store, &report.new_tries);
        }

        let state = if report.hash.is_some() { State::Paused } else { State::Running };
        // Two links in a row may stop at one tick, so the first's pause must not be taken for the second's.
        if self.asked.is_empty() && state == State::Paused && self.link_stop == Some((report.tick, false)) {
            self.link_stop = Some((report.tick, true));
            turn.send(Command::StopAt(self.query.stop));
        }
        (self.state, self.tick, self.timeline) = (state, report.tick, report.timeline);
        (self.can_undo, self.is_replaying) = (report.can_undo, report.is_replaying);
        if !self.is_replaying {
            self.lay_down_locked_tool(turn);
        }
    }

    /// The store may have changed, in this tab or in another.
    pub fn follow_store(&mut self, turn: &mut Turn) {
        if let Some(tries) = &mut self.tries
            && tries.follow(turn.store)
        {
            turn.send(tries.command());
        }
        let Some(bench) = &mut self.bench else { return };
        let (wanted, is_cleared) = match bench.news(turn.store) {
            Some(News::CarriedOn(newest)) => (newest, false),
            Some(News::Cleared) => (Making { text: None, ..bench.shown.clone() }, true),
            None => return,
        };
        // It counts as shown at once, so that a second change is followed too.
        bench.show_given(wanted.clone(), false);
        let mut settings = self.settings();
        let drawing = making::apply(&wanted, &mut settings);
        self.ask(turn, Change::Afresh(settings, drawing, Purpose::Follow));
        if is_cleared {
            turn.send(Command::ForgetUndos);
        }
    }

    /// `picture` is a JPEG, in base64.
    pub fn keep_picture(&mut self, turn: &mut Turn, picture: String) {
        if let Some(bench) = &mut self.bench {
            bench.amend(turn.store, |kept| kept.picture = Some(picture));
        }
    }

    fn ask(&mut self, turn: &mut Turn, change: Change) {
        if let Change::Afresh(..) = change {
            self.shared_run = None;
            turn.effects.push(Effect::Renew);
        }
        if !self.is_open {
            return self.settle(turn, change);
        }
        turn.send(match &change {
            Change::Set(index, value) => Command::Do(Event::Set(*index, *value)),
            Change::Text(text) | Change::Program(text) => Command::Text(text.clone()),
            Change::Afresh(settings, drawing, _) => {
                Command::StartAfresh(settings.to_setup(), drawing.clone())
            }
            Change::Drawing | Change::Replay => unreachable!("only an opening sends these"),
        });
        self.asked.push_back(change);
    }

    /// Does what a worker would have done.
    fn settle(&mut self, turn: &mut Turn, change: Change) {
        change.apply(&mut self.query.settings);
        match &change {
            Change::Set(index, _) if self.spec().set_up_param() == Some(*index) => {
                self.keep(turn, making::of(&self.query.settings, None), Step::Replace)
            }
            Change::Program(text) => _ = self.query.settings.set_text(text),
            Change::Afresh(_, drawing, _) => self.shown(turn, change.clone(), drawing.clone()),
            _ => {}
        }
    }

    /// The picture now holds this drawing, in answer to that change.
    fn shown(&mut self, turn: &mut Turn, change: Change, drawing: Option<String>) {
        let (making, was_asked_for) = (making::of(&self.query.settings, drawing), self.drawing().is_some());
        let Some(bench) = &mut self.bench else { return };
        match change {
            Change::Afresh(.., Purpose::Link) => bench.show_link(turn.store, making),
            Change::Afresh(.., Purpose::Defaults) => self.keep(turn, making, Step::Replace),
            Change::Afresh(.., Purpose::Restore) => {
                bench.restore(turn.store, making);
                self.note_kept(turn);
            }
            Change::Drawing if was_asked_for && making.is_blank() => {
                turn.effects.push(Effect::Complain(UNREADABLE));
                bench.show_given(making, false);
            }
            // The page may have been left too soon for one.
            Change::Drawing if bench.kept().is_some_and(|kept| kept.picture.is_none()) => {
                turn.effects.push(Effect::Photograph)
            }
            Change::Replay => bench.show_given(making, true),
            _ => bench.show_given(making, false),
        }
    }

    fn keep(&mut self, turn: &mut Turn, making: Making, step: Step) {
        if let Some(bench) = &mut self.bench {
            bench.keep(turn.store, making, step);
            self.note_kept(turn);
        }
    }

    fn note_kept(&mut self, turn: &mut Turn) {
        let Some(bench) = &self.bench else { return };
        // The page is no longer the run that it opened with.
        (self.shared_run, self.is_as_opened) = (None, false);
        turn.effects.push(Effect::Mark(bench.thread));
        turn.effects.extend((!bench.shown.is_blank()).then_some(Effect::Photograph));
    }

    fn note_reader(&mut self, has_changed_settings: bool) {
        self.is_as_opened &= !has_changed_settings;
        if let Some(tries) = &mut self.tries {
            tries.has_reader = true;
        }
    }

    /// Has the worker judge afresh whether this device keeps up.
    fn adapt(&self, turn: &mut Turn, starts_coarse: bool) {
        if !self.is_fixed {
            turn.send(Command::Adapt(starts_coarse));
        }
    }

    /// Under a lock, the reader could not put down a tool that the link's maker had left in hand.
    fn lay_down_locked_tool(&mut self, turn: &mut Turn) {
        let Some(tool) = self.spec().tool_param().filter(|_| self.query.controls == Controls::Lock) else {
            return;
        };
        let usual = self.spec().params[tool].default;
        if self.settings().values()[tool] != usual {
            self.ask(turn, Change::Set(tool, usual));
        }
    }
}

impl Change {
    fn apply(&self, settings: &mut Settings) {
        match self {
            Self::Set(index, value) => _ = settings.set(*index, *value),
            Self::Text(text) => _ = settings.set_text(text),
            Self::Afresh(new, ..) => *settings = new.clone(),
            Self::Program(_) | Self::Drawing | Self::Replay => {}
        }
    }
}
