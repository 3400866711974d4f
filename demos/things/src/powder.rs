//! Powder, counted in whole specks so that none is ever made or lost.
//!
//! Lift-off follows Bagnold (1941): it grows with the root of grain size. Real fine powders also
//! stick together, which this leaves out.

use paperwind_core::air::cells_in_disc;
use paperwind_core::{Air, Digest, Page, Random, Vec2, vec2};

use crate::{Blob, Particle};

/// The side of a powder cell, in paper cells.
pub const CELL: f32 = 2.0;

/// The wind that lifts a grain of size 1.
pub const SAND_LIFT_OFF: f32 = 221.0;

/// Specks in a cell that the paper's fibres hold against any wind.
pub const HELD: u16 = 4;

/// Specks lifted from a cell each tick when the wind is twice the lift-off speed.
const LIFT_RATE: f32 = 1.2;
const MOST_LIFTED: f32 = 0.3;

/// Specks are clumps of every size, so their grip varies between these. That is what fans a plume out.
const GRIPS: (f32, f32) = (0.015, 0.12);

const HEAP_DEPTH: f32 = 70.0;
const MOST_IN_FLIGHT: usize = 6000;

/// Powder cells along the side of a tile, whose rows feel the wind four at a time. Tiles with nothing loose are skipped.
const TILE: usize = 4;

/// Kinds differ only in [`Self::grain_size`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PowderKind {
    /// The finest.
    Cornflour,
    /// Fine.
    Flour,
    /// Middling.
    Pepper,
    /// Coarse.
    Salt,
    /// As coarse as salt.
    IronFilings,
    /// The coarsest.
    Sand,
    /// As coarse as sand.
    Yeast,
}

impl PowderKind {
    /// Every kind, finest first.
    pub const ALL: [Self; 7] =
        [Self::Cornflour, Self::Flour, Self::Pepper, Self::Salt, Self::IronFilings, Self::Sand, Self::Yeast];

    /// Its name, in lower case with hyphens.
    pub const fn name(self) -> &'static str {
        ["cornflour", "flour", "pepper", "salt", "iron-filings", "sand", "yeast"][self as usize]
    }

    /// Relative to sand.
    pub const fn grain_size(self) -> f32 {
        match self {
            Self::Cornflour => 0.03,
            Self::Flour => 0.1,
            Self::Pepper => 0.3,
            Self::Salt | Self::IronFilings => 0.6,
            Self::Sand | Self::Yeast => 1.0,
        }
    }

    /// The wind at which loose grains start to fly.
    pub fn lift_off(self) -> f32 {
        SAND_LIFT_OFF * self.grain_size().sqrt()
    }

    /// Fine grains sink slowly, so they stay up longer.
    fn longest_flight(self) -> f32 {
        0.4 / self.grain_size().sqrt()
    }
}

/// A speck in flight.
#[derive(Clone, Debug)]
pub struct Speck {
    /// Where it is, and how long it has flown.
    pub particle: Particle,
    /// The share of the gap to the wind that it closes in a tick.
    grip: f32,
}

/// Where every speck poured is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Census {
    /// All that were ever poured.
    pub poured: u64,
    /// Lying on the page.
    pub on_page: u64,
    /// In the air.
    pub in_flight: u64,
    /// Blown over the edge, sucked up or swept away.
    pub gone: u64,
}

impl Census {
    /// The share of what was poured that can be found.
    pub fn accounted(self) -> f32 {
        (self.on_page + self.in_flight + self.gone) as f32 / self.poured.max(1) as f32
    }
}

/// All of one kind of powder on a page.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_things::{Powder, PowderKind};
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// let mut flour = Powder::new(PowderKind::Flour, Page::STANDARD, Random::new(2));
/// flour.pour(vec2(200.0, 200.0), 20.0);
/// air.write_wind(vec2(200.0, 200.0), 60.0, |_, _| vec2(2.0 * PowderKind::Flour.lift_off(), 0.0));
/// flour.step(&air);
/// assert!(flour.census().in_flight > 0);
/// assert_eq!(flour.census().accounted(), 1.0);
/// ```
#[derive(Clone, Debug)]
pub struct Powder {
    kind: PowderKind,
    page: Page,
    shape: (usize, usize),
    depth: Vec<u16>,
    /// The depth as poured, to tell how much has moved.
    poured: Vec<u16>,
    total_poured: u64,
    tiles_across: usize,
    /// Loose specks in each tile.
    loose: Vec<u32>,
    flying: Vec<Speck>,
    gone: u64,
    random: Random,
}

impl Powder {
    /// A clean page.
    pub fn new(kind: PowderKind, page: Page, random: Random) -> Self {
        let shape = page.grid(CELL);
        let tiles_across = shape.0.div_ceil(TILE);
        Self {
            kind,
            page,
            shape,
            depth: vec![0; shape.0 * shape.1],
            poured: vec![0; shape.0 * shape.1],
            total_poured: 0,
            tiles_across,
            loose: vec![0; tiles_across * shape.1.div_ceil(TILE)],
            flying: Vec::with_capacity(MOST_IN_FLIGHT),
            gone: 0,
            random,
        }
    }

    /// Which powder it is.
    pub fn kind(&self) -> PowderKind {
        self.kind
    }

    /// Columns and rows of [`Self::depth`].
    pub fn shape(&self) -> (usize, usize) {
        self.shape
    }

    /// Specks in each powder cell, row by row.
    pub fn depth(&self) -> &[u16] {
        &self.depth
    }

    /// The specks in the air.
    pub fn flying(&self) -> &[Speck] {
        &self.flying
    }

    /// Pours a cone with a ragged foot.
    pub fn pour(&mut self, centre: Vec2, radius: f32) {
        let foot = Blob::ragged(radius, 0.05, &mut self.random);
        for (at, offset) in cells_in_disc(self.shape, CELL, centre, foot.furthest()) {
            let x = offset.length() / foot.radius_toward(offset);
            let cone = (1.0 - (x * x + 0.02).sqrt()).max(0.0);
            let specks = (HEAP_DEPTH * cone * (0.35 + 0.65 * cone.sqrt()) + self.random.unit()) as u16;
            let index = self.index(at);
            let specks = specks.min(u16::MAX - self.depth[index]);
            self.poured[index] = self.poured[index].saturating_add(specks);
            self.total_poured += u64::from(specks);
            self.set_depth(at, self.depth[index] + specks);
        }
    }

    /// Takes away all that lies or flies within `radius`.
    pub fn remove(&mut self, centre: Vec2, radius: f32) {
        for (at, _) in cells_in_disc(self.shape, CELL, centre, radius) {
            self.gone += u64::from(self.depth[self.index(at)]);
            self.set_depth(at, 0);
        }
        let before = self.flying.len();
        self.flying.retain(|speck| speck.particle.place.distance(centre) >= radius);
        self.gone += (before - self.flying.len()) as u64;
    }

    /// One tick: specks fly and land, and the wind lifts more.
    pub fn step(&mut self, air: &Air) {
        self.fly(air);
        if air.is_asleep() {
            return;
        }
        for row in 0..self.shape.1.div_ceil(TILE) {
            let tiles = row * self.tiles_across..(row + 1) * self.tiles_across;
            if self.loose[tiles.clone()].iter().fold(0, |any, loose| any | loose) == 0 {
                continue;
            }
            for (column, tile) in tiles.enumerate() {
                if self.loose[tile] > 0 {
                    self.lift(air, (column * TILE, row * TILE));
                }
            }
        }
    }

    /// Counted afresh from the cells, so it would show a leak.
    pub fn census(&self) -> Census {
        let on_page = self.depth.iter().copied().map(u64::from).sum();
        Census { poured: self.total_poured, on_page, in_flight: self.flying.len() as u64, gone: self.gone }
    }

    /// The share of the powder that is missing from where it was poured.
    pub fn moved(&self) -> f32 {
        let cells = self.poured.iter().zip(&self.depth);
        let missing: u32 = cells.map(|(&then, &now)| u32::from(then.saturating_sub(now))).sum();
        let poured: u32 = self.poured.iter().copied().map(u32::from).sum();
        missing as f32 / poured.max(1) as f32
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.depth.iter().for_each(|&specks| digest.count(specks.into()));
        self.flying.iter().for_each(|speck| speck.particle.digest(digest));
        digest.count(self.gone as u32);
    }

    fn index(&self, (x, y): (usize, usize)) -> usize {
        y * self.shape.0 + x
    }

    fn set_depth(&mut self, at: (usize, usize), depth: u16) {
        let (index, tile) = (self.index(at), at.1 / TILE * self.tiles_across + at.0 / TILE);
        self.loose[tile] -= u32::from(self.depth[index].saturating_sub(HELD));
        self.loose[tile] += u32::from(depth.saturating_sub(HELD));
        self.depth[index] = depth;
    }

    fn lift(&mut self, air: &Air, (left, top): (usize, usize)) {
        let lift_off = self.kind.lift_off();
        let first = vec2(left as f32 + 0.5, top as f32 + 0.5) * CELL;
        if air.wind_bound(first, first + vec2(CELL, CELL) * (TILE - 1) as f32) <= lift_off {
            return;
        }
        for y in top..(top + TILE).min(self.shape.1) {
            if self.depth[self.index((left, y))..].iter().take(TILE).all(|&depth| depth <= HELD) {
                continue;
            }
            let corner = |x: usize| vec2(x as i32 as f32, y as i32 as f32) * CELL;
            let winds = air.winds_at([0, 1, 2, 3].map(|step| corner(left + step) + vec2(0.5, 0.5) * CELL));
            let lifts = |wind: Vec2| wind.dot(wind) > lift_off * lift_off;
            for (x, wind) in (left..self.shape.0).zip(winds).filter(|&(_, wind)| lifts(wind)) {
                let depth = self.depth[self.index((x, y))];
                if depth <= HELD || self.flying.len() == MOST_IN_FLIGHT {
                    continue;
                }
                let excess = wind.length() / lift_off - 1.0;
                if self.random.chance((LIFT_RATE * excess * excess).min(MOST_LIFTED)) {
                    self.set_depth((x, y), depth - 1);
                    self.launch(corner(x), wind);
                }
            }
        }
    }

    fn launch(&mut self, corner: Vec2, wind: Vec2) {
        let random = &mut self.random;
        let place = corner + vec2(random.unit(), random.unit()) * CELL;
        let velocity = wind * random.between(0.4, 1.0) + wind.perp() * random.between(-0.25, 0.25);
        let lifetime = self.kind.longest_flight() * random.between(0.15, 1.0);
        let grip = random.between(GRIPS.0, GRIPS.1);
        self.flying.push(Speck { particle: Particle { place, velocity, age: 0.0, lifetime }, grip });
    }

    fn fly(&mut self, air: &Air) {
        let mut flying = std::mem::take(&mut self.flying);
        let ride = |speck: &mut Speck, wind| speck.particle.ride(wind, speck.grip);
        air.blow_on(&mut flying, |speck| speck.particle.place, ride);
        let page = self.page;
        flying.retain(|Speck { particle: speck, .. }| {
            if !page.contains(speck.place) {
                self.gone += 1;
                return false;
            }
            speck.age < speck.lifetime || !self.land(speck.place)
        });
        self.flying = flying;
    }

    /// False if the cell can hold no more.
    fn land(&mut self, place: Vec2) -> bool {
        let at = ((place.x / CELL) as usize, (place.y / CELL) as usize);
        let Some(deeper) = self.depth[self.index(at)].checked_add(1) else { return false };
        self.set_depth(at, deeper);
        true
    }
}
