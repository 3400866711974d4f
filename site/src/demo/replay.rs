//! A shared run in the address: opening it, and the timeline that scrubs it.

use leptos::prelude::*;
use paperwind_core::DT;
use paperwind_scenes::protocol::Command;
use paperwind_scenes::query::Query;
use paperwind_scenes::recording::Recording;
use paperwind_scenes::{ENGINE_VERSION, number, share};
use web_sys::Event;

use super::live::Live;
use crate::browser::{effect, listen};
use crate::errand::{self, Unpacked};

#[derive(Clone, Copy)]
pub struct Replay {
    /// The demo waits while the desk unpacks the run.
    pub is_awaited: RwSignal<bool>,
    pub is_followed: RwSignal<bool>,
    unpacked: StoredValue<Option<Unpacked>>,
}

pub fn is_in_address() -> bool {
    cfg!(target_arch = "wasm32")
        && location().hash().is_ok_and(|hash| hash[hash.len().min(1)..].starts_with(share::MARK))
}

/// What to say about a link that was made on `engine`.
pub fn version_remark(engine: Option<&str>) -> Option<String> {
    let engine = engine.filter(|&engine| engine != ENGINE_VERSION)?;
    Some(format!(
        "This link was made with engine {engine}. This is engine {ENGINE_VERSION}, so the run may differ."
    ))
}

impl Replay {
    pub fn new(is_awaited: bool) -> Self {
        Self {
            is_awaited: RwSignal::new(is_awaited),
            is_followed: RwSignal::new(false),
            unpacked: StoredValue::new(None),
        }
    }

    pub fn recording(self) -> Option<Recording> {
        self.unpacked.read_value().as_ref().map(|unpacked| unpacked.recording.clone())
    }

    pub fn hear(self, is_followed: bool) {
        if self.is_followed.get_untracked() != is_followed {
            self.is_followed.set(is_followed);
        }
    }
}

/// A run that cannot be read is reported, and the demo opens from its query alone.
pub fn open(live: Live, remark: RwSignal<Option<String>>) {
    let replay = live.replay;
    let take = move |outcome: Result<Vec<u8>, String>| {
        match outcome.map(|bytes| postcard::from_bytes::<Unpacked>(&bytes).ok()) {
            Ok(Some(unpacked)) => {
                let query = Query::parse(live.spec, &unpacked.query);
                remark.set(version_remark(query.engine.as_deref()));
                live.settings.set(query.settings);
                replay.unpacked.set_value(Some(unpacked));
            }
            failure => live.problems.write().extend(failure.err()),
        }
        replay.is_awaited.set(false);
    };
    effect(Box::new(move || {
        listen(&window(), "hashchange", |_: Event| _ = is_in_address().then(|| location().reload()));
        if let Some(figure) = live.element().filter(|_| is_in_address()) {
            errand::send(&live.demos.desk(), "unpack", &figure, &[], Box::new(take));
        }
    }));
}

pub fn timeline(live: Live) -> AnyView {
    let (end, hash) = live.replay.unpacked.with_value(|unpacked| {
        unpacked.as_ref().map_or((0, None), |unpacked| (unpacked.recording.ticks, unpacked.hash.clone()))
    });
    let seconds = |tick: u32| number::fixed((tick as f32 * DT).into(), 1);
    let shown = move || format!("{} of {} s", seconds(live.tick.get()), seconds(end));
    let verdict = move || match (live.hash.get().filter(|_| live.tick.get() == end), &hash) {
        (Some(ours), Some(theirs)) if ours == *theirs => "Replayed: it matches the original to the last bit.",
        (Some(_), Some(_)) => "Replayed: it does not end as the original did.",
        _ => "A replay. Press the picture or move a control to take over.",
    };
    let seek = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|tick| live.send(Command::Seek(tick)))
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
