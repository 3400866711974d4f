//! What the page knows of one running demo.

use leptos::prelude::*;
use paperwind_core::Vec2;
use paperwind_scenes::framing::{Crop, Frame, Framing};
use paperwind_scenes::overlay::Overlay;
use paperwind_scenes::plot::Plot;
use paperwind_scenes::protocol::{Command, Report, Snapshot};
use paperwind_scenes::query::{Controls, Query};
use paperwind_scenes::spec::Kind;
use paperwind_scenes::{Event, Settings, Spec};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::memory::Memory;
use super::pacing::{Numbers, Pacer};
use super::presence::Presence;
use super::time::Time;
use crate::browser::media;
use crate::chart::KeptCurves;
use crate::page::{DemoBlock, Layout};
use crate::request::{self, Unpacked};
use crate::site::Site;

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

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

#[derive(Clone, Copy)]
pub struct Live {
    pub spec: &'static Spec,
    pub family: usize,
    pub slot: u32,
    /// The id of its root element.
    pub anchor: StoredValue<String>,
    pub framing: StoredValue<Framing>,
    pub presence: Presence,
    pub settings: RwSignal<Settings>,
    /// The opening settings: what Defaults restores, and what a link in the prose starts from.
    pub home: StoredValue<Settings>,
    /// Fires when all the settings are replaced, so that anything half typed is dropped.
    pub renewal: Trigger,
    pub state: RwSignal<State>,
    pub tick: RwSignal<u32>,
    pub hash: RwSignal<Option<String>>,
    pub readouts: RwSignal<Vec<f32>>,
    unmeasured: RwSignal<Vec<usize>>,
    pub plots: RwSignal<Vec<Plot>>,
    pub curves: KeptCurves,
    pub message: RwSignal<Option<String>>,
    pub overlay: RwSignal<Overlay>,
    pub visible: RwSignal<bool>,
    /// Counts restarts. A canvas can be handed to one worker only, so each restart needs a new one.
    pub generation: RwSignal<u32>,
    /// What went wrong, and what a screen reader should say next.
    pub problems: RwSignal<Vec<String>>,
    pub news: RwSignal<Option<String>>,
    pub memory: Memory,
    /// The version of the engine that the link was made on.
    pub made_with: RwSignal<Option<String>>,
    /// What a link to this demo keeps of the page's address, after the settings.
    pub link_ending: RwSignal<String>,
    /// The run in the address. The demo waits while the desk unpacks it.
    pub shared_run: StoredValue<Option<Unpacked>>,
    pub awaits_run: RwSignal<bool>,
    pub is_replaying: RwSignal<bool>,
    pub can_undo: RwSignal<bool>,
    pub controls: Controls,
    pub time: Time,
    pacer: Pacer,
    to_worker: Callback<Command>,
    desk_address: StoredValue<String>,
    /// What the desk is to do with the snapshot that has been asked for.
    request: StoredValue<&'static str>,
    /// The tick at which the link last followed is to pause, until it has done so.
    link_stop: StoredValue<Option<u32>>,
    /// It may lower its own grid.
    adapts: bool,
    paused: bool,
    until: Option<u32>,
}

impl Live {
    pub fn new(
        site: &Site,
        slot: u32,
        block: &DemoBlock,
        query: &Query,
        has_run: bool,
        to_worker: Callback<Command>,
    ) -> Self {
        let is_embedded = site.page.layout == Layout::Embed;
        // These must be the same run for everyone who opens the link.
        let is_fixed =
            is_embedded || has_run || query.until.or(query.stop).is_some() || query.engine.is_some();
        // A figure shows what its sentence says, whatever the reader has stored.
        let is_lean = query.framing.frame != Frame::Full;
        let (memory, settings) = Memory::recall(query, is_fixed || is_lean);
        // A demo's own address follows its controls, so it cannot say where home is.
        let is_own_page = site.page.layout == Layout::Demo && block.opening.is_none() && !is_lean;
        let home = if is_own_page { Settings::defaults(settings.spec()) } else { query.settings.clone() };
        Self {
            anchor: StoredValue::new(block.anchor.clone()),
            framing: StoredValue::new(query.framing.clone()),
            presence: Presence::new(is_lean && block.opening.is_some()),
            memory,
            home: StoredValue::new(home),
            renewal: Trigger::new(),
            link_stop: StoredValue::new(None),
            made_with: RwSignal::new(query.engine.clone()),
            link_ending: RwSignal::new(String::new()),
            shared_run: StoredValue::new(None),
            awaits_run: RwSignal::new(has_run),
            is_replaying: RwSignal::new(false),
            can_undo: RwSignal::new(false),
            controls: query.controls,
            time: Time::new(query),
            pacer: Pacer::default(),
            to_worker,
            desk_address: StoredValue::new(site.address(&site.page.scripts.desk)),
            request: StoredValue::new(""),
            generation: RwSignal::new(0),
            problems: RwSignal::new(query.problems.iter().map(ToString::to_string).collect()),
            news: RwSignal::new(None),
            adapts: !is_fixed,
            spec: query.settings.spec(),
            family: block.family,
            slot,
            settings: RwSignal::new(settings),
            state: RwSignal::new(State::Loading),
            tick: RwSignal::new(0),
            hash: RwSignal::new(None),
            readouts: RwSignal::new(Vec::new()),
            unmeasured: RwSignal::new(Vec::new()),
            plots: RwSignal::new(Vec::new()),
            curves: KeptCurves::default(),
            message: RwSignal::new(None),
            overlay: RwSignal::new(block.overlay.clone()),
            visible: RwSignal::new(false),
            paused: query.paused,
            until: query.until,
        }
    }

    pub fn is_alive(self) -> bool {
        matches!(self.state.get(), State::Running | State::Paused)
    }

    /// From the top of the site to this demo as it is set, under `route`.
    pub fn link(self, route: &str) -> String {
        format!("{route}/{}/?{}{}", self.spec.id, self.settings.read().to_query(), self.link_ending.read())
    }

    /// Whether the chosen tool draws, so that a drag in any direction is meant for it.
    pub fn is_drawing(self) -> bool {
        self.spec.draws_when.is_some_and(|when| self.settings.read().meets(when))
    }

    /// Whether the words for its gesture are true, as the controls stand.
    pub fn has_gesture(self) -> bool {
        self.spec.gesture_when.is_none_or(|when| self.settings.read().meets(when))
    }

    /// The command that opens this demo in a worker. A reader who prefers less motion gets its
    /// telling moment, paused.
    pub fn opening(self) -> Command {
        let wants_still = !self.paused && media(REDUCED_MOTION).matches();
        let until = self.until.or(wants_still
            .then_some(self.time.stop.unwrap_or(self.framing.read_value().telling_tick(self.spec))));
        Command::Open { setup: self.settings.read_untracked().to_setup(), paused: self.paused, until }
    }

    /// What follows the opening.
    pub fn settle_in(self) {
        self.send(Command::Look(self.crop()));
        for command in self.time.opening() {
            self.send(command);
        }
        if let Some(run) = &*self.shared_run.read_value() {
            self.send(Command::Replay(run.recording.clone()));
        }
        if let Some(drawing) = self.memory.drawing_in_use() {
            self.send(Command::Drawing(drawing));
        }
        self.adapt(media("(pointer: coarse)").matches());
    }

    /// Has the worker judge afresh whether this device keeps up.
    fn adapt(self, starts_coarse: bool) {
        if self.adapts && !media(REDUCED_MOTION).matches() {
            self.send(Command::Adapt(starts_coarse));
        }
    }

    /// A setting that the reader made, and that is therefore remembered.
    pub fn choose(self, index: usize, value: f32) {
        if self.controls == Controls::Show {
            self.set(index, value);
            self.memory.keep_setting(index, value);
        }
    }

    /// False if the text is not allowed.
    pub fn write(self, text: &str) -> bool {
        let is_allowed = self.settings.write().set_text(text);
        if is_allowed {
            self.send(Command::Text(text.into()));
        }
        is_allowed
    }

    pub fn send(self, command: Command) {
        self.time.note(&command);
        self.to_worker.run(command);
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

    pub fn frame(self) -> Frame {
        self.framing.read_value().frame
    }

    pub fn crop(self) -> Crop {
        self.framing.read_value().crop_of(self.spec)
    }

    pub fn press(self, button: usize) {
        self.send(Command::Do(Event::Action(button)));
    }

    pub fn touch(self, finger: u32, place: Option<Vec2>) {
        self.send(Command::Do(Event::touch(finger, place)));
    }

    pub fn set_playing(self, is_playing: bool) {
        if self.state.get_untracked() == if is_playing { State::Paused } else { State::Running } {
            self.send(Command::PlayOrPause);
        }
    }

    /// Asks the worker for a snapshot, which then goes to the desk with this request.
    pub fn request(self, request: &'static str) {
        self.request.set_value(request);
        self.send(Command::Recall);
    }

    pub fn receive_snapshot(self, snapshot: Vec<u8>) {
        let mut snapshot: Snapshot = postcard::from_bytes(&snapshot).expect("the worker packed it");
        self.curves.put_behind(&mut snapshot.plots, &self.settings.read_untracked());
        let snapshot = postcard::to_allocvec(&snapshot).expect("a snapshot is plain data");
        spawn_local(async move { _ = self.ask_desk(self.request.get_value(), &snapshot).await });
    }

    /// A refusal is shown among the problems.
    pub async fn ask_desk(self, request: &str, payload: &[u8]) -> Option<Vec<u8>> {
        let answer = request::send(&self.desk_address.get_value(), request, &self.element()?, payload).await;
        if let Err(words) = &answer {
            self.problems.write().push(words.clone());
        }
        answer.ok()
    }

    /// A readout's value in words, if it has anything to measure.
    pub fn reading(self, index: usize) -> Option<String> {
        let value = *self.readouts.read().get(index)?;
        (!self.unmeasured.read().contains(&index)).then(|| self.spec.readouts[index].show(value))
    }

    /// Has a screen reader say how things stand.
    pub fn describe(self) {
        let readouts = self.spec.readouts.iter().enumerate().filter_map(|(index, readout)| {
            Some(format!(" {}: {} {}.", readout.label, untrack(|| self.reading(index))?, readout.unit))
        });
        let (state, tick) = (self.state.get_untracked().name(), self.tick.get_untracked());
        let message = self.message.get_untracked().unwrap_or_default();
        self.news.set(Some(format!(
            "The demo is {state}, at tick {tick}.{} {message}{}",
            readouts.collect::<String>(),
            self.tags_in_words()
        )));
    }

    pub fn tags_in_words(self) -> String {
        self.overlay.read_untracked().tags.iter().flat_map(|tag| [" ", &tag.text, "."]).collect()
    }

    fn set(self, index: usize, value: f32) {
        if self.settings.write().set(index, value) {
            self.send(Command::Do(Event::Set(index, value)));
        }
    }

    /// Takes up the settings that a query names.
    pub fn follow(self, query: &Query) {
        for &index in &query.given {
            match self.spec.params[index].kind {
                Kind::Text(_) => _ = self.write(query.settings.text()),
                _ => self.set(index, query.settings.values()[index]),
            }
        }
    }

    /// Starts afresh and plays, from the opening settings and what the link names. Nothing else carries over.
    pub fn open_link(self, link: &Query) {
        let mut settings = self.home.get_value();
        settings.take_from(&link.settings, &link.given);
        self.start_afresh(&settings, None);
        self.adapt(false);
        self.stop_at(link.stop);
        self.time.rate.set(link.rate);
        self.send(Command::Rate(link.rate));
        // It is already at that stop, so playing would never reach it.
        if link.stop != Some(0) {
            self.set_playing(true);
        }
    }

    /// Returns to the drawing that a link put aside.
    pub fn bring_back_drawing(self) {
        let mut settings = self.settings.get_untracked();
        let drawing = self.memory.kept_drawing(&mut settings);
        self.start_afresh(&settings, drawing);
    }

    /// The reader's drawing stays, as it does through Reset.
    pub fn restore_defaults(self) {
        let (home, drawing) = (self.home.get_value(), self.memory.drawing_in_use());
        let mut has_restarted = false;
        for index in self.spec.setting_order() {
            if self.settings.read_untracked().values()[index] != home.values()[index] {
                self.set(index, home.values()[index]);
                has_restarted |= self.spec.params[index].restarts;
            }
        }
        if self.settings.read_untracked().text() != home.text() {
            self.write(home.text());
        }
        if has_restarted && let Some(drawing) = drawing {
            self.send(Command::Drawing(drawing));
        }
        self.memory.forget_settings();
        self.renewal.notify();
    }

    /// The controls move when the worker reports, since a report already on its way would move them back.
    fn start_afresh(self, settings: &Settings, drawing: Option<String>) {
        self.send(Command::StartAfresh(settings.to_setup(), drawing));
        self.shared_run.set_value(None);
        self.settings.update(|shown| {
            shown.set_text(settings.text());
            shown.seed = settings.seed;
        });
        self.renewal.notify();
    }

    fn stop_at(self, link_stop: Option<u32>) {
        self.link_stop.set_value(link_stop);
        self.send(Command::StopAt(link_stop.or(self.time.stop)));
    }

    pub fn receive(self, report: Report) {
        let state = if report.hash.is_some() { State::Paused } else { State::Running };
        if let Some(edit) = report.edit {
            self.memory.keep_edit(edit, report.drawing);
        }
        set_if_changed(self.can_undo, report.can_undo);
        set_if_changed(self.is_replaying, report.replayed.is_some());
        // Going back in time, or a replay, moves the controls too.
        let values = self.time.receive(report.past);
        if let Some(values) = values.filter(|values| values != self.settings.read_untracked().values()) {
            for index in self.spec.setting_order() {
                self.settings.write().set(index, values[index]);
            }
        }
        // Two links in a row may stop at one tick, so the first's pause must not be taken for the second's.
        let was_running = self.state.get_untracked() == State::Running;
        if was_running && state == State::Paused && self.link_stop.get_value() == Some(report.tick) {
            self.stop_at(None);
        }
        let Report { tick, readouts, unmeasured, plots, .. } = report;
        self.pacer.keep(Numbers { tick, readouts, unmeasured, plots });
        let draw = move |numbers| self.draw(numbers);
        if was_running && state == State::Running {
            self.pacer.draw_when_rested(draw);
        } else {
            self.pacer.draw_now(draw);
        }
        set_if_changed(self.hash, report.hash);
        set_if_changed(self.message, report.message);
        set_if_changed(self.overlay, report.overlay);
        set_if_changed(self.state, state);
        if was_running && state == State::Paused && self.until.is_none() {
            self.describe();
        }
    }

    fn draw(self, numbers: Numbers) {
        self.tick.set(numbers.tick);
        self.readouts.set(numbers.readouts);
        set_if_changed(self.unmeasured, numbers.unmeasured);
        if let Some(plots) = numbers.plots {
            self.plots.set(plots);
        }
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
