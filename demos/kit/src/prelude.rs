//! What nearly every demo needs.

pub use paperwind_core::{DT, Digest, Page, Random, TICK_RATE, Vec2, vec2};

pub use crate::demo::{Buttons, Demo, Readouts};
pub use crate::fields::Fields;
pub use crate::outcome::Outcome;
pub use crate::overlay::{Handle, Tag};
pub use crate::params::{Choices, choice, slider, switch, text_box};
pub use crate::parts::{Drag, Fingers, Grips, History, Motes, Recent};
pub use crate::plot::{Axis, Guide, Ink, Mark, Plot, Series};
pub use crate::release::Release;
pub use crate::scene::{Scene, Try};
pub use crate::shades::{ColourMap, Shades, Spread};
pub use crate::spec::{LENGTH, Label, MOST_TICKS, Range, Readout, SPEED, Spec};
pub use crate::{choices, number, params, rows, when};
