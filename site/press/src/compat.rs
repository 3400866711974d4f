//! What release 0.1.0 offered, and the press no longer uses.

use std::path::Path;

use anyhow::Result;
use paperwind_scenes::tables::TableSpec;

#[deprecated(
    note = "a key comes from what this build computes, so `root` is ignored; `computed::read` checks it"
)]
pub fn key(_root: &Path, spec: &TableSpec) -> Result<String> {
    if spec.slow_runs().is_some() { crate::probe::key(spec) } else { Ok(String::new()) }
}
