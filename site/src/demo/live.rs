//! One demo's session, as signals for the components that show it, with its ways to the worker and the desk.

use std::collections::VecDeque;

use leptos::prelude::*;
use paperwind_core::Vec2;
use paperwind_kit::framing::{Crop, Frame, Framing};
use paperwind_kit::protocol::{Command, Report, Snapshot};
use paperwind_kit::query::{Controls, Query};
use paperwind_kit::{Event, Settings, Spec};
use paperwind_session::{Effect as Deed, Opening, Session, Turn};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::mark;
use super::presence::Presence;
use super::shown::Shown;
use crate::chart::KeptCurves;
use crate::page::{DemoBlock, Layout};
use crate::request::{Reply, Request};
use crate::site::Site;
use crate::work::with_store;

pub use paperwind_session::State;

#[derive(Clone, Copy)]
pub struct Live {
    pub spec: &'static Spec,
    pub family: usize,
    pub slot: u32,
    /// The id of its root element.
    pub anchor: StoredValue<String>,
    pub framing: StoredValue<Framing>,
    pub controls: Controls,
    pub main_tools: StoredValue<Vec<String>>,
    /// Its query is the page's own, and not one that a text gives it.
    pub owns_query: bool,
    pub presence: Presence,
    /// Only [`Self::act`] changes it.
    session: RwSignal<Session>,
    pub settings: Memo<Settings>,
    pub state: Memo<State>,
    pub shown: Shown,
    pub curves: KeptCurves,
    /// Fires when all the settings are replaced, so that anything half typed is dropped.
    pub renewal: Trigger,
    /// What has been made needs a new picture to be known by.
    pub wants_picture: RwSignal<bool>,
    /// What went wrong, in words.
    pub problems: RwSignal<Vec<String>>,
    to_worker: Callback<Command>,
    desk: Desk,
}

#[derive(Clone, Copy)]
struct Desk {
    address: StoredValue<String>,
    /// What is to become of each snapshot that has been asked for.
    awaited: StoredValue<VecDeque<SnapshotUse>>,
}

type SnapshotUse = fn(Live, Snapshot) -> Request;

impl Live {
    pub fn new(
        site: &Site,
        slot: u32,
        block: &DemoBlock,
        query: Query,
        has_run: bool,
        to_worker: Callback<Command>,
    ) -> Self {
        let (spec, framing, controls) = (query.settings.spec(), query.framing.clone(), query.controls);
        let problems = RwSignal::new(query.problems.iter().map(ToString::to_string).collect());
        let opening = Opening {
            query,
            is_embedded: site.page.layout == Layout::Embed,
            owns_address: site.page.layout == Layout::Demo && block.opening.is_none(),
            has_run,
            left_on: mark::read(&block.anchor),
        };
        let session = RwSignal::new(with_store(|store| Session::new(store, opening)));
        let address = StoredValue::new(site.address(&site.page.scripts.desk));
        Self {
            spec,
            family: block.family,
            slot,
            anchor: StoredValue::new(block.anchor.clone()),
            presence: Presence::new(framing.frame != Frame::Full && block.opening.is_some()),
            framing: StoredValue::new(framing),
            controls,
            main_tools: StoredValue::new(block.main_tools.clone()),
            owns_query: block.opening.is_none(),
            session,
            settings: Memo::new(move |_| session.read().settings()),
            state: Memo::new(move |_| session.read().state()),
            shown: Shown::new(block.overlay.clone()),
            curves: KeptCurves::new(spec),
            renewal: Trigger::new(),
            wants_picture: RwSignal::new(false),
            problems,
            to_worker,
            desk: Desk { address, awaited: StoredValue::default() },
        }
    }

    /// One fact about the session, which follows it.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.session.read()))
    }

    /// The same, as it is now.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_untracked())
    }

    /// Changes the session, and does what it asks for.
    pub fn act<T>(self, change: impl FnOnce(&mut Session, &mut Turn) -> T) -> T {
        let (result, deeds) = with_store(|store| {
            let mut turn = Turn { store, effects: Vec::new() };
            (change(&mut self.session.write(), &mut turn), turn.effects)
        });
        deeds.into_iter().for_each(|deed| self.carry_out(deed));
        result
    }

    fn carry_out(self, deed: Deed) {
        match deed {
            Deed::Send(command) => self.send(command),
            Deed::Mark(thread) => mark::write(&self.anchor.read_value(), thread),
            Deed::Photograph => self.wants_picture.set(true),
            Deed::Renew => self.renewal.notify(),
            Deed::Complain(words) => self.problems.write().push(words.into()),
        }
    }

    /// For what changes neither the settings nor the work.
    pub fn send(self, command: Command) {
        self.to_worker.run(command);
    }

    pub fn receive(self, report: Report) {
        let was_running = self.state.get_untracked() == State::Running;
        self.act(|session, turn| session.hear(turn, &report));
        let is_running = self.state.get_untracked() == State::Running;
        self.shown.take(report, was_running && is_running);
        if was_running && !is_running && self.peek(|session| session.query().until.is_none()) {
            self.describe();
        }
    }

    pub fn choose(self, index: usize, value: f32) {
        self.act(|session, turn| session.choose(turn, index, value));
    }

    /// False if the text is not allowed.
    pub fn write(self, text: &str) -> bool {
        self.act(|session, turn| session.write(turn, text))
    }

    pub fn press(self, button: usize) {
        self.act(|session, turn| session.perform(turn, Event::Action(button)));
    }

    pub fn touch(self, finger: u32, place: Option<Vec2>) {
        self.act(|session, turn| session.perform(turn, Event::touch(finger, place)));
    }

    /// Asks the worker for a snapshot, which then goes to the desk.
    pub fn ask_desk_with_snapshot(self, request: SnapshotUse) {
        self.desk.awaited.write_value().push_back(request);
        self.send(Command::Recall);
    }

    pub fn receive_snapshot(self, mut snapshot: Snapshot) {
        self.curves.put_behind(&mut snapshot.plots, &self.settings.read_untracked());
        let request = self.desk.awaited.write_value().pop_front();
        if let Some(request) = request {
            self.ask_desk(request(self, snapshot));
        }
    }

    pub fn ask_desk(self, request: Request) {
        let Some(figure) = self.element() else { return };
        let trouble = move |is_held_up: bool| {
            let mut problems = self.problems.write();
            problems.retain(|words| words != crate::request::UNAVAILABLE);
            problems.extend(is_held_up.then(|| crate::request::UNAVAILABLE.into()));
        };
        request.send(&self.desk.address.read_value(), figure, trouble, move |reply| self.hear_desk(reply));
    }

    fn hear_desk(self, reply: Reply) {
        match reply {
            Reply::Run(run) => {
                self.problems.write().extend(run.clone().err());
                self.act(|session, _| session.take_run(run.ok()));
            }
            Reply::Shape { outline, is_drawn } => {
                self.act(|session, turn| session.use_shape(turn, &outline, is_drawn))
            }
            Reply::Tries(tries) => self.act(|session, turn| session.add_tries(turn, &tries)),
            Reply::Restore(stamp) => self.act(|session, turn| session.restore(turn, stamp)),
        }
    }

    /// The worker is gone, and will send no snapshot.
    pub fn fail(self) {
        self.act(Session::fail);
        self.desk.awaited.write_value().clear();
        self.shown.hash.set(None);
    }

    /// Has a screen reader say how things stand.
    pub fn describe(self) {
        self.shown.describe(self.spec_now(), self.state.get_untracked().name());
    }

    /// With the sliders and readouts of the reader's program, if there is one.
    pub fn spec_now(self) -> &'static Spec {
        self.settings.read_untracked().spec()
    }

    /// Shows something that is made from the spec, and makes it afresh whenever an edit to a program changes that.
    pub fn for_each_spec(self, show: impl Fn(Self) -> AnyView + Send + Sync + 'static) -> AnyView {
        if !self.spec.has_program() {
            return show(self);
        }
        let which = Memo::new(move |_| std::ptr::from_ref(self.settings.read().spec()).addr());
        let view = move || {
            // A memo that is only tracked is never worked out, so never changes.
            which.get();
            untrack(|| show(Self { spec: self.spec_now(), ..self }))
        };
        view.into_any()
    }

    pub fn is_alive(self) -> bool {
        matches!(self.state.get(), State::Running | State::Paused)
    }

    /// Whether the chosen tool draws, so that a drag in any direction is meant for it.
    pub fn is_drawing(self) -> bool {
        self.spec.draws_when.is_some_and(|when| self.settings.read().meets(when))
    }

    /// Whether the words for its gesture are true, as the controls stand.
    pub fn has_gesture(self) -> bool {
        self.spec.gesture_when.is_none_or(|when| self.settings.read().meets(when))
    }

    pub fn frame(self) -> Frame {
        self.framing.read_value().frame
    }

    pub fn crop(self) -> Crop {
        self.framing.read_value().crop_of(self.spec)
    }

    pub fn element(self) -> Option<Element> {
        document().get_element_by_id(&self.anchor.read_value())
    }

    pub fn stage(self) -> Option<Element> {
        self.element()?.query_selector(".stage").ok()?
    }

    /// Without scrolling.
    pub fn focus_picture(self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(stage) = self.stage() {
            _ = stage.unchecked_into::<HtmlElement>().focus_with_options(&options);
        }
    }
}
