//! The columns of a table of readings: the clock, a demo's settings and its readouts.

use paperwind_core::TICK_RATE;
use paperwind_scenes::Spec;
use paperwind_scenes::sheet::as_text;
use paperwind_scenes::spec::{Kind, Param, Readout};

use super::work_file::Heading;
use crate::prelude::*;
use crate::sweep::titled;
use paperwind_work::kinds::Reading;

#[derive(Clone, Copy)]
pub enum Column {
    Clock,
    Setting(&'static Param),
    Seed,
    Readout(&'static Readout),
}

impl Column {
    /// `is_shown` is asked about each readout's name, since a teacher may have hidden some.
    pub fn all(spec: &'static Spec, is_shown: impl Fn(&str) -> bool) -> Vec<Self> {
        let clock = (!spec.is_timeless).then_some(Self::Clock);
        let settings = spec.params.iter().filter(|param| param.is_outline.is_none()).map(Self::Setting);
        let readouts = spec.readouts.iter().filter(|readout| is_shown(readout.name)).map(Self::Readout);
        settings.chain([Self::Seed]).chain(clock).chain(readouts).collect()
    }

    /// As in a run's CSV.
    pub fn name(self) -> String {
        match self {
            Self::Clock => "clock".into(),
            Self::Setting(param) => format!("setting-{}", param.name),
            Self::Seed => "setting-seed".into(),
            Self::Readout(readout) => readout.name.into(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Clock => titled("Time", "s"),
            Self::Setting(param) => titled(param.label, param.unit()),
            Self::Seed => "Seed".into(),
            Self::Readout(readout) => titled(readout.label, readout.unit),
        }
    }

    pub fn heading(self) -> Heading {
        Heading { name: self.name(), words: self.title(), is_number: !matches!(self, Self::Setting(_)) }
    }

    pub fn is_setting(self) -> bool {
        matches!(self, Self::Setting(_) | Self::Seed)
    }

    /// With every digit. It is empty if there was nothing to measure.
    pub fn cell(self, reading: &Reading) -> &str {
        reading.get(&self.name()).map_or("", String::as_str)
    }

    /// As the demo shows it.
    pub fn shown(self, reading: &Reading) -> String {
        let cell = self.cell(reading);
        match (self, number::parse(cell)) {
            _ if cell.is_empty() => "–".into(),
            (Self::Clock, Some(seconds)) => number::fixed(seconds.into(), 2),
            (Self::Readout(readout), Some(value)) => readout.show(value),
            (Self::Setting(Param { kind: Kind::Choice(options), .. }), _) => {
                options.iter().find(|option| option.0 == cell).map_or(cell, |option| option.1).into()
            }
            _ => cell.into(),
        }
    }

    pub fn varies(self, readings: &[Reading]) -> bool {
        readings.windows(2).any(|pair| self.cell(&pair[0]) != self.cell(&pair[1]))
    }
}

pub fn take(snapshot: &Snapshot) -> Reading {
    let settings = snapshot.setup.settings(catalogue::SPECS);
    let spec = settings.spec();
    let mut reading = Reading::from([
        (Column::Clock.name(), (snapshot.tick as f32 / TICK_RATE as f32).to_string()),
        (Column::Seed.name(), settings.seed.to_string()),
    ]);
    for (param, &value) in spec.params.iter().zip(settings.values()) {
        let cell = if let Kind::Text(_) = param.kind { settings.text().into() } else { param.spell(value) };
        reading.insert(Column::Setting(param).name(), cell);
    }
    for (readout, value) in spec.readouts.iter().zip(&snapshot.readouts) {
        reading.extend(value.map(|value| (readout.name.into(), value.to_string())));
    }
    reading
}

pub fn sheet(columns: &[Column], readings: &[Reading]) -> Sheet {
    let row = |reading| columns.iter().map(|column| as_text(column.cell(reading))).collect();
    Sheet {
        header: columns.iter().map(|column| column.title()).collect(),
        rows: readings.iter().map(row).collect(),
    }
}
