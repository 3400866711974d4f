//! A dish of soda, a bottle of vinegar and a spirit level.

use paperwind_writers::Fizz;

use super::Pen;
use crate::drawing::*;

const VINEGAR: Colour = hex(0xe0a545);

/// `time` only sets the bubbles going.
pub fn dish(canvas: &mut dyn Canvas, fizz: &Fizz, time: f32) {
    let (place, radius) = (fizz.place, Fizz::RADIUS);
    canvas.glow(place + vec2(2.0, 3.0), 1.45 * radius, SHADOW.faded(0.7));
    let stops = [(0.0, hex(0xaebccb)), (0.72, hex(0xc9d3de)), (0.8, hex(0xf7f8f6)), (1.0, hex(0xdde2e6))];
    canvas.fill(&Path::circle(place, radius), Paint::Radial { centre: place, radius, stops: &stops });
    canvas.ring(place, 0.9 * radius, hex(0x3f6fae), 0.5);
    canvas.disc(place, 0.72 * radius, VINEGAR.faded(0.75 * fizz.vinegar.sqrt()));

    let heap = 0.55 * radius * fizz.base.sqrt();
    if heap > 0.3 {
        canvas.glow(place + vec2(0.25, 0.3) * heap, 1.35 * heap, SHADOW.faded(0.45));
        let stops = [(0.0, WHITE), (1.0, hex(0xd9dde4))];
        let light =
            Paint::Radial { centre: place - vec2(0.3, 0.3) * heap, radius: 1.4 * heap, stops: &stops };
        canvas.fill(&Path::circle(place, heap), light);
    }

    let mut bubbles = Path::default();
    for bubble in 0..(70.0 * fizz.reacting().sqrt()) as u32 {
        let age = time * (1.5 + speckle(bubble, 0)) + speckle(bubble, 1);
        let luck = |salt: u32| speckle(bubble + 100 * salt, age as u32);
        let spot = place + Vec2::from_angle(luck(1) * 6.3) * (0.74 * radius * luck(2).sqrt());
        bubbles.add(&Path::circle(spot, (0.5 + 1.7 * luck(3)) * age.fract().sqrt()));
    }
    canvas.solid(&bubbles, WHITE.faded(0.7));
    canvas.stroke(&bubbles, hex(0x8fa3b5).faded(0.8), 0.22);
}

/// Tips into the dish at `into`, then goes back to stand beside it.
pub fn pouring_bottle(canvas: &mut dyn Canvas, into: Vec2, seconds_since_pour: f32) {
    let back = ((seconds_since_pour - 1.0) / 0.7).clamp(0.0, 1.0);
    let back = back * back * (3.0 - 2.0 * back);
    let mouth = (into + vec2(-7.0, -24.0)).toward(into + vec2(-80.0, -82.0), back);
    if back == 0.0 {
        let stream = Path::from(mouth).curve(mouth + vec2(4.0, 2.0), into + vec2(-1.0, -12.0), into);
        canvas.stroke(&stream, VINEGAR.faded(0.9), 1.8 * (1.2 - seconds_since_pour));
    }
    canvas.solid(&Path::ellipse(mouth + vec2(2.0, 39.5), 9.5, 3.4), SHADOW.faded(0.35 * back * back));
    bottle(canvas, mouth, 1.95 * (1.0 - back));
}

pub fn bottle(canvas: &mut dyn Canvas, mouth: Vec2, angle: f32) {
    let glass = Path::from(vec2(-2.4, 0.0))
        .line_to((-2.4, 8.0))
        .curve_to((-2.4, 12.0), (-7.5, 13.0), (-7.5, 18.0))
        .line_to((-7.5, 38.0))
        .curve_to((-7.5, 41.0), (7.5, 41.0), (7.5, 38.0))
        .line_to((7.5, 18.0))
        .curve_to((7.5, 13.0), (2.4, 12.0), (2.4, 8.0))
        .line_to((2.4, 0.0))
        .closed();
    let mut pen = Pen::new(canvas, mouth, angle, 1.0);
    pen.fill(&glass, 0xc9872e).stroke(&glass, hex(0xf5dfb4).faded(0.7), 0.5);
    pen.line(&[(-2.6, 0.5), (2.6, 0.5)], 0xf5dfb4, 1.6).block((-7.5, 22.0), (7.5, 34.0), 0.5, 0xfaf3df);
    pen.line(&[(-2.4, 24.8), (0.0, 31.2), (2.4, 24.8)], 0x8c2f2a, 1.2);
    pen.line(&[(-5.2, 17.5), (-5.2, 37.0)], WHITE.faded(0.35), 1.3);
}

/// Tips with the page, and its bubble runs uphill. `tilt` is in g.
pub fn spirit_level(canvas: &mut dyn Canvas, place: Vec2, tilt: f32) {
    let mut pen = Pen::new(canvas, place, tilt.asin(), 1.0);
    pen.block((-21.0, -3.0), (23.0, 6.5), 1.5, SHADOW.faded(0.25));
    pen.block((-22.0, -4.5), (22.0, 4.5), 1.5, 0xb98a4e);
    pen.block((-13.0, -2.6), (13.0, 2.6), 2.6, 0xb5d948).oval((-19.0 * tilt, -0.2), 2.9, 1.7, 0xf7ffdc);
    let marks = Path::lines([-3.8, 3.8].map(|x| [vec2(x, -2.4), vec2(x, 2.4)]));
    pen.stroke(&marks, 0x33401a, 0.4);
}
