use paperwind_kit::parts::Food;

use super::{Pen, curve, polygon};
use crate::drawing::*;

pub fn paint(canvas: &mut dyn Canvas, food: Food, place: Vec2) {
    let pen = &mut Pen::new(canvas, place, 0.0, 1.0);
    match food {
        Food::Banana => banana(pen),
        Food::PeanutButter => peanut_butter(pen),
        Food::Cheese => cheese(pen),
        Food::Lemon => lemon(pen),
        Food::Onion => onion(pen),
    }
}

fn banana(pen: &mut Pen<'_>) {
    let skin = curve((-19.0, -9.0), (-20.0, 14.0), (12.0, 19.0), (22.0, -1.0))
        .curve_to((10.0, 4.0), (-8.0, 4.0), (-15.0, -10.0))
        .closed();
    pen.shadow(&skin, 3.0).fill(&skin, 0xf9d84a);
    pen.stroke(&curve((-17.0, -7.0), (-13.0, 9.0), (9.0, 11.0), (20.0, 0.5)), 0xd9aa22, 1.0);
    pen.line(&[(-17.0, -9.0), (-17.5, -15.0)], 0x7d7a2a, 3.2).dot((21.2, -0.6), 1.5, 0x4a3216);
    pen.dot((-4.0, 7.5), 0.6, 0x8a5a1c).dot((3.0, 4.5), 0.5, 0x8a5a1c).dot((8.0, 8.0), 0.7, 0x8a5a1c);
}

fn peanut_butter(pen: &mut Pen<'_>) {
    let jar = Path::rounded(vec2(-12.0, -10.0), vec2(12.0, 16.0), 4.0);
    pen.shadow(&jar, 3.0).fill(&jar, 0xc47f35).block((-12.5, -16.0), (12.5, -9.0), 1.6, 0xe5483c);
    pen.block((-12.0, -4.0), (12.0, 11.0), 0.5, 0xfaf3df);
    pen.line(&[(-9.0, -7.0), (-9.0, 13.0)], WHITE.faded(0.35), 1.6);
    pen.dot((-3.4, 4.8), 3.9, 0xc9954e).dot((3.4, 2.2), 3.6, 0xc9954e);
    pen.line(&[(-3.4, 4.8), (3.4, 2.2)], 0xc9954e, 5.2);
    for pit in [(-4.5, 4.0), (-2.5, 6.0), (2.5, 1.4), (4.4, 3.0)] {
        pen.dot(pit, 0.55, 0x7a4f1c);
    }
}

fn cheese(pen: &mut Pen<'_>) {
    let side = polygon(&[(-19.0, 0.0), (19.0, -4.0), (19.0, 10.0), (-19.0, 14.0)]);
    pen.shadow(&side, 3.0).fill(&side, 0xf0b92e);
    let top = curve((7.0, -15.0), (13.0, -13.0), (18.0, -9.0), (19.0, -4.0)).line_to((-19.0, 0.0)).closed();
    pen.fill(&top, 0xffdd6b);
    pen.dot((-9.0, 6.5), 2.8, 0xc58a14).dot((3.0, 3.0), 2.0, 0xc58a14).dot((11.5, 5.5), 3.0, 0xc58a14);
    pen.oval((6.0, -8.0), 3.0, 1.5, 0xe2ad2a);
}

fn lemon(pen: &mut Pen<'_>) {
    let peel = Path::ellipse(vec2(-3.0, -3.0), 15.0, 11.0);
    pen.shadow(&peel, 3.0).fill(&peel, 0xf7dc2e).oval((-18.0, -3.0), 3.0, 2.4, 0xf7dc2e);
    pen.oval((-7.0, -8.0), 5.0, 1.8, WHITE.faded(0.45));
    pen.dot((9.0, 5.0), 10.5, 0xe6c218).dot((9.0, 5.0), 9.2, 0xfffbe0).dot((9.0, 5.0), 8.0, 0xfbe769);
    for spoke in (0..4).map(|k| Vec2::from_angle(k as f32 * std::f32::consts::FRAC_PI_4) * 8.0) {
        pen.line(&[(9.0 - spoke.x, 5.0 - spoke.y), (9.0 + spoke.x, 5.0 + spoke.y)], 0xfffbe0, 0.9);
    }
}

fn onion(pen: &mut Pen<'_>) {
    let layer = |width: f32| {
        let shoulder = curve((0.0, -14.0), (0.2 * width, -8.0), (width, -7.0), (width, 3.0));
        shoulder.curve_to((width, 11.0), (0.4 * width, 14.0), (0.0, 14.0))
    };
    for root in [-3.5, -1.0, 1.5, 4.0] {
        pen.line(&[(0.0, 13.0), (root, 18.0)], 0xf0e2c0, 0.7);
    }
    pen.line(&[(0.0, -12.0), (-2.5, -21.0)], 0x8fc25a, 1.7);
    pen.line(&[(0.0, -12.0), (3.5, -19.0)], 0x8fc25a, 1.5);
    pen.shadow(&Path::circle(vec2(0.0, 3.0), 12.0), 3.0).fill(&layer(-14.0), 0xe3a254);
    pen.fill(&layer(14.0), 0xcf873b);
    for width in [-9.0, -3.5, 3.5, 9.0] {
        pen.stroke(&layer(width), 0x9c5a20, 0.55);
    }
}

/// `mould` runs from 0 to 1.
pub fn bread(canvas: &mut dyn Canvas, place: Vec2, mould: f32) {
    let slice = curve((-14.0, -5.0), (-23.0, -12.0), (-12.0, -19.0), (0.0, -18.0))
        .curve_to((12.0, -19.0), (23.0, -12.0), (14.0, -5.0))
        .line_to((14.5, 16.0))
        .line_to((-14.5, 16.0))
        .closed();
    let mut pen = Pen::new(canvas, place, -0.1, 1.0);
    pen.shadow(&slice, 4.0).fill(&slice, 0xf6e3b8).stroke(&slice, 0xb9752f, 2.8);
    for spot in 0..14 {
        let at = place + vec2(speckle(spot, 1) - 0.5, speckle(spot, 2) - 0.55) * 23.0;
        canvas.disc(at, 0.6, hex(0xdcc188));
        let radius = (mould * (2.0 + 3.6 * speckle(spot, 3)) - 0.6).max(0.0);
        if spot % 2 == 0 && radius > 0.0 {
            canvas.glow(at, 2.0 * radius, hex(0x86b596));
            canvas.glow(at, 1.3 * radius, hex(0x1f5c4a));
        }
    }
}

/// A bottle marked with a warning.
pub fn bleach(canvas: &mut dyn Canvas, place: Vec2) {
    let bottle = curve((-3.0, -20.0), (-3.0, -13.0), (-10.0, -13.0), (-10.0, -5.0))
        .curve_to((-10.0, 0.0), (-10.0, 8.0), (-10.0, 12.0))
        .line_to((10.0, 12.0))
        .line_to((10.0, -5.0))
        .curve_to((10.0, -13.0), (3.0, -13.0), (3.0, -20.0))
        .closed();
    let mut pen = Pen::new(canvas, place, 0.0, 1.0);
    pen.shadow(&bottle, 3.0).fill(&bottle, 0xf2f5f7).block((-4.0, -24.0), (4.0, -19.0), 1.0, 0x3f7fd6);
    let sign = polygon(&[(0.0, -6.5), (7.0, 7.0), (-7.0, 7.0)]);
    pen.fill(&sign, 0xf6c431).stroke(&sign, 0x14171d, 0.9).line(&[(0.0, -1.8), (0.0, 2.2)], 0x14171d, 1.3);
    pen.dot((0.0, 4.8), 0.8, 0x14171d);
}
