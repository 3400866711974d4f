//! What a demo is made of, and what plays and records it. Nothing here knows any demo.

mod common_keys;
pub mod demo;
pub mod driving;
pub mod excerpt;
pub mod fields;
pub mod number;
mod outcome;
pub mod overlay;
pub mod params;
pub mod parts;
mod play;
pub mod plot;
pub mod prelude;
pub mod program;
pub mod published;
mod release;
pub mod rows;
pub mod scene;
mod settings;
pub mod shades;
pub mod shape;
pub mod sheet;
pub mod spec;

pub use outcome::Outcome;
pub use play::player::{Need, Player, share_memory};
pub use play::recording::Event;
pub use play::run::{Builder, Progress, Run};
pub use play::{columns, export, framing, protocol, query, recording};
pub use release::{ENGINE_VERSION, Release};
pub use scene::{Scene, Try};
pub use settings::{DEFAULT_SEED, Settings, Setup};
pub use spec::Spec;
