//! Paperwind's scenes and data tables.
//!
//! A scene takes [`Settings`] and [`Event`]s, and gives readouts, plots and something to draw. The
//! demo in the browser, the prose, the tests and the command line all go through the same [`Run`].
//!
//! ```
//! use paperwind_scenes::Run;
//!
//! let run = Run::of("fan", "tool=dryer&until=120")?;
//! assert!(run.readout("flour-moved") > run.readout("sand-moved"));
//! # Ok::<(), String>(())
//! ```
//!
//! A game needs only the three crates beneath this one. Here a fan puts out a candle.
//!
// region: fan-and-candle
//! ```
//! use paperwind_core::{Air, Page, Random, vec2};
//! use {paperwind_things::Candle, paperwind_writers::Jet};
//!
//! let mut air = Air::new(Page::STANDARD, Random::new(1));
//! let mut candle = Candle::new(vec2(320.0, 192.0));
//! for _ in 0..60 {
//!     air.step();
//!     Jet::FAN.blow(&mut air, vec2(256.0, 192.0));
//!     candle.step(&air);
//! }
//! assert!(!candle.is_lit());
//! ```
// endregion

pub mod catalogue;
mod compat;
pub mod demos;
mod kit;
mod play;
pub mod tables;

#[allow(deprecated)]
pub use compat::{Input, parts, scenes};
pub use kit::outcome::Outcome;
pub use kit::release::Release;
pub use kit::scene::{Scene, Try};
pub use kit::settings::{DEFAULT_SEED, Settings, Setup};
pub use kit::spec::Spec;
pub use kit::{fields, number, overlay, plot, shades, shape, sheet, spec, world};
pub use play::player::{Need, Player, share_memory};
pub use play::recording::Event;
pub use play::run::{Progress, Run};
pub use play::{columns, export, framing, protocol, query, recording, share, sweep};
pub use tables::facts;

/// The engine's version, stated beside every table.
pub const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");
