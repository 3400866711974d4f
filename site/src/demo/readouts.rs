use leptos::prelude::*;

use super::live::Live;
use super::text::Text;
use crate::chart::ink_style;

/// The running numbers stay silent to a screen reader. Only a change that is an event is spoken.
#[component]
pub fn Readouts(live: Live) -> AnyView {
    live.for_each_spec(readouts)
}

fn readouts(live: Live) -> AnyView {
    let readouts = live.spec.readouts.iter().enumerate();
    let shown = readouts.filter(move |(_, readout)| live.framing.read_value().shows_readout(readout.name));
    let items = shown.map(move |(index, readout)| {
        let value = move || live.shown.readouts.read().get(index).copied();
        view! {
            <label style=readout.ink.map(ink_style)>
                <span class="name">{readout.label}</span>
                <output name=readout.name aria-live="off" data-value=move || value().map(|value| value.to_string())>
                    <Text words=move || live.shown.reading(live.spec, index).unwrap_or("–".into()) />
                    <small>" " {readout.unit}</small>
                </output>
            </label>
        }
    });

    Effect::new(move |before: Option<Vec<f32>>| {
        let now = live.shown.readouts.get();
        let pairs = live.spec.readouts.iter().zip(before.iter().flatten().zip(&now));
        let events: String = pairs
            .filter(|(readout, (before, now))| readout.announced && before != now)
            .map(|(readout, (_, &now))| format!("{}: {}. ", readout.label, readout.show(now)))
            .collect();
        if !events.is_empty() {
            live.shown.news.set(Some(events));
        }
        now
    });
    view! { <div class="readouts live-only">{items.collect_view()}</div> <Spoken class="unseen" words=live.shown.news /> }.into_any()
}

/// Words that a screen reader says as they change.
#[component]
pub fn Spoken(class: &'static str, words: RwSignal<Option<String>>) -> impl IntoView {
    // The whole of the text is replaced, for the reason that `Text` gives.
    view! { <p class=class role="status" prop:textContent=move || words.get().unwrap_or_default()></p> }
}
