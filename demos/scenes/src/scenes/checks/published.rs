//! The published figures that the checks chart. They are the files in `content/data/`.

macro_rules! data {
    ($name:literal) => {
        Published(include_str!(concat!("../../../../../content/data/", $name, ".csv")))
    };
}

pub const GHIA_U: Published = data!("ghia1982-u-vertical-centreline");
pub const GHIA_V: Published = data!("ghia1982-v-horizontal-centreline");
pub const BOTELLA: Published = data!("botella1998-re1000-centrelines");
pub const DE_VAHL_DAVIS: Published = data!("de-vahl-davis1983");
pub const DFG_STEADY: Published = data!("dfg1996-2d1-re20");
pub const DFG_SHEDDING: Published = data!("dfg1996-2d2-re100");
pub const MARTIN_MOYCE: Published = data!("martin-moyce1952-front-n2-2");

/// A CSV file of plain numbers.
#[derive(Clone, Copy)]
pub struct Published(&'static str);

impl Published {
    /// Empty if there is no such column.
    pub fn column(self, name: &str) -> impl Iterator<Item = f32> + use<> {
        let mut lines = self.0.lines();
        let index = lines.next().and_then(|header| header.split(',').position(|column| column == name));
        lines.filter_map(move |line| crate::number::parse(line.split(',').nth(index?)?))
    }

    pub fn points(self, x: &str, y: &str) -> Vec<(f32, f32)> {
        self.column(x).zip(self.column(y)).collect()
    }
}
