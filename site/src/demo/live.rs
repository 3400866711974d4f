//! What the page knows of one running demo.

use leptos::prelude::*;
use paperwind_core::Vec2;
use paperwind_scenes::plot::Plot;
use paperwind_scenes::protocol::{Command, Report};
use paperwind_scenes::query::{Controls, Query};
use paperwind_scenes::spec::Kind;
use paperwind_scenes::{Event, Settings, Spec};
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::memory::Memory;
use crate::browser::media;
use crate::page::Layout;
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
    pub slot: u32,
    pub settings: RwSignal<Settings>,
    pub state: RwSignal<State>,
    pub tick: RwSignal<u32>,
    pub hash: RwSignal<Option<String>>,
    pub readouts: RwSignal<Vec<f32>>,
    pub plots: RwSignal<Vec<Plot>>,
    pub message: RwSignal<Option<String>>,
    pub visible: RwSignal<bool>,
    /// Counts restarts. A canvas can be handed to one worker only, so each restart needs a new one.
    pub generation: RwSignal<u32>,
    /// What went wrong, and what a screen reader should say next.
    pub problems: RwSignal<Vec<String>>,
    pub news: RwSignal<Option<String>>,
    pub memory: Memory,
    /// The version of the engine that the link was made on.
    pub made_with: RwSignal<Option<String>>,
    /// The run in the address. The demo waits while the desk unpacks it.
    pub shared_run: StoredValue<Option<Unpacked>>,
    pub awaits_run: RwSignal<bool>,
    pub is_replaying: RwSignal<bool>,
    pub controls: Controls,
    to_worker: Callback<Command>,
    desk_address: StoredValue<String>,
    /// What the desk is to do with the snapshot that has been asked for.
    request: StoredValue<&'static str>,
    /// It may lower its own grid.
    adapts: bool,
    paused: bool,
    until: Option<u32>,
}

impl Live {
    pub fn new(site: &Site, slot: u32, query: &Query, has_run: bool, to_worker: Callback<Command>) -> Self {
        let is_embedded = site.page.layout == Layout::Embed;
        // These must be the same run for everyone who opens the link.
        let is_fixed = is_embedded || has_run || query.until.is_some() || query.engine.is_some();
        let (memory, settings) = Memory::recall(query, is_fixed);
        Self {
            memory,
            made_with: RwSignal::new(query.engine.clone()),
            shared_run: StoredValue::new(None),
            awaits_run: RwSignal::new(has_run),
            is_replaying: RwSignal::new(false),
            controls: query.controls,
            to_worker,
            desk_address: StoredValue::new(site.address(&site.page.scripts.desk)),
            request: StoredValue::new(""),
            generation: RwSignal::new(0),
            problems: RwSignal::new(query.problems.iter().map(ToString::to_string).collect()),
            news: RwSignal::new(None),
            adapts: !is_fixed,
            spec: query.settings.spec(),
            slot,
            settings: RwSignal::new(settings),
            state: RwSignal::new(State::Loading),
            tick: RwSignal::new(0),
            hash: RwSignal::new(None),
            readouts: RwSignal::new(Vec::new()),
            plots: RwSignal::new(Vec::new()),
            message: RwSignal::new(None),
            visible: RwSignal::new(false),
            paused: query.paused,
            until: query.until,
        }
    }

    pub fn is_alive(self) -> bool {
        matches!(self.state.get(), State::Running | State::Paused)
    }

    /// The command that opens this demo in a worker. A reader who prefers less motion gets its
    /// telling moment, paused.
    pub fn opening(self) -> Command {
        let wants_still = !self.paused && media(REDUCED_MOTION).matches();
        let until = self.until.or(wants_still.then_some(self.spec.still_tick));
        Command::Open { setup: self.settings.read_untracked().to_setup(), paused: self.paused, until }
    }

    /// What follows the opening.
    pub fn settle_in(self) {
        if let Some(run) = &*self.shared_run.read_value() {
            self.send(Command::Replay(run.recording.clone()));
        }
        if let Some(drawing) = self.memory.drawing_for(&self.settings.read_untracked()) {
            self.send(Command::Drawing(drawing));
        }
        if self.adapts && !media(REDUCED_MOTION).matches() {
            self.send(Command::Adapt(media("(pointer: coarse)").matches()));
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
        self.to_worker.run(command);
    }

    pub fn element(self) -> Option<Element> {
        document().get_element_by_id(&format!("demo-{}", self.spec.id))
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

    /// Has a screen reader say how things stand.
    pub fn describe(self) {
        let readouts = self.readouts.get_untracked();
        let readouts = self.spec.readouts.iter().zip(readouts);
        let readouts = readouts
            .map(|(readout, value)| format!(" {}: {} {}.", readout.label, readout.show(value), readout.unit));
        let (state, tick) = (self.state.get_untracked().name(), self.tick.get_untracked());
        let message = self.message.get_untracked().unwrap_or_default();
        self.news.set(Some(format!(
            "The demo is {state}, at tick {tick}.{} {message}",
            readouts.collect::<String>()
        )));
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

    pub fn receive(self, report: Report) {
        let state = if report.hash.is_some() { State::Paused } else { State::Running };
        if let Some(drawing) = report.drawing {
            self.memory.keep_drawing(&self.settings.read_untracked(), drawing);
        }
        set_if_changed(self.is_replaying, report.replayed.is_some());
        let replayed = report.replayed.filter(|values| values != self.settings.read_untracked().values());
        if let Some(values) = replayed {
            for (index, value) in values.into_iter().enumerate() {
                self.settings.write().set(index, value);
            }
        }
        self.tick.set(report.tick);
        self.hash.set(report.hash);
        self.readouts.set(report.readouts);
        if let Some(plots) = report.plots {
            self.plots.set(plots);
        }
        set_if_changed(self.message, report.message);
        let was_running = self.state.get_untracked() == State::Running;
        set_if_changed(self.state, state);
        if was_running && state == State::Paused && self.until.is_none() {
            self.describe();
        }
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
