//! One demo being played: when it ticks, paints and reports. It has no DOM and no clock of its own.

mod timeline;

use paperwind_core::{TICK_RATE, vec2};

use super::checkpoints::{self, Checkpoints};
use super::clock::Clock;
use super::presses::Presses;
use super::protocol::{Cause, Command, Report, Snapshot};
use super::query::RATES;
use super::recording::{Event, Recording};
use super::run::Run;
use super::strain::Strain;
use super::undo::{Undos, Work};
use crate::overlay::Overlay;
use crate::{Outcome, Setup, Try};

/// A slow device drops frames to keep its physics in time, but only so far: beyond these, a finger would feel the wait.
const MOST_TICKS_A_FRAME: u32 = 6;
const CATCH_UP_MS: f64 = 50.0;

const TICKS_A_REPORT: u32 = 4;

/// How soon a player next needs to advance, from least to most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    /// The scene is at rest. Nothing is painted; only its clock is kept, twice a second.
    Doze,
    Frame,
    Now,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Playing,
    Paused,
    /// Paused by a blow-up. It plays again as soon as that is mended.
    Halted,
    /// At full speed, on screen or not, and then paused. Meanwhile it shows as it did before.
    Seeking {
        to: u32,
        shows_paused: bool,
    },
}

/// A recording that the player follows, until the reader takes over.
struct Script {
    recording: Recording,
    /// Someone's shared run, which ends in a pause. Otherwise it is the reader's own past, and runs on into the present.
    is_shared: bool,
    /// What the reader had made when they went back into their own past.
    present: Option<Work>,
}

/// Plays, pauses and rewinds a [`Run`], by a clock that it is given.
pub struct Player {
    run: Run,
    mode: Mode,
    script: Option<Script>,
    checkpoints: Checkpoints,
    undos: Undos,
    rate: f32,
    stop: Option<u32>,
    repeat: Option<u32>,
    presses: Presses,
    clock: Clock,
    strain: Strain,
    may_coarsen: bool,
    is_visible: bool,
    is_waiting: bool,
    /// The reader may have changed the drawing since it was last reported.
    has_drawn: bool,
    needs_paint: bool,
    reported_tick: u32,
    reported_overlay: Overlay,
    reported_tries: Vec<Try>,
}

impl Player {
    /// For snapshots, `run` must be [`Run::recorded`].
    pub fn new(run: impl Into<Run>, paused: bool, until: Option<u32>) -> Self {
        let run = run.into();
        let mode = match until {
            None if !paused => Mode::Playing,
            None | Some(0) => Mode::Paused,
            Some(to) => Mode::Seeking { to, shows_paused: false },
        };
        Self {
            undos: Undos::new(&run),
            run,
            mode,
            script: None,
            checkpoints: Checkpoints::default(),
            rate: 1.0,
            stop: None,
            repeat: None,
            presses: Presses::default(),
            clock: Clock::default(),
            strain: Strain::default(),
            may_coarsen: false,
            is_visible: false,
            is_waiting: false,
            has_drawn: false,
            needs_paint: true,
            reported_tick: 0,
            reported_overlay: Overlay::default(),
            reported_tries: Vec::new(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The memory that its checkpoints take.
    pub fn bytes_kept(&self) -> usize {
        self.checkpoints.bytes()
    }

    pub fn need(&self) -> Need {
        match self.mode {
            Mode::Seeking { .. } => Need::Now,
            _ if !self.is_visible => Need::Nothing,
            _ if self.needs_paint => Need::Frame,
            Mode::Paused | Mode::Halted => Need::Nothing,
            Mode::Playing if self.is_waiting => Need::Nothing,
            Mode::Playing if self.is_at_rest() => Need::Doze,
            Mode::Playing => Need::Frame,
        }
    }

    pub fn repaint(&mut self) {
        if self.need() != Need::Frame {
            self.clock.stop();
        }
        self.needs_paint = true;
    }

    /// Returns a report if the page should hear of the outcome at once.
    pub fn obey(&mut self, command: Command) -> Option<Report> {
        use Command::*;
        if !matches!(command, Ping | Recall) {
            self.repaint();
        }
        let is_answer = command.is_answered();
        // A seek reports as it goes.
        let mut is_news = matches!(
            command,
            Open { .. }
                | Ping
                | Text(_)
                | Drawing(_)
                | PlayOrPause
                | Play(_)
                | Reset
                | Replay(_)
                | StartAfresh(..)
                | ForgetUndos
                | Tries(_)
        );
        match command {
            Open { .. } | Resize { .. } | Theme { .. } | Look(_) | Ping | Recall => {}
            PutAway => self.run.free_working_room(),
            Visible(is_visible) => self.is_visible = is_visible,
            Wait(is_waiting) => {
                self.is_waiting = is_waiting;
                self.clock.stop();
            }
            LoopAt(tick) => self.repeat = Some(tick),
            Adapt(starts_coarse) => self.adapt(starts_coarse),
            Hover(place) => self.run.hover(place.map(|(x, y)| vec2(x, y))),
            Do(event) => {
                let ends_edit = self.may_end_edit(&event);
                self.perform(event);
                is_news = ends_edit || self.shows_paused() || self.is_at_rest() || self.has_new_overlay();
            }
            Drawing(text) => self.perform(Event::Drawing(text)),
            ForgetUndos => self.undos.forget(),
            Tries(tries) => {
                self.run.load_tries(&tries);
                self.reported_tries = tries;
            }
            Text(text) => {
                self.take_over();
                self.run.set_text(&text);
                self.checkpoints.forget_from(self.run.tick());
            }
            PlayOrPause => self.play_or_pause(),
            Play(is_wanted) if is_wanted == self.shows_paused() => self.play_or_pause(),
            Play(_) => {}
            Step => self.seek(self.aim() + 1),
            Back => self.seek(self.aim().saturating_sub(1)),
            Reset => self.restart(self.undos.drawing_after_reset(&self.run)),
            StartAfresh(setup, drawing) => self.start_afresh(&setup, drawing),
            Replay(script) => self.follow(script),
            Seek(tick) => self.seek(tick.min(self.end().max(self.repeat.or(self.stop).unwrap_or(0)))),
            Rate(rate) => self.rate = if RATES.contains(&rate) { rate } else { 1.0 },
            StopAt(tick) => {
                self.stop = tick;
                is_news = self.mode == Mode::Playing && tick == Some(self.run.tick());
                if is_news {
                    self.mode = Mode::Paused;
                }
            }
        }
        if self.mode == Mode::Halted && !self.has_blown_up() {
            self.mode = Mode::Playing;
        }
        (is_news || is_answer).then(|| Report { is_answer, ..self.report(is_news) })
    }

    /// During a shared run, the recording is the whole of that.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let recording = self.shared_run().cloned().or_else(|| self.run.recording())?;
        let scene = self.run.scene();
        let readouts = self.run.spec().readouts.iter().zip(scene.readouts());
        let readouts =
            readouts.map(|(readout, value)| (!scene.unmeasured().contains(&readout.name)).then_some(value));
        Some(Snapshot {
            setup: self.run.pinned_settings().to_setup(),
            chosen: self.run.settings().to_setup(),
            drawing: scene.drawing(),
            hash: (recording.ticks == self.run.tick()).then(|| self.run.hash()),
            recording,
            plots: scene.plots(),
            tick: self.run.tick(),
            readouts: readouts.collect(),
        })
    }

    /// Does whatever is due at `frame_ms`, and calls `paint` if the picture is out of date, with the share of
    /// its full width to paint it at. `now_ms` reads the time afresh.
    pub fn advance(
        &mut self,
        frame_ms: f64,
        now_ms: &dyn Fn() -> f64,
        paint: impl FnOnce(&Run, f32),
    ) -> Option<Report> {
        let report = match self.mode {
            Mode::Seeking { to, .. } => Some(self.hurry(to, now_ms)),
            Mode::Playing if self.is_visible && !self.is_waiting => self.play(frame_ms, now_ms),
            Mode::Playing | Mode::Paused | Mode::Halted => None,
        };
        if self.is_visible && std::mem::take(&mut self.needs_paint) {
            let is_moving = self.mode == Mode::Playing && self.need() == Need::Frame;
            paint(&self.run, if is_moving { self.strain.sharpness() } else { 1.0 });
        }
        report
    }

    fn shows_paused(&self) -> bool {
        matches!(self.mode, Mode::Paused | Mode::Halted | Mode::Seeking { shows_paused: true, .. })
    }

    /// Further ticks would be dead ones.
    fn has_blown_up(&self) -> bool {
        self.run.is_at_rest() && self.run.scene().outcome() == Outcome::BlewUp
    }

    fn stop_seeking(&mut self) {
        if let Mode::Seeking { shows_paused, .. } = self.mode {
            self.set_paused(shows_paused);
        }
    }

    fn is_at_rest(&self) -> bool {
        self.script.is_none() && self.repeat.is_none() && self.run.is_at_rest()
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.mode = if is_paused { Mode::Paused } else { Mode::Playing };
    }

    fn adapt(&mut self, starts_coarse: bool) {
        self.may_coarsen = true;
        if starts_coarse && self.script.is_none() {
            self.run.coarsen(false);
        }
    }

    fn play_or_pause(&mut self) {
        self.set_paused(!self.shows_paused());
        if self.is_at_shared_end() {
            self.jump_toward(0);
        }
    }

    fn restart(&mut self, drawing: Option<String>) {
        self.stop_seeking();
        if self.shared_run().is_some() {
            return self.jump_toward(0);
        }
        let replaced = self.work();
        self.run.restart_with(self.run.settings().clone(), drawing);
        self.undos.keep(replaced, &self.run);
        self.note_edit(Cause::Replacement);
        self.forget_past();
    }

    fn start_afresh(&mut self, setup: &Setup, drawing: Option<String>) {
        self.stop_seeking();
        let replaced = self.work();
        self.run.renew(setup.settings(&[self.run.spec()]));
        if let Some(drawing) = drawing {
            self.run.load_drawing(&drawing);
        }
        self.undos.keep_before_link(replaced, &self.run);
        self.note_edit(Cause::Given);
        self.forget_past();
    }

    fn note_edit(&mut self, cause: Cause) {
        self.undos.blame(cause);
        self.has_drawn = true;
    }

    fn perform(&mut self, event: Event) {
        // A finger that was down before the script began is no longer the reader's to lift.
        if self.script.is_some() && matches!(event, Event::Touch(_, None)) {
            return;
        }
        let replaced = if self.restarts(&event) { self.work() } else { None };
        self.take_over();
        match event {
            Event::Touch(_, place) => self.has_drawn |= place.is_none(),
            Event::Action(button) if self.run.spec().undo_button() == Some(button) => {
                self.note_edit(Cause::Undo)
            }
            Event::Drawing(_) => self.note_edit(Cause::Given),
            Event::Set(..) | Event::Action(_) if self.may_end_edit(&event) => {
                self.note_edit(Cause::Replacement)
            }
            Event::Set(..) | Event::Action(_) | Event::CatchUp => self.has_drawn = true,
        }
        match event {
            Event::Touch(finger, None) => self.presses.let_go(&mut self.run, finger),
            Event::Touch(finger, Some(place)) => {
                self.presses.hold(&mut self.run, finger, place);
                if self.shows_paused() {
                    self.run.perform(Event::CatchUp);
                }
            }
            Event::Action(button) if self.undoes_earlier_run(button) => self.undos.undo(&mut self.run),
            Event::Set(..) | Event::Action(_) | Event::Drawing(_) | Event::CatchUp => self.run.perform(event),
        }
        self.undos.keep(replaced, &self.run);
        // It may have started the run afresh.
        self.checkpoints.forget_from(self.run.tick());
    }

    fn may_end_edit(&self, event: &Event) -> bool {
        let Some(set_up) = self.run.spec().set_up_param() else { return false };
        match *event {
            Event::Set(index, _) => index == set_up,
            Event::Touch(_, place) => place.is_none(),
            Event::Action(_) | Event::Drawing(_) | Event::CatchUp => true,
        }
    }

    fn restarts(&self, event: &Event) -> bool {
        let Event::Set(index, value) = *event else { return false };
        self.run.spec().params.get(index).is_some_and(|param| param.restarts && param.allows(value))
    }

    fn undoes_earlier_run(&self, button: usize) -> bool {
        self.run.spec().undo_button() == Some(button) && !self.run.scene().can_undo()
    }

    fn tick(&mut self) {
        if self.script.is_some() && self.run.tick() >= self.end() {
            self.leave_script();
        }
        if self.run.is_recorded() {
            self.checkpoints.offer(&self.run, self.aim(), self.end());
        }
        self.run.step();
        self.presses.lift_due(&mut self.run);
        if let Some(script) = &self.script {
            script.recording.act_on(&mut self.run);
        }
        if self.is_at_shared_end() || (self.mode == Mode::Playing && self.stop == Some(self.run.tick())) {
            self.mode = Mode::Paused;
        } else if self.mode == Mode::Playing && self.is_at_rest() && self.has_blown_up() {
            self.mode = Mode::Halted;
        }
    }

    fn play(&mut self, frame_ms: f64, now_ms: &dyn Fn() -> f64) -> Option<Report> {
        let was_at_rest = self.is_at_rest();
        let most = if was_at_rest { TICK_RATE } else { MOST_TICKS_A_FRAME } * self.rate.ceil() as u32;
        let waited_ms = self.clock.since_read_ms(frame_ms).filter(|_| !was_at_rest);
        let ticks = self.clock.ticks_due(frame_ms, self.rate, most);
        let (deadline, mut done) = (now_ms() + CATCH_UP_MS, 0);
        while done < ticks && self.mode == Mode::Playing && (done == 0 || was_at_rest || now_ms() < deadline)
        {
            done += 1;
            // A finger on the picture holds off the next round.
            if self.repeat.is_some_and(|last| self.run.tick() >= last) && self.run.ticks_held(0).is_none() {
                self.restart(self.run.scene().drawing());
            } else {
                self.tick();
            }
        }
        let is_too_fine = waited_ms.is_some_and(|waited_ms| self.strain.watch(waited_ms, done, self.rate));
        if is_too_fine && self.may_coarsen && self.script.is_none() {
            self.run.coarsen(true);
        }
        self.needs_paint |= ticks > 0 && !was_at_rest;
        let is_due =
            self.run.tick().abs_diff(self.reported_tick) >= (TICKS_A_REPORT as f32 * self.rate).ceil() as u32;
        let has_just_stopped = self.mode != Mode::Playing || (!was_at_rest && self.is_at_rest());
        if is_due || has_just_stopped {
            self.reported_tick = self.run.tick();
            return Some(self.report(!was_at_rest));
        }
        // Tags keep up with the picture, but charts keep their own pace.
        self.has_new_overlay().then(|| self.report(false))
    }

    fn has_new_overlay(&self) -> bool {
        Overlay::of(self.run.scene()) != self.reported_overlay
    }

    fn report(&mut self, with_plots: bool) -> Report {
        if with_plots {
            self.reported_tick = self.run.tick();
        }
        // Looking at the past edits nothing.
        let may_have_edited = self.script.is_none() && std::mem::take(&mut self.has_drawn);
        let edit = if may_have_edited { self.undos.news(&self.run) } else { None };
        let new_tries = if with_plots { self.new_tries() } else { Vec::new() };
        let scene = self.run.scene();
        self.reported_overlay = Overlay::of(scene);
        Report {
            tick: self.run.tick(),
            hash: self.shows_paused().then(|| self.run.hash()),
            readouts: scene.readouts(),
            unmeasured: scene
                .unmeasured()
                .iter()
                .filter_map(|name| self.run.spec().readout_index(name))
                .collect(),
            settings: self.run.settings().to_setup(),
            is_answer: false,
            edit,
            new_tries,
            can_undo: scene.can_undo() || !self.undos.is_empty(),
            message: scene.message(),
            overlay: self.reported_overlay.clone(),
            is_replaying: self.shared_run().is_some(),
            plots: with_plots.then(|| scene.plots()),
            timeline: self.run.is_recorded().then(|| (self.aim(), self.end().max(self.aim()))),
        }
    }

    fn new_tries(&mut self) -> Vec<Try> {
        let before = std::mem::replace(&mut self.reported_tries, self.run.scene().tries());
        self.reported_tries.iter().filter(|tried| !before.contains(tried)).cloned().collect()
    }
}

/// Players with nothing to do give up their copies, in order, until all of them together keep little.
pub fn share_memory(players: &mut [&mut Player]) {
    let mut total: usize = players.iter().map(|player| player.bytes_kept()).sum();
    for player in players.iter_mut().filter(|player| player.need() == Need::Nothing) {
        if total > checkpoints::MOST_SHARED_BYTES {
            total -= player.bytes_kept();
            player.checkpoints.forget_from(0);
        }
    }
}
