//! Playing a demo, and recording it.

mod checkpoints;
mod clock;
pub mod columns;
pub mod export;
pub mod framing;
pub mod player;
mod presses;
pub mod protocol;
pub mod query;
pub mod recording;
mod replay;
pub mod run;
mod strain;
mod undo;
