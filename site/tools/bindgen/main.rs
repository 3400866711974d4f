//! Stands in for `wasm-bindgen` where no prebuilt one can be had. It calls the same library, and leaves out
//! the test runner, whose web server and TLS take most of the time that `cargo install` would.

use std::path::PathBuf;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let mut bindgen = Bindgen::new();
    match arguments.value_from_str::<_, String>("--target")?.as_str() {
        "web" => bindgen.web(true)?,
        "no-modules" => bindgen.no_modules(true)?,
        other => bail!("the target must be web or no-modules, not {other}"),
    };
    bindgen.typescript(!arguments.contains("--no-typescript")).omit_default_module_path(false);
    bindgen.out_name(&arguments.value_from_str::<_, String>("--out-name")?);
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;
    match &arguments.finish()[..] {
        [wasm] => bindgen.input_path(wasm).generate(folder),
        rest => bail!("expected one wasm file and no other options, but found {rest:?}"),
    }
}
