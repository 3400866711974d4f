//! A demo on a page: its frame, and its link to the worker that runs it.

mod address;
mod controls;
mod engine;
mod frame;
mod gestures;
mod host_page;
mod live;
mod memory;
mod notices;
mod prose_links;
mod readouts;
mod replay;
mod stage;
mod text;
mod time;
mod toolbar;
mod transport;

pub use engine::Demos;
pub use frame::DemoFrame;
pub use prose_links::ProseLinks;
