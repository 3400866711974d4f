//! The store of a reader's work, on this browser's storage. The app and the desk both go through this.

use std::sync::Once;
use std::time::Duration;

use js_sys::{Date, Map, Object, Reflect};
use leptos::prelude::*;
use paperwind_work::kinds::{Making, Preferences, Tries};
use paperwind_work::{MemoryStorage, Place, Shelf, Step, Storage, Store, Work};
use wasm_bindgen::JsCast;
use web_sys::Event;

use crate::browser::{listen, property, storage_key};

/// Raised on the window after this page has written. Other tabs hear `storage`.
const CHANGED: &str = "paperwind-work";

/// The window's property that holds what the device has refused.
const UNSAVED: &str = "paperwindUnsaved";

const SAVE_AGAIN_EVERY: Duration = Duration::from_secs(2);

/// `None` where it is blocked.
struct BrowserStorage(Option<web_sys::Storage>);

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let is_saved = self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok());
        if is_saved {
            announce();
        }
        is_saved
    }

    fn remove(&self, key: &str) {
        _ = self.0.as_ref().map(|storage| storage.remove_item(key));
        announce();
    }
}

/// It is on the window, so that the app and the desk see the same.
struct Unsaved(Map);

impl Unsaved {
    fn of_page() -> Self {
        let map = property(&window(), UNSAVED).dyn_into::<Map>().unwrap_or_else(|_| Map::new());
        _ = Reflect::set(&window(), &UNSAVED.into(), &map);
        Self(map)
    }
}

impl Storage for Unsaved {
    fn keys(&self) -> Vec<String> {
        self.0.keys().into_iter().filter_map(|key| key.ok()?.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(&key.into()).as_string()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.set(&key.into(), &text.into());
        announce();
        true
    }

    fn remove(&self, key: &str) {
        if self.0.delete(&key.into()) {
            announce();
        }
    }
}

/// Once for a run of writes, and only after the writer has finished.
fn announce() {
    thread_local!(static IS_DUE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if !IS_DUE.replace(true) {
        queue_microtask(|| {
            IS_DUE.set(false);
            _ = Event::new(CHANGED).map(|event| window().dispatch_event(&event));
        });
    }
}

/// In the press, the store is empty.
pub fn with_store<T>(work: impl FnOnce(&Store) -> T) -> T {
    if !cfg!(target_arch = "wasm32") {
        let nothing = MemoryStorage::default();
        return work(&Store { device: &nothing, spare: &nothing, prefix: String::new(), now: 0 });
    }
    let (device, spare) = (BrowserStorage(window().local_storage().ok().flatten()), Unsaved::of_page());
    let store = Store { device: &device, spare: &spare, prefix: storage_key(""), now: Date::now() as u64 };
    static ADOPTION: Once = Once::new();
    ADOPTION.call_once(|| store.adopt_earlier(&BrowserStorage(window().session_storage().ok().flatten())));
    work(&store)
}

/// Fires whenever the store may have changed: by this page, by another tab, or while this page was left.
pub fn changes() -> ArcTrigger {
    thread_local!(static CHANGES: ArcTrigger = {
        let changes = ArcTrigger::new();
        for name in [CHANGED, "storage", "pageshow"].into_iter().filter(|_| cfg!(target_arch = "wasm32")) {
            let changes = changes.clone();
            listen(&window(), name, move |_: Event| changes.notify());
        }
        changes
    });
    CHANGES.with(Clone::clone)
}

/// What `read` finds in the store, kept up to date.
pub fn watch<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn(&Store) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| {
        changes().track();
        with_store(&read)
    })
}

/// Goes on offering the device what it refused, and asks before the page is left with any of that.
pub(crate) fn guard_unsaved() {
    let has_unsaved = watch(|store| !store.unsaved().is_empty());
    Effect::new(move |timer: Option<Option<IntervalHandle>>| {
        if let Some(timer) = timer.flatten() {
            timer.clear();
        }
        let save_again = || with_store(|store| store.save_again());
        has_unsaved.get().then(|| set_interval_with_handle(save_again, SAVE_AGAIN_EVERY).ok())?
    });
    listen(&window(), "beforeunload", |event: Event| {
        with_store(|store| store.save_again());
        if with_store(|store| store.unsaved().iter().any(|place| !is_slight(store, place))) {
            event.prevent_default();
        }
    });
}

/// It comes of moving a control, which is too little to hold a reader back for.
fn is_slight(store: &Store, place: &Place) -> bool {
    if place.kind != Making::KIND {
        return [Preferences::KIND, Tries::KIND].contains(&&*place.kind);
    }
    let versions = Shelf::<Making>::new(&place.subject).versions(store);
    versions.iter().any(|version| version.stamp == place.stamp && version.work.is_blank())
}

/// The current work of one kind on one subject, which is a demo's id or `worksheet-` and a worksheet's name.
pub struct Kept<W: Send + Sync + 'static> {
    /// It follows other tabs, a version that is restored, and a clearing.
    pub work: Memo<W>,
    shelf: StoredValue<Shelf<W>>,
}

impl<W: Send + Sync + 'static> Clone for Kept<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: Send + Sync + 'static> Copy for Kept<W> {}

impl<W: Work + Send + Sync + 'static> Kept<W> {
    pub fn new(subject: &str) -> Self {
        let shelf = StoredValue::new(Shelf::new(subject));
        Self { work: watch(move |store| shelf.read_value().current(store)), shelf }
    }

    /// Carries on with the work as it is stored now.
    pub fn edit(self, change: impl FnOnce(&mut W)) {
        self.change(Step::Edit, change);
    }

    /// For a change that takes something away. The work as it was stays among the earlier versions.
    pub fn replace(self, change: impl FnOnce(&mut W)) {
        self.change(Step::Replace, change);
    }

    fn change(self, step: Step, change: impl FnOnce(&mut W)) {
        with_store(|store| self.shelf.write_value().change(store, step, change));
        changes().notify();
    }
}
