//! Which cells are solid, what the edges do, and how far a straight line gets.

use super::flow::{Axis, Flow};
use super::rooms::{self, Room};
use crate::grid::At;
use crate::{Field, Vec2, vec2};

/// Speeds are in tank widths a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// A wall that fluid slides along freely.
    Slip,
    /// Fluid sticks to it. It may slide along itself, rightward or downward.
    NoSlip(f32),
    /// Fluid enters at this speed, wherever it has a way out.
    Inflow(f32),
    /// The same with this mean speed, in the parabola of a flow between two walls.
    Channel(f32),
    /// Fluid leaves freely, at zero pressure.
    Outflow,
}

impl Edge {
    /// The speed along this edge, half a cell outside it, given that half a cell inside. Both are in cells a second.
    pub(super) fn beyond(self, inside: f32, cells_across: usize) -> f32 {
        match self {
            Self::NoSlip(speed) => 2.0 * speed * cells_across as f32 - inside,
            Self::Inflow(_) | Self::Channel(_) => -inside,
            Self::Slip | Self::Outflow => inside,
        }
    }
}

/// A face on the tank's edge, with the cell behind it.
#[derive(Clone)]
pub(super) struct BoundaryFace {
    edge: Edge,
    pub axis: Axis,
    pub face: At,
    pub cell: At,
    /// 1 or -1: the way along the axis that leads into the tank.
    pub inward: f32,
}

impl BoundaryFace {
    /// The face on the far side of its cell.
    pub fn inner_face(&self) -> At {
        let ((x, y), step) = (self.face, self.inward as isize);
        if self.axis == Axis::X { (x.wrapping_add_signed(step), y) } else { (x, y.wrapping_add_signed(step)) }
    }
}

/// Left, right, top and bottom.
pub type Edges = [Edge; 4];

#[derive(Clone)]
pub(super) struct Walls {
    shape: At,
    pub edges: Edges,
    /// For each cell, how many king's moves away the nearest wall is: 0 for a wall itself.
    clearance: Vec<u8>,
    /// How far a stride from each cell can go without coming within a cell of a wall.
    pub reach: Field,
    /// 1 on faces between two cells of fluid, and 0 elsewhere.
    pub open: Flow,
    /// The same, with the outlets.
    pub free: Flow,
    pub outlets: Vec<BoundaryFace>,
    /// The faces of the inflows, and the speed on each.
    inlets: Vec<(Axis, At, f32)>,
    /// For each open face, how many flat walls run along it, half a cell away.
    pub flanks: Flow,
    pub rooms: Vec<Room>,
}

impl Walls {
    pub fn new(width: usize, height: usize, edges: Edges) -> Self {
        let (shape, clearance) = ((width, height), vec![u8::MAX; width * height]);
        let reach = Field::new(width + 1, height + 1);
        let [open, free, flanks] = [(); 3].map(|()| Flow::new(width, height));
        let (outlets, inlets, rooms) = Default::default();
        Self { shape, edges, clearance, reach, open, free, flanks, outlets, inlets, rooms }
    }

    #[inline]
    pub fn clearance(&self, (x, y): At) -> u8 {
        self.clearance[y * self.shape.0 + x]
    }

    #[inline]
    pub fn is_solid(&self, cell: At) -> bool {
        self.clearance(cell) == 0
    }

    /// Whether two cells that touch, if only at a corner, hold the same body of fluid.
    pub fn are_joined(&self, fluid: At, other: At) -> bool {
        !(self.is_solid(other) || (self.is_solid((fluid.0, other.1)) && self.is_solid((other.0, fluid.1))))
    }

    pub fn slide_lid(&mut self, speed: f32) {
        if let Edge::NoSlip(lid) = &mut self.edges[2] {
            *lid = speed;
        }
    }

    pub fn rebuild(&mut self, is_wall: impl Fn(usize, usize) -> bool) {
        let (width, height) = self.shape;
        for (index, clearance) in self.clearance.iter_mut().enumerate() {
            *clearance = if is_wall(index % width, index / width) { 0 } else { u8::MAX };
        }
        self.spread_clearance((0..width * height).map(|index| (index, -1)));
        self.spread_clearance((0..width * height).rev().map(|index| (index, 1)));
        let clearance = &self.clearance;
        self.reach.set_each(|x, y| f32::from(clearance[y.min(height - 1) * width + x.min(width - 1)]) - 2.0);
        let is_fluid = |x: usize, y: usize| x < width && y < height && clearance[y * width + x] > 0;
        self.open.u.set_each(|x, y| (is_fluid(x, y) && is_fluid(x.wrapping_sub(1), y)).into());
        self.open.v.set_each(|x, y| (is_fluid(x, y) && is_fluid(x, y.wrapping_sub(1))).into());
        let is_wall = |x: usize, y: usize| x < width && y < height && clearance[y * width + x] == 0;
        let sides = |at: usize| [at.wrapping_sub(1), at + 1].into_iter();
        self.flanks.u.set_each(|x, y| {
            self.open.u[(x, y)]
                * sides(y).filter(|&y| is_wall(x, y) && is_wall(x.wrapping_sub(1), y)).count() as f32
        });
        self.flanks.v.set_each(|x, y| {
            self.open.v[(x, y)]
                * sides(x).filter(|&x| is_wall(x, y) && is_wall(x, y.wrapping_sub(1))).count() as f32
        });
        self.outlets = self.boundary().filter(|face| face.edge == Edge::Outflow).collect();
        let outlets = self.outlets.iter().map(|outlet| outlet.cell);
        let (rooms, drains) = rooms::find(self.shape, |cell| !self.is_solid(cell), outlets);
        self.rooms = rooms;
        self.find_inlets(&drains);
        self.free.copy_from(&self.open);
        for outlet in &self.outlets {
            self.free.along_mut(outlet.axis)[outlet.face] = 1.0;
        }
    }

    /// Each face on the edge that has fluid behind it.
    fn boundary(&self) -> impl Iterator<Item = BoundaryFace> {
        let ((width, height), [left, right, top, bottom]) = (self.shape, self.edges);
        let ends = move |axis, [first, last]: [Edge; 2], near: At, far: At| {
            let cell = (far.0.min(width - 1), far.1.min(height - 1));
            [
                BoundaryFace { edge: first, axis, face: near, cell: near, inward: 1.0 },
                BoundaryFace { edge: last, axis, face: far, cell, inward: -1.0 },
            ]
        };
        let rows = (0..height).flat_map(move |y| ends(Axis::X, [left, right], (0, y), (width, y)));
        let columns = (0..width).flat_map(move |x| ends(Axis::Y, [top, bottom], (x, 0), (x, height)));
        rows.chain(columns).filter(|face| !self.is_solid(face.cell))
    }

    /// Stops all flow through walls, and sets what the inflows bring.
    pub fn enforce(&self, flow: &mut Flow) {
        for axis in Axis::BOTH {
            let (field, groups) = (flow.along_mut(axis), self.open.u.groups());
            let free = self.free.along(axis).strip(groups);
            field.update(groups, |i, speed| speed * free.at(i) + 0.0);
        }
        for &(axis, face, speed) in &self.inlets {
            flow.along_mut(axis)[face] = speed;
        }
    }

    /// `drains` says of each cell whether it is joined to an outflow.
    fn find_inlets(&mut self, drains: &[bool]) {
        let (width, height) = self.shape;
        // Pumping into a sealed room would leave no pressure that could balance it.
        let drained = self.boundary().filter(|face| drains[face.cell.1 * width + face.cell.0]);
        let inlets = drained.filter_map(|BoundaryFace { edge, axis, face, cell: (x, y), inward }| {
            let (at, count) = if axis == Axis::X { (y, height) } else { (x, width) };
            let along = (at as f32 + 0.5) / count as f32;
            let speed = match edge {
                Edge::Inflow(speed) => speed,
                Edge::Channel(mean) => 6.0 * mean * along * (1.0 - along),
                Edge::Slip | Edge::NoSlip(_) | Edge::Outflow => return None,
            };
            Some((axis, face, inward * speed * width as f32))
        });
        self.inlets = inlets.collect();
    }

    /// Lets out whatever arrives at an outflow.
    pub fn extend_to_outlets(&self, flow: &mut Flow) {
        for outlet in &self.outlets {
            flow.along_mut(outlet.axis)[outlet.face] = flow.along(outlet.axis)[outlet.inner_face()];
        }
    }

    #[inline]
    pub fn cell_at(&self, place: Vec2) -> At {
        let within = |at: f32, count: usize| ((at as i32).max(0) as usize).min(count - 1);
        (within(place.x, self.shape.0), within(place.y, self.shape.1))
    }

    /// Whether there is no wall within a cell of anywhere that this stride from `cell` could end.
    #[inline]
    pub fn is_clear(&self, cell: At, stride: Vec2) -> bool {
        let reach = self.reach[cell];
        stride.x.abs() < reach && stride.y.abs() < reach
    }

    /// Where a straight line from `from` toward `to` ends: at `to`, or just short of the first wall.
    /// Without walls in the way, it may end outside the tank.
    #[inline]
    pub fn trace(&self, from: Vec2, to: Vec2) -> Vec2 {
        if self.is_clear(self.cell_at(from), to - from) { to } else { self.march(from, to) }
    }

    /// Whether `from` is in fluid, with no wall between it and `to`.
    pub fn can_see(&self, from: Vec2, to: Vec2) -> bool {
        !self.is_solid(self.cell_at(from)) && self.cell_at(self.trace(from, to)) == self.cell_at(to)
    }

    /// Steps from cell to cell through faces only, so it cannot slip between two walls that meet at a corner.
    fn march(&self, from: Vec2, to: Vec2) -> Vec2 {
        const INSET: f32 = 0.01;
        let (mut cell, last, stride) = (self.cell_at(from), self.cell_at(to), to - from);
        // The share of the line at which it leaves this column or row.
        let leaves = |at: usize, last: usize, from: f32, stride: f32| {
            if at == last { f32::INFINITY } else { ((at + usize::from(last > at)) as f32 - from) / stride }
        };
        let toward = |at: usize, last: usize| if last > at { at + 1 } else { at - 1 };
        let mut share = 1.0;
        while cell != last {
            let (across, down) =
                (leaves(cell.0, last.0, from.x, stride.x), leaves(cell.1, last.1, from.y, stride.y));
            let next = if cell.1 == last.1 || (cell.0 != last.0 && across < down) {
                (toward(cell.0, last.0), cell.1)
            } else {
                (cell.0, toward(cell.1, last.1))
            };
            if self.is_solid(next) {
                share = across.min(down);
                break;
            }
            cell = next;
        }
        let end = from + stride * share;
        let inside = |value: f32, at: usize| value.clamp(at as f32 + INSET, at as f32 + 1.0 - INSET);
        vec2(inside(end.x, cell.0), inside(end.y, cell.1))
    }

    /// One pass of a distance transform: each cell looks at the four neighbours already visited.
    fn spread_clearance(&mut self, cells: impl Iterator<Item = (usize, isize)>) {
        let (width, height) = self.shape;
        for (index, back) in cells {
            let (x, y) = (index % width, index / width);
            for (dx, dy) in [(back, 0), (-1, back), (0, back), (1, back)] {
                let (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                if x < width && y < height {
                    self.clearance[index] =
                        self.clearance[index].min(self.clearance((x, y)).saturating_add(1));
                }
            }
        }
    }
}
