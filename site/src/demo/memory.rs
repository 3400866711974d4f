//! The reader's set-up, kept in local storage. Nothing that goes wrong here may stop a demo.
//!
//! Only what the reader changes is written, so a link can override the set-up without erasing it.
//! What cannot be read is reported, and left alone until the reader discards it.

use js_sys::JSON;
use leptos::prelude::*;
use paperwind_scenes::query::Query;
use paperwind_scenes::{Settings, Spec};
use wasm_bindgen::JsValue;

use crate::browser::{object, property, storage};

const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Health {
    /// This demo, or this visit to it, is not remembered.
    Unused,
    Sound,
    Unreadable,
    Unwritable,
}

#[derive(Clone, Copy)]
pub struct Memory {
    spec: &'static Spec,
    pub health: RwSignal<Health>,
    kept: StoredValue<(Settings, Option<String>)>,
}

impl Memory {
    /// Also gives the settings to start with: the stored ones, under whatever the link sets.
    pub fn recall(link: &Query, is_fixed: bool) -> (Self, Settings) {
        let spec = link.settings.spec();
        let is_used = cfg!(target_arch = "wasm32") && spec.is_remembered && !is_fixed;
        let text = is_used.then(|| storage()?.get_item(&key(spec)).ok()?).flatten();
        let (health, kept) = match text.map(|text| parse(spec, &text)) {
            None => (if is_used { Health::Sound } else { Health::Unused }, None),
            Some(None) => (Health::Unreadable, None),
            Some(kept) => (Health::Sound, kept),
        };
        let mut settings = kept.as_ref().map_or(&link.settings, |kept| &kept.0).clone();
        for &index in &link.given {
            settings.set(index, link.settings.values()[index]);
        }
        settings.seed = link.settings.seed;
        let kept = StoredValue::new(kept.unwrap_or((Settings::defaults(spec), None)));
        (Self { spec, health: RwSignal::new(health), kept }, settings)
    }

    pub fn drawing_for(self, settings: &Settings) -> Option<String> {
        let (kept, drawing) = self.kept.get_value();
        drawing
            .filter(|_| self.starting_points().all(|index| kept.values()[index] == settings.values()[index]))
    }

    pub fn keep_setting(self, index: usize, value: f32) {
        self.kept.update_value(|(settings, drawing)| {
            settings.set(index, value);
            if self.spec.params[index].restarts {
                *drawing = None;
            }
        });
        self.save();
    }

    pub fn keep_drawing(self, settings: &Settings, new: String) {
        self.kept.update_value(|(kept, drawing)| {
            for index in self.starting_points() {
                kept.set(index, settings.values()[index]);
            }
            *drawing = Some(new);
        });
        self.save();
    }

    /// Writes over what could not be read.
    pub fn discard(self) {
        self.health.set(Health::Sound);
        self.save();
    }

    /// The parameters that decide what a drawing starts from.
    fn starting_points(self) -> impl Iterator<Item = usize> {
        (0..self.spec.params.len()).filter(move |&index| self.spec.params[index].restarts)
    }

    fn save(self) {
        if matches!(self.health.get_untracked(), Health::Unused | Health::Unreadable) {
            return;
        }
        let (settings, drawing) = self.kept.get_value();
        let stored = [
            ("version", VERSION.into()),
            ("query", settings.to_query().into()),
            ("drawing", drawing.map_or(JsValue::NULL, Into::into)),
        ];
        let text = JSON::stringify(&object(&stored)).map(String::from).unwrap_or_default();
        let is_saved = storage().is_some_and(|storage| storage.set_item(&key(self.spec), &text).is_ok());
        self.health.set(if is_saved { Health::Sound } else { Health::Unwritable });
    }
}

fn key(spec: &Spec) -> String {
    format!("paperwind.{}", spec.id)
}

fn parse(spec: &'static Spec, text: &str) -> Option<(Settings, Option<String>)> {
    let stored = JSON::parse(text).ok()?;
    let (query, drawing) = (property(&stored, "query").as_string()?, property(&stored, "drawing"));
    let is_sound = property(&stored, "version") == VERSION
        && (drawing.is_null_or_undefined()
            || drawing.as_string().is_some_and(|text| (spec.is_drawing)(&text)));
    Some((Query::parse_strictly(spec, &query).ok().filter(|_| is_sound)?.settings, drawing.as_string()))
}
