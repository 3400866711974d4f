//! One module a demo.

pub mod chain;
pub mod co2;
pub mod fan;
pub mod football;
pub mod grip;
pub mod ladder;
pub mod multigrid;
pub mod playground;
pub mod push_back;
pub mod stir;
pub mod tick;
