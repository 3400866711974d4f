//! The search index: the words of each section of each page, folded parts included.

use paperwind_site::page::Page;

use crate::glossary::{self, Glossary};
use crate::links::slug;
use crate::part::Part;
use crate::prelude::*;

/// An anchor, a heading, and the words under it.
type Section = (String, String, String);

pub fn empty_index() -> Sheet {
    Sheet { header: ["href", "page", "section", "text"].map(String::from).into(), rows: Vec::new() }
}

/// One page's rows of the index.
pub fn rows(path: &str, page: &Page, parts: &[Part], terms: &Glossary) -> Vec<Vec<String>> {
    let mut sections = vec![(String::new(), String::new(), page.summary.clone())];
    gather(parts, 0, terms, &mut sections);
    // These only repeat what other pages hold.
    sections.retain(|(_, heading, words)| {
        !matches!(&**heading, "References" | "Link to it" | "Tables") && !words.is_empty()
    });
    let row = |(anchor, heading, words)| vec![format!("{path}{anchor}"), page.title.clone(), heading, words];
    sections.into_iter().map(row).collect()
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
            Part::Cards(_) | Part::Notes(_) => {}
        }
    }
}
