//! Credit for the fonts and crates that the site ships: a list for a page, and a file of their licences.

use crate::attachments::Attachment;
use crate::compositor::Compositor;
use crate::crates::{self, Crate};
use crate::prelude::*;

/// From the top of the site.
const FILE: &str = "notices.txt";
const RULE: &str = "--------------------------------------------------------------------------------";

#[derive(Deserialize)]
struct Font {
    name: String,
    copyright: String,
}

/// A licence's text, and all that it covers.
struct Notice {
    covers: Vec<String>,
    text: String,
}

pub fn listing(page: &mut Compositor<'_>) -> Result<Markup> {
    let fonts: Vec<Font> = serde_json::from_str(include_str!("../../../style/fonts.json"))?;
    let mut crates = crates::shipped()?;
    crates.push(standard_library());
    let bytes = in_full(&fonts, &crates)?.into_bytes();
    page.attachments.push(Attachment { path: FILE.into(), bytes, place: "the list of notices".into() });

    let font_items = fonts.iter().map(|font| tag!(li, tag!(strong, &font.name), " ", &font.copyright));
    let crate_rows = crates.iter().map(|one| {
        let licence = one.licence.as_deref().unwrap_or("Its own notice");
        (None, vec![markup![&one.name, " ", tag!(small, &one.version)], licence.into()])
    });
    let file = link(&format!("{}{FILE}", page.root), "Every licence in full");
    Ok(markup![
        tag!(p, file, ", with its copyright notices, is in one text file."),
        tag!(ul["class" = "small"], font_items.collect::<Markup>()),
        html::table("Libraries", ["Library", "Licence"], &|_| false, crate_rows.collect()),
    ])
}

/// It is in every wasm file, though Cargo does not list it.
fn standard_library() -> Crate {
    Crate {
        name: "The Rust standard library".into(),
        version: String::new(),
        licence: Some("MIT OR Apache-2.0".into()),
        authors: vec!["The Rust Project Developers".into()],
        texts: Vec::new(),
    }
}

/// A text that several crates share is given once.
fn in_full(fonts: &[Font], crates: &[Crate]) -> Result<String> {
    let covers = fonts.iter().map(|font| format!("{}: {}", font.name, font.copyright)).collect();
    let mut notices = vec![Notice { covers, text: include_str!("../../../style/OFL.txt").into() }];
    let mut by_words = BTreeMap::new();
    for one in crates {
        for (covered, text) in licences_of(one)? {
            let words = text.split_whitespace().collect::<String>();
            let index = *by_words.entry(words).or_insert_with(|| {
                notices.push(Notice { covers: Vec::new(), text });
                notices.len() - 1
            });
            notices[index].covers.push(covered);
        }
    }
    let set =
        |Notice { covers, text }| format!("{RULE}\n{}\n{RULE}\n\n{}\n", covers.join("\n"), text.trim_end());
    // The mark tells a browser the encoding, which a host may not.
    let title = "\u{feff}The licences of the fonts and libraries in Paperwind\n".to_string();
    Ok([title].into_iter().chain(notices.into_iter().map(set)).collect::<Vec<_>>().join("\n"))
}

/// Each text, after a line that names the crate. One that is published with no licence file gets its manifest's word.
fn licences_of(one: &Crate) -> Result<Vec<(String, String)>> {
    let name = format!("{} {}", one.name, one.version).trim_end().to_string();
    if !one.texts.is_empty() {
        return Ok(one.texts.iter().map(|text| (name.clone(), text.clone())).collect());
    }
    let licence = one.licence.as_deref().unwrap_or_default();
    ensure!(
        licence.replace('/', " OR ").split(" OR ").any(|choice| choice.trim() == "MIT"),
        "the crate {name} has no licence file and does not offer the MIT licence, so its terms cannot be given"
    );
    let authors = one.authors.iter().filter_map(|author| author.split(" <").next()).collect::<Vec<_>>();
    let holders = if authors.is_empty() { "its authors".into() } else { authors.join(", ") };
    let ours = include_str!("../../../LICENSE-MIT");
    let terms = &ours[ours.find("Permission").context("LICENSE-MIT has lost its terms")?..];
    Ok(vec![(format!("{name}: © {holders}"), format!("MIT License\n\n{terms}"))])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one(name: &str, licence: &str, texts: &[&str]) -> Crate {
        let texts = texts.iter().map(|&text| text.into()).collect();
        let authors = vec!["Ann Other <ann@example.org>".into()];
        Crate { name: name.into(), version: "1.0.0".into(), licence: Some(licence.into()), authors, texts }
    }

    #[test]
    fn a_shared_text_is_given_once_and_a_missing_one_is_supplied_only_for_mit() {
        let crates =
            [one("a", "Zlib", &["Be kind."]), one("b", "Zlib", &["Be\n kind.\n"]), one("c", "MIT/X", &[])];
        let text = in_full(&[], &crates).unwrap();
        assert_eq!(text.matches("kind.").count(), 1);
        assert!(text.contains("a 1.0.0\nb 1.0.0\n") && text.contains("c 1.0.0: © Ann Other\n"));
        assert!(text.contains("Permission is hereby granted") && !text.contains("Paperwind contributors"));
        let error = in_full(&[], &[one("d", "MIT AND Zlib", &[])]).unwrap_err().to_string();
        assert!(error.contains("d 1.0.0 has no licence file"));
    }
}
