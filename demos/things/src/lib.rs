//! Everything that feels the air.
//!
//! A thing gets `&Air` and reads it where the thing is. It cannot tell what made the wind: this crate
//! does not depend on the writers, so this does not compile.
//!
//! ```compile_fail,E0432
//! use paperwind_writers::Jet;
//! ```

pub mod candle;
pub mod particles;
pub mod powder;

pub use candle::Candle;
pub use particles::{Grip, Particle, Particles};
pub use powder::{Powder, PowderKind};
