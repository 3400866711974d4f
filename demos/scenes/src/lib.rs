//! Paperwind's scenes and data tables.
//!
//! A scene takes [`Settings`] and [`Input`]s, and gives readouts, plots and something to draw. The
//! demo in the browser, the prose, the tests and the command line all go through the same [`Run`].

pub mod catalogue;
pub mod facts;
pub mod number;
pub mod parts;
pub mod plot;
pub mod protocol;
pub mod query;
pub mod recording;
mod run;
pub mod scenes;
mod settings;
pub mod share;
pub mod sheet;
pub mod spec;
pub mod sweep;
pub mod tables;
pub mod world;

pub use run::{Input, Progress, Run, Scene};
pub use settings::{DEFAULT_SEED, Settings, Setup};
pub use spec::Spec;

/// The engine's version, stated beside every table.
pub const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");
