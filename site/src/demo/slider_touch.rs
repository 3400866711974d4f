//! A browser moves a slider as soon as a finger lands on its track, though the finger may only mean to scroll.
//! So each change is held back until the touch proves to be a tap or a sideways drag.

use leptos::prelude::*;
use paperwind_core::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::gestures::{TOUCH_SLOP, position};
use crate::browser::{closest, listen};

/// A touch on a slider that has not earned its change.
struct Touch {
    pointer: i32,
    slider: HtmlInputElement,
    start: Vec2,
    value_before: String,
    held_back: Option<String>,
    is_scroll: bool,
}

type Doubtful = StoredValue<Option<Touch>, LocalStorage>;

/// It serves every slider of the page, timelines and dialogs included.
pub fn let_sliders_scroll() {
    let (page, doubtful): (_, Doubtful) = (document(), StoredValue::new_local(None));
    listen(&page, "pointerdown", move |event| doubtful.set_value(landing(&event)));
    for name in ["pointermove", "pointerup", "pointercancel"] {
        listen(&page, name, move |event| judge(doubtful, &event));
    }
    // The browser may go on sliding after it has taken the pointer for a scroll.
    for name in ["touchend", "touchcancel", "keydown"] {
        listen(&page, name, move |_: Event| doubtful.set_value(None));
    }
    // It must hear the change before the slider's own listener does.
    let hold_back = Closure::<dyn FnMut(Event)>::new(move |event| hold_back(doubtful, &event));
    _ = page.add_event_listener_with_callback_and_bool(
        "input",
        hold_back.into_js_value().unchecked_ref(),
        true,
    );
}

fn landing(event: &PointerEvent) -> Option<Touch> {
    let slider = closest(event, "input[type=range]").filter(|_| event.pointer_type() != "mouse")?;
    let slider: HtmlInputElement = slider.unchecked_into();
    let (pointer, start, value_before) = (event.pointer_id(), position(event), slider.value());
    Some(Touch { pointer, slider, start, value_before, held_back: None, is_scroll: false })
}

fn hold_back(doubtful: Doubtful, event: &Event) {
    if let Some(touch) = doubtful.write_value().as_mut()
        && event.target().as_ref() == Some(touch.slider.as_ref())
    {
        event.stop_propagation();
        touch.held_back = Some(touch.slider.value());
        touch.slider.set_value(&touch.value_before);
    }
}

fn judge(doubtful: Doubtful, event: &PointerEvent) {
    let meant = doubtful.write_value().take_if(|touch| {
        if touch.pointer != event.pointer_id() {
            return false;
        }
        let (travel, kind) = (position(event) - touch.start, event.type_());
        touch.is_scroll |= kind == "pointercancel" || travel.y.abs() > TOUCH_SLOP.max(travel.x.abs());
        !touch.is_scroll && (kind == "pointerup" || travel.x.abs() > TOUCH_SLOP)
    });
    if let Some(Touch { slider, held_back: Some(value), .. }) = meant {
        slider.set_value(&value);
        _ = slider.dispatch_event(&Event::new("input").unwrap_throw());
    }
}
