//! Everything that feels the air.
//!
//! A thing gets `&Air` and reads it where the thing is. It cannot tell what made the wind: this crate
//! does not depend on the writers, so this does not compile.
//!
//! ```compile_fail,E0432
//! use paperwind_writers::Jet;
//! ```

pub mod bits;
mod blob;
pub mod candle;
pub mod creatures;
pub mod liquid;
pub mod mould;
pub mod paper;
pub mod particles;
pub mod powder;
pub mod room;
pub mod sticker;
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
pub use thresholds::{Threshold, thresholds};
