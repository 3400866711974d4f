//! A slow table's key: its definition, and what a small part of its work comes to.

use paperwind_kit::plot::Ink;
use paperwind_kit::spec::MOST_TICKS;

use crate::cache::{self, Key};
use crate::fingerprint::hash;
use crate::prelude::*;

/// Enough for every stage of a solver to leave its mark.
const OPENING_TICKS: u32 = 3;

pub fn key(spec: &TableSpec) -> Result<String> {
    let runs = spec.slow_runs().with_context(|| format!("the table {} is not slow", spec.name))?;
    let columns: Vec<_> = spec.columns.iter().map(|column| (column.name, column.unit)).collect();
    let name = format!("the first rows of {}, for its key", spec.name);
    let rows = cache::value(&name, Key::Table(spec), &|| {
        // A row may be made from the one before, so a second run is taken too, if it is sure to be short.
        let is_short = catalogue::find(runs.demo).map_err(Error::msg)?.end_tick < MOST_TICKS;
        let rows = runs.rows(if is_short { 2 } else { 1 }, &mut |_| {});
        Ok(rows.iter().flatten().map(|cell| format!("{cell},")).collect::<String>())
    })?;
    let seen = match runs.is_sample {
        true => runs.queries.iter().map(|query| outcome(runs.demo, query, Some(OPENING_TICKS))).collect(),
        false => outcomes(runs.demo, runs.queries),
    }?;
    Ok(hash(format!("{} {:?} {columns:?} {rows}{seen}", runs.demo, runs.queries)))
}

/// A run's opening cannot show when it ends, so the coarsest run of each case goes to its end.
/// Queries that differ only in their last pair are one case.
fn outcomes(id: &str, queries: &[&'static str]) -> Result<String> {
    let case = |query: &'static str| query.rsplit_once('&').map(|(case, _)| case);
    let mut seen = String::new();
    for (index, query) in queries.iter().enumerate() {
        // The rows have already shown how the first one ends.
        let is_finished = index > 0 && queries[..index].iter().all(|earlier| case(earlier) != case(query));
        seen += &outcome(id, query, (!is_finished).then_some(OPENING_TICKS))?;
    }
    Ok(seen)
}

/// A run's state, its readouts, and the published figures that it charts.
fn outcome(id: &str, query: &str, until: Option<u32>) -> Result<String> {
    let part = if until.is_some() { "opening" } else { "end" };
    cache::value(&format!("the {part} of {id} '{query}', for a key"), Key::Demo(id), &|| {
        let mut run = Run::of(id, query).map_err(Error::msg)?;
        run.finish(until, &mut |_| {});
        let series = run.scene().plots().into_iter().flat_map(|plot| plot.series);
        let published: Vec<_> = series
            .filter(|series| series.ink == Ink::Text || series.is_published())
            .map(|series| series.points)
            .collect();
        Ok(format!("{} {} {:?} {published:?}", run.hash(), run.spec().end_tick, run.scene().readouts()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_sees_each_opening_each_case_s_end_and_the_published_figures() {
        let seen = outcomes("cavity", &["grid=16", "re=1000&grid=32", "re=1000&grid=64"]).unwrap();
        let sees = |query: &str| seen.contains(&Run::finished("cavity", query, &mut |_| {}).unwrap().hash());
        assert!(sees("grid=16&until=3") && sees("re=1000&grid=32") && sees("re=1000&grid=64&until=3"));
        assert!(!sees("grid=32&until=3"));
        let botella = include_str!("../../../content/data/botella1998-re1000-centrelines.csv");
        let sheet = paperwind_kit::sheet::Sheet::from_csv(botella).unwrap();
        let column = sheet.header.iter().position(|name| name == "u_at_x_half").unwrap();
        assert!(seen.contains(&format!("{:?}", sheet.rows[3][column].parse::<f32>().unwrap())));
    }
}
