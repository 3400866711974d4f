//! Writes the site into Trunk's staging folder.

use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};
use paperwind_scenes::ENGINE_VERSION;
use paperwind_scenes::tables::Table;
use paperwind_site::page::{DATA_ID, Engines, Layout, Page};
use serde_json::json;

use crate::results::{STILL_RUNS, TABLES};
use crate::{Site, figures, still};

/// `out` must hold the `index.html` that Trunk made, which becomes the shell of every route.
/// `engines` holds the `simd` and `scalar` builds of the worker.
pub fn write(site: Site, engines: &Path, out: &Path) -> Result<()> {
    let shell = String::from_utf8(read(&out.join("index.html"))?)?;
    let engines =
        Engines { simd: write_engine(engines, "simd", out)?, scalar: write_engine(engines, "scalar", out)? };
    for mut route in site.routes {
        route.page.engines = engines.clone();
        put(out, &format!("{}index.html", route.path), document(&shell, route.page)?)?;
    }
    for table in &*TABLES {
        put(out, &format!("data/{}.csv", table.spec.name), table.to_csv())?;
    }
    put(out, "data/index.json", serde_json::to_string_pretty(&data_index(&TABLES))? + "\n")?;
    put(out, "stills/palette.jpg", still::palette()?)?;
    for (id, run) in &*STILL_RUNS {
        let names = figures::still(id);
        put(out, &names.light, still::jpeg(run, false)?)?;
        put(out, &names.dark, still::jpeg(run, true)?)?;
    }
    Ok(())
}

fn document(shell: &str, page: Page) -> Result<String> {
    let title = if page.layout == Layout::Home {
        format!("Paperwind: {}", page.title)
    } else {
        format!("{} · Paperwind", page.title)
    };
    let head = format!(
        r#"<title>{}</title><meta name="description" content="{}">"#,
        text(&title),
        attribute(&page.summary)
    );
    // Inside a script element, only these two can end it early.
    let data = serde_json::to_string(&page)?.replace("</script", r"<\/script").replace("<!--", r"\u003c!--");
    // Trunk's addresses are relative to the top of the site.
    let shell = shell.replace("\"./", &format!("\"{}", page.root));
    let body = format!(
        r#"<div id="app">{}</div><script id="{DATA_ID}" type="application/json">{data}</script>"#,
        paperwind_site::render(page)
    );
    let (before, after) =
        shell.split_once(r#"<div id="app"></div>"#).context("the shell has no place for the page")?;
    Ok([&before.replacen("<title>Paperwind</title>", &head, 1), &body, after].concat())
}

/// Files are named by their content, so a cache can never pair an old engine with a new page.
fn write_engine(engines: &Path, variant: &str, out: &Path) -> Result<String> {
    let glue = String::from_utf8(read(&engines.join(variant).join("engine.js"))?)?;
    let wasm = read(&engines.join(variant).join("engine_bg.wasm"))?;
    let mut hasher = fnv::FnvHasher::default();
    [glue.as_bytes(), &wasm].iter().for_each(|bytes| hasher.write(bytes));
    let name = format!("engine-{variant}-{:016x}", hasher.finish());
    let start = format!(
        "wasm_bindgen({{ module_or_path: '{name}.wasm' }}).then(() => wasm_bindgen.serve(), reportError);\n"
    );
    put(out, &format!("{name}.wasm"), wasm)?;
    put(out, &format!("{name}.js"), glue + &start)?;
    Ok(format!("{name}.js"))
}

fn data_index(tables: &[Table]) -> serde_json::Value {
    let entry = |table: &Table| {
        let spec = table.spec;
        let columns: Vec<_> =
            spec.columns.iter().map(|column| json!({ "name": column.name, "unit": column.unit })).collect();
        json!({ "name": spec.name, "file": format!("{}.csv", spec.name), "title": spec.title, "method": spec.method, "columns": columns })
    };
    json!({ "format": 1, "engine_version": ENGINE_VERSION, "licence": "CC-BY-4.0", "tables": tables.iter().map(entry).collect::<Vec<_>>() })
}

fn read(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

fn put(out: &Path, path: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    let file = out.join(path);
    std::fs::create_dir_all(file.parent().unwrap_or(out))
        .and_then(|()| std::fs::write(&file, bytes))
        .with_context(|| format!("cannot write {}", file.display()))
}
