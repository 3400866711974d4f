//! What the page knows of one running demo.

use leptos::prelude::*;
use paperwind_scenes::plot::Plot;
use paperwind_scenes::protocol::{Command, Report};
use paperwind_scenes::query::Query;
use paperwind_scenes::{Input, Settings, Spec};

use super::Demos;
use super::memory::Memory;
use crate::browser::media;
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
    pub memory: Memory,
    /// It may lower its own grid.
    adapts: bool,
    paused: bool,
    until: Option<u32>,
}

impl Live {
    pub fn new(demos: Demos, slot: u32, query: &Query, theme: Theme, is_embedded: bool) -> Self {
        // These must be the same run for everyone who opens the link.
        let is_fixed = is_embedded || query.until.is_some();
        let (memory, settings) = Memory::recall(query, is_fixed);
        Self {
            memory,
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
        let until = until.map(|tick| format!("&until={tick}")).unwrap_or_default();
        let query = format!("{}&paused={}{until}", self.settings.read_untracked().to_query(), self.paused);
        Command::Open { id: self.spec.id.into(), query }
    }

    /// What follows the opening.
    pub fn settle_in(self) {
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
        self.set(index, value);
        self.memory.keep_setting(index, value);
    }

    /// False if the text is not allowed.
    pub fn write(self, text: &str) -> bool {
        let is_allowed = self.settings.write().set_text(text);
        is_allowed.then(|| self.send(Command::Text(text.into()))).is_some()
    }

    pub fn send(self, command: Command) {
        self.demos.send(self.slot, command, None);
    }

    fn set(self, index: usize, value: f32) {
        if self.settings.write().set(index, value) {
            self.send(Command::Input(Input::Set(index, value)));
        }
    }

    /// Takes up the settings that a link in the prose names, and plays from the start if it asks to.
    pub fn follow(self, query: &Query, from_start: bool) {
        query.given.iter().for_each(|&index| self.set(index, query.settings.values()[index]));
        if from_start {
            self.send(Command::Reset);
        }
        if self.state.get_untracked() == State::Paused {
            self.send(Command::PlayOrPause);
        }
    }

    pub fn receive(self, report: Report) {
        let state = if report.hash.is_some() { State::Paused } else { State::Running };
        report
            .drawing
            .into_iter()
            .for_each(|drawing| self.memory.keep_drawing(&self.settings.read_untracked(), drawing));
        self.tick.set(report.tick);
        self.hash.set(report.hash);
        self.readouts.set(report.readouts);
        report.plots.into_iter().for_each(|plots| self.plots.set(plots));
        if *self.message.read_untracked() != report.message {
            self.message.set(report.message);
        }
        if self.state.get_untracked() != state {
            self.state.set(state);
        }
    }
}
