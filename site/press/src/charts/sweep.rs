//! A chart of a demo's readouts against one of its parameters.

use paperwind_kit::spec::{Param, Readout};
use paperwind_scenes::sweep::{self, DEFAULT_STEPS, Sweep};

use super::plotting::{self, Charted, Frame, Level, Log};
use crate::cache::{self, Key};
use crate::compositor::Compositor;
use crate::prelude::*;

/// In a sweep's row, the readouts follow the parameter and the tick.
const FIRST_READOUT: usize = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    demo: String,
    parameter: String,
    from: Option<f64>,
    to: Option<f64>,
    steps: Option<u32>,
    #[serde(default)]
    query: String,
    readouts: Vec<String>,
    heading: Option<String>,
    #[serde(default)]
    log: Log,
    #[serde(default)]
    levels: Vec<Level>,
}

/// A readout, and its column of the sweep.
type Column = (&'static Readout, usize);

pub fn charted(page: &Compositor<'_>, settings: Settings) -> Result<Charted> {
    let Settings { demo, parameter, from, to, steps, query, readouts, heading, log, levels } = settings;
    let spec = catalogue::find(&demo).map_err(Error::msg)?;
    let (param, steps) = (parameter.to_ascii_lowercase(), steps.unwrap_or(DEFAULT_STEPS));
    let sweep = Sweep { id: spec.id.into(), query, param, from, to, steps };
    sweep.plan().map_err(Error::msg)?;
    let param =
        sweep::sweepable(spec).find(|param| param.name == sweep.param).context("the plan found it")?;
    let columns = columns(spec, &readouts)?;

    let command = command(&sweep, param);
    let sheet = cache::value(&command, Key::Demo(spec.id), &|| sweep.run(&mut |_| {}).map_err(Error::msg))?;
    if let Some(faults) = sweep::warning(param.name, &sheet.rows) {
        bail!("cannot chart this sweep: {faults}");
    }

    let labels: Vec<_> = columns.iter().map(|(readout, _)| readout.label).collect();
    let frame = Frame {
        heading: heading.unwrap_or_else(|| titled(&labels.join(" and "), columns[0].0.unit)),
        x_label: titled(param.label, param.unit()),
        log,
        levels: plotting::guides(page.values(), &levels)?,
    };
    let table = table(&frame.heading, &sheet, param, &columns);
    let plot = if sweep::full_range(param).is_some() {
        let curve = |&(readout, column): &Column| {
            (
                readout.label.into(),
                sheet.rows.iter().map(|row| (value(&row[0]), value(&row[column]))).collect(),
            )
        };
        frame.curves(columns.iter().map(curve).collect(), true)?
    } else {
        frame.ranking(options(&sheet, &columns))?
    };
    let recompute = tag!(p, "Engine ", ENGINE_VERSION, ". At the command line: ", code(&command));
    let folded = markup![method(page, &sweep, param, sheet.rows.len()), table, recompute];
    Ok(Charted { plot, sheet, credit: Markup::default(), summary: "Data and method", folded })
}

fn columns(spec: &'static Spec, names: &[String]) -> Result<Vec<Column>> {
    plotting::check_count("readouts", names.len())?;
    let mut columns: Vec<Column> = Vec::new();
    for name in names {
        let Some(index) = spec.readout_index(name) else {
            let known: Vec<_> = spec.readouts.iter().map(|readout| readout.name).collect();
            bail!("the demo {} has no readout called “{name}”; it has {}", spec.id, known.join(", "));
        };
        let readout = &spec.readouts[index];
        if let Some((first, _)) = columns.first() {
            ensure!(
                first.unit == readout.unit,
                "“{}” and “{name}” have different units, so they cannot share an axis",
                first.name
            );
        }
        columns.push((readout, FIRST_READOUT + index));
    }
    Ok(columns)
}

/// It prints the same CSV.
fn command(Sweep { id, query, from, to, steps, .. }: &Sweep, param: &Param) -> String {
    let mut command = format!("paperwind sweep {id} {}", param.name);
    if !query.is_empty() {
        command += &format!(" '{}'", query.replace('\'', "%27"));
    }
    for (flag, end) in [("from", from), ("to", to)] {
        if let Some(end) = end {
            command += &format!(" --{flag} {end}");
        }
    }
    if sweep::full_range(param).is_some() {
        command += &format!(" --steps {steps}");
    }
    command
}

fn method(page: &Compositor<'_>, sweep: &Sweep, param: &Param, count: usize) -> Markup {
    let demo = &page.library.demos[&*sweep.id];
    let given: Vec<_> = sweep.held_down().into_iter().chain([sweep.query.clone()]).collect();
    let given = given.join("&");
    let given = given.trim_matches(['&', '?']);
    let others = if given.is_empty() { Markup::default() } else { markup![", with ", code(given)] };
    tag!(
        p,
        format!("Computed from {count} runs of "),
        link(&format!("{}demo/{}/", page.root, sweep.id), &demo.block.title),
        ", one for each value of ",
        code(param.name),
        others,
        ". Each starts afresh, and is read at the tick shown. The CSV has every readout.",
    )
}

fn table(label: &str, sheet: &Sheet, param: &Param, columns: &[Column]) -> Markup {
    let readouts = columns.iter().map(|(readout, _)| (readout.name, readout.unit));
    let headings = [(&*sheet.header[0], param.unit()), ("tick", "")].into_iter().chain(readouts);
    let headings = headings.map(|(name, unit)| markup![name, " ", tag!(small, unit)]);
    let row = |row: &Vec<String>| {
        let results = columns.iter().map(|&(_, column)| number::compact(value(&row[column]).into(), 4));
        (None, row[..FIRST_READOUT].iter().cloned().chain(results).map(Markup::from).collect())
    };
    let is_numeric = |column| column > 0 || sweep::full_range(param).is_some();
    html::table(label, headings, &is_numeric, sheet.rows.iter().map(row).collect())
}

/// For a choice or a switch: each option's name, with each of its results.
fn options(sheet: &Sheet, columns: &[Column]) -> Vec<(String, f32)> {
    let mut options = Vec::new();
    for row in &sheet.rows {
        for &(readout, column) in columns {
            let name =
                if columns.len() == 1 { row[0].clone() } else { format!("{}: {}", row[0], readout.label) };
            options.push((name, value(&row[column])));
        }
    }
    options
}

fn value(cell: &str) -> f32 {
    number::parse(cell).unwrap_or(f32::NAN)
}

fn titled(label: &str, unit: &str) -> String {
    if unit.is_empty() { label.into() } else { format!("{label}, {unit}") }
}
