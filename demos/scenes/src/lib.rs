//! Paperwind's scenes and data tables.
//!
//! A scene takes [`Settings`] and events, and gives readouts, plots and something to draw. The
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
//! A game needs only `core`, `writers` and `things`. Here a fan puts out a candle.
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
pub mod jobs;
mod run;
pub mod share;
pub mod sweep;
pub mod tables;

/// Plays, pauses and rewinds a [`Run`], by a clock that it is given.
///
/// ```
/// use paperwind_scenes::protocol::Command;
/// use paperwind_scenes::{Player, Run, Settings, catalogue};
///
/// let settings = Settings::defaults(catalogue::find("fan")?);
/// let mut player = Player::new(Run::recorded(catalogue::build, settings), false, None);
/// player.obey(Command::Visible(true));
///
/// // One second on a 120 Hz screen is still 60 ticks.
/// for frame in 0..=120 {
///     let now_ms = f64::from(frame) * 1000.0 / 120.0;
///     player.advance(now_ms, &|| now_ms, |_run, _sharpness| { /* Paint it here. */ });
/// }
/// assert!(player.run().tick().abs_diff(60) <= 1);
/// # Ok::<(), String>(())
/// ```
pub use paperwind_kit::Player;
/// Shapes from files.
///
/// ```
/// let opened = paperwind_scenes::shape::read(b"A wedge\n1 0.1\n0 0\n1 -0.1\n")?;
/// assert_eq!(opened.shape.outline().corners().len(), 3);
/// assert_eq!(opened.remarks, ["Skipped line 1, “A wedge”."]);
/// # Ok::<(), String>(())
/// ```
pub use paperwind_kit::shape;
pub use paperwind_kit::{Settings, protocol};
pub use run::Run;
