//! What the tank's Undo goes back to. A copy of the scene shares all of it, so checkpoints stay small.

use std::sync::Arc;

use paperwind_core::tank::{Dye, Stuff};
use paperwind_kit::parts::Recent;
use paperwind_kit::spec::MOST_UNDOS;

use super::drawing::Drawing;

pub(super) enum Undone {
    Edit { drawing: Arc<str>, was_edited: bool },
    Clearing(Arc<Dye>),
}

/// A drawing as text, and whether it was the reader's own.
type Step = (Arc<str>, bool);

#[derive(Clone)]
pub(super) struct Undos {
    steps: Recent<Step>,
    /// From before the edit that is under way.
    pending: Option<Step>,
    /// Dye is large, so it is kept only while clearing it is the last thing done.
    cleared: Option<Arc<Dye>>,
}

impl Default for Undos {
    fn default() -> Self {
        Self { steps: Recent::new(MOST_UNDOS), pending: None, cleared: None }
    }
}

impl Undos {
    /// Does nothing if an edit is already under way.
    pub fn begin(&mut self, drawing: &Drawing, is_edited: bool) {
        self.pending.get_or_insert_with(|| (drawing.to_string().into(), is_edited));
    }

    /// An edit that changed nothing leaves no step. Then this gives the `is_edited` that it began with.
    pub fn end(&mut self, drawing: &Drawing) -> Option<bool> {
        let (before, was_edited) = self.pending.take()?;
        if *before == drawing.to_string() {
            return Some(was_edited);
        }
        self.steps.push((before, was_edited));
        self.cleared = None;
        None
    }

    pub fn keep_dye(&mut self, dye: &Dye) {
        self.cleared = Some(Arc::new(dye.clone()));
    }

    pub fn pop(&mut self) -> Option<Undone> {
        if let Some(dye) = self.cleared.take() {
            return Some(Undone::Clearing(dye));
        }
        let (drawing, was_edited) = self.steps.pop()?;
        Some(Undone::Edit { drawing, was_edited })
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.cleared.is_none()
    }

    /// Oldest first. The preset's own drawing is `None`.
    pub fn drawings(&self) -> impl Iterator<Item = Option<String>> {
        self.steps.iter().map(|(drawing, was_edited)| was_edited.then(|| drawing.to_string()))
    }

    /// What a checkpoint may be the last to hold on to.
    pub fn bytes(&self) -> usize {
        let (across, down) = self.cleared.as_ref().map_or((0, 0), |dye| dye.shape());
        across * down * size_of::<Stuff>()
    }
}
