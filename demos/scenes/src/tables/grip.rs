use paperwind_air::grip::STYLES;
use paperwind_core::{Air, Page, Random, TICK_RATE, vec2};
use paperwind_things::{Grip, Particle, Particles};
use paperwind_writers::Breeze;

use super::prelude::*;

const SECONDS: u32 = 3;
const TICKS_A_ROW: u32 = 3;
const WIND: f32 = 100.0;

const fn share_column(grip: Grip) -> Column {
    decimals(grip.name(), "share of the wind", 3)
}

pub static TABLE: TableSpec = TableSpec {
    name: "grip",
    title: "How fast each kind of particle takes up the wind",
    method: "One particle of each kind is let go from rest in a steady, even wind and stepped tick by tick. \
             Each value is its speed over the wind’s.",
    columns: &[
        decimals("seconds", "s", 2),
        share_column(Grip::Dust),
        share_column(Grip::Smoke),
        share_column(Grip::Flame),
        share_column(Grip::Drop),
    ],
    rows: Rows::Quick(rows),
    plot: |table| {
        let kinds = Grip::ALL.iter().zip(STYLES).zip(1..);
        let series = kinds
            .map(|((grip, (ink, mark)), column)| Series::new(grip.name(), ink, mark, table.points(column)));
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
    let mut rows = Vec::new();
    for tick in 0..=SECONDS * TICK_RATE {
        if tick % TICKS_A_ROW == 0 {
            let shares = kinds.iter().map(|particles| particles.all()[0].velocity.x / WIND);
            rows.push([tick as f32 / TICK_RATE as f32].into_iter().chain(shares).map(Cell::Number).collect());
        }
        kinds.iter_mut().for_each(|particles| particles.step(&air));
    }
    rows
}
