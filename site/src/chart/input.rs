//! What a pointer, a finger or a key asks of a chart.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, Node, PointerEvent};

use super::reading::Move;

pub const EVENTS: [&str; 7] =
    ["pointerdown", "pointermove", "pointerout", "pointercancel", "focusin", "focusout", "keydown"];

#[derive(Clone, Copy)]
pub enum Ask {
    /// A place in the window.
    Point {
        at: (f64, f64),
        is_press: bool,
    },
    Move(Move),
    /// The keyboard has arrived.
    Hint,
    Clear,
}

/// A key that the chart takes goes no further. Escape is taken only while there is a reading to clear.
pub fn interpret(event: &Event, area: &Element, is_reading: bool) -> Option<Ask> {
    let pointer: &PointerEvent = event.unchecked_ref();
    let at = || (pointer.client_x().into(), pointer.client_y().into());
    match event.type_().as_str() {
        "pointerdown" => Some(Ask::Point { at: at(), is_press: true }),
        "pointermove" => Some(Ask::Point { at: at(), is_press: false }),
        // A finger's reading stays when it lifts, unless it was scrolling the page.
        "pointerout" => {
            let entered = pointer.related_target().map(JsCast::unchecked_into::<Node>);
            (pointer.pointer_type() != "touch" && !area.contains(entered.as_ref())).then_some(Ask::Clear)
        }
        "pointercancel" | "focusout" => Some(Ask::Clear),
        "focusin" => (!is_reading && area.matches(":focus-visible").ok()?).then_some(Ask::Hint),
        "keydown" => {
            let ask = key(event.unchecked_ref(), is_reading)?;
            event.prevent_default();
            event.stop_propagation();
            Some(ask)
        }
        _ => None,
    }
}

fn key(event: &KeyboardEvent, is_reading: bool) -> Option<Ask> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let is_far = event.shift_key();
    Some(match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => Ask::Move(Move::Next { is_far }),
        "ArrowLeft" | "ArrowUp" => Ask::Move(Move::Previous { is_far }),
        "Home" => Ask::Move(Move::First),
        "End" => Ask::Move(Move::Last),
        "Escape" if is_reading => Ask::Clear,
        _ => return None,
    })
}
