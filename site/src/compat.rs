//! Items of release 0.1.0 that the app no longer uses.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;

use crate::browser::{Size, observe_size};
use crate::theme::{Theme, ThemeButton};

#[deprecated(note = "use Leptos's `set_timeout`")]
pub fn after(milliseconds: i32, then: Box<dyn FnOnce()>) {
    set_timeout(then, std::time::Duration::from_millis(milliseconds.max(0) as u64));
}

#[deprecated(note = "use Leptos's `Effect::new`")]
pub fn effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

#[deprecated(note = "use Leptos's `NodeRef::on_load`")]
pub fn when_mounted(find: Box<dyn Fn() -> Option<Element>>, then: Box<dyn FnOnce(Element)>) {
    let mut then = Some(then);
    Effect::new(move || {
        if let Some(element) = find()
            && let Some(then) = then.take()
        {
            untrack(|| then(element));
        }
    });
}

#[deprecated(note = "await a `JsFuture`")]
pub fn when_settled(promise: &Promise, then: Box<dyn Fn(Result<JsValue, JsValue>)>) {
    let outcome = JsFuture::from(promise.clone());
    spawn_local(async move { then(outcome.await) });
}

#[deprecated(note = "use `observe_size`")]
pub fn watch_size(element: &Element, changed: Box<dyn Fn(Size)>) {
    observe_size(element, changed);
}

#[deprecated(note = "the masthead shows this button")]
pub fn theme_button(theme: Theme) -> impl IntoView {
    view! { <ThemeButton theme /> }
}
