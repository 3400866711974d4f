//! What the reader is told above a demo.

use leptos::prelude::*;
use paperwind_scenes::ENGINE_VERSION;

use super::engine::Demos;
use super::live::{Live, State};
use super::memory::Health;

#[component]
pub fn Notices(live: Live) -> AnyView {
    let (engine, health) = (expect_context::<Demos>().engine_of(live.spec), live.memory.health);
    let problems = move || live.problems.get().into_iter().map(|line| view! { <p class="line">{line}</p> });
    let remark = move || {
        let version = live.made_with.get().filter(|version| version != ENGINE_VERSION)?;
        Some(format!(
            "This link was made with engine {version}. This is engine {ENGINE_VERSION}, so the run may differ."
        ))
    };
    view! {
        <Notice when=move || !live.problems.read().is_empty()>{move || problems().collect_view()}</Notice>
        <Notice role="status" when=move || remark().is_some()><p class="line">{remark}</p></Notice>
        <Notice when=move || health.get() == Health::Unreadable>
            <p class="line">"Your saved set-up cannot be read, so it has been left alone and changes are not being saved."</p>
            <button type="button" class="plain" on:click=move |_| live.memory.discard()>"Discard it"</button>
        </Notice>
        <Notice when=move || health.get() == Health::Unwritable>
            <p class="line">"This browser’s storage is blocked or full, so changes are not being saved."</p>
        </Notice>
        <p class="notice still-only">
            "This is a still. The live demo needs JavaScript and WebAssembly, which could not start here."
        </p>
        <Notice when=move || live.state.get() == State::Failed>
            <p class="line">"The simulation has stopped, or could not be loaded, so this is a still."</p>
            <button type="button" class="plain" on:click=move |_| engine.restart()>"Restart"</button>
        </Notice>
    }.into_any()
}

#[component]
pub fn Notice(
    #[prop(into)] when: Signal<bool>,
    #[prop(default = "alert")] role: &'static str,
    children: ChildrenFn,
) -> AnyView {
    view! { <Show when=move || when.get()><div class="notice" role=role>{children()}</div></Show> }.into_any()
}
