use paperwind_core::Vec2;

/// What one particle's search makes of another.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Standing {
    Unseen,
    Candidate,
    Neighbour,
}

impl Standing {
    /// A cell's side is the smoothing radius.
    pub fn of(other: Vec2, centre: Vec2, cell: f32) -> Self {
        let is_beside = |a: f32, b: f32| ((a / cell).floor() - (b / cell).floor()).abs() <= 1.0;
        if other.distance(centre) < cell {
            Self::Neighbour
        } else if is_beside(other.x, centre.x) && is_beside(other.y, centre.y) {
            Self::Candidate
        } else {
            Self::Unseen
        }
    }
}
