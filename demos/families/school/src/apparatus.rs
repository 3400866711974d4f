//! What the experiments have in common.

use paperwind_core::water::Water;
use paperwind_kit::params::Control;
use paperwind_paint::prelude::*;

pub const SETTLED: Readout = Readout {
    words: Some(["settling", "steady"]),
    ..Readout::count("settled", "The reading is").announced()
};

pub const fn grid(least: f32, most: f32, step: f32, unit: &'static str) -> Control<Option<f32>> {
    slider("Grid", f32::INFINITY, Range::new(least, most, step, unit)).or("auto").restarting().costly()
}

pub fn outcome(is_settled: bool) -> Outcome {
    if is_settled { Outcome::Ok } else { Outcome::Unsettled }
}

pub fn shown(value: f32, decimals: usize) -> String {
    number::fixed(value.into(), decimals)
}

/// One tick, in steps that are short enough for the ripples on cells of this size.
pub fn step_in_real_time(water: &mut Water, mut before_each: impl FnMut(&mut Water, f32)) {
    const SMALLEST_CELL: f32 = 0.009;
    let steps = (SMALLEST_CELL / water.cell()).sqrt().ceil();
    for _ in 0..steps as u32 {
        before_each(water, DT / steps);
        water.step(DT / steps);
    }
}

/// Counts the ticks for which some values have stayed put.
#[derive(Clone)]
pub struct Calm<const N: usize> {
    anchors: [f32; N],
    pub ticks: u32,
}

impl<const N: usize> Calm<N> {
    pub const NEW: Self = Self { anchors: [0.0; N], ticks: 0 };

    /// Each value comes with how far it may stray.
    pub fn watch(&mut self, values: [(f32, f32); N]) {
        self.ticks += 1;
        if values.iter().zip(self.anchors).any(|(&(value, leeway), anchor)| (value - anchor).abs() > leeway) {
            *self = Self { anchors: values.map(|value| value.0), ticks: 0 };
        }
    }
}

/// An open tank's sides and floor.
pub fn glass(canvas: &mut dyn Canvas, corner: Vec2, size: Vec2, inks: Inks) {
    let corners = [(-1.0, 0.0), (-1.0, size.y + 1.0), (size.x + 1.0, size.y + 1.0), (size.x + 1.0, 0.0)];
    canvas.line(corners.map(|(x, y)| corner + vec2(x, y)), inks.of(Ink::Muted), 2.2);
}

/// A length, as a line with a head at each end.
pub fn span(canvas: &mut dyn Canvas, from: Vec2, to: Vec2, colour: Colour) {
    let middle = from.toward(to, 0.5);
    canvas.arrows([(middle, from - middle), (middle, to - middle)], colour, 1.3);
}
