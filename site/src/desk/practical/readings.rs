//! The columns of a table of readings: the clock, a demo's settings and its readouts.

use paperwind_core::TICK_RATE;
use paperwind_kit::shape::Shape;
use paperwind_kit::sheet::as_text;
use paperwind_kit::spec::{Kind, Param, Readout};
use paperwind_kit::{Outcome, Spec};
use paperwind_work::kinds::Reading;

use super::work_file::Heading;
use crate::prelude::*;
use crate::sweep::titled;

#[derive(Clone, Copy)]
pub enum Column {
    Clock,
    Setting(&'static Param),
    /// The name of the reader's own shape.
    Shape,
    Seed,
    Readout(&'static Readout),
}

impl Column {
    /// `is_shown` is asked about each readout's name, since a teacher may have hidden some.
    pub fn all(spec: &'static Spec, is_shown: impl Fn(&str) -> bool) -> Vec<Self> {
        let clock = (!spec.is_timeless).then_some(Self::Clock);
        let settings =
            spec.params.iter().map(|param| if param.is_outline { Self::Shape } else { Self::Setting(param) });
        let readouts = spec
            .readouts
            .iter()
            .map(Self::Readout)
            .filter(|column| is_shown(&column.name()) || column.marks_coarse());
        settings.chain([Self::Seed]).chain(clock).chain(readouts).collect()
    }

    /// As in a run's CSV.
    pub fn name(self) -> String {
        match self {
            Self::Clock => "clock".into(),
            Self::Setting(param) => format!("setting-{}", param.name),
            Self::Shape => "shape-name".into(),
            Self::Seed => "setting-seed".into(),
            Self::Readout(readout) => readout.name.into(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Clock => titled("Time", "s"),
            Self::Setting(param) => titled(param.label, param.unit()),
            Self::Shape => "Your own shape".into(),
            Self::Seed => "Seed".into(),
            Self::Readout(readout) => titled(readout.label, readout.unit),
        }
    }

    pub fn heading(self) -> Heading {
        Heading {
            name: self.name(),
            words: self.title(),
            is_number: !matches!(self, Self::Setting(_) | Self::Shape),
        }
    }

    pub fn is_setting(self) -> bool {
        matches!(self, Self::Setting(_) | Self::Shape | Self::Seed)
    }

    /// It says whether the grid was too coarse, and so goes with every reading.
    pub fn marks_coarse(self) -> bool {
        self.name() == Outcome::Coarse.name()
    }

    /// The shape that a cell of this column names.
    pub fn shape(self, reading: &Reading) -> Option<Shape> {
        let is_named = matches!(self, Self::Shape) && !self.cell(reading).is_empty();
        reading.get("setting-outline").filter(|_| is_named).and_then(|outline| Shape::parse(outline))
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
        let cell = match param.kind {
            Kind::Text(_) if param.is_program => paperwind_kit::program::label(settings.text()),
            Kind::Text(_) => settings.text().into(),
            _ => param.spell(value),
        };
        reading.insert(Column::Setting(param).name(), cell);
    }
    let has_own_shape = spec.outline_params().is_some_and(|(outline, ..)| settings.has_effect(outline));
    let shape = Shape::parse(settings.text()).filter(|_| has_own_shape);
    reading.extend(shape.map(|shape| (Column::Shape.name(), shape.label())));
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
