//! The checks against published and exact answers, on finer and finer grids.

use paperwind_air::gas_pool;
use paperwind_checks::cavity::{self, Cavity};
use paperwind_checks::cylinder::{self, Cylinder};
use paperwind_checks::heated_cavity::{self, HeatedCavity};
use paperwind_checks::taylor_green;
use paperwind_kit::parts::front::Front;
use paperwind_particles::dam_break::{self, DamBreak};
use paperwind_water::dam::{self, WaterDam};

use super::prelude::*;

/// A line of `column` against the second column, for each value of the first.
pub(super) fn by_case(table: &Table, prefix: &str, column: usize, x: Axis, y: Axis) -> Plot {
    let cases = table.rows.chunk_by(|a, b| a[0] == b[0]).zip(STYLES).map(|(rows, (ink, mark))| {
        let points = rows.iter().map(|row| (row[1].number(), row[column].number()));
        Series::new(&format!("{prefix}{}", rows[0][0]), ink, mark, points)
    });
    Plot::new(x, y, cases.collect()).with_dots()
}

pub static CAVITY: TableSpec = TableSpec {
    name: "cavity-grid",
    title: "The cavity on finer grids",
    method: "Each cavity is run until it settles. The gap is the largest difference from the published speeds on the two \
             centrelines: Ghia’s at Re 100, and Botella’s at Re 1000.",
    columns: &[
        whole("re", ""),
        whole("grid", "cells across"),
        decimals("u_min", "lid speeds", 4),
        decimals("v_min", "lid speeds", 4),
        decimals("v_max", "lid speeds", 4),
        figures("gap", "lid speeds", 2),
    ],
    rows: Rows::of_runs(
        &cavity::SPEC,
        &[
            "grid=16",
            "grid=32",
            "grid=64",
            "grid=128",
            "re=1000&grid=32",
            "re=1000&grid=64",
            "re=1000&grid=112",
            "re=1000&grid=160",
        ],
        |run, rows| {
            let gap = scene::<Cavity>(run).largest_gap();
            rows.push(cells(run, &["re", "cells", "u-min", "v-min", "v-max"], gap));
        },
    )
    .slow(),
    plot: |table| {
        let gap = Axis::log("Largest gap, in lid speeds", 0.001, 0.3);
        by_case(table, "Re ", 5, Axis::linear("cells across", 0.0, 170.0), gap)
    },
};

pub static CAVITY_PROFILE: TableSpec = TableSpec {
    name: "cavity-profile",
    title: "The cavity’s centrelines",
    method: "Each cavity is run on its automatic grid until it settles, and read at the published places. \
             u is rightward speed on the upright centreline, and v is upward speed on the level one.",
    columns: &[
        whole("re", ""),
        words("line"),
        decimals("at", "share of the side", 4),
        decimals("ours", "lid speeds", 4),
        decimals("published", "lid speeds", 4),
    ],
    rows: Rows::of_runs(&cavity::SPEC, &["re=100", "re=1000"], |run, rows| {
        for (line, at, ours, theirs) in scene::<Cavity>(run).beside_published() {
            let [re, at, ours, theirs] = [value(run, "re"), at, ours, theirs].map(Cell::Number);
            rows.push(vec![re, Cell::Text(line), at, ours, theirs]);
        }
    })
    .slow(),
    plot: |table| {
        let lines =
            table.rows.chunk_by(|a, b| a[..2] == b[..2]).zip([Ink::Wind, Ink::Flame, Ink::Salt, Ink::Sand]);
        let marks = [Mark::Solid, Mark::Dashed, Mark::Dotted, Mark::Thin];
        let series = lines.zip(marks).map(|((rows, ink), mark)| {
            let gaps = rows.iter().map(|row| (row[2].number(), 100.0 * (row[3].number() - row[4].number())));
            let way = if rows[0][1] == Cell::Text("u") { "rightward" } else { "upward" };
            Series::new(&format!("{way}, Re {}", rows[0][0]), ink, mark, gaps)
        });
        let axis = Axis::linear("Ours minus published, % of the lid’s speed", -1.5, 1.5);
        Plot::new(Axis::linear("place along the centreline", 0.0, 1.0), axis, series.collect()).with_dots()
    },
};

pub static HEATED_CAVITY: TableSpec = TableSpec {
    name: "heated-cavity-grid",
    title: "The heated cavity on finer grids",
    method: "Each is run until it settles. The gap is the largest of the three differences from de Vahl Davis’s figures.",
    columns: &[
        whole("ra", ""),
        whole("grid", "cells across"),
        decimals("nusselt", "", 3),
        figures("u_max", "diffusivity over side", 4),
        figures("v_max", "diffusivity over side", 4),
        figures("gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &heated_cavity::SPEC,
        &[
            "ra=1000&grid=16",
            "ra=1000&grid=32",
            "ra=1000&grid=48",
            "grid=16",
            "grid=32",
            "grid=48",
            "grid=80",
            "grid=128",
        ],
        |run, rows| {
            let gap = scene::<HeatedCavity>(run).largest_gap();
            rows.push(cells(run, &["ra", "cells", "nusselt", "u-max", "v-max"], gap));
        },
    )
    .slow(),
    plot: |table| {
        let gap = Axis::log("Largest gap, %", 0.01, 30.0);
        by_case(table, "Ra ", 5, Axis::linear("cells across", 0.0, 136.0), gap)
    },
};

pub static CYLINDER: TableSpec = TableSpec {
    name: "cylinder-grid",
    title: "The cylinder on finer grids",
    method: "Each is run until its wake is steady, or two swings of its lift agree. Drag and lift are coefficients, \
             at their peaks. The gap is from the published drag.",
    columns: &[
        whole("re", ""),
        whole("grid", "cells to a diameter"),
        decimals("strouhal", "", 4),
        decimals("drag", "", 3),
        figures("lift", "", 3),
        figures("drag_gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &cylinder::SPEC,
        &["re=20&grid=10", "re=20&grid=20", "re=20&grid=30", "grid=10", "grid=20", "grid=30"],
        |run, rows| {
            let drags = run.readout("drag").zip(scene::<Cylinder>(run).published());
            let gap = drags.map(|(ours, [_, theirs])| 100.0 * (ours / theirs - 1.0));
            rows.push(cells(run, &["re", "cells", "strouhal", "drag", "lift"], gap));
        },
    )
    .slow(),
    plot: |table| {
        let gap = Axis::linear("Our excess drag, %", 0.0, 4.0);
        by_case(table, "Re ", 5, Axis::linear("cells across the post", 0.0, 32.0), gap)
    },
};

pub static TAYLOR_GREEN: TableSpec = TableSpec {
    name: "taylor-green-grid",
    title: "Three advection schemes on finer grids",
    method: "A Taylor–Green vortex of viscosity 0.005 runs to time 2, in steps of half a cell at its top speed. The error is of \
             velocity, as a root mean square. The order is how many times the error halves when the cells’ width does; it is 0 on the coarsest grid.",
    columns: &[
        words("scheme"),
        whole("grid", "cells across"),
        figures("error_percent", "%", 2),
        decimals("order", "", 2),
        figures("numerical_viscosity", "side × top speed", 2),
    ],
    rows: Rows::of_runs(
        &taylor_green::SPEC,
        &[
            "advection=maccormack&grid=16",
            "advection=maccormack&grid=32",
            "advection=maccormack&grid=64",
            "advection=maccormack&grid=128",
            "advection=semi-lagrangian&grid=16",
            "advection=semi-lagrangian&grid=32",
            "advection=semi-lagrangian&grid=64",
            "advection=semi-lagrangian&grid=128",
            "advection=central&grid=16",
            "advection=central&grid=32",
            "advection=central&grid=64",
            "advection=central&grid=128",
        ],
        |run, rows| {
            let scheme = chosen(run, "advection");
            let [grid, error, viscosity] =
                ["grid", "error", "numerical-viscosity"].map(|name| value(run, name));
            let coarser = rows.last().filter(|last| last[0] == scheme);
            let order = coarser.map_or(0.0, |last| libm::log2f(last[2].number() / error));
            rows.push([&[scheme][..], &[grid, error, order, viscosity].map(Cell::Number)].concat());
        },
    )
    .slow(),
    plot: |table| {
        let error = Axis::log("Error in velocity, %", 0.0005, 100.0);
        let mut plot = by_case(table, "", 2, Axis::log("cells across", 10.0, 150.0), error);
        // The legend uses the words on the demo's control.
        for (series, name) in plot.series.iter_mut().zip(["sharp", "plain", "central"]) {
            series.name = name.into();
        }
        plot
    },
};

pub static DAM_FRONT: TableSpec = TableSpec {
    name: "dam-front",
    title: "The front of a dam break",
    method: "A column 40 particles across and twice as high collapses. Our clock is shifted to match the experiment’s \
             where the front is at 1.44, and our front is read at the published times.",
    columns: &[
        decimals("time", "T", 2),
        decimals("ours", "column widths", 2),
        decimals("published", "column widths", 2),
    ],
    rows: Rows::of_runs(&dam_break::SPEC, &[""], |run, rows| {
        rows.extend(beside(&scene::<DamBreak>(run).front));
    }),
    plot: |table| {
        let series = vec![Series::ours(Ink::Blue, table.points(1)), Series::published(table.points(2))];
        let front = Axis::linear("The front, in column widths", 1.0, 4.5);
        Plot::new(Axis::linear("time, T", 0.0, 3.5), front, series)
    },
};

pub static DAM_BREAK: TableSpec = TableSpec {
    name: "dam-break-grid",
    title: "The dam break with more particles",
    method: "Each runs until its front is 5 column widths from the wall. The gap is the largest difference from \
             Martin and Moyce’s front, with the clocks matched where it is at 1.44.",
    columns: &[
        whole("aspect", ""),
        whole("across", "particles"),
        decimals("time_to_5", "T", 2),
        figures("gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &dam_break::SPEC,
        &["across=10", "across=20", "across=40", "across=80"],
        |run, rows| {
            rows.push(cells(run, &["aspect", "across", "time"], scene::<DamBreak>(run).front.largest_gap()))
        },
    )
    .slow(),
    plot: |table| {
        let gap = Axis::linear("Largest gap, %", 0.0, 15.0);
        by_case(table, "", 3, Axis::linear("particles across the column", 0.0, 85.0), gap)
    },
};

pub static WATER_FRONT: TableSpec = TableSpec {
    name: "water-front",
    title: "The front of a dam break, in the water",
    method: "A column 20 cells across and twice as high collapses. Our clock is shifted to match the experiment’s \
             where the front is at 1.44, and our front is read at the published times.",
    rows: Rows::of_runs(&dam::SPEC, &[""], |run, rows| rows.extend(beside(&scene::<WaterDam>(run).front))),
    ..DAM_FRONT
};

pub static WATER_DAM: TableSpec = TableSpec {
    name: "water-dam-grid",
    title: "The water’s dam break on finer grids",
    columns: &[
        whole("aspect", ""),
        whole("across", "cells"),
        decimals("time_to_5", "T", 2),
        figures("gap_percent", "%", 2),
    ],
    rows: Rows::of_runs(
        &dam::SPEC,
        &["across=8", "across=12", "across=20", "across=32", "across=48"],
        |run, rows| {
            rows.push(cells(run, &["aspect", "across", "time"], scene::<WaterDam>(run).front.largest_gap()));
        },
    ),
    plot: |table| {
        by_case(
            table,
            "",
            3,
            Axis::linear("cells across the column", 0.0, 50.0),
            Axis::linear("Largest gap, %", 0.0, 15.0),
        )
    },
    ..DAM_BREAK
};

fn beside(front: &Front) -> impl Iterator<Item = Vec<Cell>> {
    front.beside_published().map(|row| <[f32; 3]>::from(row).map(Cell::Number).into())
}

pub static GAS_POOL: TableSpec = TableSpec {
    name: "gas-pool-grid",
    title: "The gas pool on finer grids",
    method: "Each pool slumps for 36 s. The error in depth is the volume of gas that is in the wrong place, as a share of it all.",
    columns: &[
        whole("cell", "paper cells"),
        decimals("radius", "paper cells", 2),
        figures("radius_error_percent", "%", 2),
        figures("depth_error_percent", "%", 2),
    ],
    rows: Rows::of_runs(&gas_pool::SPEC, &["cell=16", "cell=8", "cell=4", "cell=2"], |run, rows| {
        rows.push(cells(run, &["cell", "radius", "error", "depth-error"], None))
    }),
    plot: |table| {
        let radius = Series::new("radius", Ink::Wind, Mark::Solid, table.points(2));
        let depth = Series::new("depth", Ink::Flame, Mark::Dashed, table.points(3));
        let side = Axis::linear("grid spacing, in paper cells", 0.0, 17.0);
        Plot::new(side, Axis::log("Error, %", 0.001, 10.0), vec![radius, depth]).with_dots()
    },
};
