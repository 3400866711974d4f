//! A demo's chart that keeps curves: its button, and the list of them underneath.

use leptos::html;
use leptos::prelude::*;
use paperwind_scenes::Settings;
use paperwind_scenes::plot::Plot;

use super::canvas::LiveCanvas;
use super::curves::{Curve, Curves, MOST};
use super::figure::{Chart, ink_style, mark_name};
use super::reader::Reader;
use crate::page::Figure;
use crate::theme::Theme;

/// The curves that are kept on each of a demo's charts.
#[derive(Clone, Copy, Default)]
pub struct KeptCurves(RwSignal<Vec<Curves>>);

impl KeptCurves {
    /// Puts the kept curves behind each of the demo's plots, as its charts show them.
    pub fn put_behind(self, plots: &mut [Plot], settings: &Settings) {
        for (chart, plot) in plots.iter_mut().enumerate() {
            *plot = untrack(|| self.on(chart)).behind(plot, settings);
        }
    }

    fn on(self, chart: usize) -> Curves {
        self.0.read().get(chart).cloned().unwrap_or_default()
    }

    fn change<T>(self, chart: usize, change: impl FnOnce(&mut Curves) -> T) -> T {
        let mut charts = self.0.write();
        let count = charts.len().max(chart + 1);
        charts.resize_with(count, Curves::default);
        change(&mut charts[chart])
    }
}

/// `chart` is its place among its demo's, and `live` is its plot of the present run.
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
    let plot = Signal::derive(move || Some(kept.on(chart).behind(&live.get()?, &settings.read())));
    let quiet =
        Signal::derive(move || live.get().map(|live| kept.on(chart).quiet_inks(&live)).unwrap_or_default());
    let (reader, refusal, keep_button) =
        (Reader::new(plot), RwSignal::new(String::new()), NodeRef::<html::Button>::new());
    let report =
        move |outcome: Result<&str, String>| {
            let count = untrack(|| kept.on(chart)).0.len();
            refusal.set(outcome.clone().err().unwrap_or_default());
            reader.speech.set(outcome.map_or_else(
                |words| words,
                |done| format!("{done}. The chart holds {count} of {MOST} curves."),
            ));
        };
    let keep = move |_| {
        let (plot, settings) = (live.get_untracked().unwrap_or_default(), settings.get_untracked());
        report(
            kept.change(chart, |curves| curves.keep(&plot, settings, tick.get_untracked())).map(|()| "Kept"),
        );
    };
    let remove = Callback::new(move |number| {
        kept.change(chart, |curves| curves.0.retain(|curve| curve.number != number));
        // The button that was pressed goes with its curve.
        if let Some(button) = keep_button.get_untracked() {
            _ = button.focus();
        }
        report(Ok("Removed"));
    });
    let tip = format!("Hold up to {MOST} curves, to compare runs");
    let button = view! {
        <button node_ref=keep_button type="button" class="keep live-only" title=tip on:click=keep>"Keep this curve"</button>
    };
    let below = view! {
        <ul class="legend kept" aria-label="Kept curves">{move || items(&kept.on(chart), &settings.read(), remove)}</ul>
        <p class="kept-notice" prop:textContent=move || refusal.get()></p>
    };
    view! {
        <Chart figure reader button=button.into_any() below=below.into_any()><LiveCanvas plot quiet theme /></Chart>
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
