//! A browser, without the browser.

use std::cell::Cell;
use std::collections::VecDeque;

use paperwind_core::{Vec2, vec2};
use paperwind_kit::protocol::{Command, Report};
use paperwind_kit::query::Query;
use paperwind_kit::{Event, Need, Player, Run, Settings};
use paperwind_scenes::catalogue;
use paperwind_scenes::share::Shared;
use paperwind_session::{Effect, Opening, Session, Turn};
use paperwind_work::kinds::Making;
use paperwind_work::{MemoryStorage, Shelf, Store, Thread, Version};

#[derive(Default)]
pub struct Device {
    pub storage: MemoryStorage,
    clock: Cell<u64>,
}

impl Device {
    pub fn with_store<T>(&self, spare: &MemoryStorage, work: impl FnOnce(&Store) -> T) -> T {
        self.clock.set(self.clock.get() + 1000);
        work(&Store { device: &self.storage, spare, prefix: "paperwind.".into(), now: self.clock.get() })
    }

    /// What would be found after the browser had been closed.
    pub fn versions(&self, id: &str) -> Vec<Version<Making>> {
        self.with_store(&MemoryStorage::default(), |store| Shelf::new(id).versions(store))
    }

    pub fn holds(&self, id: &str, text: &Option<String>) -> bool {
        self.versions(id).iter().any(|version| version.work.text == *text)
    }

    /// A demo's own page.
    pub fn open(&self, id: &str, query: &str) -> Tab<'_> {
        self.open_run(id, query, None)
    }

    pub fn open_run(&self, id: &str, query: &str, run: Option<Shared>) -> Tab<'_> {
        Tab::load(self, Address { id: id.into(), query: query.into(), run, mark: None })
    }
}

#[derive(Clone)]
struct Address {
    id: String,
    query: String,
    run: Option<Shared>,
    mark: Option<Thread>,
}

pub struct Tab<'a> {
    device: &'a Device,
    address: Address,
    pub spare: MemoryStorage,
    pub session: Session,
    pub player: Option<Player>,
    /// While this is set, messages wait on their way.
    pub lags: bool,
    pub to_worker: VecDeque<Command>,
    pub to_page: VecDeque<Report>,
}

impl<'a> Tab<'a> {
    fn load(device: &'a Device, address: Address) -> Self {
        let query = Query::parse_strictly(catalogue::find(&address.id).unwrap(), &address.query).unwrap();
        let (has_run, left_on, spare) = (address.run.is_some(), address.mark, MemoryStorage::default());
        let opening = Opening { query, is_embedded: false, owns_address: true, has_run, left_on };
        let mut session = device.with_store(&spare, |store| Session::new(store, opening));
        if session.awaits_run() {
            session.take_run(address.run.clone());
        }
        let (to_worker, to_page) = Default::default();
        let mut tab = Self { device, address, spare, session, player: None, lags: false, to_worker, to_page };
        tab.act(|session, turn| session.open(turn, false, false));
        tab
    }

    pub fn reload(&mut self) -> &mut Self {
        if !self.session.is_as_opened() {
            (self.address.query, self.address.run) = (self.session.query().spell(), None);
        }
        *self = Self::load(self.device, self.address.clone());
        self
    }

    pub fn act(&mut self, act: impl FnOnce(&mut Session, &mut Turn)) -> &mut Self {
        let effects = self.device.with_store(&self.spare, |store| {
            let mut turn = Turn { store, effects: Vec::new() };
            act(&mut self.session, &mut turn);
            turn.effects
        });
        for effect in effects {
            match effect {
                Effect::Send(command) => self.to_worker.push_back(command),
                Effect::Mark(thread) => self.address.mark = Some(thread),
                Effect::Photograph | Effect::Renew | Effect::Complain(_) => {}
            }
        }
        if self.lags { self } else { self.settle() }
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.act(|_, turn| turn.effects.push(Effect::Send(command)))
    }

    pub fn settle(&mut self) -> &mut Self {
        while self.work_once() || self.hear_once() {}
        self
    }

    /// False if the worker had nothing to do.
    pub fn work_once(&mut self) -> bool {
        if let Some(player) = self.player.as_mut().filter(|player| player.need() == Need::Now) {
            self.to_page.extend(player.advance(0.0, &|| 0.0, |_, _| {}));
            return true;
        }
        let Some(command) = self.to_worker.pop_front() else { return false };
        if let Command::Open { setup, paused, until } = &command {
            let run = Run::recorded(catalogue::build, setup.settings(catalogue::SPECS));
            self.player = Some(Player::new(run, *paused, *until));
        }
        self.to_page.extend(self.player.as_mut().unwrap().obey(command));
        true
    }

    pub fn hear_once(&mut self) -> bool {
        let Some(report) = self.to_page.pop_front() else { return false };
        let lags = std::mem::replace(&mut self.lags, true);
        self.act(|session, turn| session.hear(turn, &report));
        self.lags = lags;
        true
    }

    pub fn choose(&mut self, name: &str, value: &str) -> &mut Self {
        let spec = self.session.spec();
        let index = spec.param_index(name).unwrap();
        self.act(|session, turn| session.choose(turn, index, spec.params[index].read(value).unwrap()))
    }

    pub fn press(&mut self, id: &str) -> &mut Self {
        let index = self.session.spec().buttons.iter().position(|button| button.0 == id).unwrap();
        self.act(|session, turn| session.perform(turn, Event::Action(index)))
    }

    pub fn tap(&mut self, x: f32, y: f32) -> &mut Self {
        self.drag(&[vec2(x, y)])
    }

    pub fn drag(&mut self, path: &[Vec2]) -> &mut Self {
        for place in path.iter().copied().map(Some).chain([None]) {
            self.act(|session, turn| session.perform(turn, Event::touch(0, place)));
        }
        self
    }

    pub fn step(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).fold(self, |tab, _| tab.send(Command::Step))
    }

    pub fn follow_link(&mut self, query: &str) -> &mut Self {
        let link = Query::parse_strictly(self.session.spec(), query).unwrap();
        self.act(|session, turn| session.open_link(turn, &link))
    }

    pub fn hear_storage(&mut self) -> &mut Self {
        self.act(Session::follow_store)
    }

    pub fn run(&self) -> &Run {
        self.player.as_ref().unwrap().run()
    }

    /// What is really in the picture.
    pub fn drawing(&self) -> Option<String> {
        self.run().scene().drawing()
    }

    pub fn shows(&self, name: &str) -> String {
        spelled(&self.session.settings(), name)
    }
}

pub fn spelled(settings: &Settings, name: &str) -> String {
    let index = settings.spec().param_index(name).unwrap();
    settings.spec().params[index].spell(settings.values()[index])
}
