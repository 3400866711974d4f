//! What the reader holds over the page.

use std::f32::consts::TAU;

use super::{Pen, curve, polygon};
use crate::drawing::*;

/// A small fan, facing down at the page. `spin` is the blades' angle.
pub fn fan(canvas: &mut dyn Canvas, place: Vec2, spin: f32, running: bool) {
    const RADIUS: f32 = 19.0;
    canvas.glow(place + vec2(5.0, 7.0), 1.6 * RADIUS, SHADOW.faded(0.4));
    canvas.disc(place, RADIUS, hex(0x123b44).faded(0.45));
    let blade = curve((2.0, -1.5), (7.0, -10.0), (18.0, -9.0), (16.8, -1.0))
        .curve_to((16.0, 5.5), (8.0, 3.0), (2.0, 1.5))
        .closed();
    let ghosts: &[(f32, f32)] =
        if running { &[(-0.5, 0.2), (-0.25, 0.35), (0.0, 0.9)] } else { &[(0.0, 1.0)] };
    for &(lag, strength) in ghosts {
        let mut blades = Path::default();
        for k in 0..3 {
            blades.add(&blade.placed(place, spin + lag + k as f32 * TAU / 3.0, 1.0));
        }
        canvas.solid(&blades, hex(0x5fd3c6).faded(strength));
    }
    let mut cage = Path::circle(place, 0.62 * RADIUS);
    for k in 0..12 {
        cage.add_line([place, place + Vec2::from_angle(k as f32 * TAU / 12.0) * RADIUS]);
    }
    canvas.stroke(&cage, WHITE.faded(0.55), 0.45);
    canvas.ring(place, RADIUS, hex(0x1d4a52), 3.0);
    canvas.ring(place, RADIUS, hex(0xe6f4f1), 1.7);
    canvas.disc(place, 4.6, hex(0xe6f4f1));
    canvas.disc(place, 2.4, hex(0x2b8c86));
}

/// A hair dryer, with its nozzle at `place`.
pub fn dryer(canvas: &mut dyn Canvas, place: Vec2, running: bool) {
    const ANGLE: f32 = -0.75;
    if running {
        canvas.glow(place, 26.0, hex(0xff8a4d).faded(0.45));
    }
    let barrel = curve((8.0, -6.0), (20.0, -7.0), (26.0, -11.5), (38.0, -11.5))
        .curve_to((53.0, -11.5), (53.0, 11.5), (38.0, 11.5))
        .curve_to((26.0, 11.5), (20.0, 7.0), (8.0, 6.0))
        .closed();
    canvas.solid(&barrel.placed(place + vec2(4.0, 7.0), ANGLE, 1.0), SHADOW.faded(0.22));
    let mut pen = Pen::new(canvas, place, ANGLE, 1.0);
    pen.stroke(&curve((42.0, 36.0), (44.0, 50.0), (56.0, 42.0), (60.0, 54.0)), 0x15181e, 1.6);
    pen.line(&[(37.0, 6.0), (42.0, 34.0)], 0xb83d68, 9.5).line(&[(37.2, 17.0), (38.0, 22.0)], 0xffe3ec, 2.8);
    let across = Vec2::from_angle(ANGLE).perp() * 11.0;
    let stops = [(0.0, hex(0xffa3c0)), (0.4, hex(0xf06a97)), (1.0, hex(0xb83d68))];
    pen.shade(&barrel, Paint::Linear { from: place - across, to: place + across, stops: &stops });
    pen.fill(&polygon(&[(0.0, -7.5), (9.0, -6.0), (9.0, 6.0), (0.0, 7.5)]), 0x2a2e38);
    pen.dot((38.0, 0.0), 6.6, 0x7c2748);
    let mut grille = Path::circle(vec2(38.0, 0.0), 4.2);
    grille.add(&Path::circle(vec2(38.0, 0.0), 1.8));
    pen.stroke(&grille, 0xffc2d6, 0.8);
}

/// The back of an open hand. `height` is 0 when it touches the page.
pub fn hand(canvas: &mut dyn Canvas, place: Vec2, angle: f32, height: f32) {
    const FINGERS: [(Vec2, Vec2, f32); 5] = [
        (vec2(-9.0, 10.0), vec2(-23.0, -3.0), 8.2),
        (vec2(-9.2, -5.0), vec2(-13.0, -25.0), 6.8),
        (vec2(-2.4, -6.0), vec2(-3.0, -29.5), 7.0),
        (vec2(4.2, -5.5), vec2(6.8, -26.5), 6.7),
        (vec2(10.0, -3.0), vec2(16.0, -18.5), 5.9),
    ];
    let size = 1.0 + 0.012 * height;
    let palm = Path::rounded(vec2(-12.8, -9.0), vec2(13.0, 20.0), 8.5);
    canvas.glow(place + vec2(0.5, 0.7) * (3.0 + height), 38.0 * size, SHADOW.faded(0.45));
    let mut pen = Pen::new(canvas, place, angle, size);
    for (colour, rim) in [(0x8c5636, 1.4), (0xd99b6c, 0.0)] {
        pen.line(&[(0.5, 16.0), (0.5, 25.0)], colour, 17.0 + rim);
        pen.stroke(&palm, colour, rim + 0.01).fill(&palm, colour);
        for (root, tip, width) in FINGERS {
            pen.stroke(&Path::through([root, tip]), colour, width + rim);
        }
    }
    for (root, tip, width) in FINGERS {
        pen.stroke(&Path::through([tip, tip.toward(root, 0.07)]), 0xf3cdb0, 0.55 * width);
    }
    pen.block((-10.5, 25.0), (11.5, 36.0), 2.5, 0xe8c04a);
}
