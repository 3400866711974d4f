//! The reader's own tools.

use crate::drawing::*;
use crate::props::Pen;

pub fn probe(canvas: &mut dyn Canvas, place: Vec2, size: f32) {
    let mut pen = Pen::new(canvas, place, 0.0, size);
    pen.stroke(&Path::circle(Vec2::ZERO, 5.0), 0x5fd3c6, 1.2).dot((0.0, 0.0), 1.0, 0xffffff);
    for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
        pen.line(&[(5.0 * x, 5.0 * y), (9.0 * x, 9.0 * y)], 0x5fd3c6, 1.2);
    }
}

pub fn eraser(canvas: &mut dyn Canvas, place: Vec2) {
    let mut pen = Pen::new(canvas, place, -0.6, 1.0);
    pen.block((-19.0, -9.0), (19.0, 9.0), 3.5, 0xff9db0).block((-4.0, -9.5), (20.0, 9.5), 1.0, 0xf7f5ee);
    pen.block((2.0, -9.5), (14.0, 9.5), 0.0, 0x3f7fd6);
}
