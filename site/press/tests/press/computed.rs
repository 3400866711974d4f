//! The slow tables that are committed, and that every figure follows the engine.

use paperwind_press::{Site, computed, data_files};
use paperwind_scenes::tables::{Cell, Table};

use crate::{TABLES, html_of, root};

#[test]
fn no_slow_table_is_stale_and_each_one_s_coarsest_run_still_gives_its_rows() {
    for spec in computed::slow_tables() {
        let committed = computed::read(spec).unwrap().rows;
        let first = Table { spec, rows: spec.slow_runs().unwrap().rows(1, &mut |_| {}) }.to_sheet().rows;
        assert!(!first.is_empty() && committed.starts_with(&first), "{}: {first:?}", spec.name);
    }
}

#[test]
#[ignore = "slow; ./dev verify runs it"]
fn every_slow_table_recomputes_to_the_last_digit() {
    for spec in computed::slow_tables() {
        assert_eq!(spec.compute().to_sheet(), computed::read(spec).unwrap(), "{}", spec.name);
    }
}

/// `./dev verify` goes further: it edits the gust's constant in a copy of the source, and builds that.
#[test]
fn the_prose_the_chart_the_table_and_the_csv_change_together() {
    let figure = |scale: f32| {
        let mut tables = TABLES.clone();
        let gust = tables.iter_mut().find(|table| table.spec.name == "gust").unwrap();
        for row in &mut gust.rows {
            row[1] = Cell::Number(scale * row[1].number());
        }
        let site = Site::with_tables(&root().join("content"), tables).unwrap();
        let (html, files) = (html_of(&site, "air/wind/"), data_files(&site).unwrap());
        let file = |name: &str| files.iter().find(|file| file.0 == name).unwrap().1.clone();
        let peak = file("data/gust.csv")
            .lines()
            .find_map(|line| line.strip_prefix("0.25,")?.parse::<f32>().ok())
            .unwrap();
        assert!(html.contains(&format!("<data value=\"{peak}\"")), "the prose has the CSV's {peak}");
        assert!(html.contains(&format!(">{peak:.4}</td>")), "so has the table");
        let chart =
            html.split_once("id=\"chart-gust\"").unwrap().1.split_once("</svg>").unwrap().0.to_string();
        (peak, chart, file("data/gust.svg"))
    };
    let (before, after) = (figure(1.0), figure(0.5));
    assert!(after.0 == 0.5 * before.0 && after.1 != before.1 && after.2 != before.2);
}
