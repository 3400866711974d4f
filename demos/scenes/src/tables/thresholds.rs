use paperwind_air::fan;
use paperwind_core::air;
use paperwind_things::{Threshold, thresholds};

use super::prelude::*;
use crate::Run;

pub static TABLE: TableSpec = TableSpec {
    name: "thresholds",
    title: "The ladder of wind speeds",
    method: "Each threshold is read from the thing that it belongs to. The two fastest rings are measured after three \
             seconds of the fan demo, and were fitted to the published figures.",
    columns: &[decimals("wind", "paper cells a second", 1), words("what")],
    rows: Rows::Quick(|| {
        let ring = |tool| {
            let run = Run::of(fan::SPEC.id, &format!("tool={tool}&until=180")).expect("the query is sound");
            run.readout("fastest-wind").expect("the fan demo has this readout")
        };
        let mut all = thresholds();
        all.extend([
            Threshold { wind: air::SLEEP_BELOW, what: "air sleeps below this" },
            Threshold { wind: air::DRAUGHT_CAP, what: "heat draught target cap" },
            Threshold { wind: ring("dryer"), what: "hair dryer fastest ring (measured)" },
            Threshold { wind: ring("fan"), what: "fan fastest ring (measured)" },
        ]);
        all.sort_by(|a, b| a.wind.total_cmp(&b.wind));
        all.into_iter().map(|Threshold { wind, what }| vec![Cell::Number(wind), Cell::Text(what)]).collect()
    }),
    plot: |table| {
        let rungs = table
            .rows
            .iter()
            .map(|row| (plain_words(&row[1].to_string()).to_owned(), row[0].number(), row[0].number()));
        Plot::ranking("What happens, and at what wind", Axis::log("wind, cells/s", 0.3, 400.0), rungs)
    },
};

/// The table names its rows as the published one does. The chart says what they mean.
fn plain_words(what: &str) -> &str {
    match what {
        "air sleeps below this" => "air counts as moving",
        "heat draught target cap" => "strongest draught from heat",
        "hair dryer fastest ring (measured)" => "a hair dryer’s fastest wind",
        "fan fastest ring (measured)" => "a fan’s fastest wind",
        _ => what,
    }
}
