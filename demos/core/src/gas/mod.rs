//! Gases that lie on the page, each as a depth in every air cell.

mod kinds;
mod transport;

pub use kinds::{GasKind, GasTraits};
pub use transport::{Gas, Ledger};
