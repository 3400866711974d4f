//! Experiments for a school course on fluids. Each is computed, and its formula is only shown beside it.

mod apparatus;
pub mod convection;
pub mod float;
mod molecules;
pub mod slosh;
pub mod spout;
pub mod venturi;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "school",
    demos: &[
        Entry::of::<float::Float>(&float::SPEC),
        Entry::of::<venturi::Venturi>(&venturi::SPEC),
        Entry::of::<spout::Spout>(&spout::SPEC),
        Entry::of::<slosh::Slosh>(&slosh::SPEC),
        Entry::of::<convection::Convection>(&convection::SPEC),
        Entry::of::<molecules::Molecules>(&molecules::SPEC),
    ],
};
