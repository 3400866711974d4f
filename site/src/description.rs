//! A picture in words, which follow its demo's settings.

use paperwind_kit::spec::Kind;
use paperwind_kit::{Settings, number};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Description {
    pub pieces: Vec<Piece>,
    /// The parameters' values that its plain words were written for.
    pub written_for: Vec<f32>,
}

/// A parameter goes by its index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Piece {
    Words(String),
    Value(usize),
    /// The first case that holds is said.
    Clause(usize, Vec<Case>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    /// It holds from the lower to the higher of any of these.
    pub spans: Vec<(f32, f32)>,
    pub pieces: Vec<Piece>,
}

/// JSON has no infinity, so the largest number stands for it in a description.
pub fn finite(value: f32) -> f32 {
    value.min(f32::MAX)
}

impl Case {
    pub fn holds(&self, value: f32) -> bool {
        self.spans.iter().any(|&(low, high)| (low..=high).contains(&finite(value)))
    }
}

impl Description {
    /// It ends by naming each setting that has changed, unless its own words follow that one.
    pub fn words(&self, settings: &Settings) -> String {
        let (mut words, mut followed) = (String::new(), Vec::new());
        say(&self.pieces, settings, &mut words, &mut followed);
        for (index, param) in settings.spec().params.iter().enumerate() {
            let has_changed = self.written_for.get(index) != Some(&finite(settings.values()[index]));
            if has_changed && settings.has_effect(index) && !followed.contains(&index) {
                words += &format!(" {}: {}.", param.label, value_in_words(settings, index));
            }
        }
        words
    }
}

fn say(pieces: &[Piece], settings: &Settings, words: &mut String, followed: &mut Vec<usize>) {
    for piece in pieces {
        match piece {
            Piece::Words(more) => {
                // A case has no spaces at its ends, though it may be a whole sentence.
                let opens_sentence = words.ends_with('.') && more.starts_with(char::is_uppercase);
                words.extend([if opens_sentence { " " } else { "" }, more]);
            }
            &Piece::Value(index) => {
                *words += &value_in_words(settings, index);
                followed.push(index);
            }
            Piece::Clause(index, cases) => {
                if let Some(case) = cases.iter().find(|case| case.holds(settings.values()[*index])) {
                    say(&case.pieces, settings, words, followed);
                }
                // A case may cover many values, and then it does not say which.
                let value = finite(settings.values()[*index]);
                let is_exact = |case: &Case| case.spans == [(value, value)];
                followed.extend(cases.iter().any(is_exact).then_some(*index));
            }
        }
    }
}

/// A setting as its control shows it.
pub(crate) fn value_in_words(settings: &Settings, index: usize) -> String {
    let (param, value) = (&settings.spec().params[index], settings.values()[index]);
    match param.kind {
        Kind::Number(range) if value.is_finite() => {
            format!("{} {}", number::brief(value.into(), 6), range.unit).trim_end().into()
        }
        Kind::Number(_) => param.spell(value),
        Kind::Choice(options) => options[value as usize].1.into(),
        Kind::Switch => if value == 0.0 { "off" } else { "on" }.into(),
        Kind::Text(_) if param.is_program => paperwind_kit::program::label(settings.text()),
        Kind::Text(_) => settings.text().into(),
    }
}
