//! Files a reading in the cells of a worksheet's tables that ask for it.

use std::collections::BTreeMap;

use paperwind_core::DT;
use paperwind_kit::Settings;
use paperwind_kit::query::Query;
use paperwind_site::browser::select_all;
use web_sys::Element;

use crate::prelude::*;

/// What to tell the pupil, and perhaps a link to go on by, with its label.
#[derive(Clone)]
pub struct Filing {
    pub words: String,
    pub onward: Option<(String, Element)>,
}

/// A field that Record can fill, as the press wrote it.
struct Cell {
    field: Element,
    query: Query,
}

impl Cell {
    fn attribute(&self, name: &str) -> String {
        self.field.get_attribute(name).unwrap_or_default()
    }

    fn around(&self, selector: &str) -> Option<Element> {
        self.field.closest(selector).ok()?
    }

    fn link(&self) -> Option<Element> {
        self.around("tr")?.query_selector("a[data-sets]").ok()?
    }

    /// Why it cannot take this reading, though the settings are right.
    fn objection(&self, snapshot: &Snapshot, read: impl Fn(&str) -> Option<f32>) -> Option<String> {
        let awaited = self.attribute("data-when");
        let seconds = |tick: u32| number::brief((tick as f32 * DT).into(), 3);
        match self.query.stop {
            Some(stop) if snapshot.tick < stop => {
                Some(format!("Too soon. Wait until it stops, at {} s.", seconds(stop)))
            }
            Some(stop) if snapshot.tick > stop => {
                Some(format!("Too late: the table asks for {} s. Press its link again.", seconds(stop)))
            }
            _ if !awaited.is_empty() && read(&awaited).is_none_or(|value| value == 0.0) => {
                Some("Too soon. Wait until it has settled.".into())
            }
            _ => None,
        }
    }
}

/// `None` if the worksheet has no cell to fill.
pub fn file(
    snapshot: &Snapshot,
    is_in_readings: bool,
    answers: &mut BTreeMap<String, String>,
) -> Option<Filing> {
    let settings = snapshot.setup.settings(catalogue::SPECS);
    let spec = settings.spec();
    let cell = |field: Element| Cell {
        query: Query::parse(spec, &field.get_attribute("data-run").unwrap_or_default()),
        field,
    };
    let cells: Vec<_> = select_all("[data-run]").into_iter().map(cell).collect();
    let read = |name: &str| snapshot.readouts[spec.readout_index(name)?];

    // A setting that no row names is the pupil's to play with.
    let named: Vec<_> = cells.iter().flat_map(|cell| &cell.query.given).collect();
    let agree =
        |wanted: &Settings| named.iter().all(|&&index| wanted.values()[index] == settings.values()[index]);
    let (mut filled, mut objection) = (None, None);
    for cell in cells.iter().filter(|cell| agree(&cell.query.settings)) {
        let readout = &spec.readouts[spec.readout_index(&cell.attribute("data-readout"))?];
        if let Some(words) = cell.objection(snapshot, read) {
            objection = Some(words);
        } else if let Some(value) = read(readout.name) {
            answers.insert(cell.attribute("name"), readout.show(value));
            filled.get_or_insert(cell);
        }
    }

    let waiting = cells.iter().find(|cell| !answers.contains_key(&cell.attribute("name")));
    let next = |cell: &Cell| Some((format!("Next: {}", cell.attribute("data-row")), cell.link()?));
    let Some(filled) = filled else {
        let unasked = if is_in_readings {
            "That is in your readings, but no row of the worksheet has these settings."
        } else {
            "No row of the worksheet has these settings."
        };
        let onward = waiting.filter(|_| objection.is_none()).and_then(next);
        return cells.first().map(|_| Filing { words: objection.unwrap_or(unasked.into()), onward });
    };
    let words = format!("Recorded in row “{}”.", filled.attribute("data-row"));
    Some(match waiting.filter(|cell| cell.around("table") == filled.around("table")) {
        Some(cell) if cell.around("tr") == filled.around("tr") => {
            Filing { words: format!("{words} Now record {}.", cell.attribute("data-column")), onward: None }
        }
        Some(cell) => Filing { words, onward: next(cell) },
        None => {
            let back = filled.around(".ask").and_then(|ask| ask.query_selector("a.to-table").ok()?);
            Filing { words, onward: back.map(|link| ("See the table".into(), link)) }
        }
    })
}
