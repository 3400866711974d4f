//! A shared run in the address: opening it, and saying how it ends.

use leptos::prelude::*;
use paperwind_scenes::query::Query;
use paperwind_scenes::share;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::live::Live;
use super::text::Text;
use crate::browser::listen;
use crate::request::Unpacked;

pub fn is_in_address() -> bool {
    cfg!(target_arch = "wasm32")
        && location().hash().is_ok_and(|hash| hash[hash.len().min(1)..].starts_with(share::MARK))
}

pub fn open(live: Live) {
    Effect::new(move || {
        listen(&window(), "hashchange", |_: Event| {
            if is_in_address() {
                _ = location().reload();
            }
        });
        if is_in_address() {
            spawn_local(unpack(live));
        }
    });
}

/// A run that cannot be read is reported, and the demo opens from its query alone.
async fn unpack(live: Live) {
    if let Some(bytes) = live.ask_desk("unpack", &[]).await
        && let Ok(run) = postcard::from_bytes::<Unpacked>(&bytes)
    {
        let query = Query::parse(live.spec, &run.query);
        live.made_with.set(query.engine);
        live.settings.set(query.settings);
        live.shared_run.set_value(Some(run));
    }
    live.awaits_run.set(false);
}

/// How a shared run compares with its original.
#[component]
pub fn Verdict(live: Live) -> AnyView {
    let original = live.shared_run.read_value().as_ref().map(|run| (run.recording.ticks, run.hash.clone()));
    let (end, hash) = original.unwrap_or_default();
    let verdict = move || match (live.hash.get().filter(|_| live.tick.get() == end), &hash) {
        (Some(ours), Some(theirs)) if ours == *theirs => "Replayed: it matches the original to the last bit.",
        (Some(_), Some(_)) => "Replayed: it does not end as the original did.",
        _ => "A replay. Press the picture or move a control to take over.",
    };
    view! { <p class="verdict name"><Text words=move || verdict().to_string() /></p> }.into_any()
}
