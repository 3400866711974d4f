//! `content/glossary.toml`, and finding its terms in the prose.

use std::cmp::Reverse;
use std::ops::Range;

use crate::prelude::*;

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

pub fn in_order(glossary: &Glossary) -> Vec<(&String, &Term)> {
    let mut terms: Vec<_> = glossary.iter().collect();
    terms.sort_by_key(|(name, _)| name.to_lowercase());
    terms
}

/// Every form of every term, in lower case, with the term's name. The longest come first.
pub fn forms(glossary: &Glossary) -> Vec<(String, &str)> {
    let mut forms = Vec::new();
    for (name, term) in glossary {
        forms.extend(term.also.iter().chain([name]).map(|form| (form.to_ascii_lowercase(), name.as_str())));
    }
    forms.sort_by_key(|(form, _)| Reverse(form.len()));
    forms
}

/// The first whole-word use in `words` of one of `forms`, and its term's name.
pub fn first_use<'a>(forms: &[(String, &'a str)], words: &str) -> Option<(&'a str, Range<usize>)> {
    let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '-';
    let (lower, mut start) = (words.to_ascii_lowercase(), 0);
    for word in lower.split_inclusive(|sign| !is_in_word(sign)) {
        let rest = &lower[start..];
        for (form, name) in forms {
            let Some(after) = rest.strip_prefix(form.as_str()) else { continue };
            let after = after.strip_prefix('s').unwrap_or(after);
            if !after.starts_with(is_in_word) {
                return Some((name, start..lower.len() - after.len()));
            }
        }
        start += word.len();
    }
    None
}
