//! Making the index, which the press does.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::index::{Family, Index, Section, Spelling, Word};
use crate::words::{is_small, spellings, stem};

/// One section of one page.
#[derive(Default)]
pub struct Entry {
    pub address: String,
    /// What sort of page it is on, as a result shows it.
    pub kind: String,
    /// The title of its page, unless that is its heading.
    pub page: String,
    pub heading: String,
    /// Other names for its subject, which are never shown.
    pub keywords: String,
    pub text: String,
    /// How likely it is to be what a reader wants, whatever the words. Plain prose is 1.
    pub standing: f32,
}

/// Each line is a few words, with spaces between.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Synonyms {
    /// Forms of one word that no rule connects.
    pub same: Vec<String>,
    /// Different words for much the same thing.
    pub alike: Vec<String>,
}

impl Index {
    pub fn new(entries: &[Entry], synonyms: &Synonyms) -> Self {
        let mut builder = Builder::default();
        for entry in entries {
            let [page, heading, keywords, text] =
                [&entry.page, &entry.heading, &entry.keywords, &entry.text].map(|text| builder.text(text));
            let (address, kind, standing) = (entry.address.clone(), entry.kind.clone(), entry.standing);
            builder.index.sections.push(Section { address, kind, page, heading, keywords, text, standing });
        }
        for (lines, likeness) in [(&synonyms.same, 1.0), (&synonyms.alike, 0.7)] {
            for line in lines {
                let stems = spellings(line).iter().map(|letters| builder.spelling(letters)).collect();
                builder.index.families.push(Family { stems, likeness });
            }
        }
        builder.index
    }
}

/// The index so far, and where each thing is in it.
#[derive(Default)]
struct Builder {
    index: Index,
    stems: BTreeMap<String, usize>,
    spellings: BTreeMap<String, usize>,
    words: BTreeMap<String, usize>,
}

impl Builder {
    fn text(&mut self, text: &str) -> Vec<usize> {
        text.split_whitespace().map(|printed| self.word(printed)).collect()
    }

    fn word(&mut self, printed: &str) -> usize {
        let parts = spellings(printed);
        let stems = parts.iter().map(|letters| self.spelling(letters)).collect();
        let is_small = parts.iter().all(|letters| is_small(letters));
        *self.words.entry(printed.into()).or_insert_with(|| {
            self.index.words.push(Word { printed: printed.into(), stems, is_small });
            self.index.words.len() - 1
        })
    }

    /// Counts one use of it, and returns its stem's place.
    fn spelling(&mut self, letters: &str) -> usize {
        let place = *self.spellings.entry(letters.into()).or_insert_with(|| {
            let stem = *self.stems.entry(stem(letters)).or_insert_with_key(|stem| {
                self.index.stems.push(stem.clone());
                self.index.stems.len() - 1
            });
            self.index.spellings.push(Spelling { letters: letters.into(), stem, uses: 0 });
            self.index.spellings.len() - 1
        });
        self.index.spellings[place].uses += 1;
        self.index.spellings[place].stem
    }
}
