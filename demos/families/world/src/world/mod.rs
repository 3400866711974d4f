//! A page on which anything can be put. The playground, the ladder and the chains are all one of these.
//!
//! Each tick, every writer writes and then every reader reads. Apart from the air, things meet only
//! by touch (a blow shakes bread, an ember lights paper, water wets it, a vacuum takes up powder)
//! and by the puppy's short sight.

mod behaviour;
mod body;
mod editing;
mod item;
mod kinds;

pub use body::Body;
pub use editing::{Layout, MOST_ITEMS};
pub use item::Item;
pub use kinds::{Kind, Placement};

use item::Stage;
use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Digest, Page, Random, vec2};
use paperwind_kit::parts::{Drag, Motes};
use paperwind_things::{Grip, Liquid, Paper, Particle, Particles, Powder, Room, mould, paper};
use paperwind_writers::{Breeze, Heat, Jet, Mover, SpeedScale};

/// A skip lets a whole generation of mould ripen, over a couple of seconds of watching.
pub const SKIPPED_DAYS: f32 = mould::DAYS_TO_RIPEN;
const DAYS_A_TICK: f32 = 1.0 / 32.0;

/// One burning cell in this many puffs smoke on a tick, this much of it.
const PUFF_CHANCE: f32 = 0.1;
const PUFF: f32 = 18.0;

#[derive(Clone)]
pub struct World {
    pub air: Air,
    pub items: Vec<Item>,
    pub paper: Paper,
    /// One for each kind that has been poured.
    pub powders: Vec<Powder>,
    pub liquids: Vec<Liquid>,
    pub room: Room,
    pub motes: Motes,
    pub flames: Particles,
    pub sparks: Particles,
    pub steam: Particles,
    /// The reader's own hand.
    pub hand: Drag,
    /// A draught from the left, in paper cells a second.
    pub breeze: f32,
    /// How hard a dryer blows, and how hard the hand stirs.
    pub dryer: Jet,
    pub palm: Mover,
    days_to_skip: f32,
    next_id: u32,
    random: Random,
}

impl World {
    pub fn new(page: Page, seed: u32, placements: &[Placement]) -> Self {
        let mut random = Random::new(seed);
        let mut world = Self {
            air: Air::new(page, random.fork()),
            items: Vec::new(),
            paper: Paper::new(page, random.fork()),
            powders: Vec::new(),
            liquids: Vec::new(),
            room: Room::default(),
            motes: Motes::new(700, random.fork()),
            flames: Particles::new(Grip::Flame, 260),
            sparks: Particles::new(Grip::Smoke, 80),
            steam: Particles::new(Grip::Smoke, 90),
            hand: Drag::default(),
            breeze: 0.0,
            dryer: Jet::dryer(SpeedScale::Screen),
            palm: Mover::hand(SpeedScale::Screen),
            days_to_skip: 0.0,
            next_id: 0,
            random,
        };
        for &placement in placements {
            world.add(placement);
        }
        world
    }

    pub fn step(&mut self) {
        self.air.step();
        self.write();
        self.read();
    }

    pub fn write(&mut self) {
        self.hand.step();
        Breeze { velocity: vec2(self.breeze, 0.0) }.waft(&mut self.air);
        if self.hand.is_held() {
            self.palm.pass(&mut self.air, self.hand.place(), self.hand.velocity());
        }
        self.all_act(Stage::Write);
        self.items.iter_mut().for_each(Item::grow_older);
        for blaze in self.paper.blazes() {
            let area = paper::CELL * paper::CELL * f32::from(1 + blaze.company);
            Heat::fire((area / std::f32::consts::PI).sqrt()).warm(&mut self.air, blaze.place());
            if self.random.chance(PUFF_CHANCE) {
                self.air.emit(GasKind::Smoke, blaze.place(), 0.0, PUFF);
            }
        }
    }

    pub fn read(&mut self) {
        self.all_act(Stage::Read);
        self.powders.iter_mut().for_each(|powder| powder.step(&self.air));
        self.liquids.iter_mut().for_each(|liquid| liquid.step(&self.air));
        self.paper.step(&self.air, |place| self.liquids.iter().any(|liquid| liquid.wets(place)));
        self.room.step(&self.air);
        if self.is_skipping() {
            self.days_to_skip -= DAYS_A_TICK;
            self.all_act(Stage::Skip(DAYS_A_TICK));
        }
        self.shed_particles();
        self.motes.step(&self.air);
        for particles in [&mut self.flames, &mut self.sparks, &mut self.steam] {
            particles.step(&self.air);
        }
    }

    pub fn skip_days(&mut self) {
        self.days_to_skip = SKIPPED_DAYS;
    }

    pub fn is_skipping(&self) -> bool {
        self.days_to_skip > 0.0
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.kind() == kind)
    }

    pub fn is_at_rest(&self) -> bool {
        self.air.is_at_rest()
            && !(self.breeze > 0.0 || self.hand.is_held() || self.is_skipping() || self.room.level() > 0.0)
            && self.paper.blazes().is_empty()
            && self.items.iter().all(Item::is_at_rest)
            && self.liquids.iter().all(Liquid::is_settled)
            && self.powders.iter().all(|powder| powder.flying().is_empty())
            && self.motes.is_empty()
            && [&self.flames, &self.sparks, &self.steam].into_iter().all(Particles::is_empty)
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.items.iter().for_each(|item| item.digest(digest));
        self.paper.digest(digest);
        self.powders.iter().for_each(|powder| powder.digest(digest));
        self.liquids.iter().for_each(|liquid| liquid.digest(digest));
        self.room.digest(digest);
        self.motes.digest(digest);
        for particles in [&self.flames, &self.sparks, &self.steam] {
            particles.digest(digest);
        }
    }

    fn all_act(&mut self, stage: Stage) {
        for index in 0..self.items.len() {
            if stage != Stage::Shed || self.items[index].placement.is_on {
                self.act(index, stage);
            }
        }
    }

    /// These only show what the air is doing. Nothing reads them.
    fn shed_particles(&mut self) {
        let (random, page) = (&mut self.random, self.air.page());
        for blaze in self.paper.blazes() {
            let solitude = 0.1 / f32::from(1 + blaze.company * blaze.company);
            if random.chance(0.07 * (1.0 - blaze.progress) + solitude) {
                let flame = Particle::at_rest(blaze.place() + random.in_disc(2.0), random.between(0.3, 0.6));
                self.flames.add(Particle { velocity: blaze.fanned_by * 0.3, ..flame });
            }
            if random.chance(0.003) {
                let spark = Particle::at_rest(blaze.place(), 1.2);
                self.sparks.add(Particle { velocity: random.in_disc(40.0), ..spark });
            }
        }
        self.all_act(Stage::Shed);
        if !self.air.is_asleep() {
            self.motes.shed(page.centre(), 0.5 * vec2(page.width, page.height).length(), 4);
        }
    }
}

/// The depth at which a gas is drawn at half its strength.
pub fn half_seen_depth(kind: paperwind_core::gas::GasKind) -> f32 {
    use paperwind_core::gas::GasKind;
    match kind {
        GasKind::Smoke => 1.2,
        GasKind::CarbonDioxide => 6.0,
        GasKind::Chlorine => 3.0,
        GasKind::Sweet | GasKind::Foul | GasKind::Sour | GasKind::Sharp => 0.2,
        GasKind::Spores => 0.15,
    }
}
