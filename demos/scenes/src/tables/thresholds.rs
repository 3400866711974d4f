use paperwind_core::air;
use paperwind_things::{Threshold, thresholds};

use super::{Cell, Column, Digits, Rows, TableSpec};
use crate::Run;
use crate::demos::air::fan;
use crate::plot::{Axis, Plot};

pub static TABLE: TableSpec = TableSpec {
    name: "thresholds",
    title: "The ladder of wind speeds",
    method: "Each threshold is read from the thing that it belongs to. The two fastest rings are measured after three \
             seconds of the fan demo, and were fitted to the published figures.",
    columns: &[
        Column::new("wind", "paper cells a second", Digits::Decimals(1)),
        Column::new("what", "", Digits::Words),
    ],
    rows: Rows::Quick(|| {
        let ring = |tool| {
            Run::of(fan::SPEC.id, &format!("tool={tool}&until=180"))
                .ok()
                .and_then(|run| run.readout("fastest-wind"))
        };
        let of_the_air = [
            (Some(air::SLEEP_BELOW), "air sleeps below this"),
            (Some(air::DRAUGHT_CAP), "heat draught target cap"),
            (ring("dryer"), "hair dryer fastest ring (measured)"),
            (ring("fan"), "fan fastest ring (measured)"),
        ];
        let mut all = thresholds();
        all.extend(
            of_the_air
                .map(|(wind, what)| Threshold { wind: wind.expect("the fan demo has this readout"), what }),
        );
        all.sort_by(|a, b| a.wind.total_cmp(&b.wind));
        all.into_iter().map(|Threshold { wind, what }| vec![Cell::Number(wind), Cell::Text(what)]).collect()
    }),
    plot: |table| {
        let rungs = table
            .rows
            .iter()
            .map(|row| (row[1].to_string().replace(" (measured)", ""), row[0].number(), row[0].number()));
        Plot::ranking("What happens, and at what wind", Axis::log("wind, cells/s", 0.3, 400.0), rungs)
    },
};
