//! Swaps a page's printed demos and masthead for live ones, without moving anything the reader can see.

use std::time::Duration;

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use crate::browser::{closest, listen, root_element, select_all, select_within};
use crate::chart::answer_printed_charts;
use crate::demo::{ProseLinks, let_sliders_scroll, share_time};
use crate::menu;
use crate::page::{Layout, Page};
use crate::request;
use crate::shell::{PARTS, Part, prepare};
use crate::site::Site;

const FOCUSABLE: &str = "a, button, summary, input, [tabindex]";

/// The browser is given a frame to lay out each figure, so that a phone still answers to touch meanwhile.
const FRAME: Duration = Duration::from_millis(16);

pub fn start() {
    let page = Page::of_document().unwrap_throw();
    let takes_query = matches!(page.layout, Layout::Demo | Layout::Embed);
    let query = if takes_query { location().search().unwrap_or_default() } else { String::new() };
    let app = document().get_element_by_id("app").expect_throw("the press writes this element");
    let app = mount_to(app.unchecked_into(), move || {
        let_sliders_scroll();
        swap_later(select_all(PARTS).into_iter().zip(prepare(page, query)).rev().collect(), Duration::ZERO);
        view! { <ProseLinks /> }
    });
    app.forget();
}

/// A timer has no owner, so this hands on the present one, which holds the page's context.
fn swap_later(left: Vec<(Element, Part)>, pause: Duration) {
    let owner = Owner::current().expect_throw("the app is mounted");
    set_timeout(move || owner.with(|| swap_some(left)), pause);
}

/// `left` holds each static element with its part, last first.
fn swap_some(mut left: Vec<(Element, Part)>) {
    while let Some((printed, part)) = left.pop() {
        if part.is_live() {
            let holder = document().create_element("div").unwrap_throw();
            mount_to(holder.clone().unchecked_into(), move || part.view()).forget();
            swap(&printed, &holder.first_element_child().expect_throw("a part is one element"));
        } else {
            _ = printed.set_attribute("data-live", "");
        }
        let is_heavy = printed.matches(".masthead, .hero, figure, .hood").unwrap_or_default();
        // Timers crawl in a hidden tab.
        if is_heavy && !left.is_empty() && !document().hidden() {
            return swap_later(left, FRAME);
        }
    }
    finish();
}

/// Carries over what the reader has unfolded and focused.
fn swap(printed: &Element, live: &Element) {
    let twins = |selector| select_within(printed, selector).into_iter().zip(select_within(live, selector));
    for (was, details) in twins("details").chain([(printed.clone(), live.clone())]) {
        if was.has_attribute("open") {
            _ = details.set_attribute("open", "");
        }
    }
    let active = document().active_element();
    let focused = twins(FOCUSABLE).find(|(was, _)| Some(was) == active.as_ref());
    _ = live.set_attribute("data-live", "");
    _ = printed.replace_with_with_node_1(live);
    if let Some((_, element)) = focused {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

fn finish() {
    let site = expect_context::<Site>();
    share_time(expect_context());
    menu::close_when_left();
    crate::work::guard_unsaved();
    answer_printed_charts(&site);
    request::serve_static_parts(site.address(&site.page.scripts.desk));
    reveal_anchor(&location().hash().unwrap_or_default());
    listen(&window(), "hashchange", |_: Event| reveal_anchor(&location().hash().unwrap_or_default()));
    listen(&document(), "click", |event: Event| {
        // A second click on the same anchor changes no hash.
        if let Some(hash) = closest(&event, "a[href^='#']").and_then(|link| link.get_attribute("href")) {
            reveal_anchor(&hash);
        }
    });
    _ = root_element().set_attribute("data-app", "ready");
}

/// If the anchor is folded away, opens what hides it and scrolls there.
fn reveal_anchor(hash: &str) {
    let id = js_sys::decode_uri_component(hash.trim_start_matches('#')).map(String::from).unwrap_or_default();
    let Some(target) = document().get_element_by_id(&id) else { return };
    while let Ok(Some(folded)) = target.closest("details:not([open])") {
        _ = folded.set_attribute("open", "");
        target.scroll_into_view();
    }
}
