//! What is exported of a scene's cells and particles, and what its colour bar says.

use paperwind_kit::export::Format;
use paperwind_kit::fields::Fields;
use paperwind_kit::sheet::Sheet;
use paperwind_scenes::catalogue::SPECS;

use crate::tunnel::settled;
use crate::{Drive, assert_near, run};

fn values<'a>(fields: &'a Fields, name: &str) -> &'a [f32] {
    &fields.get(name).unwrap().values
}

fn file(fields: &Fields, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(fields, &mut bytes).unwrap();
    bytes
}

#[test]
fn each_demo_with_fields_has_a_finite_value_of_each_at_each_place() {
    for spec in SPECS {
        let Some(fields) = run(spec.id, "until=3").scene().fields() else {
            assert!(!spec.has_fields && run(spec.id, "").scene().shades().is_none(), "{}", spec.id);
            continue;
        };
        assert!(fields.shape.is_none_or(|(columns, rows)| columns * rows == fields.count()), "{}", spec.id);
        for quantity in &fields.quantities {
            assert!(
                quantity.values.len() == fields.count()
                    && quantity.values.iter().all(|value| value.is_finite()),
                "{} {}",
                spec.id,
                quantity.heading()
            );
            assert!(quantity.heading().chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_'));
        }
    }
}

#[test]
fn the_drag_on_a_body_is_the_momentum_that_its_exported_field_loses() {
    let run = settled("shape=teardrop&angle=10&re=40&fluid=water&grid=16");
    let fields = run.scene().fields().unwrap();
    let ([u, pressure, heights], (columns, rows)) =
        (["u", "pressure", "dy"].map(|name| values(&fields, name)), fields.shape.unwrap());
    let through = |column: usize, pressure_counts: f64| -> f64 {
        let cells = (0..rows)
            .map(|row| row * columns + column)
            .map(|cell| [u[cell], pressure[cell], heights[cell]].map(f64::from));
        cells.map(|[u, pressure, height]| (998.2 * u * u + pressure_counts * pressure) * height).sum()
    };
    let lost = |pressure_counts| (through(1, pressure_counts) - through(columns - 4, pressure_counts)) as f32;
    assert_near(lost(1.0), run.read("drag-force"), 0.02);
    assert!((lost(0.0) / run.read("drag-force") - 1.0).abs() > 0.5, "control: the pressure is needed");
}

#[test]
fn y_is_upward_and_the_basin_s_pressure_is_in_pascals() {
    let fields = run("basin", "particles=300&viscosity=50&until=900").scene().fields().unwrap();
    let [heights, pressures] = ["y", "pressure"].map(|name| values(&fields, name));
    let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    // In still water, the mean depth is the mean height.
    assert_near(mean(pressures), 1000.0 * 9.81 * mean(heights), 0.25);
    let wing = run("tunnel", "grid=16&until=30").scene().fields().unwrap();
    let lowest = values(&wing, "pressure")
        .iter()
        .zip(values(&wing, "y"))
        .zip(values(&wing, "solid"))
        .filter(|cell| *cell.1 == 0.0);
    assert!(*lowest.min_by(|a, b| a.0.0.total_cmp(b.0.0)).unwrap().0.1 > 0.0, "a wing is sucked from above");
}

#[test]
fn the_three_formats_hold_the_same_numbers() {
    for (id, query) in [("fan", "until=20"), ("basin", "particles=60&until=20")] {
        let fields = run(id, query).scene().fields().unwrap();
        let sheet = Sheet::from_csv(&String::from_utf8(file(&fields, Format::Csv)).unwrap()).unwrap();
        let numbers: Vec<f32> = sheet.rows.concat().iter().map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(numbers[sheet.header.len() + 2], values(&fields, "u")[1]);

        let npy = file(&fields, Format::Npy);
        let (header, data) = npy.split_at(10 + usize::from(u16::from_le_bytes([npy[8], npy[9]])));
        assert!(header.len().is_multiple_of(64) && header.ends_with(b"\n"));
        assert_eq!(
            data.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect::<Vec<_>>(),
            numbers
        );

        let vtk = String::from_utf8(file(&fields, Format::Vtk)).unwrap();
        let pressures =
            vtk.lines().skip_while(|line| !line.starts_with("pressure_")).skip(1).take(fields.count());
        assert_eq!(
            pressures.map(|line| line.parse().unwrap()).collect::<Vec<f32>>(),
            values(&fields, "pressure")
        );
    }
}

#[test]
fn a_colour_bar_s_numbers_follow_the_view_and_the_tank_s_probe_reads_the_pressure_shown() {
    let unit = |query| Some(run("tank", query).scene().shades()?.bar().unit);
    assert_eq!([unit("grid=32"), unit("grid=32&view=curl")], [None, Some("/s".into())]);
    for spec in SPECS {
        if let Some(shades) = run(spec.id, "").scene().shades() {
            assert!(shades.bar().marks.windows(2).all(|pair| pair[1].0 - pair[0].0 > 0.25), "{}", spec.id);
        }
    }
    let tank = run("tank", "grid=32&until=90");
    let (fields, cell) = (tank.scene().fields().unwrap(), (20 - 1 - 10) * 32 + 19);
    let pressures = values(&fields, "pressure");
    assert_near(tank.read("probe-pressure"), pressures[cell] - pressures.iter().sum::<f32>() / 640.0, 0.01);
}
