//! Writes the site into Trunk's staging folder.

use paperwind_kit::query::Query;
use paperwind_search::{FOUND_ID, INDEX_FILE};
use paperwind_site::page::{Block, DATA_ID, DemoBlock, Layout, Page, PageData, Scripts, Still};

use crate::editions::{self, Editions};
use crate::fingerprint::fingerprint;
use crate::prelude::*;
use crate::results::{self, Moment};
use crate::site::{Route, Site};
use crate::{data, figures, hosting, plots};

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
/// `scripts` holds a folder for each engine, the desk and the finder. `address` is where the site will live, if that is known.
pub fn write(mut site: Site, scripts: &Path, out: &Path, address: Option<&str>) -> Result<()> {
    let address = address.map(hosting::checked_address).transpose()?;
    let (shell, address) = (String::from_utf8(read(&out.join("index.html"))?)?, address.as_deref());
    // The quick profile has one engine, which stands for them all.
    let quick = scripts.join("quick").exists().then(|| write_script(scripts, "quick", out)).transpose()?;
    let engine = |name: &str| quick.clone().map_or_else(|| write_script(scripts, name, out), Ok);
    let families = catalogue::FAMILIES.iter().map(|family| engine(&format!("simd-{}", family.name)));
    let scripts = Scripts {
        families: families.collect::<Result<_>>()?,
        lab: engine("simd-lab")?,
        scalar: engine("scalar")?,
        desk: write_script(scripts, "desk", out)?,
        finder: write_script(scripts, "finder", out)?,
    };
    for route in &mut site.routes {
        route.page.scripts = scripts.clone();
    }
    let editions = Editions::find(out)?;
    site.routes.par_iter().try_for_each(|route| {
        put(out, &format!("{}index.html", route.path), document(&shell, route, address, &editions)?)
    })?;

    let data = data_files(&site)?;
    for (path, text) in editions::permanent_data(out, &data)?.into_iter().chain(data) {
        put(out, &path, text)?;
    }
    for (path, bytes) in &site.attachments {
        put(out, path, bytes)?;
    }
    put(out, "stills/palette.webp", results::palette()?)?;
    for route in &site.routes {
        write_stills(&route.page.blocks, out)?;
        for plot in plots::among(&route.page.blocks) {
            put(out, &plots::path(plot), plot)?;
        }
    }
    put(out, "device/hashes.csv", device_hashes()?.to_csv())?;
    put(out, INDEX_FILE, site.search_index()?.to_bytes())?;
    put(out, "sitemap.xml", hosting::sitemap(&site.routes, address))?;
    put(out, "404.html", hosting::lost_page(&site.routes, address))
}

fn write_stills(blocks: &[Block], out: &Path) -> Result<()> {
    for block in blocks {
        match block {
            Block::Hood { blocks, .. } => write_stills(blocks, out)?,
            Block::Demo(DemoBlock { id, opening, still, .. }) if !out.join(&still.light).exists() => {
                let spec = catalogue::find(id).map_err(Error::msg)?;
                let query = Query::parse(spec, opening.as_deref().unwrap_or_default());
                let portrait = results::portrait(&Moment::of(&query))?;
                for (theme, path) in [&still.light, &still.dark].into_iter().enumerate() {
                    put(out, path, &portrait.pictures[theme])?;
                    put(out, &Still::small(path), &portrait.small_pictures[theme])?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn document(shell: &str, route: &Route, address: Option<&str>, editions: &Editions<'_>) -> Result<String> {
    let Route { page, cover, .. } = route;
    let title = if page.layout == Layout::Home {
        format!("Paperwind: {}", page.title)
    } else {
        format!("{} · Paperwind", page.title)
    };
    let image = format!("{}{}", address.unwrap_or(&page.root), figures::still(cover).light);
    // There is no `og:url` and no canonical link. A browser or a chat would share those, and lose the query and the run.
    let tags = [
        ("name", "description", &*page.summary),
        ("name", "twitter:card", "summary_large_image"),
        ("property", "og:type", "website"),
        ("property", "og:site_name", "Paperwind"),
        ("property", "og:title", &page.title),
        ("property", "og:description", &page.summary),
        ("property", "og:image", &image),
    ];
    let mut head = tag!(title, title);
    for (key, name, content) in tags {
        head.push(tag!(meta).with(key, Some(name)).with("content", Some(content)));
    }
    head.push(wanted_early(page));
    head.push(fonts(page));
    head.push(editions.head(&route.path, &route.page));
    let data = serde_json::to_string(&page.for_app())?;
    serde_json::from_str::<PageData>(&data).context("a demo has a number that JSON cannot hold")?;
    // Inside a script element, only these two can end it early.
    let data = data.replace("</script", r"<\/script").replace("<!--", r"\u003c!--");
    // Trunk's addresses are relative to the top of the site.
    let shell = shell.replace("\"./", &format!("\"{}", page.root));
    let body = format!(
        r#"<div id="app">{}</div><script id="{DATA_ID}" type="application/json">{data}</script>"#,
        paperwind_site::render(page.clone())
    );
    let (before, after) =
        shell.split_once(r#"<div id="app"></div>"#).context("the shell has no place for the page")?;
    Ok([&before.replacen("<title>Paperwind</title>", &head.to_string(), 1), &body, after].concat())
}

/// Those that its first screen has. An embed has no prose.
fn fonts(page: &Page) -> Markup {
    let serifs = ["serif-4-400-italic", "serif-4-400-normal", "serif-4-600-normal"];
    let names = serifs.into_iter().filter(|_| page.layout != Layout::Embed).chain(["sans-3-wght-normal"]);
    let preload = |name| {
        let href = format!("{}fonts/source-{name}.woff2", page.root);
        tag!(link["rel" = "preload", "as" = "font", "crossorigin" = "", "href" = href])
    };
    names.map(preload).collect()
}

/// What `boot.js` fetches ahead of need: a still that opens the page, the first demo's engine, and what search takes.
fn wanted_early(page: &Page) -> Markup {
    let note = |name: &str, path: &str| tag!(meta["name" = name, "content" = format!("{}{path}", page.root)]);
    let mut notes = Markup::default();
    if let Some(Block::Demo(DemoBlock { still, .. })) = page.blocks.first() {
        notes.push(note("opening-light", &still.light).then(note("opening-dark", &still.dark)));
    }
    if let Some(first) = page.blocks.iter().flat_map(Block::demos).next() {
        notes.push(note("first-engine", &page.scripts.families[first.family]));
    }
    let results = format!(r#"<div id="{FOUND_ID}""#);
    if page.blocks.iter().any(|block| matches!(block, Block::Prose { html } if html.contains(&results))) {
        notes.push(note("finder", &page.scripts.finder).then(note("finder-index", INDEX_FILE)));
    }
    notes
}

/// Copies a built script, named for its content. So a cache can never pair an old one with a new page.
fn write_script(scripts: &Path, variant: &str, out: &Path) -> Result<String> {
    let (folder, is_engine) = (scripts.join(variant), !matches!(variant, "desk" | "finder"));
    let glue = String::from_utf8(read(&folder.join("script.js"))?)?;
    let wasm = read(&folder.join("script_bg.wasm"))?;
    let hash = fingerprint(&folder, &["script.js", "script_bg.wasm"])?;
    let name = if is_engine { format!("engine-{variant}-{hash}") } else { format!("{variant}-{hash}") };
    // A worker that is to do a job is named for that.
    let start = format!(
        "\nwasm_bindgen({{ module_or_path: '{name}.wasm' }}).then(() => wasm_bindgen[self.name || 'serve'](), reportError);\n"
    );
    let glue =
        if is_engine { glue + &start } else { glue.replace("script_bg.wasm", &format!("{name}.wasm")) };
    put(out, &format!("{name}.wasm"), wasm)?;
    put(out, &format!("{name}.js"), glue)?;
    Ok(format!("{name}.js"))
}

/// The path and text of each file under `data/`.
pub fn data_files(site: &Site) -> Result<Vec<(String, String)>> {
    data::files(&site.library)
}

fn device_hashes() -> Result<Sheet> {
    let row = |(id, query): (&str, &str)| Ok(vec![id.into(), query.into(), results::ending(id, query)?.hash]);
    let rows = DEVICE_RUNS.into_par_iter().map(row).collect::<Result<_>>()?;
    Ok(Sheet { header: ["demo", "query", "hash"].map(String::from).into(), rows })
}

fn read(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

fn put(out: &Path, path: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    let file = out.join(path);
    let cannot = || format!("cannot write {}", file.display());
    std::fs::create_dir_all(file.parent().unwrap_or(out)).with_context(cannot)?;
    std::fs::write(&file, bytes).with_context(cannot)
}
