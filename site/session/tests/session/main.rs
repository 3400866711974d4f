//! A session with a real player and a real store, as a tab of a browser has them.

mod keeping;
mod links;
mod random_acts;
mod settings;
mod tab;
