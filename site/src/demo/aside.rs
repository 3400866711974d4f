//! A second way to give a slider's value, such as a speed for a Reynolds number.

use leptos::prelude::*;
use paperwind_kit::spec::Aside;
use web_sys::KeyboardEvent;

use super::live::Live;

/// What is typed is taken by Enter or by leaving. If it is refused it stays there, and `refusal` says why.
#[component]
pub fn AsideBox(live: Live, aside: Aside, refusal: RwSignal<Option<String>>) -> AnyView {
    let (shown, draft) = (Memo::new(move |_| aside.show(&live.settings.read())), RwSignal::new(None));
    let clear = move || {
        draft.set(None);
        refusal.set(None);
    };
    Effect::watch(move || (shown.track(), live.renewal.track()), move |_, _, _| clear(), false);
    let text = move || draft.get().unwrap_or_else(|| shown.get());
    let finish = move |typed: String| match aside.read(&live.settings.get_untracked(), &typed) {
        Ok((index, value)) => {
            live.choose(index, value);
            clear();
        }
        Err(cause) => refusal.set(Some(format!("{cause}. It is still {}.", shown.get_untracked()))),
    };
    let give_up = move |event: KeyboardEvent| {
        if event.key() == "Escape" && draft.read_untracked().is_some() {
            event.stop_propagation();
            clear();
        }
    };
    view! {
        <span class="aside">
            <input
                type="text"
                name=format!("{}-value", aside.name)
                inputmode="decimal"
                enterkeyhint="done"
                value=untrack(text)
                prop:value=text
                aria-label=format!("{}, in {}", aside.label, aside.unit)
                aria-invalid=move || refusal.read().is_some().then_some("true")
                style=move || format!("--letters: {}", text().chars().count())
                on:input=move |event| draft.set(Some(event_target_value(&event)))
                on:change=move |event| finish(event_target_value(&event))
                on:keydown=give_up
            />
            <span aria-hidden="true">" " {aside.unit}</span>
        </span>
    }
    .into_any()
}
