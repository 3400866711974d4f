//! The press: Markdown in, checked pages out.
//!
//! It reads `content/`, runs the engine for every computed value, and writes each route as static HTML
//! beside the data tables and stills. A fault in the content fails the build, naming file and line.

mod attachments;
mod cache;
mod charts;
mod citation;
mod compact;
mod comparisons;
mod compositor;
pub mod computed;
mod crates;
mod data;
mod descriptions;
mod directory;
mod editions;
mod excerpts;
mod figures;
mod fingerprint;
mod footnotes;
mod glossary;
mod hosting;
mod html;
mod library;
mod links;
mod listings;
mod lookup;
mod markdown;
mod notices;
mod openings;
mod output;
mod part;
mod plots;
mod prelude;
mod probe;
mod references;
mod repository;
pub mod results;
mod search;
mod site;
mod source;
pub mod still;
mod syntax;
mod values;

pub use output::{data_files, write};
pub use site::{Route, Site};
