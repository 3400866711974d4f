//! A clearing for the next reader. Pages hold more of a reader than the store does, such as settings and a run
//! under way, so every open page is told.

use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, MessageEvent};

use crate::browser::listen;
use crate::work::with_store;

const CHANNEL: &str = "paperwind-clearing";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type BroadcastChannel;
    #[wasm_bindgen(constructor, catch)]
    fn new(name: &str) -> Result<BroadcastChannel, JsValue>;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &BroadcastChannel, message: &str);
}

/// Removes all the work on a demo or a worksheet, and has each page that shows it begin afresh.
pub fn start_over(subject: &str) {
    with_store(|store| store.clear(subject));
    if let Ok(channel) = BroadcastChannel::new(CHANNEL) {
        channel.post_message(subject);
    }
}

/// `then` follows each [`start_over`] of this subject, by this page or another.
pub fn on_starting_over(subject: &str, then: impl Fn() + 'static) {
    if !cfg!(target_arch = "wasm32") {
        return;
    }
    let (Ok(channel), subject) = (BroadcastChannel::new(CHANNEL), subject.to_string()) else { return };
    listen(&channel, "message", move |message: MessageEvent| {
        if message.data().as_string().as_ref() == Some(&subject) {
            // Only this page can reach what the device refused it.
            with_store(|store| {
                store
                    .unsaved()
                    .iter()
                    .filter(|place| place.subject == subject)
                    .for_each(|place| store.remove(place))
            });
            then();
        }
    });
}
