//! Steady flow with no friction, through a flat pipe whose width changes. Lengths are cells, and the inflow's speed is 1.
//!
//! One solve finds the flow that a push from rest gives. A second finds the pressure that gives each part of it the
//! acceleration that it has. So Bernoulli's rule is a result here, and is used nowhere.
//!
//! Guarantee: what goes in at one end passes every section.
//! Weakness: the flow never leaves the wall, as a real one does where a pipe widens.

use crate::grid::At;
use crate::lanes::Lanes;
use crate::poisson::Poisson;
use crate::{Field, vec2};

/// The pressure is zero on the outlet, half a cell from the last centres.
const OUTLET: f32 = 2.0;

/// On fine cells a gentle pinch crowds so little that the solver would take it for rounding. So it is solved this much larger.
const MAGNIFIED: f32 = 1024.0;

/// Something on each cell's left face, and on its top face.
type Faces = [Field; 2];

/// A pipe, and the flow in it.
#[derive(Clone, Debug)]
pub struct Pipe {
    /// The share of each face that is open.
    open: Faces,
    speed: Faces,
    pressure: Field,
}

impl Pipe {
    /// It lies along the middle of the grid. `width` gives its width at each distance from the inlet.
    pub fn new((columns, rows): At, width: impl Fn(f32) -> f32) -> Self {
        let field = |value: &dyn Fn(usize, usize) -> f32| Field::from_fn(columns + 1, rows + 1, value);
        let room = field(&|x, y| 0.5 * width(x as f32) - (y as f32 - 0.5 * rows as f32).abs());
        let open = [(0, 1), (1, 0)].map(|(right, down)| {
            field(&|x, y| match x + right <= columns && y + down <= rows {
                true => share_above_zero(room[(x, y)], room[(x + right, y + down)]),
                false => 0.0,
            })
        });
        let mut poisson = Poisson::new(columns, rows);
        let links = field(&|x, y| if x % columns == 0 { 0.0 } else { open[0][(x, y)] });
        let leaks = field(&|x, y| if x + 1 == columns { OUTLET * open[0][(columns, y)] } else { 0.0 });
        poisson.fit(&links, &open[1], &leaks);

        let mut speed = [field(&|x, y| (open[0][(x, y)] > 0.0).into()), field(&|_, _| 0.0)];
        project(&mut poisson, &open, &mut speed);
        let mut unpressed = [0, 1].map(|axis| field(&|x, y| -acceleration(&open, &speed, axis, (x, y))));
        project(&mut poisson, &open, &mut unpressed);
        Self { open, speed, pressure: poisson.pressure }
    }

    /// Columns and rows of cells.
    pub fn shape(&self) -> At {
        (self.pressure.width() - 1, self.pressure.height() - 1)
    }

    /// Whether a cell holds any fluid.
    pub fn is_wet(&self, (x, y): At) -> bool {
        self.open[0][(x, y)] + self.open[0][(x + 1, y)] > 0.0
    }

    /// At a cell's centre: along the pipe, and downward.
    pub fn velocity_in(&self, (x, y): At) -> crate::Vec2 {
        let mean =
            |axis: usize, other| mean_where_open(&self.open[axis], &self.speed[axis], &[(x, y), other]);
        vec2(mean(0, (x + 1, y)), mean(1, (x, y + 1)))
    }

    /// Over the density, and above the outlet's.
    pub fn pressure_in(&self, cell: At) -> f32 {
        self.pressure[cell]
    }
}

/// Of a line along which a value goes evenly from `a` to `b`.
fn share_above_zero(a: f32, b: f32) -> f32 {
    let (high, low) = (a.max(b), a.min(b));
    if high > 1e-4 { high / (high - low.min(0.0)) } else { 0.0 }
}

fn mean_where_open(open: &Field, values: &Field, faces: &[At]) -> f32 {
    let (sum, weight) = faces
        .iter()
        .fold((0.0, 1e-9), |(sum, weight), &face| (sum + open[face] * values[face], weight + open[face]));
    sum / weight
}

/// Of the fluid that passes a face, along that face's axis.
fn acceleration(open: &Faces, speed: &Faces, axis: usize, (x, y): At) -> f32 {
    let (own, other) = (&speed[axis], 1 - axis);
    if open[axis][(x, y)] == 0.0 || x == 0 || x + 1 >= own.width() {
        return 0.0;
    }
    // Beside a wall, a slope is taken on the open side alone.
    let slope = |before: At, after: At| {
        let ends = [before, after].map(|end| Some(end).filter(|&end| open[axis][end] > 0.0 && end != (x, y)));
        let [first, last] = ends.map(|end| own[end.unwrap_or((x, y))]);
        (last - first) / ends.iter().flatten().count().max(1) as f32
    };
    let slopes = [slope((x - 1, y), (x + 1, y)), slope((x, y.saturating_sub(1)), (x, y + 1))];
    let (left, top) = if axis == 0 { (x - 1, y) } else { (x, y - 1) };
    let around = [(left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)];
    own[(x, y)] * slopes[axis] + mean_where_open(&open[other], &speed[other], &around) * slopes[other]
}

/// Finds the pressure that leaves no divergence, and applies it.
fn project(poisson: &mut Poisson, open: &Faces, faces: &mut Faces) {
    let (columns, rows) = (open[0].width() - 1, open[0].height() - 1);
    let cells = || (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
    poisson.pose(|_| Lanes::splat(0.0));
    for (x, y) in cells() {
        let (at, passing) =
            (open[0].offset(x, y), |axis: usize, face: At| open[axis][face] * faces[axis][face]);
        if poisson.takes_part(at) {
            let inflow =
                passing(0, (x, y)) - passing(0, (x + 1, y)) + passing(1, (x, y)) - passing(1, (x, y + 1));
            poisson.add_inflow(at, inflow * MAGNIFIED);
        }
    }
    poisson.conjugate_gradients(30, 1e-4, &|_, _| {});
    poisson.pressure.update(poisson.pressure.groups(), |_, pressure| pressure * (1.0 / MAGNIFIED));
    let pressure = &poisson.pressure;
    for (x, y) in cells() {
        if open[0][(x + 1, y)] > 0.0 {
            let drop = if x + 1 == columns {
                OUTLET * pressure[(x, y)]
            } else {
                pressure[(x, y)] - pressure[(x + 1, y)]
            };
            faces[0][(x + 1, y)] += drop;
        }
        if open[1][(x, y + 1)] > 0.0 {
            faces[1][(x, y + 1)] += pressure[(x, y)] - pressure[(x, y + 1)];
        }
    }
}
