//! The search index: the words of each section of each page, folded parts included.

use paperwind_scenes::sheet::Sheet;
use paperwind_site::page::{Block, Layout};

use crate::Route;

/// Elements whose insides are not for reading.
const SKIPPED: [&str; 3] = ["math", "aside", "textarea"];

/// Tags that do not divide words.
const INLINE: [&str; 8] = ["a", "button", "cite", "code", "data", "em", "span", "strong"];

pub fn index(routes: &[Route]) -> Sheet {
    let mut rows = Vec::new();
    for Route { path, page, .. } in
        routes.iter().filter(|route| route.page.layout != Layout::Embed && route.path != "search/")
    {
        let mut sections = vec![[path.clone(), page.title.clone(), String::new(), page.summary.clone()]];
        gather(&page.blocks, 0, &mut sections);
        // These only repeat what other pages hold.
        sections.retain(|[_, _, heading, words]| {
            !matches!(&**heading, "References" | "Link to it" | "Tables") && !words.is_empty()
        });
        rows.extend(sections.into_iter().map(Vec::from));
    }
    Sheet { header: ["href", "page", "section", "text"].map(String::from).into(), rows }
}

/// Adds words to the section at `open`, until a heading opens another.
fn gather(blocks: &[Block], mut open: usize, sections: &mut Vec<[String; 4]>) {
    let begin = |sections: &mut Vec<[String; 4]>, id: &str, heading: &str, words: String| {
        sections.push([format!("{}#{id}", sections[0][0]), sections[0][1].clone(), heading.into(), words]);
        sections.len() - 1
    };
    for block in blocks {
        match block {
            Block::Prose { html } => {
                // Each of the glossary's entries is a section.
                let mut entries = html.split(r#"<dt id=""#);
                sections[open][3] += &words(entries.next().unwrap_or_default());
                for (id, rest) in entries.filter_map(|entry| entry.split_once(r#"">"#)) {
                    let (term, meaning) = rest.split_once("</dt>").unwrap_or_default();
                    begin(sections, id, term, words(meaning.split("<a ").next().unwrap_or_default()));
                }
            }
            Block::Demo(demo) => sections[open][3] += &words(&demo.look_for_html),
            Block::Heading { id, text, .. } => open = begin(sections, id, text, String::new()),
            Block::Hood { id, title, blocks, .. } => {
                gather(blocks, begin(sections, id, title, String::new()), sections)
            }
            Block::Chart(chart) => {
                let html = format!("{}{}", chart.caption_html, chart.data_html);
                begin(sections, &format!("table-{}", chart.table), &chart.figure.heading, words(&html));
            }
            Block::Cards(_) => {}
        }
    }
}

/// The press wrote this HTML itself, so every `<` in it opens a tag.
pub fn words(html: &str) -> String {
    let (mut words, mut skipping) = (String::new(), None);
    for piece in html.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.trim_start_matches('/').split(' ').next().unwrap_or_default();
        match skipping {
            None if SKIPPED.contains(&name) => skipping = Some(name),
            Some(skipped) if name == skipped => skipping = None,
            _ => {}
        }
        if skipping.is_none() {
            words += if INLINE.contains(&name) { "" } else { " " };
            words += &html_escape::decode_html_entities(after);
        }
    }
    words.split_whitespace().flat_map(|word| [" ", word]).collect()
}
