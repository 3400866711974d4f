//! What the engine computes for a build.

use std::sync::LazyLock;

use anyhow::{Context, Error, Result, ensure};
use paperwind_scenes::plot::Plot;
use paperwind_scenes::query::Query;
use paperwind_scenes::tables::{self, Table, TableSpec};
use paperwind_scenes::{Run, Settings, Spec, catalogue};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::cache::Cache;
use crate::{computed, still};

static ENGINE: LazyLock<Cache> = LazyLock::new(|| Cache::open("engine", env!("ENGINE_KEY")));
static PICTURES: LazyLock<Cache> = LazyLock::new(|| Cache::open("pictures", env!("PICTURE_KEY")));

/// A demo at its telling moment.
#[derive(Serialize, Deserialize)]
pub struct Portrait {
    pub plots: Vec<Plot>,
    /// Light and dark.
    pub jpegs: [Vec<u8>; 2],
}

pub fn portrait(spec: &'static Spec) -> Result<Portrait> {
    PICTURES.get(spec.id, || {
        let mut run = Run::new(Settings::defaults(spec));
        run.run_to(spec.still_tick);
        Ok(Portrait {
            plots: run.scene().plots(),
            jpegs: [still::jpeg(&run, false)?, still::jpeg(&run, true)?],
        })
    })
}

pub fn palette() -> Result<Vec<u8>> {
    PICTURES.get("the palette", still::palette)
}

/// How a run ends.
#[derive(Serialize, Deserialize)]
pub struct Ending {
    pub tick: u32,
    pub readouts: Vec<f32>,
    pub hash: String,
}

/// At its `until`, or else at the scene's own end.
pub fn ending(id: &str, query: &str) -> Result<Ending> {
    ENGINE.get(&format!("run {id} {query}"), || {
        let run = Run::finished(id, query, &mut |_| {}).map_err(Error::msg)?;
        Ok(Ending { tick: run.tick(), readouts: run.scene().readouts(), hash: run.hash() })
    })
}

/// The first tick at which the readout at `index` has this value.
pub fn first_tick(id: &str, query: &str, index: usize, value: f32) -> Result<u32> {
    ENGINE.get(&format!("when {id} {query} {index} {value}"), || {
        let query =
            catalogue::find(id).and_then(|spec| Query::parse_strictly(spec, query)).map_err(Error::msg)?;
        let mut run = Run::new(query.settings);
        while run.scene().readouts()[index] != value {
            ensure!(!run.is_over(query.until), "that does not happen in {id} by tick {}", run.tick());
            run.step();
        }
        Ok(run.tick())
    })
}

/// Every table. A slow one is read from `content/computed/`, unless the engine has changed since.
pub fn tables() -> Result<Vec<Table>> {
    let table = |&spec: &&'static TableSpec| {
        let committed = spec.slow_runs().and_then(|_| {
            computed::read(spec)
                .inspect_err(|why| eprintln!("warning: {why:#}; computing it for this build"))
                .ok()
        });
        let sheet = committed.map_or_else(|| ENGINE.get(spec.name, || Ok(spec.compute().to_sheet())), Ok)?;
        Table::from_sheet(spec, sheet)
            .with_context(|| format!("the table {} does not fit its columns", spec.name))
    };
    tables::TABLES.par_iter().with_max_len(1).map(table).collect()
}
