//! What nearly every table needs.

pub(super) use super::table::{Cell, Column, Rows, Table, TableSpec, decimals, figures, whole, words};
pub(super) use paperwind_kit::plot::{Axis, Guide, Ink, Mark, Plot, Series};
