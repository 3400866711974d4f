use paperwind_core::air::Wind;

use crate::drawing::*;

/// One arrow for each block of two by two cells. Its length goes as the root of the speed.
pub fn arrows(canvas: &mut dyn Canvas, wind: &Wind, cell: f32, ink: Colour) {
    let (width, height) = wind.shape();
    let (mut still, mut faint, mut strong) = (Path::default(), Path::default(), Path::default());
    for (x, y) in (1..height).step_by(2).flat_map(|y| (1..width).step_by(2).map(move |x| (x, y))) {
        let corner = vec2(x as f32, y as f32);
        let (centre, velocity) = (corner * cell, wind.sample(corner));
        let length = velocity.length().sqrt().min(1.9 * cell);
        if length < 1.5 {
            still.add_line([centre, centre + vec2(0.1, 0.0)]);
            continue;
        }
        let path = if length < 5.0 { &mut faint } else { &mut strong };
        path.add_arrow(centre, velocity.unit() * length, 0.8 + 0.17 * length);
    }
    canvas.stroke(&still, ink.faded(0.3), 1.1);
    canvas.stroke(&faint, ink.faded(0.45), 0.7);
    canvas.stroke(&strong, ink.faded(0.85), 0.9);
}
