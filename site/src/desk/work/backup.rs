//! All of a reader's work as a file, and back again.

use paperwind_site::work::{self, with_store};
use paperwind_work::MOST_BACKUP_BYTES;

use crate::files::save;
use crate::parts::{Alert, FileButton};
use crate::prelude::*;

#[component]
pub fn Backup() -> impl IntoView {
    let outcome = RwSignal::new(None::<Result<usize, String>>);
    let (is_empty, is_unsaved) =
        (work::watch(|store| store.places().is_empty()), work::watch(|store| !store.unsaved().is_empty()));
    let keep =
        |_| _ = save("paperwind-work.json", "application/json", &with_store(|store| store.backup()).into());
    let open = move |bytes: Vec<u8>| {
        outcome.set(Some(with_store(|store| store.open_backup(&encoding_rs::UTF_8.decode(&bytes).0))))
    };
    let news = move || match outcome.get()?.ok()? {
        0 => Some("All the work in that file is here already.".into()),
        _ => Some("The work in that file has been added to yours.".to_string()),
    };
    view! {
        <div class="row">
            <button type="button" disabled=is_empty on:click=keep>"Save a copy"</button>
            <FileButton label="Open a copy" name="work-file" most=MOST_BACKUP_BYTES + 1 on_open=open />
            <span role="status">{news}</span>
        </div>
        {move || outcome.get()?.err().map(|cause| view! { <Alert words=format!("That file cannot be opened, because {cause}.") /> })}
        <Show when=move || is_unsaved.get()>
            <Alert words="This browser’s storage is blocked or full, so some of this will go when you leave the page. Save a copy, or clear some work to make room." />
        </Show>
    }
}
