//! Specks that ride the wind, each closing on it as `1 - exp(-k t)`.

use paperwind_core::{Air, DT, Digest, Vec2, air, kept_per_tick};

/// How tightly a kind of particle holds on to the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Dust and motes.
    Dust,
    /// Smoke, steam, sparks and embers.
    Smoke,
    /// Tongues of flame.
    Flame,
    /// Drops of liquid, which coast through still air.
    Drop,
}

impl Grip {
    /// Every kind, tightest first.
    pub const ALL: [Self; 4] = [Self::Dust, Self::Smoke, Self::Flame, Self::Drop];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        ["dust", "smoke", "flame", "drop"][self as usize]
    }

    /// `k`, a second.
    pub const fn rate(self) -> f32 {
        match self {
            Self::Dust => 12.0,
            Self::Smoke => 4.0,
            Self::Flame => 2.0,
            Self::Drop => 0.4,
        }
    }

    /// The share of the gap to the wind that closes in one tick.
    fn per_tick(self) -> f32 {
        1.0 - kept_per_tick(self.rate())
    }
}

/// One speck in the wind.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    /// Where it is.
    pub place: Vec2,
    /// In paper cells a second.
    pub velocity: Vec2,
    /// Seconds lived.
    pub age: f32,
    /// The age at which it ends.
    pub lifetime: f32,
}

impl Particle {
    /// A new, still one that will last `lifetime` seconds.
    pub fn at_rest(place: Vec2, lifetime: f32) -> Self {
        Self { place, velocity: Vec2::ZERO, age: 0.0, lifetime }
    }

    /// From 0 at birth to 1 at the end.
    pub fn progress(&self) -> f32 {
        self.age / self.lifetime
    }

    #[inline]
    pub(crate) fn ride(&mut self, wind: Vec2, grip_per_tick: f32) {
        self.velocity = self.velocity.toward(wind, grip_per_tick).settled();
        self.place += self.velocity * DT;
        self.age += DT;
    }

    pub(crate) fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place, self.velocity]);
        digest.numbers(&[self.age]);
    }
}

/// Particles of one kind, oldest first. They end with their lifetime or at the edge of the page.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_things::{Grip, Particle, Particles};
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// let start = vec2(200.0, 200.0);
/// air.write_wind(start, 100.0, |_, _| vec2(60.0, 0.0));
///
/// // Dust takes up the wind sooner than a drop does.
/// let [dust, drop] = [Grip::Dust, Grip::Drop].map(|grip| {
///     let mut particles = Particles::new(grip, 1);
///     particles.add(Particle::at_rest(start, 5.0));
///     (0..30).for_each(|_| particles.step(&air));
///     particles.all()[0].velocity.x
/// });
/// assert!(dust > 55.0 && drop < 15.0);
/// ```
#[derive(Clone, Debug)]
pub struct Particles {
    grip: Grip,
    limit: usize,
    all: Vec<Particle>,
}

impl Particles {
    /// None yet, with room for `limit`.
    pub fn new(grip: Grip, limit: usize) -> Self {
        Self { grip, limit, all: Vec::with_capacity(limit) }
    }

    /// Oldest first.
    pub fn all(&self) -> &[Particle] {
        &self.all
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// How many more will fit.
    pub fn room(&self) -> usize {
        self.limit - self.all.len()
    }

    /// Does nothing once full, so that a tick never allocates.
    pub fn add(&mut self, particle: Particle) {
        if self.room() > 0 {
            self.all.push(particle);
        }
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// One tick: they ride the wind, age and end.
    pub fn step(&mut self, air: &Air) {
        if self.all.is_empty() {
            return;
        }
        let (page, grip, coasts) = (air.page(), self.grip.per_tick(), self.grip == Grip::Drop);
        let ride = |particle: &mut Particle, wind: Vec2| {
            let feels_nothing = coasts && wind.length() < air::SLEEP_BELOW;
            particle.ride(wind, if feels_nothing { 0.0 } else { grip });
        };
        air.blow_on(&mut self.all, |particle| particle.place, ride);
        self.all.retain(|particle| particle.age < particle.lifetime && page.contains(particle.place));
    }

    /// Adds their state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.all.iter().for_each(|particle| particle.digest(digest));
    }
}
