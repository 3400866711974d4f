use paperwind_scenes::tables::{self, Cell, Table};
use paperwind_things::Grip;

fn table(name: &str) -> Table {
    tables::find(name).unwrap().compute()
}

/// The published rows that ours, times `scale`, do not match to the digits published.
fn mismatches(ours: &Table, published: &str, scale: f32) -> Vec<String> {
    let rows = published.lines().skip(1).map(|line| line.split_once(',').unwrap());
    rows.filter(|(key, value)| {
        let row = ours.rows.iter().find(|row| row[0].to_string() == *key).unwrap();
        let decimals = value.split_once('.').map_or(4, |(_, digits)| digits.len());
        format!("{:.decimals$}", scale * row[1].number()).parse::<f32>() != value.parse()
    })
    .map(|(key, _)| key.into())
    .collect()
}

#[test]
fn gust_and_reach_match_every_published_digit() {
    let published = [
        ("gust", include_str!("../../../../content/data/air-gust.csv")),
        ("reach", include_str!("../../../../content/data/air-reach.csv")),
    ];
    for (name, published) in published {
        assert_eq!(mismatches(&table(name), published, 1.0), [""; 0], "{name}");
        assert!(mismatches(&table(name), published, 1.01).len() > 3, "control: 1 % off would show");
    }
}

#[test]
fn the_gust_table_includes_its_peak() {
    let rows = table("gust").rows;
    let peak = rows.iter().max_by(|a, b| a[1].number().total_cmp(&b[1].number())).unwrap();
    assert_eq!((rows.len(), format!("{} {:.3}", peak[0], peak[1].number())), (52, "0.25 0.841".into()));
}

#[test]
fn full_multigrid_is_within_one_percent_for_under_four_sweeps() {
    let rows = table("multigrid").rows;
    for field in ["jet", "fan"] {
        let of = |method| rows.iter().filter(move |row| row[..2] == [Cell::Text(field), Cell::Text(method)]);
        let fmg = of("fmg").next().unwrap();
        assert!(fmg[2].number() == 3.625 && fmg[3].number() < 1.0, "{fmg:?}");
        let jacobi: Vec<_> = of("jacobi").map(|row| (row[2].number(), row[3].number())).collect();
        assert_eq!(jacobi.len(), 9);
        assert!(jacobi[2].0 == 4.0 && jacobi[2].1 > 50.0, "control: the same work in plain sweeps");
    }
}

#[test]
fn stepped_particles_follow_the_closed_form() {
    let rows = table("grip").rows;
    assert_eq!(
        (rows.len(), rows[60][0], Grip::ALL.map(Grip::rate)),
        (61, Cell::Number(3.0), [12.0, 4.0, 2.0, 0.4])
    );
    for row in &rows {
        for (grip, cell) in Grip::ALL.iter().zip(&row[1..]) {
            assert!((cell.number() - (1.0 - (-grip.rate() * row[0].number()).exp())).abs() < 1e-5, "{row:?}");
        }
    }
    let naive_steps = 1.0 - (1.0 - 12.0_f32 / 60.0).powi(6);
    assert!((rows[2][1].number() - naive_steps).abs() > 0.03, "control: plain Euler steps would show");
}

#[test]
fn every_csv_has_its_header_and_plain_numbers() {
    for spec in tables::TABLES.iter().filter(|spec| spec.slow_runs().is_none()) {
        let table = spec.compute();
        assert_eq!(Table::from_sheet(spec, table.to_sheet()).unwrap().to_csv(), table.to_csv());
        let csv = table.to_csv();
        assert_eq!(csv.matches("\r\n").count(), table.rows.len() + 1);
        let mut reader = csv::Reader::from_reader(csv.as_bytes());
        assert!(reader.headers().unwrap().iter().eq(spec.columns.iter().map(|column| column.name)));
        for (record, row) in reader.records().zip(&table.rows) {
            for (text, cell) in
                record.unwrap().iter().zip(row).filter(|pair| matches!(pair.1, Cell::Number(_)))
            {
                assert!(text.parse() == Ok(cell.number()) && !text.contains('e'), "{text} in {}", spec.name);
            }
        }
    }
}

#[test]
fn real_grains_are_easiest_to_lift_near_a_tenth_of_a_millimetre() {
    let published =
        include_str!("../../../../content/data/sand-threshold-constants.csv").lines().nth(1).unwrap();
    assert!(
        published.split(',').take(3).map(|text| text.parse::<f32>().unwrap()).eq(tables::lift_off::CONSTANTS)
    );
    let rows = table("lift-off").rows;
    let easiest = |column: usize| {
        rows.iter().min_by(|a, b| a[column].number().total_cmp(&b[column].number())).unwrap()[0]
    };
    assert_eq!(
        (easiest(2), easiest(1)),
        (Cell::Number(100.0), rows[0][0]),
        "and by Bagnold's, the finest are"
    );
}

#[test]
fn heat_draws_match_the_published_ones_except_near_an_edge() {
    let ours = tables::find("heat-draw").unwrap().compute().rows;
    for (row, published) in
        ours.iter().zip(include_str!("../../../../content/data/air-heat-draw.csv").lines().skip(1))
    {
        let published: Vec<_> = published.split(',').collect();
        assert_eq!(row[0].to_string(), published[0]);
        for column in [1, 2] {
            let (ours, theirs) = (row[column].number(), published[column].parse::<f32>().unwrap());
            // The chapter on heat shows this mismatch, and must be rewritten if it goes away.
            assert_eq!(
                (ours - theirs).abs() <= 0.15 * theirs,
                published[0] != "heat near an edge",
                "{row:?}"
            );
        }
    }
}
