//! Writes a program in another language. Only its tree is used, so nothing but formulas can get into the result.

mod javascript;
mod python;
mod text;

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
