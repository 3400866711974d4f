//! What a demo offers, stated once. The controls, the query parser, the reference table and the
//! command line are all made from this.

mod packing;
mod param;
mod readout;

pub use param::{Kind, MOST_LETTERS, Param, Range, is_drawable};
pub use readout::{LENGTH, Readout, SPEED};

use packing::leaked;
use paperwind_core::{Page, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::release::Release;

/// The longest run that `until` may ask for: ten minutes.
pub const MOST_TICKS: u32 = 36_000;

/// How many edits a scene can undo.
pub const MOST_UNDOS: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct Spec {
    pub id: &'static str,
    pub page: Page,
    #[serde(deserialize_with = "leaked")]
    pub params: &'static [Param],
    #[serde(deserialize_with = "leaked")]
    pub readouts: &'static [Readout],
    /// Its own buttons: each one's id, which is permanent, and its label.
    #[serde(deserialize_with = "leaked")]
    pub buttons: &'static [(&'static str, &'static str)],
    /// Words laid over the picture.
    #[serde(deserialize_with = "leaked")]
    pub labels: &'static [Label],
    /// Its cells or particles can be exported.
    pub has_fields: bool,
    /// It is drawn on the page's own paper, in the page's inks.
    pub is_sketch: bool,
    /// A tick changes nothing in it, so a figure of it has no Pause.
    pub is_timeless: bool,
    /// What pressing on the picture does, if anything.
    pub gesture: Option<&'static str>,
    /// Those words are true only while this holds.
    pub gesture_when: Option<When>,
    /// Keys of its own, in lower case.
    #[serde(deserialize_with = "leaked")]
    pub keys: &'static [(&'static str, Key)],
    pub is_multi_touch: bool,
    /// It answers a pointer that is not pressed.
    pub is_hoverable: bool,
    /// A drag draws, rather than stirs, while this holds.
    pub draws_when: Option<When>,
    pub ceiling: Option<Ceiling>,
    /// Each of these parameters has an effect only while its condition holds.
    #[serde(deserialize_with = "leaked")]
    pub needs: &'static [(&'static str, When)],
    pub aside: Option<Aside>,
    /// Present if the reader can build in it. It then has a button with the id `undo`.
    pub editing: Option<Editing>,
    /// The reader's settings are kept from one visit to the next.
    pub is_remembered: bool,
    /// It charts the reader's tries.
    pub has_tries: bool,
    pub survey: Option<Survey>,
    /// A telling moment, for the still picture.
    pub still_tick: u32,
    /// Where a headless run stops, unless it is told otherwise or its trial is over sooner.
    pub end_tick: u32,
    /// The readout that sums up a trial, if that is not the first.
    pub result: Option<&'static str>,
    /// The last release to change what it computes.
    pub changed_in: Option<Release>,
}

impl Spec {
    /// For filling in the fields that a demo has no use for.
    pub const PLAIN: Self = Self {
        id: "",
        page: Page::STANDARD,
        params: &[],
        readouts: &[],
        buttons: &[],
        labels: &[],
        has_fields: false,
        is_sketch: false,
        is_timeless: false,
        gesture: None,
        gesture_when: None,
        keys: &[],
        is_multi_touch: false,
        is_hoverable: false,
        draws_when: None,
        ceiling: None,
        needs: &[],
        aside: None,
        editing: None,
        is_remembered: false,
        has_tries: false,
        survey: None,
        still_tick: 120,
        end_tick: 600,
        result: None,
        changed_in: None,
    };

    /// As bytes. A page carries its own demos' specs so, and the app need not hold them all.
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a spec is plain data")
    }

    /// It is never freed.
    pub fn unpack(bytes: Vec<u8>) -> Option<&'static Self> {
        Some(Box::leak(Box::new(postcard::from_bytes(bytes.leak()).ok()?)))
    }

    pub fn param_index(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    pub fn readout_index(&self, name: &str) -> Option<usize> {
        self.readouts.iter().position(|readout| readout.name == name)
    }

    /// Whether a run made by that version of the engine may go otherwise here. One that is not known may.
    pub fn may_differ_from(&self, version: &str) -> bool {
        Release::of_version(version).is_none_or(|then| Some(then) < self.changed_in)
    }

    pub fn undo_button(&self) -> Option<usize> {
        self.buttons.iter().position(|button| button.0 == "undo")
    }

    /// The index of the parameter that chooses what a drawing starts from.
    pub fn set_up_param(&self) -> Option<usize> {
        self.param_index(self.editing?.set_up)
    }

    /// The index of the parameter that chooses what a press does, in a demo to build in.
    pub fn tool_param(&self) -> Option<usize> {
        self.param_index(self.editing?.tool)
    }

    /// The index of the parameter that holds an outline; and of the one that puts it to use, with the value that does.
    pub fn outline_params(&self) -> Option<(usize, usize, f32)> {
        let index = self.params.iter().position(|param| param.is_outline)?;
        let (_, when) = self.needs.iter().find(|need| need.0 == self.params[index].name)?;
        Some((index, self.param_index(when.param)?, when.values[0]))
    }

    /// Whether its text is something that the reader makes: a shape or a program.
    pub fn has_made_text(&self) -> bool {
        self.params.iter().any(|param| param.is_outline || param.is_program)
    }

    /// The parameters' indices, with one that has a ceiling last, by when it is known whether that holds.
    pub fn setting_order(&self) -> impl Iterator<Item = usize> {
        let capped = self.ceiling.and_then(|ceiling| self.param_index(ceiling.param));
        (0..self.params.len()).filter(move |&index| Some(index) != capped).chain(capped)
    }

    /// A parameter's allowed values in words, with its ceiling if it has one.
    pub fn range_text(&self, param: &Param) -> String {
        let ceiling = self.ceiling.filter(|ceiling| ceiling.param == param.name).and_then(|ceiling| {
            let (name, value) = ceiling.when;
            let value = self.params[self.param_index(name)?].spell(value);
            Some(format!(" (at most {} with {name}={value})", ceiling.most))
        });
        param.range_text() + &ceiling.unwrap_or_default()
    }
}

/// A second way to give a parameter, as a speed is for a Reynolds number. It stands beside the slider, and can be typed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Aside {
    pub param: &'static str,
    /// As in a query.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// How many of its units there are to one of the parameter's: this choice's option's factor, over that slider's value.
    /// With no choice it is the first factor, and with no slider it is over 1.
    pub choice: Option<&'static str>,
    #[serde(deserialize_with = "leaked")]
    pub factors: &'static [f32],
    pub over: Option<&'static str>,
    /// What that depends on, to start a sentence.
    pub given: &'static str,
}

/// A sweep at one press, whose runs join the reader's tries.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Survey {
    pub label: &'static str,
    pub param: &'static str,
    pub from: f32,
    pub to: f32,
    pub steps: u32,
}

impl Survey {
    pub fn values(self) -> impl Iterator<Item = f32> {
        (0..self.steps)
            .map(move |step| self.from + (self.to - self.from) * step as f32 / (self.steps - 1) as f32)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Key {
    Action(usize),
    Set(&'static str, f32),
    /// Goes on to a choice's next option.
    Next(&'static str),
    /// Goes to the next of these values that is higher, or lower.
    Up(&'static str, #[serde(deserialize_with = "leaked")] &'static [f32]),
    Down(&'static str, #[serde(deserialize_with = "leaked")] &'static [f32]),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Editing {
    /// The parameter that chooses what a drawing starts from.
    pub set_up: &'static str,
    /// The parameter that chooses what a press does. Its default makes nothing.
    pub tool: &'static str,
    /// Reset keeps the drawing. Otherwise it goes back to the set-up.
    pub outlasts_reset: bool,
}

/// A parameter has one of these values.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct When {
    pub param: &'static str,
    #[serde(deserialize_with = "leaked")]
    pub values: &'static [f32],
}

/// A lower maximum for one parameter, while another has a certain value.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ceiling {
    pub param: &'static str,
    pub most: f32,
    pub when: (&'static str, f32),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Label {
    pub text: &'static str,
    pub place: Vec2,
}

impl Label {
    pub const fn at(x: f32, y: f32, text: &'static str) -> Self {
        Self { text, place: vec2(x, y) }
    }
}
