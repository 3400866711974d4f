//! Water as particles: weakly compressible smoothed particle hydrodynamics (Müller, Charypar and
//! Gross 2003).
//!
//! Outside this module, lengths are metres and y grows downward. Inside, lengths are smoothing radii.
//!
//! Guarantee: pairs conserve momentum, and no particle leaves the basin or stays in an obstacle.
//! Weakness: pressure comes from being squeezed, so the water is springy and rings with sound.

mod cells;
mod groups;
mod kernels;
mod pairs;
mod solids;

pub use kernels::SPACING;
pub use solids::{Disc, Hand};
#[cfg(feature = "teaching")]
pub use {cells::Cells, cells::Search, kernels::Kernel};

use crate::lanes::{LANES, Lanes};
use crate::{DT, Digest, Vec2, vec2};
use groups::{Four, Sums};
use solids::{Solids, TOTAL_DRAG};

/// The Earth's, in metres a second squared.
pub const GRAVITY: f32 = 9.81;

/// A substep lets sound cross at most this much of a smoothing radius.
pub const COURANT: f32 = 0.7;

/// No speed along either axis exceeds this many metres a second.
pub const SPEED_CAP: f32 = 24.0;

/// A basin ignores any more than this.
pub const MOST_OBSTACLES: usize = 3;

/// Any of these may change between ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    /// In metres a second squared.
    pub gravity: Vec2,
    /// Pressure is `sound_speed² (density - rest)`.
    pub sound_speed: f32,
    /// In m² a second.
    pub viscosity: f32,
}

/// One parcel of water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// In metres from the top left corner.
    pub place: Vec2,
    /// In metres a second.
    pub velocity: Vec2,
    /// As a share of the density at rest.
    pub density: f32,
}

/// Between steps, the particles are sorted and their densities are up to date.
///
/// ```
/// use paperwind_core::sph::{Basin, GRAVITY, Physics, stack};
/// use paperwind_core::vec2;
///
/// // A column of water 0.2 m wide collapses along the floor.
/// let column: Vec<_> = stack(200, 10, 0.02, 1.0).collect();
/// let physics = Physics { gravity: vec2(0.0, GRAVITY), sound_speed: 18.0, viscosity: 0.001 };
/// let mut basin = Basin::new(vec2(1.0, 1.0), 0.02, &column, physics);
/// for _ in 0..20 {
///     basin.step();
/// }
/// assert!(basin.particles().any(|particle| particle.place.x > 0.4));
/// assert!(basin.compression() < 0.03);
/// ```
#[derive(Clone)]
pub struct Basin {
    /// The water's properties.
    pub physics: Physics,
    /// What is stirring it, if anything.
    pub hand: Option<Hand>,
    /// The smoothing radius.
    radius: f32,
    size: Vec2,
    obstacles: Vec<Disc>,
    count: usize,
    particles: Vec<Four>,
    spare: Vec<Four>,
    sums: Vec<Sums>,
    touching: Vec<pairs::Touching>,
    cells: cells::Cells,
}
debug_briefly!(Basin, physics, hand, count);

impl Basin {
    /// Still water, as particles that would be `spacing` apart at rest. Places are held within the basin.
    pub fn new(size: Vec2, spacing: f32, places: &[Vec2], physics: Physics) -> Self {
        let (radius, count) = (spacing / SPACING, places.len());
        let size = size * (1.0 / radius);
        let mut particles = vec![Four::default(); count.div_ceil(LANES)];
        for (index, place) in places.iter().enumerate() {
            let four = &mut particles[index / LANES];
            four.x[index % LANES] = (place.x / radius).clamp(0.0, size.x);
            four.y[index % LANES] = (place.y / radius).clamp(0.0, size.y);
        }
        let mut basin = Self {
            physics,
            hand: None,
            radius,
            size,
            obstacles: Vec::with_capacity(MOST_OBSTACLES),
            count,
            spare: particles.clone(),
            sums: vec![Sums::default(); particles.len()],
            touching: vec![0; particles.len()],
            particles,
            cells: cells::Cells::new(cells::Search::Hash, size, count),
        };
        basin.update_densities();
        basin
    }

    /// Each must stand clear of the walls and of the others by a spacing.
    pub fn set_obstacles(&mut self, discs: impl IntoIterator<Item = Disc>) {
        self.obstacles.clear();
        let discs = discs.into_iter().take(MOST_OBSTACLES);
        self.obstacles.extend(discs.map(|disc| disc.scaled(1.0 / self.radius)));
    }

    /// One tick, in as many substeps as it needs. Returns how many that was.
    pub fn step(&mut self) -> u32 {
        let substeps = self.substeps_for(DT);
        for _ in 0..substeps {
            self.substep(DT / substeps as f32);
        }
        substeps
    }

    /// The fewest substeps in which neither sound, nor the water, nor viscosity outruns the kernel.
    pub fn substeps_for(&self, seconds: f32) -> u32 {
        let for_waves = self.physics.sound_speed.max(1.5 * self.fastest()) / (COURANT * self.radius);
        let for_viscosity = TOTAL_DRAG * self.physics.viscosity / (self.radius * self.radius);
        (seconds * (for_waves + 0.5 * for_viscosity)).ceil().max(1.0) as u32
    }

    /// A step of any length, stable or not.
    pub fn substep(&mut self, seconds: f32) {
        let water = self.sound_and_viscosity();
        pairs::add_pushes(&self.cells, &self.particles, &mut self.sums, &self.touching, water);
        self.advance(seconds);
        self.update_densities();
    }

    fn advance(&mut self, seconds: f32) {
        let (solids, scale) = (Solids { size: self.size, discs: &self.obstacles }, 1.0 / self.radius);
        let hand =
            self.hand.map(|hand| Hand { disc: hand.disc.scaled(scale), velocity: hand.velocity * scale });
        let moved = |at: [f32; LANES], speed: [f32; LANES], push: [f32; LANES]| {
            let cap = SPEED_CAP * scale;
            let speed = Lanes::new(speed) + Lanes::new(push) * seconds;
            let speed = speed.clamp(Lanes::splat(-cap), Lanes::splat(cap)).zero_below(1e-9);
            ((Lanes::new(at) + speed * seconds).values(), speed.values())
        };
        for (four, sums) in self.particles.iter_mut().zip(&mut self.sums) {
            if let Some(hand) = &hand {
                hand.push(four, sums);
            }
            (four.x, four.u) = moved(four.x, four.u, sums.push_x);
            (four.y, four.v) = moved(four.y, four.v, sums.push_y);
            solids.keep_out(four);
        }
    }

    /// Sorts the particles into cells, and finds their densities and pressures.
    fn update_densities(&mut self) {
        let (old, new) = (&self.particles[..], &mut self.spare[..]);
        if let Some(last) = new.last_mut() {
            // The lanes that hold no particle wait far from the water and from each other.
            *last = Four { x: [-10.0, -20.0, -30.0, -40.0], ..Four::default() };
        }
        self.cells.sort_fours(old, |from, to| {
            let (old, from) = (&old[from / LANES], from % LANES);
            let (new, to) = (&mut new[to / LANES], to % LANES);
            (new.x[to], new.y[to], new.u[to], new.v[to]) =
                (old.x[from], old.y[from], old.u[from], old.v[from]);
        });
        std::mem::swap(&mut self.particles, &mut self.spare);
        pairs::find_densities(&self.cells, &self.particles, &mut self.sums, &mut self.touching);
        let (sound_speed, viscosity) = self.sound_and_viscosity();
        let gravity = self.physics.gravity * (1.0 / self.radius);
        let solids = Solids { size: self.size, discs: &self.obstacles };
        solids.press(&self.particles, &mut self.sums, sound_speed, viscosity, gravity);
    }

    fn sound_and_viscosity(&self) -> (f32, f32) {
        (self.physics.sound_speed / self.radius, self.physics.viscosity / (self.radius * self.radius))
    }

    /// How many particles it holds.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The smoothing radius, which is also the side of a cell.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// In cell order, which changes at every step.
    pub fn particles(&self) -> impl Iterator<Item = Particle> + Clone {
        (0..self.count).map(|index| {
            let (four, lane) = (&self.particles[index / LANES], index % LANES);
            Particle {
                place: four.place(lane) * self.radius,
                velocity: vec2(four.u[lane], four.v[lane]) * self.radius,
                density: self.sums[index / LANES].density[lane],
            }
        })
    }

    /// The mean share by which particles are denser than at rest. Thinner ones count as zero.
    pub fn compression(&self) -> f32 {
        self.mean(|particle| (particle.density - 1.0).max(0.0))
    }

    /// Of motion and of height above the middle of the floor, for each kilogram. That of squeezing is left out.
    pub fn energy(&self) -> f32 {
        let floor = vec2(0.5 * self.size.x, self.size.y) * self.radius;
        self.mean(|one| 0.5 * one.velocity.dot(one.velocity) + self.physics.gravity.dot(floor - one.place))
    }

    /// The speed of the fastest particle, in metres a second.
    pub fn fastest(&self) -> f32 {
        let squared = self.particles.iter().fold(Lanes::splat(0.0), |most, four| {
            let (u, v) = (Lanes::new(four.u), Lanes::new(four.v));
            most.max(u * u + v * v)
        });
        squared.largest().sqrt() * self.radius
    }

    /// The mean of `measure` over the particles.
    pub fn mean(&self, measure: impl Fn(Particle) -> f32) -> f32 {
        let sum: f64 = self.particles().map(|particle| f64::from(measure(particle))).sum();
        (sum / self.count.max(1) as f64) as f32
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.particles().for_each(|particle| digest.points(&[particle.place, particle.velocity]));
    }
}

/// The places of `count` particles stacked from the floor up, `columns` to a row, against the left wall.
pub fn stack(count: usize, columns: usize, spacing: f32, floor: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| {
        vec2(((index % columns) as f32 + 0.5) * spacing, floor - ((index / columns) as f32 + 0.5) * spacing)
    })
}

#[cfg(feature = "teaching")]
impl Basin {
    /// Changes how neighbours are found. This allocates.
    pub fn set_search(&mut self, search: Search) {
        self.cells = Cells::new(search, self.size, self.count);
        self.update_densities();
    }

    /// How the others accelerate each particle, in the order of [`Self::particles`]. Walls and gravity are left out.
    pub fn pushes(&self) -> Vec<Vec2> {
        let unpushed = |sums: &Sums| Sums { push_x: [0.0; LANES], push_y: [0.0; LANES], ..*sums };
        let mut sums: Vec<_> = self.sums.iter().map(unpushed).collect();
        let water = self.sound_and_viscosity();
        pairs::add_pushes(&self.cells, &self.particles, &mut sums, &self.touching, water);
        let push = |index: usize| {
            let (sums, lane) = (&sums[index / LANES], index % LANES);
            vec2(sums.push_x[lane], sums.push_y[lane]) * self.radius
        };
        (0..self.count).map(push).collect()
    }

    /// The pairs that share a block of cells.
    pub fn candidates(&self) -> u32 {
        self.cells.candidates()
    }

    /// The pairs that are within a smoothing radius.
    pub fn neighbours(&self) -> u32 {
        pairs::count_neighbours(&self.cells, &self.particles).sum::<u32>() / 2
    }

    /// Those pairs, as places in the order of [`Self::particles`].
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        pairs::list(&self.cells, &self.particles)
    }
}
