//! Which cells are solid, what the edges do, and how far a straight line gets.

use super::flow::{Axis, Flow};
use crate::{Field, Vec2, vec2};

type At = (usize, usize);

/// Speeds are in tank widths a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Slip,
    /// Fluid sticks to it. It may slide along itself, rightward or downward.
    NoSlip(f32),
    /// Fluid enters at this speed, wherever it has a way out.
    Inflow(f32),
    /// The same with this mean speed, in the parabola of a flow between two walls.
    Channel(f32),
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

/// A face of an outflow, with the cell and the face behind it.
pub(super) struct Outlet {
    pub axis: Axis,
    pub face: At,
    pub inner_face: At,
    pub cell: At,
    pub inward: f32,
}

/// Left, right, top and bottom.
pub type Edges = [Edge; 4];

pub(super) struct Walls {
    shape: At,
    pub edges: Edges,
    /// For each cell, how many king's moves away the nearest wall is: 0 for a wall itself.
    clearance: Vec<u8>,
    /// How far a stride from each cell can go without coming within a cell of a wall.
    pub room: Field,
    /// Whether each cell is joined to an outflow.
    drains: Vec<bool>,
    to_visit: Vec<At>,
    /// 1 on faces between two cells of fluid, and 0 elsewhere.
    pub open: Flow,
    /// The same, with the outlets.
    pub free: Flow,
    pub outlets: Vec<Outlet>,
    /// The faces of the inflows, and the speed on each.
    inlets: Vec<(Axis, At, f32)>,
    /// For each open face, how many flat walls run along it, half a cell away.
    pub flanks: Flow,
}

impl Walls {
    pub fn new(width: usize, height: usize, edges: Edges) -> Self {
        let cells = width * height;
        let (clearance, drains, to_visit) =
            (vec![u8::MAX; cells], vec![false; cells], Vec::with_capacity(cells));
        let [open, free, flanks] = [(); 3].map(|()| Flow::new(width, height));
        Self {
            shape: (width, height),
            edges,
            clearance,
            room: Field::new(width + 1, height + 1),
            drains,
            to_visit,
            open,
            free,
            flanks,
            outlets: Vec::new(),
            inlets: Vec::new(),
        }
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
        self.room.set_each(|x, y| f32::from(clearance[y.min(height - 1) * width + x.min(width - 1)]) - 2.0);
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
        self.find_drains();
        self.find_inlets();

        let outlets =
            self.rim().filter(|face| face.0 == Edge::Outflow).map(|(_, axis, face, cell, inward)| {
                let next_in = |at: usize| at.wrapping_add_signed(inward as isize);
                let inner_face =
                    if axis == Axis::X { (next_in(face.0), face.1) } else { (face.0, next_in(face.1)) };
                Outlet { axis, face, inner_face, cell, inward }
            });
        self.outlets = outlets.collect();
        Axis::BOTH.into_iter().for_each(|axis| self.free.along_mut(axis).copy_from(self.open.along(axis)));
        self.outlets.iter().for_each(|outlet| self.free.along_mut(outlet.axis)[outlet.face] = 1.0);
    }

    /// Each face on the rim that has fluid behind it: its edge, axis and place, that cell, and +1 or -1 for inward.
    pub fn rim(&self) -> impl Iterator<Item = (Edge, Axis, At, At, f32)> {
        let (width, height) = self.shape;
        let [left, right, top, bottom] = self.edges;
        let sides = (0..height).flat_map(move |y| {
            [(left, Axis::X, (0, y), (0, y), 1.0), (right, Axis::X, (width, y), (width - 1, y), -1.0)]
        });
        let ends = (0..width).flat_map(move |x| {
            [(top, Axis::Y, (x, 0), (x, 0), 1.0), (bottom, Axis::Y, (x, height), (x, height - 1), -1.0)]
        });
        sides.chain(ends).filter(|face| !self.is_solid(face.3))
    }

    /// Stops all flow through walls, and sets what the inflows bring.
    pub fn enforce(&self, flow: &mut Flow) {
        for axis in Axis::BOTH {
            let (field, groups) = (flow.along_mut(axis), self.open.u.groups());
            let free = self.free.along(axis).strip(groups);
            field.update(groups, |i, speed| speed * free.at(i) + 0.0);
        }
        self.inlets.iter().for_each(|&(axis, face, speed)| flow.along_mut(axis)[face] = speed);
    }

    fn find_inlets(&mut self) {
        let (width, height) = self.shape;
        // Pumping into a sealed room would leave no pressure that could balance it.
        let drained = self.rim().filter(|face| self.drains[face.3.1 * width + face.3.0]);
        let inlets = drained.filter_map(|(edge, axis, face, (x, y), inward)| {
            let along = if axis == Axis::X {
                (y as f32 + 0.5) / height as f32
            } else {
                (x as f32 + 0.5) / width as f32
            };
            let speed = match edge {
                Edge::Inflow(speed) => speed,
                Edge::Channel(mean) => 6.0 * mean * along * (1.0 - along),
                _ => return None,
            };
            Some((axis, face, inward * speed * width as f32))
        });
        self.inlets = inlets.collect();
    }

    /// Lets out whatever arrives at an outflow.
    pub fn extend_to_outlets(&self, flow: &mut Flow) {
        for Outlet { axis, face, inner_face, .. } in &self.outlets {
            flow.along_mut(*axis)[*face] = flow.along(*axis)[*inner_face];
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
        let room = self.room[cell];
        stride.x.abs() < room && stride.y.abs() < room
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
        let (end, inside) = (from + stride * share, |value: f32, at: usize| {
            value.clamp(at as f32 + INSET, at as f32 + 1.0 - INSET)
        });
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

    fn find_drains(&mut self) {
        let (width, height) = self.shape;
        let (mut drains, mut to_visit) =
            (std::mem::take(&mut self.drains), std::mem::take(&mut self.to_visit));
        drains.fill(false);
        let mut reach = |(x, y): At, to_visit: &mut Vec<At>| {
            if x < width
                && y < height
                && !self.is_solid((x, y))
                && !std::mem::replace(&mut drains[y * width + x], true)
            {
                to_visit.push((x, y));
            }
        };
        self.rim().filter(|face| face.0 == Edge::Outflow).for_each(|face| reach(face.3, &mut to_visit));
        while let Some((x, y)) = to_visit.pop() {
            [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
                .into_iter()
                .for_each(|next| reach(next, &mut to_visit));
        }
        (self.drains, self.to_visit) = (drains, to_visit);
    }
}
