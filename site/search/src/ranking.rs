//! Scoring the sections. The base is BM25F (Robertson and Zaragoza, 2009): rare words count most, repeats count
//! less and less, and a heading counts for more than text.

use crate::index::Section;
use crate::question::{Question, Term};

/// What one use of a word counts for, where one in text of the usual length is 1.
const IN_HEADING: f32 = 4.0;
const IN_KEYWORDS: f32 = 3.0;
const IN_PAGE_TITLE: f32 = 1.0;
/// BM25's usual k₁ and b.
const SATURATION: f32 = 1.2;
const LENGTH_MATTERS: f32 = 0.75;
/// The most that is added for a heading that says just what was asked, for one that has its small words too,
/// and for words that come close together.
const SAME_HEADING: f32 = 0.6;
const SMALL_WORDS: f32 = 0.15;
const TOGETHER: f32 = 0.3;
/// Words are together if they are within this many.
const SPAN: usize = 10;
/// A section that lacks a word is left out below this share of the best score.
const WORTH_SHOWING: f32 = 0.2;

pub struct Hit<'a> {
    pub(crate) section: &'a Section,
    /// The place in its text where the words come together.
    pub(crate) place: usize,
    pub has_every_word: bool,
    score: f32,
}

impl Hit<'_> {
    /// From the top of the site.
    pub fn address(&self) -> &str {
        &self.section.address
    }

    pub fn kind(&self) -> &str {
        &self.section.kind
    }
}

impl Term {
    fn best_in(&self, words: &[usize]) -> f32 {
        words.iter().map(|&word| self.fits[word]).fold(0.0, f32::max)
    }

    fn best_in_section(&self, section: &Section) -> f32 {
        let fields = [&section.heading, &section.keywords, &section.page, &section.text];
        fields.into_iter().map(|words| self.best_in(words)).fold(0.0, f32::max)
    }

    fn rarity(&self, sections: &[Section]) -> f32 {
        let holders: f32 = sections.iter().map(|section| self.best_in_section(section).powi(2)).sum();
        if holders == 0.0 { 0.0 } else { ((sections.len() as f32 + 1.0) / (holders + 0.5)).ln() }
    }

    /// From 0 to 1. `length` is the text's, over the usual.
    fn strength(&self, section: &Section, length: f32) -> f32 {
        if self.is_small {
            return 0.0;
        }
        let in_text: f32 = section.text.iter().map(|&word| self.fits[word]).sum();
        let uses = IN_HEADING * self.best_in(&section.heading)
            + IN_KEYWORDS * self.best_in(&section.keywords)
            + IN_PAGE_TITLE * self.best_in(&section.page)
            + in_text / (1.0 - LENGTH_MATTERS + LENGTH_MATTERS * length);
        self.best_in_section(section) * uses / (uses + SATURATION)
    }
}

impl<'a> Question<'a> {
    /// Best first.
    pub fn hits(&self) -> Vec<Hit<'a>> {
        let sections = &self.index.sections;
        let rarities: Vec<_> = self.terms.iter().map(|term| term.rarity(sections)).collect();
        let usual_length =
            sections.iter().map(|section| section.text.len()).sum::<usize>() as f32 / sections.len() as f32;
        let mut hits: Vec<Hit> = Vec::new();
        for hit in sections.iter().filter_map(|section| self.hit(section, &rarities, usual_length)) {
            hits.insert(hits.partition_point(|other| other.score >= hit.score), hit);
        }
        let least = hits.first().map_or(0.0, |best| WORTH_SHOWING * best.score);
        hits.retain(|hit| hit.has_every_word || hit.score >= least);
        hits
    }

    /// `None` if it has under a third of the words.
    fn hit(&self, section: &'a Section, rarities: &[f32], usual_length: f32) -> Option<Hit<'a>> {
        let asked = self.subjects().count();
        let found = self.subjects().filter(|term| term.best_in_section(section) > 0.0).count();
        if found == 0 || 3 * found < asked {
            return None;
        }
        let length = section.text.len() as f32 / usual_length;
        let strengths = self.terms.iter().map(|term| term.strength(section, length));
        let base: f32 = strengths.zip(rarities).map(|(strength, rarity)| strength * rarity).sum();
        let covered = self.share(rarities, &|term| term.best_in_section(section));
        let same_heading =
            self.share(rarities, &|term| term.best_in(&section.heading)) * self.share_asked(&section.heading);
        let (place, together) = self.best_place(&section.text, rarities);
        let small = self.terms.iter().filter(|term| term.is_small).map(|term| term.best_in(&section.heading));
        let small_words = small.sum::<f32>() / (self.terms.len() - asked).max(1) as f32;
        let bonus = SAME_HEADING * same_heading + SMALL_WORDS * small_words + TOGETHER * together;
        let score = section.standing * base * covered.sqrt() * (1.0 + bonus);
        Some(Hit { section, place, has_every_word: found == asked, score })
    }

    /// How much of the question is met, if each term is met by `fit`. Rare words are most of it.
    fn share(&self, rarities: &[f32], fit: &dyn Fn(&Term) -> f32) -> f32 {
        let (mut met, mut whole) = (0.0, 0.0);
        for (term, rarity) in self.terms.iter().zip(rarities).filter(|(term, _)| !term.is_small) {
            met += rarity * fit(term);
            whole += rarity;
        }
        met / whole
    }

    /// How much of a heading was asked for.
    fn share_asked(&self, heading: &[usize]) -> f32 {
        let telling = || heading.iter().filter(|&&word| !self.index.words[word].is_small);
        telling().map(|&word| self.fit(word)).sum::<f32>() / telling().count().max(1) as f32
    }

    /// How well one of the index's words stands for anything that was asked.
    pub(crate) fn fit(&self, word: usize) -> f32 {
        self.subjects().map(|term| term.fits[word]).fold(0.0, f32::max)
    }

    /// The first place in a text where the most of the question comes together, and what share that is.
    fn best_place(&self, text: &[usize], rarities: &[f32]) -> (usize, f32) {
        let mut best = (0, 0.0);
        for start in (0..text.len()).filter(|&start| self.fit(text[start]) > 0.0) {
            let span = &text[start..text.len().min(start + SPAN)];
            let share = self.share(rarities, &|term| term.best_in(span));
            if share > best.1 {
                best = (start, share);
            }
        }
        best
    }
}
