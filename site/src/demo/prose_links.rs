//! Links in the prose that set a demo of the same page. Without the app they lead to the demo's own page.

use leptos::prelude::*;
use paperwind_kit::query::Query;
use paperwind_session::Session;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::engine::Demos;
use super::live::{Live, State};
use super::way_back::{Bookmark, Departure, WayBack, is_seen};
use crate::browser::{closest, listen, root_element, select_within, window_height};

/// The room that the way back takes at the foot of the window, in pixels.
const FOOT: f64 = 48.0;

/// A link that has been pressed, until its demo is ready for it.
type Waiting = RwSignal<Option<(Live, Query, Element)>, LocalStorage>;

/// Takes over those links, and shows the way back when one has scrolled up to its demo.
#[component]
pub fn ProseLinks() -> impl IntoView {
    let (demos, bookmark): (Demos, Bookmark) = (expect_context(), RwSignal::new_local(None));
    let waiting: Waiting = RwSignal::new_local(None);
    Effect::new(move || {
        let is_ready = waiting.read().as_ref().is_some_and(|(live, ..)| live.is_alive());
        let Some((live, query, link)) = waiting.write_untracked().take_if(|_| is_ready) else { return };
        live.act(|session, turn| session.open_link(turn, &query));
        unfold_changes(live, &query);
        // By then, any notice that the link causes has taken its room.
        request_animation_frame(move || _ = show(live, link, bookmark));
    });
    Effect::new(move || {
        listen(&document(), "click", move |event| _ = follow(demos, waiting, &event));
    });
    view! { <WayBack bookmark /> }
}

/// A link that locks or hides a demo's controls would be undone by the text's links, so they become plain words.
pub fn unlink_if_locked(live: Live) {
    if !live.peek(Session::is_unlocked) {
        Effect::new(move || {
            for link in
                select_within(&root_element(), &format!("a[data-drives='{}']", live.anchor.read_value()))
            {
                _ = link.remove_attribute("href");
            }
        });
    }
}

fn follow(demos: Demos, waiting: Waiting, event: &MouseEvent) -> Option<()> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
    let link = closest(event, "a[data-sets]").filter(|_| is_plain)?;
    let (anchor, href) = (link.get_attribute("data-drives")?, link.get_attribute("href")?);
    let live = demos.find(&anchor).filter(|live| live.state.get_untracked() != State::Failed)?;
    let query = Query::parse(live.spec, href.split_once('?')?.1);
    event.prevent_default();
    waiting.set(Some((live, query, link)));
    live.presence.is_wanted.set(true);
    Some(())
}

/// The fold would open by itself when the worker reports, and push off what had been scrolled to.
fn unfold_changes(live: Live, query: &Query) {
    let (home, Some(demo)) = (live.peek(|session| session.home().clone()), live.element()) else { return };
    for &index in query.given.iter().filter(|&&index| query.settings.values()[index] != home.values()[index])
    {
        unfolded_input(&demo, live.spec.params[index].name);
    }
}

fn unfolded_input(demo: &Element, name: &str) -> Option<Element> {
    let input = demo.query_selector(&format!(".controls [name='{name}']")).ok()??;
    if let Ok(Some(fold)) = input.closest(".more") {
        _ = fold.set_attribute("open", "");
    }
    Some(input)
}

/// Brings the picture on screen, with what the link's sentence is about, and the focus too.
fn show(live: Live, link: Element, bookmark: Bookmark) -> Option<()> {
    let (demo, stage) = (live.element()?, live.stage()?);
    let subject = subject(&demo, &link);
    let scroll = window().scroll_y().ok()?;
    if !(is_seen(&stage) && subject.as_ref().is_none_or(is_seen)) {
        demo.scroll_into_view();
        // The subject comes up as far as it can without pushing the picture off.
        if let Some(subject) = subject {
            let below = subject.get_bounding_client_rect().bottom() + FOOT - window_height();
            window().scroll_by_with_x_and_y(0.0, below.max(0.0));
            window().scroll_by_with_x_and_y(0.0, stage.get_bounding_client_rect().top().min(0.0));
        }
    }
    live.presence.touches.notify();
    if is_seen(&link) {
        bookmark.set(None);
    } else {
        live.focus_picture();
        bookmark.set(Some(Departure { live, link: link.unchecked_into(), scroll }));
    }
    Some(())
}

/// The chart or the control that the link names, unfolded; or else the demo's numbers.
fn subject(demo: &Element, link: &Element) -> Option<Element> {
    let Some(name) = link.get_attribute("data-see") else {
        return demo.query_selector(".readouts:not(:empty)").ok()?;
    };
    match name.parse() {
        Ok(place) => select_within(demo, ".demo-side .plot").into_iter().nth(place),
        Err(_) => unfolded_input(demo, &name)?.closest(".slider, .choice, .dropdown, .switch").ok()?,
    }
}
