//! Brings a worksheet to life: its fields, its demo's readings, and the tools at its foot.

use paperwind_site::browser::select_all;
use paperwind_site::work::{self, Kept};
use paperwind_work::kinds::Notebook;

use super::clearing::ClearSheet;
use super::fields;
use super::notices::SheetNotices;
use super::printing::PrintButton;
use super::readings::Column;
use super::recorder::{MOST_READINGS, Recorder, columns_of};
use super::work_file::{Form, Heading, MOST_FILE_BYTES, Opened};
use crate::files::save_for_spreadsheet;
use crate::parts::{Alert, FileButton};
use crate::paste::PasteButton;
use crate::prelude::*;
use crate::work::{Shelves, has_any};

pub fn open_worksheet(site: Site, host: HtmlElement, name: String) {
    let subject = format!("worksheet-{name}");
    let notebook = Kept::<Notebook>::new(&subject);
    let figure = select_all(".demo.wide").pop().map(JsCast::unchecked_into::<HtmlElement>);
    let demo = figure.as_ref().and_then(|figure| figure.get_attribute("data-demo"));
    let columns = figure.iter().flat_map(columns_of).map(Column::heading).collect::<Vec<Heading>>();
    if let Some(figure) = &figure {
        Recorder::attach(figure, &subject, notebook, true);
    }
    if let Some(holder) = above_first_question() {
        let subject = subject.clone();
        mount_to(holder, || view! { <SheetNotices subject /> }).forget();
    }
    let form = Form { name, questions: fields::questions(), columns, most_readings: MOST_READINGS };
    mount_to(host, move || {
        let last_used = fields::bring_to_life(&subject, notebook);
        let subjects = [subject.clone()].into_iter().chain(demo).collect();
        view! {
            <Files form notebook on_open=move || last_used.set(Some(fields::PUPIL.into())) />
            <Versions subject />
            <ClearSheet site subjects />
        }
    })
    .forget();
}

fn above_first_question() -> Option<HtmlElement> {
    let holder = document().create_element("div").ok()?;
    holder.set_class_name("sheet-notices desk live-only");
    select_all(".ask").first()?.before_with_node_1(&holder).ok()?;
    Some(holder.unchecked_into())
}

/// The ways for the work to leave the page, and to come back.
#[component]
fn Files(form: Form, notebook: Kept<Notebook>, #[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let form = StoredValue::new(form);
    let sheet = Signal::derive(move || form.read_value().write(&notebook.work.read()));
    let save = move |_| {
        save_for_spreadsheet(&format!("{}-worksheet", form.read_value().name), &sheet.get_untracked())
    };
    // With the work that it speaks of, since it is true only until that changes.
    let outcome = RwSignal::new(None::<(Result<String, String>, Notebook)>);
    let open = move |bytes: Vec<u8>| {
        let result = form.read_value().read(&bytes).map(|Opened { work, left_out }| {
            let before = notebook.work.get_untracked();
            let words = news_of_opening(before != work && before != Notebook::default(), &left_out);
            notebook.replace(|current| *current = work);
            on_open.run(());
            words
        });
        outcome.set(Some((result, notebook.work.get_untracked())));
    };
    let result =
        move || outcome.get().filter(|outcome| outcome.1 == *notebook.work.read()).map(|outcome| outcome.0);
    view! {
        <div class="row"><PrintButton /></div>
        <div class="row">
            <button type="button" on:click=save>"Save my work"</button>
            <FileButton label="Open saved work" name="saved-work" most=MOST_FILE_BYTES + 1 on_open=open />
            <PasteButton sheet />
        </div>
        <p role="status">{move || result()?.ok()}</p>
        {move || result()?.err().map(|cause| view! { <Alert words=format!("That file cannot be opened, because {cause}.") /> })}
    }
}

fn news_of_opening(has_replaced: bool, left_out: &[String]) -> String {
    let mut words = String::from("The work in that file is now on the sheet.");
    if has_replaced {
        words += " What was here before is under “Earlier versions”.";
    }
    if !left_out.is_empty() {
        words += &format!(" The sheet has no place for “{}”.", left_out.join("”, “"));
    }
    words
}

#[component]
fn Versions(subject: String) -> impl IntoView {
    let name = subject.clone();
    let has_versions = work::watch(move |store| has_any(store, &name));
    // A sheet's own shelves hold no pictures to open.
    let on_restore = UnsyncCallback::new(|_| {});
    view! {
        <details class="work" hidden=move || !has_versions.get()>
            <summary>"Earlier versions"</summary>
            <Shelves subject on_restore />
        </details>
    }
}
