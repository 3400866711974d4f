//! Practical work: a demo's table of readings, and the worksheet that it may belong to.

mod cells;
mod chart;
mod clearing;
mod fields;
mod notices;
mod printing;
mod readings;
mod recorder;
mod work_file;
mod worksheet;

pub use recorder::{record, show_readings};
pub use worksheet::open_worksheet;
