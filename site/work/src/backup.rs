//! All of a reader's work as one file, to keep or to take to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::{Place, Store};

const VERSION: u32 = 1;

/// Twice what a browser lets a site store.
pub const MOST_BACKUP_BYTES: usize = 10_000_000;

const NOT_A_BACKUP: &str = "it is not a copy of Paperwind work, or it is damaged";

const A_SHEET: &str = "it holds one worksheet’s answers. Go to that worksheet, and press “Open saved work”";

#[derive(Serialize, Deserialize)]
struct Backup {
    paperwind_work: u32,
    /// Each version as it is stored, by its key less the prefix.
    #[serde(default)]
    versions: BTreeMap<String, Value>,
}

impl Store<'_> {
    pub fn backup(&self) -> String {
        let entry = |place: &Place| Some((place.name(), serde_json::from_str(&self.get(place)?).ok()?));
        let backup =
            Backup { paperwind_work: VERSION, versions: self.places().iter().filter_map(entry).collect() };
        serde_json::to_string(&backup).expect("it is plain data")
    }

    /// Adds the versions that are not here already, and counts them. Nothing is replaced. An error is a clause.
    pub fn open_backup(&self, text: &str) -> Result<usize, String> {
        if text.len() > MOST_BACKUP_BYTES {
            return Err(format!("it is larger than the limit of {} MB", MOST_BACKUP_BYTES / 1_000_000));
        }
        let is_a_sheet =
            text.lines().take(5).any(|line| line.contains("Question") && line.contains("Answer"));
        let backup: Backup =
            serde_json::from_str(text).map_err(|_| if is_a_sheet { A_SHEET } else { NOT_A_BACKUP })?;
        if backup.paperwind_work != VERSION {
            return Err("it is from a later Paperwind".into());
        }
        let read = |(name, version): (String, Value)| Some((Place::read(&name)?, version));
        let versions: Vec<_> =
            backup.versions.into_iter().map(read).collect::<Option<_>>().ok_or(NOT_A_BACKUP)?;
        let mut added = 0;
        for (mut place, version) in versions {
            // Another device's clock may be ahead, and its work would then stay the newest for ever.
            place.stamp = place.stamp.min(self.now);
            let is_same =
                |there: &str| serde_json::from_str::<Value>(there).is_ok_and(|there| there == version);
            while self.get(&place).is_some_and(|there| !is_same(&there)) {
                place.stamp += 1;
            }
            if self.get(&place).is_none() {
                self.put(&place, &version.to_string());
                added += 1;
            }
        }
        Ok(added)
    }
}
