use std::any::Any;

use paperwind_core::{Digest, Vec2};

use super::query::Query;
use super::recording::{Event, Recording, from_grains, to_grains};
use crate::demo::AnyDemo;
use crate::spec::MOST_TICKS;
use crate::{Outcome, Scene, Settings, Spec, Try};

/// Hears how much of a long task is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

/// Starts the demo that these settings are for.
pub type Builder = fn(&Settings) -> Box<dyn AnyDemo>;

/// A scene under way.
pub struct Run {
    build: Builder,
    settings: Settings,
    scene: Box<dyn AnyDemo>,
    tick: u32,
    /// Each finger that is down, and the tick at which it came down. Nothing else keeps track of this.
    held: Vec<(u32, u32)>,
    /// The device is no faster after a restart, so these are kept.
    coarsenings: u8,
    recording: Option<Recording>,
}

/// A run as it stood at one tick, but for its recording.
pub(super) struct Checkpoint(Run);

impl Checkpoint {
    pub fn tick(&self) -> u32 {
        self.0.tick
    }

    pub fn bytes(&self) -> usize {
        self.0.scene.bytes_to_copy()
    }
}

impl Run {
    pub fn new(build: Builder, settings: Settings) -> Self {
        let scene = build(&settings);
        Self { build, scene, settings, tick: 0, held: Vec::new(), coarsenings: 0, recording: None }
    }

    /// A run that keeps what is done to it.
    pub fn recorded(build: Builder, settings: Settings) -> Self {
        let run = Self::new(build, settings);
        let setup = run.pinned_settings().to_setup();
        Self { recording: Some(Recording { setup, events: Vec::new(), ticks: MOST_TICKS }), ..run }
    }

    /// The same demo from the start, with other settings and nothing drawn.
    pub fn renew(&mut self, settings: Settings) {
        self.give_way_to(Self::recorded(self.build, settings));
    }

    /// The reader's tries go on from one run to the next.
    fn give_way_to(&mut self, mut next: Self) {
        next.scene.load_tries(&self.scene.tries());
        *self = next;
    }

    pub fn load_tries(&mut self, tries: &[Try]) {
        self.scene.load_tries(tries);
    }

    /// The settings, with whatever was left to the scene spelled out as the value in use.
    pub fn pinned_settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        if let Some((index, value)) = self.scene.automatic_setting()
            && settings.values()[index].is_infinite()
        {
            settings.set(index, value);
        }
        settings
    }

    /// From the last restart until now, or until the recording filled up.
    pub fn recording(&self) -> Option<Recording> {
        let recording = self.recording.clone()?;
        Some(Recording { ticks: recording.ticks.min(self.tick), ..recording })
    }

    /// Whether all that has happened is in its recording.
    pub(super) fn is_recorded(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| self.tick <= recording.ticks)
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let (scene, settings, held) = (self.scene.copy(), self.settings.clone(), self.held.clone());
        Checkpoint(Self { scene, settings, held, recording: None, ..*self })
    }

    /// A copy of a scene has no room to work in until it is stepped.
    pub(super) fn free_working_room(&mut self) {
        self.scene = self.scene.copy();
    }

    /// Goes to a checkpoint of the run that `past` records.
    pub(super) fn restore(&mut self, Checkpoint(kept): &Checkpoint, past: &Recording) {
        let Checkpoint(run) = kept.checkpoint();
        let events = past.events.iter().take_while(|event| event.0 <= run.tick).cloned().collect();
        let recording = Some(Recording { setup: past.setup.clone(), events, ticks: MOST_TICKS });
        self.give_way_to(Self { recording, ..run });
    }

    fn record(&mut self, event: Event) {
        if let Some(recording) = &mut self.recording {
            recording.add(self.tick, event);
        }
    }

    /// At tick 0, as `query` sets it up; and the query's `until` or else its `stop`.
    pub fn begun(build: Builder, spec: &'static Spec, query: &str) -> Result<(Self, Option<u32>), String> {
        let query = Query::parse_strictly(spec, query)?;
        Ok((Self::new(build, query.settings), query.until.or(query.stop)))
    }

    pub fn spec(&self) -> &'static Spec {
        self.settings.spec()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn scene(&self) -> &dyn AnyDemo {
        &*self.scene
    }

    /// The scene as its own type, for painting or inspecting it.
    pub fn scene_as<S: Scene>(&self) -> Option<&S> {
        (self.scene() as &dyn Any).downcast_ref()
    }

    /// Nothing will move until the reader acts.
    pub fn is_at_rest(&self) -> bool {
        self.spec().is_timeless || self.scene.is_at_rest()
    }

    pub fn step(&mut self) {
        self.scene.step();
        self.tick += 1;
    }

    pub fn run_to(&mut self, tick: u32) {
        while self.tick < tick {
            self.step();
        }
    }

    /// Whether a run to `until`, or else to the end of one trial, has got there.
    pub fn is_over(&self, until: Option<u32>) -> bool {
        self.tick >= until.unwrap_or(self.spec().end_tick) || (until.is_none() && self.scene.is_trial_over())
    }

    /// Whether its readouts are a result, if it stops here.
    pub fn outcome(&self) -> Outcome {
        let is_finite = self.scene.readouts().iter().all(|value| value.is_finite());
        if is_finite { self.scene.outcome() } else { Outcome::BlewUp }
    }

    /// Runs to `until`, or else for one trial.
    pub fn finish(&mut self, until: Option<u32>, progress: Progress<'_>) {
        while !self.is_over(until) {
            self.step();
            progress(self.share_done(until));
        }
    }

    /// A scene that ends by itself cannot say when, so its share only creeps toward 1.
    pub fn share_done(&self, until: Option<u32>) -> f32 {
        let end = until.unwrap_or(self.spec().end_tick.min(self.tick + 1000));
        self.tick as f32 / end.max(1) as f32
    }

    /// Back to tick 0, keeping the settings and the reader's drawing.
    pub fn restart(&mut self) {
        self.restart_with(self.settings.clone(), self.scene.drawing());
    }

    pub(super) fn restart_with(&mut self, settings: Settings, drawing: Option<String>) {
        self.settings = settings;
        self.rebuild();
        if let Some(drawing) = drawing {
            self.load_drawing(&drawing);
        }
    }

    /// A drawing that cannot be read is ignored. Where there is a program, this is an edit to it.
    pub fn load_drawing(&mut self, text: &str) {
        match self.edited(text) {
            // Only a fresh start can change the sliders or the readouts.
            Some(edited) if !std::ptr::eq(edited.spec(), self.spec()) => return,
            Some(edited) => {
                self.settings = edited;
                self.record(Event::Drawing(text.into()));
            }
            // The scene runs on as it was, and says what is wrong.
            None if self.spec().has_program() => {}
            None => self.record(Event::Drawing(text.into())),
        }
        self.scene.load_drawing(text);
    }

    /// Starts afresh with this text, unless it is not allowed. A program takes effect on the running flow, if it can.
    pub fn set_text(&mut self, text: &str) {
        let needs_restart = self.edited(text).is_some_and(|edited| !std::ptr::eq(edited.spec(), self.spec()));
        if self.spec().has_program() && !needs_restart {
            self.load_drawing(text);
        } else if self.settings.set_text(text) {
            self.restart();
        }
    }

    /// The settings with this program, if it is one that the scene could run.
    fn edited(&self, text: &str) -> Option<Settings> {
        let mut edited = self.settings.clone();
        (self.spec().has_program() && edited.set_text(text) && self.scene.could_load(text)).then_some(edited)
    }

    /// An event that is out of range or not a number is ignored, so no scene has to guard against one.
    pub fn perform(&mut self, event: Event) {
        match event {
            Event::Set(index, value) => self.set(index, value),
            Event::Action(index) => {
                if index < self.spec().buttons.len() {
                    self.record(event);
                    self.scene.press(index);
                    self.follow_scene();
                }
            }
            Event::Touch(finger, grains) => self.touch(finger, grains),
            Event::Drawing(text) => self.load_drawing(&text),
            Event::CatchUp => {
                if self.scene.catch_up() {
                    self.record(event);
                }
            }
        }
    }

    fn touch(&mut self, finger: u32, grains: Option<(u16, u16)>) {
        let page = self.spec().page;
        let (right, bottom) = to_grains(page.size());
        let grains = grains.map(|(x, y)| (x.min(right), y.min(bottom)));
        if grains.is_none() {
            self.held.retain(|held| held.0 != finger);
        } else if self.ticks_held(finger).is_none() {
            self.held.push((finger, self.tick));
        }
        self.record(Event::Touch(finger, grains));
        self.scene.touch(finger, grains.map(|grains| page.clamp(from_grains(grains))));
        self.follow_scene();
    }

    fn follow_scene(&mut self) {
        for (index, value) in self.scene.own_settings() {
            self.settings.set(index, value);
        }
    }

    /// `None` unless that finger is down.
    pub(super) fn ticks_held(&self, finger: u32) -> Option<u32> {
        self.held.iter().find(|held| held.0 == finger).map(|held| self.tick - held.1)
    }

    pub(super) fn lift_all(&mut self) {
        while let Some(&(finger, _)) = self.held.first() {
            self.touch(finger, None);
        }
    }

    /// Where a pointer rests without pressing; `None` when it leaves. It changes no hash, and is not recorded.
    pub fn hover(&mut self, place: Option<Vec2>) {
        self.scene.hover(place.map(|place| self.spec().page.clamp(place)));
    }

    /// The device cannot keep up, so the scene does less work if it was left to choose.
    pub fn coarsen(&mut self, is_announced: bool) {
        if self.scene.coarsen(is_announced) {
            self.coarsenings = self.coarsenings.saturating_add(1);
            if let Some((index, value)) = self.scene.automatic_setting() {
                self.record(Event::Set(index, value));
            }
        }
    }

    fn rebuild(&mut self) {
        let (coarsenings, settings) = (self.coarsenings, self.settings.clone());
        let start = if self.recording.is_some() { Self::recorded } else { Self::new };
        self.give_way_to(start(self.build, settings));
        for _ in 0..coarsenings {
            self.coarsen(false);
        }
    }

    fn set(&mut self, index: usize, value: f32) {
        let before = self.settings.clone();
        if !self.settings.set(index, value) {
            return;
        }
        if self.settings.restarts_from(&before, index) {
            self.rebuild();
        } else {
            self.scene.take_up(index, &self.settings);
            self.record(Event::Set(index, self.pinned_settings().values()[index]));
        }
    }

    pub fn readout(&self, name: &str) -> Option<f32> {
        Some(self.scene.readouts()[self.spec().readout_index(name)?])
    }

    /// The columns of a run's CSV.
    pub fn header(&self) -> Vec<String> {
        let readouts = self.spec().readouts.iter().map(|readout| readout.name);
        ["tick"].into_iter().chain(readouts).chain(["hash"]).map(String::from).collect()
    }

    /// This tick's row of that CSV. A hash is slow to find, so only the last row has one.
    pub fn row(&self, is_last: bool) -> Vec<String> {
        let readouts = self.scene.readouts().into_iter().map(|value| value.to_string());
        let hash = if is_last { self.hash() } else { String::new() };
        [self.tick.to_string()].into_iter().chain(readouts).chain([hash]).collect()
    }

    /// A digest of the simulation state, the same on every target.
    pub fn hash(&self) -> String {
        let mut digest = Digest::default();
        digest.count(self.tick);
        self.scene.digest(&mut digest);
        digest.hex()
    }
}
