//! A pool of heavy gas slumps under its own weight, beside the exact answer of Barenblatt and Pattle.

use std::f32::consts::PI;

use paperwind_core::air::{self, Wind};
use paperwind_core::gas::{Gas, GasKind, GasTraits};
use paperwind_paint::prelude::*;
use paperwind_writers::Fizz;

const PAGE: Page = Page::new(320.0, 256.0);
const FIRST_RADIUS: f32 = 32.0;

/// It runs this many times faster than the air does.
const HASTE: u32 = 6;
const TICKS: u32 = 360;

/// Carbon dioxide, without the mixing and fading that the exact answer leaves out.
const TRAITS: GasTraits = GasTraits { mixing: 0.0, fade_rate: 0.0, ..GasKind::CarbonDioxide.traits() };

params! {
    cell: f32 = slider("Grid spacing", air::CELL, Range::new(2.0, 16.0, 1.0, LENGTH)).restarting().costly(),
}

const DEPTHS: Shades =
    Shades::new(ColourMap::Gas, Spread::Power { high: 12.0, power: 0.5 }, ["a trace of gas", "deep"], LENGTH);

pub static SPEC: Spec = Spec { page: PAGE, end_tick: TICKS, ..Spec::of::<GasPool>("gas-pool") };

#[derive(Clone)]
pub struct GasPool {
    pub gas: Gas,
    pub cell: f32,
    still_air: Wind,
    ticks: u32,
    radii: Recent<(f32, f32)>,
}

/// The exact pool's radius, this long after it had its first.
fn exact_radius(seconds: f32) -> f32 {
    let first = FIRST_RADIUS * FIRST_RADIUS;
    (first * first + 16.0 * TRAITS.slumping * Fizz::YIELD * seconds / PI).sqrt().sqrt()
}

fn exact_depth(radius: f32, distance: f32) -> f32 {
    2.0 * Fizz::YIELD / (PI * radius * radius) * (1.0 - distance * distance / (radius * radius)).max(0.0)
}

impl GasPool {
    fn exact_radius(&self) -> f32 {
        exact_radius(self.seconds())
    }

    fn seconds(&self) -> f32 {
        (self.ticks * HASTE) as f32 * DT
    }

    /// Each cell's place from the centre, and its depth.
    fn cells(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let columns = self.gas.depth().width();
        self.gas.depth().cells().enumerate().map(move |(index, depth)| {
            let middle = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            (middle * self.cell - PAGE.centre(), depth)
        })
    }

    /// A grid has no sharp rim, so this is the radius of the exact shape that has the same spread.
    fn radius(&self) -> f32 {
        let spread: f64 = self.cells().map(|(place, depth)| f64::from(place.dot(place) * depth)).sum();
        (3.0 * spread / self.gas.depth().sum()).sqrt() as f32
    }

    fn radius_error(&self) -> f32 {
        100.0 * (self.radius() / self.exact_radius() - 1.0).abs()
    }

    /// The percentage of the gas that is in the wrong place.
    fn depth_error(&self) -> f32 {
        let exact = self.exact_radius();
        let gaps = self.cells().map(|(place, depth)| (depth - exact_depth(exact, place.length())).abs());
        100.0 * gaps.sum::<f32>() * self.cell * self.cell / Fizz::YIELD
    }
}

impl Demo for GasPool {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("radius", "Radius", LENGTH, 1).in_ink(Ink::Gas) => Self::radius,
        Readout::new("error", "Error in radius", "%", 2) => Self::radius_error,
        Readout::new("depth-error", "Error in depth", "%", 2) => Self::depth_error,
        Readout::new("time", "Time", "s", 1) => Self::seconds,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|scene| Fields::of_one("co2", "cells", scene.gas.depth(), scene.cell));

    fn start(params: Params) -> Self {
        let cell = params.cell;
        let (columns, rows) = PAGE.grid(cell);
        let mut gas = Gas::new(columns, rows, cell, TRAITS);
        gas.emit(PAGE.centre(), FIRST_RADIUS, Fizz::YIELD);
        Self { gas, cell, still_air: Wind::new(columns, rows), ticks: 0, radii: Recent::new(TICKS as usize) }
    }
}

impl Scene for GasPool {
    fn step(&mut self) {
        if !self.has_ended() {
            (0..HASTE).for_each(|_| self.gas.step(&self.still_air, Vec2::ZERO));
            self.ticks += 1;
            self.radii.push((self.seconds(), self.radius()));
        }
    }

    fn plots(&self) -> Vec<Plot> {
        let exact = |points: Vec<_>| Series { name: "exact".into(), ..Series::published(points) };
        let end = (TICKS * HASTE) as f32 * DT;
        let radii = (0..=12).map(|step| step as f32 * end / 12.0).map(|time| (time, exact_radius(time)));
        let radii = vec![Series::ours(Ink::Gas, self.radii.iter().copied()), exact(radii.collect())];

        let cut = self.cells().filter(|(place, _)| place.y >= 0.0 && place.y < self.cell && place.x > 0.0);
        let cut = Series::ours(Ink::Gas, cut.map(|(place, depth)| (place.length(), depth)));
        let distances = (0..=12).map(|step| 10.0 * step as f32);
        let depths = distances.map(|distance| (distance, exact_depth(self.exact_radius(), distance)));
        let depth = Axis::from_zero("Depth, cells", 6.0, cut.heights().map(|depth| 1.05 * depth));
        let distance = Axis::linear("cells from the centre", 0.0, 125.0);
        vec![
            Plot::new(Axis::linear("seconds", 0.0, end), Axis::linear("Radius, cells", 20.0, 110.0), radii),
            Plot::new(distance, depth, vec![cut, exact(depths.collect())]),
        ]
    }

    fn tags(&self) -> Vec<Tag> {
        let (radius, seconds) =
            (number::fixed(self.radius().into(), 0), number::fixed(self.seconds().into(), 0));
        let below = PAGE.centre() + vec2(0.0, self.exact_radius() + 11.0);
        vec![
            Tag::new(below, "exact edge", Ink::Flame).boxed(),
            Tag::new(PAGE.centre(), format!("gas: radius {radius} at {seconds} s"), Ink::Gas).boxed(),
        ]
    }

    fn message(&self) -> Option<String> {
        let error = self.has_ended().then(|| number::roughly(self.radius_error()))?;
        Some(format!("Done, {error} % from the exact radius."))
    }

    fn has_ended(&self) -> bool {
        self.ticks >= TICKS
    }

    fn shades(&self) -> Option<Shades> {
        Some(DEPTHS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.gas.depth().digest(digest);
    }
}

impl Picture for GasPool {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, Frame { canvas, view, .. }: Frame<'_>) {
        let (depth, page) = (scene.gas.depth(), SPEC.page);
        canvas.begin(view, sugar_paper(view.dark));
        let gas = shading.of(depth, scene.cell);
        gas.shade(DEPTHS, view.dark).show(canvas, 0);
        let size = vec2(depth.width() as f32, depth.height() as f32) * scene.cell;
        canvas.stroke(&Path::lattice(size, scene.cell), WHITE.faded(0.08), 0.3);
        canvas.ring(page.centre(), scene.exact_radius(), hex(0xffc27a), 1.0);
    }
}
