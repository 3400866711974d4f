//! Sketches of what reads the air: grains, gases and flames.

mod catch_up;
mod closing;
mod doublet;
mod draught;
pub mod drying;
mod ember;
mod fire_wind;
mod gas_cells;
mod gas_count;
mod grain;
mod lag;
mod plume;
mod slump;
mod threshold;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "readers",
    demos: &[
        Entry::of::<threshold::Threshold>(&threshold::SPEC),
        Entry::of::<grain::Grain>(&grain::SPEC),
        Entry::of::<lag::Lag>(&lag::SPEC),
        Entry::of::<closing::Closing>(&closing::SPEC),
        Entry::of::<catch_up::CatchUp>(&catch_up::SPEC),
        Entry::of::<doublet::Doublet>(&doublet::SPEC),
        Entry::of::<gas_cells::GasCells>(&gas_cells::SPEC),
        Entry::of::<slump::Slump>(&slump::SPEC),
        Entry::of::<plume::Plume>(&plume::SPEC),
        Entry::of::<gas_count::GasCount>(&gas_count::SPEC),
        Entry::of::<draught::Draught>(&draught::SPEC),
        Entry::of::<drying::Drying>(&drying::SPEC),
        Entry::of::<fire_wind::FireWind>(&fire_wind::SPEC),
        Entry::of::<ember::Ember>(&ember::SPEC),
    ],
};
