//! Mouse, touch and keyboard, turned into presses on the page.

use std::time::Duration;

use leptos::prelude::*;
use paperwind_core::{Vec2, vec2};
use paperwind_kit::Spec;
use paperwind_kit::framing::Frame;
use paperwind_kit::overlay::Handle;
use paperwind_kit::protocol::Command;
use paperwind_kit::spec::Key;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::live::Live;
use crate::browser::{closest, listen, select_within};

/// A finger that rests this long, or first moves this far sideways, means to stir and not to scroll.
const TOUCH_HOLD: Duration = Duration::from_millis(180);
pub const TOUCH_SLOP: f32 = 8.0;

/// An arrow key moves the aim by this share of the page's width, and four times as far with Shift.
const KEY_STRIDE: f32 = 1.0 / 48.0;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    /// In CSS pixels from the window's corner.
    start: Vec2,
    /// False while a touch could still be a scroll.
    is_meant: bool,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    live: Live,
    press: StoredValue<Option<Press>>,
    /// The pointers that are down besides the first.
    others: StoredValue<Vec<i32>>,
    key_is_down: StoredValue<bool>,
    is_projected: RwSignal<bool>,
    /// A pen is over the picture.
    has_pen: RwSignal<bool>,
    /// Where the keyboard is aiming, once it has been used.
    pub cursor: RwSignal<Option<Vec2>>,
    pub used: RwSignal<bool>,
}

impl Gestures {
    pub fn new(live: Live, is_projected: RwSignal<bool>) -> Self {
        let (press, others, key_is_down, has_pen, cursor, used) = Default::default();
        Self { live, press, others, key_is_down, is_projected, has_pen, cursor, used }
    }

    /// A drag in any direction is meant for the picture. A browser must be told so before the drag begins.
    pub fn never_scrolls(self) -> bool {
        self.live.is_drawing() || self.is_projected.get() || self.has_pen.get()
    }

    pub fn attach(self, stage: &Element) {
        let on_pointer = |name, handler: fn(Self, &Element, &PointerEvent)| {
            let element = stage.clone();
            listen(stage, name, move |event: PointerEvent| {
                let handler = if event.is_primary() { handler } else { Self::other_finger };
                handler(self, &element, &event);
            });
        };
        on_pointer("pointerdown", Self::down);
        on_pointer("pointermove", Self::moved);
        on_pointer("pointerup", Self::up);
        on_pointer("pointercancel", Self::up);
        for (name, is_over) in [("pointerenter", true), ("pointerleave", false)] {
            listen(stage, name, move |event: PointerEvent| {
                if event.pointer_type() == "pen" {
                    self.has_pen.set(is_over);
                }
            });
        }
        // A lifted finger leaves too, but what it pointed at should stay in view.
        on_pointer("pointerleave", |gestures, _, event| {
            if event.pointer_type() != "touch" {
                gestures.hover(None);
            }
        });
        for name in ["touchmove", "contextmenu"] {
            listen(stage, name, move |event: Event| {
                let is_pressed = self.press.get_value().is_some_and(|press| press.is_meant);
                if event.cancelable() && (is_pressed || !self.others.read_value().is_empty()) {
                    event.prevent_default();
                }
            });
        }
        listen(stage, "keydown", move |event| self.key_down(&event));
        listen(stage, "keyup", move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                self.key_up();
            } else if event.key().starts_with("Arrow") && self.handle_of(&event).is_some() {
                self.live.shown.news.set(Some(self.live.shown.tags_in_words()));
            }
        });
        listen(stage, "blur", move |_: Event| self.key_up());
    }

    fn down(self, stage: &Element, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        let press = Press { pointer: event.pointer_id(), start: position(event), is_meant: false };
        self.press.set_value(Some(press));
        _ = stage.set_pointer_capture(press.pointer);
        let is_on_handle = closest(event, ".handle").is_some();
        if event.pointer_type() != "touch" || is_on_handle || untrack(|| self.never_scrolls()) {
            return self.hold_at(stage, press, press.start);
        }
        let stage = stage.clone();
        let hold_if_resting = move || {
            if self.press.get_value().is_some_and(|now| now.pointer == press.pointer && !now.is_meant) {
                self.hold_at(&stage, press, press.start);
            }
        };
        set_timeout(hold_if_resting, TOUCH_HOLD);
    }

    fn moved(self, stage: &Element, event: &PointerEvent) {
        let Some(press) = self.press_of(event) else {
            return self.hover((event.buttons() == 0).then(|| self.on_page(stage, position(event))));
        };
        let travel = position(event) - press.start;
        if press.is_meant || travel.x.abs() > TOUCH_SLOP.max(travel.y.abs()) {
            self.hold_at(stage, press, position(event));
        } else if travel.y.abs() > TOUCH_SLOP {
            self.press.set_value(None);
        }
    }

    fn up(self, stage: &Element, event: &PointerEvent) {
        let Some(press) = self.press_of(event) else { return };
        let is_tap = !press.is_meant && event.type_() == "pointerup";
        if is_tap {
            self.hold_at(stage, press, press.start);
        }
        if is_tap || press.is_meant {
            self.live.touch(0, None);
        }
        self.press.set_value(None);
    }

    fn press_of(self, event: &PointerEvent) -> Option<Press> {
        self.press.get_value().filter(|press| press.pointer == event.pointer_id())
    }

    fn hold_at(self, stage: &Element, press: Press, position: Vec2) {
        self.press.set_value(Some(Press { is_meant: true, ..press }));
        self.hold(self.on_page(stage, position));
    }

    fn on_page(self, stage: &Element, position: Vec2) -> Vec2 {
        let (crop, bounds) = (self.live.crop(), stage.get_bounding_client_rect());
        let size = vec2(bounds.width() as f32, bounds.height() as f32);
        let middle = vec2(bounds.left() as f32, bounds.top() as f32) + size * 0.5;
        crop.centre() + (position - middle) * (1.0 / crop.page().cover_scale(size))
    }

    /// A second finger is never a scroll, so it acts at once, and so from then on does the first.
    fn other_finger(self, stage: &Element, event: &PointerEvent) {
        let (pointer, kind) = (event.pointer_id(), event.type_());
        let is_known = kind == "pointerdown" || self.others.read_value().contains(&pointer);
        if !(self.live.spec.is_multi_touch && is_known) {
            return;
        }
        let is_down = kind == "pointerdown" || kind == "pointermove";
        self.others.write_value().retain(|&other| other != pointer);
        self.others.write_value().extend(is_down.then_some(pointer));
        if let Some(first) = self.press.get_value().filter(|first| !first.is_meant) {
            self.hold_at(stage, first, first.start);
        }
        let (finger, place) =
            (pointer.unsigned_abs().saturating_add(1), self.on_page(stage, position(event)));
        self.live.touch(finger, is_down.then_some(place));
    }

    fn hold(self, place: Vec2) {
        self.used.set(true);
        self.live.touch(0, Some(place));
    }

    fn key_down(self, event: &KeyboardEvent) {
        let needs_shift = has_own_arrows(self.live.spec);
        let direction = match event.key().as_str() {
            _ if has_modifier(event) => return,
            "Enter" => Vec2::ZERO,
            _ if needs_shift && !event.shift_key() && !self.key_is_down.get_value() => return,
            "ArrowLeft" => vec2(-1.0, 0.0),
            "ArrowRight" => vec2(1.0, 0.0),
            "ArrowUp" => vec2(0.0, -1.0),
            "ArrowDown" => vec2(0.0, 1.0),
            _ => return,
        };
        event.prevent_default();
        if let Some(handle) = self.handle_of(event) {
            return self.nudge(&handle, direction * if event.shift_key() { 4.0 } else { 1.0 });
        }
        let crop = self.live.crop();
        let stride = KEY_STRIDE * crop.width * if event.shift_key() && !needs_shift { 4.0 } else { 1.0 };
        let place = crop.clamp(self.cursor.get_untracked().unwrap_or(crop.centre()) + direction * stride);
        self.cursor.set(Some(place));
        if direction != Vec2::ZERO && !event.repeat() {
            let [across, down] = crop.shares(place).map(|share| (100.0 * share).round() as u32);
            self.live.shown.news.set(Some(format!("{across} % across, {down} % down.")));
        }
        *self.key_is_down.write_value() |= direction == Vec2::ZERO;
        if self.key_is_down.get_value() {
            self.hold(place);
        } else {
            self.hover(Some(place));
        }
    }

    fn handle_of(self, event: &Event) -> Option<Handle> {
        let index: usize = closest(event, ".handle")?.get_attribute("data-handle")?.parse().ok()?;
        self.live.shown.overlay.read_untracked().handles.get(index).cloned()
    }

    /// A whole drag, of this many strides.
    fn nudge(self, handle: &Handle, strides: Vec2) {
        let place = vec2(handle.place.0, handle.place.1);
        self.hold(place);
        self.hold(place + strides * handle.stride);
        self.live.touch(0, None);
    }

    fn hover(self, place: Option<Vec2>) {
        if self.live.spec.is_hoverable {
            self.live.send(Command::Hover(place.map(|place| (place.x, place.y))));
        }
    }

    fn key_up(self) {
        if std::mem::take(&mut *self.key_is_down.write_value()) {
            self.live.touch(0, None);
        }
    }
}

/// Space, S, R, I and the demo's own keys, while the picture itself has the focus. Undo works anywhere in the demo.
/// A key of its own is only a quicker way to a control that is there.
pub fn shortcut(live: Live, event: &KeyboardEvent) {
    if let Some(button) =
        live.spec.undo_button().filter(|&button| means_undo(event) && shows_button(live, button))
    {
        event.prevent_default();
        return live.press(button);
    }
    if has_modifier(event) || event.default_prevented() || closest(event, ".stage").is_none() {
        return;
    }
    match latin_key(event).as_str() {
        " " if event.repeat() => {}
        " " => live.send(Command::PlayOrPause),
        "s" | "S" => live.send(Command::Step),
        "r" | "R" => live.send(Command::Reset),
        "i" | "I" => live.describe(),
        other => match live.spec.keys.iter().find(|key| key.0.eq_ignore_ascii_case(other)) {
            Some(&(_, Key::Action(index))) if shows_button(live, index) => live.press(index),
            Some(&(
                _,
                key @ (Key::Set(name, _) | Key::Next(name) | Key::Up(name, _) | Key::Down(name, _)),
            )) if shows_control(live, name) => {
                if let Some((index, value)) = key.change(&live.settings.get_untracked()) {
                    live.choose(index, value);
                }
            }
            _ => return,
        },
    }
    event.prevent_default();
}

fn shows_button(live: Live, index: usize) -> bool {
    let is_listed = live.framing.read_value().lists(live.spec.buttons[index].0);
    live.frame() == Frame::Full || (live.frame() == Frame::Figure && is_listed)
}

/// One that the reader could use: neither locked nor idle. A folded one counts, since a change unfolds it.
fn shows_control(live: Live, name: &str) -> bool {
    let selector = format!(".controls [name='{name}']:enabled");
    live.element().is_some_and(|demo| !select_within(&demo, &selector).is_empty())
}

/// A box that is being typed in has an undo of its own, and a dialog hides the picture.
fn means_undo(event: &KeyboardEvent) -> bool {
    const ELSEWHERE: &str = "dialog, textarea, input:not([type=range], [type=radio], [type=checkbox])";
    (event.ctrl_key() || event.meta_key())
        && !(event.shift_key() || event.alt_key())
        && latin_key(event).eq_ignore_ascii_case("z")
        && closest(event, ELSEWHERE).is_none()
}

/// The key's own name; or, for a digit's key or a letter of another script, what it is on a US keyboard.
fn latin_key(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let letter = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    letter.or(code.strip_prefix("Digit")).unwrap_or(&key).to_string()
}

/// In such a demo, aiming takes Shift.
pub fn has_own_arrows(spec: &Spec) -> bool {
    spec.keys.iter().any(|key| key.0.starts_with("arrow"))
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

pub fn position(event: &PointerEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}
