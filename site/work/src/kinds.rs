//! The formats of a reader's work. Readers have these stored, so a change to one needs a new `FORMAT` and a migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use crate::curves::{Curve, CurveSeries, Curves, Points};
use crate::shelf::Work;

/// Whatever a demo lets its reader build: a drawing, a set-up or a shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Making {
    /// The option that it starts from, as a query spells it. If it is empty, it is the usual one.
    pub set_up: String,
    /// As its demo spells it. `None` while it is just as that set-up gives it.
    pub text: Option<String>,
    /// All the demo's settings, as they last stood.
    pub query: String,
    /// A small JPEG, in base64, to know it by.
    pub picture: Option<String>,
}

impl Work for Making {
    const KIND: &str = "made";

    fn is_blank(&self) -> bool {
        self.text.is_none()
    }

    fn covers(&self, older: &Self) -> bool {
        (&self.set_up, &self.text) == (&older.set_up, &older.text)
    }
}

/// The settings that the reader chose, in a demo that remembers them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub query: String,
}

impl Work for Preferences {
    const KIND: &str = "settings";

    fn covers(&self, _: &Self) -> bool {
        true
    }
}

/// What each try gave, by the settings that it was made with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tries(pub Vec<(String, Vec<f32>)>);

impl Work for Tries {
    const KIND: &str = "tries";

    fn covers(&self, older: &Self) -> bool {
        older.0.iter().all(|(case, _)| self.0.iter().any(|tried| tried.0 == *case))
    }
}

/// A value for each column of a table of readings, by name.
pub type Reading = BTreeMap<String, String>;

/// What a reader has typed and recorded. Answers to questions that a page no longer asks are kept, unseen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    pub answers: BTreeMap<String, String>,
    pub readings: Vec<Reading>,
}

impl Work for Notebook {
    const KIND: &str = "notebook";

    fn covers(&self, older: &Self) -> bool {
        let has = |(name, text): (&String, &String)| {
            self.answers.get(name).is_some_and(|now| now.starts_with(text))
        };
        older.answers.iter().all(has) && self.readings.starts_with(&older.readings)
    }
}

/// Measure's sweep: its form, and the results of the last one that finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    /// The text in each field, by its name.
    pub form: BTreeMap<String, String>,
    /// The settings that the results were found with.
    pub query: String,
    /// As `paperwind sweep` prints them.
    pub csv: String,
    /// The query and the CSV of each sweep that has been kept, to compare with others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub compared: Vec<(String, String)>,
}

impl Work for Sweep {
    const KIND: &str = "sweep";

    fn is_blank(&self) -> bool {
        self.csv.is_empty()
    }

    fn covers(&self, older: &Self) -> bool {
        (&self.query, &self.csv) == (&older.query, &older.csv)
            && older.compared.iter().all(|sweep| self.compared.contains(sweep))
    }
}
