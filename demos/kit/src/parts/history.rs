use std::collections::VecDeque;

use paperwind_core::TICK_RATE;

use crate::plot::{Axis, Plot, Series, Style};

/// The last few of something, oldest first. It allocates only when made.
#[derive(Clone)]
pub struct Recent<T> {
    items: VecDeque<T>,
    limit: usize,
}

impl<T> Recent<T> {
    pub fn new(limit: usize) -> Self {
        Self { items: VecDeque::with_capacity(limit), limit }
    }

    pub fn push(&mut self, item: T) {
        if self.items.len() == self.limit {
            self.items.pop_front();
        }
        self.items.push_back(item);
    }

    /// Takes back the newest.
    pub fn pop(&mut self) -> Option<T> {
        self.items.pop_back()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn last_mut(&mut self) -> Option<&mut T> {
        self.items.back_mut()
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }
}

/// `N` values over the last few seconds. It counts ticks, not frames, so a chart of it has no gaps.
#[derive(Clone)]
pub struct History<const N: usize> {
    samples: Recent<(f32, [f32; N])>,
    seconds: u32,
    every: u32,
    ticks: u32,
}

impl<const N: usize> History<N> {
    /// Keeps one sample in `every` ticks.
    pub fn new(seconds: u32, every: u32) -> Self {
        Self { samples: Recent::new((seconds * TICK_RATE / every) as usize + 1), seconds, every, ticks: 0 }
    }

    /// Call once a tick.
    pub fn record(&mut self, values: impl FnOnce() -> [f32; N]) {
        self.ticks += 1;
        if self.ticks == 1 || self.ticks.is_multiple_of(self.every) {
            self.samples.push((self.now(), values()));
        }
    }

    /// Seconds since the start.
    pub fn now(&self) -> f32 {
        self.ticks as f32 / TICK_RATE as f32
    }

    pub fn restart(&mut self) {
        self.samples.clear();
        self.ticks = 0;
    }

    pub fn points(&self, which: usize) -> impl Iterator<Item = (f32, f32)> {
        self.samples.iter().map(move |(time, values)| (*time, values[which]))
    }

    /// The first few values against time, as many as there are styles.
    pub fn series(&self, styles: &[Style<'_>]) -> Vec<Series> {
        let styled = styles.iter().enumerate();
        styled.map(|(which, &(name, ink, mark))| Series::new(name, ink, mark, self.points(which))).collect()
    }

    /// Those series, as a [`Plot::fitted`].
    pub fn plot(&self, heading: &str, least: f32, styles: &[Style<'_>]) -> Plot {
        Plot::fitted(self.time_axis(), heading, least, self.series(styles))
    }

    /// A window that fills, then scrolls.
    pub fn time_axis(&self) -> Axis {
        let end = self.now().max(self.seconds as f32);
        Axis::linear("seconds", end - self.seconds as f32, end)
    }
}
