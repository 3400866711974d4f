//! What a demo offers, stated once. The controls, the query parser, the reference table and the
//! command line are all made from this.

use paperwind_core::{Page, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::number;
use super::packing::{PackedPage, PackedPlace, leaked, no_drawing};
use super::plot::Ink;
use super::release::Release;

/// The longest run that `until` may ask for: ten minutes.
pub const MOST_TICKS: u32 = 36_000;

/// How many edits a scene can undo.
pub const MOST_UNDOS: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct Spec {
    pub id: &'static str,
    #[serde(with = "PackedPage")]
    pub page: Page,
    #[serde(deserialize_with = "leaked")]
    pub params: &'static [Param],
    #[serde(deserialize_with = "leaked")]
    pub readouts: &'static [Readout],
    /// Its own buttons: each one's id, which is permanent, and its label.
    #[serde(deserialize_with = "leaked")]
    pub buttons: &'static [(&'static str, &'static str)],
    /// Those labels alone.
    #[serde(deserialize_with = "leaked")]
    pub actions: &'static [&'static str],
    /// Words laid over the picture.
    #[serde(deserialize_with = "leaked")]
    pub labels: &'static [Label],
    pub scale: Option<ColourScale>,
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
    #[serde(skip)]
    pub aside: Option<Aside>,
    /// Present if the reader can build in it. It then has a button with the id `undo`.
    pub editing: Option<Editing>,
    /// The reader's settings are kept from one visit to the next.
    pub is_remembered: bool,
    /// It charts the reader's tries.
    pub has_tries: bool,
    pub survey: Option<Survey>,
    /// Whether a text is a drawing that it can load.
    #[serde(skip, default = "no_drawing")]
    pub is_drawing: fn(&str) -> bool,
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
        actions: &[],
        labels: &[],
        scale: None,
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
        is_drawing: |_| false,
        still_tick: 120,
        end_tick: 600,
        result: None,
        changed_in: None,
    };

    /// As bytes, without its functions. A page carries its own demos' specs so, and the app need not hold them all.
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a spec is plain data")
    }

    /// It is never freed.
    pub fn unpack(bytes: Vec<u8>) -> Option<&'static Self> {
        Some(Box::leak(Box::new(postcard::from_bytes(bytes.leak()).ok()?)))
    }

    /// So that the catalogue can treat one spec as it does an array of them.
    #[doc(hidden)]
    pub const fn as_slice(&self) -> &[Self] {
        std::slice::from_ref(self)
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
        let index = self.params.iter().position(|param| param.is_outline.is_some())?;
        let (_, when) = self.needs.iter().find(|need| need.0 == self.params[index].name)?;
        Some((index, self.param_index(when.param)?, when.values[0]))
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
#[derive(Clone, Copy)]
pub struct Aside {
    pub param: &'static str,
    /// As in a query.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// How many of its units there are to one of the parameter's, given every parameter's value.
    pub factor: fn(&[f32]) -> f32,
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
pub struct Param {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// A number, the index of a choice, or 1 or 0.
    pub default: f32,
    /// A change starts the scene afresh.
    pub restarts: bool,
    /// A choice that is shown as pictures.
    pub is_palette: bool,
    /// It changes how a run is shown, and never a chart.
    pub is_for_looks: bool,
    /// It can multiply the work of a tick.
    pub is_costly: bool,
    /// For a text that spells a [`crate::shape::Shape`], and is not typed: whether one is sound.
    #[serde(skip)]
    pub is_outline: Option<fn(&str) -> bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Kind {
    Number(Range),
    /// Each option's name in a query, and its label.
    Choice(#[serde(deserialize_with = "leaked")] &'static [(&'static str, &'static str)]),
    Switch,
    /// Words, with their default. A demo has at most one, and [`crate::Settings::text`] holds it.
    Text(&'static str),
}

/// The longest text that a demo takes, in characters.
pub const MOST_LETTERS: usize = 24;

/// The bundled font has the printable characters of Latin-1.
pub fn is_drawable(text: &str) -> bool {
    let is_known = |letter| matches!(letter, ' '..='~' | '¡'..='¬' | '®'..='ÿ');
    !text.trim().is_empty() && text.chars().count() <= MOST_LETTERS && text.chars().all(is_known)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Range {
    pub min: f32,
    pub max: f32,
    /// The slider's notch. A query may give values in between.
    pub step: f32,
    pub unit: &'static str,
    /// A word that is allowed too, such as `none`. It is held as infinity.
    pub beyond: Option<&'static str>,
}

impl Range {
    pub const fn new(min: f32, max: f32, step: f32, unit: &'static str) -> Self {
        Self { min, max, step, unit, beyond: None }
    }

    pub const fn or(self, word: &'static str) -> Self {
        Self { beyond: Some(word), ..self }
    }
}

impl Param {
    pub const fn number(name: &'static str, label: &'static str, default: f32, range: Range) -> Self {
        Self { kind: Kind::Number(range), default, ..Self::switch(name, label) }
    }

    /// The first option is the default.
    pub const fn choice(
        name: &'static str,
        label: &'static str,
        options: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { kind: Kind::Choice(options), default: 0.0, ..Self::switch(name, label) }
    }

    /// On by default.
    pub const fn switch(name: &'static str, label: &'static str) -> Self {
        Self {
            name,
            label,
            kind: Kind::Switch,
            default: 1.0,
            restarts: false,
            is_palette: false,
            is_for_looks: false,
            is_costly: false,
            is_outline: None,
        }
    }

    pub const fn text(name: &'static str, label: &'static str, default: &'static str) -> Self {
        Self { kind: Kind::Text(default), ..Self::switch(name, label) }
    }

    pub const fn off(self) -> Self {
        Self { default: 0.0, ..self }
    }

    pub const fn as_palette(self) -> Self {
        Self { is_palette: true, ..self }
    }

    pub const fn for_looks(self) -> Self {
        Self { is_for_looks: true, ..self }
    }

    pub const fn restarting(self) -> Self {
        Self { restarts: true, ..self }
    }

    pub fn allows(&self, value: f32) -> bool {
        match self.kind {
            Kind::Number(range) => {
                (range.min..=range.max).contains(&value) || (range.beyond.is_some() && value == f32::INFINITY)
            }
            Kind::Choice(options) => (0..options.len()).any(|index| index as f32 == value),
            Kind::Switch => value == 0.0 || value == 1.0,
            Kind::Text(_) => false,
        }
    }

    /// The allowed values, in words.
    pub fn range_text(&self) -> String {
        match self.kind {
            Kind::Number(Range { min, max, beyond, .. }) => {
                let word = beyond.map(|word| format!(", or {word}")).unwrap_or_default();
                format!("a number from {min} to {max}{word}")
            }
            Kind::Choice(options) => {
                format!("one of {}", options.iter().map(|option| option.0).collect::<Vec<_>>().join(", "))
            }
            Kind::Switch => "1 or 0".into(),
            Kind::Text(_) if self.is_outline.is_some() => "an outline, as a link from Share spells it".into(),
            Kind::Text(_) => format!("1 to {MOST_LETTERS} Western European letters, digits or signs"),
        }
    }

    /// A value as a query spells it. For a text, that is its default.
    pub fn spell(&self, value: f32) -> String {
        match self.kind {
            Kind::Choice(options) => options[value as usize].0.into(),
            Kind::Number(Range { beyond: Some(word), .. }) if value == f32::INFINITY => word.into(),
            Kind::Text(default) => default.into(),
            _ => value.to_string(),
        }
    }

    pub fn unit(&self) -> &'static str {
        if let Kind::Number(range) = self.kind { range.unit } else { "" }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Readout {
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub decimals: usize,
    /// `decimals` counts significant figures instead.
    pub has_figures: bool,
    /// Words for 0 and 1, if it is a yes or no.
    pub words: Option<[&'static str; 2]>,
    /// A change is an event, worth telling a screen reader.
    pub announced: bool,
    pub ink: Option<Ink>,
}

impl Readout {
    pub const fn new(name: &'static str, label: &'static str, unit: &'static str, decimals: usize) -> Self {
        Self { name, label, unit, decimals, has_figures: false, words: None, announced: false, ink: None }
    }

    /// For a value that may be of any size.
    pub const fn figures(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        figures: usize,
    ) -> Self {
        Self { has_figures: true, ..Self::new(name, label, unit, figures) }
    }

    pub const fn count(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, "", 0)
    }

    pub const fn speed(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, SPEED, 0)
    }

    pub const fn flame(name: &'static str, label: &'static str) -> Self {
        Self { words: Some(["out", "lit"]), ..Self::count(name, label).announced() }
    }

    pub const fn announced(self) -> Self {
        Self { announced: true, ..self }
    }

    pub const fn in_ink(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// The value as the reader sees it, without its unit.
    pub fn show(&self, value: f32) -> String {
        match self.words {
            Some(words) => words[usize::from(value != 0.0)].into(),
            None if self.has_figures => number::compact(value.into(), self.decimals),
            None => number::fixed(value.into(), self.decimals),
        }
    }
}

/// Paper cells a second. The world is slowed down, so these never convert to metres a second.
pub const SPEED: &str = "cells/s";
pub const LENGTH: &str = "cells";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Label {
    pub text: &'static str,
    #[serde(with = "PackedPlace")]
    pub place: Vec2,
}

impl Label {
    pub(crate) const fn at(x: f32, y: f32, text: &'static str) -> Self {
        Self { text, place: vec2(x, y) }
    }
}

/// The legend of a field drawn in colour.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ColourScale {
    pub map: ColourMap,
    pub low: &'static str,
    pub high: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ColourMap {
    Divergence,
    Gas,
    /// More or less of anything.
    Amount,
    Water,
}
