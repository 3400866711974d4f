//! The slow tables, which are committed in `content/computed/`, each with a key made from its sources.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use paperwind_scenes::sheet::Sheet;
use paperwind_scenes::tables::{TABLES, TableSpec};
use rayon::prelude::*;

use crate::fingerprint::fingerprint;
use crate::source::Source;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn file(spec: &TableSpec, ending: &str) -> PathBuf {
    root().join(format!("content/computed/{}.{ending}", spec.name))
}

pub fn key(root: &Path, spec: &TableSpec) -> Result<String> {
    fingerprint(root, spec.slow_runs().map_or(&[], |runs| runs.sources))
        .with_context(|| format!("cannot read the sources of the table {}", spec.name))
}

pub fn slow_tables() -> impl Iterator<Item = &'static TableSpec> {
    TABLES.iter().copied().filter(|spec| spec.slow_runs().is_some())
}

/// Fails if the table's sources have changed since it was committed.
pub fn read(spec: &TableSpec) -> Result<Sheet> {
    let is_fresh =
        std::fs::read_to_string(file(spec, "key")).unwrap_or_default().trim() == key(&root(), spec)?;
    ensure!(is_fresh, "content/computed/{}.csv is stale, and ./dev recompute renews it", spec.name);
    Ok(Sheet::from_csv(Source::read(file(spec, "csv"))?.whole().body)?)
}

/// Computes and writes each slow table that is stale.
pub fn renew() -> Result<()> {
    let stale: Vec<_> = slow_tables().filter(|spec| read(spec).is_err()).collect();
    stale.par_iter().with_max_len(1).try_for_each(|spec| {
        let key = key(&root(), spec)?;
        std::fs::create_dir_all(root().join("content/computed"))?;
        std::fs::write(file(spec, "csv"), spec.compute().to_csv())?;
        std::fs::write(file(spec, "key"), key + "\n")?;
        println!("Recomputed {}", spec.name);
        Ok(())
    })
}
