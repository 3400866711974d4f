//! `content/comparisons.toml`: our figures beside each published one.

use crate::lookup::Lookup;
use crate::prelude::*;
use crate::source::Source;
use crate::values::Values;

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
    /// The columns that hold the ends of the source's own band, if it gives one. That then decides the verdict.
    band: Option<[String; 2]>,
    /// Otherwise, ours agrees if it is within this amount plus this share of the published figure.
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

pub fn all(values: Values<'_>) -> Result<Markup> {
    let file: File = Source::read(values.library.content.join("comparisons.toml"))?.whole().toml()?;
    let one =
        |one: &Group| group(one, values).with_context(|| format!("comparisons.toml, at “{}”", one.title));
    file.group.iter().map(one).collect()
}

fn group(group: &Group, values: Values<'_>) -> Result<Markup> {
    let mismatch = |words: &str| tag!(strong["class" = "mismatch"], words);
    let (mut rows, mut mismatches, mut standings, mut sources) = (Vec::new(), 0, Vec::new(), Vec::new());
    for figures in &group.figures {
        let (sheet, work) = values.library.published(&figures.file)?;
        let standing = ["fitted", "independent"][figures.standing as usize];
        let published = Lookup::sheet(&sheet);
        let mut picked = published.rows(figures.only.as_deref().unwrap_or("*"))?;
        for exception in &figures.except {
            let left_out = published.rows(exception)?;
            picked.retain(|row| !left_out.contains(row));
        }
        for row in picked {
            let fill = |template: &str, space: &str| {
                let cells = sheet.header.iter().zip(row);
                cells.fold(template.to_string(), |filled, (name, cell)| {
                    filled.replace(&format!("{{{name}}}"), &cell.replace(' ', space))
                })
            };
            let ours = values.evaluate(&fill(&figures.ours, "+"))?.number;
            let theirs: f64 = row[published.column(&figures.column)?].parse()?;
            let end = |column: &str| -> Result<f64> { Ok(row[published.column(column)?].parse()?) };
            let (agrees, measure) = match &figures.band {
                Some([low, high]) => (
                    (end(low)?..=end(high)?).contains(&ours),
                    format!("its band, {} to {}", end(low)?, end(high)?),
                ),
                None => (
                    (ours - theirs).abs() <= figures.within + figures.within_share * theirs.abs(),
                    "our margin".into(),
                ),
            };
            mismatches += usize::from(!agrees);
            let mut cells = vec![fill(&figures.label, " ").into()];
            for (number, digits) in [(ours, 4), (theirs, 6), (ours - theirs, 2)] {
                cells.push(number::brief(number, digits).into());
            }
            cells.extend([
                standing.into(),
                if agrees {
                    format!("within {measure}").into()
                } else {
                    mismatch(&format!("outside {measure}"))
                },
            ]);
            rows.push((None, cells));
        }
        let file = format!("{}.csv", figures.file);
        add_once(&mut sources, work.in_full());
        add_once(&mut sources, link(&format!("{}data/published/{file}", values.root), &file));
        add_once(&mut standings, standing);
    }
    let outcome = match mismatches {
        0 => format!("all {} within the margin", rows.len()).into(),
        _ => mismatch(&format!("{mismatches} of {} mismatched", rows.len())),
    };
    let headings = ["Figure", "Ours", "Published", "Difference", "Ours is", "Verdict"];
    Ok(tag!(
        details["class" = "data comparison"],
        tag!(summary, &group.title, " ", tag!(small, standings.join(" and "), ": ", outcome)),
        tag!(p, &group.note),
        html::table(&group.title, headings, &|column| (1..=3).contains(&column), rows),
        tag!(p["class" = "small"], Markup::join(sources, " ")),
    ))
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
