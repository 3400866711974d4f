use paperwind_writers::jet::gust_share;

use super::prelude::*;

pub static TABLE: TableSpec = TableSpec {
    name: "gust",
    title: "The shape of a fan’s gust",
    method: "The function that the fan writes into the air, evaluated across its radius and at its peak.",
    columns: &[decimals("x", "share of the radius", 2), decimals("share", "share of the gust speed", 4)],
    rows: Rows::Quick(|| {
        let hundredths = (0..=100).filter(|hundredth| hundredth % 2 == 0 || *hundredth == 25);
        let row = |x: f32| vec![Cell::Number(x), Cell::Number(gust_share(x))];
        hundredths.map(|hundredth| row(hundredth as f32 / 100.0)).collect()
    }),
    plot: |table| {
        let distance = Axis::linear("distance from the aim, as a share of the radius", 0.0, 1.0);
        let share = Series::new("share", Ink::Wind, Mark::Solid, table.points(1));
        Plot::new(distance, Axis::linear("Share of the gust speed", 0.0, 1.0), vec![share])
    },
};
