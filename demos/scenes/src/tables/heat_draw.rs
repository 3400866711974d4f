use paperwind_core::{Air, Page, Random, TICK_RATE, Vec2, vec2};
use paperwind_things::candle::FLAME_HEIGHT;
use paperwind_writers::Heat;

use super::prelude::*;

const MIDDLE: Vec2 = Page::STANDARD.centre();

/// Each row's name, and the sources and places that it covers.
const SOURCES: [(&str, &[(Heat, Vec2)]); 5] = [
    ("lit candle", &[(Heat::candle(FLAME_HEIGHT), MIDDLE)]),
    ("hot cup", &[(Heat::CUP, MIDDLE)]),
    ("heat mid-page", &[(Heat::IRON, MIDDLE), (Heat::WIRE, MIDDLE)]),
    ("fire of radius 40", &[(Heat::fire(40.0), MIDDLE)]),
    ("heat near an edge", &[(Heat::IRON, vec2(28.0, MIDDLE.y)), (Heat::WIRE, vec2(MIDDLE.x, 16.0))]),
];

pub static TABLE: TableSpec = TableSpec {
    name: "heat-draw",
    title: "The draught that each source of heat draws",
    method: "Each source is held in still air on the standard page. The lowest and highest are of the fastest wind \
             anywhere, from the second second to the fifth. “Heat” is an iron and a hot wire, each run alone.",
    columns: &[
        words("source"),
        decimals("lowest", "paper cells a second", 1),
        decimals("highest", "paper cells a second", 1),
    ],
    rows: Rows::Quick(|| {
        let row = |(name, sources): (&'static str, &[(Heat, Vec2)])| {
            let winds = sources.iter().flat_map(|&(heat, place)| fastest_winds(heat, place));
            let (lowest, highest) =
                winds.fold((f32::MAX, 0.0_f32), |(low, high), wind| (low.min(wind), high.max(wind)));
            vec![Cell::Text(name), Cell::Number(lowest), Cell::Number(highest)]
        };
        SOURCES.map(row).into()
    }),
    plot: |table| {
        let draughts = table.rows.iter().map(|row| (row[0].to_string(), row[1].number(), row[2].number()));
        let wind = Axis::linear("wind, cells/s", -1.0, 36.0);
        Plot::ranking("The fastest draught of each source", wind, draughts)
    },
};

fn fastest_winds(heat: Heat, place: Vec2) -> impl Iterator<Item = f32> {
    let mut air = Air::new(Page::STANDARD, Random::new(0));
    let winds = std::iter::repeat_with(move || {
        air.step();
        heat.warm(&mut air, place);
        air.fastest_wind()
    });
    winds.take(5 * TICK_RATE as usize).skip(TICK_RATE as usize)
}
