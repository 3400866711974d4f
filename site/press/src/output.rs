//! Writes the site into Trunk's staging folder.

use std::path::Path;

use anyhow::{Context, Result};
use paperwind_scenes::sheet::Sheet;
use paperwind_scenes::tables::{Rows, Table};
use paperwind_scenes::{ENGINE_VERSION, catalogue};
use paperwind_site::page::{Block, DATA_ID, DemoBlock, Layout, Page, Scripts};
use rayon::prelude::*;
use serde_json::json;

use crate::fingerprint::fingerprint;
use crate::html::{attribute, text};
use crate::library::Library;
use crate::{Route, Site, figures, hosting, results, search};

/// The runs whose hashes a reader can check on their own device.
const DEVICE_RUNS: [(&str, &str); 7] = [
    ("fan", "until=150"),
    ("push-back", "until=150"),
    ("football", "until=150"),
    ("co2", "until=150"),
    ("playground", "until=150"),
    ("tank", "grid=64&until=60"),
    ("basin", "particles=1000&until=60"),
];

/// `out` must hold the `index.html` that Trunk made, which becomes the shell of every route.
/// `scripts` holds a folder for each engine and for the desk. `address` is where the site will live, if that is known.
pub fn write(mut site: Site, scripts: &Path, out: &Path, address: Option<&str>) -> Result<()> {
    let address = address.map(hosting::checked_address).transpose()?;
    let (shell, address) = (String::from_utf8(read(&out.join("index.html"))?)?, address.as_deref());
    let engine = |name: &str| write_engine(scripts, name, out);
    let scripts = Scripts {
        families: catalogue::FAMILIES
            .iter()
            .map(|(name, _)| engine(&format!("simd-{name}")))
            .collect::<Result<_>>()?,
        lab: engine("simd-lab")?,
        scalar: engine("scalar")?,
        desk: write_desk(scripts, out)?,
    };
    site.routes.iter_mut().for_each(|route| route.page.scripts = scripts.clone());
    site.routes.par_iter().try_for_each(|route| {
        put(out, &format!("{}index.html", route.path), document(&shell, route, address)?)
    })?;

    data_files(&site)?.into_iter().try_for_each(|(path, text)| put(out, &path, text))?;
    put(out, "stills/palette.jpg", results::palette()?)?;
    for spec in catalogue::SPECS {
        let (names, [light, dark]) = (figures::still(spec.id), results::portrait(spec)?.jpegs);
        put(out, &names.light, light).and_then(|()| put(out, &names.dark, dark))?;
    }
    put(out, "device/hashes.csv", device_hashes()?.to_csv())?;
    put(out, "search/index.csv", search::index(&site.routes).to_csv())?;
    put(out, "sitemap.xml", hosting::sitemap(&site.routes, address))?;
    put(out, "404.html", hosting::lost_page(&site.routes, address))?;
    put(out, "offline.js", hosting::offline_worker(out)?)
}

fn document(shell: &str, Route { path, page, cover }: &Route, address: Option<&str>) -> Result<String> {
    let title = if page.layout == Layout::Home {
        format!("Paperwind: {}", page.title)
    } else {
        format!("{} · Paperwind", page.title)
    };
    let image = format!("{}{}", address.unwrap_or(&page.root), figures::still(cover).light);
    let canonical = address.map(|address| format!("{address}{}", path.replacen("embed/", "demo/", 1)));
    let tags = [
        ("name", "description", Some(&*page.summary)),
        ("name", "twitter:card", Some("summary_large_image")),
        ("property", "og:type", Some("website")),
        ("property", "og:site_name", Some("Paperwind")),
        ("property", "og:title", Some(&page.title)),
        ("property", "og:description", Some(&page.summary)),
        ("property", "og:image", Some(&image)),
        ("property", "og:url", canonical.as_deref()),
    ];
    let tags = tags.iter().filter_map(|(key, name, content)| {
        Some(format!(r#"<meta {key}="{name}" content="{}">"#, attribute((*content)?)))
    });
    let canonical =
        canonical.iter().map(|address| format!(r#"<link rel="canonical" href="{}">"#, attribute(address)));
    let tags: String = tags.chain(canonical).chain(opening_picture(page)).collect();
    let head = format!("<title>{}</title>{tags}", text(&title));
    // Inside a script element, only these two can end it early.
    let data = serde_json::to_string(&page.to_letters())?
        .replace("</script", r"<\/script")
        .replace("<!--", r"\u003c!--");
    // Trunk's addresses are relative to the top of the site.
    let shell = shell.replace("\"./", &format!("\"{}", page.root));
    let body = format!(
        r#"<div id="app">{}</div><script id="{DATA_ID}" type="application/json">{data}</script>"#,
        paperwind_site::render(page.clone())
    );
    let (before, after) =
        shell.split_once(r#"<div id="app"></div>"#).context("the shell has no place for the page")?;
    Ok([&before.replacen("<title>Paperwind</title>", &head, 1), &body, after].concat())
}

/// Stills load lazily, which is too late for one that opens its page.
fn opening_picture(page: &Page) -> Option<String> {
    let Block::Demo(DemoBlock { still, .. }) = page.blocks.first()? else { return None };
    let link = |(theme, path): (&str, &String)| {
        let wanted = format!(r#"media="(prefers-color-scheme: {theme})" fetchpriority="high""#);
        format!(r#"<link rel="preload" as="image" {wanted} href="{}{path}">"#, page.root)
    };
    Some([("light", &still.light), ("dark", &still.dark)].map(link).concat())
}

/// A built script's glue and wasm, and a name made from their content. So a cache can never pair an old one with a new page.
fn built(scripts: &Path, folder: &str) -> Result<(String, Vec<u8>, String)> {
    let folder = scripts.join(folder);
    let (glue, wasm) =
        (String::from_utf8(read(&folder.join("script.js"))?)?, read(&folder.join("script_bg.wasm"))?);
    Ok((glue, wasm, fingerprint(&folder, &["script.js", "script_bg.wasm"])?))
}

fn write_engine(scripts: &Path, variant: &str, out: &Path) -> Result<String> {
    let (glue, wasm, hash) = built(scripts, variant)?;
    let name = format!("engine-{variant}-{hash}");
    // A worker that is to do a job is named for that.
    let start = format!(
        "\nwasm_bindgen({{ module_or_path: '{name}.wasm' }}).then(() => wasm_bindgen[self.name || 'serve'](), reportError);\n"
    );
    put(out, &format!("{name}.wasm"), wasm)?;
    put(out, &format!("{name}.js"), glue + &start)?;
    Ok(format!("{name}.js"))
}

fn write_desk(scripts: &Path, out: &Path) -> Result<String> {
    let (glue, wasm, hash) = built(scripts, "desk")?;
    put(out, &format!("desk-{hash}.wasm"), wasm)?;
    put(out, &format!("desk-{hash}.js"), glue.replace("script_bg.wasm", &format!("desk-{hash}.wasm")))?;
    Ok(format!("desk-{hash}.js"))
}

fn published_names(library: &Library) -> impl Iterator<Item = &String> {
    library.references.values().flat_map(|work| &work.data)
}

/// What [`data_files`] will hold, for checking links.
pub(crate) fn data_paths(library: &Library) -> Vec<String> {
    let ours = library
        .tables
        .iter()
        .flat_map(|table| ["csv", "svg"].map(|ending| format!("data/{}.{ending}", table.spec.name)));
    ours.chain(published_names(library).map(|name| format!("data/published/{name}.csv")))
        .chain(["data/index.json".into()])
        .collect()
}

/// The path and text of each file under `data/`.
pub fn data_files(Site { library, .. }: &Site) -> Result<Vec<(String, String)>> {
    let ours = library.tables.iter().flat_map(|table| [Ok(table.to_csv()), figures::poster(table)]);
    let theirs = published_names(library).map(|name| Ok(library.published(name)?.0.to_csv()));
    let index = serde_json::to_string_pretty(&data_index(&library.tables))? + "\n";
    data_paths(library)
        .into_iter()
        .zip(ours.chain(theirs).chain([Ok(index)]))
        .map(|(path, text)| Ok((path, text?)))
        .collect()
}

fn data_index(tables: &[Table]) -> serde_json::Value {
    let entry = |table: &Table| {
        let spec = table.spec;
        let columns: Vec<_> =
            spec.columns.iter().map(|column| json!({ "name": column.name, "unit": column.unit })).collect();
        let kind = match spec.rows {
            Rows::Measured(_) => "measured",
            _ if spec.slow_runs().is_some() => "slow",
            _ => "quick",
        };
        json!({ "name": spec.name, "file": format!("{}.csv", spec.name), "title": spec.title, "method": spec.method, "kind": kind, "columns": columns })
    };
    json!({ "format": 1, "engine_version": ENGINE_VERSION, "licence": "CC-BY-4.0", "tables": tables.iter().map(entry).collect::<Vec<_>>() })
}

fn device_hashes() -> Result<Sheet> {
    let rows = DEVICE_RUNS
        .par_iter()
        .map(|&(id, query)| Ok(vec![id.into(), query.into(), results::ending(id, query)?.hash]));
    Ok(Sheet {
        header: ["demo", "query", "hash"].map(String::from).into(),
        rows: rows.collect::<Result<_>>()?,
    })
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
