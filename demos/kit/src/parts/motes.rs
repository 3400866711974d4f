use paperwind_core::{Air, Digest, Page, Random, Vec2, vec2};
use paperwind_things::{Grip, Particle, Particles};

/// Dust in the air, which is how the reader sees the wind.
#[derive(Clone)]
pub struct Motes {
    particles: Particles,
    random: Random,
}

impl Motes {
    pub fn new(limit: usize, random: Random) -> Self {
        Self { particles: Particles::new(Grip::Dust, limit), random }
    }

    /// Already spread over the page, at every age, so that they do not all fade together.
    pub fn everywhere(limit: usize, page: Page, random: Random) -> Self {
        let mut motes = Self::new(limit, random);
        for _ in 0..limit {
            let mote = motes.anywhere(page);
            motes.particles.add(Particle { age: mote.lifetime * motes.random.unit(), ..mote });
        }
        motes
    }

    pub fn all(&self) -> &[Particle] {
        self.particles.all()
    }

    pub fn is_empty(&self) -> bool {
        self.particles.is_empty()
    }

    pub fn shed(&mut self, centre: Vec2, radius: f32, count: usize) {
        for _ in 0..count {
            let place = centre + self.random.in_disc(radius);
            self.particles.add(Particle::at_rest(place, self.random.between(0.6, 1.8)));
        }
    }

    /// Replaces those that have gone with new ones, anywhere on the page.
    pub fn top_up(&mut self, page: Page) {
        for _ in 0..self.particles.room() {
            let mote = self.anywhere(page);
            self.particles.add(mote);
        }
    }

    pub fn step(&mut self, air: &Air) {
        self.particles.step(air);
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.particles.digest(digest);
    }

    fn anywhere(&mut self, page: Page) -> Particle {
        let place = vec2(self.random.unit() * page.width, self.random.unit() * page.height);
        Particle::at_rest(place, self.random.between(2.0, 6.0))
    }
}
