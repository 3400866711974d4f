//! Which thread of work each demo of this page is on. It is noted in the browser's history, so that a reload or a
//! step Back returns to it, while the same link opened afresh does not.

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use paperwind_work::Thread;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::browser::{listen, property};

thread_local! {
    static MARKS: Object = {
        // A link to an anchor makes a new place in the history, for the same page. One to a run makes a new page.
        listen(&window(), "hashchange", |_: Event| {
            if !has_run_in_address() {
                MARKS.with(note);
            }
        });
        let earlier = window().history().and_then(|history| history.state()).unwrap_or_default();
        Object::assign(&Object::new(), &earlier.into())
    };
}

pub fn has_run_in_address() -> bool {
    cfg!(target_arch = "wasm32")
        && location()
            .hash()
            .is_ok_and(|hash| hash[hash.len().min(1)..].starts_with(paperwind_scenes::share::MARK))
}

pub fn read(anchor: &str) -> Option<Thread> {
    let thread = cfg!(target_arch = "wasm32").then(|| MARKS.with(|marks| property(marks, anchor)))?;
    Some(thread.as_f64()? as Thread)
}

pub fn write(anchor: &str, thread: Thread) {
    if read(anchor) != Some(thread) {
        MARKS.with(|marks| {
            _ = Reflect::set(marks, &anchor.into(), &JsValue::from(thread as f64));
            note(marks);
        });
    }
}

fn note(marks: &Object) {
    _ = window().history().map(|history| history.replace_state(marks, ""));
}
