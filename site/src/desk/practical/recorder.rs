//! A demo's table of readings, under its frame.

use std::cell::RefCell;

use paperwind_kit::Spec;
use paperwind_kit::spec::Readout;
use paperwind_site::clearing::on_starting_over;
use paperwind_site::work::{self, Kept};
use paperwind_work::kinds::{Notebook, Reading};
use paperwind_work::{Shelf, Store};
use web_sys::Element;

use super::cells::{self, Filing};
use super::chart::ReadingsChart;
use super::notices::{UNSAVED, watch_unsaved};
use super::readings::{self, Column};
use crate::files::save_for_spreadsheet;
use crate::paste::PasteButton;
use crate::prelude::*;
use crate::shape::SmallOutline;

pub const MOST_READINGS: usize = 200;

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
        let id = spec_of(figure).id;
        Recorder::attach(figure, id, Kept::new(id), false)
    })
}

fn spec_of(figure: &HtmlElement) -> &'static Spec {
    let spec = catalogue::find(&figure.get_attribute("data-demo").unwrap_or_default())
        .expect("the press checks each demo");
    let input = figure.query_selector("input[name='program']").ok().flatten();
    let program = input.and_then(|input| {
        paperwind_kit::program::unpack(&input.unchecked_into::<web_sys::HtmlInputElement>().value())
    });
    program.map_or(spec, |text| spec.for_text(&text))
}

pub fn columns_of(figure: &HtmlElement) -> Vec<Column> {
    let is_shown =
        |name: &str| matches!(figure.query_selector(&format!("output[name='{name}']")), Ok(Some(_)));
    Column::all(spec_of(figure), is_shown)
}

impl Recorder {
    pub fn attach(
        figure: &HtmlElement,
        subject: &str,
        notebook: Kept<Notebook>,
        is_in_worksheet: bool,
    ) -> Self {
        let recorder = Self { notebook, is_in_worksheet, news: RwSignal::new_local(None) };
        RECORDERS.with_borrow_mut(|all| all.push((figure.clone(), recorder)));
        on_starting_over(subject, move || recorder.forget_news());
        let (spec, columns, subject) = (spec_of(figure), columns_of(figure), subject.to_string());
        let button = figure.query_selector(".toolbar .record").ok().flatten().filter(|_| is_in_worksheet);
        if let Some(button) = &button {
            _ = button.set_attribute("hidden", "");
        }
        mount_to(figure.clone(), move || {
            let is_unsaved = watch_unsaved(&subject);
            view! { <Bar recorder button is_unsaved /> <Readings subject notebook spec columns is_open=!is_in_worksheet /> }
        })
        .forget();
        recorder
    }

    fn forget_news(self) {
        self.news.set(None);
    }

    fn add(self, snapshot: &Snapshot) {
        let mut filing = None;
        self.notebook.edit(|work| {
            let has_room = work.readings.len() < MOST_READINGS;
            if has_room {
                work.readings.push(readings::take(snapshot));
            }
            let filed = self.is_in_worksheet.then(|| cells::file(snapshot, has_room, &mut work.answers));
            let mut news = filed.flatten().unwrap_or_else(|| {
                let words = has_room.then(|| format!("Recorded as reading {}.", work.readings.len()));
                Filing { words: words.unwrap_or_default(), onward: None }
            });
            if !has_room {
                news.words += &format!(
                    " It is not in your readings, which are full at {MOST_READINGS}. Save them, and then empty the table."
                );
            }
            filing = Some(news);
        });
        self.news.set(filing);
    }
}

/// In a worksheet it stays in sight, with a `button` of its own that presses the toolbar's.
#[component]
fn Bar(recorder: Recorder, button: Option<Element>, is_unsaved: Memo<bool>) -> impl IntoView {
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
    let is_warned = move || is_unsaved.get() && recorder.news.read().is_some();
    view! {
        <div class="recorder live-only">
            <p role="status">{words}</p>
            <Show when=is_warned><p class="notice" role="alert">{UNSAVED}</p></Show>
            {record}
            {onward}
        </div>
    }
}

/// The last readings that the table held, if it is empty now.
fn emptied_readings(store: &Store, subject: &str) -> Option<Vec<Reading>> {
    let mut tables =
        Shelf::<Notebook>::new(subject).versions(store).into_iter().map(|version| version.work.readings);
    tables.next().filter(Vec::is_empty)?;
    tables.find(|readings| !readings.is_empty())
}

#[component]
fn Readings(
    subject: String,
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
    let emptied = work::watch(move |store| emptied_readings(store, &subject));
    let empty = move |_| notebook.replace(|work| work.readings.clear());
    let restore = move |_| {
        let readings = emptied.get_untracked().unwrap_or_default();
        notebook.edit(|work| work.readings.extend(readings));
    };
    view! {
        <details class="readings desk" open=is_open hidden=move || count() == 0>
            <summary>"Your readings (" {count} ")"</summary>
            {move || view! { <Rows notebook columns=columns.get_value() readings=readings.get() /> }}
            <Show when=move || { count() > 1 }><ReadingsChart columns readings result /></Show>
            <div class="row live-only">
                <button type="button" on:click=move |_| save_for_spreadsheet(&format!("{}-readings", spec.id), &sheet.get_untracked())>"Save CSV"</button>
                <button type="button" on:click=empty>"Empty the table"</button>
                <PasteButton sheet />
            </div>
        </details>
        <Show when=move || emptied.read().is_some()>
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
        let each: Vec<_> = fixed
            .iter()
            .filter(|column| !column.cell(first).is_empty())
            .map(|column| format!("{}: {}", column.title(), column.shown(first)))
            .collect();
        view! { <p class="small">"In every row. " {each.join(" · ")}</p> }
    });
    let header = shown.iter().map(|column| view! { <th scope="col">{column.title()}</th> }).collect_view();
    let rows = readings.iter().enumerate().map(|(index, reading)| {
        let cells = shown.iter().map(|column| view! { <td>{column.shape(reading).map(|shape| view! { <SmallOutline shape /> })} {column.shown(reading)}</td> }).collect_view();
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
