//! An incompressible fluid in a tank with walls, seen from the side: Stam's stable fluids (1999) on a
//! staggered grid.
//!
//! Outside this module, lengths are tank widths and y grows downward. Inside, lengths are cells.
//!
//! Guarantee: neither flow nor dye crosses a wall, however thin, at any speed.
//! Weakness: walls are whole cells, so a curved one is a staircase. Only the central scheme can have a smooth body.

mod advect;
mod balance;
mod carrier;
pub(crate) mod central;
mod characteristics;
mod dye;
mod flow;
mod forces;
mod heat;
mod ink;
mod momentum;
mod pressure;
mod rooms;
mod viscosity;
mod walls;
mod workspace;

pub use advect::Advection;
pub use characteristics::Stuff;
pub use dye::Dye;
pub use pressure::{SOR_WEIGHT, Solver};
pub use walls::{Edge, Edges};
#[cfg(feature = "teaching")]
pub use {central::substep_rate, heat::Heat, ink::Ink, viscosity::diffusion_number};

use std::sync::Arc;

use crate::immersed::Immersed;
use crate::{DT, Digest, Field, Vec2, kept_per_tick, vec2};
use flow::Flow;
use walls::Walls;
use workspace::Workspace;

/// No speed along either axis exceeds this many tank widths a second.
pub const SPEED_CAP: f32 = 4.0;

/// Heat fades as `exp(-rate t)`, which is about 45 % a second.
pub const COOLING_RATE: f32 = 0.6;

/// The fluid's properties and the methods that move it. Any of them may change between ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    /// Kinematic, in widths² a second.
    pub viscosity: f32,
    /// The dye's diffusivity, in widths² a second.
    pub dye_spread: f32,
    /// Dye fades as `exp(-rate t)`.
    pub fade_rate: f32,
    /// `epsilon` of Fedkiw, Stam and Jensen (2001), a second.
    pub confinement: f32,
    /// Upward acceleration for one unit of each kind of stuff, in widths a second squared.
    pub buoyancy: Stuff,
    /// How the flow carries itself.
    pub advection: Advection,
    /// `None` skips the pressure solve, to show what goes wrong.
    pub solver: Option<Solver>,
}

impl Physics {
    /// No viscosity, fading or buoyancy, with MacCormack advection and multigrid.
    pub const IDEAL: Self = Self {
        viscosity: 0.0,
        dye_spread: 0.0,
        fade_rate: 0.0,
        confinement: 0.0,
        buoyancy: [0.0; 4],
        advection: Advection::MacCormack,
        solver: Some(Solver::MULTIGRID),
    };
}

/// The flow, with its walls and its dye.
///
/// ```
/// use paperwind_core::tank::{Edge, Physics, Tank};
/// use paperwind_core::{Vec2, vec2};
///
/// let mut tank = Tank::new((32, 32), 1, [Edge::Slip; 4], Physics::IDEAL);
/// tank.set_walls(|x, _| x == 16);
/// tank.push(vec2(0.25, 0.5), 0.1, vec2(1.0, 0.0), 1.0);
/// tank.step();
/// // The left room stirs, and the right one feels nothing.
/// assert!(tank.velocity_at(vec2(0.25, 0.5)).x > 0.1);
/// assert_eq!(tank.velocity_at(vec2(0.75, 0.5)), Vec2::ZERO);
/// ```
#[derive(Clone)]
pub struct Tank {
    /// The fluid's properties and methods.
    pub physics: Physics,
    /// Clones share these until they change.
    walls: Arc<Walls>,
    flow: Flow,
    workspace: Workspace,
    /// The sum of the tick's two pressure solves.
    pressure: Field,
    /// What the central scheme carries from one substep to the next.
    held_pressure: Field,
    heat: Option<heat::Heat>,
    body: Arc<Immersed>,
    /// On that body, in cells, as a mean over the last tick.
    body_force: Vec2,
    dye: Dye,
}
debug_briefly!(Tank, physics);

impl Tank {
    /// Dye lies on a grid `dye_zoom` times finer. Panics if a side is under two cells.
    pub fn new((width, height): (usize, usize), dye_zoom: usize, edges: Edges, physics: Physics) -> Self {
        assert!(width >= 2 && height >= 2 && dye_zoom >= 1, "a tank needs at least two cells each way");
        let mut tank = Self {
            physics,
            walls: Arc::new(Walls::new(width, height, edges)),
            flow: Flow::new(width, height),
            workspace: Workspace::default(),
            pressure: Field::new(width + 1, height + 1),
            held_pressure: Field::new(width + 1, height + 1),
            heat: None,
            body: Arc::default(),
            body_force: Vec2::ZERO,
            dye: Dye::new(width, height, dye_zoom),
        };
        tank.set_walls(|_, _| false);
        tank
    }

    /// One tick of the flow and its dye.
    pub fn step(&mut self) {
        self.step_flow();
        let (fade, cool) = (kept_per_tick(self.physics.fade_rate), kept_per_tick(COOLING_RATE));
        self.dye.spread(&self.walls, self.physics.dye_spread);
        let kept = [fade, fade, fade, cool];
        if self.physics.advection == Advection::SemiLagrangian {
            self.dye.trace_back(&self.flow, &self.walls, kept);
        } else {
            self.dye.carry_sharply(&self.flow, &self.walls, kept, self.is_incompressible());
        }
    }

    /// A tick that leaves the dye where it is.
    pub fn step_flow(&mut self) {
        self.pressure.clear();
        self.add_body_forces();
        if self.physics.advection == Advection::Central {
            self.project();
            return self.step_centrally();
        }
        let spare = &mut self.workspace.tools(&self.walls).spare;
        viscosity::diffuse(&mut self.flow, spare, &self.walls, self.physics.viscosity);
        self.project();
        let spare = &mut self.workspace.tools(&self.walls).spare;
        advect::advect(self.physics.advection, &mut self.flow, spare, &self.walls);
        self.project();
    }

    /// Takes the divergence out of the flow, as far as the solver can. Returns the sweeps or cycles it took.
    pub fn project(&mut self) -> u32 {
        self.flow.cap(SPEED_CAP * self.cells_across());
        self.walls.enforce(&mut self.flow);
        if self.physics.advection != Advection::Central {
            self.walls.extend_to_outlets(&mut self.flow);
        }
        let Some(solver) = self.physics.solver else { return 0 };
        self.workspace.tools(&self.walls).projection.project(&mut self.flow, &mut self.pressure, 1.0, solver)
    }

    /// Columns and rows of cells.
    pub fn shape(&self) -> (usize, usize) {
        self.flow.shape()
    }

    /// The dye and heat that the flow carries.
    pub fn dye(&self) -> &Dye {
        &self.dye
    }

    /// What its four edges do, with the lid's present speed.
    pub fn edges(&self) -> Edges {
        self.walls.edges
    }

    /// Whether the cell in this column and row is solid.
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.walls.is_solid((x, y))
    }

    /// Whatever a new wall covers is gone.
    pub fn set_walls(&mut self, is_wall: impl Fn(usize, usize) -> bool) {
        Arc::make_mut(&mut self.walls).rebuild(is_wall);
        self.workspace.fit(&self.walls);
        self.held_pressure.clear();
        self.walls.enforce(&mut self.flow);
        self.dye.fit(&self.walls);
    }

    /// Sets the speed at which the top edge slides, if it is a no-slip wall.
    pub fn slide_lid(&mut self, speed: f32) {
        Arc::make_mut(&mut self.walls).slide_lid(speed);
    }

    /// Replaces the flow with `velocity(place)`.
    pub fn set_flow(&mut self, velocity: impl Fn(Vec2) -> Vec2) {
        self.held_pressure.clear();
        let (cells, cell) = (self.cells_across(), 1.0 / self.cells_across());
        self.flow.u.set_each(|x, y| cells * velocity(vec2(x as f32, y as f32 + 0.5) * cell).x);
        self.flow.v.set_each(|x, y| cells * velocity(vec2(x as f32 + 0.5, y as f32) * cell).y);
        self.walls.enforce(&mut self.flow);
    }

    /// Replaces the stuff between two corners with `new(place, old)`.
    pub fn set_dye(&mut self, low: Vec2, high: Vec2, new: impl Fn(Vec2, Stuff) -> Stuff) {
        self.dye.edit(&self.walls, [low, high], new);
    }

    /// The flow at a place, in widths a second.
    pub fn velocity_at(&self, place: Vec2) -> Vec2 {
        self.flow.at(place * self.cells_across()) * (1.0 / self.cells_across())
    }

    /// Where a speck at `place` is a tick later.
    pub fn carried(&self, place: Vec2) -> Vec2 {
        let from = place * self.cells_across();
        let halfway = from + self.flow.at(from) * (0.5 * DT);
        self.walls.trace(from, from + self.flow.at(halfway) * DT) * (1.0 / self.cells_across())
    }

    /// The flow at a cell's centre, in widths a second.
    pub fn velocity_in(&self, cell: (usize, usize)) -> Vec2 {
        self.flow.in_cell(cell) * (1.0 / self.cells_across())
    }

    /// Over the density, in widths² a second squared. Only its differences mean anything.
    pub fn pressure_in(&self, cell: (usize, usize)) -> f32 {
        self.pressure[cell] / (DT * self.cells_across() * self.cells_across())
    }

    /// Clockwise, a second.
    pub fn curl_in(&self, (x, y): (usize, usize)) -> f32 {
        let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        0.25 * corners.into_iter().map(|corner| self.flow.curl(corner)).sum::<f32>()
    }

    /// The mean of `measure` over the cells that hold fluid.
    pub fn mean(&self, measure: impl Fn((usize, usize)) -> f32) -> f32 {
        let values = self.fluid_cells().map(|cell| f64::from(measure(cell)));
        let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
        (sum / f64::from(count.max(1))) as f32
    }

    /// Kinetic energy for each unit of mass, in widths² a second squared.
    pub fn energy(&self) -> f32 {
        self.mean(|cell| 0.5 * self.velocity_in(cell).dot(self.velocity_in(cell)))
    }

    /// The speed in the fastest cell, in widths a second.
    pub fn fastest(&self) -> f32 {
        self.fluid_cells().map(|cell| self.velocity_in(cell).length()).fold(0.0, f32::max)
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.flow.u.digest(digest);
        self.flow.v.digest(digest);
        digest.numbers(self.dye.texels().as_flattened());
    }

    /// With no pressure solve, dye really is made and lost, and that is left to be seen.
    fn is_incompressible(&self) -> bool {
        self.physics.solver.is_some()
    }

    fn fluid_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.flow.cells().filter(|&cell| !self.walls.is_solid(cell))
    }

    fn cells_across(&self) -> f32 {
        self.shape().0 as f32
    }
}

#[cfg(feature = "teaching")]
impl Tank {
    /// Makes the left wall hot and the right one cold. Only [`Advection::Central`] moves this heat.
    pub fn heat_walls(&mut self, diffusivity: f32, buoyancy: f32) {
        self.heat = Some(Heat::new(self.shape(), diffusivity, buoyancy, false));
    }

    /// The same, with a hot floor and a cold lid.
    pub fn heat_floor(&mut self, diffusivity: f32, buoyancy: f32) {
        self.heat = Some(Heat::new(self.shape(), diffusivity, buoyancy, true));
    }

    /// That heat, to change.
    pub fn heat_mut(&mut self) -> Option<&mut Heat> {
        self.heat.as_mut()
    }

    /// The temperature that [`Self::heat_walls`] set up.
    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    /// How fast fluid spreads out of a cell, a second.
    pub fn divergence_in(&self, cell: (usize, usize)) -> f32 {
        self.flow.divergence(cell)
    }

    /// A little more than the memory that a clone takes until it is stepped, even with walls of its own.
    pub fn bytes_to_clone(&self) -> usize {
        let ((columns, rows), (across, down)) = (self.shape(), self.dye.shape());
        // The flow and the pressures make four, and the walls seven.
        let fields = 11 + if self.heat.is_some() { Heat::FIELDS } else { 0 };
        let (clearances, rim) = (columns * rows, 48 * (columns + rows));
        let rooms: usize = self.walls.rooms.iter().map(rooms::Room::bytes).sum();
        size_of::<Stuff>() * across * down
            + fields * self.pressure.bytes()
            + clearances
            + rim
            + rooms
            + self.body.bytes()
    }
}
