//! A number that a demo reports.

use serde::{Deserialize, Serialize};

use crate::number;
use crate::plot::Ink;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Readout {
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub decimals: usize,
    /// `decimals` counts significant figures instead.
    pub has_figures: bool,
    /// Words for 0 and 1, if it is a yes or no.
    pub words: Option<[&'static str; 2]>,
    /// A change is an event, worth telling a screen reader.
    pub announced: bool,
    pub ink: Option<Ink>,
}

impl Readout {
    pub const fn new(name: &'static str, label: &'static str, unit: &'static str, decimals: usize) -> Self {
        Self { name, label, unit, decimals, has_figures: false, words: None, announced: false, ink: None }
    }

    /// For a value that may be of any size.
    pub const fn figures(
        name: &'static str,
        label: &'static str,
        unit: &'static str,
        figures: usize,
    ) -> Self {
        Self { has_figures: true, ..Self::new(name, label, unit, figures) }
    }

    pub const fn count(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, "", 0)
    }

    pub const fn speed(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, SPEED, 0)
    }

    pub const fn flame(name: &'static str, label: &'static str) -> Self {
        Self { words: Some(["out", "lit"]), ..Self::count(name, label).announced() }
    }

    pub const fn announced(self) -> Self {
        Self { announced: true, ..self }
    }

    pub const fn in_ink(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// The value as the reader sees it, without its unit.
    pub fn show(&self, value: f32) -> String {
        match self.words {
            Some(words) => words[usize::from(value != 0.0)].into(),
            None if self.has_figures => number::compact(value.into(), self.decimals),
            None => number::fixed(value.into(), self.decimals),
        }
    }
}

/// Paper cells a second. The world is slowed down, so these never convert to metres a second.
pub const SPEED: &str = "cells/s";
pub const LENGTH: &str = "cells";
