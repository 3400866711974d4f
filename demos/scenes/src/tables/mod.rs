//! The data tables, each computed by the engine that runs the demos.

mod grip;
mod gust;
mod heat_draw;
pub mod leftover;
pub mod lift_off;
pub mod multigrid;
mod reach;
mod thresholds;

use std::fmt;

use crate::number;
use crate::plot::Plot;

pub static TABLES: &[&TableSpec] = &[
    &gust::TABLE,
    &grip::TABLE,
    &reach::TABLE,
    &multigrid::TABLE,
    &thresholds::TABLE,
    &heat_draw::TABLE,
    &lift_off::TABLE,
    &leftover::TABLE,
];

pub fn find(name: &str) -> Result<&'static TableSpec, String> {
    TABLES.iter().copied().find(|table| table.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = TABLES.iter().map(|table| table.name).collect();
        format!("there is no table called “{name}”; the tables are {}", names.join(", "))
    })
}

pub struct TableSpec {
    pub name: &'static str,
    pub title: &'static str,
    pub method: &'static str,
    pub columns: &'static [Column],
    rows: fn() -> Vec<Vec<Cell>>,
    plot: fn(&Table) -> Plot,
}

impl TableSpec {
    pub fn compute(&'static self) -> Table {
        Table { spec: self, rows: (self.rows)() }
    }
}

pub struct Column {
    pub name: &'static str,
    pub unit: &'static str,
    pub digits: Digits,
}

impl Column {
    const fn new(name: &'static str, unit: &'static str, digits: Digits) -> Self {
        Self { name, unit, digits }
    }

    /// A cell as the page shows it. The CSV has every digit.
    pub fn show(&self, cell: Cell) -> String {
        match (cell, self.digits) {
            (Cell::Number(value), Digits::Decimals(decimals)) => number::fixed(value.into(), decimals),
            (Cell::Number(value), Digits::Significant(figures)) => number::significant(value.into(), figures),
            _ => cell.to_string(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    Decimals(usize),
    Significant(usize),
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Number(f32),
    Text(&'static str),
}

impl Cell {
    /// Not a number if the cell holds text.
    pub fn number(self) -> f32 {
        if let Self::Number(value) = self { value } else { f32::NAN }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => value.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

pub struct Table {
    pub spec: &'static TableSpec,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn plot(&self) -> Plot {
        (self.spec.plot)(self)
    }

    pub fn to_csv(&self) -> String {
        let mut writer = csv_writer(Vec::new());
        let header = self.spec.columns.iter().map(|column| column.name.to_string()).collect();
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::to_string).collect::<Vec<_>>());
        for record in [header].into_iter().chain(rows) {
            writer.write_record(record).expect("rows are as long as the header");
        }
        String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("cells are text")
    }

    fn points(&self, x: usize, y: usize) -> impl Iterator<Item = (f32, f32)> {
        self.rows.iter().map(move |row| (row[x].number(), row[y].number()))
    }
}

/// Writes RFC 4180, which ends each line with CR LF.
pub fn csv_writer<W: std::io::Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out)
}
