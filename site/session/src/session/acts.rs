//! What the reader, or the page that holds an embed, can do to a session.

use paperwind_kit::protocol::Command;
use paperwind_kit::query::{Controls, Query};
use paperwind_kit::spec::Kind;
use paperwind_kit::{Event, Settings, Try};
use paperwind_work::Step;
use paperwind_work::kinds::Making;

use super::{Change, Effect, Purpose, Session, Turn};
use crate::making;
use crate::tries::TryBook;

impl Session {
    /// Whether the reader may change the settings, by the controls or by a link in the prose.
    pub fn is_unlocked(&self) -> bool {
        self.query.controls == Controls::Show
    }

    pub fn choose(&mut self, turn: &mut Turn, index: usize, value: f32) {
        if !self.is_unlocked() || !self.set(turn, index, value) {
            return;
        }
        // A set-up goes with its drawing, which the worker reports.
        if self.spec().set_up_param() != Some(index) {
            self.remember(turn, |settings| _ = settings.set(index, value));
        }
    }

    /// False if the text is not allowed.
    pub fn write(&mut self, turn: &mut Turn, text: &str) -> bool {
        let is_allowed = self.settings().set_text(text);
        if is_allowed {
            self.note_reader(true);
            self.ask(turn, Change::Text(text.into()));
        }
        is_allowed
    }

    /// Puts the reader's own shape to use.
    pub fn use_shape(&mut self, turn: &mut Turn, outline: &str, is_drawn: bool) {
        let Some((_, chooser, own)) = self.spec().outline_params().filter(|_| self.is_unlocked()) else {
            return;
        };
        self.set(turn, chooser, own);
        if self.write(turn, outline) {
            self.keep(turn, making::of(&self.settings(), None), Step::Replace);
        }
        // It is to stand as it was drawn.
        if let Some(angle) = self.spec().param_index("angle").filter(|_| is_drawn) {
            self.choose(turn, angle, 0.0);
        }
    }

    /// Takes up the settings that a query names. The page that holds an embed may, whatever its controls.
    pub fn obey_host(&mut self, turn: &mut Turn, query: &Query) {
        for &index in &query.given {
            let param = &query.settings.spec().params[index];
            match param.kind {
                // A new program may bring new sliders, and these come with it.
                Kind::Text(_) if param.is_program => {
                    self.note_reader(true);
                    return self.ask(turn, Change::Afresh(query.settings.clone(), None, Purpose::Link));
                }
                Kind::Text(_) => self.write(turn, query.settings.text()),
                _ => self.set(turn, index, query.settings.values()[index]),
            };
        }
    }

    pub fn set_rate(&mut self, turn: &mut Turn, rate: f32) {
        self.query.rate = rate;
        turn.send(Command::Rate(rate));
    }

    /// A touch, or a press of one of the demo's own buttons.
    pub fn perform(&mut self, turn: &mut Turn, event: Event) {
        self.note_reader(false);
        self.lay_down_locked_tool(turn);
        turn.send(Command::Do(event));
    }

    /// Starts afresh and plays, from the opening settings and what the link names. Nothing else that shows carries over.
    pub fn open_link(&mut self, turn: &mut Turn, link: &Query) {
        if !self.is_unlocked() {
            return;
        }
        let mut settings = self.home.clone();
        settings.take_from(&link.settings, &link.given);
        let mut link = Query { settings, ..link.clone() };
        // The reader's shape stays at hand, if it is not what the link is about.
        if let Some(bench) = self.bench.as_ref().filter(|_| self.spec().outline_params().is_some())
            && making::fits(&bench.shown, &link)
        {
            making::apply(&bench.shown, &mut link.settings);
        }
        self.note_reader(true);
        self.ask(turn, Change::Afresh(link.settings, None, Purpose::Link));
        self.adapt(turn, false);
        self.link_stop = link.stop.map(|tick| (tick, false));
        self.set_rate(turn, link.rate);
        turn.send(Command::StopAt(link.stop.or(self.query.stop)));
        // It is already at that stop, so playing would never reach it.
        turn.send(Command::Play(link.stop != Some(0)));
    }

    /// What the reader has made stays.
    pub fn restore_defaults(&mut self, turn: &mut Turn) {
        let (now, mut home) = (self.settings(), self.home.clone());
        if self.spec().has_made_text() {
            home.set_text(now.text());
        }
        let differs = |index: usize| now.values()[index] != home.values()[index];
        if let Some(drawing) = self.drawing().filter(|_| self.spec().set_up_param().is_some_and(differs)) {
            self.note_reader(true);
            self.ask(turn, Change::Afresh(home, Some(drawing), Purpose::Defaults));
        } else {
            for index in home.spec().setting_order() {
                if self.settings().values()[index] != home.values()[index] {
                    self.set(turn, index, home.values()[index]);
                }
            }
            if now.text() != home.text() {
                self.write(turn, home.text());
            }
        }
        self.remember(turn, |settings| *settings = Settings::defaults(settings.spec()));
        turn.effects.push(Effect::Renew);
    }

    /// For a worker that has failed. Any shared run may be the cause, so it is given up too.
    pub fn go_home(&mut self, turn: &mut Turn) {
        self.shared_run = None;
        self.restore_defaults(turn);
    }

    /// Its work has been cleared for the next reader, who finds it as it opens.
    pub fn start_over(&mut self, turn: &mut Turn) {
        if let Some(tries) = &mut self.tries {
            *tries = TryBook::open(turn.store, self.home.spec().id);
            turn.send(tries.command());
        }
        if let Some(bench) = &mut self.bench {
            bench.start_over(turn.store, making::of(&self.home, None));
        }
        (self.link_stop, self.is_as_opened) = (None, false);
        self.ask(turn, Change::Afresh(self.home.clone(), None, Purpose::Follow));
        self.set_rate(turn, 1.0);
        turn.send(Command::StopAt(self.query.stop));
        turn.send(Command::ForgetUndos);
    }

    pub fn bring_back(&mut self, turn: &mut Turn) {
        if let Some(aside) = self.bench.as_ref().and_then(|bench| bench.aside.clone()) {
            self.return_to(turn, &aside);
        }
    }

    /// Goes back to the version that was kept at this time.
    pub fn restore(&mut self, turn: &mut Turn, stamp: u64) {
        if let Some(version) = self.bench.as_ref().and_then(|bench| bench.version(turn.store, stamp)) {
            self.return_to(turn, &version);
        }
    }

    /// Puts tries that were run elsewhere with the reader's own.
    pub fn add_tries(&mut self, turn: &mut Turn, new: &[Try]) {
        self.note_reader(false);
        if let Some(tries) = &mut self.tries {
            tries.add(turn.store, new);
            turn.send(tries.command());
        }
    }

    pub fn clear_tries(&mut self, turn: &mut Turn) {
        if let Some(tries) = &mut self.tries {
            tries.clear(turn.store);
        }
        self.follow_store(turn);
    }

    fn return_to(&mut self, turn: &mut Turn, version: &Making) {
        let mut settings = if self.is_unlocked() {
            making::settings_to_restore(version, self.spec())
        } else {
            self.settings()
        };
        let drawing = making::apply(version, &mut settings);
        self.note_reader(true);
        self.ask(turn, Change::Afresh(settings, drawing, Purpose::Restore));
    }

    /// False if the value is not allowed.
    fn set(&mut self, turn: &mut Turn, index: usize, value: f32) -> bool {
        let mut settings = self.settings();
        if !settings.set(index, value) {
            return false;
        }
        self.note_reader(true);
        if self.spec().set_up_param() != Some(index)
            && self.bench.as_mut().is_some_and(|bench| bench.note_settings(turn.store, &settings))
        {
            self.note_kept(turn);
        }
        self.ask(turn, Change::Set(index, value));
        true
    }

    /// Changes the settings as they are stored now, so that a link's own are never written over the reader's.
    fn remember(&mut self, turn: &mut Turn, change: impl FnOnce(&mut Settings)) {
        let spec = self.spec();
        let Some(shelf) = &mut self.preferences else { return };
        shelf.change(turn.store, Step::Edit, |stored| {
            let mut settings = Query::parse(spec, &stored.query).settings;
            change(&mut settings);
            stored.query = settings.to_query();
        });
    }
}
