//! One demo inside the worker: when it ticks, paints and reports.

use paperwind_core::TICK_RATE;
use paperwind_paint::{Painter, View};
use paperwind_scenes::protocol::{Command, Report};
use paperwind_scenes::query::Query;
use paperwind_scenes::recording::Recording;
use paperwind_scenes::{Input, Run};

use crate::clock::{Clock, Strain};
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
    run: Run,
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
    pub fn new(query: Query, surface: Surface) -> Self {
        let run = Run::recorded(query.settings);
        Self {
            painter: Painter::new(&run),
            run,
            surface,
            clock: Clock::default(),
            dark: false,
            visible: false,
            paused: query.until.map_or(query.paused, |until| until == 0),
            until: query.until.filter(|&until| until > 0),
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
            _ if self.run.scene().is_at_rest() => Need::Doze,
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
                self.run.set_text(&text);
                return Some(self.report(true));
            }
            Command::Input(input) => {
                self.has_drawn |= matches!(input, Input::Release | Input::Touch(_, None) | Input::Action(_));
                self.apply(input);
                let is_news =
                    (self.paused || self.run.scene().is_at_rest()) && !matches!(input, Input::Hover(_));
                return is_news.then(|| self.report(true));
            }
            command => {
                self.transport(&command);
                return Some(self.report(true));
            }
        }
        None
    }

    pub fn recording(&self) -> Option<Recording> {
        self.run.recording()
    }

    /// The canvas has lost its pixels.
    pub fn repaint(&mut self) {
        self.painter = Painter::new(&self.run);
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

    fn transport(&mut self, command: &Command) {
        match command {
            Command::PlayOrPause => self.paused = !self.paused,
            Command::Step => {
                self.paused = true;
                self.tick();
            }
            Command::Reset => {
                self.run.restart();
                self.press = None;
            }
            _ => return,
        }
        self.until = None;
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
        let was_at_rest = self.run.scene().is_at_rest();
        let ticks = self.clock.ticks_due(frame_ms, if was_at_rest { TICK_RATE } else { MOST_TICKS_A_FRAME });
        // Catching up on costly ticks would only make the next frame later still. Slow and smooth is better.
        let deadline = now_ms() + CATCH_UP_MS;
        (0..ticks)
            .take_while(|&done| done == 0 || was_at_rest || now_ms() < deadline)
            .for_each(|_| self.tick());
        self.needs_paint |= ticks > 0 && !was_at_rest;
        let is_due = self.run.tick().abs_diff(self.reported_tick) >= TICKS_A_REPORT;
        let has_just_stopped = !was_at_rest && self.run.scene().is_at_rest();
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
            plots: with_plots.then(|| self.run.scene().plots()),
        }
    }
}
