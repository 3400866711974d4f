//! The slow tables, which are committed in `content/computed/`, each with a key made from what it computes.

use paperwind_scenes::tables::TABLES;

use crate::prelude::*;
use crate::probe;
use crate::source::Source;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/computed")
}

fn file(spec: &TableSpec, ending: &str) -> PathBuf {
    folder().join(format!("{}.{ending}", spec.name))
}

pub fn slow_tables() -> impl Iterator<Item = &'static TableSpec> {
    TABLES.iter().copied().filter(|spec| spec.slow_runs().is_some())
}

/// Fails if what the table computes has changed since it was committed.
pub fn read(spec: &TableSpec) -> Result<Sheet> {
    let is_fresh = std::fs::read_to_string(file(spec, "key")).unwrap_or_default().trim() == probe::key(spec)?;
    ensure!(is_fresh, "content/computed/{}.csv is stale, and ./dev recompute renews it", spec.name);
    Ok(Sheet::from_csv(Source::read(file(spec, "csv"))?.whole().body)?)
}

/// Computes and writes each slow table that is stale.
pub fn renew() -> Result<()> {
    slow_tables().par_bridge().filter(|spec| read(spec).is_err()).try_for_each(|spec| {
        println!("Recomputing {}", spec.name);
        std::fs::create_dir_all(folder())?;
        std::fs::write(file(spec, "csv"), spec.compute().to_csv())?;
        Ok(std::fs::write(file(spec, "key"), probe::key(spec)? + "\n")?)
    })
}
