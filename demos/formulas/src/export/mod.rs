//! Writes a program in another language. Only its tree is used, so nothing but formulas can get into the result.

mod javascript;
mod python;

use paperwind_kit::Settings;

use crate::{Mistake, Program};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    JavaScript,
    Python,
}

impl Language {
    /// Each with its name on the command line, its files' ending, and what it is in words.
    pub const ALL: [(Self, &'static str, &'static str, &'static str); 2] =
        [(Self::JavaScript, "js", "html", "JavaScript"), (Self::Python, "python", "py", "NumPy")];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|known| known.1.eq_ignore_ascii_case(name)).map(|known| known.0)
    }

    /// The program in these settings, with its sliders as they stand.
    pub fn write(self, settings: &Settings) -> Result<String, Mistake> {
        let program = &Program::read(settings.text())?;
        let (sliders, seed) = (&program.slider_values(settings), settings.seed);
        let (frame, solver) = match self {
            Self::JavaScript => (include_str!("frame.html"), javascript::solver(program, sliders)),
            Self::Python => (include_str!("frame.py.txt"), python::solver(program, sliders)),
        };
        let (columns, rows) = program.grid;
        let numbers =
            [("$COLUMNS", columns.to_string()), ("$ROWS", rows.to_string()), ("$SEED", seed.to_string())];
        let frame =
            numbers.into_iter().fold(frame.to_string(), |text, (gap, number)| text.replace(gap, &number));
        Ok(frame.replace("$SOLVER", solver.trim_end()))
    }
}

/// A reader's names are in lower case, and each of a frame's own has a capital. So only a language's own words can clash.
fn safe(name: &str, reserved: &str) -> String {
    let is_clash = reserved.split_whitespace().any(|word| word == name.trim_end_matches('_'));
    if is_clash { format!("{name}_") } else { name.into() }
}

fn indented(text: &str, by: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("{by}{line}\n") }).collect()
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
