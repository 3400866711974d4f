//! Markdown to a page's parts. `docs/authoring.md` describes what an author can write.

pub mod blocks;
mod inline;
mod prose;
