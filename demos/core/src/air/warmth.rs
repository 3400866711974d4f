//! Warm air rises out of the layer, and cool air slides in to replace it. We skip the rising, and
//! simply ask the wind to blow up the slope of the blurred warmth.

use std::f32::consts::PI;

use crate::grid::cells_in_disc;
use crate::lanes::Lanes;
use crate::wind::Wind;
use crate::{Field, Vec2, kept_per_tick, vec2};

/// The fastest draught that warmth asks for.
pub const DRAUGHT_CAP: f32 = 30.0;

/// Warmth fades as `exp(-rate t)`.
pub const WARMTH_FADE_RATE: f32 = 4.0;

/// How fast air of warmth 1 rises, in paper cells a second.
pub const FULL_UPDRAUGHT: f32 = 90.0;

/// Draught speed for a slope of one unit of warmth in each paper cell.
const DRAUGHT_GAIN: f32 = 13000.0;
const DRAUGHT_EASE: f32 = 0.8;

/// How far warmth is blurred, as a standard deviation in paper cells.
const BLUR: f32 = 24.0;

/// Heat from this high up counts half. From much higher, it draws its air from above the layer.
const HALF_HEIGHT: f32 = 4.0;

/// Less low warmth than this draws nothing, so a candle lets the air sleep.
const DRAWS_ABOVE: f32 = 0.02;
const FAINTEST: f32 = 1e-3;

#[derive(Clone)]
pub(super) struct Warmth {
    cell: f32,
    pub field: Field,
    /// Warmth times the height it came from, which blends as warmth does.
    raised: Field,
    spare: [Field; 2],
    is_present: bool,
    pub is_drawing: bool,
}

impl Warmth {
    pub fn new(width: usize, height: usize, cell: f32) -> Self {
        let [field, raised, first, second] = std::array::from_fn(|_| Field::new(width, height));
        Self { cell, field, raised, spare: [first, second], is_present: false, is_drawing: false }
    }

    /// `place` is in air cells.
    pub fn felt(&self, place: Vec2, height: f32) -> f32 {
        let warmth = if self.is_present { self.field.sample(place) } else { 0.0 };
        if warmth < FAINTEST {
            return 0.0;
        }
        let below_source = (self.raised.sample(place) / warmth - height).max(0.0) / HALF_HEIGHT;
        warmth / (1.0 + below_source * below_source)
    }

    pub fn write(&mut self, centre: Vec2, radius: f32, warmth: f32, height: f32) {
        let share = PI * radius * radius / (self.cell * self.cell);
        // Wide enough to hold at least one cell's centre.
        let reach = radius.max(0.71 * self.cell);
        let cells = cells_in_disc(self.field.shape(), self.cell, centre, reach);
        let warmth =
            warmth * if radius < reach { (share / cells.clone().count() as f32).min(1.0) } else { 1.0 };
        cells.for_each(|(at, _)| {
            if warmth > self.field[at] {
                (self.field[at], self.raised[at]) = (warmth, warmth * height);
            }
        });
        self.is_present = true;
    }

    /// Moves with the wind, if there is any, and fades.
    pub fn carry(&mut self, wind: Option<&Wind>) {
        if !self.is_present {
            return;
        }
        if let Some(wind) = wind {
            wind.advect([&self.field, &self.raised], self.spare.each_mut(), self.cell, 1.0);
            std::mem::swap(&mut self.field, &mut self.spare[0]);
            std::mem::swap(&mut self.raised, &mut self.spare[1]);
        }
        let (groups, kept) = (self.field.groups(), kept_per_tick(WARMTH_FADE_RATE));
        for field in [&mut self.field, &mut self.raised] {
            field.update(groups, |_, value| (value * kept).zero_below(FAINTEST));
        }
        self.is_present = self.field.peak() > 0.0;
    }

    /// Writes the draught, and says whether there was one.
    pub fn draw(&mut self, wind: &mut Wind) -> bool {
        self.is_drawing = self.is_present && self.find_low_warmth() > DRAWS_ABOVE;
        if !self.is_drawing {
            return false;
        }
        self.blur();
        let (blurred, gain) = (&self.spare[0], 0.5 * DRAUGHT_GAIN / self.cell);
        for y in 0..blurred.height() {
            for x in 0..blurred.width() {
                let [left, right, up, down] = blurred.neighbours(x, y);
                let target = vec2(right - left, down - up) * gain;
                if target.dot(target) > 0.01 {
                    wind.set((x, y), wind.get((x, y)).topped_up(target.capped(DRAUGHT_CAP), DRAUGHT_EASE));
                }
            }
        }
        true
    }

    /// Fills the first spare field with the warmth that is low enough to draw, and returns its peak.
    fn find_low_warmth(&mut self) -> f32 {
        let groups = self.field.groups();
        let (warmth, raised) = (self.field.strip(groups), self.raised.strip(groups));
        self.spare[0].update(groups, |i, _| {
            let height = raised.at(i) / ((warmth.at(i) + 1e-6) * HALF_HEIGHT);
            warmth.at(i) / (Lanes::splat(1.0) + height * height)
        });
        self.spare[0].peak()
    }

    /// Each pass of the five-cell mean adds 0.4 of a cell squared to the variance.
    fn blur(&mut self) {
        let groups = self.field.groups();
        for _ in 0..((BLUR / self.cell) * (BLUR / self.cell) / 0.4) as usize {
            let [from, to] = &mut self.spare;
            let from = from.stencil(groups);
            to.update(groups, |i, _| ((from.around(i) + from.centre.at(i)) * 0.2).zero_below(1e-7));
            to.clear_gaps();
            self.spare.swap(0, 1);
        }
    }
}
