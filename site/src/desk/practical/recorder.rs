//! A demo's table of readings, under its frame.

use std::cell::RefCell;

use paperwind_scenes::Spec;
use paperwind_scenes::spec::Readout;
use paperwind_site::work::Kept;
use paperwind_work::kinds::{Notebook, Reading};
use web_sys::Element;

use super::cells::{self, Filing};
use super::chart::ReadingsChart;
use super::readings::{self, Column};
use crate::files::save_csv;
use crate::paste::PasteButton;
use crate::prelude::*;

const MOST_READINGS: usize = 200;

thread_local! {
    static RECORDERS: RefCell<Vec<(HtmlElement, Recorder)>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct Recorder {
    notebook: Kept<Notebook>,
    is_in_worksheet: bool,
    /// What came of the last press, and a link to go on by.
    news: RwSignal<Option<Filing>, LocalStorage>,
}

/// Adds the snapshot to the figure's readings.
pub fn record(figure: &HtmlElement, snapshot: &Snapshot) {
    recorder_of(figure).add(snapshot);
}

pub fn show_readings(figure: &HtmlElement) {
    // A worksheet has readings of its own.
    if document().query_selector(".worksheet").ok().flatten().is_none() {
        recorder_of(figure);
    }
}

fn recorder_of(figure: &HtmlElement) -> Recorder {
    let known = RECORDERS.with_borrow(|all| all.iter().find(|known| known.0 == *figure).map(|known| known.1));
    known.unwrap_or_else(|| {
        Recorder::attach(figure, Kept::new(&figure.get_attribute("data-demo").unwrap_or_default()), false)
    })
}

impl Recorder {
    pub fn attach(figure: &HtmlElement, notebook: Kept<Notebook>, is_in_worksheet: bool) -> Self {
        let recorder = Self { notebook, is_in_worksheet, news: RwSignal::new_local(None) };
        RECORDERS.with_borrow_mut(|all| all.push((figure.clone(), recorder)));
        let id = figure.get_attribute("data-demo").unwrap_or_default();
        let spec = catalogue::find(&id).expect("the press checks each demo");
        let part = |selector: &str| figure.query_selector(selector).ok().flatten();
        let columns = Column::all(spec, |name| part(&format!("output[name='{name}']")).is_some());
        let button = part(".toolbar .record").filter(|_| is_in_worksheet);
        if let Some(button) = &button {
            _ = button.set_attribute("hidden", "");
        }
        mount_to(figure.clone(), move || view! { <Bar recorder button /> <Readings notebook spec columns is_open=!is_in_worksheet /> }).forget();
        recorder
    }

    pub fn forget_news(self) {
        self.news.set(None);
    }

    fn add(self, snapshot: &Snapshot) {
        let mut filing = None;
        self.notebook.edit(|work| {
            let has_room = work.readings.len() < MOST_READINGS;
            if has_room {
                work.readings.push(readings::take(snapshot));
            }
            let words = if has_room {
                format!("Recorded as reading {}.", work.readings.len())
            } else {
                format!("The table holds {MOST_READINGS} readings. Save it, and then empty it.")
            };
            let filed = self.is_in_worksheet.then(|| cells::file(snapshot, &mut work.answers));
            filing = filed.flatten().or(Some(Filing { words, onward: None }));
        });
        self.news.set(filing);
    }
}

/// In a worksheet it stays in sight, with a `button` of its own that presses the toolbar's.
#[component]
fn Bar(recorder: Recorder, button: Option<Element>) -> impl IntoView {
    let press = |element: &Element| element.unchecked_ref::<HtmlElement>().click();
    let words = move || recorder.news.read().as_ref().map(|news| news.words.clone());
    let onward = move || {
        let (label, link) = recorder.news.get()?.onward?;
        let follow = move |_| {
            recorder.forget_news();
            press(&link);
        };
        Some(view! { <button type="button" on:click=follow>{label}</button> })
    };
    let record = button.map(|button| view! { <button type="button" class="record" on:click=move |_| press(&button)>"Record"</button> });
    view! { <div class="recorder live-only"><p role="status">{words}</p> {record} {onward}</div> }
}

#[component]
fn Readings(
    notebook: Kept<Notebook>,
    spec: &'static Spec,
    columns: Vec<Column>,
    is_open: bool,
) -> impl IntoView {
    let is_result = |readout: &Readout| spec.result.is_none_or(|name| name == readout.name);
    let result =
        columns.iter().position(|column| matches!(column, Column::Readout(readout) if is_result(readout)));
    let (result, columns) = (result.unwrap_or(columns.len() - 1), StoredValue::new(columns));
    let readings = Memo::new(move |_| notebook.work.read().readings.clone());
    let sheet = Signal::derive(move || readings::sheet(&columns.read_value(), &readings.read()));
    let count = move || readings.read().len();
    let emptied = RwSignal::new(Vec::new());
    let empty = move |_| notebook.replace(|work| emptied.set(std::mem::take(&mut work.readings)));
    let restore = move |_| notebook.edit(|work| work.readings = std::mem::take(&mut emptied.write()));
    Effect::new(move || {
        if count() > 0 {
            emptied.set(Vec::new());
        }
    });
    view! {
        <details class="readings desk" open=is_open hidden=move || count() == 0>
            <summary>"Your readings (" {count} ")"</summary>
            {move || view! { <Rows notebook columns=columns.get_value() readings=readings.get() /> }}
            <Show when=move || { count() > 1 }><ReadingsChart columns readings result /></Show>
            <div class="row live-only">
                <button type="button" on:click=move |_| save_csv(&format!("{}-readings", spec.id), &sheet.get_untracked())>"Save CSV"</button>
                <button type="button" on:click=empty>"Empty the table"</button>
                <PasteButton sheet />
            </div>
        </details>
        <Show when=move || !emptied.read().is_empty()>
            <div class="readings desk live-only"><button type="button" on:click=restore>"Bring back the readings"</button></div>
        </Show>
    }
}

/// Settings that are the same in every row are said once, under the table.
#[component]
fn Rows(notebook: Kept<Notebook>, columns: Vec<Column>, readings: Vec<Reading>) -> impl IntoView {
    let (fixed, shown): (Vec<_>, Vec<_>) =
        columns.into_iter().partition(|column| column.is_setting() && !column.varies(&readings));
    let constants = readings.first().map(|first| {
        let each: Vec<_> =
            fixed.iter().map(|column| format!("{}: {}", column.title(), column.shown(first))).collect();
        view! { <p class="small">"In every row. " {each.join(" · ")}</p> }
    });
    let header = shown.iter().map(|column| view! { <th scope="col">{column.title()}</th> }).collect_view();
    let rows = readings.iter().enumerate().map(|(index, reading)| {
        let cells = shown.iter().map(|column| view! { <td>{column.shown(reading)}</td> }).collect_view();
        let remove = move |_| {
            notebook.replace(|work| {
                if index < work.readings.len() {
                    work.readings.remove(index);
                }
            })
        };
        let label = format!("Remove reading {}", index + 1);
        view! { <tr>{cells} <td class="live-only"><button type="button" aria-label=label on:click=remove>"×"</button></td></tr> }
    });
    view! {
        <div class="scroll sheet" tabindex="0" role="region" aria-label="Your readings">
            <table>
                <thead><tr>{header} <th scope="col" class="live-only"><span class="unseen">"Remove"</span></th></tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
        {constants}
    }
}
