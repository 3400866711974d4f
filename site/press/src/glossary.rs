//! `content/glossary.toml`, and finding its terms in the prose.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

/// By the term's name.
pub type Glossary = BTreeMap<String, Term>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub meaning: String,
    /// Where it is explained, from the top of the site.
    pub more: String,
    /// Other forms of it. A plural in -s needs no listing.
    #[serde(default)]
    also: Vec<String>,
}

/// The first whole-word use in `words` of a term that is still `wanted`.
pub fn first_use<'a>(
    glossary: &'a Glossary,
    words: &str,
    wanted: impl Fn(&str) -> bool,
) -> Option<(&'a str, Range<usize>)> {
    let lower = words.to_ascii_lowercase();
    let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '-';
    let uses = glossary.iter().filter(|(name, _)| wanted(name)).flat_map(|(name, term)| {
        term.also.iter().chain([name]).filter_map(|form| {
            lower.match_indices(&form.to_ascii_lowercase()).find_map(|(start, found)| {
                let end = start + found.len() + usize::from(lower[start + found.len()..].starts_with('s'));
                let is_whole = !lower[..start].ends_with(is_in_word) && !lower[end..].starts_with(is_in_word);
                is_whole.then_some((name.as_str(), start..end))
            })
        })
    });
    uses.min_by_key(|(_, span)| (span.start, usize::MAX - span.end))
}
