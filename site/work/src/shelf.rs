//! The versions of one kind of work on one subject, and which of them to keep.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::{Place, Store};

/// Undo makes many versions that differ by a stroke, so they are counted apart and cannot crowd out the rest.
pub const MOST_UNDONE: usize = 10;

/// A kind of work: a name, and a format.
pub trait Work: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// It is part of each key, and so permanent.
    const KIND: &'static str;
    const FORMAT: u32 = 1;
    /// How many a shelf holds.
    const VERSIONS: usize = 20;

    /// There is nothing in it to lose.
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// It has all that `older` has, which therefore need not be kept.
    fn covers(&self, older: &Self) -> bool {
        self == older
    }
}

/// One line of work. What is made on top of a link has its own, so that it does not replace what the reader had.
pub type Thread = u64;

/// The thread that a plain visit opens.
pub const HOME: Thread = 0;

/// How the work on a page came to change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The reader carried on with it.
    Edit,
    Undo,
    /// Something else took its place.
    Replace,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Version<W> {
    #[serde(rename = "version")]
    format: u32,
    /// As in its [`Place`].
    #[serde(skip)]
    pub stamp: u64,
    pub thread: Thread,
    #[serde(rename = "undone")]
    pub is_undone: bool,
    pub work: W,
}

impl<W: Work> Version<W> {
    pub(crate) fn text(thread: Thread, is_undone: bool, work: W) -> String {
        let version = Self { format: W::FORMAT, stamp: 0, thread, is_undone, work };
        serde_json::to_string(&version).expect("work is plain data")
    }
}

/// One page's hold on a shelf.
#[derive(Clone, Debug)]
pub struct Shelf<W> {
    subject: String,
    /// The version that this page may still replace, and how it came about.
    draft: Option<(u64, Step)>,
    kind: PhantomData<fn() -> W>,
}

impl<W: Work> Shelf<W> {
    pub fn new(subject: &str) -> Self {
        Self { subject: subject.into(), draft: None, kind: PhantomData }
    }

    pub fn is_empty(&self, store: &Store) -> bool {
        self.stamps(store).is_empty()
    }

    /// Those that can be read, newest first.
    pub fn versions(&self, store: &Store) -> Vec<Version<W>> {
        self.stamps(store).into_iter().filter_map(|stamp| self.read(store, stamp)).collect()
    }

    /// Those that are damaged, or in a later format. Only the reader removes them.
    pub fn unreadable(&self, store: &Store) -> Vec<Place> {
        let stamps = self.stamps(store).into_iter();
        stamps.filter(|&stamp| self.read(store, stamp).is_none()).map(|stamp| self.place(stamp)).collect()
    }

    pub fn newest(&self, store: &Store, thread: Thread) -> Option<Version<W>> {
        let mut versions = self.stamps(store).into_iter().filter_map(|stamp| self.read(store, stamp));
        versions.find(|version| version.thread == thread)
    }

    /// The work that a plain visit opens.
    pub fn current(&self, store: &Store) -> W {
        self.newest(store, HOME).map(|version| version.work).unwrap_or_default()
    }

    /// Changes the current work as it is stored now, which may be as another tab left it.
    pub fn change(&mut self, store: &Store, step: Step, change: impl FnOnce(&mut W)) -> W {
        let newest = self.newest(store, HOME);
        if newest.as_ref().map(|newest| newest.stamp) != self.draft.map(|draft| draft.0) {
            self.let_go();
        }
        let before = newest.map(|newest| newest.work).unwrap_or_default();
        let mut work = before.clone();
        change(&mut work);
        if work != before {
            self.keep(store, HOME, work.clone(), step);
        }
        work
    }

    /// Makes `work` the newest version of its thread.
    pub fn keep(&mut self, store: &Store, thread: Thread, work: W, step: Step) {
        // Rubbing out the last of something is no way of carrying on with it.
        let step = if step == Step::Edit && work.is_blank() { Step::Replace } else { step };
        let stamp = self.stamps(store).first().map_or(store.now, |newest| store.now.max(newest + 1));
        let is_saved = store.put(&self.place(stamp), &Version::text(thread, false, work.clone()));
        let draft = self.draft.take().and_then(|(stamp, step)| Some((self.read(store, stamp)?, step)));
        match (draft.filter(|(draft, _)| draft.thread == thread), step) {
            (Some((draft, Step::Edit)), Step::Undo) => {
                self.rewrite(store, Version { is_undone: true, ..draft })
            }
            (Some((draft, _)), Step::Edit | Step::Undo) => {
                store.supersede(&self.place(draft.stamp), is_saved)
            }
            _ => {}
        }
        // If it now stands for an older version, the next edit must leave it be.
        let stands_for_older = self.tidy(store, stamp, is_saved);
        self.draft = (step != Step::Replace && !stands_for_older).then_some((stamp, step));
    }

    /// The page has turned to other work, so its next edit is not a further edit of what it last kept.
    pub fn let_go(&mut self) {
        self.draft = None;
    }

    /// Stores a version again where it is, with some detail changed.
    pub fn rewrite(&self, store: &Store, version: Version<W>) {
        store
            .put(&self.place(version.stamp), &Version::text(version.thread, version.is_undone, version.work));
    }

    /// Makes an earlier version the current one. What was current stays on the shelf.
    pub fn restore(&mut self, store: &Store, stamp: u64) -> Option<W> {
        let work = self.read(store, stamp)?.work;
        self.keep(store, HOME, work.clone(), Step::Replace);
        Some(work)
    }

    pub fn place(&self, stamp: u64) -> Place {
        Place { kind: W::KIND.into(), subject: self.subject.clone(), stamp }
    }

    /// Drops what the version at `stamp` covers, and the oldest if there are too many. True if it covered any work.
    fn tidy(&self, store: &Store, stamp: u64, is_saved: bool) -> bool {
        let versions = self.versions(store);
        let Some(new) = versions.iter().find(|version| version.stamp == stamp) else { return false };
        let current = versions.iter().find(|version| version.thread == HOME).map(|version| version.stamp);
        let (mut rooms, mut has_covered) = ([W::VERSIONS, MOST_UNDONE], false);
        for old in &versions {
            let is_behind = old.stamp != stamp && old.thread == new.thread;
            let is_covered = is_behind && !old.work.is_blank() && new.work.covers(&old.work);
            let room = &mut rooms[usize::from(old.is_undone || old.work.is_blank())];
            has_covered |= is_covered;
            if is_covered || (is_behind && old.work.is_blank()) || (*room == 0 && current != Some(old.stamp))
            {
                store.supersede(&self.place(old.stamp), is_saved);
            } else {
                *room = room.saturating_sub(1);
            }
        }
        has_covered
    }

    fn stamps(&self, store: &Store) -> Vec<u64> {
        let places = store.places().into_iter();
        places
            .filter(|place| place.kind == W::KIND && place.subject == self.subject)
            .map(|place| place.stamp)
            .collect()
    }

    fn read(&self, store: &Store, stamp: u64) -> Option<Version<W>> {
        let version: Version<W> = serde_json::from_str(&store.get(&self.place(stamp))?).ok()?;
        (version.format == W::FORMAT).then_some(Version { stamp, ..version })
    }
}
