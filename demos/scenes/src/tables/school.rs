//! The school's experiments against their exact or published answers, on finer and finer grids.

use paperwind_kit::published::CLEVER_BUSSE;
use paperwind_school::float::{self, Float};
use paperwind_school::{convection, slosh, spout, venturi};

use super::checks::by_case;
use super::prelude::*;

/// Those readouts or parameters, and then more figures.
fn row(run: &Run, names: &[&str], more: &[f32]) -> Vec<Cell> {
    cells(run, names, None).into_iter().chain(more.iter().copied().map(Cell::Number)).collect()
}

fn percent_over(ours: f32, exact: f32) -> f32 {
    100.0 * (ours / exact - 1.0)
}

fn gap(run: &Run, ours: &str, exact: &str) -> f32 {
    percent_over(value(run, ours), value(run, exact))
}

pub static FLOAT: TableSpec = TableSpec {
    name: "float-grid",
    title: "A floating bar on finer grids",
    method: "A square bar, 240 mm a side, is let go in water and left to settle. The exact tilt is the nearest one of least energy. \
             The gap is in the share under water or, for the bar that sinks, in the spring balance’s reading.",
    columns: &[
        whole("density", "kg/m³"),
        whole("grid", "cells across"),
        decimals("submerged", "", 3),
        decimals("tilt", "°", 1),
        decimals("balance", "N/m", 1),
        decimals("exact_tilt", "°", 1),
        decimals("gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &float::SPEC,
        &[
            "density=250&grid=54",
            "density=250&grid=108",
            "density=250&grid=216",
            "density=500&grid=54",
            "density=500&grid=108",
            "density=500&grid=216",
            "density=900&grid=54",
            "density=900&grid=108",
            "density=900&grid=216",
            "density=2700&grid=54",
            "density=2700&grid=108",
            "density=2700&grid=216",
        ],
        |run, rows| {
            let float = scene::<Float>(run);
            let gap = match float.exact_balance() {
                0.0 => gap(run, "submerged", "formula"),
                exact => percent_over(value(run, "balance"), exact),
            };
            rows.push(row(
                run,
                &["density", "grid", "submerged", "tilt", "balance"],
                &[float.exact_tilt(), gap],
            ));
        },
    )
    .slow()
    .sampled(),
    plot: |table| {
        by_case(
            table,
            "density ",
            6,
            Axis::linear("cells across the tank", 0.0, 230.0),
            Axis::linear("Ours over exact, %", -3.0, 3.0),
        )
    },
};

pub static SLOSH: TableSpec = TableSpec {
    name: "slosh-grid",
    title: "Sloshing on finer grids",
    method: "Three swings are timed in a tank 1 m long. The formula is for a wave of no height, and ours is up to a sixth of the depth.",
    columns: &[
        whole("depth", "mm"),
        whole("grid", "cells along"),
        decimals("period", "s", 3),
        decimals("formula", "s", 3),
        decimals("gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &slosh::SPEC,
        &[
            "depth=130&grid=50",
            "depth=130&grid=100",
            "depth=130&grid=200",
            "depth=250&grid=50",
            "depth=250&grid=100",
            "depth=250&grid=200",
            "depth=500&grid=50",
            "depth=500&grid=100",
            "depth=500&grid=200",
        ],
        |run, rows| {
            rows.push(row(run, &["depth", "grid", "period", "formula"], &[gap(run, "period", "formula")]));
        },
    )
    .slow(),
    plot: |table| {
        by_case(
            table,
            "depth ",
            4,
            Axis::linear("cells along the tank", 0.0, 210.0),
            Axis::linear("Our period over the formula’s, %", -3.0, 3.0),
        )
    },
};

/// Kirchhoff's, for a thin slot in a flat world.
const EXACT_DISCHARGE: f32 = std::f32::consts::PI / (std::f32::consts::PI + 2.0);

pub static SPOUT: TableSpec = TableSpec {
    name: "spout-grid",
    title: "A jet on finer grids",
    method: "Water leaves a slot 48 mm tall, 250 mm under the surface. The discharge is the flow, over what the whole slot would pass at \
             the formula’s speed. Its exact value, for a thin wall, a wide tank and a jet with no weight, is 0.611.",
    columns: &[
        whole("opening", "mm"),
        whole("grid", "cells across"),
        decimals("jet_speed", "m/s", 3),
        decimals("discharge", "", 3),
        decimals("speed_gap_percent", "%", 2),
        decimals("discharge_gap_percent", "%", 1),
    ],
    rows: Rows::of_runs(
        &spout::SPEC,
        &["opening=48&grid=105", "opening=48&grid=210", "opening=48&grid=315", "opening=48&grid=420"],
        |run, rows| {
            let gaps =
                [gap(run, "jet-speed", "formula"), percent_over(value(run, "discharge"), EXACT_DISCHARGE)];
            rows.push(row(run, &["opening", "grid", "jet-speed", "discharge"], &gaps));
        },
    )
    .slow(),
    plot: |table| {
        let gaps = |column: usize| table.rows.iter().map(move |row| (row[1].number(), row[column].number()));
        let series = vec![
            Series::new("speed", Ink::Wind, Mark::Solid, gaps(4)),
            Series::new("discharge", Ink::Flame, Mark::Dashed, gaps(5)),
        ];
        Plot::new(
            Axis::linear("cells across the picture", 0.0, 440.0),
            Axis::linear("Ours over exact, %", -5.0, 20.0),
            series,
        )
        .with_dots()
    },
};

pub static VENTURI: TableSpec = TableSpec {
    name: "venturi-grid",
    title: "A pinched pipe on finer grids",
    method: "Water comes in at 0.6 m/s. Its speed and pressure are read on the pipe’s axis, and set beside continuity and Bernoulli’s equation.",
    columns: &[
        whole("throat", "%"),
        whole("grid", "cells across"),
        decimals("throat_speed", "m/s", 3),
        decimals("pressure_drop", "Pa", 1),
        decimals("speed_gap_percent", "%", 2),
        decimals("drop_gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &venturi::SPEC,
        &[
            "throat=40&grid=20",
            "throat=40&grid=40",
            "throat=40&grid=80",
            "throat=70&grid=20",
            "throat=70&grid=40",
            "throat=70&grid=80",
            "throat=90&grid=20",
            "throat=90&grid=40",
            "throat=90&grid=80",
        ],
        |run, rows| {
            let gaps = [gap(run, "throat-speed", "speed-formula"), gap(run, "pressure-drop", "drop-formula")];
            rows.push(row(run, &["throat", "grid", "throat-speed", "pressure-drop"], &gaps));
        },
    ),
    plot: |table| {
        by_case(
            table,
            "throat ",
            5,
            Axis::linear("cells across the pipe", 0.0, 85.0),
            Axis::linear("Our drop over Bernoulli’s, %", -12.0, 2.0),
        )
    },
};

pub static CONVECTION: TableSpec = TableSpec {
    name: "convection-grid",
    title: "Convection on finer grids",
    method: "Two square rolls of air are run until they are steady. The gap is from Clever and Busse’s Nusselt number, which is good to 1 %.",
    columns: &[
        whole("ra", ""),
        whole("grid", "cells deep"),
        decimals("nusselt", "", 3),
        decimals("gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &convection::SPEC,
        &[
            "ra=2000&grid=12",
            "ra=2000&grid=24",
            "ra=2000&grid=48",
            "ra=3000&grid=12",
            "ra=3000&grid=24",
            "ra=3000&grid=48",
            "ra=5000&grid=12",
            "ra=5000&grid=24",
            "ra=5000&grid=48",
            "ra=10000&grid=12",
            "ra=10000&grid=24",
            "ra=10000&grid=48",
        ],
        |run, rows| {
            let published =
                CLEVER_BUSSE.points("ra", "nusselt").into_iter().find(|point| point.0 == value(run, "ra"));
            let gap = published.map(|(_, theirs)| percent_over(value(run, "nusselt"), theirs));
            rows.push(cells(run, &["ra", "grid", "nusselt"], gap));
        },
    )
    .slow(),
    plot: |table| {
        by_case(
            table,
            "Ra ",
            3,
            Axis::linear("cells from floor to lid", 0.0, 50.0),
            Axis::linear("Our heat over the published, %", -1.0, 5.0),
        )
    },
};
