//! The wind tunnel's automatic grid beside a finer one, over settings that were drawn by lot.

use paperwind_kit::Outcome;
use paperwind_wings::tunnel::{Body, SPEC};

use super::prelude::*;
use crate::Run;

/// A result holds if a grid this much finer is within this share of it. A small lift may be off by `SMALL_LIFT`.
const FINER: f32 = 1.5;
const SHARE: f32 = 0.1;
const SMALL_LIFT: f32 = 0.03;

/// The test below draws them again.
const SAMPLE: &[&str] = &[
    "shape=wing&re=10&angle=2&thickness=27&camber=5",
    "shape=circle&re=10&angle=-86",
    "shape=wing&re=10&angle=31&thickness=21&camber=2",
    "shape=wing&re=20&angle=-10&thickness=24&camber=7",
    "shape=circle&re=20&angle=4",
    "shape=square&re=30&angle=45",
    "shape=square&re=30&angle=-28",
    "shape=plate&re=40&angle=15",
    "shape=plate&re=50&angle=-31",
    "shape=teardrop&re=50&angle=10",
    "shape=wing&re=60&angle=49&thickness=34&camber=1",
    "shape=wing&re=70&angle=34&thickness=37&camber=6",
    "shape=wing&re=90&angle=33&thickness=8&camber=1",
    "shape=teardrop&re=120&angle=12",
    "shape=circle&re=120&angle=17",
    "shape=wing&re=150&angle=-77&thickness=24&camber=1",
    "shape=teardrop&re=200&angle=-51",
    "shape=plate&re=200&angle=-10",
    "shape=plate&re=280&angle=-52",
    "shape=teardrop&re=300&angle=-80",
    "shape=wing&re=350&angle=-77&thickness=6&camber=1",
    "shape=teardrop&re=430&angle=28",
    "shape=wing&re=550&angle=-84&thickness=28&camber=1",
    "shape=circle&re=640&angle=-14",
    "shape=plate&re=700&angle=0",
    "shape=circle&re=870&angle=-13",
    "shape=wing&re=1130&angle=-12&thickness=6&camber=9",
    "shape=wing&re=1370&angle=-72&thickness=16&camber=6",
    "shape=wing&re=1660&angle=-14&thickness=29&camber=4",
    "shape=teardrop&re=1970&angle=9",
];

const RE: usize = 2;
const LIFT: usize = 5;
const DRAG: usize = 7;
const OUTCOME: usize = 9;

pub static TABLE: TableSpec = TableSpec {
    name: "tunnel-trust",
    title: "The wind tunnel’s automatic grid, on settings drawn by lot",
    method: "Shapes, angles, sections and Reynolds numbers are drawn from a seeded generator. Each is run until its means settle, on its automatic grid, \
             which is the same on every device. If its outcome is ok, it is run again on a grid 1.5 times as fine. It holds if its drag is within \
             10 % of that, and its lift within 10 % or 0.03. The last two columns count the rows so far.",
    columns: &[
        whole("case", ""),
        words("shape"),
        whole("re", ""),
        whole("angle", "degrees"),
        whole("grid", "cells to a length"),
        decimals("lift", "", 3),
        decimals("finer_lift", "", 3),
        decimals("drag", "", 3),
        decimals("finer_drag", "", 3),
        words("outcome"),
        whole("ok_so_far", ""),
        whole("held_so_far", ""),
    ],
    rows: Rows::of_runs(&SPEC, SAMPLE, add).slow().sampled(),
    plot: |table| {
        let gaps = |column| {
            table.rows.iter().filter(|row| is_ok(row)).map(move |row| (row[RE].number(), gap(row, column)))
        };
        let series = vec![
            Series::new("lift", Ink::Flame, Mark::Discs, gaps(LIFT)),
            Series::new("drag", Ink::Wind, Mark::Crosses, gaps(DRAG)),
        ];
        Plot::new(
            Axis::log("Reynolds number", 8.0, 2500.0),
            Axis::linear("Gap to a finer grid, %", -0.3, 15.0),
            series,
        )
        .with_levels([Guide::new("allowed", Ink::Muted, 100.0 * SHARE)])
    },
};

fn add(run: &Run, rows: &mut Vec<Vec<Cell>>) {
    let read = |run: &Run, name| run.readout(name).or(run.settings().value(name)).expect("the tunnel has it");
    let finer = (run.outcome() == Outcome::Ok).then(|| {
        let mut settings = run.settings().clone();
        assert!(
            settings.set(SPEC.param_index("grid").expect("the tunnel has it"), FINER * read(run, "cells"))
        );
        let mut finer = Run::new(settings);
        finer.finish(None, &mut |_| {});
        finer
    });
    let shape = Body::CHOICES.keys[read(run, "shape") as usize].0;
    let mut row = vec![Cell::Count(rows.len() as u32 + 1), Cell::Text(shape)];
    row.extend(["re", "angle", "cells"].map(|name| Cell::Number(read(run, name))));
    for name in ["lift", "drag"] {
        row.push(Cell::Number(read(run, name)));
        row.push(finer.as_ref().map_or(Cell::Text(""), |finer| Cell::Number(read(finer, name))));
    }
    row.push(Cell::Text(run.outcome().name()));
    let so_far = |counts: fn(&[Cell]) -> bool| rows.iter().chain([&row]).filter(|row| counts(row)).count();
    let counts = [so_far(is_ok), so_far(holds)];
    row.extend(counts.map(|count| Cell::Count(count as u32)));
    rows.push(row);
}

fn is_ok(row: &[Cell]) -> bool {
    row[OUTCOME] == Cell::Text(Outcome::Ok.name())
}

fn holds(row: &[Cell]) -> bool {
    is_ok(row) && [LIFT, DRAG].into_iter().all(|column| gap(row, column) <= 100.0 * SHARE)
}

/// In per cent of the finer grid's figure. A lift near zero is measured against a larger one.
fn gap(row: &[Cell], column: usize) -> f32 {
    let (ours, finer) = (row[column].number(), row[column + 1].number());
    let least = if column == LIFT { SMALL_LIFT / SHARE } else { 0.0 };
    100.0 * (ours - finer).abs() / finer.abs().max(least)
}

#[cfg(test)]
mod tests {
    use paperwind_core::Random;

    use super::*;

    #[test]
    fn the_sample_is_what_the_lot_gives() {
        let mut lot = Random::new(1);
        let drawn = (0..30).map(|case| {
            let shape = ["wing", "wing", "wing", "plate", "teardrop", "circle", "square"]
                [lot.between(0.0, 7.0) as usize];
            // One from each thirtieth of the range, in ratios.
            let re = 10.0 * 200_f32.powf((case as f32 + lot.unit()) / 30.0).round();
            let steepest = if lot.chance(0.5) { 20.0 } else { 90.0 };
            let mut whole = |low, high| lot.between(low, high).round() as i32;
            let mut query = format!("shape={shape}&re={re}&angle={}", whole(-steepest, steepest));
            if shape == "wing" {
                query += &format!("&thickness={}&camber={}", whole(1.0, 40.0), whole(0.0, 9.0));
            }
            query
        });
        assert_eq!(drawn.collect::<Vec<_>>(), SAMPLE);
    }
}
