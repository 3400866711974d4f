//! What the reader is making in a demo, and how that stands with the store.

use paperwind_kit::Settings;
use paperwind_kit::query::Query;
use paperwind_work::kinds::Making;
use paperwind_work::{HOME, Shelf, Step, Store, Thread, Work};

use crate::making;

#[derive(Clone)]
pub struct Bench {
    shelf: Shelf<Making>,
    /// The page must be the same for all who open its link, so it never shows or replaces what they had.
    is_fixed: bool,
    pub thread: Thread,
    pub shown: Making,
    /// What is shown came with a shared link, and is not on the shelf.
    is_lent: bool,
    /// What was last taken off the page, until it is brought back.
    pub aside: Option<Making>,
    /// The newest on this thread, and whether the shelf held anything, when this last looked.
    seen: (Option<Making>, bool),
}

/// What has happened on the shelf, that the page must follow.
pub enum News {
    CarriedOn(Making),
    Cleared,
}

impl Bench {
    /// Turns `settings` to what is to be shown. `left_on` is the thread that this very page was on, before a reload.
    pub fn open(
        store: &Store,
        link: &Query,
        settings: &mut Settings,
        is_fixed: bool,
        left_on: Option<Thread>,
    ) -> Self {
        let shelf = Shelf::<Making>::new(settings.spec().id);
        let current = shelf.newest(store, HOME).map(|version| version.work).filter(|_| !is_fixed);
        // A set-up that was only chosen is a setting, which most demos do not remember.
        let current = current.filter(|current| !current.is_blank() || settings.spec().is_remembered);
        let (thread, opened, aside) = match (left_on.and_then(|thread| shelf.newest(store, thread)), current)
        {
            (Some(version), _) => (version.thread, Some(version.work), None),
            (None, Some(current)) if making::fits(&current, link) => (HOME, Some(current), None),
            (None, Some(current)) if !current.is_blank() => (store.now, None, Some(current)),
            (None, _) => (if is_fixed { store.now } else { HOME }, None, None),
        };
        let drawing = opened.and_then(|opened| making::apply(&opened, settings));
        let shown = making::of(settings, drawing);
        let mut bench = Self { shelf, is_fixed, thread, shown, is_lent: false, aside, seen: (None, false) };
        bench.look(store);
        bench
    }

    /// As it was last kept on this thread.
    pub fn kept(&self) -> Option<&Making> {
        self.seen.0.as_ref()
    }

    pub fn version(&self, store: &Store, stamp: u64) -> Option<Making> {
        Some(self.shelf.versions(store).into_iter().find(|version| version.stamp == stamp)?.work)
    }

    /// The reader has changed what is shown.
    pub fn keep(&mut self, store: &Store, mut making: Making, step: Step) {
        if step != Step::Replace {
            making.picture = self.kept().and_then(|kept| kept.picture.clone());
        }
        self.show(making, step == Step::Replace);
        // Undoing a link leads back to what a plain visit opens.
        if step == Step::Undo && self.is_home_in_use(store) && self.shelf.current(store).covers(&self.shown) {
            self.thread = HOME;
            self.shelf.let_go();
        } else if self.thread == HOME || self.kept().is_some() || !self.shown.is_blank() {
            self.shelf.keep(store, self.thread, self.shown.clone(), step);
        }
        self.look(store);
    }

    /// The reader has asked for this version, so a plain visit will open it too.
    pub fn restore(&mut self, store: &Store, making: Making) {
        if !self.is_fixed {
            self.thread = HOME;
        }
        self.keep(store, making, Step::Replace);
    }

    /// A link in the prose shows this. Whatever is made on top of it will not replace what the reader had.
    pub fn show_link(&mut self, store: &Store, making: Making) {
        if !making.covers(&self.shown) {
            self.thread = if self.is_fixed || self.is_home_in_use(store) { store.now } else { HOME };
            self.show(making, true);
            self.shelf.let_go();
            self.look(store);
        }
    }

    /// The page shows this, though the reader did not make it here.
    pub fn show_given(&mut self, making: Making, is_lent: bool) {
        self.show(making, false);
        self.shelf.let_go();
        self.is_lent = is_lent && !self.shown.is_blank();
    }

    /// The shelf has been cleared, and the page shows this.
    pub fn start_over(&mut self, store: &Store, making: Making) {
        if !self.is_fixed {
            self.thread = HOME;
        }
        self.aside = None;
        self.show_given(making, false);
        self.look(store);
    }

    /// The reader has changed a setting. True if that put something on the shelf, as the address will no longer hold it.
    pub fn note_settings(&mut self, store: &Store, settings: &Settings) -> bool {
        self.shown.query = settings.to_query();
        if self.is_lent {
            self.keep(store, self.shown.clone(), Step::Replace);
            return true;
        }
        self.amend(store, |kept| kept.query = settings.to_query());
        false
    }

    /// Changes a detail of the version on show. A page that has fallen behind changes nothing.
    pub fn amend(&mut self, store: &Store, change: impl FnOnce(&mut Making)) {
        let newest = self.shelf.newest(store, self.thread);
        if let Some(mut version) = newest.filter(|newest| newest.work.covers(&self.shown)) {
            change(&mut version.work);
            self.seen.0 = Some(version.work.clone());
            self.shelf.rewrite(store, version);
        }
    }

    /// A page follows another that carries on with what it shows, but not one that turns to another set-up.
    pub fn news(&mut self, store: &Store) -> Option<News> {
        let (before, had_any) = self.seen.clone();
        self.look(store);
        if had_any && !self.seen.1 {
            self.aside = None;
            return (!self.is_lent).then_some(News::Cleared);
        }
        let was_in_step = before.map_or(self.shown.is_blank(), |before| before.covers(&self.shown));
        let newest =
            self.kept().filter(|newest| newest.set_up == self.shown.set_up && !newest.covers(&self.shown));
        newest.filter(|_| was_in_step).cloned().map(News::CarriedOn)
    }

    fn is_home_in_use(&self, store: &Store) -> bool {
        !self.is_fixed && !self.shelf.current(store).is_blank()
    }

    fn show(&mut self, making: Making, puts_aside: bool) {
        let before = std::mem::replace(&mut self.shown, making);
        if puts_aside && !before.is_blank() && before.text != self.shown.text {
            self.aside = Some(before);
        }
        self.aside.take_if(|aside| aside.text == self.shown.text);
        self.is_lent = false;
    }

    fn look(&mut self, store: &Store) {
        let newest = self.shelf.newest(store, self.thread).map(|version| version.work);
        self.seen = (newest, !self.shelf.is_empty(store));
    }
}
