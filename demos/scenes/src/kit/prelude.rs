//! What nearly every demo needs.

pub use paperwind_core::{DT, Digest, Page, Random, TICK_RATE, Vec2, vec2};

pub(crate) use super::demo::{Buttons, Demo, Readouts, buttons};
pub use super::fields::Fields;
pub use super::number;
pub use super::outcome::Outcome;
pub use super::overlay::{Handle, Tag};
pub(crate) use super::params::{Choices, choice, choices, params, slider, switch, text_box, when};
pub use super::parts::{Drag, Fingers, Grips, History, Motes, Recent};
pub use super::plot::{Axis, Guide, Ink, Mark, Plot, Series};
pub(crate) use super::release::Release;
pub(crate) use super::rows::rows;
pub use super::scene::Try;
pub use super::shades::{Shades, Spread};
pub use super::spec::{ColourMap, LENGTH, Label, MOST_TICKS, Range, Readout, SPEED, Spec};
