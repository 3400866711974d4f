//! The reader's set-up, kept in local storage. Nothing that goes wrong here may stop a demo.
//!
//! Only what the reader changes is written, so a link can override the set-up without erasing it.
//! What cannot be read is reported, and left alone until the reader discards it.

use leptos::prelude::*;
use paperwind_scenes::query::Query;
use paperwind_scenes::scenes::tank::Drawing;
use paperwind_scenes::{Settings, Spec};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// As in a demo's address.
    query: String,
    /// It belongs to the preset in `query`.
    drawing: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    /// This demo, or this visit to it, is not remembered.
    Unused,
    Sound,
    Unreadable,
    Unwritable,
}

#[derive(Clone, Copy)]
pub struct Memory {
    spec: &'static Spec,
    health: RwSignal<Health>,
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
        link.given.iter().for_each(|&index| _ = settings.set(index, link.settings.values()[index]));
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
            drawing.take_if(|_| self.spec.params[index].restarts);
        });
        self.save();
    }

    pub fn keep_drawing(self, settings: &Settings, new: String) {
        self.kept.update_value(|(kept, drawing)| {
            self.starting_points().for_each(|index| _ = kept.set(index, settings.values()[index]));
            *drawing = Some(new);
        });
        self.save();
    }

    pub fn notice(self) -> impl IntoView {
        let discard = move |_| {
            self.health.set(Health::Sound);
            self.save();
        };
        move || {
            let words = match self.health.get() {
                Health::Unreadable => {
                    "Your saved set-up cannot be read, so it has been left alone and changes are not being saved. "
                }
                Health::Unwritable => {
                    "This browser’s storage is blocked or full, so changes are not being saved."
                }
                Health::Sound | Health::Unused => return None,
            };
            let button = (self.health.get() == Health::Unreadable)
                .then(|| view! { <button type="button" on:click=discard>"Discard it"</button> });
            Some(view! { <div class="notice" role="alert">{words} {button}</div> })
        }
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
        let text = serde_json::to_string(&Stored { version: VERSION, query: settings.to_query(), drawing })
            .unwrap_or_default();
        let is_saved = storage().is_some_and(|storage| storage.set_item(&key(self.spec), &text).is_ok());
        let health = if is_saved { Health::Sound } else { Health::Unwritable };
        self.health.maybe_update(|old| std::mem::replace(old, health) != health);
    }
}

fn key(spec: &Spec) -> String {
    format!("paperwind.{}", spec.id)
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn parse(spec: &'static Spec, text: &str) -> Option<(Settings, Option<String>)> {
    let stored: Stored = serde_json::from_str(text).ok()?;
    let is_sound = stored.version == VERSION
        && stored.drawing.as_deref().is_none_or(|drawing| Drawing::parse(drawing).is_some());
    Some((Query::parse_strictly(spec, &stored.query).ok().filter(|_| is_sound)?.settings, stored.drawing))
}
