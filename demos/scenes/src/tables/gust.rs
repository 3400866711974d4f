use paperwind_writers::jet::gust_share;

use super::{Cell, Column, Digits, Rows, TableSpec};
use crate::plot::{Axis, Ink, Mark, Plot, Series};

pub static TABLE: TableSpec = TableSpec {
    name: "gust",
    title: "The shape of a fan’s gust",
    method: "The function that the fan writes into the air, evaluated across its radius and at its peak.",
    columns: &[
        Column::new("x", "share of the radius", Digits::Decimals(2)),
        Column::new("share", "share of the gust speed", Digits::Decimals(4)),
    ],
    rows: Rows::Quick(|| {
        let hundredths = (0..=100).filter(|hundredth| hundredth % 2 == 0 || *hundredth == 25);
        hundredths
            .map(|x| x as f32 / 100.0)
            .map(|x| vec![Cell::Number(x), Cell::Number(gust_share(x))])
            .collect()
    }),
    plot: |table| {
        Plot::new(
            Axis::linear("distance from the aim, as a share of the radius", 0.0, 1.0),
            Axis::linear("Share of the gust speed", 0.0, 1.0),
            vec![Series::new("share", Ink::Wind, Mark::Solid, table.points(0, 1))],
        )
    },
};
