//! A demo's chart that keeps curves: its buttons, and the list of them underneath.

use leptos::html;
use leptos::prelude::*;
use paperwind_kit::Settings;
use paperwind_kit::plot::Plot;

use super::canvas::LiveCanvas;
use super::cursor::ink_style;
use super::curves::{Curve, Curves, MOST};
use super::figure::{Chart, mark_name};
use super::reader::Reader;
use super::shelf::KeptCurves;
use crate::page::Figure;
use crate::theme::Theme;

/// `chart` is its place among its demo's, from 1, and `live` is its plot of the present run.
#[component]
pub fn KeepingChart(
    figure: Figure,
    chart: usize,
    live: Signal<Option<Plot>>,
    kept: KeptCurves,
    #[prop(into)] settings: Signal<Settings>,
    #[prop(into)] tick: Signal<u32>,
    theme: Theme,
) -> AnyView {
    // Reading them from the store is too slow to do for every frame.
    let curves = Memo::new_with_compare(move |_| kept.on(chart), |_, _| true);
    let plot = Signal::derive(move || Some(curves.read().behind(&live.get()?, &settings.read())));
    let quiet = Signal::derive(move || curves.read().quiet_inks(&live.get().unwrap_or_default()));
    let (reader, keep_button) = (Reader::new(plot), NodeRef::<html::Button>::new());
    let (refusal, removed) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));

    let report = move |done: &str| {
        let count = curves.read_untracked().0.len();
        refusal.set(String::new());
        reader.speech.set(format!("{done}. The chart holds {count} of {MOST} curves."));
        // The button that was pressed may have gone.
        if let Some(button) = keep_button.get_untracked() {
            _ = button.focus();
        }
    };
    let keep = move |_| {
        let plot = live.get_untracked().unwrap_or_default();
        match kept.keep(chart, &plot, settings.get_untracked(), tick.get_untracked()) {
            Ok(()) => report("Kept"),
            Err(words) => {
                refusal.set(words.clone());
                reader.speech.set(words);
            }
        }
    };
    let remove = Callback::new(move |number| {
        let curve = kept.remove(chart, number);
        removed.write().extend(curve);
        report("Removed");
    });
    let last_removed = move || removed.read().iter().rposition(|curve| kept.can_put_back(curve));
    let put_back = move |_| {
        let Some(index) = untrack(last_removed) else { return };
        kept.put_back(removed.write().remove(index));
        report("Put back");
    };

    let tip = format!("Hold up to {MOST} curves, to compare runs");
    let buttons = view! {
        <button type="button" class="put-back" hidden=move || last_removed().is_none() on:click=put_back>"Put it back"</button>
        <button node_ref=keep_button type="button" class="keep live-only" title=tip on:click=keep>"Keep this curve"</button>
    };
    // The printed chart that stands in until the demo has loaded has no kept curves.
    let is_drawn = Memo::new(move |_| live.read().is_some());
    let list = move || is_drawn.get().then(|| items(&curves.read(), &settings.read(), remove));
    let below = view! {
        <ul class="legend kept" aria-label="Kept curves">{list}</ul>
        <p class="kept-notice" prop:textContent=move || refusal.get()></p>
    };
    view! {
        <Chart figure reader buttons=buttons.into_any() below=below.into_any()><LiveCanvas plot quiet theme /></Chart>
    }
    .into_any()
}

/// One for each curve, and one for the live run if its settings differ.
fn items(curves: &Curves, live: &Settings, remove: Callback<usize>) -> AnyView {
    let (labels, now) = curves.labels(live);
    let item = |(curve, label): (&Curve, String)| {
        let (number, name) = (curve.number, format!("Remove the curve: {label}"));
        view! {
            <li data-mark=mark_name(curve.mark()) style=ink_style(curve.ink)>
                <span prop:textContent=label></span>
                <button type="button" class="remove" aria-label=name on:click=move |_| remove.run(number)></button>
            </li>
        }
    };
    let now = (now != "Now").then(|| view! { <li class="now" prop:textContent=now></li> });
    view! { {curves.0.iter().zip(labels).map(item).collect_view()} {now} }.into_any()
}
