//! The desk is a second, larger app for everything that a first demo does not need: sharing, exporting,
//! recomputing and searching. The page fetches it only when it has an errand for it.

use js_sys::{Promise, Uint8Array};
use paperwind_scenes::recording::Recording;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use crate::browser::{self, closest, listen, select_all};

#[wasm_bindgen]
extern "C" {
    /// In `boot.js`.
    #[wasm_bindgen(js_name = paperwindDesk)]
    fn desk(address: &str, errand: &str, host: &Element, payload: Uint8Array) -> Promise;
}

/// The desk's answer to `unpack`.
#[derive(Serialize, Deserialize)]
pub struct Unpacked {
    pub recording: Recording,
    pub hash: Option<String>,
    /// The demo's query at the start of the run, with the engine that made it.
    pub query: String,
}

pub const UNAVAILABLE: &str =
    "This needs a part of the site that could not be loaded. Check the connection, and reload.";

/// Has the desk do `errand` inside `host`. `done` gets its answer, or else words for the reader.
pub fn send(
    address: &str,
    errand: &str,
    host: &Element,
    payload: &[u8],
    done: Box<dyn Fn(Result<Vec<u8>, String>)>,
) {
    browser::when_settled(
        &desk(address, errand, host, payload.into()),
        Box::new(move |outcome| {
            let answer = outcome.map(|answer| Uint8Array::new(&answer).to_vec());
            done(answer.map_err(|error| error.as_string().unwrap_or(UNAVAILABLE.into())));
        }),
    );
}

/// Brings the press's own buttons to life: `data-desk` starts an errand at once, `data-errand` starts one
/// in the next element when it is pressed, and `data-copy` copies the field in the label before it.
pub(crate) fn serve_static_parts(address: String) {
    let run = move |errand: String, host: Element| {
        let failed = host.clone();
        let report = move |outcome: Result<_, String>| {
            outcome.err().inspect(|words| failed.set_text_content(Some(words)));
        };
        send(&address, &errand, &host, &[], Box::new(report));
    };
    for host in select_all("[data-desk]") {
        run(host.get_attribute("data-desk").unwrap_or_default(), host);
    }
    listen(&leptos::prelude::document(), "click", move |event: Event| {
        let Some(button) = closest(&event, "[data-errand], [data-copy]") else { return };
        match (
            button.get_attribute("data-errand"),
            button.next_element_sibling(),
            button.previous_element_sibling(),
        ) {
            (Some(errand), Some(host), _) => {
                _ = button.set_attribute("hidden", "");
                run(errand, host);
            }
            (None, Some(status), Some(label)) => {
                label.last_element_child().iter().for_each(|source| browser::copy(source, &status))
            }
            _ => {}
        }
    });
}
