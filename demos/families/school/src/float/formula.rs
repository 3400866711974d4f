//! Where a floating bar should lie, from its shape alone. Lengths are in any one unit, and y is downward.

use paperwind_paint::prelude::*;

pub fn corners(size: Vec2, angle: f32) -> [Vec2; 4] {
    let heading = Vec2::from_angle(angle);
    [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
        .map(|(x, y)| heading * (0.5 * x * size.x) + heading.perp() * (0.5 * y * size.y))
}

/// The share of a bar that is under a level this far below its centre, and the middle of that part.
pub fn part_under(size: Vec2, angle: f32, level: f32) -> (f32, Vec2) {
    let (corners, origin) = (corners(size, angle), vec2(0.0, level));
    let (mut area, mut moment) = (0.0, Vec2::ZERO);
    // Each side that is wet makes a triangle with a point of the surface.
    for index in 0..4 {
        let [from, to] = [index, (index + 1) % 4].map(|index| corners[index] - origin);
        if from.y > 0.0 || to.y > 0.0 {
            let [from, to] = [from, to]
                .map(|end| if end.y > 0.0 { end } else { from.toward(to, from.y / (from.y - to.y)) });
            let triangle = 0.5 * from.perp().dot(to);
            (area, moment) = (area + triangle, moment + (from + to) * (triangle / 3.0));
        }
    }
    (area / (size.x * size.y), origin + moment * (1.0 / area.max(1e-9)))
}

/// In degrees from level, from 0 to 45.
pub fn tilt_of(angle: f32) -> f32 {
    45.0 - (angle.to_degrees().rem_euclid(90.0) - 45.0).abs()
}

/// The tilt at which a bar comes to rest, if it rolls downhill in energy from this angle.
pub fn resting_tilt(size: Vec2, ratio: f32, mut angle: f32) -> f32 {
    // Its energy is its weight, times the height of its centre above that of the part under water.
    let energy = |angle: f32| {
        let (mut high, mut low) = (-size.length(), size.length());
        for _ in 0..30 {
            let level = 0.5 * (high + low);
            *(if part_under(size, angle, level).0 > ratio { &mut high } else { &mut low }) = level;
        }
        part_under(size, angle, high).1.y
    };
    for stride in [2_f32, -2.0, 0.4, -0.4].map(f32::to_radians) {
        while energy(angle + stride) < energy(angle) {
            angle += stride;
        }
    }
    tilt_of(angle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_bar_rests_as_the_closed_forms_say() {
        for (ratio, degrees) in [(0.1, 0.0), (0.25, 26.57), (0.5, 45.0), (0.75, 26.57), (0.9, 0.0)] {
            let tilt = resting_tilt(vec2(1.0, 1.0), ratio, 0.1);
            assert!((tilt - degrees).abs() < 0.5, "{tilt} at {ratio}");
        }
    }
}
