//! What can be done with a demo besides playing it.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::button;
use super::live::Live;
use crate::browser::{effect, listen};
use crate::page::Layout;
use crate::shell::Site;

const PROJECTED: &str = "projected";

pub fn toolbar(site: &Site, live: Live, title: String) -> AnyView {
    let errands = [("share", "Share"), ("measure", "Measure"), ("capture", "Capture")];
    let buttons = errands
        .map(|(errand, label)| button(live, errand, label, Box::new(move || live.start_errand(errand))));
    // A class does the layout, because some phones and some frames have no true full screen.
    effect(Box::new(move || {
        listen(&document(), "fullscreenchange", move |_: Event| {
            _ = document().fullscreen_element().is_none().then(|| project(live, Some(false)))
        });
        listen(&document(), "keydown", move |event: KeyboardEvent| {
            _ = (event.key() == "Escape").then(|| project(live, Some(false)))
        });
    }));
    let projector = button(live, "project", "Full screen", Box::new(move || _ = project(live, None)));
    view! {
        <div class="toolbar">
            <span class="live-only">{Vec::from(buttons)} {projector}</span>
            {elsewhere(site, live, title)}
        </div>
    }
    .into_any()
}

/// Without `is_wanted`, it switches over.
fn project(live: Live, is_wanted: Option<bool>) -> Option<()> {
    let figure = live.element()?;
    let was_projected = figure.class_list().contains(PROJECTED);
    let is_wanted =
        Some(is_wanted.unwrap_or(!was_projected)).filter(|&is_wanted| is_wanted != was_projected)?;
    figure.class_list().toggle_with_force(PROJECTED, is_wanted).ok()?;
    let label = if is_wanted { "Leave full screen" } else { "Full screen" };
    figure.query_selector(".project").ok()??.set_text_content(Some(label));
    if is_wanted && document().fullscreen_enabled() {
        figure.request_fullscreen().ok()?;
    } else if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
    Some(())
}

/// A link to the demo's own page that keeps the present settings.
fn elsewhere(site: &Site, live: Live, title: String) -> AnyView {
    let route = if site.layout == Layout::Demo { "embed" } else { "demo" };
    let base = format!("{}{route}/{}/", site.root, live.spec.id);
    let (words, target) = match site.layout {
        Layout::Demo => ("Open the bare version".into(), None),
        Layout::Embed => (format!("{title}, on Paperwind"), Some("_blank")),
        Layout::Home | Layout::Article => ("Open this demo on its own page".into(), None),
    };
    let href = move || format!("{base}?{}", live.settings.read().to_query());
    view! { <a class="elsewhere" href=href target=target>{words}</a> }.into_any()
}
