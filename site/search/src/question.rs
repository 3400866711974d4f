//! Reading what was typed: which of the site's words each typed word may mean.

use crate::index::{Index, Spelling};
use crate::words::{is_degree_of, is_small, spellings, stem};

/// Any more are left out.
pub const MOST_WORDS: usize = 24;

/// How well a comparative stands for its plain form, and a less common guess for a slip.
const SECOND_BEST: f32 = 0.6;

pub struct Question<'a> {
    pub(crate) index: &'a Index,
    pub(crate) terms: Vec<Term>,
    /// Each word that the site does not have, and what it was taken for.
    pub corrections: Vec<(String, String)>,
    /// Words that are like nothing on the site.
    pub unknown: Vec<String>,
    /// It had more than [`MOST_WORDS`].
    pub is_cut: bool,
}

/// One typed word.
pub(crate) struct Term {
    /// For each of the index's words, how well it stands for this one, from 0 to 1.
    pub fits: Vec<f32>,
    pub is_small: bool,
}

impl<'a> Question<'a> {
    pub fn new(index: &'a Index, typed: &str) -> Self {
        let mut words = spellings(typed);
        let is_cut = words.len() > MOST_WORDS;
        words.truncate(MOST_WORDS);
        let mut question = Self { index, terms: vec![], corrections: vec![], unknown: vec![], is_cut };
        for (place, word) in words.iter().enumerate() {
            if !words[..place].contains(word) {
                question.read(word, &joined(index, &words, place));
            }
        }
        // "How" alone is still worth looking for.
        if question.terms.iter().all(|term| term.is_small) {
            question.terms.iter_mut().for_each(|term| term.is_small = false);
        }
        question
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// `compounds` are the stems that it makes with a neighbour.
    fn read(&mut self, word: &str, compounds: &[usize]) {
        let mut meant: Vec<_> = compounds.iter().map(|&stem| (stem, 1.0)).collect();
        meant.extend(place_of(self.index, word).map(|stem| (stem, 1.0)));
        if !meant.is_empty() || is_small(word) {
            return self.add(&meant, is_small(word));
        }
        let (edits, guesses) = guesses(self.index, word);
        if edits > 1
            && let Some(halves) = halves(self.index, word)
        {
            self.corrections.push((word.into(), halves.join(" ")));
            return halves.into_iter().for_each(|half| self.read(half, &[]));
        }
        let Some(likeliest) = guesses.iter().max_by_key(|guess| guess.uses) else {
            self.unknown.push(word.into());
            return self.add(&[], false);
        };
        self.corrections.push((word.into(), likeliest.letters.clone()));
        meant.extend(guesses.iter().map(|guess| (guess.stem, SECOND_BEST)));
        meant.push((likeliest.stem, 1.0));
        self.add(&meant, is_small(&likeliest.letters));
    }

    /// Adds a term that means these stems, each so surely, and their relatives less so.
    fn add(&mut self, meant: &[(usize, f32)], is_small: bool) {
        let Index { stems, families, words, .. } = self.index;
        let mut fits = vec![0.0_f32; stems.len()];
        let mut raise = |stem: usize, fit: f32| fits[stem] = fits[stem].max(fit);
        for &(stem, fit) in meant {
            raise(stem, fit);
            if fit < 1.0 || is_small {
                continue;
            }
            for family in families.iter().filter(|family| family.stems.contains(&stem)) {
                family.stems.iter().for_each(|&relative| raise(relative, family.likeness));
            }
            for (other, letters) in stems.iter().enumerate() {
                if is_degree_of(letters, &stems[stem]) || is_degree_of(&stems[stem], letters) {
                    raise(other, SECOND_BEST);
                }
            }
        }
        let best = |stems: &[usize]| stems.iter().map(|&stem| fits[stem]).fold(0.0, f32::max);
        self.terms.push(Term { fits: words.iter().map(|word| best(&word.stems)).collect(), is_small });
    }

    /// The terms that say what it is about.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| !term.is_small)
    }
}

fn place_of(index: &Index, word: &str) -> Option<usize> {
    let stem = stem(word);
    index.stems.iter().position(|known| *known == stem)
}

/// The site's words that this one makes with the one before or after it, as "multi grid" does.
fn joined(index: &Index, words: &[String], place: usize) -> Vec<usize> {
    let pairs = words[place.saturating_sub(1)..words.len().min(place + 2)].windows(2);
    let can_join = |word: &String| word.len() > 1 && word.chars().all(char::is_alphabetic);
    pairs
        .filter(|pair| pair.iter().all(can_join))
        .filter_map(|pair| place_of(index, &pair.concat()))
        .collect()
}

/// Two of the site's words that were run together, as in "windtunnel".
fn halves<'a>(index: &Index, word: &'a str) -> Option<[&'a str; 2]> {
    let is_known =
        |half: &str| half.len() > 2 && index.spellings.iter().any(|spelling| spelling.letters == half);
    let mut cuts = word.char_indices().map(|(middle, _)| [&word[..middle], &word[middle..]]);
    cuts.find(|halves| halves.iter().all(|half| is_known(half)))
}

/// The spellings nearest to a word that the site does not have, and how many edits away they are.
fn guesses<'a>(index: &'a Index, word: &str) -> (usize, Vec<&'a Spelling>) {
    let (mut fewest, mut nearest) = (usize::MAX, Vec::new());
    for spelling in &index.spellings {
        let Some(edits) = edits(word, &spelling.letters) else { continue };
        if edits < fewest {
            fewest = edits;
            nearest.clear();
        }
        if edits == fewest {
            nearest.push(spelling);
        }
    }
    (fewest, nearest)
}

/// `None` if they are too far apart for a slip. A word that is only unfinished needs no edits.
fn edits(typed: &str, known: &str) -> Option<usize> {
    if known.starts_with(typed) {
        return Some(0);
    }
    // A number with another digit is another number.
    if typed.starts_with(|sign: char| sign.is_ascii_digit()) {
        return None;
    }
    // Short words are close to many others, and first letters are seldom wrong.
    let allowed = match (typed.chars().count(), typed.chars().next() == known.chars().next()) {
        (7.., true) => 2,
        (3.., true) | (6.., false) => 1,
        (4.., false) if known.ends_with(typed) => 1,
        _ => return None,
    };
    if typed.len().abs_diff(known.len()) > allowed {
        return None;
    }
    Some(strsim::osa_distance(typed, known)).filter(|&edits| edits <= allowed)
}
