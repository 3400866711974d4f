//! Pictures of the scenes. Painters draw on any [`Canvas`]: the worker's in the browser, and a
//! pixmap when the site's stills are made. They only read a scene, so they cannot change its hash.

mod bitmap;
mod canvas;
mod colour;
mod dye;
mod field;
mod heaps;
mod painters;
mod path;
mod props;
mod streaks;
mod water;
mod world;

pub use bitmap::{Bitmap, Region};
pub use canvas::{Canvas, Paint, View};
pub use colour::{Colour, legend};
pub use painters::{Finder, Painter, family, paint_tool};
pub use path::{Path, Segment};
