//! The masthead's menu is a `details`, so it opens with no script. This closes it as menus close.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::browser::{closest, listen, select_all};

pub fn close_when_left() {
    for name in ["click", "focusin"] {
        listen(&document(), name, move |event: Event| {
            let is_chosen = name == "click" && closest(&event, "a").is_some();
            if is_chosen || closest(&event, ".menu").is_none() {
                close();
            }
        });
    }
    listen(&document(), "keydown", |event: KeyboardEvent| {
        if event.key() == "Escape" {
            for summary in select_all(".menu[open] > summary") {
                _ = summary.unchecked_into::<HtmlElement>().focus();
            }
            close();
        }
    });
}

fn close() {
    for menu in select_all(".menu[open]") {
        _ = menu.remove_attribute("open");
    }
}
