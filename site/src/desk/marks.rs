//! How the reader has done in the workshop's lessons, and a file of that to hand in.

use paperwind_kit::program::open_lines;
use paperwind_kit::query::Query;
use paperwind_kit::sheet::as_text;
use paperwind_site::request::Subject;
use paperwind_site::work::{self, with_store};
use paperwind_work::kinds::{Making, Tries};
use paperwind_work::{Shelf, Store};

use crate::files::save_for_spreadsheet;
use crate::parts::Table;
use crate::prelude::*;

/// Its title, its mark, its error and its order. A lesson keeps those last three as one try.
fn row(store: &Store, lesson: &Subject) -> Vec<String> {
    let result =
        Shelf::<Tries>::new(&lesson.name).current(store).0.pop().map(|tried| tried.1).unwrap_or_default();
    let mark =
        result.first().map_or("not marked", |&passed| if passed == 1.0 { "passed" } else { "not yet" });
    let error = result.get(1).map(|error| number::roughly(100.0 * error));
    let order = result.get(2).map(|&order| format!("{order:.1}"));
    vec![lesson.title.clone(), mark.into(), error.unwrap_or_default(), order.unwrap_or_default()]
}

/// The lines that passed, or else those that the reader has now; and a link by which a teacher can mark them again.
fn work_of(store: &Store, site: &Site, lesson: &Subject) -> Option<[String; 2]> {
    let tried = Shelf::<Tries>::new(&lesson.name).current(store).0.pop();
    let passed = tried.map(|tried| tried.0).unwrap_or_default();
    let mut settings = Query::parse(catalogue::find(&lesson.name).ok()?, &passed).settings;
    if passed.is_empty() {
        settings.set_text(&Shelf::<Making>::new(&lesson.name).current(store).text?);
    }
    let text = settings.text();
    let link = format!("{}{}?{}&engine={ENGINE_VERSION}", site.root, lesson.route, settings.to_query());
    Some([as_text(open_lines(text).map_or(text, |parts| parts[1]).trim()), link])
}

fn sheet(header: &[&str], rows: Vec<Vec<String>>) -> Sheet {
    Sheet {
        header: ["Lesson", "Mark", "Off by, %", "Order"]
            .iter()
            .chain(header)
            .map(|name| name.to_string())
            .collect(),
        rows,
    }
}

#[component]
pub fn Marks(site: Site, lessons: Vec<Subject>) -> impl IntoView {
    let listed = lessons.clone();
    let rows = work::watch(move |store| listed.iter().map(|lesson| row(store, lesson)).collect::<Vec<_>>());
    let save = move |_| {
        let whole = |store: &Store, lesson| {
            [row(store, lesson), work_of(store, &site, lesson).unwrap_or_default().into()].concat()
        };
        let rows = with_store(|store| lessons.iter().map(|lesson| whole(store, lesson)).collect());
        save_for_spreadsheet("workshop-marks", &sheet(&["Your lines", "Link"], rows));
    };
    view! {
        {move || view! { <Table label="Your marks" sheet=sheet(&[], rows.get()) /> }}
        <div class="row"><button type="button" on:click=save>"Save to hand in"</button></div>
    }
}
