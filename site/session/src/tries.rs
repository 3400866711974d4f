//! A demo's tries, between its scene and the store.

use paperwind_kit::Try;
use paperwind_kit::protocol::Command;
use paperwind_work::kinds::Tries;
use paperwind_work::{Shelf, Step, Store};

/// As many as a chart marks.
const MOST_TRIES: usize = 200;

#[derive(Clone)]
pub struct TryBook {
    shelf: Shelf<Tries>,
    /// Those on the shelf that the scene has too.
    kept: Tries,
    /// A demo makes a try by itself, which is not kept until the reader joins in.
    unkept: Tries,
    pub has_reader: bool,
}

impl TryBook {
    pub fn open(store: &Store, id: &str) -> Self {
        let shelf = Shelf::new(id);
        Self { kept: shelf.current(store), shelf, unkept: Tries::default(), has_reader: false }
    }

    pub fn is_empty(&self) -> bool {
        self.kept.0.is_empty()
    }

    /// Puts them all on the scene's charts.
    pub fn command(&self) -> Command {
        let all = self.kept.0.iter().chain(&self.unkept.0).cloned();
        Command::Tries(all.map(|(case, result)| Try { case, result }).collect())
    }

    pub fn add(&mut self, store: &Store, new: &[Try]) {
        merge(&mut self.unkept, new.iter().map(|tried| (tried.case.clone(), tried.result.clone())));
        if self.has_reader && !self.unkept.0.is_empty() {
            let new = std::mem::take(&mut self.unkept).0;
            merge(&mut self.kept, new.iter().cloned());
            self.shelf.change(store, Step::Edit, |stored| merge(stored, new.into_iter()));
        }
    }

    pub fn clear(&mut self, store: &Store) {
        self.shelf.change(store, Step::Replace, |stored| stored.0.clear());
    }

    /// Takes in what the shelf holds now. True if the scene must be told.
    pub fn follow(&mut self, store: &Store) -> bool {
        let before = std::mem::replace(&mut self.kept, self.shelf.current(store));
        if self.is_empty() && !before.0.is_empty() {
            (self.unkept, self.has_reader) = (Tries::default(), false);
        }
        self.kept != before
    }
}

fn merge(tries: &mut Tries, new: impl Iterator<Item = (String, Vec<f32>)>) {
    // JSON has no spelling for the others.
    for (case, result) in new.filter(|tried| tried.1.iter().all(|value| value.is_finite())) {
        match tries.0.iter_mut().find(|tried| tried.0 == case) {
            Some(tried) => tried.1 = result,
            None => tries.0.push((case, result)),
        }
    }
    tries.0.drain(..tries.0.len().saturating_sub(MOST_TRIES));
}
