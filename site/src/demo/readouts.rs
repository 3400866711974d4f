use leptos::prelude::*;
use paperwind_kit::spec::Readout;

use super::live::Live;
use super::text::Text;
use crate::chart::ink_style;

/// The running numbers stay silent to a screen reader. Only a change that is an event is spoken.
#[component]
pub fn Readouts(live: Live, #[prop(optional)] main: Vec<String>) -> AnyView {
    live.for_each_spec(move |live| readouts(live, &main))
}

/// If any are `main`, the rest are folded away. A link that chooses its readouts gets them all in sight.
fn readouts(live: Live, main: &[String]) -> AnyView {
    let may_fold = !main.is_empty() && live.framing.read_value().readouts.is_none();
    let readouts = live.spec.readouts.iter().enumerate();
    let shown = readouts.filter(move |(_, readout)| live.framing.read_value().shows_readout(readout.name));
    let (folded, in_sight): (Vec<_>, Vec<_>) =
        shown.partition(|(_, readout)| may_fold && !main.iter().any(|name| name == readout.name));
    let item = move |(index, readout): (usize, &'static Readout)| {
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
    };
    let list = move |readouts: Vec<_>| readouts.into_iter().map(item).collect_view();
    let fold = (!folded.is_empty())
        .then(|| view! { <details class="more"><summary>"More readings"</summary> <div>{list(folded)}</div></details> });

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
    view! { <div class="readouts live-only">{list(in_sight)} {fold}</div> <Spoken class="unseen" words=live.shown.news /> }.into_any()
}

/// Words that a screen reader says as they change.
#[component]
pub fn Spoken(class: &'static str, words: RwSignal<Option<String>>) -> impl IntoView {
    // The whole of the text is replaced, for the reason that `Text` gives.
    view! { <p class=class role="status" prop:textContent=move || words.get().unwrap_or_default()></p> }
}
