use super::{Pen, curve, polygon};
use crate::drawing::*;

/// A tipper, from the side. `facing` is positive for right.
pub fn truck(canvas: &mut dyn Canvas, place: Vec2, facing: f32) {
    canvas.solid(&Path::ellipse(place + vec2(1.0, 15.0), 26.0, 3.6), SHADOW.faded(0.3));
    let mut pen = Pen::new(canvas, place, 0.0, 1.0).facing(facing);
    pen.block((-23.0, 4.0), (24.0, 9.0), 1.5, 0x2a2e38);
    pen.fill(&polygon(&[(-25.0, -11.0), (5.0, -11.0), (5.0, 4.0), (-21.0, 4.0)]), 0xf6c431);
    for rib in [-15.0, -8.0, -1.0] {
        pen.line(&[(rib, -8.0), (rib, 1.5)], 0xcf9a14, 1.3);
    }
    let cab = polygon(&[(7.0, -13.0), (17.0, -13.0), (21.0, -4.0), (25.0, -2.5), (25.0, 6.0), (7.0, 6.0)]);
    pen.fill(&cab, 0xe5483c);
    pen.fill(&polygon(&[(10.0, -10.5), (15.6, -10.5), (18.4, -4.0), (10.0, -4.0)]), 0xc9ecff);
    pen.dot((24.0, 0.8), 1.4, 0xfff3b0);
    let spoke = Vec2::from_angle(place.x * facing.signum() / 6.0) * 2.2;
    for axle in [-13.0, 15.0] {
        pen.dot((axle, 9.5), 6.0, 0x101217).dot((axle, 9.5), 3.2, 0xdfe5ec);
        pen.line(&[(axle - spoke.x, 9.5 - spoke.y), (axle + spoke.x, 9.5 + spoke.y)], 0x59606c, 0.9);
    }
}

/// Its face lands on `place`. `raised` runs from 0 to 1.
pub fn hammer(canvas: &mut dyn Canvas, place: Vec2, raised: f32) {
    canvas.glow(place, 13.0 + 6.0 * raised, SHADOW.faded(0.55));
    let mut pen = Pen::new(canvas, place + vec2(36.0, -13.0), 0.65 * raised, 1.0);
    pen.line(&[(-36.0, 0.0), (2.0, 0.0)], 0xd19a58, 4.2).line(&[(-10.0, 0.0), (3.0, 0.0)], 0xe5483c, 5.6);
    let back = curve((-40.0, -3.0), (-40.0, -10.0), (-36.0, -15.0), (-28.0, -16.0));
    let claw = back.curve_to((-32.0, -12.0), (-32.5, -8.0), (-32.0, -3.0));
    pen.fill(&claw.closed(), 0xb4bfcb).block((-40.0, -4.0), (-32.0, 9.0), 1.0, 0xb4bfcb);
    pen.block((-41.5, 7.5), (-30.5, 13.0), 1.2, 0xdfe5ec);
    pen.line(&[(-38.2, -3.0), (-38.2, 6.0)], WHITE.faded(0.6), 1.0);
}

/// A slit down the whole page, with the scissors that made it.
pub fn cut(canvas: &mut dyn Canvas, place: Vec2, page_height: f32) {
    let slit = |shift: f32| Path::through([vec2(place.x + shift, 0.0), vec2(place.x + shift, page_height)]);
    canvas.stroke(&slit(0.0), TABLE, 3.6);
    canvas.stroke(&slit(2.0), WHITE.faded(0.45), 0.6);
    for side in [-1.0, 1.0] {
        let mut pen = Pen::new(canvas, place, 0.3 * side, 1.0);
        let blade =
            polygon(&[(0.0, -20.0), (2.2 * side, -2.0), (1.0, 7.0), (-1.0, 7.0), (-1.2 * side, -2.0)]);
        pen.fill(&blade, 0xdfe5ec);
        pen.stroke(&Path::ellipse(vec2(-1.5 * side, 12.5), 3.5, 5.2), 0xf58a2e, 2.2);
        pen.dot((0.0, 0.0), 1.0, 0x59606c);
    }
}
