//! Swaps a page's printed demos and theme button for live ones, without moving anything the reader can see.

use std::time::Duration;
use std::vec::IntoIter;

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use crate::browser::{closest, listen, root_element, select_all, select_within};
use crate::chart::answer_printed_charts;
use crate::demo::{DemoFrame, ProseLinks, let_sliders_scroll, share_time};
use crate::menu;
use crate::page::{DemoBlock, Layout, PageData};
use crate::request;
use crate::site::Site;
use crate::theme::ThemeButton;

/// The parts of a page. The stylesheet puts off some of their layout until they are marked `data-live`.
const PARTS: &str = "#main > :not(article), #main > article > *, main.embed > :not(h1)";

const FOCUSABLE: &str = "a, button, summary, input, [tabindex]";

/// The browser is given a frame to lay out each figure, so that a phone still answers to touch meanwhile.
const FRAME: Duration = Duration::from_millis(16);

pub fn start() {
    let mut page = PageData::of_document().unwrap_throw();
    let demos = std::mem::take(&mut page.demos);
    let takes_query = matches!(page.layout, Layout::Demo | Layout::Embed);
    let query = if takes_query { location().search().unwrap_or_default() } else { String::new() };
    let app = document().get_element_by_id("app").expect_throw("the press writes this element");
    let app = mount_to(app.unchecked_into(), move || {
        let_sliders_scroll();
        crate::demo::Demos::provide(page, query);
        swap_later(select_all(PARTS).into_iter(), demos, Duration::ZERO);
        view! { <ProseLinks /> }
    });
    app.forget();
}

/// A timer has no owner, so this hands on the present one, which holds the page's context.
fn swap_later(parts: IntoIter<Element>, demos: Vec<DemoBlock>, pause: Duration) {
    let owner = Owner::current().expect_throw("the app is mounted");
    set_timeout(move || owner.with(|| swap_some(parts, demos)), pause);
}

fn swap_some(mut parts: IntoIter<Element>, mut demos: Vec<DemoBlock>) {
    if let Ok(Some(button)) = document().query_selector(".theme-button:not([data-live])") {
        let Site { theme, .. } = expect_context();
        swap(&button, move || view! { <ThemeButton theme /> }.into_any());
    }
    let printed = |demo: &DemoBlock| document().get_element_by_id(&demo.anchor).unwrap_throw();
    while let Some(part) = parts.next() {
        while demos.first().is_some_and(|demo| part.contains(Some(&printed(demo)))) {
            let block = demos.remove(0);
            swap(&printed(&block), || view! { <DemoFrame block /> }.into_any());
        }
        _ = part.set_attribute("data-live", "");
        let is_heavy = part.matches(".hero, figure, .hood").unwrap_or_default();
        // Timers crawl in a hidden tab.
        if is_heavy && parts.len() > 0 && !document().hidden() {
            return swap_later(parts, demos, FRAME);
        }
    }
    finish();
}

/// Carries over what the reader has unfolded and focused.
fn swap(printed: &Element, view: impl FnOnce() -> AnyView + 'static) {
    let holder = document().create_element("div").unwrap_throw();
    mount_to(holder.clone().unchecked_into(), view).forget();
    let live = &holder.first_element_child().expect_throw("a view is one element");
    let twins = |selector| select_within(printed, selector).into_iter().zip(select_within(live, selector));
    for (was, details) in twins("details") {
        if was.has_attribute("open") {
            _ = details.set_attribute("open", "");
        }
    }
    let active = document().active_element();
    let focused = twins(FOCUSABLE)
        .chain([(printed.clone(), live.clone())])
        .find(|(was, _)| Some(was) == active.as_ref());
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
    crate::directory::answer_form();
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
