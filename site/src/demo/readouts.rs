use leptos::prelude::*;

use super::live::Live;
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
    });

    let news = RwSignal::new(String::new());
    Effect::new(move |before: Option<Vec<f32>>| {
        let now = live.readouts.get();
        let pairs = live.spec.readouts.iter().zip(before.unwrap_or_default().into_iter().zip(&now));
        let events: String = pairs
            .filter(|(readout, (before, now))| readout.announced && before != *now)
            .map(|(readout, (_, &now))| format!("{}: {}. ", readout.label, readout.show(now)))
            .collect();
        if !events.is_empty() {
            news.set(events);
        }
        now
    });
    view! {
        <div class="readouts live-only">{items.collect_view()}</div>
        <p class="unseen" role="status">{move || news.get()}</p>
    }
    .into_any()
}
