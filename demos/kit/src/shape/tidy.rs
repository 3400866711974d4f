//! From points as they came to the one form that a shape has, whatever their units, winding or starting place.

use paperwind_core::{Outline, Vec2, vec2};

use super::crossing::{cross, first_crossing, first_real_crossing, turn};
use super::spelling::{MOST_CORNERS, STEPS, Shape, from_steps};

pub(super) enum Fault {
    TooFew,
    Flat,
    /// The sides that start at these two points.
    Crosses(usize, usize),
}

impl Fault {
    pub fn clause(self) -> String {
        match self {
            Self::TooFew => "it has fewer than three points; each line should hold an x and a y",
            Self::Flat => "its points enclose nothing",
            Self::Crosses(..) => "the outline crosses itself",
        }
        .into()
    }
}

/// A shape from one stroke of a finger, with y downward. Where its end runs past its start, both are trimmed.
pub fn drawn(stroke: &[Vec2]) -> Result<Shape, String> {
    let quarter = stroke.len() / 4;
    let side = |index: usize| (stroke[index], stroke[index + 1]);
    let mut pairs =
        (0..quarter).flat_map(|start| (3 * quarter..stroke.len() - 1).map(move |end| (start, end)));
    let overlap = pairs.find(|&(start, end)| cross(side(start), side(end)));
    let mut kept = overlap.map_or(stroke, |(start, end)| &stroke[start + 1..=end]);
    // An end that passes inside its start makes the closing side cross the rest.
    while kept.len() > 3 * quarter && first_crossing(kept).is_some_and(|(_, second)| second + 1 == kept.len())
    {
        kept = &kept[..kept.len() - 1];
    }
    match tidy(kept) {
        Ok((shape, _)) => Ok(shape),
        Err(Fault::TooFew) => Err("it is too short to enclose anything".into()),
        Err(fault) => Err(fault.clause()),
    }
}

/// Also says how many points it left out to keep within the limit.
pub(super) fn tidy(points: &[Vec2]) -> Result<(Shape, usize), Fault> {
    if points.len() < 3 {
        return Err(Fault::TooFew);
    }
    let (low, high) = Outline::new(points.iter().copied()).bounds();
    let (middle, length) = (low.toward(high, 0.5), (high.x - low.x).max(high.y - low.y));
    if !length.is_normal() {
        return Err(Fault::Flat);
    }
    // The odd offset keeps a decimal from falling halfway between two steps, where its units would decide.
    let on_lattice = |place: f32| (place / length * STEPS + 0.003).round();
    let mut corners: Vec<_> = points
        .iter()
        .map(|&point| point - middle)
        .map(|at| vec2(on_lattice(at.x), on_lattice(at.y)))
        .collect();
    let scaled: Vec<_> = points.iter().map(|&point| (point - middle) * (1.0 / length)).collect();
    if let Some((first, second)) = first_real_crossing(scaled, 1.0 / STEPS) {
        return Err(Fault::Crosses(first, second));
    }
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    if Outline::new(corners.iter().copied()).area() < 0.0 {
        corners.reverse();
    }
    let start = (0..corners.len()).min_by_key(|&index| (corners[index].x as i32, corners[index].y as i32));
    corners.rotate_left(start.unwrap_or(0));
    let dropped = corners.len().saturating_sub(MOST_CORNERS);
    for _ in 0..dropped {
        drop_least(&mut corners);
    }
    let mut corners: Vec<_> = corners.into_iter().map(from_steps).collect();
    // Rounding can cross the two surfaces of a knife edge.
    while let Some((first, second)) = first_crossing(&corners) {
        let is_short_way = second - first < corners.len() / 2;
        corners.remove(if is_short_way { first + 1 } else { first });
    }
    let outline = Outline::new(corners);
    if outline.area().abs() < 1.0 / STEPS { Err(Fault::Flat) } else { Ok((Shape::new(outline), dropped)) }
}

/// Removes the corner whose loss changes the area least (Visvalingam and Whyatt 1993).
fn drop_least(corners: &mut Vec<Vec2>) {
    let count = corners.len();
    let loss = |index: &usize| {
        turn(corners[(index + count - 1) % count], corners[*index], corners[(index + 1) % count]).abs()
    };
    if let Some(least) = (0..count).min_by(|a, b| loss(a).total_cmp(&loss(b))) {
        corners.remove(least);
    }
}
