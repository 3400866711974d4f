//! What the page lays over a picture: words as real text, and handles as real buttons.

use paperwind_core::Vec2;
use serde::{Deserialize, Serialize};

use super::plot::Ink;
use super::shades::ColourBar;

/// How far an arrow key moves a handle, unless it says otherwise.
const STRIDE: f32 = 6.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    pub tags: Vec<Tag>,
    pub handles: Vec<Handle>,
    /// It goes under the picture.
    pub bar: Option<ColourBar>,
    /// They go with the editor.
    pub remarks: Vec<Remark>,
}

/// Words about one line of a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// From 1, as is the column.
    pub line: u32,
    /// Where it is wrong. A remark with none only shows the line's workings.
    pub column: Option<u32>,
    pub words: String,
}

/// A few words or a number, beside what they describe. On a phone a letter is about 6.5 paper cells wide
/// and a line 16 high.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tag {
    pub text: String,
    pub place: (f32, f32),
    pub ink: Ink,
    pub align: Align,
    /// It has a slip of paper behind it, to be read over anything.
    pub is_boxed: bool,
    pub is_strong: bool,
}

/// Which part of a tag is at its place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Tag {
    pub fn new(place: Vec2, text: impl Into<String>, ink: Ink) -> Self {
        let (text, place) = (text.into(), (place.x, place.y));
        Self { text, place, ink, align: Align::Middle, is_boxed: false, is_strong: false }
    }

    pub fn starting(self) -> Self {
        Self { align: Align::Start, ..self }
    }

    pub fn ending(self) -> Self {
        Self { align: Align::End, ..self }
    }

    pub fn boxed(self) -> Self {
        Self { is_boxed: true, ..self }
    }

    pub fn strong(self) -> Self {
        Self { is_strong: true, ..self }
    }
}

/// Something to drag. A finger on it never scrolls, and an arrow key drags it by one stride.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handle {
    /// For a screen reader.
    pub name: String,
    pub place: (f32, f32),
    pub stride: f32,
}

impl Handle {
    pub fn new(place: Vec2, name: &str) -> Self {
        Self { name: name.into(), place: (place.x, place.y), stride: STRIDE }
    }

    pub fn with_stride(self, stride: f32) -> Self {
        Self { stride, ..self }
    }
}
