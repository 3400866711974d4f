//! Markdown to a page's parts. `docs/authoring.md` describes what an author can write.

pub mod blocks;
mod images;
mod inline;
pub mod prose;
mod signs;
mod ties;
mod worksheet;
