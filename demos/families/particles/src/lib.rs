//! The basin: water as particles.

pub mod basin;
mod beads;
mod brush_past;
pub mod counting_sort;
mod crowding;
pub mod dam_break;
mod every_pair;
mod gauge;
mod half_block;
mod kernels;
mod next_door;
pub mod own_basin;
mod search;
pub mod search_block;
mod slope;
mod sound;
mod standing;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "particles",
    demos: &[
        Entry::of::<basin::Splash>(&basin::SPEC),
        Entry::of::<kernels::Squeeze>(&kernels::SPEC),
        Entry::of::<counting_sort::CountingSort>(&counting_sort::SPEC),
        Entry::of::<search_block::SearchBlock>(&search_block::SPEC),
        Entry::of::<dam_break::DamBreak>(&dam_break::SPEC),
        Entry::of::<crowding::Crowding>(&crowding::SPEC),
        Entry::of::<slope::Slope>(&slope::SPEC),
        Entry::of::<brush_past::BrushPast>(&brush_past::SPEC),
        Entry::of::<sound::Sound>(&sound::SPEC),
        Entry::of::<every_pair::EveryPair>(&every_pair::SPEC),
        Entry::of::<next_door::NextDoor>(&next_door::SPEC),
        Entry::of::<half_block::HalfBlock>(&half_block::SPEC),
        Entry::of::<gauge::Gauge>(&gauge::SPEC),
        Entry::of::<own_basin::OwnBasin>(&own_basin::SPEC),
    ],
};
