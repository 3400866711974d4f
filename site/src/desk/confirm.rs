//! A button for what cannot be undone.

use std::time::Duration;

use crate::prelude::*;

/// Longer than a double tap.
const GUARD: Duration = Duration::from_millis(800);

/// A second tap in the same place backs out. The button that goes ahead is elsewhere, and waits a moment.
#[component]
pub fn Confirm(
    label: &'static str,
    #[prop(into)] question: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (is_asking, is_armed) = (RwSignal::new(false), RwSignal::new(false));
    let first = NodeRef::<leptos::html::Button>::new();
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        if let Some(timer) = timer.flatten() {
            timer.clear();
        }
        is_armed.set(false);
        is_asking.get().then(|| set_timeout_with_handle(move || _ = is_armed.try_set(true), GUARD).ok())?
    });
    let confirm = move |_| {
        is_asking.set(false);
        _ = first.get_untracked().map(|button| button.focus());
        on_confirm.run(());
    };
    view! {
        <div class="confirm">
            <button node_ref=first type="button" aria-expanded=move || is_asking.get().to_string() on:click=move |_| is_asking.set(!is_asking.get())>
                {label}
            </button>
            <Show when=move || is_asking.get()>
                <div class="notice">
                    <p role="status">{question}</p>
                    <div class="row">
                        <button type="button" on:click=move |_| is_asking.set(false)>"Keep it"</button>
                        <button type="button" class="grave" disabled=move || !is_armed.get() on:click=confirm>"Yes, clear it all"</button>
                    </div>
                </div>
            </Show>
        </div>
    }
}
