//! A reader's own outline: read from a file or drawn, checked, and spelled for a query.

mod crossing;
mod file;
mod foreign;
mod numbers;
mod rows;
mod sections;
mod spelling;
mod tidy;

pub use file::{MOST_BYTES, Opened, read};
pub use rows::MOST_POINTS;
pub use spelling::{LONGEST_NAME, MOST_CORNERS, Shape};
pub use tidy::drawn;
