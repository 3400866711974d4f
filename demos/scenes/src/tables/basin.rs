//! What the basin's neighbour search costs, and how long a step it can take.

use paperwind_core::sph::{Basin, COURANT, Search};
use paperwind_core::{DT, TICK_RATE};
use paperwind_kit::DEFAULT_SEED;
use paperwind_kit::sheet::Sheet;
use paperwind_particles::basin::{SOUND_SPEED, dam, has_blown_up};

use super::prelude::*;

const COUNTS: [usize; 9] = [60, 120, 200, 300, 500, 1000, 2000, 5000, 10_000];

/// The dam as it starts to fall.
pub fn falling_dam(count: usize, search: Search) -> Basin {
    let mut basin = dam(count, DEFAULT_SEED, SOUND_SPEED);
    for _ in 0..TICK_RATE / 2 {
        basin.step();
    }
    basin.set_search(search);
    basin
}

fn against_particles(table: &Table, y: Axis, series: &[(usize, &str, Ink, Mark)]) -> Plot {
    let series =
        series.iter().map(|&(column, name, ink, mark)| Series::new(name, ink, mark, table.points(column)));
    Plot::new(Axis::log("particles", 50.0, 25_000.0), y, series.collect()).with_dots()
}

pub static PAIRS: TableSpec = TableSpec {
    name: "pairs",
    title: "Pairs in one neighbour search",
    method: "The basin half a second after the dam breaks, searched once each way.",
    columns: &[
        whole("particles", ""),
        whole("brute", "pairs"),
        whole("hash", "pairs"),
        whole("neighbours", "pairs"),
    ],
    rows: Rows::Quick(|| {
        let row = |count| {
            let mut basin = falling_dam(count, Search::Hash);
            let (hash, neighbours) = (basin.candidates(), basin.neighbours());
            basin.set_search(Search::Brute);
            [count as u32, basin.candidates(), hash, neighbours].map(Cell::Count).into()
        };
        COUNTS.map(row).into()
    }),
    plot: |table| {
        let series = [
            (1, "brute force", Ink::Muted, Mark::Dashed),
            (2, "hash", Ink::Sand, Mark::Solid),
            (3, "neighbours", Ink::Flame, Mark::Dotted),
        ];
        against_particles(table, Axis::log("Pairs", 100.0, 1e8), &series)
    },
};

pub static COST: TableSpec = TableSpec {
    name: "cost",
    title: "Pairs searched in one tick",
    method: "The basin half a second after the dam breaks: the pairs in one search, times the substeps that the next tick needs.",
    columns: &[
        whole("particles", ""),
        whole("substeps", ""),
        whole("brute", "pairs a tick"),
        whole("hash", "pairs a tick"),
    ],
    rows: Rows::Quick(|| {
        let row = |count| {
            let mut basin = falling_dam(count, Search::Hash);
            let (hash, substeps) = (basin.candidates(), basin.substeps_for(DT));
            basin.set_search(Search::Brute);
            [count as u32, substeps, substeps * basin.candidates(), substeps * hash].map(Cell::Count).into()
        };
        COUNTS.map(row).into()
    }),
    plot: |table| {
        let series = [(2, "brute force", Ink::Muted, Mark::Dashed), (3, "hash", Ink::Sand, Mark::Solid)];
        against_particles(table, Axis::log("Pairs searched in a tick", 100.0, 1e9), &series)
    },
};

pub static TIME: TableSpec = TableSpec {
    name: "search-time",
    title: "Time for one substep",
    method: "The same basin, timed by ./dev bench in the SIMD engine on one machine. Timings differ between machines.",
    columns: &[whole("particles", ""), figures("brute_us", "µs", 3), figures("hash_us", "µs", 3)],
    rows: Rows::Measured(|| {
        let bench = Sheet::from_csv(include_str!("../../../../content/measured/bench.csv"));
        let bench = bench.expect("bench.csv is CSV");
        // Brute force is not timed at the largest counts.
        let recorded = |search: &str, count: u32| {
            let row = bench.rows.iter().find(|row| row[0] == format!("basin_substep_{search}_{count}_us"));
            row.map_or(Cell::Text(""), |row| Cell::Number(row[1].parse().expect("a timing is a number")))
        };
        let row = |count| vec![Cell::Count(count), recorded("brute", count), recorded("hash", count)];
        [60, 300, 2000, 10_000, 20_000].map(row).into()
    }),
    plot: |table| {
        let series = [(1, "brute force", Ink::Muted, Mark::Dashed), (2, "hash", Ink::Sand, Mark::Solid)];
        against_particles(table, Axis::log("Microseconds for a substep", 1.0, 1e6), &series)
    },
};

const MAP_PARTICLES: usize = 300;
const MAP_SECONDS: f32 = 4.0;

pub static STABILITY: TableSpec = TableSpec {
    name: "stability",
    title: "Which steps blow up",
    method: "A dam break of 300 particles, run for 4 s in steps of one length. It has blown up if the water’s energy \
             ever passes what it would have at the very top of the basin. Courant is the radii that sound crosses in a step.",
    columns: &[
        whole("stiffness", "m/s"),
        whole("step_ms", "ms"),
        decimals("courant", "", 2),
        whole("stable", "1 or 0"),
    ],
    rows: Rows::Quick(|| {
        let row = |stiffness: u32, step_ms: u32| {
            let (mut basin, seconds) =
                (dam(MAP_PARTICLES, DEFAULT_SEED, stiffness as f32), step_ms as f32 / 1000.0);
            let is_stable = (0..(MAP_SECONDS / seconds) as u32).all(|_| {
                basin.substep(seconds);
                !has_blown_up(&basin)
            });
            let courant = stiffness as f32 * seconds / basin.radius();
            let [stiffness, step_ms, stable] = [stiffness, step_ms, is_stable.into()].map(Cell::Count);
            vec![stiffness, step_ms, Cell::Number(courant), stable]
        };
        let rows_at = |stiffness| (2..=24).step_by(2).map(move |step| row(stiffness, step));
        (10..=40).step_by(3).flat_map(rows_at).collect()
    }),
    plot: |table| {
        let runs = |stable| {
            let rows = table.rows.iter().filter(move |row| row[3].number() == stable);
            rows.map(|row| (row[0].number(), row[1].number()))
        };
        let first = &table.rows[0];
        let radius_mm = first[0].number() * first[1].number() / first[2].number();
        let line = |courant: f32| {
            (16..=84).map(|half| half as f32 / 2.0).map(move |speed| (speed, courant * radius_mm / speed))
        };
        Plot::new(
            Axis::linear("stiffness, as the speed of sound in m/s", 8.0, 42.0),
            Axis::linear("Length of a step, ms", 0.0, 26.0),
            vec![
                Series::new("stable", Ink::Blue, Mark::Discs, runs(1.0)),
                Series::new("blew up", Ink::Red, Mark::Crosses, runs(0.0)),
                Series::new("CFL limit", Ink::Text, Mark::Solid, line(1.0)),
                Series::new("our limit", Ink::Muted, Mark::Dashed, line(COURANT)),
            ],
        )
    },
};
