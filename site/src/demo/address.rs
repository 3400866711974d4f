//! On a demo's own page, the address follows the controls.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use paperwind_scenes::query::Query;
use wasm_bindgen::JsValue;

use super::live::Live;
use super::replay;
use crate::browser::{after, effect};

/// Some browsers limit how often an address may change.
const WAIT_MS: i32 = 350;

/// The address is left as it came until a setting changes. From then on it no longer holds a tick or a run.
pub fn follow_controls(live: Live, mut query: Query) {
    let (mut last, pending) = (None, Rc::new(Cell::new(None)));
    (query.paused, query.until) = (false, None);
    effect(Box::new(move || {
        query.settings = live.settings.get();
        let text = query.spell();
        let is_readers_doing = untrack(|| live.is_alive()) && !live.replay.is_followed.get();
        let has_changed = last.as_ref().is_some_and(|last| *last != text);
        if is_readers_doing || last.is_none() || !untrack(|| live.is_alive()) {
            last = Some(text.clone());
        }
        if has_changed && is_readers_doing && pending.replace(Some(text)).is_none() {
            let pending = pending.clone();
            after(WAIT_MS, Box::new(move || pending.take().into_iter().for_each(write)));
        }
    }));
}

fn write(query: String) {
    let anchor = location().hash().ok().filter(|_| !replay::is_in_address()).unwrap_or_default();
    let address = format!("?{query}{anchor}");
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}
