//! The wind tunnel beside published wings and blunt bodies, and its own curves.

use paperwind_kit::published::NACA_0012;
use paperwind_wings::tunnel::{SPEC, WindTunnel};

use super::prelude::*;

const COLUMNS: &[Column] = &[
    words("shape"),
    whole("re", ""),
    whole("angle", "degrees"),
    whole("grid", "cells to a length"),
    whole("walls", "lengths apart"),
    decimals("lift", "", 3),
    decimals("drag", "", 3),
    decimals("strouhal", "", 3),
    decimals("lift_gap_percent", "%", 1),
    decimals("drag_gap_percent", "%", 1),
    words("outcome"),
];
const ANGLE: usize = 2;
const GRID: usize = 3;
const WALLS: usize = 4;
const LIFT: usize = 5;
const DRAG: usize = 6;
const LIFT_GAP: usize = 8;
const DRAG_GAP: usize = 9;

const MEASURES: &[&str] = &["re", "angle", "cells", "walls", "lift", "drag", "strouhal"];

/// The shape's name, and then these.
fn row(run: &Run, names: &[&str]) -> Vec<Cell> {
    [vec![chosen(run, "shape")], cells(run, names, None)].concat()
}

fn add_with_gaps(run: &Run, rows: &mut Vec<Vec<Cell>>) {
    let theirs = run.scene_as().and_then(WindTunnel::published).expect("these cases are published");
    let gap = |name, theirs: f32| if theirs == 0.0 { 0.0 } else { 100.0 * (value(run, name) / theirs - 1.0) };
    let gaps = [gap("lift", theirs.lift), gap("drag", theirs.drag)].map(Cell::Number);
    rows.push([row(run, MEASURES), gaps.into(), vec![Cell::Text(run.outcome().name())]].concat());
}

fn points(rows: &[Vec<Cell>], x: usize, y: usize) -> impl Iterator<Item = (f32, f32)> {
    rows.iter().map(move |row| (row[x].number(), row[y].number()))
}

/// A line for each shape and angle.
fn by_case(rows: &[Vec<Cell>], x: usize, y: usize) -> Vec<Series> {
    let cases = rows.chunk_by(|a, b| (a[0], a[ANGLE]) == (b[0], b[ANGLE])).zip(STYLES);
    let series = cases.map(|(rows, (ink, mark))| {
        let (shape, angle) = (rows[0][0], rows[0][ANGLE].number());
        let name = if angle == 0.0 { shape.to_string() } else { format!("{shape} at {angle}°") };
        Series::new(&name, ink, mark, points(rows, x, y))
    });
    series.collect()
}

pub static GRIDS: TableSpec = TableSpec {
    name: "tunnel-grid",
    title: "The wind tunnel on finer grids",
    method: "Each body is run until its means settle. Lift and drag are coefficients, and the wing is a NACA 0012. The gaps are from \
             Kouser and others for the wing, Dennis and Chang for the circle, and Sohankar and others for the square. A published lift of zero has no gap.",
    columns: COLUMNS,
    rows: Rows::of_runs(
        &SPEC,
        &[
            "angle=5&grid=32",
            "angle=5&grid=48",
            "angle=5&grid=64",
            "angle=5&grid=80",
            "angle=10&grid=32",
            "angle=10&grid=48",
            "angle=10&grid=64",
            "angle=10&grid=80",
            "angle=15&grid=32",
            "angle=15&grid=48",
            "angle=15&grid=64",
            "angle=15&grid=80",
            "angle=0&grid=32",
            "angle=0&grid=48",
            "angle=0&grid=64",
            "angle=0&grid=80",
            "angle=7&grid=64",
            "angle=8&grid=64",
            "angle=9&grid=64",
            "angle=13&grid=64",
            "angle=16&grid=64",
            "shape=circle&angle=0&re=20&grid=16",
            "shape=circle&angle=0&re=20&grid=24",
            "shape=circle&angle=0&re=20&grid=40",
            "shape=square&angle=0&re=100&grid=16",
            "shape=square&angle=0&re=100&grid=24",
            "shape=square&angle=0&re=100&grid=40",
        ],
        add_with_gaps,
    )
    .slow(),
    plot: |table| {
        let gap = Axis::linear("Our lift over the published, %", -40.0, 10.0);
        Plot::new(
            Axis::linear("cells to a chord", 0.0, 100.0),
            gap,
            by_case(&table.rows[..12], GRID, LIFT_GAP),
        )
        .with_dots()
    },
};

pub static WALLS_APART: TableSpec = TableSpec {
    name: "tunnel-walls",
    title: "The wind tunnel with its walls further off",
    method: "Each body is run on its automatic grid until its means settle. The tunnel grows in length as it does in height. \
             The square’s published figures are for walls 20 lengths apart, and the circle’s for no walls at all.",
    columns: COLUMNS,
    rows: Rows::of_runs(
        &SPEC,
        &[
            "shape=circle&angle=0&re=20&walls=5",
            "shape=circle&angle=0&re=20&walls=10",
            "shape=circle&angle=0&re=20&walls=20",
            "shape=circle&angle=0&re=20&walls=40",
            "shape=circle&angle=0&re=20&walls=80",
            "shape=square&angle=0&re=100&walls=10",
            "shape=square&angle=0&re=100&walls=20",
            "shape=square&angle=0&re=100&walls=40",
            "shape=square&angle=0&re=100&walls=80",
            "angle=5&walls=5",
            "angle=5&walls=10",
            "angle=5&walls=20",
            "angle=5&walls=80",
        ],
        add_with_gaps,
    )
    .slow(),
    plot: |table| {
        let gap = Axis::linear("Our drag over the published, %", -10.0, 60.0);
        Plot::new(
            Axis::log("walls, in lengths apart", 4.0, 100.0),
            gap,
            by_case(&table.rows, WALLS, DRAG_GAP),
        )
        .with_dots()
    },
};

pub static POLAR: TableSpec = TableSpec {
    name: "tunnel-polar",
    title: "A wing at each angle",
    method: "A NACA 0012 at Re 1000 is run on its automatic grid until its means settle. Lift and drag are coefficients.",
    columns: COLUMNS.split_at(LIFT_GAP).0,
    rows: Rows::of_runs(
        &SPEC,
        &[
            "angle=0", "angle=2", "angle=5", "angle=7", "angle=8", "angle=9", "angle=10", "angle=12",
            "angle=13", "angle=15", "angle=16", "angle=18", "angle=20",
        ],
        |run, rows| rows.push(row(run, MEASURES)),
    )
    .slow(),
    plot: |table| {
        let series = vec![
            Series::new("lift", Ink::Flame, Mark::Solid, points(&table.rows, ANGLE, LIFT)),
            Series::new("drag", Ink::Wind, Mark::Dashed, points(&table.rows, ANGLE, DRAG)),
            Series::published_of("lift", Ink::Flame, Mark::Rings, NACA_0012.points("angle", "lift")),
            Series::published_of("drag", Ink::Wind, Mark::Squares, NACA_0012.points("angle", "drag")),
        ];
        Plot::new(Axis::linear("angle, degrees", -0.5, 20.5), Axis::linear("Coefficient", -0.03, 1.0), series)
    },
};

pub static DRAGS: TableSpec = TableSpec {
    name: "tunnel-drag",
    title: "Drag against speed",
    method: "Three bodies, each 20 mm tall, are run in olive oil, between walls 1.2 m apart, until their means settle. The Reynolds number and the coefficient \
             are on a body’s length, which for the teardrop is 60 mm.",
    columns: &[
        words("shape"),
        whole("re", ""),
        figures("speed", "m/s", 3),
        decimals("drag", "", 3),
        figures("drag_force", "N/m", 3),
        decimals("strouhal", "", 3),
    ],
    rows: Rows::of_runs(
        &SPEC,
        &[
            "shape=circle&angle=0&fluid=oil&size=20&walls=60&grid=24&re=20",
            "shape=circle&angle=0&fluid=oil&size=20&walls=60&grid=24&re=40",
            "shape=circle&angle=0&fluid=oil&size=20&walls=60&grid=24&re=80",
            "shape=circle&angle=0&fluid=oil&size=20&walls=60&grid=24&re=160",
            "shape=circle&angle=0&fluid=oil&size=20&walls=60&grid=24&re=320",
            "shape=plate&angle=90&fluid=oil&size=20&walls=60&grid=24&re=20",
            "shape=plate&angle=90&fluid=oil&size=20&walls=60&grid=24&re=80",
            "shape=plate&angle=90&fluid=oil&size=20&walls=60&grid=24&re=160",
            "shape=teardrop&angle=0&fluid=oil&size=60&grid=40&re=60",
            "shape=teardrop&angle=0&fluid=oil&size=60&grid=40&re=240",
            "shape=teardrop&angle=0&fluid=oil&size=60&grid=40&re=480",
        ],
        |run, rows| rows.push(row(run, &["re", "speed", "drag", "drag-force", "strouhal"])),
    )
    .slow(),
    plot: |table| {
        let shapes = table.rows.chunk_by(|a, b| a[0] == b[0]).zip(STYLES);
        let series = shapes
            .map(|(rows, (ink, mark))| Series::new(&rows[0][0].to_string(), ink, mark, points(rows, 2, 4)));
        Plot::new(Axis::log("speed, m/s", 0.07, 2.0), Axis::log("Drag, N/m", 0.1, 40.0), series.collect())
            .with_dots()
    },
};
