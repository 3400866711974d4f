//! The Web Worker that steps and paints a page's demos. An engine is a program that tells it which families to [`hold`].

mod demo;
mod host;
mod surface;

pub use demo::hold;
pub use host::{post, scope};
