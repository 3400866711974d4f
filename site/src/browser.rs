//! Small conveniences over web-sys.

use std::rc::Rc;

use js_sys::{Reflect, Uint8Array, WebAssembly};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget, IntersectionObserverEntry};

/// The smallest module with a SIMD instruction: one function that returns `i8x16.splat(0)`.
const SIMD_PROBE: [u8; 29] =
    [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

pub(crate) const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn has_simd() -> bool {
    WebAssembly::validate(&Uint8Array::from(&SIMD_PROBE[..])).unwrap_or(false)
}

/// Listens for as long as `target` lives. The listener may cancel the event.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut listener: impl FnMut(E) + 'static) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let listener = callback(move |event| listener(event.unchecked_into()));
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(name, &listener, &options);
}

fn callback(function: impl FnMut(JsValue) + 'static) -> js_sys::Function {
    Closure::<dyn FnMut(JsValue)>::new(function).into_js_value().unchecked_into()
}

/// `undefined` if there is none.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in entries {
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Copies a field's text, and says in `status` whether that worked. If not, the text is left selected.
pub fn copy(source: &Element, status: &Element) {
    let (source, status) = (source.clone(), status.clone());
    let text = property(&source, "value").as_string().unwrap_or_default();
    let clipboard = window().navigator().clipboard();
    // A browser allows this only during the reader's press, so it cannot wait for the task.
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        if let Some(writing) = writing
            && writing.await.is_ok()
        {
            return status.set_text_content(Some("Copied."));
        }
        status.set_text_content(Some("The browser would not copy it. It is selected: copy it yourself."));
        _ = source.unchecked_ref::<web_sys::HtmlElement>().focus();
        _ = property(&source, "select").unchecked_into::<js_sys::Function>().call0(&source);
    });
}

/// Changes the page's address without adding to the history.
pub fn replace_address(address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(address));
    }
}

#[wasm_bindgen]
extern "C" {
    /// The key in local storage for `name`: `paperwind.<name>`, unless that would be shared with another edition.
    #[wasm_bindgen(js_name = paperwindKey)]
    pub fn storage_key(name: &str) -> String;

    /// This page's whole address in the edition of that version, if the host has it. Both are in `editions.mjs`.
    #[wasm_bindgen(js_name = paperwindEdition)]
    pub(crate) fn address_in_edition(version: &str) -> Option<String>;
}

/// `None` where it is blocked.
pub(crate) fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub(crate) fn window_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default()
}

pub fn root_element() -> Element {
    document().document_element().unwrap_throw()
}

pub fn select_all(selector: &str) -> Vec<Element> {
    select_within(&root_element(), selector)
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
pub fn observe_size(element: &Element, changed: impl Fn(Size) + 'static) {
    let watched = element.clone();
    let measure: Rc<dyn Fn()> = Rc::new(move || {
        let bounds = watched.get_bounding_client_rect();
        let (width, height) = (bounds.width(), bounds.height());
        if width > 0.0 && height > 0.0 {
            changed(Size { width, height, ratio: window().device_pixel_ratio() });
        }
    });
    watch_pixel_ratio(measure.clone());
    web_sys::ResizeObserver::new(&callback(move |_| measure())).unwrap_throw().observe(element);
}

fn watch_pixel_ratio(changed: Rc<dyn Fn()>) {
    let query = format!("(resolution: {}dppx)", window().device_pixel_ratio());
    let mut changed = Some(changed);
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
    observe_overlap(element, "0px", &[0.0], move |entry| {
        on_screen.set(entry.is_intersecting());
        visible.set(on_screen.get() && !document().hidden());
    });
}

/// Calls back whenever the share of the element that is on screen passes a threshold. `margin` widens the screen, as in CSS.
pub(crate) fn observe_overlap(
    element: &Element,
    margin: &str,
    thresholds: &[f64],
    changed: impl Fn(IntersectionObserverEntry) + 'static,
) {
    let options = web_sys::IntersectionObserverInit::new();
    options.set_root_margin(margin);
    options.set_threshold(&thresholds.iter().map(|&share| JsValue::from(share)).collect::<js_sys::Array>());
    let observe =
        callback(move |entries| changed(entries.unchecked_into::<js_sys::Array>().at(-1).unchecked_into()));
    web_sys::IntersectionObserver::new_with_options(&observe, &options).unwrap_throw().observe(element);
}

/// Up to `most` bytes of a file: enough to find that it is too large, without reading it all.
pub async fn read_start(file: &web_sys::Blob, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    Some(
        js_sys::Uint8Array::new(&wasm_bindgen_futures::JsFuture::from(start.array_buffer()).await.ok()?)
            .to_vec(),
    )
}

/// The start of the file that was dropped or pasted, or else the text. A transfer can be read only during its event.
pub fn take_transfer(transfer: &web_sys::DataTransfer, most: usize) -> impl Future<Output = Vec<u8>> + use<> {
    let (file, text) = (transfer.files().and_then(|files| files.get(0)), transfer.get_data("text"));
    async move {
        match file {
            Some(file) => read_start(&file, most).await.unwrap_or_default(),
            None => text.unwrap_or_default().into_bytes(),
        }
    }
}
