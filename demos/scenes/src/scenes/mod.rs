//! One module a demo.

pub mod co2;
pub mod fan;
pub mod football;
pub mod grip;
pub mod push_back;
pub mod stir;
