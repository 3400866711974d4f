//! The page's end of a worker: starting it, talking to it, and replacing it.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use paperwind_kit::protocol::{Command, Notice};
use paperwind_kit::query::Query;
use paperwind_scenes::catalogue::FAMILIES;
use paperwind_session::Session;
use web_sys::{Event, MessageEvent, OffscreenCanvas, Worker};

use super::live::Live;
use super::watchdog::Watchdog;
use crate::browser::{has_simd, listen};
use crate::page::{DemoBlock, PageData};
use crate::site::Site;
use crate::theme::Theme;

/// A page's other engines wait this long, unless their demos come into view, so that the first loads fast.
const LATER: Duration = Duration::from_millis(2500);

/// A constant, so that the specs themselves stay out of the app.
const FAMILY_COUNT: usize = FAMILIES.len();

/// The demos of a page, and a worker for each family of them.
#[derive(Clone, Copy)]
pub struct Demos(StoredValue<Shared, LocalStorage>);

struct Shared {
    site: Site,
    all: Vec<Live>,
    links: Vec<Link>,
    watchdogs: Vec<Watchdog>,
}

#[derive(Default)]
struct Link {
    worker: Option<Worker>,
    is_ready: bool,
    is_dead: bool,
    canvas: Option<OffscreenCanvas>,
    /// Messages wait here, each with what it transfers, until the worker says that it is ready.
    waiting: Vec<(Array, Array)>,
}

impl Demos {
    /// Gives the page's `Site`, and its workers, to whatever is rendered under the present owner.
    pub fn provide(page: PageData, query: String) {
        let site = Site { page: page.into(), query, theme: Theme::watch() };
        provide_context(Self::new(site.clone()));
        provide_context(site);
    }

    fn new(site: Site) -> Self {
        let links = (0..FAMILY_COUNT).map(|_| Link::default()).collect();
        let demos =
            Self(StoredValue::new_local(Shared { site, all: Vec::new(), links, watchdogs: Vec::new() }));
        let watchdog = |family| Watchdog::new(Callback::new(move |()| Engine { demos, family }.fail()));
        demos.0.write_value().watchdogs = (0..FAMILY_COUNT).map(watchdog).collect();
        demos
    }

    pub(super) fn add(self, block: &DemoBlock, query: Query, has_run: bool) -> Live {
        let (engine, mut shared) = (self.engine_of(block.family), self.0.write_value());
        let slot = shared.all.len() as u32;
        let to_worker = Callback::new(move |command| engine.send(slot, command));
        let live = Live::new(&shared.site, slot, block, query, has_run, to_worker);
        shared.all.push(live);
        shared.watchdogs[engine.family].add(live);
        live
    }

    pub(super) fn all(self) -> Vec<Live> {
        self.0.read_value().all.clone()
    }

    pub(super) fn find(self, anchor: &str) -> Option<Live> {
        self.all().into_iter().find(|live| *live.anchor.read_value() == anchor)
    }

    pub(super) fn engine_of(self, family: usize) -> Engine {
        Engine { demos: self, family }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Engine {
    demos: Demos,
    family: usize,
}

impl Engine {
    fn link<T>(self, work: impl FnOnce(&mut Link) -> T) -> T {
        work(&mut self.demos.0.write_value().links[self.family])
    }

    pub fn watchdog(self) -> Watchdog {
        self.demos.0.read_value().watchdogs[self.family]
    }

    fn lives(self) -> Vec<Live> {
        self.demos.all().into_iter().filter(|live| live.family == self.family).collect()
    }

    /// It goes with the next command, which opens its demo.
    pub fn hand_over(self, canvas: OffscreenCanvas) {
        self.link(|link| link.canvas = Some(canvas));
    }

    fn send(self, slot: u32, command: Command) {
        match command {
            Command::Open { .. } if slot > 0 => set_timeout(move || self.start(), LATER),
            Command::Open { .. } | Command::Visible(true) => self.start(),
            _ => {}
        }
        let expects_answer = matches!(
            command,
            Command::Open { .. }
                | Command::PlayOrPause
                | Command::Play(_)
                | Command::Step
                | Command::Back
                | Command::Reset
                | Command::Ping
        );
        let bytes = Uint8Array::from(&postcard::to_allocvec(&(slot, command)).unwrap_or_default()[..]);
        let transfer: Array = self.link(|link| link.canvas.take()).into_iter().collect();
        let message = Array::of1(&bytes).concat(&transfer);
        let is_posted = self.link(|link| match &link.worker {
            Some(worker) if link.is_ready => worker.post_message_with_transfer(&message, &transfer).is_ok(),
            _ if link.is_dead => false,
            _ => {
                link.waiting.push((message, transfer));
                false
            }
        });
        if is_posted && expects_answer {
            self.watchdog().expect_answer();
        } else if is_posted {
            self.watchdog().set_timer();
        }
    }

    pub fn restart(self) {
        self.link(|link| link.is_dead = false);
        self.start();
        for live in self.lives() {
            live.act(|session, _| session.await_worker());
            *live.presence.generation.write() += 1;
        }
    }

    /// Takes a demo to its opening settings in a new worker, without waiting for the old one to finish its tick.
    pub fn restart_with_defaults(self, live: Live) {
        self.fail();
        live.act(Session::go_home);
        self.restart();
    }

    pub fn fail(self) {
        let old = self.link(|link| std::mem::replace(link, Link { is_dead: true, ..Link::default() }));
        if let Some(worker) = old.worker {
            worker.terminate();
        }
        self.watchdog().stand_down();
        for live in self.lives() {
            live.fail();
        }
    }

    fn start(self) {
        if self.link(|link| link.worker.is_some() || link.is_dead) {
            return;
        }
        let site = self.demos.0.read_value().site.clone();
        let script =
            if has_simd() { &site.page.scripts.families[self.family] } else { &site.page.scripts.scalar };
        let Ok(worker) = Worker::new(&site.address(script)) else { return self.fail() };
        let (thrower, sender) = (worker.clone(), worker.clone());
        listen(&worker, "error", move |_: Event| {
            if self.is_served_by(&thrower) {
                self.fail();
            }
        });
        listen(&worker, "message", move |event: MessageEvent| {
            if self.is_served_by(&sender)
                && let Ok(notice) = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec())
            {
                self.hear(&sender, notice);
            }
        });
        self.link(|link| link.worker = Some(worker));
    }

    /// A worker that has been replaced may still raise an error as it goes.
    fn is_served_by(self, worker: &Worker) -> bool {
        self.link(|link| link.worker.as_ref() == Some(worker))
    }

    fn hear(self, worker: &Worker, notice: Notice) {
        let live = |slot: u32| self.demos.0.read_value().all[slot as usize];
        match notice {
            Notice::Ready => return self.begin(worker),
            Notice::Report(slot, report) => live(slot).receive(report),
            Notice::Snapshot(slot, snapshot) => live(slot).receive_snapshot(snapshot),
        }
        self.watchdog().hear();
    }

    /// Posts the messages that have waited. The first of them opens a demo, which gets an answer.
    fn begin(self, worker: &Worker) {
        self.link(|link| link.is_ready = true);
        for (message, transfer) in self.link(|link| std::mem::take(&mut link.waiting)) {
            _ = worker.post_message_with_transfer(&message, &transfer);
            self.watchdog().expect_answer();
        }
    }
}
