use std::any::Any;

use paperwind_core::{Digest, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::catalogue::Builder;
use crate::plot::Plot;
use crate::query::Query;
use crate::recording::{Event, Recording};
use crate::{Settings, Spec, catalogue};

/// A press is placed to one part in this many of a paper cell, which keeps a shared run short.
pub const PRESS_GRAIN: f32 = 8.0;

/// Something the reader does between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// Sets the parameter at this index of the spec.
    Set(usize, f32),
    /// Presses the button at this index of the spec.
    Action(usize),
    /// Presses on the page, or moves while pressing. In paper cells.
    Hold(f32, f32),
    Release,
    /// The same for a further finger, numbered from 1; `None` lets go.
    Touch(u32, Option<(f32, f32)>),
    /// The device cannot keep up. True if the reader should be told.
    Coarsen(bool),
    /// Where a pointer rests without pressing; `None` when it leaves.
    Hover(Option<(f32, f32)>),
}

/// One demo's world. `step` must not allocate.
pub trait Scene: Any + Send + Sync {
    fn step(&mut self);

    /// Takes up a change to the parameter called `name`.
    fn changed(&mut self, _name: &str, _settings: &Settings) {}

    fn act(&mut self, _label: &str) {}

    /// Where the reader is pressing, or `None` on letting go.
    fn point(&mut self, _place: Option<Vec2>) {}

    /// The same for any finger. The first is number 0.
    fn touch(&mut self, finger: u32, place: Option<Vec2>) {
        if finger == 0 {
            self.point(place);
        }
    }

    fn hover(&mut self, _place: Option<Vec2>) {}

    /// Does less work from now on, if it has been left to choose. Returns whether it will.
    fn coarsen(&mut self, _is_announced: bool) -> bool {
        false
    }

    /// What the reader has drawn, if anything, as text that can be stored.
    fn drawing(&self) -> Option<String> {
        None
    }

    fn load_drawing(&mut self, _text: &str) {}

    /// In the order of the spec's readouts.
    fn readouts(&self) -> Vec<f32>;

    /// Always the same plots with the same series, so that legends can be laid out in advance.
    fn plots(&self) -> Vec<Plot> {
        Vec::new()
    }

    /// A few words to show over the picture.
    fn message(&self) -> Option<String> {
        None
    }

    /// Nothing will move until the reader acts.
    fn is_at_rest(&self) -> bool {
        self.has_ended()
    }

    /// It has reached an end of its own, and further ticks change nothing.
    fn has_ended(&self) -> bool {
        false
    }

    fn digest(&self, digest: &mut Digest);
}

/// Hears how much of a long task is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

/// A scene under way.
pub struct Run {
    build: Builder,
    settings: Settings,
    scene: Box<dyn Scene>,
    tick: u32,
    /// The device is no faster after a restart, so these are kept.
    coarsenings: u8,
    recording: Option<Recording>,
}

impl Run {
    pub fn new(settings: Settings) -> Self {
        Self::built_by(catalogue::build, settings)
    }

    fn built_by(build: Builder, settings: Settings) -> Self {
        let scene = build(&settings).expect("a demo goes to its own family");
        Self { build, scene, settings, tick: 0, coarsenings: 0, recording: None }
    }

    /// A run that keeps what is done to it.
    pub fn recorded(build: Builder, settings: Settings) -> Self {
        let run = Self::built_by(build, settings);
        Self { recording: Some(Recording::starting(&run)), ..run }
    }

    /// The same demo from the start, with other settings and nothing drawn.
    pub fn renew(&mut self, settings: Settings) {
        *self = Self::recorded(self.build, settings);
    }

    /// The settings, with an automatic grid spelled out as the one in use.
    pub fn pinned_settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        if let Some(grid) =
            self.spec().param_index("grid").filter(|&grid| settings.values()[grid].is_infinite())
        {
            settings.set(grid, self.readout("cells").unwrap_or(f32::INFINITY));
        }
        settings
    }

    /// From the last restart until now, or until the recording filled up.
    pub fn recording(&self) -> Option<Recording> {
        self.recording
            .clone()
            .map(|recording| Recording { ticks: recording.ticks.min(self.tick), ..recording })
    }

    fn record(&mut self, event: Event) {
        if let Some(recording) = &mut self.recording {
            recording.add(self.tick, event);
        }
    }

    /// The demo `id`, set up by `query` and run to its `until`, if it has one.
    pub fn of(id: &str, query: &str) -> Result<Self, String> {
        let query = Query::parse_strictly(catalogue::find(id)?, query)?;
        let mut run = Self::new(query.settings);
        run.run_to(query.until.unwrap_or(0));
        Ok(run)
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

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    /// The scene as its own type, for painting or inspecting it.
    pub fn scene_as<S: Scene>(&self) -> Option<&S> {
        (self.scene() as &dyn Any).downcast_ref()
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

    /// Whether a run to `until`, or else to the scene's own end, has got there.
    pub fn is_over(&self, until: Option<u32>) -> bool {
        until.map_or_else(
            || self.tick >= self.spec().end_tick || self.scene.has_ended(),
            |until| self.tick >= until,
        )
    }

    /// The demo `id`, run to its query's `until` or else to its own end. `progress` hears roughly how far it has got.
    pub fn finished(id: &str, query: &str, progress: Progress<'_>) -> Result<Self, String> {
        let query = Query::parse_strictly(catalogue::find(id)?, query)?;
        let mut run = Self::new(query.settings);
        run.finish(query.until, progress);
        Ok(run)
    }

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
        let drawing = self.scene.drawing();
        self.rebuild();
        drawing.iter().for_each(|drawing| self.load_drawing(drawing));
    }

    /// A drawing that cannot be read is ignored.
    pub fn load_drawing(&mut self, text: &str) {
        self.record(Event::Drawing(text.into()));
        self.scene.load_drawing(text);
    }

    /// Starts afresh with this text, unless it is not allowed.
    pub fn set_text(&mut self, text: &str) {
        if self.settings.set_text(text) {
            self.restart();
        }
    }

    /// An input that is out of range or not a number is ignored, so no scene has to guard against one.
    pub fn apply(&mut self, input: Input) {
        let spec = self.spec();
        match input {
            Input::Set(index, value) => self.set(index, value),
            Input::Action(index) => {
                if let Some(label) = spec.actions.get(index) {
                    self.record(Event::Action(index));
                    self.scene.act(label);
                }
            }
            Input::Hold(x, y) => self.apply(Input::Touch(0, Some((x, y)))),
            Input::Release => self.apply(Input::Touch(0, None)),
            Input::Touch(_, Some((x, y))) | Input::Hover(Some((x, y))) if x.is_nan() || y.is_nan() => {}
            Input::Hover(place) => self.scene.hover(place.map(|(x, y)| spec.page.clamp(vec2(x, y)))),
            Input::Touch(finger, place) => {
                let grains = |at: f32, most: f32| (at.max(0.0).min(most) * PRESS_GRAIN).round() as u16;
                let place = place.map(|(x, y)| (grains(x, spec.page.width), grains(y, spec.page.height)));
                self.record(Event::Touch(finger, place));
                let on_page =
                    |(x, y): (u16, u16)| spec.page.clamp(vec2(x.into(), y.into()) * (1.0 / PRESS_GRAIN));
                self.scene.touch(finger, place.map(on_page));
            }
            Input::Coarsen(is_announced) => {
                if self.scene.coarsen(is_announced) {
                    self.coarsenings = self.coarsenings.saturating_add(1);
                    spec.param_index("grid").into_iter().for_each(|grid| self.record_setting(grid));
                }
            }
        }
    }

    fn record_setting(&mut self, index: usize) {
        if self.recording.is_some() {
            self.record(Event::Set(index, self.pinned_settings().values()[index]));
        }
    }

    fn rebuild(&mut self) {
        (self.scene, self.tick) = (Self::built_by(self.build, self.settings.clone()).scene, 0);
        self.recording = self.recording.is_some().then(|| Recording::starting(self));
        (0..std::mem::take(&mut self.coarsenings)).for_each(|_| self.apply(Input::Coarsen(false)));
    }

    fn set(&mut self, index: usize, value: f32) {
        let (params, before) = (self.spec().params, self.settings.clone());
        if !self.settings.set(index, value) {
            return;
        }
        if self.settings.restarts_from(&before, index) {
            self.rebuild();
        } else {
            self.scene.changed(params[index].name, &self.settings);
            self.record_setting(index);
        }
    }

    pub fn readout(&self, name: &str) -> Option<f32> {
        Some(self.scene.readouts()[self.spec().readout_index(name)?])
    }

    /// A digest of the simulation state, the same on every target.
    pub fn hash(&self) -> String {
        let mut digest = Digest::default();
        digest.count(self.tick);
        self.scene.digest(&mut digest);
        digest.hex()
    }
}
