//! One demo inside the worker: when it ticks, paints and reports.

use paperwind_core::TICK_RATE;
use paperwind_paint::{Painter, View};
use paperwind_scenes::protocol::{Command, Report, Snapshot};
use paperwind_scenes::recording::{Event, Recording};
use paperwind_scenes::{Input, Run, Setup};

use crate::clock::{Clock, Strain};
use crate::families::{FAMILIES, Family};
use crate::surface::Surface;

const MOST_TICKS_A_FRAME: u32 = 4;
const CATCH_UP_MS: f64 = 11.0;
const TICKS_A_REPORT: u32 = 4;

/// A tap can come and go between two ticks, so every press lasts at least this long.
const SHORTEST_PRESS: u32 = 8;

/// A run to `until` comes up for air this often, so that it can still be paused.
const SEEK_SLICE_MS: f64 = 40.0;

/// How soon a demo next needs the worker, from least to most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    /// The scene is at rest. Nothing is painted; only its clock is kept, twice a second.
    Doze,
    Frame,
    Now,
}

pub struct Demo {
    family: &'static Family,
    run: Run,
    /// The replay that it is following.
    script: Option<Recording>,
    painter: Painter,
    surface: Surface,
    clock: Clock,
    dark: bool,
    visible: bool,
    paused: bool,
    until: Option<u32>,
    /// The earliest tick at which the present press may end, and whether the reader has let go.
    press: Option<(u32, bool)>,
    /// Present if the demo may be coarsened.
    strain: Option<Strain>,
    /// The reader may have changed the drawing since it was last reported.
    has_drawn: bool,
    needs_paint: bool,
    reported_tick: u32,
}

impl Demo {
    pub fn new(setup: &Setup, paused: bool, until: Option<u32>, surface: Surface) -> Self {
        let family = FAMILIES.iter().find(|family| family.specs.iter().any(|spec| spec.id == setup.id));
        let family = family.expect("a page picks an engine that holds its demo");
        let run = Run::recorded(family.build, setup.settings(family.specs));
        Self {
            painter: (family.find_painter)(&run).expect("every demo has a painter"),
            family,
            script: None,
            run,
            surface,
            clock: Clock::default(),
            dark: false,
            visible: false,
            paused: until.map_or(paused, |until| until == 0),
            until: until.filter(|&until| until > 0),
            press: None,
            strain: None,
            has_drawn: false,
            needs_paint: true,
            reported_tick: 0,
        }
    }

    pub fn need(&self) -> Need {
        match (self.until, self.visible) {
            (Some(_), _) => Need::Now,
            (None, false) => Need::Nothing,
            _ if self.needs_paint => Need::Frame,
            _ if self.paused => Need::Nothing,
            _ if self.is_at_rest() => Need::Doze,
            _ => Need::Frame,
        }
    }

    /// Returns a report if the page should hear of the outcome at once.
    pub fn obey(&mut self, command: Command) -> Option<Report> {
        if !matches!(command, Command::Ping) && self.need() != Need::Frame {
            self.clock.stop();
        }
        self.needs_paint |= !matches!(command, Command::Ping);
        match command {
            Command::Resize { width, height } => self.surface.resize(width, height),
            Command::Theme { dark } => self.dark = dark,
            Command::Visible(visible) => self.visible = visible,
            Command::Drawing(text) => self.run.load_drawing(&text),
            Command::Adapt(starts_coarse) => {
                self.strain = Some(Strain::default());
                starts_coarse.then(|| self.run.apply(Input::Coarsen(false)));
            }
            Command::Text(text) => {
                self.script = None;
                self.run.set_text(&text);
                return Some(self.report(true));
            }
            Command::Input(input) => {
                if !matches!(input, Input::Hover(_)) {
                    self.take_over();
                }
                self.has_drawn |= matches!(input, Input::Release | Input::Touch(_, None) | Input::Action(_));
                self.apply(input);
                let is_news = (self.paused || self.is_at_rest()) && !matches!(input, Input::Hover(_));
                return is_news.then(|| self.report(true));
            }
            command => {
                self.transport(command);
                return Some(self.report(true));
            }
        }
        None
    }

    /// During a replay, the recording is the whole of that.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let recording = self.script.clone().or_else(|| self.run.recording())?;
        Some(Snapshot {
            setup: self.run.pinned_settings().to_setup(),
            drawing: self.run.scene().drawing(),
            hash: (recording.ticks == self.run.tick()).then(|| self.run.hash()),
            recording,
            plots: self.run.scene().plots(),
        })
    }

    /// The canvas has lost its pixels.
    pub fn repaint(&mut self) {
        (self.family.find_painter)(&self.run).into_iter().for_each(|painter| self.painter = painter);
        self.needs_paint = true;
    }

    /// Does whatever is due at `frame_ms`. `now_ms` reads the time afresh.
    pub fn advance(&mut self, frame_ms: f64, now_ms: impl Fn() -> f64) -> Option<Report> {
        let (started_ms, first_tick) = (now_ms(), self.run.tick());
        let report = match self.until {
            Some(until) => Some(self.seek(until, &now_ms)),
            None if self.visible && !self.paused => self.play(frame_ms, &now_ms),
            None => None,
        };
        if self.visible && std::mem::take(&mut self.needs_paint) {
            let (width, height) = self.surface.size();
            self.painter.paint(
                &self.run,
                &mut self.surface,
                View::new(self.run.spec().page, width, height, self.dark),
            );
        }
        let (spent_ms, ticks) = (now_ms() - started_ms, self.run.tick() - first_tick);
        if self.strain.as_mut().is_some_and(|strain| strain.is_too_much(spent_ms, ticks)) {
            self.run.apply(Input::Coarsen(true));
        }
        report
    }

    fn is_at_rest(&self) -> bool {
        self.script.is_none() && self.run.scene().is_at_rest()
    }

    fn transport(&mut self, command: Command) {
        let end = self.script.as_ref().map(|script| script.ticks);
        let is_at_end = end == Some(self.run.tick());
        match command {
            Command::Replay(script) => {
                self.until =
                    self.until.map(|until| if script.ticks > 0 { until.min(script.ticks) } else { until });
                self.script = Some(script);
                self.rewind();
                // A set-up has nothing to follow.
                self.script.take_if(|script| script.ticks == 0);
                return;
            }
            Command::Seek(tick) => {
                if tick < self.run.tick() {
                    self.rewind();
                }
                return self.until = end.map(|end| tick.min(end));
            }
            Command::PlayOrPause if is_at_end => {
                self.rewind();
                self.paused = false;
            }
            Command::PlayOrPause => self.paused = !self.paused,
            Command::Step if is_at_end => {}
            Command::Step => {
                self.paused = true;
                self.tick();
            }
            Command::Reset if end.is_some() => self.rewind(),
            Command::Reset => {
                self.run.restart();
                self.press = None;
            }
            _ => return,
        }
        self.until = None;
    }

    fn rewind(&mut self) {
        if let Some(script) = &self.script {
            self.run.renew(script.setup.settings(self.family.specs));
            script.act_on(&mut self.run);
            self.repaint();
        }
    }

    /// Leaves the replay where it stands, and lifts any fingers that it had down.
    fn take_over(&mut self) {
        let Some(script) = self.script.take() else { return };
        let mut fingers = Vec::new();
        for (_, event) in script.events.iter().take_while(|event| event.0 <= self.run.tick()) {
            if let Event::Touch(finger, place) = *event {
                fingers.retain(|&other| other != finger);
                fingers.extend(place.map(|_| finger));
            }
        }
        self.paused &= self.run.tick() < script.ticks;
        self.until = None;
        fingers.into_iter().for_each(|finger| self.run.apply(Input::Touch(finger, None)));
    }

    fn apply(&mut self, input: Input) {
        match (input, &mut self.press) {
            (Input::Release, Some((earliest, released))) if self.run.tick() < *earliest => {
                return *released = true;
            }
            (Input::Release, press) => (*press, self.has_drawn) = (None, true),
            (Input::Hold(..), Some((_, false))) => {}
            (Input::Hold(..), press) => {
                let unfinished = press.replace((self.run.tick() + SHORTEST_PRESS, false));
                unfinished.into_iter().for_each(|_| self.run.apply(Input::Release));
            }
            _ => {}
        }
        self.run.apply(input);
    }

    fn tick(&mut self) {
        self.run.step();
        if let Some(script) = &self.script {
            script.act_on(&mut self.run);
            self.paused |= self.run.tick() >= script.ticks;
        }
        if let Some((_, true)) = self.press {
            self.apply(Input::Release);
        }
    }

    fn seek(&mut self, until: u32, now_ms: impl Fn() -> f64) -> Report {
        let deadline = now_ms() + SEEK_SLICE_MS;
        while self.run.tick() < until && now_ms() < deadline {
            self.tick();
        }
        let arrived = self.run.tick() >= until;
        if arrived {
            (self.until, self.paused, self.needs_paint) = (None, true, true);
        }
        self.report(arrived)
    }

    fn play(&mut self, frame_ms: f64, now_ms: impl Fn() -> f64) -> Option<Report> {
        let was_at_rest = self.is_at_rest();
        let ticks = self.clock.ticks_due(frame_ms, if was_at_rest { TICK_RATE } else { MOST_TICKS_A_FRAME });
        // Catching up on costly ticks would only make the next frame later still. Slow and smooth is better.
        let deadline = now_ms() + CATCH_UP_MS;
        for done in 0..ticks {
            if self.paused || !(done == 0 || was_at_rest || now_ms() < deadline) {
                break;
            }
            self.tick();
        }
        self.needs_paint |= ticks > 0 && !was_at_rest;
        let is_due = self.run.tick().abs_diff(self.reported_tick) >= TICKS_A_REPORT;
        let has_just_stopped = self.paused || (!was_at_rest && self.is_at_rest());
        (is_due || has_just_stopped).then(|| self.report(!was_at_rest))
    }

    fn report(&mut self, with_plots: bool) -> Report {
        self.reported_tick = self.run.tick();
        Report {
            tick: self.run.tick(),
            hash: self.paused.then(|| self.run.hash()),
            readouts: self.run.scene().readouts(),
            drawing: std::mem::take(&mut self.has_drawn).then(|| self.run.scene().drawing()).flatten(),
            message: self.run.scene().message(),
            replayed: self.script.as_ref().map(|_| self.run.settings().values().into()),
            plots: with_plots.then(|| self.run.scene().plots()),
        }
    }
}
