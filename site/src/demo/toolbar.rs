//! A demo's buttons: those for what can be done with it, besides playing it.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::address;
use super::live::Live;
use super::text::Text;
use crate::browser::listen;
use crate::page::Layout;
use crate::request::{self, Request};
use crate::site::Site;

/// It works while the demo is alive.
#[component]
pub fn Button(
    live: Live,
    #[prop(into)] class: Signal<&'static str>,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
) -> AnyView {
    let press = move |_| on_press.run(());
    let tip = move || class.get().starts_with("icon").then(|| label.get());
    view! {
        <button type="button" class=class title=tip disabled=move || !live.is_alive() on:click=press>
            <Text words=move || label.get().to_string() />
        </button>
    }
    .into_any()
}

#[component]
pub fn Toolbar(live: Live, title: String, is_projected: RwSignal<bool>) -> AnyView {
    let share = |live: Live, snapshot| Request::Share(snapshot, live.peek(|session| session.query().spell()));
    let mut tools = view! {
        <Button live class="record" label="Record" on_press=move || live.ask_desk_with_snapshot(|_, snapshot| Request::Record(snapshot)) />
        <Button live class="share" label="Share" on_press=move || live.ask_desk_with_snapshot(share) />
        <Button live class="measure" label="Measure" on_press=move || live.ask_desk_with_snapshot(|_, snapshot| Request::Measure(snapshot)) />
        <Button live class="capture" label="Capture" on_press=move || live.ask_desk(Request::Capture) />
    }
    .into_any();
    let site = expect_context::<Site>();
    let desk = StoredValue::new(site.address(&site.page.scripts.desk));
    let fetch_desk = move || request::fetch_desk(&desk.read_value());
    if site.page.layout == Layout::Demo {
        // Not before the demo runs, so that the two do not share the line.
        Effect::new(move || {
            if live.is_alive() {
                fetch_desk();
            }
        });
    }
    if site.page.is_chapter {
        tools = view! { <details class="tools" on:toggle=move |_| fetch_desk()><summary>"Share or measure"</summary> <div>{tools}</div></details> }.into_any();
    }
    view! {
        <div class="toolbar">
            <div class="live-only">{tools} <FullScreenButton live is_projected /></div>
            <Elsewhere live title />
        </div>
    }
    .into_any()
}

/// A class does the layout, because some phones and some frames have no true full screen.
#[component]
fn FullScreenButton(live: Live, is_projected: RwSignal<bool>) -> impl IntoView {
    let toggle = move || {
        let is_wanted = !is_projected.get_untracked();
        is_projected.set(is_wanted);
        if is_wanted && document().fullscreen_enabled() {
            let Some(figure) = live.element() else { return };
            _ = figure.request_fullscreen();
        } else if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
    };
    Effect::new(move || {
        listen(&document(), "fullscreenchange", move |_: Event| {
            if is_projected.get_untracked() && document().fullscreen_element().is_none() {
                toggle();
            }
        });
        listen(&document(), "keydown", move |event: KeyboardEvent| {
            if is_projected.get_untracked() && event.key() == "Escape" {
                toggle();
            }
        });
    });
    let label = move || if is_projected.get() { "Leave full screen" } else { "Full screen" };
    view! { <Button live class="project" label on_press=toggle /> }
}

/// A link to the demo's own page that keeps the present settings, and what its address asked for.
#[component]
fn Elsewhere(live: Live, title: String) -> impl IntoView {
    let site = expect_context::<Site>();
    let (route, words, target) = match site.page.layout {
        Layout::Demo => ("embed", "Open the bare version".into(), None),
        Layout::Embed => ("demo", format!("{title}, on Paperwind"), Some("_blank")),
        Layout::Home | Layout::Article => ("demo", "Open this demo on its own page".into(), None),
    };
    let href = address::link(live, route);
    view! { <a class="elsewhere" href=href target=target>{words}</a> }
}
