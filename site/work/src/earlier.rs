//! Takes in what releases 0.1.0 and 0.2.0 stored.

use serde::Deserialize;

use crate::kinds::{Making, Notebook, Preferences};
use crate::shelf::{HOME, Shelf, Version, Work};
use crate::storage::Storage;
use crate::store::{Store, subject_of};

/// An edition of 0.1.0 still uses this, so it is copied and not moved.
const TANK: &str = "paperwind.tank";

/// Present once that copy has been made. Beside that edition, 0.2.0 made one too, and kept to it and to its own theme.
const IS_COPIED: &str = "paperwind@latest";
const COPIED_TANK: &str = "paperwind@latest.tank";
const COPIED_THEME: &str = "paperwind@latest.theme.v1";

/// When it was made is not known, so it is older than anything else.
const LONG_AGO: u64 = 1;

#[derive(Deserialize)]
struct Tank {
    version: u32,
    query: String,
    drawing: Option<String>,
}

#[derive(Deserialize)]
struct Numbered {
    version: u32,
}

impl Store<'_> {
    /// `tab` is the tab's own storage, where readings were. Whatever the device has no room for stays where it is.
    pub fn adopt_earlier(&self, tab: &dyn Storage) {
        if self.prefix != "paperwind." {
            return;
        }
        if self.device.get(COPIED_THEME).is_some_and(|theme| self.device.set("paperwind.theme.v1", &theme)) {
            self.device.remove(COPIED_THEME);
        }
        if self.device.get(COPIED_TANK).is_some_and(|text| self.adopt_tank(&text)) {
            self.device.remove(COPIED_TANK);
        }
        if self.device.get(IS_COPIED).is_none()
            && self.device.get(TANK).is_some_and(|text| self.adopt_tank(&text))
        {
            self.device.set(IS_COPIED, "1");
        }
        for (storage, start) in [(self.device, "paperwind.worksheet."), (tab, "paperwind.readings.")] {
            for key in storage.keys().iter().filter(|key| key.starts_with(start)) {
                if storage.get(key).is_some_and(|text| self.adopt_notebook(&subject_of(key), text)) {
                    storage.remove(key);
                }
            }
        }
    }

    /// One that cannot be read is shelved as it is, to be reported like any other.
    fn adopt_tank(&self, text: &str) -> bool {
        let Ok(Tank { version: 1, query, drawing }) = serde_json::from_str(text) else {
            return self.shelve::<Making>("tank", text);
        };
        let preset = form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == "preset");
        let set_up = preset.map(|pair| pair.1.into_owned()).unwrap_or_default();
        let making = Making { set_up, text: drawing, query: query.clone(), picture: None };
        self.shelve::<Making>("tank", &Version::text(HOME, false, making))
            & self.shelve::<Preferences>("tank", &Version::text(HOME, false, Preferences { query }))
    }

    /// Its fields are a notebook's, so it is shelved unread, and the app needs no reader of notebooks.
    fn adopt_notebook(&self, subject: &str, text: String) -> bool {
        let text = match serde_json::from_str(&text) {
            Ok(Numbered { version: 1 }) => {
                format!(r#"{{"version":1,"thread":{HOME},"undone":false,"work":{text}}}"#)
            }
            _ => text,
        };
        self.shelve::<Notebook>(subject, &text)
    }

    /// After anything that was taken in before, as another tab's readings may have been.
    fn shelve<W: Work>(&self, subject: &str, text: &str) -> bool {
        let mut place = Shelf::<W>::new(subject).place(LONG_AGO);
        while self.get(&place).is_some_and(|there| there != text) {
            place.stamp += 1;
        }
        self.put(&place, text)
    }
}
