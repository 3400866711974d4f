//! Picking rows and cells from one of our tables, or from a CSV file.

use std::fmt::Display;

use paperwind_scenes::tables::Cell;

use crate::prelude::*;

pub trait Entry: Display {
    fn value(&self) -> Option<f64>;
}

impl Entry for String {
    fn value(&self) -> Option<f64> {
        self.parse().ok()
    }
}

impl Entry for Cell {
    fn value(&self) -> Option<f64> {
        match *self {
            // Plain widening would make 0.1 into 0.10000000149, which is not the 0.1 of a claim or of a published file.
            Cell::Number(number) => number.to_string().parse().ok(),
            Cell::Count(count) => Some(count.into()),
            Cell::Text(_) => None,
        }
    }
}

pub struct Lookup<'a, E> {
    header: Vec<&'a str>,
    rows: &'a [Vec<E>],
}

impl<'a> Lookup<'a, Cell> {
    pub fn table(table: &'a Table) -> Self {
        Self { header: table.spec.columns.iter().map(|column| column.name).collect(), rows: &table.rows }
    }
}

impl<'a> Lookup<'a, String> {
    pub fn sheet(sheet: &'a Sheet) -> Self {
        Self { header: sheet.header.iter().map(String::as_str).collect(), rows: &sheet.rows }
    }
}

impl<'a, E: Entry> Lookup<'a, E> {
    pub fn column(&self, name: &str) -> Result<usize> {
        let index = self.header.iter().position(|&column| column == name);
        index.with_context(|| format!("there is no column called “{name}”"))
    }

    /// The rows that match `row`, which is written like a query. `*` matches any, and `~` in place of `=` allows for rounding.
    pub fn rows(&self, row: &str) -> Result<Vec<&'a Vec<E>>> {
        let mut rows: Vec<_> = self.rows.iter().collect();
        for pair in row.split('&').filter(|&pair| pair != "*") {
            let (name, value) = pair.split_once(['=', '~']).context("a row is picked by COLUMN=VALUE")?;
            let (index, value) = (self.column(name)?, value.replace('+', " "));
            let slack = if pair.contains('~') { 0.005 } else { 0.0 };
            rows.retain(|row| match row[index].value().zip(number::parse(&value)) {
                Some((found, wanted)) => (found as f32 - wanted).abs() <= slack * wanted.abs(),
                None => row[index].to_string() == value,
            });
        }
        Ok(rows)
    }

    pub fn cell(&self, row: &str, column: &str) -> Result<&'a E> {
        let rows = self.rows(row)?;
        let [found] = rows[..] else { bail!("{} rows match “{row}”, and exactly one must", rows.len()) };
        Ok(&found[self.column(column)?])
    }

    pub fn number(&self, row: &str, column: &str) -> Result<f64> {
        let cell = self.cell(row, column)?;
        cell.value().with_context(|| format!("“{cell}” is not a number"))
    }
}
