//! A demo on a page: its frame, and its link to the worker that runs it.

mod actions;
mod address;
mod aside;
mod attention;
mod colour_bar;
mod controls;
mod engine;
mod form;
mod frame;
mod gestures;
mod host_page;
mod lean;
mod live;
mod memory;
mod notices;
mod overlay;
mod own_shape;
mod pacing;
mod presence;
mod prose_links;
mod readouts;
mod replay;
mod stage;
mod text;
mod time;
mod toolbar;
mod transport;
mod watchdog;

pub use attention::share_time;
pub use engine::Demos;
pub use frame::DemoFrame;
pub use prose_links::ProseLinks;
