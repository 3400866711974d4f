use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// Texts under keys, as in a browser's local storage.
pub trait Storage {
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// False if it is full or blocked.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);
}

/// Storage for where there is no browser.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    texts: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}
