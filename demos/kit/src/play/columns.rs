//! The columns of a run's CSV.

use paperwind_core::TICK_RATE;

use super::run::Run;
use crate::sheet::as_text;
use crate::spec::Kind;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Columns {
    /// `tick`, the readouts and `hash`.
    Readouts,
    /// Those, and then `clock`, `setting-<name>` for each parameter, and `setting-seed`.
    WithSettings,
}

impl Columns {
    pub fn header(self, run: &Run) -> Vec<String> {
        let mut header = run.header();
        if self == Self::WithSettings {
            let names = run.spec().params.iter().map(|param| param.name).chain(["seed"]);
            header.push("clock".into());
            header.extend(names.map(|name| format!("setting-{name}")));
        }
        header
    }

    pub fn row(self, run: &Run, is_last: bool) -> Vec<String> {
        let mut row = run.row(is_last);
        if self == Self::WithSettings {
            let settings = run.pinned_settings();
            row.push((run.tick() as f32 / TICK_RATE as f32).to_string());
            for (param, &value) in run.spec().params.iter().zip(settings.values()) {
                row.push(match param.kind {
                    // A text may be long, and cannot change during a run.
                    Kind::Text(_) if run.tick() > 0 => String::new(),
                    Kind::Text(_) => as_text(settings.text()),
                    _ => param.spell(value),
                });
            }
            row.push(settings.seed.to_string());
        }
        row
    }
}
