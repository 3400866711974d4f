//! One demo on a page, as a state machine with no DOM.
//!
//! A [`Session`] hears what the reader does, what the worker reports and when the store changes. It answers with
//! [`Effect`]s, and the page shows it.
//!
//! The run in the worker owns the settings. The session shows those, with the changes that it has asked for and the
//! worker has yet to answer. So a slider never jumps back, and the two cannot come to differ.

mod bench;
mod links;
mod making;
mod session;
mod tries;

pub use links::link_to_share;
pub use making::{is_for_making, settings_to_restore};
pub use session::{Effect, Opening, Session, State, Turn};
