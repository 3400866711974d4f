//! Swaps the static copy of a page for the live app, without moving anything the reader can see.

use js_sys::Date;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use crate::browser::{after, closest, listen, property, select_all, select_within};
use crate::page::{Layout, Page};
use crate::shell::{PARTS, Part, Site, parts};
use crate::{demo, errand};

const FOCUSABLE: &str = "a, button, summary, input, [tabindex]";

/// A long chapter is swapped a few parts at a time, so that a phone still answers to touch meanwhile.
const SLICE_MS: f64 = 4.0;

pub fn start() {
    let page = Page::of_document().unwrap_throw();
    let takes_query = matches!(page.layout, Layout::Demo | Layout::Embed);
    let query = if takes_query { location().search().unwrap_or_default() } else { String::new() };
    let app = document().get_element_by_id("app").expect_throw("the press writes this element");
    mount(
        &app,
        Box::new(move || {
            let site = Site::of(&page, query);
            let way_back = demo::prose_links(site.demos);
            let left = select_all(PARTS).into_iter().zip(parts(page)).rev().collect();
            after(0, Box::new(move || swap_some(site, left)));
            way_back
        }),
    );
}

fn mount(host: &Element, view: Box<dyn FnOnce() -> AnyView>) {
    mount_to(host.clone().unchecked_into(), view).forget();
}

/// `left` holds each static element with the part that replaces it, last first.
fn swap_some(site: Site, mut left: Vec<(Element, Part)>) {
    let began = Date::now();
    while let Some((printed, part)) = left.pop() {
        let (holder, own_site) = (document().create_element("div").unwrap_throw(), site.clone());
        mount(&holder, Box::new(move || part(&own_site)));
        holder.first_element_child().inspect(|live| swap(&printed, live));
        // Timers crawl in a hidden tab.
        if Date::now() - began >= SLICE_MS && !document().hidden() {
            return after(0, Box::new(move || swap_some(site, left)));
        }
    }
    finish(&site);
}

/// Carries over what the reader has unfolded, typed and focused.
fn swap(printed: &Element, live: &Element) {
    let twins = |selector| select_within(printed, selector).into_iter().zip(select_within(live, selector));
    let folds = twins("details").chain([(printed.clone(), live.clone())]);
    folds.filter(|(was, _)| was.has_attribute("open")).for_each(|(_, details)| unfold(&details));
    for (was, search) in twins("input[type=search]") {
        _ = js_sys::Reflect::set(&search, &"value".into(), &property(&was, "value"));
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

fn finish(site: &Site) {
    errand::serve_static_parts(site.demos.desk());
    reveal_anchor(&location().hash().unwrap_or_default());
    listen(&window(), "hashchange", |_: Event| reveal_anchor(&location().hash().unwrap_or_default()));
    listen(&document(), "click", |event: Event| {
        // A second click on the same anchor changes no hash.
        if let Some(hash) = closest(&event, "a[href^='#']").and_then(|link| link.get_attribute("href")) {
            reveal_anchor(&hash);
        }
        if closest(&event, ".menu").is_none() {
            select_all(".menu[open]").iter().for_each(|menu| _ = menu.remove_attribute("open"));
        }
    });
    _ = document().document_element().map(|root| root.set_attribute("data-app", "ready"));
}

fn unfold(details: &Element) {
    _ = details.set_attribute("open", "");
}

/// If the anchor is folded away, opens what hides it and scrolls there.
fn reveal_anchor(hash: &str) {
    let id = js_sys::decode_uri_component(hash.trim_start_matches('#')).map(String::from).unwrap_or_default();
    let Some(target) = document().get_element_by_id(&id) else { return };
    while let Ok(Some(folded)) = target.closest("details:not([open])") {
        unfold(&folded);
        target.scroll_into_view();
    }
}
