//! Sketches of wind as a grid of arrows, and of how it is carried.

mod arrows;
mod blend;
mod carry;
mod ease;
mod extrapolate;
mod gust;
mod one_arrow;
mod overshoot;
pub mod own_air;
mod paint_wind;
mod ride;
mod send_or_fetch;
mod smear;
mod there_and_back;
mod trace_back;

use paperwind_paint::{Entry, Family};

pub const FAMILY: Family = Family {
    name: "wind",
    demos: &[
        Entry::of::<one_arrow::OneArrow>(&one_arrow::SPEC),
        Entry::of::<arrows::Arrows>(&arrows::SPEC),
        Entry::of::<paint_wind::PaintWind>(&paint_wind::SPEC),
        Entry::of::<blend::Blend>(&blend::SPEC),
        Entry::of::<gust::Gust>(&gust::SPEC),
        Entry::of::<ease::Ease>(&ease::SPEC),
        Entry::of::<send_or_fetch::SendOrFetch>(&send_or_fetch::SPEC),
        Entry::of::<trace_back::TraceBack>(&trace_back::SPEC),
        Entry::of::<ride::Ride>(&ride::SPEC),
        Entry::of::<smear::Smear>(&smear::SPEC),
        Entry::of::<carry::Carry>(&carry::SPEC),
        Entry::of::<overshoot::Overshoot>(&overshoot::SPEC),
        Entry::of::<extrapolate::Extrapolate>(&extrapolate::SPEC),
        Entry::of::<there_and_back::ThereAndBack>(&there_and_back::SPEC),
        Entry::of::<own_air::OwnAir>(&own_air::SPEC),
    ],
};
