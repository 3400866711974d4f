//! Search that forgives: plain questions, any inflection, American spelling, and slips of the finger.
//!
//! The press folds and stems every word once, into an [`Index`]. The finder has only the reader's few words to do.

mod building;
mod excerpt;
mod index;
mod question;
mod ranking;
#[cfg(test)]
mod tests;
mod words;

pub use building::{Entry, Synonyms};
pub use excerpt::Piece;
pub use index::{FOUND_ID, INDEX_FILE, Index};
pub use question::{MOST_WORDS, Question};
pub use ranking::Hit;
