//! What nearly every demo needs, for its scene and its picture.

pub use paperwind_kit::prelude::*;

pub use crate::colour::{backdrop, signed_level};
pub use crate::drawing::*;
pub use crate::dye::{DEEP, DyePicture};
pub use crate::field::Shading;
pub use crate::painter::{Frame, Picture};
pub use crate::props::{self, ball, candle, kitchen, tools};
pub use crate::sketch::{BOLD, FINE, Inks, PLAIN, Sketch};
pub use crate::streaks::Streaks;
