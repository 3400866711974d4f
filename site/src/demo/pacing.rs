//! How often a playing demo's numbers and charts are redrawn.
//!
//! A slow page that drew every report would fall ever further behind the picture, and stop answering to touch.
//! So after each drawing it rests, for twice as long as that took, and then draws only the newest.

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use paperwind_kit::plot::Plot;

/// Just over a frame, so that the browser's layout and painting are timed too.
const DRAWING: Duration = Duration::from_millis(20);

const LONGEST_REST_MS: f64 = 400.0;

/// The part of a report that is slow to draw.
pub struct Numbers {
    pub tick: u32,
    pub readouts: Vec<f32>,
    pub unmeasured: Vec<usize>,
    pub plots: Option<Vec<Plot>>,
}

#[derive(Clone, Copy, Default)]
pub struct Pacer {
    newest: StoredValue<Option<Numbers>>,
    is_resting: StoredValue<bool>,
}

impl Pacer {
    /// Replaces any numbers that are waiting, but keeps their charts if these bring none.
    pub fn keep(self, mut numbers: Numbers) {
        let mut newest = self.newest.write_value();
        numbers.plots = numbers.plots.or(newest.take().and_then(|older| older.plots));
        *newest = Some(numbers);
    }

    /// False if none were waiting.
    pub fn draw_now(self, draw: impl Fn(Numbers)) -> bool {
        let newest = self.newest.write_value().take();
        newest.map(draw).is_some()
    }

    pub fn draw_when_rested(self, draw: impl Fn(Numbers) + Copy + 'static) {
        let began = Date::now();
        if self.is_resting.get_value() || !self.draw_now(draw) {
            return;
        }
        self.is_resting.set_value(true);
        let wake = move || {
            self.is_resting.set_value(false);
            self.draw_when_rested(draw);
        };
        let rest = move || {
            let rest_ms = (2.0 * (Date::now() - began)).min(LONGEST_REST_MS);
            set_timeout(wake, Duration::from_millis(rest_ms as u64));
        };
        set_timeout(rest, DRAWING);
    }
}
