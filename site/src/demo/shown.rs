//! The numbers and words of a demo, as its worker last reported them.

use leptos::prelude::*;
use paperwind_kit::Spec;
use paperwind_kit::overlay::Overlay;
use paperwind_kit::plot::Plot;
use paperwind_kit::protocol::Report;

use super::pacing::{Numbers, Pacer};

#[derive(Clone, Copy)]
pub struct Shown {
    pub tick: RwSignal<u32>,
    pub hash: RwSignal<Option<String>>,
    pub readouts: RwSignal<Vec<f32>>,
    unmeasured: RwSignal<Vec<usize>>,
    pub plots: RwSignal<Vec<Plot>>,
    pub message: RwSignal<Option<String>>,
    pub overlay: RwSignal<Overlay>,
    /// What a screen reader should say next.
    pub news: RwSignal<Option<String>>,
    pacer: Pacer,
}

impl Shown {
    /// `overlay` is its still's.
    pub fn new(overlay: Overlay) -> Self {
        let (tick, hash, readouts, unmeasured, plots, message, news, pacer) = Default::default();
        Self {
            tick,
            hash,
            readouts,
            unmeasured,
            plots,
            message,
            overlay: RwSignal::new(overlay),
            news,
            pacer,
        }
    }

    pub fn take(self, report: Report, is_playing_on: bool) {
        let Report { tick, readouts, unmeasured, plots, .. } = report;
        self.pacer.keep(Numbers { tick, readouts, unmeasured, plots });
        let draw = move |numbers| self.draw(numbers);
        if is_playing_on {
            self.pacer.draw_when_rested(draw);
        } else {
            self.pacer.draw_now(draw);
        }
        set_if_changed(self.hash, report.hash);
        set_if_changed(self.message, report.message);
        set_if_changed(self.overlay, report.overlay);
    }

    /// A readout's value in words, if it has anything to measure.
    pub fn reading(self, spec: &Spec, index: usize) -> Option<String> {
        let value = *self.readouts.read().get(index)?;
        (!self.unmeasured.read().contains(&index)).then(|| spec.readouts[index].show(value))
    }

    /// Has a screen reader say it all.
    pub fn describe(self, spec: &Spec, state: &str) {
        let readouts = spec.readouts.iter().enumerate().filter_map(|(index, readout)| {
            Some(format!(" {}: {} {}.", readout.label, untrack(|| self.reading(spec, index))?, readout.unit))
        });
        let (tick, message) = (self.tick.get_untracked(), self.message.get_untracked().unwrap_or_default());
        self.news.set(Some(format!(
            "The demo is {state}, at tick {tick}.{} {message}{}",
            readouts.collect::<String>(),
            self.tags_in_words()
        )));
    }

    pub fn tags_in_words(self) -> String {
        self.overlay.read_untracked().tags.iter().flat_map(|tag| [" ", &tag.text, "."]).collect()
    }

    fn draw(self, numbers: Numbers) {
        self.tick.set(numbers.tick);
        self.readouts.set(numbers.readouts);
        set_if_changed(self.unmeasured, numbers.unmeasured);
        if let Some(plots) = numbers.plots {
            self.plots.set(plots);
        }
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
