//! Cells that are small and even round the body, and grow toward the walls.

use crate::Vec2;
use crate::immersed::Ruler;
use crate::lanes::{LANES, Lanes};

/// How one half of an axis is cut: even cells as far as `even`, and then cells `(1 + d / easing)^1.5` times as
/// wide at a distance `d` beyond that.
#[derive(Clone, Copy)]
struct Reach {
    even: f32,
    easing: f32,
    /// Where it ends, as a share of the tunnel's height.
    end: f32,
}

const UPSTREAM: Reach = Reach { even: 0.53, easing: 0.25, end: 0.5 };
const DOWNSTREAM: Reach = Reach { even: 0.58, easing: 1.7, end: 0.75 };
const SIDEWAYS: Reach = Reach { even: 0.22, easing: 0.35, end: 0.5 };

/// Neither length is under this many cells, so that a coarse grid does not grow too abruptly.
const FEWEST_CELLS: f32 = 13.0;

impl Reach {
    /// The faces from the middle outward, without the middle one. There are a whole number of lane groups.
    fn faces(self, cells: usize, height: f32) -> Vec<f32> {
        let (cells, end) = (cells as f32, self.end * height);
        let (even, easing) = (self.even.max(FEWEST_CELLS / cells), self.easing.max(FEWEST_CELLS / cells));
        // How long a stretch would be if each of its cells were of the smallest size.
        let shrunk = |length: f32| 2.0 * easing * (1.0 - 1.0 / (1.0 + length / easing).sqrt());
        let growing = (shrunk(end - even) * cells).ceil() as usize;
        let evens = (growing + (even * cells).ceil() as usize).next_multiple_of(LANES) - growing;
        let even = evens as f32 / cells;
        let grown = (1..growing).map(|face| {
            let left = 1.0 - shrunk(end - even) * (face as f32 / growing as f32) / (2.0 * easing);
            even + easing * (1.0 / (left * left) - 1.0)
        });
        (1..=evens).map(|face| face as f32 / cells).chain(grown).chain([end]).collect()
    }
}

/// The cells along one axis.
pub struct Divisions {
    /// Where cells meet, in rising order and with both ends.
    pub faces: Vec<f32>,
    /// The middle of each cell.
    pub centres: Vec<f32>,
    pub(super) at_faces: Spacings,
    pub(super) at_centres: Spacings,
}
debug_briefly!(Divisions, faces);

/// A place along one axis: the face before it with the share of the way to the next, and the same among the centres.
#[derive(Clone, Copy, Debug)]
pub struct Located {
    pub(super) face: (usize, f32),
    pub(super) centre: (usize, f32),
}

/// What the stencils need to know at one point of an axis, or at four.
#[derive(Clone, Copy, Default)]
pub(super) struct Spacing<T> {
    /// One over the width that it stands for, and over the distance to each neighbour.
    pub per_span: T,
    pub per_before: T,
    pub per_after: T,
    /// The share of that width that lies in the cell before.
    pub lean: T,
    /// How fast a ripple one cell long is damped. It is zero among the even cells.
    pub damping: T,
    /// 1 if the equations move it, and 0 on an edge.
    pub is_free: T,
}

pub(super) struct Spacings {
    pub each: Vec<Spacing<f32>>,
    pub groups: Vec<Spacing<Lanes>>,
}

impl Spacings {
    fn new(each: Vec<Spacing<f32>>) -> Self {
        let groups = each.as_chunks().0.iter().map(|four| Spacing::gathered(*four)).collect();
        Self { each, groups }
    }
}

impl Spacing<Lanes> {
    #[inline]
    pub fn gathered(four: [Spacing<f32>; LANES]) -> Self {
        let part = |part: fn(Spacing<f32>) -> f32| Lanes::new(four.map(part));
        Self {
            per_span: part(|one| one.per_span),
            per_before: part(|one| one.per_before),
            per_after: part(|one| one.per_after),
            lean: part(|one| one.lean),
            damping: part(|one| one.damping),
            is_free: part(|one| one.is_free),
        }
    }
}

impl Divisions {
    fn new(before: Reach, after: Reach, cells: usize, height: f32) -> Self {
        let before = before.faces(cells, height).into_iter().rev().map(|face| -face);
        let faces: Vec<_> = before.chain([0.0]).chain(after.faces(cells, height)).collect();
        let centres: Vec<_> = faces.windows(2).map(|pair| 0.5 * (pair[0] + pair[1])).collect();
        let (count, width) = (centres.len(), |cell: usize| faces[cell + 1] - faces[cell]);
        let per_gap = |face: usize| {
            if (1..count).contains(&face) { 1.0 / (centres[face] - centres[face - 1]) } else { 0.0 }
        };
        // This is as much as the QUICK scheme has, once the cells are large.
        let damping = |index: usize, per_span: f32| {
            let is_inside = (2..count - 2).contains(&index);
            if is_inside { (1.0 - per_span / cells as f32).max(0.0) * per_span / 16.0 } else { 0.0 }
        };
        let at_face = |face: usize| match per_gap(face) {
            0.0 => Spacing::default(),
            per_span => Spacing {
                per_span,
                per_before: 1.0 / width(face - 1),
                per_after: 1.0 / width(face),
                lean: 0.5 * width(face - 1) * per_span,
                damping: damping(face, per_span),
                is_free: 1.0,
            },
        };
        let at_centre = |cell: usize| Spacing {
            per_span: 1.0 / width(cell),
            per_before: per_gap(cell),
            per_after: per_gap(cell + 1),
            lean: 0.0,
            damping: damping(cell, 1.0 / width(cell)),
            is_free: 1.0,
        };
        let at_faces = Spacings::new((0..count).map(at_face).collect());
        let at_centres = Spacings::new((0..count).map(at_centre).collect());
        Self { faces, centres, at_faces, at_centres }
    }

    pub(super) fn count(&self) -> usize {
        self.centres.len()
    }

    /// From a cell's face to the next.
    pub fn width(&self, cell: usize) -> f32 {
        self.faces[cell + 1] - self.faces[cell]
    }

    /// A place beyond an end is at that end.
    #[inline]
    pub fn locate(&self, place: f32) -> Located {
        let cell = self.faces.partition_point(|&face| face <= place).clamp(1, self.count()) - 1;
        let centre = if place < self.centres[cell] { cell.max(1) - 1 } else { cell.min(self.count() - 2) };
        let share = |from: f32, per_length: f32| ((place - from) * per_length).clamp(0.0, 1.0);
        Located {
            face: (cell, share(self.faces[cell], self.at_centres.each[cell].per_span)),
            centre: (centre, share(self.centres[centre], self.at_centres.each[centre].per_after)),
        }
    }

    pub(super) fn ruler(&self) -> Ruler<'_> {
        Ruler { faces: &self.faces, centres: &self.centres }
    }
}

/// Boundary layers lie along the stream, so a cell is two thirds as tall as it is long.
pub(super) fn rows_to_a_length(cells: usize) -> usize {
    cells * 3 / 2
}

/// The body is at the origin. The tunnel reaches half its height upstream, and three quarters of it downstream.
#[derive(Debug)]
pub struct Mesh {
    /// To a unit of length along the stream, round the body.
    pub cells: usize,
    /// Along the stream.
    pub x: Divisions,
    /// Across it.
    pub y: Divisions,
}

impl Mesh {
    pub(super) fn new(cells: usize, height: f32) -> Self {
        let (x, y) = (
            Divisions::new(UPSTREAM, DOWNSTREAM, cells, height),
            Divisions::new(SIDEWAYS, SIDEWAYS, rows_to_a_length(cells), height),
        );
        Self { cells, x, y }
    }

    /// Columns and rows.
    pub fn shape(&self) -> (usize, usize) {
        (self.x.count(), self.y.count())
    }

    #[inline]
    pub(super) fn locate(&self, place: Vec2) -> [Located; 2] {
        [self.x.locate(place.x), self.y.locate(place.y)]
    }

    /// From wall to wall, in body lengths.
    pub fn height(&self) -> f32 {
        -2.0 * self.y.faces[0]
    }
}
