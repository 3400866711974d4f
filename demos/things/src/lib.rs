#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]

pub mod bits;
mod blob;
pub mod candle;
pub mod creatures;
pub mod liquid;
pub mod mould;
pub mod paper;
mod particles;
pub mod powder;
pub mod room;
mod sticker;
#[cfg(feature = "teaching")]
mod thresholds;

pub use bits::{Bit, BitKind};
pub use blob::Blob;
pub use candle::Candle;
pub use liquid::{Liquid, LiquidKind};
pub use mould::Mould;
pub use paper::Paper;
pub use particles::{Grip, Particle, Particles};
pub use powder::{Powder, PowderKind};
pub use room::Room;
pub use sticker::Sticker;
#[cfg(feature = "teaching")]
pub use thresholds::{Threshold, thresholds};
