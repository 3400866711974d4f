//! Charts. One function draws a plot, on a canvas for live demos and as SVG for static pages.
//! Headings and legends are HTML, so that they wrap and can be read aloud.

mod canvas;
mod clip;
mod draw;
mod figure;
mod poster;

pub use crate::page::Key;
pub(crate) use canvas::LiveCanvas;
pub use canvas::paint_poster;
pub use draw::{PRECISION, draw};
pub use figure::fresh_figure;
pub(crate) use figure::{Chart, ink_style};
pub use poster::{draw_poster, poster_size};
