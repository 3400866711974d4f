//! Small conveniences over web-sys.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget};

/// Listens for as long as `target` lives. The listener may cancel the event.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut listener: impl FnMut(E) + 'static) {
    let closure = Closure::<dyn FnMut(Event)>::new(move |event: Event| listener(event.unchecked_into()));
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let callback = closure.into_js_value();
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            callback.unchecked_ref(),
            &options,
        )
        .unwrap_throw();
}

pub fn select_all(selector: &str) -> Vec<Element> {
    let nodes = document().query_selector_all(selector).unwrap_throw();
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

/// Calls back now, on each resize, and when zoom or a new screen changes the pixel ratio.
/// It stays silent while the element is not laid out.
pub fn watch_size(element: &Element, changed: impl Fn(Size) + Clone + 'static) {
    let watched = element.clone();
    let measure = move || {
        let bounds = watched.get_bounding_client_rect();
        if bounds.width() > 0.0 && bounds.height() > 0.0 {
            changed(Size {
                width: bounds.width(),
                height: bounds.height(),
                ratio: window().device_pixel_ratio(),
            });
        }
    };
    measure();
    watch_pixel_ratio(measure.clone());
    let callback = Closure::<dyn Fn()>::new(measure).into_js_value();
    web_sys::ResizeObserver::new(callback.unchecked_ref()).unwrap_throw().observe(element);
}

fn watch_pixel_ratio(changed: impl Fn() + 'static) {
    let mut changed = Some(changed);
    listen(
        &media(&format!("(resolution: {}dppx)", window().device_pixel_ratio())),
        "change",
        move |_: Event| {
            if let Some(changed) = changed.take() {
                changed();
                watch_pixel_ratio(changed);
            }
        },
    );
}

/// Calls back with whether any of the element is on screen in a visible tab.
pub fn watch_visibility(element: &Element, changed: impl Fn(bool) + Clone + 'static) {
    let on_screen = std::rc::Rc::new(std::cell::Cell::new(false));
    let (seen, tell) = (on_screen.clone(), changed.clone());
    listen(&document(), "visibilitychange", move |_: Event| tell(seen.get() && !document().hidden()));
    let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
        on_screen
            .set(entries.at(-1).unchecked_into::<web_sys::IntersectionObserverEntry>().is_intersecting());
        changed(on_screen.get() && !document().hidden());
    });
    web_sys::IntersectionObserver::new(callback.into_js_value().unchecked_ref())
        .unwrap_throw()
        .observe(element);
}
