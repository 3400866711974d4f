//! Prints a pupil's work, without the teacher's answers.

use std::time::Duration;

use paperwind_site::browser::root_element;

use super::notices::OwnTab;
use crate::dialog::is_framed;
use crate::prelude::*;

/// While the root has this class, the teacher's answers are not printed. No event says that a preview has been
/// drawn for the last time, so it stays until they are asked for.
const HANDING_IN: &str = "handing-in";

/// A forbidden print raises no error. It only fails to begin.
const TIME_TO_BEGIN: Duration = Duration::from_millis(700);

#[component]
pub fn PrintButton() -> impl IntoView {
    let (has_printed, has_begun, is_overdue) =
        (RwSignal::new(false), RwSignal::new(false), RwSignal::new(false));
    listen(&window(), "beforeprint", move |_: Event| has_begun.set(true));
    let print = move |is_handing_in: bool| {
        _ = root_element().class_list().toggle_with_force(HANDING_IN, is_handing_in);
        has_printed.set(true);
        _ = window().print();
        set_timeout(move || is_overdue.set(true), TIME_TO_BEGIN);
    };
    let is_forbidden = move || is_overdue.get() && !has_begun.get() && is_framed();
    let has_key = document().get_element_by_id("answers").is_some();
    view! {
        <button type="button" on:click=move |_| print(true)>"Print my work"</button>
        <Show when=move || has_key && has_printed.get() && !is_forbidden()>
            <button type="button" on:click=move |_| print(false)>"Print with the teacher’s answers"</button>
        </Show>
        <Show when=is_forbidden>
            <div class="notice">
                <p role="alert">"The page that holds this worksheet forbids printing: its sandbox lacks allow-modals. Save your work, open that file in the worksheet’s own tab, and print it there."</p>
                <OwnTab />
            </div>
        </Show>
    }
}
