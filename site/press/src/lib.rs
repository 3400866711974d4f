//! The press: Markdown in, checked pages out.
//!
//! It reads `content/`, runs the engine for every computed value, and writes each route as static HTML
//! beside the data tables and stills. A fault in the content fails the build, naming file and line.

mod figures;
mod links;
mod markdown;
mod output;
mod references;
mod results;
mod site;
mod source;
pub mod still;
mod values;

pub use output::write;
pub use site::{Route, Site};
