//! What a pupil must know about how their work is kept.

use paperwind_site::work;
use paperwind_work::Shelf;
use paperwind_work::kinds::Notebook;

use crate::dialog::{is_framed, open_dialog};
use crate::parts::Alert;
use crate::prelude::*;
use crate::sandbox::BlockedLink;

pub const UNSAVED: &str = "Not saved: this browser’s storage is blocked or full. Save your work as a file before you leave this page.";

pub fn watch_unsaved(subject: &str) -> Memo<bool> {
    let subject = subject.to_string();
    work::watch(move |store| store.unsaved().iter().any(|place| place.subject == subject))
}

/// They stand above the first question, to be read before any work is done.
#[component]
pub fn SheetNotices(subject: String) -> impl IntoView {
    let has_unreadable =
        work::watch(move |store| !Shelf::<Notebook>::new(&subject).unreadable(store).is_empty());
    let in_frame = is_framed().then(|| {
        view! {
            <div class="notice">
                <p>"This worksheet is inside another page, where some browsers forget its work when they close. Use its own tab, or press “Save my work” before you leave."</p>
                <OwnTab />
            </div>
        }
    });
    view! {
        {in_frame}
        <Show when=move || has_unreadable.get()>
            <Alert words="Some work that was saved here cannot be read. It is damaged, or from a later Paperwind, so it has been left as it is. What you do now is kept beside it." />
        </Show>
    }
}

/// Where the frame may not open tabs, it gives the address to copy.
#[component]
pub fn OwnTab() -> impl IntoView {
    let open = |_| {
        let address = location().href().unwrap_or_default();
        if !matches!(window().open_with_url_and_target(&address, "_blank"), Ok(Some(_)))
            && let Some(body) = document().body()
        {
            open_dialog(&body, "Open on Paperwind", || view! { <BlockedLink address /> });
        }
    };
    view! { <div class="row"><button type="button" on:click=open>"Open in its own tab"</button></div> }
}
