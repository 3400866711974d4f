//! A scene's tags and handles, laid over its picture.

use leptos::prelude::*;
use paperwind_core::vec2;
use paperwind_kit::overlay::{Align, Tag};
use web_sys::Event;

use super::live::Live;
use super::text::Text;
use crate::browser::listen;

/// The style that puts something at a place on the page. What the crop leaves out is not shown.
pub fn placed(live: Live, (x, y): (f32, f32)) -> String {
    let (crop, place) = (live.crop(), vec2(x, y));
    if crop.clamp(place).distance(place) > 0.5 {
        return "display: none".into();
    }
    let [across, down] = crop.shares(place).map(|share| (1e4 * share).round() / 100.0);
    format!("left: {across}%; top: {down}%")
}

/// Each keeps its element while it changes, so that a handle keeps the focus and the finger on it.
#[component]
pub fn TagsAndHandles(live: Live) -> AnyView {
    match_the_still_in_print(live);
    let tags = Memo::new(move |_| live.shown.overlay.read().tags.len());
    let handles = Memo::new(move |_| live.shown.overlay.read().handles.len());
    view! {
        <div class="tags supplemental">
            {move || (0..tags.get()).map(|index| view! { <TagWords live index /> }).collect_view()}
            {move || (0..handles.get()).map(|index| view! { <HandleButton live index /> }).collect_view()}
        </div>
    }
    .into_any()
}

/// A text prints its stills, so for that moment the words must be theirs. A linked demo prints as it stands.
fn match_the_still_in_print(live: Live) {
    let (of_still, put_aside) = (live.shown.overlay.get_untracked(), StoredValue::new(None));
    Effect::new(move || {
        let of_still = of_still.clone();
        listen(&window(), "beforeprint", move |_: Event| {
            if live.element().is_some_and(|figure| !figure.class_list().contains("linked")) {
                put_aside
                    .set_value(Some(std::mem::replace(&mut *live.shown.overlay.write(), of_still.clone())));
            }
        });
        listen(&window(), "afterprint", move |_: Event| {
            if let Some(overlay) = put_aside.write_value().take() {
                live.shown.overlay.set(overlay);
            }
        });
    });
}

#[component]
fn TagWords(live: Live, index: usize) -> AnyView {
    let read = move |part: fn(Live, &Tag) -> String| {
        move || live.shown.overlay.read().tags.get(index).map(|tag| part(live, tag)).unwrap_or_default()
    };
    let style =
        read(|live, tag| format!("{}; color: var(--ink-{})", placed(live, tag.place), tag.ink.name()));
    view! { <span class=read(|_, tag| class(tag)) style=style><Text words=read(|_, tag| tag.text.clone()) /></span> }
        .into_any()
}

fn class(tag: &Tag) -> String {
    let align = match tag.align {
        Align::Start => "tag starting",
        Align::Middle => "tag",
        Align::End => "tag ending",
    };
    [align, if tag.is_boxed { " boxed" } else { "" }, if tag.is_strong { " strong" } else { "" }].concat()
}

#[component]
fn HandleButton(live: Live, index: usize) -> AnyView {
    let name = move || {
        live.shown
            .overlay
            .read()
            .handles
            .get(index)
            .map(|handle| format!("{}. Arrow keys move it.", handle.name))
    };
    let style = move || live.shown.overlay.read().handles.get(index).map(|handle| placed(live, handle.place));
    view! { <button type="button" class="handle live-only" data-handle=index aria-label=name style=style></button> }
        .into_any()
}
