//! The published figures that the checks chart. They are the files in `content/data/`.

use super::sheet::Sheet;

macro_rules! data {
    ($name:literal) => {
        Published($name, include_str!(concat!("../../../content/data/", $name, ".csv")))
    };
}

pub const GHIA_U: Published = data!("ghia1982-u-vertical-centreline");
pub const GHIA_V: Published = data!("ghia1982-v-horizontal-centreline");
pub const BOTELLA: Published = data!("botella1998-re1000-centrelines");
pub const DE_VAHL_DAVIS: Published = data!("de-vahl-davis1983");
pub const CLEVER_BUSSE: Published = data!("clever-busse1974");
pub const DFG_STEADY: Published = data!("dfg1996-2d1-re20");
pub const DFG_SHEDDING: Published = data!("dfg1996-2d2-re100");
pub const NACA_0012: Published = data!("naca0012-re1000");
pub const BLUFF_BODIES: Published = data!("bluff-bodies");
pub const MARTIN_MOYCE: Published = data!("martin-moyce1952-front-n2-2");

/// A CSV file: its name and its text.
#[derive(Clone, Copy)]
pub struct Published(&'static str, &'static str);

impl Published {
    /// Panics, naming the file, if the column is missing or has a bad cell. That fails the site's build.
    pub fn column(self, name: &str) -> impl Iterator<Item = f32> + use<> {
        self.read(|sheet| sheet.numbers(name)).into_iter()
    }

    pub fn words(self, name: &str) -> Vec<String> {
        self.read(|sheet| Ok(sheet.column(name)?.cloned().collect()))
    }

    fn read<T>(self, part: impl FnOnce(&Sheet) -> Result<T, String>) -> T {
        let sheet = Sheet::from_csv(self.1).map_err(|error| error.to_string());
        sheet
            .and_then(|sheet| part(&sheet))
            .unwrap_or_else(|cause| panic!("content/data/{}.csv: {cause}", self.0))
    }

    pub fn points(self, x: &str, y: &str) -> Vec<(f32, f32)> {
        self.column(x).zip(self.column(y)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_as_a_spreadsheet_saves_it() {
        assert_eq!(
            Published("sample", "\u{feff}\"T\",Z\r\n1,\"2.5\"\r\n\r\n").points("T", "Z"),
            [(1.0, 2.5)]
        );
    }

    #[test]
    #[should_panic(expected = "content/data/sample.csv: row 2 of “Z” is “n/a”, which is not a number")]
    fn a_bad_cell_is_not_dropped() {
        Published("sample", "T,Z\n1,2\n3,n/a\n4,5\n").points("T", "Z");
    }

    #[test]
    #[should_panic(expected = "content/data/sample.csv: there is no column called “z”")]
    fn a_missing_column_is_not_taken_for_an_empty_one() {
        Published("sample", "T,Z\n1,2\n").points("T", "z");
    }
}
