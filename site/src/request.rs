//! Requests to the desk: a second, larger app for everything that a first demo does not need, such as
//! sharing, exporting, recomputing and searching. The first request fetches it.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::document;
use paperwind_scenes::recording::Recording;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event};

use crate::browser::{closest, copy, listen, select_all};

#[wasm_bindgen]
extern "C" {
    /// In `boot.js`.
    #[wasm_bindgen(js_name = paperwindDesk)]
    fn desk(address: &str, request: &str, host: &Element, payload: Uint8Array) -> Promise;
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

/// Has the desk at `address` serve `request` inside `host`. An error is in words for the reader.
pub(crate) async fn send(
    address: &str,
    request: &str,
    host: &Element,
    payload: &[u8],
) -> Result<Vec<u8>, String> {
    match JsFuture::from(desk(address, request, host, payload.into())).await {
        Ok(answer) => Ok(Uint8Array::new(&answer).to_vec()),
        Err(error) => Err(error.as_string().unwrap_or(UNAVAILABLE.into())),
    }
}

/// Brings the press's own buttons to life: `data-desk` sends a request at once, `data-errand` sends one
/// for the next element when it is pressed, and `data-copy` copies the field in the label before it.
pub(crate) fn serve_static_parts(address: String) {
    for host in select_all("[data-desk]") {
        spawn_local(fill(address.clone(), host.get_attribute("data-desk").unwrap_or_default(), host));
    }
    listen(&document(), "click", move |event: Event| {
        let Some(button) = closest(&event, "[data-errand], [data-copy]") else { return };
        let Some(next) = button.next_element_sibling() else { return };
        if let Some(request) = button.get_attribute("data-errand") {
            _ = button.set_attribute("hidden", "");
            spawn_local(fill(address.clone(), request, next));
        } else if let Some(field) =
            button.previous_element_sibling().and_then(|label| label.last_element_child())
        {
            copy(&field, &next);
        }
    });
}

async fn fill(address: String, request: String, host: Element) {
    if let Err(words) = send(&address, &request, &host, &[]).await {
        host.set_text_content(Some(&words));
    }
}
