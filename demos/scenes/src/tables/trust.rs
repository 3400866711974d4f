//! The wind tunnel's automatic grid beside a finer one, over settings that were drawn by lot.

use paperwind_kit::Outcome;
use paperwind_wings::tunnel::SPEC;

use super::prelude::*;

/// A result holds if a grid this much finer is within this share of it. A small lift may be off by `SMALL_LIFT`.
const FINER: f32 = 1.5;
const SHARE: f32 = 0.1;
const SMALL_LIFT: f32 = 0.03;

/// The test below draws them again.
const SAMPLE: &[&str] = &[
    "shape=circle&re=10&angle=-87",
    "shape=wing&re=10&angle=83&thickness=18&camber=0",
    "shape=teardrop&re=20&angle=15",
    "shape=circle&re=20&angle=3",
    "shape=wing&re=20&angle=52&thickness=37&camber=1",
    "shape=circle&re=30&angle=-7",
    "shape=teardrop&re=30&angle=10",
    "shape=plate&re=40&angle=44",
    "shape=wing&re=40&angle=-14&thickness=7&camber=7",
    "shape=wing&re=60&angle=18&thickness=8&camber=5",
    "shape=wing&re=70&angle=-46&thickness=29&camber=2",
    "shape=square&re=70&angle=-20",
    "shape=circle&re=90&angle=47",
    "shape=wing&re=100&angle=18&thickness=38&camber=4",
    "shape=circle&re=130&angle=84",
    "shape=circle&re=150&angle=-83",
    "shape=plate&re=190&angle=-16",
    "shape=square&re=230&angle=16",
    "shape=wing&re=250&angle=77&thickness=16&camber=6",
    "shape=plate&re=340&angle=-54",
    "shape=square&re=400&angle=9",
    "shape=wing&re=440&angle=0&thickness=19&camber=5",
    "shape=wing&re=520&angle=-17&thickness=21&camber=8",
    "shape=wing&re=630&angle=1&thickness=1&camber=6",
    "shape=wing&re=730&angle=72&thickness=24&camber=9",
    "shape=wing&re=890&angle=-16&thickness=12&camber=9",
    "shape=circle&re=1060&angle=-6",
    "shape=teardrop&re=1310&angle=51",
    "shape=wing&re=1660&angle=9&thickness=23&camber=2",
    "shape=circle&re=1770&angle=-2",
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
    let finer = (run.outcome() == Outcome::Ok).then(|| {
        let mut settings = run.settings().clone();
        assert!(
            settings.set(SPEC.param_index("grid").expect("the tunnel has it"), FINER * value(run, "cells"))
        );
        let mut finer = Run::new(settings);
        finer.finish(None, &mut |_| {});
        finer
    });
    let mut row = vec![Cell::Count(rows.len() as u32 + 1), chosen(run, "shape")];
    row.extend(cells(run, &["re", "angle", "cells"], None));
    for name in ["lift", "drag"] {
        row.push(Cell::Number(value(run, name)));
        row.push(finer.as_ref().map_or(Cell::Text(""), |finer| Cell::Number(value(finer, name))));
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
        let mut lot = Random::new(2);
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
