//! Where a demo stands with the reader: far off, near, in view, or in hand.

use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::browser::{listen, observe_overlap};

#[derive(Clone, Copy)]
pub struct Presence {
    /// Until this is true it is only a still, with no canvas and nothing in a worker.
    pub is_wanted: RwSignal<bool>,
    /// Its picture is more than a screen's height out of sight.
    pub is_far: RwSignal<bool>,
    /// Some of it is on screen, in a tab that is showing.
    pub visible: RwSignal<bool>,
    /// Counts restarts. A canvas can be handed to one worker only, so each restart needs a new one.
    pub generation: RwSignal<u32>,
    /// The share of its picture that is on screen, in tenths.
    pub in_view: RwSignal<u32>,
    /// Fires when the reader points at it, focuses it or follows a link to it.
    pub touches: Trigger,
    /// It may play. Only one demo of a page does at once.
    pub has_time: RwSignal<bool>,
    /// It is a figure in a text, so nothing should happen in it before the reader arrives.
    pub is_patient: bool,
}

impl Presence {
    pub fn new(is_patient: bool) -> Self {
        let (is_wanted, has_time) = (RwSignal::new(!is_patient), RwSignal::new(!is_patient));
        let (is_far, visible, generation, in_view, touches) = Default::default();
        Self { is_wanted, is_far, visible, generation, in_view, touches, has_time, is_patient }
    }

    pub fn watch(self, stage: &Element) {
        // A screen's height is enough for it to be ready on arrival.
        observe_overlap(stage, "100% 0px", &[0.0], move |entry| {
            self.is_far.set(!entry.is_intersecting());
            if entry.is_intersecting() && !self.is_wanted.get_untracked() {
                self.is_wanted.set(true);
            }
        });
        let between_tenths = std::array::from_fn::<_, 10, _>(|tenth| 0.05 + 0.1 * tenth as f64);
        observe_overlap(stage, "0px", &between_tenths, move |entry| {
            self.in_view.set((10.0 * entry.intersection_ratio()).round() as u32);
        });
        if let Ok(Some(root)) = stage.closest(".demo") {
            for name in ["pointerdown", "pointermove", "focusin", "input"] {
                listen(&root, name, move |_: Event| self.touches.notify());
            }
        }
    }
}
