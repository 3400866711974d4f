//! What the engine computes for every build, whatever the content says. It is slow, so it is done once.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use paperwind_scenes::catalogue::SPECS;
use paperwind_scenes::tables::{self, Table};
use paperwind_scenes::{Run, Settings};
use rayon::prelude::*;

/// Each demo at its telling moment.
pub static STILL_RUNS: LazyLock<BTreeMap<&str, Run>> = LazyLock::new(|| {
    let runs = SPECS.par_iter().map(|spec| {
        let mut run = Run::new(Settings::defaults(spec));
        run.run_to(spec.still_tick);
        (spec.id, run)
    });
    runs.collect()
});

pub static TABLES: LazyLock<Vec<Table>> =
    LazyLock::new(|| tables::TABLES.par_iter().map(|table| table.compute()).collect());
