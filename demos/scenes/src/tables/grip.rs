use paperwind_core::{Air, Page, Random, TICK_RATE, vec2};
use paperwind_things::{Grip, Particle, Particles};
use paperwind_writers::Breeze;

use super::{Cell, Column, Digits, Rows, TableSpec};
use crate::demos::air::grip::STYLES;
use crate::plot::{Axis, Plot, Series};

const SECONDS: u32 = 3;
const TICKS_A_ROW: u32 = 3;
const WIND: f32 = 100.0;

const fn share_column(grip: Grip) -> Column {
    Column::new(grip.name(), "share of the wind", Digits::Decimals(3))
}

pub static TABLE: TableSpec = TableSpec {
    name: "grip",
    title: "How fast each kind of particle takes up the wind",
    method: "One particle of each kind is let go from rest in a steady, even wind and stepped tick by tick. \
             Each value is its speed over the wind’s.",
    columns: &[
        Column::new("seconds", "s", Digits::Decimals(2)),
        share_column(Grip::Dust),
        share_column(Grip::Smoke),
        share_column(Grip::Flame),
        share_column(Grip::Drop),
    ],
    rows: Rows::Quick(rows),
    plot: |table| {
        let kinds = Grip::ALL.iter().zip(STYLES).enumerate();
        let series = kinds.map(|(index, (grip, (ink, mark)))| {
            Series::new(grip.name(), ink, mark, table.points(0, index + 1))
        });
        let time = Axis::linear("seconds since the wind began", 0.0, SECONDS as f32);
        Plot::new(time, Axis::linear("Speed, as a share of the wind", 0.0, 1.04), series.collect())
    },
};

fn rows() -> Vec<Vec<Cell>> {
    let mut air = Air::new(Page::STANDARD, Random::new(0));
    Breeze { velocity: vec2(WIND, 0.0) }.blow(&mut air);
    let mut kinds = Grip::ALL.map(|grip| {
        let mut particles = Particles::new(grip, 1);
        particles.add(Particle::at_rest(vec2(64.0, 192.0), f32::INFINITY));
        particles
    });
    let ticks = (0..=SECONDS * TICK_RATE).step_by(TICKS_A_ROW as usize);
    ticks
        .map(|tick| {
            let shares = kinds.iter().map(|particles| particles.all()[0].velocity.x / WIND);
            let row = [tick as f32 / TICK_RATE as f32].into_iter().chain(shares).map(Cell::Number).collect();
            (0..TICKS_A_ROW).for_each(|_| kinds.iter_mut().for_each(|particles| particles.step(&air)));
            row
        })
        .collect()
}
