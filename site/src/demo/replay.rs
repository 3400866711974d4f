//! A shared run in the address: opening it, and the timeline that scrubs it.

use leptos::prelude::*;
use paperwind_core::DT;
use paperwind_scenes::protocol::Command;
use paperwind_scenes::query::Query;
use paperwind_scenes::{number, share};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::live::Live;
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

#[component]
pub fn Timeline(live: Live) -> AnyView {
    let (end, hash) = live
        .shared_run
        .read_value()
        .as_ref()
        .map_or((0, None), |run| (run.recording.ticks, run.hash.clone()));
    let seconds = |tick: u32| number::fixed((tick as f32 * DT).into(), 1);
    let shown = move || format!("{} of {} s", seconds(live.tick.get()), seconds(end));
    let verdict = move || match (live.hash.get().filter(|_| live.tick.get() == end), &hash) {
        (Some(ours), Some(theirs)) if ours == *theirs => "Replayed: it matches the original to the last bit.",
        (Some(_), Some(_)) => "Replayed: it does not end as the original did.",
        _ => "A replay. Press the picture or move a control to take over.",
    };
    let seek = move |event| {
        if let Ok(tick) = event_target_value(&event).parse() {
            live.send(Command::Seek(tick));
        }
    };
    view! {
        <label class="slider timeline">
            <span class="name">{move || verdict().to_string()}</span>
            <span class="shown" aria-hidden="true">{shown}</span>
            <input
                type="range"
                name="timeline"
                max=end.to_string()
                prop:value=move || live.tick.get().to_string()
                aria-valuetext=shown
                style=move || format!("--filled: {}%", 100 * live.tick.get() / end.max(1))
                on:input=seek
            />
        </label>
    }
    .into_any()
}
