//! Small conveniences over web-sys. They box their callbacks, so that the page holds one copy of each.

use std::rc::Rc;

use js_sys::{Promise, Reflect, Uint8Array, WebAssembly};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget};

/// The smallest module with a SIMD instruction: one function that returns `i8x16.splat(0)`.
const SIMD_PROBE: [u8; 29] =
    [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

pub fn has_simd() -> bool {
    WebAssembly::validate(&Uint8Array::from(&SIMD_PROBE[..])).unwrap_or(false)
}

/// Listens for as long as `target` lives. The listener may cancel the event.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut listener: impl FnMut(E) + 'static) {
    add_listener(target, name, Box::new(move |event| listener(event.unchecked_into())));
}

fn callback(function: Box<dyn FnMut(JsValue)>) -> js_sys::Function {
    Closure::wrap(function).into_js_value().unchecked_into()
}

fn add_listener(target: &EventTarget, name: &str, listener: Box<dyn FnMut(JsValue)>) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        &callback(listener),
        &options,
    );
}

pub fn after(milliseconds: i32, then: Box<dyn FnOnce()>) {
    let then = Closure::once_into_js(then);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(then.unchecked_ref(), milliseconds);
}

/// Runs soon after the page is built, and again whenever a signal that it read has changed.
pub fn effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

/// Calls back once, with the element that `find` gives, when it is on the page.
pub fn when_mounted(find: Box<dyn Fn() -> Option<Element>>, then: Box<dyn FnOnce(Element)>) {
    let mut then = Some(then);
    effect(Box::new(move || {
        if let Some(element) = find()
            && let Some(then) = then.take()
        {
            untrack(|| then(element));
        }
    }));
}

pub fn when_settled(promise: &Promise, then: Box<dyn Fn(Result<JsValue, JsValue>)>) {
    let then = Rc::new(then);
    let otherwise = then.clone();
    let (kept, broken) = (
        callback(Box::new(move |value| then(Ok(value)))),
        callback(Box::new(move |error| otherwise(Err(error)))),
    );
    _ = property(promise, "then").unchecked_into::<js_sys::Function>().call2(promise, &kept, &broken);
}

/// `undefined` if there is none.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    entries.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object.into()
}

/// Copies a field's text, and says in `status` whether that worked. If not, the text is left selected.
pub fn copy(source: &Element, status: &Element) {
    let (source, status) = (source.clone(), status.clone());
    let text = property(&source, "value").as_string().unwrap_or_default();
    let report = move |is_copied: bool| {
        status.set_text_content(Some(if is_copied {
            "Copied."
        } else {
            "The browser would not copy it. It is selected: copy it yourself."
        }));
        if !is_copied {
            _ = source.unchecked_ref::<web_sys::HtmlElement>().focus();
            _ = property(&source, "select").unchecked_into::<js_sys::Function>().call0(&source);
        }
    };
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return report(false);
    }
    when_settled(&clipboard.write_text(&text), Box::new(move |outcome| report(outcome.is_ok())));
}

pub fn select_all(selector: &str) -> Vec<Element> {
    select_within(&document().document_element().unwrap_throw(), selector)
}

pub fn select_within(element: &Element, selector: &str) -> Vec<Element> {
    let nodes = element.query_selector_all(selector).unwrap_throw();
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest element matching `selector`, at or above an event's target.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn media(query: &str) -> web_sys::MediaQueryList {
    window().match_media(query).unwrap_throw().unwrap_throw()
}

/// An element's size in CSS pixels, and the device pixels to each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

impl Size {
    pub fn pixels(self) -> (u32, u32) {
        ((self.width * self.ratio).round() as u32, (self.height * self.ratio).round() as u32)
    }
}

/// Calls back after the first layout, on each resize, and when zoom or a new screen changes the pixel ratio.
/// It stays silent while the element is not laid out.
pub fn watch_size(element: &Element, changed: Box<dyn Fn(Size)>) {
    let watched = element.clone();
    let measure: Rc<dyn Fn()> = Rc::new(move || {
        let bounds = watched.get_bounding_client_rect();
        if bounds.width() > 0.0 && bounds.height() > 0.0 {
            changed(Size {
                width: bounds.width(),
                height: bounds.height(),
                ratio: window().device_pixel_ratio(),
            });
        }
    });
    watch_pixel_ratio(measure.clone());
    web_sys::ResizeObserver::new(&callback(Box::new(move |_| measure()))).unwrap_throw().observe(element);
}

fn watch_pixel_ratio(changed: Rc<dyn Fn()>) {
    let (mut changed, query) =
        (Some(changed), format!("(resolution: {}dppx)", window().device_pixel_ratio()));
    listen(&media(&query), "change", move |_: Event| {
        if let Some(changed) = changed.take() {
            changed();
            watch_pixel_ratio(changed);
        }
    });
}

/// Keeps `visible` saying whether any of the element is on screen in a visible tab.
pub fn watch_visibility(element: &Element, visible: RwSignal<bool>) {
    let on_screen = Rc::new(std::cell::Cell::new(false));
    let seen = on_screen.clone();
    listen(&document(), "visibilitychange", move |_: Event| visible.set(seen.get() && !document().hidden()));
    let observe = callback(Box::new(move |entries| {
        let last = entries.unchecked_into::<js_sys::Array>().at(-1);
        on_screen.set(last.unchecked_into::<web_sys::IntersectionObserverEntry>().is_intersecting());
        visible.set(on_screen.get() && !document().hidden());
    }));
    web_sys::IntersectionObserver::new(&observe).unwrap_throw().observe(element);
}
