//! What nearly all drawing needs.

pub(crate) use paperwind_core::{Field, Vec2, vec2};
pub(crate) use paperwind_scenes::spec::ColourMap;

pub(crate) use crate::bitmap::speckle;
pub(crate) use crate::colour::{SHADOW, TABLE, WHITE, hex, mapped, plain_paper, sugar_paper};
pub(crate) use crate::{Bitmap, Canvas, Colour, Paint, Path, Region, View};
