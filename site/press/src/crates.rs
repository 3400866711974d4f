//! The other people's crates that the site's wasm is built from, as Cargo knows them.

use std::fs;
use std::process::Command;

use crate::cache::{self, Key};
use crate::fingerprint::hash;
use crate::prelude::*;

const WASM: &str = "wasm32-unknown-unknown";

/// How the names of licence files begin.
const LICENCE_FILES: [&str; 5] = ["COPYING", "COPYRIGHT", "LICENCE", "LICENSE", "NOTICE"];

#[derive(Serialize, Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    /// As an SPDX expression, if its manifest has one.
    pub licence: Option<String>,
    pub authors: Vec<String>,
    /// The text of each of its licence files.
    pub texts: Vec<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    /// Our own crates have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// In order of name.
pub fn shipped() -> Result<Vec<Crate>> {
    let name = format!("the list of crates {}", &hash(include_str!("crates.rs"))[..8]);
    cache::value(&name, Key::Shared, &|| {
        // The metadata has the features of the whole workspace, so the tree says which crates are linked.
        let tree = cargo(&format!(
            "tree --package paperwind-site --package paperwind-worker --target {WASM} --edges normal,no-proc-macro --prefix none"
        ))?;
        let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
        let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {WASM}"))?;
        let mut packages = serde_json::from_str::<Metadata>(&metadata)?.packages;
        packages.retain(|Package { name, version, source, .. }| {
            source.is_some() && linked.contains(&*format!("{name} v{version}"))
        });
        packages.sort_by_key(|package| package.name.clone());
        packages.into_iter().map(with_licences).collect()
    })
}

fn cargo(arguments: &str) -> Result<String> {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).args(["--locked", "--color", "never"]);
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo {arguments} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn with_licences(package: Package) -> Result<Crate> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if LICENCE_FILES.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            files.insert(entry.path());
        }
    }
    let texts = files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
    let Package { name, version, license: licence, authors, .. } = package;
    Ok(Crate { name, version, licence, authors, texts })
}
