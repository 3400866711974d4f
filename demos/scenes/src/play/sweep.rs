//! Runs a demo once for each value of one parameter, and reads it at the end.

use serde::{Deserialize, Serialize};

use crate::query::Query;
use crate::sheet::Sheet;
use crate::spec::{Kind, Param, Range};
use crate::{Progress, Run, Spec, catalogue};

pub const MOST_STEPS: u32 = 101;
pub const DEFAULT_STEPS: u32 = 9;

/// Any demo can be swept over its seed.
const SEED: Param = Param::number("seed", "Seed", 1.0, Range::new(1.0, 1e6, 1.0, ""));

/// What a demo can be swept over.
pub fn sweepable(spec: &'static Spec) -> impl Iterator<Item = &'static Param> {
    let is_sweepable = |param: &&Param| !matches!(param.kind, Kind::Text(_)) && !param.is_palette;
    spec.params.iter().filter(is_sweepable).chain([&SEED])
}

/// The range that a sweep covers unless told otherwise. Choices and switches have none: each option is run.
pub fn full_range(param: &Param) -> Option<(f32, f32)> {
    match param.kind {
        Kind::Number(_) if param.name == SEED.name => Some((1.0, DEFAULT_STEPS as f32)),
        Kind::Number(range) => Some((range.min, range.max)),
        _ => None,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub id: String,
    /// The other settings. Without `until`, each run goes to the scene's own end.
    pub query: String,
    pub param: String,
    pub from: Option<f32>,
    pub to: Option<f32>,
    pub steps: u32,
}

impl Sweep {
    /// Each value as a query spells it, and the whole query for it. Anything wrong shows here, before any work.
    pub fn plan(&self) -> Result<Vec<(String, Query)>, String> {
        let spec = catalogue::find(&self.id)?;
        let Some(param) = sweepable(spec).find(|param| param.name.eq_ignore_ascii_case(&self.param)) else {
            let names = sweepable(spec).map(|param| param.name).collect::<Vec<_>>().join(", ");
            let asked = self.param.escape_debug();
            return Err(format!("{} cannot be swept over “{asked}”; it can over {names}", spec.id));
        };
        Query::parse_strictly(spec, &self.query)?;
        let with = |value: String| {
            let query = Query::parse_strictly(spec, &format!("{}&{}={value}", self.query, param.name))?;
            Ok((value, query))
        };
        self.values(param)?.into_iter().map(|value| with(param.spell(value))).collect()
    }

    fn values(&self, param: &Param) -> Result<Vec<f32>, String> {
        let Some((low, high)) = full_range(param) else {
            if self.from.or(self.to).is_some() {
                return Err(format!("“{}” has options and no range; each is run", param.name));
            }
            return Ok((0..).map(|index| index as f32).take_while(|&index| param.allows(index)).collect());
        };
        let (from, to) = (self.from.unwrap_or(low), self.to.unwrap_or(high));
        if let Some(end) = [from, to].into_iter().find(|&end| !end.is_finite() || !param.allows(end)) {
            let range = param.range_text();
            return Err(format!("“{}” must be {range}, but the sweep reaches {end}", param.name));
        }
        if !(2..=MOST_STEPS).contains(&self.steps) {
            return Err(format!("a sweep takes from 2 to {MOST_STEPS} steps, not {}", self.steps));
        }
        let (is_seed, last) = (param.name == SEED.name, f64::from(self.steps - 1));
        let values = (0..self.steps).map(|step| between(from, to, f64::from(step) / last));
        let mut values: Vec<_> = values.map(|value| if is_seed { value.round() } else { value }).collect();
        values.dedup();
        Ok(values)
    }

    /// One row for each value: the value, the last tick, and every readout then.
    pub fn run(&self, progress: Progress<'_>) -> Result<Sheet, String> {
        let (spec, plan) = (catalogue::find(&self.id)?, self.plan()?);
        let readouts = spec.readouts.iter().map(|readout| readout.name);
        // A readout may share its name with the parameter, and a CSV's columns must not.
        let is_taken = spec.readout_index(&self.param.to_ascii_lowercase()).is_some();
        let first = format!("{}{}", if is_taken { "set-" } else { "" }, self.param.to_ascii_lowercase());
        let header = [&first, "tick"].into_iter().chain(readouts).map(String::from).collect();
        let count = plan.len() as f32;
        let rows = plan.into_iter().enumerate().map(|(index, (value, query))| {
            let mut run = Run::new(query.settings);
            run.finish(query.until.or(query.stop), &mut |share| progress((index as f32 + share) / count));
            let readouts = run.scene().readouts().into_iter().map(|value| value.to_string());
            [value, run.tick().to_string()].into_iter().chain(readouts).collect()
        });
        Ok(Sheet { header, rows: rows.collect() })
    }
}

/// Rounded to a millionth of the range, so that the steps of a round range are round too.
fn between(from: f32, to: f32, share: f64) -> f32 {
    let (low, high) = (f64::from(from), f64::from(to));
    let scale = libm::pow(10.0, 6.0 - libm::log10(low.abs().max(high.abs()).max(1e-20)).ceil());
    let value = ((low + (high - low) * share) * scale).round() / scale;
    (value as f32).clamp(from.min(to), from.max(to)) + 0.0
}
