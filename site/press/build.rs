//! Names the sources that this build of the press holds, for its cache of their results.

#[path = "src/fingerprint.rs"]
mod fingerprint;

use std::fs;
use std::path::Path;

use fingerprint::{fingerprint, hash};
use toml::Table;

const ROOT: &str = "../..";

/// What every result depends on, besides a crate.
const SHARED: &[&str] = &[
    "Cargo.lock",
    "content/data",
    "site/press/src/cache.rs",
    "site/press/src/probe.rs",
    "site/press/src/results.rs",
    "site/press/src/still.rs",
];
const TABLES: &[&str] = &["content/measured", "demos/scenes/src"];

fn sources(paths: &[&str]) -> String {
    paths.iter().for_each(|path| println!("cargo::rerun-if-changed={ROOT}/{path}"));
    fingerprint(ROOT.as_ref(), paths).expect("the sources can be read")
}

fn manifest(folder: &str) -> Table {
    fs::read_to_string(Path::new(ROOT).join(folder).join("Cargo.toml")).unwrap().parse().unwrap()
}

/// Of one of our crates, and all of ours beneath it. Any other is in `Cargo.lock`.
fn key(name: &str, workspace: &toml::Value) -> Option<String> {
    let folder = workspace.get(name)?.get("path")?.as_str()?;
    let manifest = manifest(folder);
    let beneath =
        manifest.get("dependencies").and_then(toml::Value::as_table).into_iter().flat_map(Table::keys);
    let beneath: String = beneath.filter_map(|name| key(name, workspace)).collect();
    Some(hash(sources(&[&format!("{folder}/src")]) + &beneath))
}

fn main() {
    let workspace = &manifest("")["workspace"]["dependencies"];
    let mut keys = format!("shared={} tables={}", sources(SHARED), sources(TABLES));
    let scenes = manifest("demos/scenes");
    for name in
        scenes["dependencies"].as_table().unwrap().keys().map(String::as_str).chain(["paperwind-scenes"])
    {
        keys.extend(key(name, workspace).map(|key| format!(" {name}={key}")));
    }
    println!("cargo::rustc-env=KEYS={keys}");
}
