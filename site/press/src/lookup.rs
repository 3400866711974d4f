//! Picking rows and cells from one of our tables, or from a CSV file.

use crate::prelude::*;

pub fn column(sheet: &Sheet, name: &str) -> Result<usize> {
    let index = sheet.header.iter().position(|column| column == name);
    index.with_context(|| format!("there is no column called “{name}”"))
}

/// The rows that match `row`, which is written like a query. `*` matches any, and `~` in place of `=` allows for rounding.
pub fn rows<'a>(sheet: &'a Sheet, row: &str) -> Result<Vec<&'a Vec<String>>> {
    let mut rows: Vec<_> = sheet.rows.iter().collect();
    for pair in row.split('&').filter(|&pair| pair != "*") {
        let (name, value) = pair.split_once(['=', '~']).context("a row is picked by COLUMN=VALUE")?;
        let (index, value) = (column(sheet, name)?, value.replace('+', " "));
        let slack = if pair.contains('~') { 0.005 } else { 0.0 };
        rows.retain(|row| match row[index].parse::<f64>().ok().zip(number::parse(&value)) {
            Some((found, wanted)) => (found as f32 - wanted).abs() <= slack * wanted.abs(),
            None => row[index] == value,
        });
    }
    Ok(rows)
}

pub fn cell<'a>(sheet: &'a Sheet, row: &str, name: &str) -> Result<&'a str> {
    let rows = rows(sheet, row)?;
    let [found] = rows[..] else { bail!("{} rows match “{row}”, and exactly one must", rows.len()) };
    Ok(&found[column(sheet, name)?])
}

pub fn number(sheet: &Sheet, row: &str, name: &str) -> Result<f64> {
    let cell = cell(sheet, row, name)?;
    cell.parse().ok().with_context(|| format!("“{cell}” is not a number"))
}
