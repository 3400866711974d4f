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

/// Over a dam break: a lattice of column widths, each `scale` on the page; the column as it stood; and an arrow at the front.
pub fn dam_marks(
    canvas: &mut dyn Canvas,
    size: Vec2,
    scale: f32,
    front: &paperwind_kit::parts::front::Front,
) {
    let widths = Path::lattice(size, scale).mapped(|point| vec2(point.x, size.y - point.y));
    canvas.stroke(&widths, WHITE.faded(0.14), 0.7);
    let top = size.y - front.aspect * scale;
    let first_column = Path::through([vec2(0.0, top), vec2(scale, top), vec2(scale, size.y)]);
    canvas.stroke(&first_column, WHITE.faded(0.6), 1.2);
    let marker = Path::arrow(vec2(front.place * scale, size.y - 30.0), vec2(0.0, 34.0), 7.0);
    canvas.stroke(&marker, hex(0xffd166), 1.8);
}
