//! Whether an outline crosses itself.

use paperwind_core::{Outline, Vec2};

/// Two sides that cross, by their first corners. Sides that only touch do not count.
pub(super) fn first_crossing(corners: &[Vec2]) -> Option<(usize, usize)> {
    let side = |index: usize| (corners[index], corners[(index + 1) % corners.len()]);
    let mut pairs = (0..corners.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.find(|&(first, second)| cross(side(first), side(second))).or_else(|| twist(corners))
}

/// The same, but it forgives a few crossings that cut off loops thinner than `grain`, as rounding does at a sharp tail.
pub(super) fn first_real_crossing(mut corners: Vec<Vec2>, grain: f32) -> Option<(usize, usize)> {
    const MOST_FORGIVEN: usize = 8;
    let crossing = first_crossing(&corners);
    let mut origins: Vec<_> = (0..corners.len()).collect();
    for _ in 0..MOST_FORGIVEN {
        let (first, second) = first_crossing(&corners)?;
        let ((a, b), (c, d)) =
            ((corners[first], corners[first + 1]), (corners[second], corners[(second + 1) % corners.len()]));
        let meeting = if a == c { a } else { a.toward(b, turn(c, d, a) / (turn(c, d, a) - turn(c, d, b))) };
        let loops = [
            (first + 1..=second).collect::<Vec<_>>(),
            (second + 1..corners.len()).chain(0..=first).collect(),
        ];
        let is_thin = loops.each_ref().map(|indices| {
            let outline = Outline::new(indices.iter().map(|&index| corners[index]).chain([meeting]));
            // Its lobes would cancel if it crossed itself too.
            2.0 * outline.area().abs() < grain * outline.size().length()
                && first_crossing(outline.corners()).is_none()
        });
        let Some(thin) = is_thin.iter().position(|&is_thin| is_thin) else {
            return Some((origins[first], origins[second]));
        };
        let rest = &loops[1 - thin];
        let origin = origins[[second, first][thin]];
        corners = rest.iter().map(|&index| corners[index]).chain([meeting]).collect();
        origins = rest.iter().map(|&index| origins[index]).chain([origin]).collect();
    }
    crossing
}

/// Two visits to one point, between which the outline is wound the other way: a figure of eight with a point at its waist.
fn twist(corners: &[Vec2]) -> Option<(usize, usize)> {
    let area = |corners: &[Vec2]| Outline::new(corners.iter().copied()).area();
    let (whole, (low, high)) = (area(corners), Outline::new(corners.iter().copied()).bounds());
    let least = 1e-6 * (high - low).dot(high - low);
    let mut pairs =
        (0..corners.len()).flat_map(|second| (0..second.saturating_sub(2)).map(move |first| (first, second)));
    pairs.find(|&(first, second)| {
        corners[first] == corners[second]
            && corners[first] != corners[first + 1]
            && corners[second] != corners[second - 1]
            && {
                let part = area(&corners[first..second]);
                part * (whole - part) < 0.0 && part.abs().min((whole - part).abs()) > least
            }
    })
}

pub(super) fn cross((a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)) -> bool {
    let are_opposite = |first: f32, second: f32| first.min(second) < 0.0 && first.max(second) > 0.0;
    let overlap = |a: f32, b: f32, c: f32, d: f32| a.min(b) <= c.max(d) && c.min(d) <= a.max(b);
    overlap(a.x, b.x, c.x, d.x)
        && overlap(a.y, b.y, c.y, d.y)
        && are_opposite(turn(a, b, c), turn(a, b, d))
        && are_opposite(turn(c, d, a), turn(c, d, b))
}

/// Twice the signed area of a triangle.
pub(super) fn turn(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    (b - a).perp().dot(c - a)
}
