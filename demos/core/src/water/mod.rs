//! Water with a surface, in which things float: particles carry it, and a grid finds its pressure.
//!
//! Lengths are in metres from the top left corner, with y downward. Masses and forces are for a metre of depth.
//!
//! Guarantee: no particle passes a wall or a hull that is a cell thick, at any speed, and the volume does not drift.
//!
//! Weakness: there is no air, so a bubble closes and an upturned cup fills. There is no surface tension, and no viscosity
//! but the method's own. A wall must be a cell and a half thick to keep pressures apart.

mod body;
mod carry;
mod faces;
mod grid;
mod particles;
mod rigid;
mod solids;
mod walls;

pub use body::{Bar, Body, MOST_BODIES};
pub use carry::{SPRAY, Transfer};
pub use grid::SURFACE;

use carry::Carrier;
use grid::{Grid, bear_gaps, press_bodies};
use particles::{Particles, Sorter};
use rigid::{Contacts, Rigid};
use solids::{QUARTERS, Solids};
use walls::{SKIN, Walls};

use crate::{Digest, Field, Random, Vec2, vec2};

/// In m/s².
pub const GRAVITY: f32 = 9.81;

/// Water crosses about this many cells in a substep at most, and a step has at most this many substeps.
const COURANT: f32 = 3.0;
const MOST_SUBSTEPS: u32 = 4;

const STEPS_BETWEEN_SORTS: u32 = 16;

/// On the grid, the corner of the space within its solid rim.
const ORIGIN: Vec2 = vec2(1.0, 1.0);

/// It may be changed between steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    /// In m/s².
    pub gravity: Vec2,
    /// The liquid's, in kg/m³.
    pub density: f32,
    /// The share of its speed that everything loses in a second. It stands in for the drag of the front and back walls.
    pub friction: f32,
    /// How particles and grid exchange speeds.
    pub transfer: Transfer,
    /// Whether crowded particles are moved apart. Without that, the water slowly loses its volume.
    pub keeps_volume: bool,
}

impl Physics {
    /// Fresh water on Earth, with no friction.
    pub const IDEAL: Self = Self {
        gravity: vec2(0.0, GRAVITY),
        density: 1000.0,
        friction: 0.0,
        transfer: Transfer::Apic,
        keeps_volume: true,
    };

    /// The same, with enough friction that a splash dies down.
    pub const PLAY: Self = Self { friction: 0.25, ..Self::IDEAL };
}

/// One particle, as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drop {
    /// In metres.
    pub place: Vec2,
    /// In m/s.
    pub velocity: Vec2,
    /// From 0 to 1: how lately the water here was torn. It is only for looks.
    pub foam: f32,
}

/// A closed box of water, with walls and floating bodies.
///
/// ```
/// use paperwind_core::water::{Body, Physics, Water};
/// use paperwind_core::{DT, vec2};
///
/// let mut water = Water::new((48, 32), 0.02, Physics { friction: 2.0, ..Physics::IDEAL });
/// water.flood(|place| place.y > 0.34);
/// water.add_body(Body::block(vec2(0.48, 0.25), vec2(0.4, 0.1), 500.0));
/// (0..300).for_each(|_| _ = water.step(DT));
///
/// // Once it floats, the water bears its weight.
/// let block = water.bodies()[0];
/// assert!((-block.upthrust().y / (9.81 * block.mass()) - 1.0).abs() < 0.03);
/// ```
#[derive(Clone)]
pub struct Water {
    /// Gravity and the rest.
    pub physics: Physics,
    /// A cell's side.
    cell: f32,
    particles: Particles,
    walls: Walls,
    bodies: Bodies,
    fill: Field,
    /// The share of each cell that is not solid.
    open: Field,
    /// Over the density, in cells²/s².
    pressure: Field,
    /// In cells, and in cells a second.
    volume: f32,
    fastest: f32,
    steps: u32,
    workspace: Workspace,
}

debug_briefly!(Water, physics, cell);

/// A clone keeps the room.
struct Bodies(Vec<Body>);

impl Clone for Bodies {
    fn clone(&self) -> Self {
        let mut all = Vec::with_capacity(MOST_BODIES);
        all.extend_from_slice(&self.0);
        Self(all)
    }
}

/// What a step works in. None of it carries anything from one step to the next.
struct Tools {
    grid: Grid,
    solids: Solids,
    rigids: Vec<Rigid>,
    contacts: Contacts,
    sorter: Sorter,
}

/// A clone is empty until it is used, so that water kept for going back in time takes less memory.
struct Workspace(Option<Box<Tools>>);

impl Clone for Workspace {
    fn clone(&self) -> Self {
        Self(None)
    }
}

/// What a step took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// Faster water needs more.
    pub substeps: u32,
    /// Of the pressure solve, over all the substeps.
    pub cycles: u32,
}

impl Water {
    /// An empty box of this many columns and rows of cells, each `cell` metres a side. It has room for as many particles as
    /// would fill it.
    pub fn new((columns, rows): (usize, usize), cell: f32, physics: Physics) -> Self {
        let walls = Walls::new((columns + 2, rows + 2), |_| f32::INFINITY);
        let blank = Field::new(columns + 3, rows + 3);
        let mut water = Self {
            physics,
            cell,
            particles: Particles::new(QUARTERS.len() * columns * rows),
            walls,
            bodies: Bodies(Vec::with_capacity(MOST_BODIES)),
            fill: blank.clone(),
            open: blank.clone(),
            pressure: blank,
            volume: 0.0,
            fastest: 0.0,
            steps: 0,
            workspace: Workspace(None),
        };
        water.survey();
        water
    }

    /// Moves on by this long, which suits up to a sixtieth of a second.
    pub fn step(&mut self, seconds: f32) -> Effort {
        let mut tools = self.take_tools();
        if self.steps.is_multiple_of(STEPS_BETWEEN_SORTS) {
            tools.sorter.sort(&mut self.particles);
        }
        self.steps += 1;
        let substeps = ((self.fastest * seconds / COURANT).ceil() as u32).clamp(1, MOST_SUBSTEPS);
        let limit = COURANT * MOST_SUBSTEPS as f32 / seconds;
        let cycles = (1..=substeps)
            .map(|substep| self.substep(&mut tools, seconds / substeps as f32, limit, substep == substeps))
            .sum();
        let to_newtons = self.physics.density * self.cell * self.cell * self.cell / seconds;
        for (body, rigid) in self.bodies.0.iter_mut().zip(&tools.rigids) {
            let Body { place, angle, velocity, spin, .. } = rigid.body;
            (body.place, body.angle) = ((place - ORIGIN) * self.cell, angle);
            (body.velocity, body.spin, body.upthrust) =
                (velocity * self.cell, spin, rigid.impulse * to_newtons);
        }
        self.workspace.0 = Some(tools);
        Effort { substeps, cycles }
    }

    fn substep(&mut self, tools: &mut Tools, seconds: f32, limit: f32, is_last: bool) -> u32 {
        self.find_water(tools);
        let Tools { grid, solids, rigids, contacts, .. } = tools;
        let Physics { gravity, friction, transfer, keeps_volume, .. } = self.physics;
        let (gravity, kept) = (gravity * (1.0 / self.cell), 1.0 / (1.0 + friction * seconds));

        grid.begin(&mut self.pressure, gravity * seconds, kept, seconds);
        rigids.iter_mut().for_each(|rigid| rigid.feel(gravity, friction, self.cell, seconds));
        press_bodies(rigids, solids, &self.pressure, seconds);
        bear_gaps(rigids, solids, gravity * seconds);
        rigids.iter_mut().for_each(|rigid| rigid.cap(0.5 * limit));
        // Contacts come before the solve, so that water bears a boat's load; and after it, so that nothing overlaps.
        contacts.find(rigids, &self.walls, seconds);
        contacts.resolve(rigids);
        let cycles = grid.project(solids, rigids, &self.fill, &mut self.pressure, seconds);
        rigids.iter_mut().for_each(|rigid| rigid.cap(0.5 * limit));
        contacts.resolve(rigids);

        let fastest_body = rigids.iter().map(Rigid::fastest).fold(0.0, f32::max);
        self.fastest = grid.spread_speeds(solids, rigids, limit).max(2.0 * fastest_body);
        let is_shifting = is_last && keeps_volume;
        if is_shifting {
            grid.find_shift(solids, &self.fill);
        }
        rigid::advance(rigids, &self.walls, seconds);
        let margin = 1.0 + (self.fastest + fastest_body) * seconds;
        solids.mark_bodies(&self.walls, rigids, margin, true);
        let (faces, fill, walls, gain) = (&grid.faces, &self.fill, &self.walls, gravity * seconds);
        Carrier { faces, fill, solids, walls, rigids, transfer, is_shifting, gain, kept, limit, seconds }
            .carry(&mut self.particles.blocks, &mut Random::new(self.steps));
        solids.mark_bodies(&self.walls, rigids, margin, false);
        cycles
    }

    fn find_water(&mut self, Tools { grid, solids, rigids, .. }: &mut Tools) {
        solids.fit_bodies(&self.walls, rigids);
        grid.receive(&self.particles);
        grid.find_fill(solids, &mut self.fill);
        grid.fit(solids, &self.fill);
        grid.keep_wet_cells(&mut solids.hulls[..rigids.len()]);
        self.open.copy_from(&solids.volume);
        self.volume = grid.volume(solids, &self.fill);
    }

    /// With the bodies as they now are.
    fn take_tools(&mut self) -> Box<Tools> {
        let mut tools = self.workspace.0.take().unwrap_or_else(|| {
            Box::new(Tools {
                grid: Grid::new(&Field::new(self.fill.width(), self.fill.height())),
                solids: Solids::new(&self.walls, MOST_BODIES),
                rigids: Vec::with_capacity(MOST_BODIES),
                contacts: Contacts::new(),
                sorter: Sorter::new(self.fill.shape(), self.particles.most),
            })
        });
        tools.rigids.clear();
        tools.rigids.extend(self.bodies.0.iter().map(|body| self.rigid(body)));
        tools
    }

    /// Finds the fill and the volume afresh, without a step. A step leaves them as they were just before its last move.
    pub fn survey(&mut self) {
        let mut tools = self.take_tools();
        self.find_water(&mut tools);
        self.workspace.0 = Some(tools);
    }

    fn on_grid(&self, place: Vec2) -> Vec2 {
        place * (1.0 / self.cell) + ORIGIN
    }

    /// Replaces the walls. `distance` is from their surface, and below zero inside them. Water that they cover is lost.
    pub fn set_walls(&mut self, distance: impl Fn(Vec2) -> f32) {
        let (cell, (width, height)) = (self.cell, self.fill.shape());
        self.walls = Walls::new((width - 1, height - 1), |place| distance((place - ORIGIN) * cell) / cell);
        self.particles.remove(|place| self.walls.distance(place) < 0.0);
        if let Some(tools) = &mut self.workspace.0 {
            tools.solids.fit_walls(&self.walls);
        }
        self.survey();
    }

    /// From the nearest wall or side of the box, and below zero inside one.
    pub fn distance_to_walls(&self, place: Vec2) -> f32 {
        self.walls.distance(self.on_grid(place)) * self.cell
    }

    /// Fills with still water, wherever `is_wet` says and there is neither a solid nor water already.
    pub fn flood(&mut self, is_wet: impl Fn(Vec2) -> bool) {
        self.flood_moving(|place| is_wet(place).then_some(Vec2::ZERO));
    }

    /// The same, wherever `velocity` gives one.
    pub fn flood_moving(&mut self, velocity: impl Fn(Vec2) -> Option<Vec2>) {
        let (columns, rows) = self.shape();
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            for place in QUARTERS.map(|quarter| (vec2(x as f32, y as f32) + quarter) * self.cell) {
                if let Some(velocity) = velocity(place).filter(|_| self.fill_in((x, y)) < SURFACE) {
                    self.pour(place, velocity);
                }
            }
        }
        self.survey();
    }

    /// Adds one particle, which is a quarter of a cell of water. Returns false if the place is solid or already far too
    /// crowded, or if the box holds all that it can.
    pub fn pour(&mut self, place: Vec2, velocity: Vec2) -> bool {
        const MOST_CROWDED: f32 = 1.5;
        let (skin, at) = (SKIN * self.cell, self.on_grid(place));
        let is_free = self.distance_to_walls(place) > skin
            && self.bodies.0.iter().all(|body| body.is_beyond(place, skin))
            && self.fill.sample(at) < MOST_CROWDED;
        is_free && self.particles.add(at, velocity * (1.0 / self.cell))
    }

    /// Takes away the water wherever `is_gone` says.
    pub fn drain(&mut self, is_gone: impl Fn(Vec2) -> bool) {
        self.particles.remove(|place| is_gone((place - ORIGIN) * self.cell));
    }

    /// Water within `radius` of `place` goes up to `share` of the way to this velocity.
    pub fn stir(&mut self, place: Vec2, radius: f32, velocity: Vec2, share: f32) {
        let velocity = velocity * (1.0 / self.cell);
        self.particles.stir(self.on_grid(place), radius / self.cell, velocity, share);
        self.fastest = self.fastest.max(share * velocity.length());
    }

    /// Whether it would be clear of the walls and of the other bodies.
    pub fn has_room_for(&self, body: &Body) -> bool {
        let (rigid, others) = (self.rigid(body), self.bodies().iter().map(|other| self.rigid(other)));
        rigid.overlap(others, &self.walls) < SKIN
    }

    fn rigid(&self, body: &Body) -> Rigid {
        Rigid::new(body.scaled(1.0 / self.cell, ORIGIN), self.physics.density)
    }

    /// Water that it covers is lost. Returns false if there are already [`MOST_BODIES`].
    pub fn add_body(&mut self, body: Body) -> bool {
        let has_room = self.bodies.0.len() < MOST_BODIES;
        if has_room {
            let rigid = self.rigid(&body);
            self.particles.remove(|place| rigid.distance(place) < 0.0);
            self.bodies.0.push(body);
            self.survey();
        }
        has_room
    }

    /// Panics if there is no such body. The later ones each move up a place.
    pub fn remove_body(&mut self, index: usize) -> Body {
        self.bodies.0.remove(index)
    }

    /// In the order in which they were added.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies.0
    }

    /// The same, to push, hold or drive.
    pub fn bodies_mut(&mut self) -> &mut [Body] {
        &mut self.bodies.0
    }

    /// Columns and rows of cells.
    pub fn shape(&self) -> (usize, usize) {
        (self.fill.width() - 3, self.fill.height() - 3)
    }

    /// A cell's side.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    /// How many particles it has.
    pub fn count(&self) -> usize {
        self.particles.count
    }

    /// How many it can hold.
    pub fn most_particles(&self) -> usize {
        self.particles.most
    }

    /// Each particle. Their order changes from step to step.
    #[inline]
    pub fn drops(&self) -> impl Iterator<Item = Drop> + Clone {
        let cell = self.cell;
        self.particles.all().map(move |(block, lane)| Drop {
            place: (block.place(lane) - ORIGIN) * cell,
            velocity: block.velocity(lane) * cell,
            foam: block.foam[lane],
        })
    }

    /// A cell's particles, as a share of those that deep water would have there. It is water above [`SURFACE`].
    #[inline]
    pub fn fill_in(&self, (x, y): (usize, usize)) -> f32 {
        self.fill[(x + 1, y + 1)]
    }

    /// The share of a cell that is not solid.
    #[inline]
    pub fn open_in(&self, (x, y): (usize, usize)) -> f32 {
        self.open[(x + 1, y + 1)]
    }

    /// Just after a step: the speeds through a cell's left and top faces, as the particles gave them and as the solve left them.
    #[cfg(feature = "teaching")]
    pub fn face_speeds(&self, (x, y): (usize, usize)) -> [Vec2; 2] {
        let Some([u, v]) = self.workspace.0.as_ref().map(|tools| &tools.grid.faces) else {
            return [Vec2::ZERO; 2];
        };
        let at = (x + 1, y + 1);
        [vec2(u.given[at], v.given[at]) * self.cell, vec2(u.speed[at], v.speed[at]) * self.cell]
    }

    /// At a cell's centre, in pascals above the surface's.
    pub fn pressure_in(&self, (x, y): (usize, usize)) -> f32 {
        self.pressure[(x + 1, y + 1)] * self.physics.density * self.cell * self.cell
    }

    /// The same, blended from the nearest centres that are not solid.
    pub fn pressure_at(&self, place: Vec2) -> f32 {
        let (at, mut sum, mut weight) = (self.on_grid(place) - vec2(0.5, 0.5), 0.0, 1e-9);
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (at.x as isize + x, at.y as isize + y)) {
            let (centre, pressure) = (vec2(x as f32, y as f32), self.pressure.nearest(x, y));
            if pressure != 0.0 || self.walls.distance(centre + vec2(0.5, 0.5)) > 0.0 {
                let share =
                    (1.0 - (at.x - centre.x).abs()).max(0.0) * (1.0 - (at.y - centre.y).abs()).max(0.0);
                (sum, weight) = (sum + share * pressure, weight + share);
            }
        }
        sum / weight * self.physics.density * self.cell * self.cell
    }

    /// The space that the water takes up, as a share of what its particles should. It is 1 if there is none.
    pub fn volume_share(&self) -> f32 {
        if self.count() == 0 { 1.0 } else { self.volume * QUARTERS.len() as f32 / self.count() as f32 }
    }

    /// Of the water and the bodies, in joules: that of their motion, and that of their height above the middle of the floor.
    pub fn energies(&self) -> (f32, f32) {
        let (columns, rows) = self.shape();
        let floor = vec2(0.5 * columns as f32, rows as f32) * self.cell;
        let (mut moving, mut raised) = (0.0, 0.0);
        let mut add = |mass: f32, place: Vec2, squared_speed: f32| {
            moving += f64::from(0.5 * mass * squared_speed);
            raised += f64::from(mass * self.physics.gravity.dot(floor - place));
        };
        let mass = self.physics.density * self.cell * self.cell / QUARTERS.len() as f32;
        self.drops().for_each(|drop| add(mass, drop.place, drop.velocity.dot(drop.velocity)));
        for body in self.bodies().iter().filter(|body| body.density.is_finite()) {
            add(
                body.mass(),
                body.place,
                body.velocity.dot(body.velocity) + body.gyration * body.spin * body.spin,
            );
        }
        (moving as f32, raised as f32)
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        for (block, lane) in self.particles.all() {
            digest.points(&[block.place(lane), block.velocity(lane)]);
        }
        self.bodies().iter().for_each(|body| body.digest(digest));
    }

    /// At least the memory that a clone takes.
    pub fn bytes_to_clone(&self) -> usize {
        self.particles.blocks.capacity() * size_of::<particles::Block>()
            + 4 * self.fill.bytes()
            + MOST_BODIES * size_of::<Body>()
    }
}
