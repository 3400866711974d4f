//! One module a demo.

pub mod basin;
pub mod chain;
pub mod checks;
pub mod co2;
pub mod compare;
pub mod counting_sort;
pub mod fan;
pub mod football;
pub mod grip;
pub mod kernels;
pub mod ladder;
pub mod letters;
pub mod multigrid;
pub mod playground;
pub mod push_back;
pub mod search_block;
pub mod smoke;
pub mod stir;
pub mod tank;
pub mod tick;
