//! Where a chart's cursor is, and how it answers what is asked of it.

use leptos::html;
use leptos::prelude::*;
use paperwind_kit::plot::Plot;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, Node};

use super::axes::Axes;
use super::input::{Ask, EVENTS, interpret};
use super::reading::{self, Reading};
use crate::browser::listen;

pub const NOTHING_YET: &str = "There is nothing to read yet.";

#[derive(Clone, Copy)]
pub enum Cursor {
    Away,
    /// The keyboard has arrived, and has asked nothing yet.
    Focused,
    /// The plot has not come, so the last thing asked is still to be answered.
    Waiting(Ask),
    /// `along` is a share of the way along, so the cursor holds still while a running chart scrolls.
    At {
        along: f64,
        pointer_y: Option<f64>,
    },
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub plot: Signal<Option<Plot>>,
    pub cursor: RwSignal<Cursor>,
    /// What a screen reader should say next.
    pub speech: RwSignal<String>,
    /// The plot could not be fetched.
    pub has_failed: RwSignal<bool>,
    /// The layer of marks, which lies in the chart's area.
    pub marks: NodeRef<html::Div>,
}

impl Reader {
    pub fn new(plot: Signal<Option<Plot>>) -> Self {
        let reader = Self {
            plot,
            cursor: RwSignal::new(Cursor::Away),
            speech: RwSignal::default(),
            has_failed: RwSignal::new(false),
            marks: NodeRef::new(),
        };
        reader.marks.on_load(move |marks| reader.listen(marks.parent_element().expect("it is in the area")));
        Effect::new(move || {
            if let Cursor::Waiting(ask) = reader.cursor.get()
                && plot.read().is_some()
            {
                reader.answer(ask);
            }
        });
        reader
    }

    pub fn is_in_use(self) -> bool {
        !matches!(self.cursor.get(), Cursor::Away)
    }

    pub fn area(self) -> Option<Element> {
        self.marks.get_untracked()?.parent_element()
    }

    fn listen(self, area: Element) {
        for name in EVENTS {
            let heard = area.clone();
            listen(&area, name, move |event: Event| {
                // A chart that is taken off the page loses the focus after its signals have gone.
                let Some(cursor) = self.cursor.try_get_untracked() else { return };
                let is_reading = matches!(cursor, Cursor::At { .. } | Cursor::Waiting(_));
                if let Some(ask) = interpret(&event, &heard, is_reading) {
                    self.answer(ask);
                }
            });
        }
        // A reading that a finger left, or one under a mouse, may be on a chart that has not got the focus.
        let pressed = window_event_listener_untyped("pointerdown", move |event| {
            if !area.contains(event.target().and_then(|target| target.dyn_into::<Node>().ok()).as_ref()) {
                self.answer(Ask::Clear);
            }
        });
        let escaped = window_event_listener_untyped("keydown", move |event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
                self.answer(Ask::Clear);
            }
        });
        on_cleanup(move || [pressed, escaped].into_iter().for_each(WindowListenerHandle::remove));
    }

    fn answer(self, ask: Ask) {
        let cursor = match (ask, self.plot.get_untracked().zip(self.area())) {
            (Ask::Clear, _) => Cursor::Away,
            (Ask::Hint, _) => Cursor::Focused,
            (_, None) => Cursor::Waiting(ask),
            (Ask::Point { at, is_press }, Some((plot, area))) => {
                let along = Axes::of(&plot, &area).along(at);
                if is_press {
                    self.say(reading::read(&plot, along));
                }
                Cursor::At { along, pointer_y: Some(at.1) }
            }
            (Ask::Move(how), Some((plot, _))) => {
                let from = match self.cursor.get_untracked() {
                    Cursor::At { along, .. } => Some(along),
                    _ => None,
                };
                let along = reading::moved(&plot, from, how).unwrap_or(0.0);
                self.say(reading::read(&plot, along));
                Cursor::At { along, pointer_y: None }
            }
        };
        self.cursor.set(cursor);
    }

    fn say(self, reading: Option<Reading>) {
        self.speech.set(reading.map_or(NOTHING_YET.into(), |reading| reading.spoken()));
    }
}
