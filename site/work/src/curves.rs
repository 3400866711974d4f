//! The format of the curves that a reader keeps on a demo's charts.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::shelf::{Shelf, Work};
use crate::store::Store;

/// Once the points of all demos' curves take this many characters, no more are kept, so that other work has room.
const MOST_CHARACTERS: usize = 500_000;

/// Those on all of one demo's charts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curves(pub Vec<Curve>);

impl Work for Curves {
    const KIND: &str = "curves";
    /// They are large, so a shelf holds them only as they stand and as they were before a removal.
    const VERSIONS: usize = 2;

    fn covers(&self, older: &Self) -> bool {
        older.0.iter().all(|curve| self.0.contains(curve))
    }
}

impl Curves {
    /// Whether the store may take another curve, of any demo.
    pub fn have_room(store: &Store) -> bool {
        let (mut subjects, mut characters) = (Vec::new(), 0);
        for place in store.places() {
            if place.kind == Self::KIND && !subjects.contains(&place.subject) {
                let Self(curves) = Shelf::new(&place.subject).current(store);
                let series = curves.iter().flat_map(|curve| &curve.series);
                characters += series.map(|series| series.points.0.len()).sum::<usize>();
                subjects.push(place.subject);
            }
        }
        characters < MOST_CHARACTERS
    }
}

/// One run, as one chart showed it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// Its chart's place among the demo's, from 1, as in a query's `charts`.
    pub chart: usize,
    /// Its place among the runs kept on that chart, from 1.
    pub run: usize,
    /// The run's settings, and the engine that ran it.
    pub query: String,
    pub tick: u32,
    /// By name, as in a query's `ink`.
    pub ink: String,
    /// By name, as in a legend's `data-mark`.
    pub line: String,
    /// Where its axes began, and where they ended.
    pub corners: Points,
    pub series: Vec<CurveSeries>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CurveSeries {
    pub name: String,
    /// By name, as a line is.
    pub mark: String,
    pub points: Points,
}

/// Each x and then its y, as little-endian `f32`s in base64url. So every bit is kept, and so are gaps, which are NaN.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Points(String);

impl Points {
    pub fn pack(points: &[(f32, f32)]) -> Self {
        let bytes: Vec<_> = points.iter().flat_map(|&(x, y)| [x, y]).flat_map(f32::to_le_bytes).collect();
        Self(URL_SAFE_NO_PAD.encode(bytes))
    }

    /// `None` if they are damaged.
    pub fn unpack(&self) -> Option<Vec<(f32, f32)>> {
        let bytes = URL_SAFE_NO_PAD.decode(&self.0).ok()?;
        let number = |bytes: &[u8]| Some(f32::from_le_bytes(bytes.try_into().ok()?));
        bytes.chunks(8).map(|point| number(point.get(..4)?).zip(number(&point[4..]))).collect()
    }
}
