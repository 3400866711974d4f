//! The page's end of the worker: starting it, talking to it, and noticing when it dies.

use std::time::Duration;

use js_sys::{Array, Uint8Array, WebAssembly};
use leptos::prelude::*;
use paperwind_scenes::protocol::{Command, Notice, Slot};
use paperwind_scenes::query::Query;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, OffscreenCanvas, Worker};

use super::live::{Live, State};
use crate::browser::listen;
use crate::page::Engines;
use crate::theme::Theme;

/// A worker that stays silent for this many checks, while it owes an answer, is taken for dead.
const MOST_SILENT_CHECKS: u32 = 4;
const CHECK_EVERY: Duration = Duration::from_secs(2);

/// The smallest module with a SIMD instruction: one function that returns `i8x16.splat(0)`.
const SIMD_PROBE: [u8; 29] =
    [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/// The demos of a page, and the one worker that runs them.
#[derive(Clone, Copy)]
pub struct Demos {
    scripts: StoredValue<Engines>,
    all: StoredValue<Vec<Live>>,
    link: StoredValue<Link, LocalStorage>,
    /// Counts restarts. A canvas can be handed to one worker only, so each restart needs new ones.
    pub generation: RwSignal<u32>,
}

#[derive(Default)]
enum Link {
    #[default]
    Unstarted,
    /// Messages wait here, each with what it transfers, until the worker says it is ready.
    Starting(Worker, Vec<(Array, Array)>),
    /// `silent_checks` is `Some` while the worker owes an answer.
    Ready {
        worker: Worker,
        silent_checks: Option<u32>,
    },
    Dead,
}

impl Demos {
    pub fn new(root: &str, engines: &Engines) -> Self {
        let scripts =
            Engines { simd: format!("{root}{}", engines.simd), scalar: format!("{root}{}", engines.scalar) };
        Self {
            scripts: StoredValue::new(scripts),
            all: StoredValue::new(Vec::new()),
            link: StoredValue::new_local(Link::Unstarted),
            generation: RwSignal::new(0),
        }
    }

    pub(super) fn add(self, query: &Query, theme: Theme, is_embedded: bool) -> Live {
        let live = Live::new(self, self.all.read_value().len() as Slot, query, theme, is_embedded);
        self.all.write_value().push(live);
        live
    }

    pub(super) fn find(self, id: &str) -> Option<Live> {
        self.all.read_value().iter().copied().find(|live| live.spec.id == id)
    }

    pub(super) fn send(self, slot: Slot, command: Command, canvas: Option<OffscreenCanvas>) {
        if matches!(*self.link.read_value(), Link::Unstarted) && self.start().is_err() {
            self.fail();
        }
        let expects_answer =
            matches!(command, Command::PlayOrPause | Command::Step | Command::Reset | Command::Ping);
        let bytes = Uint8Array::from(&postcard::to_allocvec(&(slot, command)).unwrap_throw()[..]);
        let transfer: Array = canvas.into_iter().collect();
        let message = Array::of1(&bytes).concat(&transfer);
        match &mut *self.link.write_value() {
            Link::Starting(_, waiting) => waiting.push((message, transfer)),
            Link::Ready { worker, silent_checks } => {
                worker.post_message_with_transfer(&message, &transfer).unwrap_throw();
                *silent_checks = silent_checks.or(expects_answer.then_some(0));
            }
            Link::Unstarted | Link::Dead => {}
        }
    }

    pub(super) fn restart(self) {
        self.link.set_value(Link::Unstarted);
        self.all.get_value().into_iter().for_each(|live| live.state.set(State::Loading));
        *self.generation.write() += 1;
    }

    pub(super) fn fail(self) {
        if let Link::Starting(worker, _) | Link::Ready { worker, .. } =
            std::mem::replace(&mut *self.link.write_value(), Link::Dead)
        {
            worker.terminate();
        }
        for live in self.all.get_value() {
            live.state.set(State::Failed);
            live.hash.set(None);
        }
    }

    fn start(self) -> Result<(), JsValue> {
        let has_simd = WebAssembly::validate(&Uint8Array::from(&SIMD_PROBE[..]))?;
        let Engines { simd, scalar } = self.scripts.get_value();
        let worker = Worker::new(if has_simd { &simd } else { &scalar })?;
        listen(&worker, "error", move |_: Event| self.fail());
        listen(&worker, "message", move |event: MessageEvent| {
            self.hear(postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw());
        });
        self.link.set_value(Link::Starting(worker, Vec::new()));
        Ok(())
    }

    fn hear(self, notice: Notice) {
        let mut link = self.link.write_value();
        match (notice, &mut *link) {
            (Notice::Ready, Link::Starting(worker, waiting)) => {
                waiting.iter().for_each(|(message, transfer)| {
                    worker.post_message_with_transfer(message, transfer).unwrap_throw()
                });
                *link = Link::Ready { worker: worker.clone(), silent_checks: None };
                set_timeout(move || self.check(Vec::new()), CHECK_EVERY);
            }
            (Notice::Report(slot, report), Link::Ready { silent_checks, .. }) => {
                *silent_checks = None;
                self.all.read_value()[slot as usize].receive(report);
            }
            _ => {}
        }
    }

    /// A worker that the browser kills raises no error, so a demo that stops ticking is asked after.
    fn check(self, ticks_before: Vec<u32>) {
        let silent = match &mut *self.link.write_value() {
            Link::Ready { silent_checks, .. } => {
                silent_checks.as_mut().map_or(0, |checks| std::mem::replace(checks, *checks + 1))
            }
            _ => return,
        };
        if silent >= MOST_SILENT_CHECKS {
            return self.fail();
        }
        let all = self.all.get_value();
        for (live, &before) in all.iter().zip(&ticks_before) {
            let should_tick = live.visible.get_untracked() && live.state.get_untracked() == State::Running;
            if should_tick && live.tick.get_untracked() == before {
                live.send(Command::Ping);
            }
        }
        let ticks = all.iter().map(|live| live.tick.get_untracked()).collect();
        set_timeout(move || self.check(ticks), CHECK_EVERY);
    }
}
