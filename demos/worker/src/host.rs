//! The worker's event loop. It schedules itself only while some demo needs it.

use std::cell::RefCell;

use js_sys::{Array, Function, Uint8Array};
use paperwind_kit::protocol::{Command, Notice, Slot};
use paperwind_kit::{Need, share_memory};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, OffscreenCanvas};

use crate::demo::Demo;
use crate::surface::Surface;

const DOZE_MS: i32 = 500;

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host::new());
}

/// Starts listening to the page.
#[wasm_bindgen]
pub fn serve() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let parts: Array = event.data().unchecked_into();
        let (slot, command) = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec()).unwrap_throw();
        HOST.with_borrow_mut(|host| host.receive(slot, command, parts.get(1)));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Notice::Ready);
}

struct Host {
    demos: Vec<(Slot, Demo)>,
    /// What the pending wake-up is for, and its handle.
    scheduled: (Need, i32),
    on_wake: Function,
}

impl Host {
    fn new() -> Self {
        let on_wake =
            Closure::<dyn Fn(Option<f64>)>::new(|frame_ms| HOST.with_borrow_mut(|host| host.wake(frame_ms)));
        let on_wake = on_wake.into_js_value().unchecked_into();
        Self { demos: Vec::new(), scheduled: (Need::Nothing, 0), on_wake }
    }

    fn receive(&mut self, slot: Slot, command: Command, canvas: JsValue) {
        if let Command::Recall = command
            && let Some(snapshot) = self.demo(slot).and_then(|demo| demo.player.snapshot())
        {
            post(&Notice::Snapshot(slot, snapshot));
        }
        if let Command::Open { setup, paused, until } = &command {
            let canvas: OffscreenCanvas = canvas.unchecked_into();
            let on_restored =
                Closure::<dyn Fn()>::new(move || HOST.with_borrow_mut(|host| host.restore(slot)));
            let listener: Function = on_restored.into_js_value().unchecked_into();
            canvas.add_event_listener_with_callback("contextrestored", &listener).unwrap_throw();
            self.demos.push((slot, Demo::new(setup, *paused, *until, Surface::new(canvas))));
        }
        if let Some(report) = self.demo(slot).and_then(|demo| demo.obey(command)) {
            post(&Notice::Report(slot, report));
        }
        self.schedule();
    }

    fn restore(&mut self, slot: Slot) {
        if let Some(demo) = self.demo(slot) {
            demo.restore();
        }
        self.schedule();
    }

    fn demo(&mut self, slot: Slot) -> Option<&mut Demo> {
        self.demos.iter_mut().find(|demo| demo.0 == slot).map(|demo| &mut demo.1)
    }

    fn wake(&mut self, frame_ms: Option<f64>) {
        let performance = scope().performance().unwrap_throw();
        let frame_ms = frame_ms.unwrap_or_else(|| performance.now());
        for (slot, demo) in &mut self.demos {
            if let Some(report) = demo.advance(frame_ms, &|| performance.now()) {
                post(&Notice::Report(*slot, report));
            }
        }
        share_memory(&mut self.demos.iter_mut().map(|(_, demo)| &mut demo.player).collect::<Vec<_>>());
        self.scheduled.0 = Need::Nothing;
        self.schedule();
    }

    fn schedule(&mut self) {
        let need = self.demos.iter().map(|(_, demo)| demo.player.need()).max().unwrap_or(Need::Nothing);
        let (scope, (pending, handle)) = (scope(), self.scheduled);
        match pending {
            _ if pending == need => return,
            Need::Nothing => {}
            Need::Frame => scope.cancel_animation_frame(handle).unwrap_throw(),
            Need::Doze | Need::Now => scope.clear_timeout_with_handle(handle),
        }
        let handle = match need {
            Need::Nothing => Ok(0),
            Need::Doze => scope.set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_wake, DOZE_MS),
            Need::Frame => scope.request_animation_frame(&self.on_wake),
            Need::Now => scope.set_timeout_with_callback(&self.on_wake),
        };
        self.scheduled = (need, handle.unwrap_throw());
    }
}

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn post(notice: &impl Serialize) {
    let bytes = postcard::to_allocvec(notice).unwrap_throw();
    scope().post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
}
