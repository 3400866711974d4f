//! What pictures are made with. They are drawn on any [`Canvas`]: the worker's in the browser, and a pixmap when
//! the site's stills are made. A picture only reads its scene, so it cannot change a hash. Nothing here knows any demo.

pub mod arrows;
mod bitmap;
mod canvas;
pub mod colour;
pub mod drawing;
mod dye;
mod family;
pub mod field;
pub mod flow;
pub mod heaps;
pub mod instruments;
pub mod liquid;
mod painter;
mod path;
pub mod pool;
pub mod prelude;
pub mod props;
mod sketch;
pub mod streaks;
pub mod wind_marks;

pub use bitmap::{Bitmap, Region};
pub use canvas::{Canvas, Paint, View};
pub use colour::{Colour, legend};
pub use family::{Entry, Family};
pub use painter::Painter;
pub use path::{Path, Segment};
