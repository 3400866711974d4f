//! Swaps the static copy of a page for the live app, without moving anything the reader can see.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use crate::browser::{closest, listen, property, select_all};
use crate::errand;
use crate::page::{Layout, Page};
use crate::shell::shell;

const FOCUSABLE: &str = "#app :is(a, button, summary, input, [tabindex])";

pub fn start() {
    let element = |id| document().get_element_by_id(id).expect_throw("the press writes this element");
    let page = Page::of_document().unwrap_throw();
    let desk = format!("{}{}", page.root, page.scripts.desk);
    let takes_query = matches!(page.layout, Layout::Demo | Layout::Embed);
    let query = if takes_query { location().search().unwrap_or_default() } else { String::new() };

    let open: Vec<_> = select_all("details").iter().map(|details| details.has_attribute("open")).collect();
    let focused =
        select_all(FOCUSABLE).into_iter().position(|element| Some(element) == document().active_element());
    let scroll = window().scroll_y().unwrap_or_default();
    let typed = select_all("input[type=search]").first().map(|search| property(search, "value"));

    let app = element("app");
    app.set_inner_html("");
    leptos::mount::mount_to(app.unchecked_into(), move || shell(page, query)).forget();

    select_all("details").iter().zip(open).filter(|pair| pair.1).for_each(|(details, _)| unfold(details));
    if let Some((search, typed)) = select_all("input[type=search]").first().zip(typed) {
        _ = js_sys::Reflect::set(search, &"value".into(), &typed);
    }
    if let Some(element) = focused.and_then(|index| select_all(FOCUSABLE).into_iter().nth(index)) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
    if window().scroll_y().ok() != Some(scroll) {
        window().scroll_to_with_x_and_y(0.0, scroll);
    }

    errand::serve_static_parts(desk);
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
