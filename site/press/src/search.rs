//! The search index: the words of each section of each page, folded parts included.

use paperwind_search::{Entry, Index, Synonyms};
use paperwind_site::page::{Layout, Page};

use crate::glossary::{self, Glossary};
use crate::links::slug;
use crate::part::Part;
use crate::prelude::*;
use crate::source::Source;

/// An anchor, a heading, and the words under it.
type Section = (String, String, String);

/// `content/synonyms.toml` is optional.
pub fn index(entries: &[Entry], content: &Path) -> Result<Index> {
    let file = content.join("synonyms.toml");
    let synonyms = if file.exists() { Source::read(file)?.whole().toml()? } else { Synonyms::default() };
    Ok(Index::new(entries, &synonyms))
}

/// One page's entries in the index.
pub fn entries(path: &str, page: &Page, parts: &[Part], terms: &Glossary) -> Vec<Entry> {
    let mut sections = vec![(String::new(), String::new(), page.summary.clone())];
    gather(parts, 0, terms, &mut sections);
    // These only repeat what other pages hold.
    sections.retain(|(_, heading, words)| {
        !matches!(&**heading, "References" | "Link to it" | "Tables") && !words.is_empty()
    });
    let (forms, kind) = (glossary::forms(terms), kind(path, page));
    let entry = |(anchor, heading, text): Section| {
        let address = format!("{path}{anchor}");
        // A term is a name for its own entry, and for the section that explains it.
        let is_named = |name: &str| terms[name].more == address || (path == "glossary/" && name == heading);
        let names = forms.iter().filter(|(_, name)| is_named(name)).map(|(form, _)| form.as_str());
        let (keywords, standing) = (names.collect::<Vec<_>>().join(" "), standing(kind, &address));
        let kind = kind.to_string();
        if anchor.is_empty() {
            let (heading, keywords) = (page.title.clone(), format!("{keywords} {path} {}", page.kicker));
            Entry { address, kind, page: String::new(), heading, keywords, text, standing }
        } else {
            Entry { address, kind, page: page.title.clone(), heading, keywords, text, standing }
        }
    };
    sections.into_iter().map(entry).collect()
}

fn kind<'a>(path: &str, page: &'a Page) -> &'a str {
    match path {
        _ if page.chapter.is_some() => "Chapter",
        _ if page.layout == Layout::Demo => "Demo",
        "glossary/" => "Definition",
        "data/" | "parameters/" | "references/" => "Reference",
        _ if page.kicker.is_empty() => "Page",
        _ => &page.kicker,
    }
}

/// Definitions and chapters come first, explanations before exercises, and those before bare figures.
fn standing(kind: &str, address: &str) -> f32 {
    let (path, anchor) = address.split_once('#').unwrap_or((address, ""));
    let of_page = match kind {
        "Chapter" => 1.15,
        "Worksheet" => 0.85,
        _ => 1.0,
    };
    of_page
        * match (path, anchor) {
            (_, "") => 1.0,
            ("glossary/", _) => 1.35,
            ("data/" | "parameters/", _) => 0.5,
            _ if anchor.starts_with("table-") => 0.5,
            (_, "predict" | "try" | "explain" | "answers" | "predict-then-try") => 0.7,
            _ => 1.0,
        }
}

/// Adds words to the section at `open`, until a heading opens another.
fn gather(parts: &[Part], mut open: usize, terms: &Glossary, sections: &mut Vec<Section>) {
    let section = |id: &str, heading: &str, words| (format!("#{id}"), heading.to_string(), words);
    for part in parts {
        match part {
            Part::Prose(prose) | Part::Demo { look_for: prose, .. } => sections[open].2 += &prose.words(),
            Part::Glossary(_) => {
                for (name, term) in glossary::in_order(terms) {
                    sections.push(section(&slug(name), name, Markup::from(&term.meaning).words()));
                }
            }
            Part::Heading { id, text, .. } => {
                open = sections.len();
                sections.push(section(id, text, String::new()));
            }
            Part::Hood { id, title, parts, .. } => {
                sections.push(section(id, title, String::new()));
                gather(parts, sections.len() - 1, terms, sections);
            }
            Part::Chart { table, figure, caption, data } => {
                let words = caption.words() + &data.words();
                sections.push(section(&format!("table-{table}"), &figure.heading, words));
            }
            Part::Cards(_) | Part::Directory(_) | Part::Notes(_) => {}
        }
    }
}
