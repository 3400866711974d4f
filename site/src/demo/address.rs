//! The addresses that hold a demo as it stands: the page's own, and its link to another page.

use std::time::Duration;

use leptos::prelude::*;
use paperwind_kit::framing::{Frame, Framing};
use paperwind_kit::query::Query;
use paperwind_kit::recording::Recording;
use paperwind_scenes::share::Shared;
use paperwind_session::Session;

use super::live::Live;
use super::mark::has_run_in_address;
use crate::browser::replace_address;
use crate::page::Layout;
use crate::site::Site;

/// Some browsers limit how often an address may change.
const WAIT: Duration = Duration::from_millis(350);

/// The address is left as it came until the reader changes something. From then on it follows the controls.
pub fn follow_controls(live: Live) {
    let (opening_rate, pending) = (live.peek(Session::rate), StoredValue::new(None));
    let wanted = live.watch(move |session| {
        let is_as_opened = session.is_as_opened();
        let query = session.query();
        let is_new = !is_as_opened || session.rate() != opening_rate;
        (Query { paused: query.paused && is_as_opened, ..query }.spell(), is_as_opened, is_new)
    });
    let write = move || {
        let Some((query, keeps_run)) = pending.write_value().take() else { return };
        let hash = location().hash().ok().filter(|_| keeps_run || !has_run_in_address()).unwrap_or_default();
        replace_address(&format!("?{query}{hash}"));
    };
    Effect::new(move |has_begun: Option<bool>| {
        let (query, keeps_run, is_new) = wanted.get();
        let has_begun = is_new || has_begun == Some(true);
        if has_begun && pending.write_value().replace((query, keeps_run)).is_none() {
            set_timeout(write, WAIT);
        }
        has_begun
    });
}

/// To this demo under `route`, with its drawing. From a text, that leaves out what suits only the text.
pub fn link(live: Live, route: &'static str) -> Memo<String> {
    let site = expect_context::<Site>();
    let (is_in_text, is_embedded) = (!live.owns_query, site.page.layout == Layout::Embed);
    let run = if live.owns_query && has_run_in_address() {
        location().hash().unwrap_or_default()
    } else {
        String::new()
    };
    let parts = live.watch(move |session| {
        let query = match session.query() {
            Query { settings, rate, .. } if is_in_text => Query { rate, ..Query::of(settings) },
            // A figure's link opens it in full.
            query if query.framing.frame != Frame::Full => Query { framing: Framing::default(), ..query },
            query => query,
        };
        // The demo's own page opens the reader's current work by itself, and carries on with it.
        let is_found_there = route == "demo" && !is_embedded && session.is_current_work();
        let set_up =
            session.drawing().filter(|_| !is_found_there).map(|drawing| (query.settings.to_setup(), drawing));
        (query.spell(), set_up, session.is_as_opened())
    });
    Memo::new(move |_| {
        let hash = match parts.get() {
            (.., true) if !run.is_empty() => Some(run.clone()),
            (_, Some((setup, drawing)), _) => {
                let shared = Shared::new(Recording::of_set_up(setup, Some(drawing)), None);
                shared.pack_among(&[live.spec]).ok().map(|packed| format!("#{packed}"))
            }
            _ => None,
        };
        site.address(&format!("{route}/{}/?{}{}", live.spec.id, parts.read().0, hash.unwrap_or_default()))
    })
}
