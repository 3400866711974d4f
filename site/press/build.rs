//! Names the engine and the painters that this build of the press holds, for its cache of their results.

#[path = "src/fingerprint.rs"]
mod fingerprint;

const ENGINE: &[&str] = &[
    "Cargo.lock",
    "content/data",
    "content/measured",
    "demos/core/src",
    "demos/scenes/src",
    "demos/things/src",
    "demos/writers/src",
    "site/press/src/results.rs",
];
const PAINTERS: &[&str] = &["demos/paint/src", "site/press/src/still.rs"];

fn main() -> std::io::Result<()> {
    for (name, paths) in [("ENGINE_KEY", ENGINE.to_vec()), ("PICTURE_KEY", [ENGINE, PAINTERS].concat())] {
        println!("cargo::rustc-env={name}={}", fingerprint::fingerprint("../..".as_ref(), &paths)?);
        paths.iter().for_each(|path| println!("cargo::rerun-if-changed=../../{path}"));
    }
    Ok(())
}
