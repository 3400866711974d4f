//! The lists that the press makes for itself: of tables, constants, parameters, terms and works.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use paperwind_scenes::{DEFAULT_SEED, Spec, catalogue, facts, number, query};

use crate::html::{self, code, link, text};
use crate::library::Library;
use crate::links::{Mention, slug};
use crate::{comparisons, figures};

const NAMES: &str = "tables, comparisons, constants, parameters, common-parameters, glossary or references";

/// A list's HTML. The anchors that it defines and the links that it makes are added to those given.
pub fn listing(
    name: &str,
    library: &Library,
    root: &str,
    anchors: &mut BTreeSet<String>,
    mentions: &mut Vec<Mention>,
) -> Result<String> {
    let mut claim = |id: String| {
        anchors.insert(id.clone());
        id
    };
    Ok(match name {
        "tables" => {
            let entries = library.tables.iter().map(|table| {
                let (name, title) = (table.spec.name, text(table.spec.title));
                claim(format!("table-{name}"));
                let chart = library.charts.get(name).map(|route| {
                    format!(" {}.", link(&format!("{root}{route}#chart-{name}"), "See its chart"))
                });
                format!(
                    r#"<div class="chart-data">{}</div>"#,
                    figures::data(table, &title, &chart.unwrap_or_default(), root)
                )
            });
            entries.collect()
        }
        "comparisons" => comparisons::all(library, root)?,
        "constants" => {
            let rows = facts::all().into_iter().map(|fact| {
                (
                    Some(claim(format!("const-{}", fact.name))),
                    vec![fact.name, number::brief(fact.value.into(), 6), code(fact.formula)],
                )
            });
            html::table("Constants", &["Name", "#Value", "In the source"], rows)
        }
        "parameters" => {
            let demos = catalogue::SPECS.iter().map(|spec| {
                let title = link(&format!("{root}demo/{}/", spec.id), &text(&library.demo(spec.id)?.0.title));
                let own = if spec.params.is_empty() {
                    String::new()
                } else {
                    parameters(spec.id, own_parameters(spec))
                };
                Ok(format!(
                    r#"<h3 id="{}">{title} {}</h3>{own}<p class="small">Readouts: {}.</p>"#,
                    claim(spec.id.into()),
                    code(spec.id),
                    readouts(spec)
                ))
            });
            demos.collect::<Result<_>>()?
        }
        "common-parameters" => parameters("Every demo", common_parameters()),
        "glossary" => {
            let mut terms: Vec<_> = library.glossary.iter().collect();
            terms.sort_by_key(|(name, _)| name.to_lowercase());
            let entries = terms.into_iter().map(|(name, term)| {
                mentions.push(Mention {
                    target: term.more.clone(),
                    place: format!("glossary.toml, at “{name}”"),
                });
                let more = link(
                    &format!("{root}{}", term.more),
                    &format!(r#"Where it appears<span class="unseen">: {}</span>"#, text(name)),
                );
                format!(
                    r#"<dt id="{}">{}</dt><dd>{} {more}</dd>"#,
                    claim(slug(name)),
                    text(name),
                    text(&term.meaning)
                )
            });
            format!(r#"<dl class="glossary">{}</dl>"#, entries.collect::<String>())
        }
        "references" => {
            let mut works: Vec<_> = library.references.iter().collect();
            works.sort_by_key(|(_, work)| work.cite.to_lowercase());
            let items = works.into_iter().map(|(key, work)| {
                claim(format!("ref-{key}"));
                work.list_item(key)
            });
            format!(r#"<ul class="references">{}</ul>"#, items.collect::<String>())
        }
        _ => bail!("a list is of {NAMES}, not of “{name}”"),
    })
}

/// A name, what it sets, and its default.
type Parameter = (&'static str, String, String);

fn own_parameters(spec: &Spec) -> Vec<Parameter> {
    let rows = spec.params.iter().map(|param| {
        let unit = if param.unit().is_empty() { String::new() } else { format!(" ({})", param.unit()) };
        (param.name, format!("{}: {}{unit}", param.label, spec.range_text(param)), param.spell(param.default))
    });
    rows.collect()
}

fn common_parameters() -> Vec<Parameter> {
    vec![
        ("seed", "Which random numbers it uses: a whole number".into(), DEFAULT_SEED.to_string()),
        ("paused", "Start paused: 1 or 0".into(), "0".into()),
        (
            "until",
            format!("Run to this tick at full speed, then pause: up to {}", query::MOST_TICKS),
            "–".into(),
        ),
        ("controls", "Its controls: one of show, lock, hide".into(), "show".into()),
        (
            "question",
            format!("Words to show above it: up to {} characters", query::LONGEST_QUESTION),
            "–".into(),
        ),
    ]
}

fn parameters(label: &str, rows: Vec<Parameter>) -> String {
    let rows = rows.into_iter().map(|(name, meaning, default)| {
        (None, vec![code(name), text(&meaning).into(), text(&default).into()])
    });
    html::table(&format!("{label}: parameters"), &["Name", "Sets", "Default"], rows)
}

fn readouts(spec: &Spec) -> String {
    let one = |readout: &paperwind_scenes::spec::Readout| {
        code(readout.name)
            + &if readout.unit.is_empty() { String::new() } else { format!(" ({})", text(readout.unit)) }
    };
    spec.readouts.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// What a demo's address can set, and what it reads out.
pub fn link_to_it(spec: &Spec) -> String {
    format!(
        "<p><strong>Share</strong> writes a link for you. Or add any of these to this page’s address, after a question mark and joined by {}.</p>{}\
         <p>The same settings always give the same run. {} prints it as CSV, with the readouts {}.</p>",
        code("&"),
        parameters(spec.id, [own_parameters(spec), common_parameters()].concat()),
        code(&format!("paperwind run {} 'until={}'", spec.id, spec.still_tick)),
        readouts(spec)
    )
}
