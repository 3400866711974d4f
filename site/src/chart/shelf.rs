//! The curves that are kept on a demo's charts, in the store of a reader's work.

use leptos::prelude::*;
use paperwind_kit::plot::Plot;
use paperwind_kit::{Settings, Spec};
use paperwind_work::kinds;

use super::curves::Curves;
use super::stored::{from_stored, to_stored};
use crate::work::{Kept, with_store};

const NO_ROOM: &str = "There is no room to keep more curves. Remove some first, here or in another demo.";

/// A chart is named by its place among the demo's, from 1.
#[derive(Clone, Copy)]
pub struct KeptCurves {
    spec: &'static Spec,
    stored: Kept<kinds::Curves>,
}

impl KeptCurves {
    pub fn new(spec: &'static Spec) -> Self {
        Self { spec, stored: Kept::new(spec.id) }
    }

    /// Puts the kept curves behind each of the demo's plots, as its charts show them.
    pub fn put_behind(self, plots: &mut [Plot], settings: &Settings) {
        for (plot, chart) in plots.iter_mut().zip(1..) {
            *plot = untrack(|| self.on(chart)).behind(plot, settings);
        }
    }

    /// It follows the store.
    pub(super) fn on(self, chart: usize) -> Curves {
        from_stored(&self.stored.work.read(), chart, self.spec)
    }

    /// A refusal is in words for the reader.
    pub(super) fn keep(self, chart: usize, plot: &Plot, settings: Settings, tick: u32) -> Result<(), String> {
        let mut curves = untrack(|| self.on(chart));
        let curve = to_stored(curves.keep(plot, settings, tick)?, chart);
        if !with_store(kinds::Curves::have_room) {
            return Err(NO_ROOM.into());
        }
        self.stored.edit(|stored| stored.0.push(curve));
        Ok(())
    }

    pub(super) fn remove(self, chart: usize, number: usize) -> Option<kinds::Curve> {
        let mut removed = None;
        self.stored.replace(|stored| {
            removed = stored.0.extract_if(.., |curve| (curve.chart, curve.run) == (chart, number)).last();
        });
        removed
    }

    /// Not once a later curve has taken its number, its ink or its line.
    pub(super) fn can_put_back(self, removed: &kinds::Curve) -> bool {
        let stored = self.stored.work.read();
        let mut others = stored.0.iter().filter(|curve| curve.chart == removed.chart);
        others.all(|curve| curve.run != removed.run && curve.ink != removed.ink && curve.line != removed.line)
    }

    pub(super) fn put_back(self, removed: kinds::Curve) {
        self.stored.edit(|stored| {
            let next =
                stored.0.iter().position(|curve| curve.chart == removed.chart && curve.run > removed.run);
            stored.0.insert(next.unwrap_or(stored.0.len()), removed);
        });
    }
}
