//! Requests to the desk: a second, larger app for everything that a first demo does not need, such as
//! sharing, exporting and recomputing. It is fetched once it is likely to be wanted.

use std::cell::Cell;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use js_sys::{Function, Promise, Uint8Array};
use leptos::prelude::document;
use paperwind_kit::protocol::Snapshot;
use paperwind_kit::{Setup, Try};
use paperwind_scenes::share::Shared;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event};

use crate::browser::{closest, copy, listen, select_all};

pub(crate) const UNAVAILABLE: &str =
    "This needs a part of the site that could not be loaded. Check the connection; it will keep trying.";

#[wasm_bindgen]
extern "C" {
    /// In `desk.mjs`.
    #[wasm_bindgen(js_name = paperwindDesk)]
    fn desk(address: &str, on_trouble: JsValue) -> Promise;
}

/// Each is served inside an element: a demo's root, or one that the press has left for it.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Reads the run in the page's address.
    Unpack,
    /// With the whole of the page's query.
    Share(Snapshot, String),
    Measure(Snapshot),
    Survey(Snapshot),
    Record(Snapshot),
    /// Shows the readings that were recorded before.
    Readings,
    Capture,
    /// `file` is what was dropped or pasted on the demo, if anything.
    Shape {
        outline: String,
        file: Vec<u8>,
    },
    /// Offers the program in these settings in other languages.
    Export(Setup),
    /// How the reader has done in these lessons.
    Marks(Vec<Subject>),
    /// The reader's work on this demo, in a dialog.
    WorkHere(Subject),
    /// Their work on everything.
    AllWork(Vec<Subject>),
    /// The address of a link that a sandbox would not open.
    BlockedLink(String),
    Recompute {
        table: String,
    },
    /// Offers the CSV at this address, ready to paste.
    Paste {
        csv: String,
    },
    Worksheet {
        name: String,
    },
    Device,
}

/// A demo or a worksheet, as a list of work shows it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Subject {
    /// As in the store.
    pub name: String,
    pub title: String,
    pub route: String,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The run in the address, or else words for the reader.
    Run(Result<Shared, String>),
    /// The reader has drawn or opened this outline.
    Shape { outline: String, is_drawn: bool },
    /// A survey has made these.
    Tries(Vec<Try>),
    /// The reader wants the version of what they made that has this stamp.
    Restore(u64),
}

impl Request {
    /// For the press: in `data-desk`, it is sent at once; in a button's `data-errand`, for the next element when pressed.
    pub fn attribute(&self) -> String {
        STANDARD_NO_PAD.encode(self.bytes())
    }

    fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a request is plain data")
    }

    /// `trouble` hears when the desk cannot be fetched, and when it has come after all.
    pub(crate) fn send(
        self,
        address: &str,
        host: Element,
        trouble: impl Fn(bool) + 'static,
        hear: impl Fn(Reply) + 'static,
    ) {
        // A dialog that opened long after its button was pressed would be a surprise.
        let can_wait = matches!(self, Self::Unpack | Self::Record(_) | Self::Readings);
        let hear = move |bytes: Vec<u8>| hear(postcard::from_bytes(&bytes).expect("the desk packed it"));
        let hear = Closure::<dyn Fn(Vec<u8>)>::new(hear).into_js_value();
        deliver(address, host, self.bytes(), can_wait, Rc::new(trouble), hear);
    }
}

/// Starts to fetch the desk, so that a press will not have to wait for it.
pub(crate) fn fetch_desk(address: &str) {
    _ = desk(address, JsValue::UNDEFINED);
}

fn deliver(
    address: &str,
    host: Element,
    request: Vec<u8>,
    can_wait: bool,
    trouble: Rc<dyn Fn(bool)>,
    hear: JsValue,
) {
    let was_held_up = Rc::new(Cell::new(false));
    let (is_held_up, tell) = (was_held_up.clone(), trouble.clone());
    let on_trouble = Closure::once_into_js(move || {
        is_held_up.set(true);
        tell(true);
    });
    let loading = JsFuture::from(desk(address, on_trouble));
    spawn_local(async move {
        let serve: Function = loading.await.unwrap_throw().unchecked_into();
        if was_held_up.get() {
            trouble(false);
        }
        if can_wait || !was_held_up.get() {
            serve.call3(&JsValue::NULL, &host, &Uint8Array::from(&request[..]), &hear).unwrap_throw();
        }
    });
}

/// Brings the press's own requests to life, and `data-copy`, which copies the field in the label before it.
pub(crate) fn serve_static_parts(address: String) {
    for host in select_all("[data-desk]") {
        fill(&address, host.get_attribute("data-desk").unwrap_or_default(), host);
    }
    listen(&document(), "click", move |event: Event| {
        let Some(button) = closest(&event, "[data-errand], [data-copy]") else { return };
        let Some(next) = button.next_element_sibling() else { return };
        if let Some(request) = button.get_attribute("data-errand") {
            _ = button.set_attribute("hidden", "");
            fill(&address, request, next);
        } else if let Some(field) =
            button.previous_element_sibling().and_then(|label| label.last_element_child())
        {
            copy(&field, &next);
        }
    });
}

fn fill(address: &str, request: String, host: Element) {
    let (request, notice) = (STANDARD_NO_PAD.decode(request).unwrap_or_default(), host.clone());
    let trouble = move |is_held_up: bool| {
        let alert = format!(r#"<p class="notice" role="alert">{UNAVAILABLE}</p>"#);
        notice.set_inner_html(if is_held_up { &alert } else { "" });
    };
    deliver(address, host, request, true, Rc::new(trouble), JsValue::UNDEFINED);
}
