//! Links in the prose that set a demo of the same page. Without the app they lead to the demo's own page.

use leptos::prelude::*;
use paperwind_scenes::protocol::Command;
use paperwind_scenes::query::Query;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

use super::engine::Demos;
use crate::browser::{closest, listen};

/// The link last followed, and how far down the page was scrolled then.
type Bookmark = RwSignal<Option<(HtmlElement, f64)>, LocalStorage>;

/// Takes over those links, and shows the way back when one has scrolled up to its demo.
#[component]
pub fn ProseLinks() -> impl IntoView {
    let (demos, bookmark): (Demos, Bookmark) = (expect_context(), RwSignal::new_local(None));
    Effect::new(move || {
        listen(&document(), "click", move |event| _ = follow(demos, bookmark, &event));
        listen(&window(), "scroll", move |_: Event| {
            if bookmark.read_untracked().as_ref().is_some_and(|(link, _)| is_in_view(link)) {
                bookmark.set(None);
            }
        });
    });
    let go_back = move |_| {
        let Some((link, scroll)) = bookmark.write().take() else { return };
        window().scroll_to_with_x_and_y(0.0, scroll);
        _ = link.focus();
    };
    view! {
        <Show when=move || bookmark.read().is_some()>
            <div class="way-back"><button type="button" class="plain" on:click=go_back>"Back to the text"</button></div>
        </Show>
    }
}

fn follow(demos: Demos, bookmark: Bookmark, event: &MouseEvent) -> Option<()> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
    let link = closest(event, "a[data-sets]").filter(|_| is_plain)?;
    let (id, href) = (link.get_attribute("data-sets")?, link.get_attribute("href")?);
    let live = demos.find(&id).filter(|live| untrack(|| live.is_alive()))?;
    event.prevent_default();
    live.follow(&Query::parse(live.spec, href.split_once('?')?.1));
    if link.has_attribute("data-replays") {
        live.send(Command::Reset);
    }
    live.set_playing(true);

    let demo = live.element()?;
    let (stage, scroll) = (demo.query_selector(".stage").ok()??, window().scroll_y().ok()?);
    if !is_in_view(&stage) {
        demo.scroll_into_view();
        bookmark.set((!is_in_view(&link)).then(|| (link.unchecked_into(), scroll)));
    }
    Some(())
}

fn is_in_view(element: &Element) -> bool {
    let bounds = element.get_bounding_client_rect();
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    bounds.top() >= -1.0 && bounds.bottom() <= height + 1.0
}
