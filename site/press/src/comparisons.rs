//! `content/comparisons.toml`: our figures beside each published one.

use anyhow::{Context, Result};
use paperwind_scenes::number;
use serde::Deserialize;

use crate::html::{self, link, text};
use crate::library::Library;
use crate::source::Source;
use crate::values::{Values, column_in, rows_in};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    group: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    title: String,
    note: String,
    figures: Vec<Figures>,
}

/// One for each row of a published file. In `label` and `ours`, `{name}` stands for that column of the row.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Figures {
    file: String,
    column: String,
    /// Which rows, if not all, and which to leave out.
    only: Option<String>,
    #[serde(default)]
    except: Vec<String>,
    label: String,
    ours: String,
    standing: Standing,
    /// Ours agrees if it is within this amount plus this share of the published figure.
    #[serde(default)]
    within: f64,
    #[serde(default)]
    within_share: f64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Standing {
    /// Ours was copied or tuned to meet it, so agreement is no evidence.
    Fitted,
    Independent,
}

pub fn all(library: &Library, root: &str) -> Result<String> {
    let file: File = Source::read(library.content.join("comparisons.toml"))?.whole().toml()?;
    let groups = file.group.iter().map(|one| {
        group(one, Values { library, root }).with_context(|| format!("comparisons.toml, at “{}”", one.title))
    });
    groups.collect()
}

fn group(group: &Group, values: Values<'_>) -> Result<String> {
    let (mut rows, mut mismatches, mut standings, mut sources) = (Vec::new(), 0, Vec::new(), Vec::new());
    for figures in &group.figures {
        let (sheet, work) = values.library.published(&figures.file)?;
        let left_out =
            figures.except.iter().map(|row| rows_in(&sheet, row)).collect::<Result<Vec<_>>>()?.concat();
        let standing = ["fitted", "independent"][figures.standing as usize];
        for row in rows_in(&sheet, figures.only.as_deref().unwrap_or("*"))?
            .into_iter()
            .filter(|row| !left_out.contains(row))
        {
            let fill = |template: &str, space: &str| {
                let cells = sheet.header.iter().zip(row);
                cells.fold(template.to_string(), |filled, (name, cell)| {
                    filled.replace(&format!("{{{name}}}"), &cell.replace(' ', space))
                })
            };
            let printed = &row[column_in(&sheet, &figures.column)?];
            let (ours, theirs) =
                (values.evaluate(&fill(&figures.ours, "+"))?.number, printed.parse::<f64>()?);
            let agrees = (ours - theirs).abs() <= figures.within + figures.within_share * theirs.abs();
            mismatches += usize::from(!agrees);
            let verdict = if agrees { "agrees" } else { r#"<strong class="mismatch">mismatch</strong>"# };
            let numbers = [number::brief(ours, 4), number::brief(theirs, 6), number::brief(ours - theirs, 2)];
            rows.push((
                None,
                [
                    &[text(&fill(&figures.label, " ")).into()],
                    &numbers[..],
                    &[standing.into(), verdict.into()],
                ]
                .concat(),
            ));
        }
        let file = link(
            &format!("{}data/published/{}.csv", values.root, figures.file),
            &format!("{}.csv", figures.file),
        );
        for source in [work.html(), file] {
            sources.extend(Some(source).filter(|source| !sources.contains(source)));
        }
        standings.extend(Some(standing).filter(|standing| !standings.contains(standing)));
    }
    let outcome = match mismatches {
        0 => format!("all {} agree", rows.len()),
        _ => format!(r#"<strong class="mismatch">{mismatches} of {} mismatched</strong>"#, rows.len()),
    };
    Ok(format!(
        r#"<details class="data comparison"><summary>{} <small>{}: {outcome}</small></summary><p>{}</p>{}<p class="small">{}</p></details>"#,
        text(&group.title),
        standings.join(" and "),
        text(&group.note),
        html::table(
            &group.title,
            &["Figure", "#Ours", "#Published", "#Difference", "Ours is", "Verdict"],
            rows
        ),
        sources.join(" ")
    ))
}
