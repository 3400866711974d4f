//! Paints one moment of a demo, for working on a painter without a browser:
//! `cargo run --example still -- fan 'tool=dryer&until=60' fan.webp`

use anyhow::{Result, anyhow, bail};
use paperwind_scenes::Run;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [id, query, file] = &arguments[..] else { bail!("usage: still <demo> <query> <file.webp>") };
    let run = Run::of(id, query).map_err(|problem| anyhow!(problem))?;
    Ok(std::fs::write(file, paperwind_press::still::webp(&run, false)?)?)
}
