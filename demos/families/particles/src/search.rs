//! One particle's search for its neighbours.

use paperwind_paint::drawing::*;

use crate::standing::Standing;

const CANDIDATE: Colour = hex(0xf0c565);
const NEIGHBOUR: Colour = hex(0xff7d45);
const UNSEEN: Colour = hex(0x3676b5);

pub(crate) struct SearchPicture {
    pub chosen: Vec2,
    /// The middle of its block of cells. Brute force has none.
    pub middle: Option<Vec2>,
    pub cell: f32,
    /// The radius at which to draw a particle.
    pub bead: f32,
}

pub(crate) fn cell_centre(place: Vec2, cell: f32) -> Vec2 {
    vec2((place.x / cell).floor() + 0.5, (place.y / cell).floor() + 0.5) * cell
}

impl SearchPicture {
    /// Candidates are rings and neighbours are discs, so that they differ without colour too.
    pub fn paint(self, canvas: &mut dyn Canvas, others: impl Iterator<Item = (Vec2, Standing)>) {
        let Self { chosen, middle, cell, bead } = self;
        let line = 0.4 + 0.012 * cell;
        if let Some(middle) = middle {
            let (corner, size) = (middle - vec2(1.5, 1.5) * cell, vec2(3.0, 3.0) * cell);
            let outline = Path::rectangle(corner, size);
            canvas.solid(&outline, hex(0x2a2414).faded(0.72));
            let lines = Path::lattice(size, cell).placed(corner, 0.0, 1.0);
            canvas.stroke(&lines, CANDIDATE.faded(0.45), 0.7 * line);
            canvas.stroke(&outline, CANDIDATE, line);
        }
        canvas.disc(chosen, cell, NEIGHBOUR.faded(0.16));
        let mut paths: [Path; 3] = Default::default();
        for (place, standing) in others {
            let shrink = if standing == Standing::Candidate { 0.82 } else { 1.0 };
            paths[standing as usize].add(&Path::circle(place, bead * shrink));
        }
        canvas.solid(&paths[0], UNSEEN);
        canvas.solid(&paths[1], SHADOW.faded(0.6));
        canvas.stroke(&paths[1], CANDIDATE, 0.36 * bead);
        canvas.solid(&paths[2], NEIGHBOUR);
        canvas.ring(chosen, cell, NEIGHBOUR, 1.3 * line);
        canvas.disc(chosen, 1.1 * bead, WHITE);
    }
}
