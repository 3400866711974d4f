//! Rows of text under a header: what every table, run and sweep comes out as.

use serde::{Deserialize, Serialize};

use super::number;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn to_csv(&self) -> String {
        let mut writer = csv_writer(Vec::new());
        for record in [&self.header].into_iter().chain(&self.rows) {
            writer.write_record(record).expect("rows are as long as the header");
        }
        String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("cells are text")
    }

    /// Cells parted by tabs, which any spreadsheet takes from the clipboard. Numbers get the reader's decimal sign.
    pub fn to_pasteable(&self, decimal_sign: char) -> String {
        let spell = |cell: &String| match number::parse(cell) {
            Some(_) => cell.replace('.', decimal_sign.encode_utf8(&mut [0; 4])),
            None => as_text(cell),
        };
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        for record in [&self.header].into_iter().chain(&self.rows) {
            writer.write_record(record.iter().map(spell)).expect("rows are as long as the header");
        }
        String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("cells are text")
    }

    pub fn column(&self, name: &str) -> Result<impl Iterator<Item = &String>, String> {
        let index = self.header.iter().position(|column| column == name);
        let index = index.ok_or_else(|| format!("there is no column called “{name}”"))?;
        Ok(self.rows.iter().map(move |row| &row[index]))
    }

    /// A whole column, or else what is wrong with it.
    pub fn numbers(&self, name: &str) -> Result<Vec<f32>, String> {
        let read = |(row, cell): (u32, &String)| {
            number::parse(cell)
                .ok_or_else(|| format!("row {row} of “{name}” is “{cell}”, which is not a number"))
        };
        (1..).zip(self.column(name)?).map(read).collect()
    }

    pub fn from_csv(text: &str) -> Result<Self, csv::Error> {
        Self::from_delimited(text, b',')
    }

    pub fn from_delimited(text: &str, delimiter: u8) -> Result<Self, csv::Error> {
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text.as_bytes());
        let owned = |record: &csv::StringRecord| record.iter().map(String::from).collect();
        let header = owned(reader.headers()?);
        let rows = reader.records().map(|record| record.map(|record| owned(&record)));
        Ok(Self { header, rows: rows.collect::<Result<_, _>>()? })
    }
}

/// What somebody typed, as a cell that no spreadsheet takes for a formula.
pub fn as_text(typed: &str) -> String {
    let is_formula = typed.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = number::parse(&typed.replacen(',', ".", 1)).is_some();
    if is_formula && !is_number { format!("'{typed}") } else { typed.into() }
}

/// Writes RFC 4180, which ends each line with CR LF.
pub fn csv_writer<W: std::io::Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out)
}
