//! Finding a reader's words in a text, however either is typeset.

/// Signs that are read as the plain ones after them.
const FOLDS: [(&str, char); 14] = [
    ("₀⁰", '0'),
    ("₁¹", '1'),
    ("₂²", '2'),
    ("₃³", '3'),
    ("₄⁴", '4'),
    ("àáâäå", 'a'),
    ("ç", 'c'),
    ("èéêë", 'e'),
    ("ìíîï", 'i'),
    ("ñ", 'n'),
    ("òóôöø", 'o'),
    ("ùúûü", 'u'),
    ("µ", 'μ'),
    // So that vaporize finds vaporise.
    ("z", 's'),
];

/// The plain words and numbers in a text. Any dash divides them; an apostrophe, or a comma in a number, does not.
pub fn terms(text: &str) -> Vec<String> {
    let fold = |sign: char| FOLDS.iter().find(|fold| fold.0.contains(sign)).map_or(sign, |fold| fold.1);
    let signs: Vec<_> = text.to_lowercase().chars().filter(|sign| !"'’".contains(*sign)).map(fold).collect();
    let is_digit = |index: usize| signs.get(index).is_some_and(char::is_ascii_digit);
    let plain = signs.iter().enumerate().filter_map(|(index, &sign)| match sign {
        ',' | '.' if is_digit(index.wrapping_sub(1)) && is_digit(index + 1) => (sign == '.').then_some(sign),
        _ => Some(if sign.is_alphanumeric() { sign } else { ' ' }),
    });
    plain.collect::<String>().split_whitespace().map(String::from).collect()
}

/// A text, word by word, each with its terms.
pub struct Passage(Vec<(String, Vec<String>)>);

impl Passage {
    pub fn new(text: &str) -> Self {
        Self(text.split_whitespace().map(|word| (word.into(), terms(word))).collect())
    }

    fn has(&self, word: usize, wanted: &str) -> bool {
        self.0[word].1.iter().any(|term| term.starts_with(wanted))
    }

    pub fn count(&self, wanted: &str) -> usize {
        (0..self.0.len()).filter(|&word| self.has(word, wanted)).count()
    }

    /// The word at which most of the terms come close together, and how many those are.
    pub fn best_place(&self, wanted: &[String]) -> (usize, usize) {
        let starts = (0..self.0.len()).filter(|&word| wanted.iter().any(|term| self.has(word, term)));
        let near = |start: usize| {
            let words = start..(start + wanted.len() + 1).min(self.0.len());
            wanted.iter().filter(|term| words.clone().any(|word| self.has(word, term))).count()
        };
        let places = starts.map(|start| (start, near(start)));
        places.min_by_key(|place| std::cmp::Reverse(place.1)).unwrap_or_default()
    }

    /// The words about the best place, each with whether it matched.
    pub fn excerpt(&self, wanted: &[String]) -> Vec<(String, bool)> {
        let first = self.best_place(wanted).0.saturating_sub(8);
        let last = (first + 28).min(self.0.len());
        let words = (first..last)
            .map(|word| (self.0[word].0.clone(), wanted.iter().any(|term| self.has(word, term))));
        let dots = |is_cut: bool| is_cut.then(|| ("…".into(), false));
        dots(first > 0).into_iter().chain(words).chain(dots(last < self.0.len())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typesetting_makes_no_difference() {
        let alike =
            [("CO₂", "co2"), ("Gauss–Seidel", "gauss-seidel"), ("Müller’s", "mullers"), ("3,072.", "3072")];
        for (printed, typed) in alike {
            assert_eq!(terms(printed), terms(typed));
        }
        assert_eq!(terms("(0.841), so"), ["0.841", "so"]);
    }

    #[test]
    fn the_excerpt_is_where_the_words_come_together() {
        let passage = Passage::new(&format!("wind {} a shared wind blows", "and ".repeat(40)));
        let marked: Vec<_> =
            passage.excerpt(&terms("Shared WIND")).into_iter().filter(|word| word.1).collect();
        assert_eq!(marked, [("shared".into(), true), ("wind".into(), true)]);
    }
}
