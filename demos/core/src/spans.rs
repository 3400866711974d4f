//! The part of a grid that is worth working on.

use std::ops::Range;

/// Runs of lane groups, in a flat pass over a field.
#[derive(Default)]
pub(crate) struct Spans(Vec<Range<usize>>);

impl Spans {
    /// With room for any choice among this many groups.
    pub fn new(groups: usize) -> Self {
        Self(Vec::with_capacity(groups / 2 + 1))
    }

    #[inline]
    pub fn choose(&mut self, groups: usize, is_wanted: impl Fn(usize) -> bool) {
        self.0.clear();
        let mut from = 0;
        while let Some(start) = (from..groups).find(|&group| is_wanted(group)) {
            from = (start + 1..groups).find(|&group| !is_wanted(group)).unwrap_or(groups);
            self.0.push(start..from);
        }
    }

    /// Holding the count within `groups` lets the compiler drop the bounds checks of strips of that length.
    #[inline(always)]
    pub fn each(&self, groups: usize, mut work: impl FnMut(usize)) {
        for span in &self.0 {
            for group in span.start..span.end.min(groups) {
                work(group);
            }
        }
    }
}
