//! Names the sources that this build of the press holds, for its cache of their results.

#[path = "src/fingerprint.rs"]
mod fingerprint;
#[path = "src/keys.rs"]
mod keys;

fn main() -> std::io::Result<()> {
    let keys = keys::of("../..".as_ref())?;
    let entries: Vec<_> = keys.iter().map(|(name, key)| format!("{name}={key}")).collect();
    println!("cargo::rustc-env=KEYS={}", entries.join(" "));
    for path in [keys::ENGINE, keys::PAINTERS].concat() {
        println!("cargo::rerun-if-changed=../../{path}");
    }
    Ok(())
}
