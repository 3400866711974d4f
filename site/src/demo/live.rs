//! What the page knows of one running demo.

use leptos::prelude::*;
use paperwind_scenes::plot::Plot;
use paperwind_scenes::protocol::{Command, Report};
use paperwind_scenes::query::{Controls, Query};
use paperwind_scenes::spec::Kind;
use paperwind_scenes::{Input, Settings, Spec};
use web_sys::Element;

use super::Demos;
use super::engine::Engine;
use super::memory::Memory;
use super::replay::Replay;
use crate::browser::media;
use crate::errand;
use crate::theme::Theme;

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
    pub demos: Demos,
    pub slot: u32,
    pub theme: Theme,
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
    pub replay: Replay,
    pub controls: Controls,
    /// What the desk is to do with the snapshot that has been asked for.
    errand: StoredValue<&'static str>,
    /// It may lower its own grid.
    adapts: bool,
    paused: bool,
    until: Option<u32>,
}

impl Live {
    pub fn new(
        demos: Demos,
        slot: u32,
        query: &Query,
        theme: Theme,
        is_embedded: bool,
        has_run: bool,
    ) -> Self {
        // These must be the same run for everyone who opens the link.
        let is_fixed = is_embedded || has_run || query.until.is_some() || query.engine.is_some();
        let (memory, settings) = Memory::recall(query, is_fixed);
        Self {
            memory,
            replay: Replay::new(has_run),
            controls: query.controls,
            errand: StoredValue::new(""),
            generation: RwSignal::new(0),
            problems: RwSignal::new(query.problems.iter().map(ToString::to_string).collect()),
            news: RwSignal::new(None),
            adapts: !is_fixed,
            spec: query.settings.spec(),
            demos,
            slot,
            theme,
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
        let wants_still = !self.paused && media("(prefers-reduced-motion: reduce)").matches();
        let until = self.until.or(wants_still.then_some(self.spec.still_tick));
        Command::Open { setup: self.settings.read_untracked().to_setup(), paused: self.paused, until }
    }

    /// What follows the opening.
    pub fn settle_in(self) {
        self.replay.recording().into_iter().for_each(|recording| self.send(Command::Replay(recording)));
        self.memory
            .drawing_for(&self.settings.read_untracked())
            .into_iter()
            .for_each(|drawing| self.send(Command::Drawing(drawing)));
        if self.adapts && !media("(prefers-reduced-motion: reduce)").matches() {
            self.send(Command::Adapt(media("(pointer: coarse)").matches()));
        }
    }

    /// A setting that the reader made, and that is therefore remembered.
    pub fn choose(self, index: usize, value: f32) {
        if self.controls != Controls::Show {
            return;
        }
        self.set(index, value);
        self.memory.keep_setting(index, value);
    }

    /// False if the text is not allowed.
    pub fn write(self, text: &str) -> bool {
        let is_allowed = self.settings.write().set_text(text);
        is_allowed.then(|| self.send(Command::Text(text.into()))).is_some()
    }

    pub fn send(self, command: Command) {
        self.engine().send(self.slot, command, None);
    }

    pub(super) fn engine(self) -> Engine {
        self.demos.engine_of(self)
    }

    pub fn element(self) -> Option<Element> {
        document().get_element_by_id(&format!("demo-{}", self.spec.id))
    }

    pub fn set_playing(self, is_playing: bool) {
        if self.state.get_untracked() == if is_playing { State::Paused } else { State::Running } {
            self.send(Command::PlayOrPause);
        }
    }

    /// Asks the worker how things stand, for the desk's use.
    pub fn start_errand(self, errand: &'static str) {
        self.errand.set_value(errand);
        self.send(Command::Recall);
    }

    pub fn take_to_desk(self, snapshot: &[u8]) {
        let Some(figure) = self.element() else { return };
        let report = move |outcome: Result<_, _>| self.problems.write().extend(outcome.err());
        errand::send(&self.demos.desk(), self.errand.get_value(), &figure, snapshot, Box::new(report));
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
            self.send(Command::Input(Input::Set(index, value)));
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
        report
            .drawing
            .into_iter()
            .for_each(|drawing| self.memory.keep_drawing(&self.settings.read_untracked(), drawing));
        self.replay.hear(report.replayed.is_some());
        if let Some(values) =
            report.replayed.filter(|values| values != self.settings.read_untracked().values())
        {
            values
                .into_iter()
                .enumerate()
                .for_each(|(index, value)| _ = self.settings.write().set(index, value));
        }
        self.tick.set(report.tick);
        self.hash.set(report.hash);
        self.readouts.set(report.readouts);
        report.plots.into_iter().for_each(|plots| self.plots.set(plots));
        if *self.message.read_untracked() != report.message {
            self.message.set(report.message);
        }
        let before = self.state.get_untracked();
        if before != state {
            self.state.set(state);
            if before == State::Running && self.until.is_none() {
                self.describe();
            }
        }
    }
}
