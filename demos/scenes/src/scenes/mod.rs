//! One module a demo.

pub mod chain;
pub mod co2;
pub mod compare;
pub mod fan;
pub mod football;
pub mod grip;
pub mod ladder;
pub mod letters;
pub mod multigrid;
pub mod playground;
pub mod push_back;
pub mod smoke;
pub mod stir;
pub mod tank;
pub mod tick;
