//! Readies a worksheet for the next pupil.

use paperwind_site::clearing::start_over;
use paperwind_site::work;

use crate::confirm::Confirm;
use crate::prelude::*;
use crate::work::subjects_with_work;

/// `subjects` are the worksheet and its demo.
#[component]
pub fn ClearSheet(site: Site, subjects: Vec<String>) -> impl IntoView {
    let (subjects, is_cleared) = (StoredValue::new(subjects), RwSignal::new(false));
    let remaining = work::watch(subjects_with_work);
    let clear = move || {
        subjects.read_value().iter().for_each(|subject| start_over(subject));
        work::changes().notify();
        is_cleared.set(true);
    };
    let news = move || {
        let remaining = remaining.get();
        if !is_cleared.get() || remaining.iter().any(|subject| subjects.read_value().contains(subject)) {
            return None;
        }
        let others = match remaining.iter().filter(|subject| subject.starts_with("worksheet-")).count() {
            0 => "other demos".into(),
            1 => "one other worksheet".into(),
            count => format!("{count} other worksheets"),
        };
        let rest = (!remaining.is_empty()).then(|| {
            view! { " This browser still holds work on " {others} ". " <a href=format!("{}work/", site.root)>"See it, or clear it too"</a> "." }
        });
        Some(view! { "This sheet and its demo are clear." {rest} })
    };
    view! {
        <Confirm
            label="Clear for the next pupil"
            question="This removes the name, the answers and the readings, with their earlier versions and all that was made in this sheet’s demo. It cannot be undone."
            on_confirm=clear
        />
        <p role="status">{news}</p>
    }
}
