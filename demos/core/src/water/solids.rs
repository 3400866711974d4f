//! What the walls and the bodies leave open, face by face and cell by cell.

use std::ops::Range;

use super::body::MOST_BODIES;
use super::faces::OFFSETS;
use super::rigid::Rigid;
use super::walls::{Walls, least, way_out};
use crate::lanes::Lanes;
use crate::{Field, Vec2, vec2};

/// Where a cell's four particles lie in still water.
pub(super) const QUARTERS: [Vec2; 4] =
    [vec2(0.25, 0.25), vec2(0.75, 0.25), vec2(0.25, 0.75), vec2(0.75, 0.75)];

/// A face that is less open than this is shut. A sliver would hold little water, and make the solve stiff.
const NARROWEST: f32 = 0.05;

/// Columns and rows.
type Area = [Range<usize>; 2];

/// A shut face just inside a solid, with the solid's normal there.
#[derive(Clone, Copy)]
pub(super) struct Buried {
    pub at: usize,
    pub axis: usize,
    pub normal: Vec2,
    pub place: Vec2,
}

/// How one cell's pressure pushes and turns a body. The same numbers say how the body's motion fills that cell.
#[derive(Clone, Copy)]
pub(super) struct Wetted {
    pub at: usize,
    pub push: Vec2,
    pub turn: f32,
    /// From the cell's centre to the body's surface.
    pub gap: Vec2,
}

#[derive(Default)]
pub(super) struct Hull {
    area: Area,
    pub buried: Vec<Buried>,
    pub cells: Vec<Wetted>,
}

pub(super) struct Solids {
    /// The share of each left face, and of each top face, that is open.
    pub open: [Field; 2],
    /// The same for each cell's volume; and that smoothed as the particles' weights are, so that deep water matches it.
    pub volume: Field,
    pub room: Field,
    /// A particle in a cell can go this far without meeting anything but the rim.
    pub clearance: Field,
    pub buried: Vec<Buried>,
    pub hulls: Vec<Hull>,
    /// From each corner to anything solid, and to one body.
    distances: Field,
    to_body: Field,
    quarters: Vec<[f32; 4]>,
    /// The weight of each quarter of the nine cells round a cell.
    kernel: [[f32; 4]; 9],
}

fn open_share(a: f32, b: f32) -> f32 {
    let share = if a > 0.0 && b > 0.0 {
        1.0
    } else if a > 0.0 {
        a / (a - b)
    } else if b > 0.0 {
        b / (b - a)
    } else {
        0.0
    };
    if share < NARROWEST { 0.0 } else { share }
}

fn cells_of([columns, rows]: Area) -> impl Iterator<Item = (usize, usize)> {
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

fn corner((x, y): (usize, usize)) -> Vec2 {
    vec2(x as i32 as f32, y as i32 as f32)
}

impl Solids {
    pub fn new(walls: &Walls, most_bodies: usize) -> Self {
        let (width, height) = walls.distances.shape();
        let [across, down, volume, room, clearance, distances, to_body] =
            std::array::from_fn(|_| Field::new(width, height));
        let kernel = std::array::from_fn(|cell| {
            QUARTERS.map(|quarter| {
                let place = corner((cell % 3, cell / 3)) - vec2(1.0, 1.0) + quarter;
                let tent = |face: Vec2| {
                    (1.0 - (place.x - face.x).abs()).max(0.0) * (1.0 - (place.y - face.y).abs()).max(0.0)
                };
                [vec2(0.0, 0.5), vec2(1.0, 0.5), vec2(0.5, 0.0), vec2(0.5, 1.0)].map(tent).iter().sum::<f32>()
                    / 16.0
            })
        });
        let rim = 8 * (width + height);
        let hull =
            |_| Hull { buried: Vec::with_capacity(rim), cells: Vec::with_capacity(rim), ..Hull::default() };
        let (hulls, quarters) = ((0..most_bodies).map(hull).collect(), vec![[0.0; 4]; width * height]);
        let mut solids = Self {
            open: [across, down],
            volume,
            room,
            clearance,
            buried: Vec::new(),
            hulls,
            distances,
            to_body,
            quarters,
            kernel,
        };
        solids.fit_walls(walls);
        solids
    }

    pub fn fit_walls(&mut self, walls: &Walls) {
        let whole = [0..self.room.width() - 1, 0..self.room.height() - 1];
        self.distances.set_each(|x, y| least(walls.distances[(x, y)], walls.to_rim(corner((x, y)))));
        self.clearance.set_each(|x, y| walls.distances[(x, y)] - 1.5);
        self.measure(whole.clone());
        self.hulls.iter_mut().for_each(|hull| hull.area = Area::default());
        self.buried.clear();
        find_buried(&mut self.buried, &self.distances, whole, |place| walls.distance(place));
    }

    /// Takes up where the bodies now are.
    pub fn fit_bodies(&mut self, walls: &Walls, rigids: &[Rigid]) {
        let old: [Area; MOST_BODIES] =
            std::array::from_fn(|index| std::mem::take(&mut self.hulls[index].area));
        for cell in old.iter().cloned().flat_map(cells_of) {
            self.distances[cell] = least(walls.distances[cell], walls.to_rim(corner(cell)));
        }
        for (index, rigid) in rigids.iter().enumerate() {
            self.hulls[index].area = self.area_round(rigid, 3.0);
            self.trace(index, rigid, walls);
        }
        for (index, old) in old.into_iter().enumerate() {
            let new = self.hulls[index].area.clone();
            if old != new {
                self.measure(old);
            }
            self.measure(new);
        }
    }

    /// Lowers the clearance round the bodies, which have moved, or puts it back.
    pub fn mark_bodies(&mut self, walls: &Walls, rigids: &[Rigid], margin: f32, is_there: bool) {
        for rigid in rigids {
            let [columns, rows] = self.area_round(rigid, margin);
            for y in rows {
                let (row, far) = (
                    &mut self.clearance.row_mut(y)[columns.clone()],
                    &walls.distances.row(y)[columns.clone()],
                );
                row.iter_mut()
                    .zip(far)
                    .for_each(|(clearance, far)| *clearance = if is_there { -1.0 } else { far - 1.5 });
            }
        }
    }

    fn area_round(&self, rigid: &Rigid, margin: f32) -> Area {
        let (mut low, mut high) = (rigid.body.place, rigid.body.place);
        for bar in rigid.body.bars() {
            for place in bar.corners().map(|corner| rigid.body.place + rigid.turned(corner)) {
                low = vec2(low.x.min(place.x - bar.radius), low.y.min(place.y - bar.radius));
                high = vec2(high.x.max(place.x + bar.radius), high.y.max(place.y + bar.radius));
            }
        }
        let span = |low: f32, high: f32, count: usize| {
            ((low - margin) as usize).min(count - 1)..((high + margin + 1.0) as usize).min(count - 1)
        };
        [span(low.x, high.x, self.room.width()), span(low.y, high.y, self.room.height())]
    }

    /// Adds a body to the distances, and lists its faces and cells.
    fn trace(&mut self, index: usize, rigid: &Rigid, walls: &Walls) {
        let Self { hulls, distances, to_body, .. } = self;
        let Hull { area, buried, cells } = &mut hulls[index];
        cells_of(area.clone()).for_each(|cell| to_body[cell] = rigid.distance(corner(cell)));
        let inner = area.clone().map(|span| span.start..span.end.saturating_sub(1));
        cells.clear();
        for (x, y) in cells_of(inner.clone()).filter(|&cell| to_body[cell].abs() < 1.5) {
            // What the body covers of a face is what was open before it came.
            let covered = |a, b| {
                let [from, to] = [a, b].map(|end| least(distances[end], to_body[end]));
                open_share(distances[a], distances[b]) - open_share(from, to)
            };
            let [left, right] = [x, x + 1].map(|x| covered((x, y), (x, y + 1)));
            let [top, bottom] = [y, y + 1].map(|y| covered((x, y), (x + 1, y)));
            let (push, arm) =
                (vec2(right - left, bottom - top), corner((x, y)) + vec2(0.5, 0.5) - rigid.body.place);
            if push != Vec2::ZERO {
                let gap = push.unit() * to_body.sample(corner((x + 1, y + 1)));
                cells.push(Wetted { at: distances.offset(x, y), push, turn: arm.perp().dot(push), gap });
            }
        }
        buried.clear();
        find_buried(buried, to_body, inner, |place| rigid.distance(place));
        buried.retain(|face| walls.distance(face.place) > 0.0);
        cells_of(area.clone()).for_each(|cell| distances[cell] = least(distances[cell], to_body[cell]));
    }

    fn measure(&mut self, area: Area) {
        let Self { open: [across, down], distances, quarters, volume, room, kernel, .. } = self;
        let width = room.width();
        for (x, y) in cells_of(area.clone()) {
            let [a, b, c, d] =
                [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|corner| distances[corner]);
            (across[(x, y)], down[(x, y)]) = (open_share(a, c), open_share(a, b));
            let (right, lower) = (Lanes::new(QUARTERS.map(|at| at.x)), Lanes::new(QUARTERS.map(|at| at.y)));
            let (top, bottom) = (right * (b - a) + a, right * (d - c) + c);
            let shares =
                ((top + (bottom - top) * lower) * 2.0 + 0.5).clamp(Lanes::splat(0.0), Lanes::splat(1.0));
            (quarters[y * width + x], volume[(x, y)]) = (shares.values(), 0.25 * shares.total());
        }
        let [columns, rows] = area;
        for (x, y) in cells_of([columns.start.max(1)..columns.end, rows.start.max(1)..rows.end]) {
            let mut sum = Lanes::splat(0.0);
            for (row, weights) in kernel.chunks(3).enumerate() {
                for (shares, weights) in quarters[(y + row - 1) * width + x - 1..][..3].iter().zip(weights) {
                    sum = sum + Lanes::new(*shares) * Lanes::new(*weights);
                }
            }
            room[(x, y)] = sum.total();
        }
    }
}

fn find_buried(found: &mut Vec<Buried>, corners: &Field, area: Area, distance: impl Fn(Vec2) -> f32) {
    for (x, y) in cells_of(area).filter(|&cell| corners[cell].abs() < 2.0) {
        for (axis, end) in [(x, y + 1), (x + 1, y)].into_iter().enumerate() {
            let (a, b) = (corners[(x, y)], corners[end]);
            if open_share(a, b) == 0.0 && a + b > -2.0 {
                let place = corner((x, y)) + OFFSETS[axis];
                found.push(Buried {
                    at: corners.offset(x, y),
                    axis,
                    normal: way_out(&distance, place),
                    place,
                });
            }
        }
    }
}
