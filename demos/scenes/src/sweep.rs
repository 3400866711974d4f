//! Runs one trial of a demo for each value of one parameter, and reads it at the end.

use paperwind_kit::query::Query;
use paperwind_kit::sheet::Sheet;
use paperwind_kit::spec::{Kind, Param, Range};
use paperwind_kit::{Outcome, Progress, Settings, Spec};
use serde::{Deserialize, Serialize};

use crate::{Run, catalogue};

pub const MOST_STEPS: u32 = 101;
pub const DEFAULT_STEPS: u32 = 9;

/// Any demo can be swept over its seed. The range is the one that it gets unless told otherwise.
pub const SEED: Param = Param::number("seed", "Seed", 1.0, Range::new(1.0, DEFAULT_STEPS as f32, 1.0, ""));

/// What a demo can be swept over.
pub fn sweepable(spec: &'static Spec) -> impl Iterator<Item = &'static Param> {
    let is_sweepable = |param: &&Param| !matches!(param.kind, Kind::Text(_)) && !param.is_palette;
    spec.params.iter().filter(is_sweepable).chain([&SEED])
}

/// Choices and switches have no range: each option is run.
pub fn full_range(param: &Param) -> Option<(f32, f32)> {
    if let Kind::Number(range) = param.kind { Some((range.min, range.max)) } else { None }
}

/// The range that a sweep covers unless told otherwise: as much as the other settings allow.
pub fn range_under(settings: &Settings, param: &Param) -> Option<(f32, f32)> {
    let (low, high) = full_range(param)?;
    let Some(index) = settings.spec().param_index(param.name) else { return Some((low, high)) };
    let mut highest = settings.clone();
    highest.set(index, high);
    Some((low, highest.values()[index]))
}

/// The first slider that does something, as the other settings stand.
pub fn likeliest(settings: &Settings) -> &'static Param {
    let params = settings.spec().params.iter().enumerate();
    let mut sliders = params.filter(|(index, param)| {
        let only_scales = settings.spec().aside.is_some_and(|aside| aside.over == Some(param.name));
        full_range(param).is_some() && !param.is_for_looks && !only_scales && settings.has_effect(*index)
    });
    sliders.next().map_or(&SEED, |(_, param)| param)
}

/// A sweep's header, with each unit in brackets after its name.
pub fn with_units(spec: &'static Spec, header: &[String]) -> Vec<String> {
    let swept = sweepable(spec).find(|param| param.name == header[0].trim_start_matches("set-"));
    let units = [swept.map_or("", Param::unit), ""]
        .into_iter()
        .chain(spec.readouts.iter().map(|readout| readout.unit))
        .chain([""]);
    header
        .iter()
        .zip(units)
        .map(|(name, unit)| if unit.is_empty() { name.clone() } else { format!("{name} ({unit})") })
        .collect()
}

/// One end of a range, as it was typed.
pub fn spell_end(end: f64) -> String {
    if end.fract() == 0.0 { end.to_string() } else { (end as f32).to_string() }
}

/// How the run in one of a sweep's rows ended.
pub fn outcome_of(row: &[String]) -> Outcome {
    row.last().and_then(|name| Outcome::named(name)).expect("a sweep's row ends with its outcome")
}

/// Says which of a sweep's rows are not results, if any.
pub fn warning(param: &str, rows: &[Vec<String>]) -> Option<String> {
    let mut faults = Vec::new();
    for outcome in [Outcome::BlewUp, Outcome::Unsettled, Outcome::Coarse] {
        let alike = rows.iter().filter(|row| outcome_of(row) == outcome);
        let values: Vec<_> = alike.map(|row| row[0].as_str()).collect();
        if !values.is_empty() {
            faults.push(format!("{} ({param} {})", outcome.words(), values.join(", ")));
        }
    }
    let count = rows.iter().filter(|row| outcome_of(row) != Outcome::Ok).count();
    (count > 0).then(|| format!("{count} of {} runs {}", rows.len(), faults.join(" or ")))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub id: String,
    /// The other settings. Without `until`, each run is one whole trial.
    pub query: String,
    pub param: String,
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub steps: u32,
}

impl Sweep {
    /// With the sliders and readouts of any program in its query.
    pub fn spec(&self) -> Result<&'static Spec, String> {
        Ok(Query::parse(catalogue::find(&self.id)?, &self.query).settings.spec())
    }

    /// Each value as a query spells it, and the whole query for it. Anything wrong shows here, before any work.
    pub fn plan(&self) -> Result<Vec<(String, Query)>, String> {
        let spec = self.spec()?;
        let Some(param) = sweepable(spec).find(|param| param.name.eq_ignore_ascii_case(&self.param)) else {
            let names = sweepable(spec).map(|param| param.name).collect::<Vec<_>>().join(", ");
            let asked = self.param.escape_debug();
            return Err(format!("{} cannot be swept over “{asked}”; it can over {names}", spec.id));
        };
        let others = Query::parse_strictly(spec, &self.query)?.settings;
        let held = self.held_down().unwrap_or_default();
        let with = |value: String| {
            let query = Query::parse_strictly(
                spec,
                &format!("{held}&{}&{}={value}", self.query.trim_start_matches('?'), param.name),
            )?;
            Ok((value, query))
        };
        self.values(&others, param)?.into_iter().map(with).collect()
    }

    /// If one option would lower another parameter's default, every run gets the lower value, to keep the
    /// test fair. This is that setting, as a query spells it.
    pub fn held_down(&self) -> Option<String> {
        let spec = self.spec().ok()?;
        let ceiling = spec.ceiling.filter(|ceiling| ceiling.when.0.eq_ignore_ascii_case(&self.param))?;
        let index = spec.param_index(ceiling.param)?;
        let is_given = Query::parse(spec, &self.query).given.contains(&index);
        (!is_given && spec.params[index].default > ceiling.most)
            .then(|| format!("{}={}", ceiling.param, ceiling.most))
    }

    fn values(&self, others: &Settings, param: &Param) -> Result<Vec<String>, String> {
        let Some((low, high)) = range_under(others, param) else {
            if self.from.or(self.to).is_some() {
                return Err(format!("“{}” has options and no range; each is run", param.name));
            }
            let options = (0..).map(|index| index as f32).take_while(|&index| param.allows(index));
            return Ok(options.map(|index| param.spell(index)).collect());
        };
        let (from, to) = (self.from.unwrap_or(low.into()), self.to.unwrap_or(high.into()));
        check_end(others.spec(), param, (low, high), from)?;
        check_end(others.spec(), param, (low, high), to)?;
        if !(2..=MOST_STEPS).contains(&self.steps) {
            return Err(format!("a sweep takes from 2 to {MOST_STEPS} steps, not {}", self.steps));
        }
        let value = |step: u32| {
            let share = f64::from(step) / f64::from(self.steps - 1);
            if param.name == SEED.name {
                ((from + (to - from) * share).round() as u32).to_string()
            } else {
                param.spell(between(from, to, share))
            }
        };
        let mut values: Vec<_> = (0..self.steps).map(value).collect();
        values.dedup();
        Ok(values)
    }

    /// The parameter, `tick`, every readout, and `outcome`.
    pub fn header(&self) -> Result<Vec<String>, String> {
        let (spec, param) = (self.spec()?, self.param.to_ascii_lowercase());
        let readouts = spec.readouts.iter().map(|readout| readout.name);
        // A readout may share its name with the parameter, and a CSV's columns must not.
        let first = if spec.readout_index(&param).is_some() { format!("set-{param}") } else { param };
        Ok([&first, "tick"].into_iter().chain(readouts).chain(["outcome"]).map(String::from).collect())
    }

    /// The header and one row.
    pub fn run_one(&self, step: usize, progress: Progress<'_>) -> Result<Sheet, String> {
        let (value, query) = self.plan()?.into_iter().nth(step).ok_or("the sweep has no such step")?;
        Ok(Sheet { header: self.header()?, rows: vec![run_step(value, query, progress)] })
    }

    /// One row for each value.
    pub fn run(&self, progress: Progress<'_>) -> Result<Sheet, String> {
        let plan = self.plan()?;
        let count = plan.len() as f32;
        let rows = plan.into_iter().enumerate().map(|(index, (value, query))| {
            run_step(value, query, &mut |share| progress((index as f32 + share) / count))
        });
        Ok(Sheet { header: self.header()?, rows: rows.collect() })
    }
}

/// Runs one step of a plan, and gives its row.
pub fn run_step(value: String, query: Query, progress: Progress<'_>) -> Vec<String> {
    let mut run = Run::new(query.settings);
    run.finish(query.until.or(query.stop), progress);
    let readouts = run.scene().readouts().into_iter().map(|value| value.to_string());
    [value, run.tick().to_string()].into_iter().chain(readouts).chain([run.outcome().name().into()]).collect()
}

fn check_end(spec: &Spec, param: &Param, (low, high): (f32, f32), end: f64) -> Result<(), String> {
    let (is_allowed, range) = if param.name == SEED.name {
        ((0.0..=u32::MAX.into()).contains(&end), format!("a whole number from 0 to {}", u32::MAX))
    } else {
        ((low..=high).contains(&(end as f32)), spec.range_text(param))
    };
    if is_allowed {
        Ok(())
    } else {
        Err(format!("“{}” must be {range}, but the sweep reaches {}", param.name, spell_end(end)))
    }
}

/// Rounded to a millionth of the range, so that the steps of a round range are round too.
fn between(from: f64, to: f64, share: f64) -> f32 {
    let scale = libm::pow(10.0, 6.0 - libm::log10(from.abs().max(to.abs()).max(1e-20)).ceil());
    let value = ((from + (to - from) * share) * scale).round() / scale;
    value.clamp(from.min(to), from.max(to)) as f32 + 0.0
}
