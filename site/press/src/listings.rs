//! The lists that the press makes for itself: of tables, constants, parameters, terms and works.

use paperwind_kit::{DEFAULT_SEED, query};

use crate::compositor::Compositor;
use crate::links::{Mention, slug};
use crate::part::Part;
use crate::prelude::*;
use crate::values::FACTS;
use crate::{citation, comparisons, figures, glossary, notices, references};

const NAMES: &str = "tables, comparisons, constants, parameters, common-parameters, citation, offline, notices, glossary or references";

pub fn listing(page: &mut Compositor<'_>, name: &str) -> Result<Part> {
    Ok(Part::Prose(match name {
        "tables" => tables(page),
        "citation" => citation::of_all(),
        "offline" => offline_panel(&page.root),
        "notices" => notices::listing(page)?,
        "comparisons" => comparisons::all(page.values())?,
        "constants" => constants(page),
        "parameters" => catalogue::SPECS.iter().map(|spec| demo_reference(page, spec)).collect(),
        "common-parameters" => parameters("Every demo", common_parameters()),
        "glossary" => return Ok(Part::Glossary(terms(page))),
        "references" => {
            let mut works: Vec<_> = page.library.references.iter().collect();
            works.sort_by_key(|(_, work)| work.cite.to_lowercase());
            page.anchors.extend(works.iter().map(|(key, _)| references::anchor(key)));
            references::list(works)
        }
        _ => bail!("a list is of {NAMES}, not of “{name}”"),
    }))
}

fn tables(page: &mut Compositor<'_>) -> Markup {
    let mut entries = Markup::default();
    for table in &page.library.tables {
        let name = table.spec.name;
        page.anchor(format!("table-{name}"));
        let chart = page.library.charts.get(name).map(|route| format!("{}{route}#chart-{name}", page.root));
        let more = chart.map(|href| markup![" ", link(&href, "See its chart"), "."]).unwrap_or_default();
        let data = figures::data(table, table.spec.title, more, &page.root);
        entries.push(tag!(div["class" = "chart-data"], data));
    }
    entries
}

fn constants(page: &mut Compositor<'_>) -> Markup {
    let rows = FACTS.iter().map(|fact| {
        let (id, value) = (page.anchor(format!("const-{}", fact.name)), number::brief(fact.value.into(), 6));
        (Some(id), vec![Markup::from(&fact.name), value.into(), code(fact.formula)])
    });
    html::table("Constants", ["Name", "Value", "In the source"], &|column| column == 1, rows.collect())
}

fn terms(page: &mut Compositor<'_>) -> Markup {
    let mut entries = Markup::default();
    for (name, term) in glossary::in_order(&page.library.glossary) {
        page.mentions
            .push(Mention { target: term.more.clone(), place: format!("glossary.toml, at “{name}”") });
        let words = markup!["Where it appears", tag!(span["class" = "unseen"], ": ", name)];
        entries.push(tag!(dt["id" = page.anchor(slug(name))], name));
        entries.push(tag!(dd, &term.meaning, " ", link(&format!("{}{}", page.root, term.more), words)));
    }
    tag!(dl["class" = "glossary"], entries)
}

fn demo_reference(page: &mut Compositor<'_>, spec: &Spec) -> Markup {
    let title = link(&format!("{}demo/{}/", page.root, spec.id), &page.library.demos[spec.id].block.title);
    markup![
        tag!(h3["id" = page.anchor(spec.id.into())], title, " ", code(spec.id)),
        if spec.params.is_empty() { Markup::default() } else { parameters(spec.id, own_parameters(spec)) },
        tag!(p["class" = "small"], "Readouts: ", readouts(spec), "."),
    ]
}

/// A name, what it sets, and its default.
type Parameter = (&'static str, String, String);

fn own_parameters(spec: &Spec) -> Vec<Parameter> {
    let rows = spec.params.iter().map(|param| {
        let meaning = format!("{}: {}{}", param.label, spec.range_text(param), bracketed(param.unit()));
        (param.name, meaning, param.spell(param.default))
    });
    rows.collect()
}

fn common_parameters() -> Vec<Parameter> {
    let until =
        format!("Run to this tick at full speed, then pause: up to {}", paperwind_kit::spec::MOST_TICKS);
    let question = format!("Words to show above it: up to {} characters", query::LONGEST_QUESTION);
    vec![
        ("seed", "Which random numbers it uses: a whole number".into(), DEFAULT_SEED.to_string()),
        ("paused", "Start paused: 1 or 0".into(), "0".into()),
        ("until", until, "–".into()),
        ("stop", "Play to this tick in real time, then pause".into(), "–".into()),
        ("rate", format!("Playback speed: {} to {}", query::RATES.start(), query::RATES.end()), "1".into()),
        ("loop", "Start again at this tick".into(), "–".into()),
        ("frame", "How much to show: one of full, figure, picture".into(), "full".into()),
        ("crop", "The part of the picture to show: left,top,width,height, in cells".into(), "–".into()),
        (
            "controls",
            "Its controls: one of show, lock, hide; or the names of those to show".into(),
            "show".into(),
        ),
        ("readouts", "The names of the readouts to show, or none".into(), "–".into()),
        ("charts", "The numbers of the charts to show, from 1, or none".into(), "–".into()),
        ("ink", "The colour of its sliders, such as wind, flame or gas".into(), "wind".into()),
        ("question", question, "–".into()),
    ]
}

fn parameters(label: &str, rows: Vec<Parameter>) -> Markup {
    let row = |(name, meaning, default): Parameter| (None, vec![code(name), meaning.into(), default.into()]);
    let rows = rows.into_iter().map(row).collect();
    html::table(&format!("{label}: parameters"), ["Name", "Sets", "Default"], &|_| false, rows)
}

fn readouts(spec: &Spec) -> Markup {
    let readouts = spec.readouts.iter().map(|readout| code(readout.name).then(bracketed(readout.unit)));
    Markup::join(readouts.collect(), ", ")
}

fn bracketed(unit: &str) -> String {
    if unit.is_empty() { String::new() } else { format!(" ({unit})") }
}

/// What a demo's address can set, and what it reads out.
pub fn link_to_it(spec: &Spec) -> Markup {
    let how = " writes a link for you. Or add any of these to this page’s address, after a question mark and joined by ";
    let command = code(&format!("paperwind run {} 'until={}'", spec.id, spec.still_tick));
    let prints = markup![command, " prints it as CSV, with the readouts ", readouts(spec), "."];
    markup![
        tag!(p, tag!(strong, "Share"), how, code("&"), "."),
        parameters(spec.id, [own_parameters(spec), common_parameters()].concat()),
        tag!(p, "The same settings always give the same run. ", prints),
    ]
}

/// `site/offline/panel.mjs` fills it in.
fn offline_panel(root: &str) -> Markup {
    let controls = markup![
        tag!(progress["hidden" = "", "aria-label" = "The offline copy"]),
        tag!(span["class" = "amount", "hidden" = ""]),
        tag!(button["type" = "button", "hidden" = ""]),
    ];
    tag!(
        div["class" = "offline-state"],
        tag!(p["role" = "status"], "Keeping a copy needs JavaScript."),
        tag!(div, controls),
        tag!(script["type" = "module", "src" = format!("{root}offline-panel.js")]),
    )
}
