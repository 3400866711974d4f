//! A setting of a demo, and the values that it may have.

use serde::{Deserialize, Serialize};

use super::packing::leaked;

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
    /// A text that spells a [`crate::shape::Shape`], and is not typed.
    pub is_outline: bool,
    /// A text that is a reader's [`crate::program`].
    pub is_program: bool,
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
            is_outline: false,
            is_program: false,
        }
    }

    pub const fn for_looks(self) -> Self {
        Self { is_for_looks: true, ..self }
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
            Kind::Text(_) if self.is_outline => "an outline, as a link from Share spells it".into(),
            Kind::Text(_) if self.is_program => "a program, as a link from Share spells it".into(),
            Kind::Text(_) => format!("1 to {MOST_LETTERS} Western European letters, digits or signs"),
        }
    }

    /// A value as a query spells it. For a text, that is its default.
    pub fn spell(&self, value: f32) -> String {
        match self.kind {
            Kind::Choice(options) => options[value as usize].0.into(),
            Kind::Number(Range { beyond: Some(word), .. }) if value == f32::INFINITY => word.into(),
            Kind::Text(_) if self.is_program => "the demo’s own".into(),
            Kind::Text(default) => default.into(),
            _ => value.to_string(),
        }
    }

    pub fn unit(&self) -> &'static str {
        if let Kind::Number(range) = self.kind { range.unit } else { "" }
    }
}
