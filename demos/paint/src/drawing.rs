//! What nearly all drawing needs.

pub use paperwind_core::{Field, Vec2, vec2};
pub use paperwind_kit::shades::ColourMap;

pub use crate::bitmap::speckle;
pub use crate::colour::{SHADOW, TABLE, WHITE, hex, mapped, plain_paper, sugar_paper};
pub use crate::{Bitmap, Canvas, Colour, Paint, Path, Region, View};
