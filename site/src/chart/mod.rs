//! Charts. One function draws a plot, on a canvas for live demos and as SVG for static pages.
//! Headings and legends are HTML, so that they wrap and can be read aloud.
//!
//! Every chart gives its values to a pointer, a finger or the arrow keys, and a demo's charts keep curves.

mod axes;
mod canvas;
mod clip;
mod cursor;
mod curves;
mod draw;
mod figure;
mod input;
mod keeping;
mod poster;
mod printed;
mod reader;
mod reading;
mod ruler;
mod shelf;
mod stored;

pub use crate::page::Key;
pub use canvas::paint_poster;
pub(crate) use cursor::ink_style;
pub use curves::{differences, widen};
pub use draw::{PRECISION, draw, has_rows};
pub(crate) use figure::LiveChart;
pub use figure::{Chart, fresh_figure, printable_figure};
pub(crate) use keeping::KeepingChart;
pub use poster::{draw_poster, poster_size};
pub(crate) use printed::answer_printed_charts;
pub(crate) use shelf::KeptCurves;
