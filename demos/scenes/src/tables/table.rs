//! What a table is.

use std::fmt;

use paperwind_kit::plot::Plot;
use paperwind_kit::sheet::Sheet;
use paperwind_kit::{Outcome, Progress, Spec, number};

use crate::Run;

pub struct TableSpec {
    pub name: &'static str,
    pub title: &'static str,
    pub method: &'static str,
    pub columns: &'static [Column],
    pub rows: Rows,
    pub(super) plot: fn(&Table) -> Plot,
}

pub enum Rows {
    Quick(fn() -> Vec<Vec<Cell>>),
    /// Read from the recorded benchmark. No two timings agree, so these cannot be recomputed.
    Measured(fn() -> Vec<Vec<Cell>>),
    Runs(Runs),
}

/// Rows from running one demo to its end, several times.
pub struct Runs {
    pub demo: &'static str,
    /// The coarsest comes first.
    pub queries: &'static [&'static str],
    /// Adds a finished run's rows to those so far.
    add: AddRows,
    /// It takes too long to repeat in every build, so it is kept in `content/computed/`.
    is_slow: bool,
    /// The queries are a sample of unlike cases, too many for a key to follow each to its end.
    pub is_sample: bool,
}

type AddRows = fn(&Run, &mut Vec<Vec<Cell>>);

impl Rows {
    pub(super) const fn of_runs(demo: &'static Spec, queries: &'static [&'static str], add: AddRows) -> Self {
        Self::Runs(Runs { demo: demo.id, queries, add, is_slow: false, is_sample: false })
    }

    pub(super) const fn slow(mut self) -> Self {
        if let Self::Runs(runs) = &mut self {
            runs.is_slow = true;
        }
        self
    }

    pub(super) const fn sampled(mut self) -> Self {
        if let Self::Runs(runs) = &mut self {
            runs.is_sample = true;
        }
        self
    }
}

impl Runs {
    /// The rows of the first `count` queries. Panics if one of them is no result, and has no cell that says so.
    pub fn rows(&self, count: usize, progress: Progress<'_>) -> Vec<Vec<Cell>> {
        let mut rows = Vec::new();
        for (index, query) in self.queries.iter().take(count).enumerate() {
            let run =
                Run::finished(self.demo, query, &mut |share| progress((index as f32 + share) / count as f32));
            let run = run.expect("a table's queries are sound");
            let (demo, outcome) = (self.demo, run.outcome());
            (self.add)(&run, &mut rows);
            let is_marked = rows.last().is_some_and(|row| row.contains(&Cell::Text(outcome.name())));
            assert!(
                outcome == Outcome::Ok || is_marked,
                "no table may quote {demo} '{query}': it {}",
                outcome.words()
            );
        }
        rows
    }
}

impl TableSpec {
    pub fn compute(&'static self) -> Table {
        self.compute_with(&mut |_| {})
    }

    pub fn compute_with(&'static self, progress: Progress<'_>) -> Table {
        let rows = match &self.rows {
            Rows::Quick(rows) | Rows::Measured(rows) => rows(),
            Rows::Runs(runs) => runs.rows(runs.queries.len(), progress),
        };
        Table { spec: self, rows }
    }

    /// Its runs, if they take too long to repeat in every build.
    pub fn slow_runs(&self) -> Option<&Runs> {
        match &self.rows {
            Rows::Runs(runs) if runs.is_slow => Some(runs),
            _ => None,
        }
    }
}

pub struct Column {
    pub name: &'static str,
    pub unit: &'static str,
    pub digits: Digits,
}

pub(super) const fn decimals(name: &'static str, unit: &'static str, count: usize) -> Column {
    Column { name, unit, digits: Digits::Decimals(count) }
}

pub(super) const fn figures(name: &'static str, unit: &'static str, count: usize) -> Column {
    Column { name, unit, digits: Digits::Significant(count) }
}

pub(super) const fn whole(name: &'static str, unit: &'static str) -> Column {
    decimals(name, unit, 0)
}

pub(super) const fn words(name: &'static str) -> Column {
    Column { name, unit: "", digits: Digits::Words }
}

impl Column {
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
    /// Exact, where a number would be rounded.
    Count(u32),
    Text(&'static str),
}

impl Cell {
    /// Not a number if the cell holds text.
    pub fn number(self) -> f32 {
        match self {
            Self::Number(value) => value,
            Self::Count(count) => count as f32,
            Self::Text(_) => f32::NAN,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => value.fmt(out),
            Self::Count(count) => count.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

#[derive(Clone)]
pub struct Table {
    pub spec: &'static TableSpec,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// The inverse of [`Self::to_sheet`]. `None` if the columns are not this table's.
    pub fn from_sheet(spec: &'static TableSpec, sheet: Sheet) -> Option<Self> {
        let cell =
            |(text, column): (String, &Column)| match (column.digits, text.parse(), number::parse(&text)) {
                (Digits::Decimals(0), Ok(count), _) => Some(Cell::Count(count)),
                (Digits::Words, ..) => Some(Cell::Text(text.leak())),
                (.., value) => value.map(Cell::Number).or(text.is_empty().then_some(Cell::Text(""))),
            };
        if !sheet.header.iter().eq(spec.columns.iter().map(|column| column.name)) {
            return None;
        }
        let rows = sheet.rows.into_iter().map(|row| row.into_iter().zip(spec.columns).map(cell).collect());
        Some(Self { spec, rows: rows.collect::<Option<_>>()? })
    }

    pub fn plot(&self) -> Plot {
        (self.spec.plot)(self)
    }

    pub fn to_sheet(&self) -> Sheet {
        let header = self.spec.columns.iter().map(|column| column.name.into()).collect();
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::to_string).collect());
        Sheet { header, rows: rows.collect() }
    }

    pub fn to_csv(&self) -> String {
        self.to_sheet().to_csv()
    }

    /// A column against the first.
    pub(super) fn points(&self, column: usize) -> impl Iterator<Item = (f32, f32)> {
        self.rows.iter().map(move |row| (row[0].number(), row[column].number()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "no table may quote cavity 'grid=16&until=5': it did not settle"]
    fn a_table_refuses_a_run_that_is_no_result() {
        let cavity = crate::catalogue::find("cavity").unwrap();
        if let Rows::Runs(runs) = Rows::of_runs(cavity, &["grid=16", "grid=16&until=5"], |_, _| {}) {
            runs.rows(2, &mut |_| {});
        }
    }
}
