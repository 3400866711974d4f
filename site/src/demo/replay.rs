//! A shared run in the address: opening it, and saying how it ends.

use leptos::prelude::*;
use paperwind_session::Session;
use web_sys::Event;

use super::live::Live;
use super::mark::has_run_in_address;
use super::text::Text;
use crate::browser::listen;
use crate::request::Request;

/// A run that cannot be read is reported, and the demo opens from its query alone.
pub fn open(live: Live) {
    Effect::new(move || {
        listen(&window(), "hashchange", |_: Event| {
            if has_run_in_address() {
                _ = location().reload();
            }
        });
        if live.peek(Session::awaits_run) {
            live.ask_desk(Request::Unpack);
        }
    });
}

/// How a shared run compares with its original.
#[component]
pub fn Verdict(live: Live) -> AnyView {
    let original =
        live.peek(|session| session.shared_run().map(|run| (run.recording.ticks, run.hash.clone())));
    let (end, hash) = original.unwrap_or_default();
    let verdict = move || match (live.shown.hash.get().filter(|_| live.shown.tick.get() == end), &hash) {
        (Some(ours), Some(theirs)) if ours == *theirs => "Replayed: it matches the original to the last bit.",
        (Some(_), Some(_)) => "Replayed: it does not end as the original did.",
        _ => "A replay. Press the picture or move a control to take over.",
    };
    view! { <p class="verdict name"><Text words=move || verdict().to_string() /></p> }.into_any()
}
