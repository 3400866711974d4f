mod charts;
mod computed;
mod figures;
mod images;
mod markdown;
mod reading;
mod search;
mod worksheets;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use paperwind_press::{Site, results};
use paperwind_scenes::tables::{Table, facts};
use paperwind_scenes::{Run, catalogue};
use tempfile::TempDir;

const FRONT: &str = "+++\nroute = \"try/\"\ntitle = \"Try\"\nsummary = \"A page.\"\n+++\n\n";
/// The line on which a page's Markdown starts, after `FRONT`.
const FIRST_LINE: usize = 7;
const DEMO_TEXT: &[u8] = b"+++\ntitle = 'T'\nquestion = 'Q'\ndescription = 'D'\n+++\nLook.\n";

static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let tables = results::tables().unwrap();
    // One test fills the cache, so that the others do not all do the same work at once.
    Site::with_tables(&root().join("content"), tables.clone()).unwrap();
    tables
});

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn html_of(site: &Site, path: &str) -> String {
    paperwind_site::render(site.routes.iter().find(|route| route.path == path).unwrap().page.clone())
}

fn put(folder: &Path, path: &str, bytes: &[u8]) {
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

/// One page among plain demo pages.
fn content_with(page: &[u8]) -> TempDir {
    let content = tempfile::tempdir().unwrap();
    let put = |path: &str, bytes: &[u8]| put(content.path(), path, bytes);
    for spec in catalogue::SPECS {
        put(&format!("demos/{}.md", spec.id), DEMO_TEXT);
    }
    put("references.toml", b"[known]\ncite = 'Known 2000'\ntitle = 'A <work>'\ndetails = 'Somewhere'\n");
    put("pages/try.md", page);
    put("glossary.toml", b"[Eddy]\nmeaning = 'A <small> swirl.'\nmore = 'try/'\nalso = ['eddies']\n");
    content
}

/// That page's HTML, or the error.
fn press_folder(content: &TempDir) -> Result<String, String> {
    let site = Site::with_tables(content.path(), TABLES.clone()).map_err(|error| format!("{error:#}"))?;
    Ok(html_of(&site, "try/"))
}

fn press_file(bytes: &[u8]) -> Result<String, String> {
    press_folder(&content_with(bytes))
}

fn press(markdown: &str) -> Result<String, String> {
    press_file(format!("{FRONT}{markdown}").as_bytes())
}

/// A site of one page, with these files in its content folder.
fn site_with(files: &[(&str, &[u8])], markdown: &str) -> Result<Site, String> {
    let content = content_with(format!("{FRONT}{markdown}").as_bytes());
    for (path, bytes) in files {
        put(content.path(), path, bytes);
    }
    Site::with_tables(content.path(), TABLES.clone()).map_err(|error| format!("{error:#}"))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part} in {text}");
    }
}

/// Each fault is some Markdown, the line within it that is to be named, and the cause.
#[track_caller]
fn assert_faults(files: &[(&str, &[u8])], faults: &[(&str, usize, &str)]) {
    for (markdown, line, cause) in faults {
        let error = site_with(files, markdown).err().unwrap_or_default();
        let is_named = error.contains(&format!("try.md:{}: ", FIRST_LINE + line));
        assert!(is_named && error.contains(cause), "{markdown}: {error}");
    }
}

#[test]
fn the_real_content_presses_with_its_claims_and_shows_every_demo_and_table() {
    let site = Site::with_tables(&root().join("content"), TABLES.clone()).unwrap();
    let (gallery, data) = (html_of(&site, "demo/"), html_of(&site, "data/"));
    for id in catalogue::SPECS.iter().map(|spec| spec.id) {
        assert!(
            gallery.contains(&format!("demo/{id}/\""))
                && html_of(&site, &format!("embed/{id}/")).contains(id),
            "{id}"
        );
    }
    for name in TABLES.iter().map(|table| table.spec.name) {
        assert!(data.contains(&format!("#chart-{name}\"")), "{name} is charted nowhere");
    }
}

#[test]
fn each_fault_names_its_file_line_and_cause() {
    let faults = [
        ("```demo fna\n```", 0, "no demo called “fna”"),
        ("```chart gusts\n```", 0, "no table called “gusts”"),
        ("```dmeo fan\n```", 0, "no block called “dmeo”"),
        ("```demo fan\n```\n```figure fan #demo-fan\n```", 2, "already has an anchor"),
        ("```hood\n```", 0, "needs a title"),
        ("```hood Deep\nFine.\n\n$$\\frac{1}{$$ and $\\nope$\n```", 3, "bad formula"),
        ("```hood Never closed\nWords.\n\n## Swallowed", 0, "never closed"),
        ("- ```demo fan\n  ```", 0, "cannot stand inside"),
        ("One.\nTwo {{const nope}}.", 1, "no constant called “nope”"),
        ("{{run fan until=1 nope}}", 0, "no readout called “nope”"),
        ("{{run fan speed=1 candles-lit}}", 0, "“speed” is not a parameter"),
        ("{{run basin substeps=0&until=30 speed}}", 0, "it blew up; if that is the point, put blew-up"),
        ("{{run cavity grid=16&until=5 u-min}}", 0, "it did not settle"),
        ("{{run fan until=1 candles-lit blew-up}}", 0, "its outcome is ok"),
        ("{{table gust x=0.33 share}}", 0, "0 rows match"),
        ("{{when co2 soda=0 lit-26=0}}", 0, "does not happen"),
        ("{{const air.cell :x}}", 0, "format"),
        ("{{const air.cell", 0, "not closed"),
        ("{{cite unknown}}", 0, "no “unknown” in references.toml"),
        ("\n[a](/nowhere/)", 1, "no page or file"),
        ("[a](#nothing)", 0, "no anchor called “nothing”"),
        ("[a](set:football?speed=9000)", 0, "from 10 to 600"),
        ("[a](/demo/co2/?tilt=9)", 0, "“tilt”"),
        ("[a](ink:mauve)", 0, "no ink called"),
        ("[a](javascript:void)", 0, "cannot follow"),
        ("A <script>", 0, "raw HTML"),
        ("```claims\n1 < 2\n\nconst air.cell > 9\n```", 3, "it comes to 8 > 9"),
        ("```cards fan nope\n```", 0, "no demo or page called “nope”"),
        ("```cards family:nope\n```", 0, "no family called “nope”"),
        ("```list nope\n```", 0, "a list is of"),
        ("```source lost.rs step\n```", 0, "cannot read"),
        ("```source step\n```", 0, "a region’s name"),
        ("```moved /demo/fan/\nnothing\n```", 1, "no anchor called “nothing”"),
        ("```lines 999\n```", 0, "from 1 to 20"),
        ("{{published air-gust x=0 share}}", 0, "no work in references.toml lists"),
        ("# Title", 0, "headings are"),
    ];
    assert_faults(&[], &faults);
}

#[test]
fn bad_settings_and_bad_bytes_name_their_line_too() {
    let faults: [(&[u8], &str); 4] = [
        (b"No settings", "try.md:1: a page must start"),
        (b"+++\nroute = 'try/'\ntitel = 'T'\n+++", "try.md:3: unknown field `titel`"),
        (b"+++\nroute = '../up/'\ntitle = 'T'\nsummary = 'S'\n+++", "try.md:1: a route is"),
        (b"+++\n+++\ncaf\xe9", "try.md:3: this is not UTF-8"),
    ];
    for (bytes, expected) in faults {
        let error = press_file(bytes).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_table_s_number_is_the_decimal_that_its_csv_states() {
    let table = TABLES.iter().find(|table| table.spec.name == "gust").unwrap();
    let csv = table.to_csv();
    let share = csv.lines().find_map(|line| line.strip_prefix("0.25,")).unwrap();
    press(&format!("```claims\ntable gust x=0.25 share = {share}\n```")).unwrap();
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let markdown = format!(
        "{FRONT}## One\n\n```hood Deep\nA {{{{const air.cell}}}}\nand $x$.\n```\n\n```chart gust\nWords.\n```\n"
    );
    let windows = format!("\u{feff}{}", markdown.replace('\n', "\r\n"));
    assert_eq!(press_file(windows.as_bytes()).unwrap(), press_file(markdown.as_bytes()).unwrap());
}

#[test]
fn values_come_from_the_engine_in_prose_and_in_maths() {
    let html = press("{{run fan until=30 flour-moved :2}} and {{table gust x=0.25 share :%1}} and $x^{{{const air.cell}}}$ but `{{code}}`").unwrap();
    let moved = Run::of("fan", "until=30").unwrap().readout("flour-moved").unwrap();
    for part in [
        &format!(">{moved:.2}</data>"),
        ">84.1</data>",
        "<mi>x</mi><mn>8</mn></msup>",
        "<code>{{code}}</code>",
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
}

#[test]
fn a_run_that_is_no_result_can_be_quoted_by_naming_its_outcome() {
    let html = press("{{run basin substeps=0&until=30 speed blew-up}}").unwrap();
    assert!(html.contains("at tick 30 of a run that blew up."), "{html}");
}

#[test]
fn links_are_relative_and_text_stays_text() {
    let html = press("## A \\<b> & c\n\n[go](/demo/fan/?tool=slap&x=9) {{cite known}} 1 < 2").unwrap();
    for part in [
        r#"href="../demo/fan/?tool=slap&amp;x=9""#,
        "A &lt;b&gt; &amp; c",
        "A &lt;work&gt;",
        "1 &lt; 2",
        r#"id="ref-known""#,
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
}

#[test]
fn a_term_is_explained_where_it_first_appears_unless_the_page_defines_it() {
    let html =
        press("Steddy [eddy](#main) aside.").unwrap() + &press("An *eddy* is one. So an eddy is.").unwrap();
    assert!(!html.contains("class=\"term\""));
    let html = press("Two eddies, and an eddy.").unwrap();
    assert!(
        html.contains(">eddies</span></span>, and an eddy.") && html.contains("A &lt;small&gt; swirl."),
        "{html}"
    );
}

#[test]
fn each_value_says_where_it_came_from() {
    let html =
        press("{{when co2 tilt=0 lit-26=0}} {{const smoke.half-life}} $x = {{table gust x=0.5 share}}$")
            .unwrap();
    let fact = facts::all().into_iter().find(|fact| fact.name == "smoke.half-life").unwrap();
    for part in
        ["../demo/co2/?tilt=0&amp;until=", &format!("<code>{}</code>", fact.formula), "../data/#table-gust"]
    {
        assert!(html.contains(part), "{part} in {html}");
    }
}

#[test]
fn a_demo_needs_a_text_and_a_text_needs_a_demo() {
    let content = content_with(FRONT.as_bytes());
    put(content.path(), "demos/fna.md", DEMO_TEXT);
    let error = press_folder(&content).unwrap_err();
    assert!(error.contains("fna.md:1: this text has no demo"), "{error}");
    fs::remove_file(content.path().join("demos/fan.md")).unwrap();
    let error = press_folder(&content).unwrap_err();
    assert!(error.contains("the demo fan has no text") && error.ends_with("demos/fan.md"), "{error}");
}

#[test]
fn a_family_s_cards_are_those_that_the_page_names_nowhere_else() {
    let html = press("```cards family:air\n```\n\n````hood More\n```cards fan\nco*\n```\n````").unwrap();
    let (family, named) = html.split_once(r#"id="more""#).unwrap();
    let air = catalogue::FAMILIES.iter().find(|family| family.name == "air").unwrap();
    for spec in air.specs() {
        let (link, is_named) = (format!("demo/{}/\"", spec.id), matches!(spec.id, "fan" | "co2"));
        assert_eq!((family.contains(&link), named.contains(&link)), (!is_named, is_named), "{}", spec.id);
    }
}

#[test]
fn the_gallery_has_a_place_for_a_new_demo_of_any_family() {
    let gallery = fs::read_to_string(root().join("content/pages/demos.md")).unwrap();
    for name in catalogue::FAMILIES.iter().map(|family| family.name) {
        assert_eq!(gallery.split_whitespace().filter(|&word| word == format!("family:{name}")).count(), 1);
    }
}

#[test]
fn a_chart_is_found_in_a_fold_and_not_in_quoted_code() {
    let markdown = "````hood Deep\n```chart gust\n```\n````\n\n````text\n```chart reach\n```\n````";
    let content = content_with(format!("{FRONT}{markdown}").as_bytes());
    let list = "+++\nroute = 'data/'\ntitle = 'T'\nsummary = 'S'\n+++\n```list tables\n```";
    put(content.path(), "pages/data.md", list.as_bytes());
    let html = html_of(&Site::with_tables(content.path(), TABLES.clone()).unwrap(), "data/");
    assert!(html.contains("try/#chart-gust") && !html.contains("#chart-reach"));
}

#[test]
fn markdown_that_the_pages_do_not_use_yet_is_set_too() {
    let html = press("> a\\\n> b\n\n---\n\n3. c\n\n| d | e |\n|:-:|:--|\n| f |").unwrap();
    for part in [
        "<blockquote>\n<p>a<br>\nb</p>\n</blockquote>\n<hr>",
        "<ol start=\"3\">\n<li>c</li>",
        r#"<td style="text-align: center">f</td><td style="text-align: left"></td>"#,
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
}
