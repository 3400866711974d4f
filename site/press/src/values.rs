//! The `{{ … }}` references that put the engine's numbers into prose.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use paperwind_core::DT;
use paperwind_scenes::query::Query;
use paperwind_scenes::tables::{self, Table};
use paperwind_scenes::{Run, catalogue, facts, number};

use crate::results::TABLES;
use crate::source::Source;

pub struct Value {
    pub number: f64,
    /// Rounded as the reference asks.
    pub shown: String,
    /// Where it came from, in words.
    pub origin: String,
}

pub struct Values {
    content: PathBuf,
    /// Readouts by demo and query, since prose often quotes one run several times.
    runs: RefCell<HashMap<(String, String), Vec<f32>>>,
}

impl Values {
    pub fn new(content: PathBuf) -> Self {
        Self { content, runs: RefCell::default() }
    }

    pub fn table(&self, name: &str) -> Result<&Table> {
        let spec = tables::find(name).map_err(Error::msg)?;
        TABLES.iter().find(|table| table.spec.name == spec.name).context("every table is computed")
    }

    /// A term, or one term over another, and then perhaps `:2` for decimals or `:%0` for a percentage.
    pub fn evaluate(&self, reference: &str) -> Result<Value> {
        let (expression, format) =
            reference.split_once(" :").map_or((reference, None), |(a, b)| (a, Some(b.trim())));
        let (number, origin) = match expression.split_once(" / ") {
            Some((above, below)) => {
                let ((above, first), (below, second)) = (self.term(above)?, self.term(below)?);
                (above / below, format!("{first}, divided by: {second}"))
            }
            None => self.term(expression)?,
        };
        ensure!(number.is_finite(), "“{expression}” is not a number");
        let decimals = |text: &str| text.parse().ok().filter(|&decimals: &usize| decimals <= 9);
        let shown = match format.map(|format| (format.strip_prefix('%').and_then(decimals), decimals(format)))
        {
            None => number::brief(number, 3),
            Some((Some(decimals), _)) => number::fixed(100.0 * number, decimals),
            Some((_, Some(decimals))) => number::fixed(number, decimals),
            Some(_) => bail!("a value’s format is like :2 for two decimals, or :%0 for a whole percentage"),
        };
        Ok(Value { number, shown, origin })
    }

    fn term(&self, term: &str) -> Result<(f64, String)> {
        Ok(match term.split_whitespace().collect::<Vec<_>>()[..] {
            ["const", name] => {
                let fact = facts::all().into_iter().find(|fact| fact.0 == name);
                let (_, value) =
                    fact.with_context(|| format!("there is no constant called “{name}” in facts.rs"))?;
                (value.into(), format!("The engine’s constant {name}"))
            }
            ["run", id, query, readout] => (
                self.readout(id, query, readout)?.into(),
                format!("Computed: {readout} of the demo {id} at {query}"),
            ),
            ["when", id, query, event] => (
                seconds_until(id, query, event)?.into(),
                format!("Computed: seconds until {event} in the demo {id} with {query}"),
            ),
            ["table", name, row, column] => (
                look_up(&self.table(name)?.to_csv(), row, column)?,
                format!("Computed: {column} at {row} in the table {name}"),
            ),
            ["published", name, row, column] => {
                let source = Source::read(self.content.join(format!("data/{name}.csv")))?;
                (
                    look_up(source.whole().body, row, column)?,
                    format!("Published, not ours: {column} at {row} in {name}"),
                )
            }
            ["measured", key] => {
                let source = Source::read(self.content.join("measured/bench.csv"))?;
                let origin = format!("Measured by ./dev bench, on one machine: {key}");
                (look_up(source.whole().body, &format!("key={key}"), "value")?, origin)
            }
            _ => bail!(
                "cannot read the value “{}”; write const NAME, run DEMO QUERY READOUT, when DEMO QUERY READOUT=VALUE, \
                 table NAME ROW COLUMN, published NAME ROW COLUMN, measured KEY or cite KEY",
                term.trim()
            ),
        })
    }

    fn readout(&self, id: &str, query: &str, name: &str) -> Result<f32> {
        let index = readout_index(id, name)?;
        let key = (id.to_string(), query.to_string());
        if !self.runs.borrow().contains_key(&key) {
            let readouts = Run::of(id, query).map_err(Error::msg)?.scene().readouts();
            self.runs.borrow_mut().insert(key.clone(), readouts);
        }
        Ok(self.runs.borrow()[&key][index])
    }
}

fn readout_index(id: &str, name: &str) -> Result<usize> {
    let spec = catalogue::find(id).map_err(Error::msg)?;
    spec.readout_index(name).with_context(|| format!("the demo {id} has no readout called “{name}”"))
}

fn seconds_until(id: &str, query: &str, event: &str) -> Result<f32> {
    let (name, value) = event.split_once('=').context("an event is written READOUT=VALUE")?;
    let (index, value) = (readout_index(id, name)?, value.parse::<f32>()?);
    let spec = catalogue::find(id).map_err(Error::msg)?;
    let query = Query::parse_strictly(spec, query).map_err(Error::msg)?;
    let (end, mut run) = (query.until.unwrap_or(spec.end_tick), Run::new(query.settings));
    while run.scene().readouts()[index] != value {
        ensure!(run.tick() < end, "{event} does not happen in {id} by tick {end}");
        run.step();
    }
    Ok(run.tick() as f32 * DT)
}

/// The number in `column` of the one row that matches `row`, which is written like a query.
fn look_up(csv: &str, row: &str, column: &str) -> Result<f64> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers()?.clone();
    let index = |name: &str| {
        header
            .iter()
            .position(|column| column == name)
            .ok_or_else(|| anyhow!("there is no column called “{name}”"))
    };
    let wanted = row.split('&').map(|pair| {
        let (name, value) = pair.split_once('=').context("a row is picked by COLUMN=VALUE")?;
        Ok((index(name)?, value.replace('+', " ")))
    });
    let wanted = wanted.collect::<Result<Vec<_>>>()?;
    let mut records = reader.records().collect::<Result<Vec<_>, _>>()?;
    records.retain(|record| wanted.iter().all(|(index, value)| record[*index] == *value));
    let [record] = &records[..] else {
        bail!("{} rows match “{row}”, and exactly one must", records.len())
    };
    let cell = &record[index(column)?];
    cell.parse().with_context(|| format!("“{cell}” is not a number"))
}
