//! After a link in the prose has scrolled to its demo, a button at the demo's foot leads back to the sentence.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::live::Live;
use crate::browser::{listen, select_within, window_height};

pub struct Departure {
    pub live: Live,
    pub link: HtmlElement,
    /// How far down the page was scrolled when the link was pressed.
    pub scroll: f64,
}

pub type Bookmark = RwSignal<Option<Departure>, LocalStorage>;

/// A page has one, which moves into the demo that needs it. So it scrolls away with that demo, and never lies on the text.
#[component]
pub fn WayBack(bookmark: Bookmark) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let Some(buttons) = node.get() else { return };
        match bookmark.read().as_ref().and_then(|departure| departure.live.element()) {
            Some(demo) => _ = demo.append_child(&buttons),
            None => buttons.remove(),
        }
    });
    let dismiss = move || {
        let Some(Departure { live, .. }) = bookmark.write().take() else { return };
        if node.get_untracked().is_some_and(|buttons| buttons.matches(":focus-within") == Ok(true)) {
            live.focus_picture();
        }
    };
    let go_back = move |_| {
        let Some(Departure { link, scroll, .. }) = bookmark.write().take() else { return };
        window().scroll_to_with_x_and_y(0.0, scroll);
        _ = link.focus();
    };
    Effect::new(move || {
        listen(&window(), "scroll", move |_: Event| {
            if bookmark.read_untracked().as_ref().is_some_and(|departure| is_seen(&departure.link)) {
                bookmark.set(None);
            }
        });
        listen(&document(), "keydown", move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                dismiss();
            }
        });
    });
    view! {
        <div node_ref=node class="way-back supplemental">
            <span>
                <button type="button" on:click=go_back>"Back to the text"</button>
                <button type="button" aria-label="Dismiss" title="Dismiss" on:click=move |_| dismiss()>"×"</button>
            </span>
        </div>
    }
}

/// Whether it is all in the window, and has not slid under its demo's picture or message, as things do on a phone.
pub fn is_seen(element: &Element) -> bool {
    let bounds = element.get_bounding_client_rect();
    let demo = element.closest(".demo").ok().flatten().filter(|_| !element.class_list().contains("stage"));
    let covers = demo.map(|demo| select_within(&demo, ".stage, [data-room]")).unwrap_or_default();
    let is_covered = covers.iter().map(Element::get_bounding_client_rect).any(|cover| {
        let is_level = bounds.left() < cover.right() - 1.0 && bounds.right() > cover.left() + 1.0;
        is_level && bounds.top() < cover.bottom() - 1.0
    });
    bounds.top() >= -1.0 && bounds.bottom() <= window_height() + 1.0 && !is_covered
}
