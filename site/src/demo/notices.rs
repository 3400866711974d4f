//! What the reader is told above a demo.

use leptos::prelude::*;
use paperwind_kit::ENGINE_VERSION;

use super::engine::{Demos, Engine};
use super::kept::StorageNotices;
use super::live::{Live, State};
use super::notice::Notice;
use super::text::Text;
use crate::browser::address_in_edition;
use crate::description::value_in_words;

#[component]
pub fn Notices(live: Live) -> AnyView {
    let engine = expect_context::<Demos>().engine_of(live.family);
    let made_with = live.watch(|session| session.engine().map(String::from));
    // The button goes with its notice, so the focus needs somewhere to be.
    let restart = move |_| {
        engine.restart();
        live.focus_picture();
    };
    let problems = move || live.problems.get().into_iter().map(|line| view! { <p class="line">{line}</p> });
    let remark = move || {
        let version = made_with.get().filter(|version| live.spec.may_differ_from(version))?;
        Some(format!(
            "This link was made with engine {version}. This is engine {ENGINE_VERSION}, so the run may differ."
        ))
    };
    let offer = move || {
        let href = address_in_edition(made_with.read().as_ref()?)?;
        Some(view! { <a href=href>"Open it in the edition that made it"</a> })
    };
    view! {
        <Notice when=move || !live.problems.read().is_empty()>{move || problems().collect_view()}</Notice>
        <Notice role="status" when=move || remark().is_some()><p class="line">{remark}</p>{offer}</Notice>
        <StorageNotices live />
        <p class="notice still-only supplemental">
            "This is a still. The live demo needs JavaScript and WebAssembly, which could not start here."
            <span class="sandboxed-only">" The page that holds this frame must add allow-same-origin to its sandbox."</span>
        </p>
        <Notice when=move || live.state.get() == State::Failed>
            <p class="line">"The simulation has stopped, or could not be loaded, so this is a still."</p>
            <button type="button" class="plain" on:click=restart>"Restart"</button>
            " "
            <WayHome live engine />
        </Notice>
        <SlowNotice live engine />
    }.into_any()
}

#[component]
fn SlowNotice(live: Live, engine: Engine) -> AnyView {
    let suspects = engine.watchdog().suspects(live);
    let names = Memo::new(move |_| {
        let settings = live.settings.read();
        let in_force = suspects.get().into_iter().filter(|&(index, value)| settings.values()[index] == value);
        let name = |(index, _): (usize, f32)| {
            format!("{} {}", live.spec.params[index].label, value_in_words(&settings, index))
        };
        in_force.map(name).collect::<Vec<_>>().join(", ")
    });
    view! {
        <Notice role="status" when=move || !names.read().is_empty()>
            <p class="line">"This demo is running very slowly, so its controls may take a while to act."</p>
            <p class="line"><Text words=move || format!("The likely cause: {}.", names.read()) /></p>
            <WayHome live engine />
        </Notice>
    }
    .into_any()
}

/// The settings may be the trouble, and a stored one would come back after any plain restart.
#[component]
fn WayHome(live: Live, engine: Engine) -> AnyView {
    let go_home = move |_| {
        engine.restart_with_defaults(live);
        live.focus_picture();
    };
    view! {
        <Show when=move || live.settings.read().values() != live.peek(|session| session.home().clone()).values()>
            <button type="button" class="plain" on:click=go_home>
                "Restart with defaults"
            </button>
        </Show>
    }
    .into_any()
}
