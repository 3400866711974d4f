use leptos::prelude::*;

use super::group;
use super::live::Live;
use crate::browser::effect;
use crate::chart::ink_style;

/// The running numbers stay silent to a screen reader. Only a change that is an event is spoken.
pub fn readouts(live: Live) -> AnyView {
    let items = live.spec.readouts.iter().enumerate().map(move |(index, readout)| {
        let value = move || live.readouts.read().get(index).copied();
        view! {
            <label style=readout.ink.map(ink_style)>
                <span class="name">{readout.label}</span>
                <output name=readout.name aria-live="off" data-value=move || value().map(|value| value.to_string())>
                    {move || value().map_or("–".into(), |value| readout.show(value))}
                    <small>" " {readout.unit}</small>
                </output>
            </label>
        }
        .into_any()
    });

    let mut before = Vec::new();
    effect(Box::new(move || {
        let now = live.readouts.get();
        let pairs = live.spec.readouts.iter().zip(before.iter().zip(&now));
        let events: String = pairs
            .filter(|(readout, (before, now))| readout.announced && before != now)
            .map(|(readout, (_, &now))| format!("{}: {}. ", readout.label, readout.show(now)))
            .collect();
        if !events.is_empty() {
            live.news.set(Some(events));
        }
        before = now;
    }));
    vec![group("readouts live-only", items.collect()), spoken("unseen", live.news)].into_any()
}

/// Words that a screen reader says as they change.
pub fn spoken(class: &'static str, words: RwSignal<Option<String>>) -> AnyView {
    view! { <p class=class role="status">{move || words.get().unwrap_or_default()}</p> }.into_any()
}
