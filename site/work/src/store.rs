//! Versions as texts under keys, whatever their kind.

use crate::storage::Storage;

/// The reader's choice of light or dark is not work, so it outlasts a clearing.
const THEME: &str = ".theme.v1";

/// It holds nothing itself, so whatever it reads is fresh.
pub struct Store<'a> {
    pub device: &'a dyn Storage,
    /// Takes what the device refuses, for as long as the page is open.
    pub spare: &'a dyn Storage,
    /// What this edition's keys start with.
    pub prefix: String,
    /// In milliseconds since 1970.
    pub now: u64,
}

/// Where one version is.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub kind: String,
    /// A demo's id, or `worksheet-` and a worksheet's name.
    pub subject: String,
    /// When it was kept, in milliseconds since 1970. No two on a shelf have the same.
    pub stamp: u64,
}

impl Place {
    pub(crate) fn read(name: &str) -> Option<Self> {
        let (kind, rest) = name.strip_prefix("work.")?.split_once('.')?;
        let (subject, stamp) = rest.split_once('.')?;
        Some(Self { kind: kind.into(), subject: subject.into(), stamp: stamp.parse().ok()? })
    }

    pub(crate) fn name(&self) -> String {
        format!("work.{}.{}.{}", self.kind, self.subject, self.stamp)
    }
}

impl Store<'_> {
    /// Of every version, newest first.
    pub fn places(&self) -> Vec<Place> {
        let mut places = self.places_in(self.device);
        for place in self.unsaved() {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places.sort_unstable_by_key(|place| std::cmp::Reverse(place.stamp));
        places
    }

    /// The versions that leaving the page would lose.
    pub fn unsaved(&self) -> Vec<Place> {
        self.places_in(self.spare)
    }

    /// Offers the device what it refused before.
    pub fn save_again(&self) {
        for key in self.spare.keys() {
            if self.spare.get(&key).is_some_and(|text| self.device.set(&key, &text)) {
                self.spare.remove(&key);
            }
        }
    }

    pub fn remove(&self, place: &Place) {
        self.spare.remove(&self.key(place));
        self.device.remove(&self.key(place));
    }

    /// Removes all the work on one demo or worksheet, with what earlier releases and other editions hold of it.
    pub fn clear(&self, subject: &str) {
        self.clear_where(&|key| subject_of(key) == subject);
    }

    /// Leaves no work of any edition on the device.
    pub fn clear_all(&self) {
        self.clear_where(&|key| !key.ends_with(THEME));
    }

    fn clear_where(&self, is_chosen: &dyn Fn(&str) -> bool) {
        let is_ours = |key: &str| key.starts_with("paperwind.") || key.starts_with("paperwind@");
        for storage in [self.device, self.spare] {
            for key in storage.keys().iter().filter(|key| is_ours(key) && is_chosen(key)) {
                storage.remove(key);
            }
        }
    }

    pub(crate) fn get(&self, place: &Place) -> Option<String> {
        self.spare.get(&self.key(place)).or_else(|| self.device.get(&self.key(place)))
    }

    /// False if only the spare would take it.
    pub(crate) fn put(&self, place: &Place, text: &str) -> bool {
        self.spare.set(&self.key(place), text);
        self.save_again();
        self.spare.get(&self.key(place)).is_none()
    }

    /// Removes a version that a newer one has made needless. The device keeps it unless it has that newer one.
    pub(crate) fn supersede(&self, place: &Place, is_newer_saved: bool) {
        if is_newer_saved { self.remove(place) } else { self.spare.remove(&self.key(place)) }
    }

    fn key(&self, place: &Place) -> String {
        format!("{}{}", self.prefix, place.name())
    }

    fn places_in(&self, storage: &dyn Storage) -> Vec<Place> {
        storage.keys().iter().filter_map(|key| Place::read(key.strip_prefix(&self.prefix)?)).collect()
    }
}

/// For any edition's key. Release 0.2.0 had `tank`, `readings.<id>` and `worksheet.<name>`.
pub(crate) fn subject_of(key: &str) -> String {
    let mut parts = key.split('.').skip(1).skip_while(|part| part.parse::<u32>().is_ok());
    match parts.next().unwrap_or_default() {
        "work" => parts.nth(1).unwrap_or_default().into(),
        "readings" => parts.collect(),
        "worksheet" => ["worksheet-"].into_iter().chain(parts).collect(),
        name => name.into(),
    }
}
