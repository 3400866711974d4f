//! Where a reader sees, restores and clears their work: for one demo in a dialog, and for all on a page.

mod backup;
mod versions;

use paperwind_session::settings_to_restore;
use paperwind_site::request::Subject;
use paperwind_site::work::{self, with_store};
use paperwind_work::kinds::Making;
use paperwind_work::{Shelf, Store};
use web_sys::HtmlDialogElement;

use self::backup::Backup;
pub use self::versions::{Shelves, has_any};
use crate::confirm::Confirm;
use crate::dialog::is_framed;
use crate::prelude::*;

#[component]
pub fn WorkHere(site: Site, subject: Subject, on_restore: UnsyncCallback<u64>) -> impl IntoView {
    let name = StoredValue::new(subject.name);
    let has_work = work::watch(move |store| has_any(store, &name.read_value()));
    let restore = UnsyncCallback::new(move |stamp| {
        on_restore.run(stamp);
        if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
            dialog.unchecked_into::<HtmlDialogElement>().close();
        }
    });
    let whereabouts = if is_framed() {
        "This demo is inside another page. Some browsers forget its work when they close, so save a copy of what matters."
    } else {
        "It is kept in this browser, and goes nowhere else."
    };
    view! {
        <div class="work">
            <Show when=move || has_work.get() fallback=|| view! { <p role="status">"Nothing of this demo is kept here now."</p> }>
                <Shelves subject=name.get_value() on_restore=restore />
                <ClearOne name title=subject.title.clone() />
            </Show>
            <p class="small">
                {whereabouts} " "
                {(!is_framed()).then(|| view! { <a href=format!("{}work/", site.root)>"See all your work"</a> "." })}
            </p>
            <Backup />
        </div>
    }
}

#[component]
pub fn AllWork(site: Site, subjects: Vec<Subject>) -> impl IntoView {
    let (root, subjects) = (StoredValue::new(site.root), StoredValue::new(subjects));
    // Restoring a version must not move its subject up the page.
    let names =
        work::watch(|store| subjects_with_work(store).into_iter().collect::<std::collections::BTreeSet<_>>());
    let newest_first = move || {
        names.track();
        with_store(subjects_with_work)
    };
    let section = move |name: String| {
        let known = subjects.read_value().iter().find(|subject| subject.name == name).cloned();
        let (title, route) = known.map_or((name.clone(), "demo/".into()), |known| (known.title, known.route));
        let name = StoredValue::new(name);
        let open =
            UnsyncCallback::new(move |stamp| _ = open_made(&root.read_value(), &name.read_value(), stamp));
        view! {
            <section>
                <h2><a href=format!("{}{route}", root.read_value())>{title.clone()}</a></h2>
                <Shelves subject=name.get_value() on_restore=open />
                <ClearOne name title />
            </section>
        }
    };
    let clear = || with_store(|store| store.clear_all());
    view! {
        <div class="work">
            <p role="status">{move || names.read().is_empty().then_some("No work is kept in this browser.")}</p>
            <Backup />
            <Confirm
                label="Clear everything"
                question="This removes every drawing, shape, answer, reading and result from this browser, with their earlier versions. It cannot be undone."
                on_confirm=clear
            />
            <For each=newest_first key=Clone::clone children=section />
        </div>
    }
}

/// The one that was last worked on is first.
pub fn subjects_with_work(store: &Store) -> Vec<String> {
    let mut subjects = Vec::new();
    for place in store.places() {
        if !subjects.contains(&place.subject) {
            subjects.push(place.subject);
        }
    }
    subjects.retain(|subject| has_any(store, subject));
    subjects
}

#[component]
fn ClearOne(name: StoredValue<String>, title: String) -> impl IntoView {
    let question =
        format!("This removes all your work on “{title}”, with its earlier versions. It cannot be undone.");
    view! { <Confirm label="Clear this work" question on_confirm=move || with_store(|store| store.clear(&name.read_value())) /> }
}

/// Makes it the current work, and goes to its demo.
fn open_made(root: &str, id: &str, stamp: u64) -> Option<()> {
    let spec = catalogue::find(id).ok()?;
    let making = with_store(|store| Shelf::<Making>::new(id).restore(store, stamp))?;
    location().assign(&format!("{root}demo/{id}/?{}", settings_to_restore(&making, spec).to_query())).ok()
}
