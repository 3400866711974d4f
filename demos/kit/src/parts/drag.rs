use paperwind_core::{DT, Digest, Vec2};

/// Pointer events come in bursts. Closing this share of the gap each tick turns them into a steady speed.
const FOLLOW: f32 = 0.35;

/// Something that follows the reader's finger.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drag {
    place: Vec2,
    target: Vec2,
    velocity: Vec2,
    held: bool,
}

impl Drag {
    pub fn resting_at(place: Vec2) -> Self {
        Self { place, target: place, ..Self::default() }
    }

    pub fn place(&self) -> Vec2 {
        self.place
    }

    /// Where the finger really is.
    pub fn target(&self) -> Vec2 {
        self.target
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    pub fn is_held(&self) -> bool {
        self.held
    }

    /// A new press jumps there; moving while pressed glides.
    pub fn point(&mut self, place: Option<Vec2>) {
        match place {
            Some(place) if !self.held => *self = Self::resting_at(place),
            Some(place) => self.target = place,
            None => {}
        }
        self.held = place.is_some();
    }

    pub fn glide_to(&mut self, place: Vec2) {
        self.target = place;
    }

    /// Ends the glide at once. Returns whether there was any left.
    pub fn catch_up(&mut self) -> bool {
        std::mem::replace(&mut self.place, self.target) != self.target
    }

    pub fn step(&mut self) {
        let stride = ((self.target - self.place) * FOLLOW).settled();
        self.place += stride;
        self.velocity = stride * (1.0 / DT);
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place, self.target]);
        digest.flag(self.held);
    }
}
