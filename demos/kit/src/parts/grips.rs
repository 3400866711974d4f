use paperwind_core::{Digest, Vec2};

/// A press this near a handle takes hold of it.
const REACH: f32 = 30.0;

/// The places of a scene's handles, and which one the reader has hold of.
#[derive(Clone, Debug)]
pub struct Grips<const N: usize> {
    pub places: [Vec2; N],
    /// With the way from the finger to it, so that it does not jump.
    held: Option<(usize, Vec2)>,
    /// The reader has moved one, so the scene should stop showing how.
    pub is_used: bool,
}

impl<const N: usize> Grips<N> {
    pub fn new(places: [Vec2; N]) -> Self {
        Self { places, held: None, is_used: false }
    }

    pub fn is_held(&self, index: usize) -> bool {
        self.held.is_some_and(|held| held.0 == index)
    }

    /// Follows a finger. `allowed` gives the nearest place that a handle may take. Returns the one that it moved.
    pub fn point(&mut self, finger: Option<Vec2>, allowed: impl Fn(usize, Vec2) -> Vec2) -> Option<usize> {
        self.held = finger.and_then(|finger| self.held.or_else(|| self.grab(finger)));
        let (index, offset) = self.held?;
        self.places[index] = allowed(index, finger? + offset);
        self.is_used = true;
        Some(index)
    }

    /// A lone handle comes to a press anywhere.
    fn grab(&self, finger: Vec2) -> Option<(usize, Vec2)> {
        let offsets = self.places.iter().map(|&place| place - finger).enumerate();
        let nearest = offsets.min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        nearest.filter(|(_, offset)| offset.length() <= REACH).or((N == 1).then_some((0, Vec2::ZERO)))
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.points(&self.places);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_core::vec2;

    use super::*;

    #[test]
    fn a_handle_moves_as_far_as_the_finger_and_a_far_press_takes_none() {
        let mut grips = Grips::new([vec2(50.0, 50.0), vec2(150.0, 50.0)]);
        let mut point = |finger| grips.point(finger, |_, place| place);
        assert_eq!([point(Some(vec2(100.0, 200.0))), point(None)], [None, None]);
        // It keeps hold while it passes the other.
        assert_eq!([point(Some(vec2(140.0, 55.0))), point(Some(vec2(45.0, 55.0)))], [Some(1), Some(1)]);
        assert_eq!(grips.places, [vec2(50.0, 50.0), vec2(55.0, 50.0)]);
    }
}
