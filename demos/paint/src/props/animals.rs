use paperwind_things::creatures::{Fly, Mood, Pigeon, Puppy};

use super::{Pen, angle_of, curve, polygon};
use crate::drawing::*;

pub fn fly(canvas: &mut dyn Canvas, place: Vec2, fly: &Fly, time: f32) {
    let buzz = libm::sinf(time * 140.0);
    let (height, spread) = match fly.mood {
        Mood::Sitting => (1.0, 0.3),
        Mood::Startled => (2.0, 0.8 + 0.2 * buzz),
        Mood::Flying => (8.0, 1.0 + 0.35 * buzz),
    };
    let (angle, size) = (angle_of(fly.heading), 1.15 + 0.02 * height);
    // A pale halo, or a black fly would vanish on dark paper.
    canvas.glow(place, 13.0, WHITE.faded(0.3));
    let mut pen = Pen::new(canvas, place, angle, size);
    pen.shadow(&Path::ellipse(Vec2::ZERO, 5.5, 2.6), height);
    for side in [-1.0, 1.0] {
        for (hip, foot) in [(2.0, 5.5), (0.8, 0.5), (-0.5, -4.5)] {
            pen.line(&[(hip, 0.0), (0.5 * (hip + foot), 4.0 * side), (foot, 5.4 * side)], 0x0c0d10, 0.55);
        }
    }
    pen.oval((-2.6, 0.0), 3.8, 2.5, 0x16332d).oval((1.3, 0.0), 2.4, 2.2, 0x15161a);
    pen.dot((4.2, 0.0), 1.6, 0x15161a);
    pen.dot((4.5, -1.3), 1.15, 0xd8402f).dot((4.5, 1.3), 1.15, 0xd8402f);
    for side in [-1.0, 1.0] {
        let wing =
            Path::ellipse(vec2(-4.6, 0.0), 4.8, 1.9).placed(vec2(1.2, 0.7 * side), -side * spread, 1.0);
        pen.fill(&wing, WHITE.faded(0.55)).stroke(&wing, WHITE.faded(0.8), 0.25);
    }
}

/// Seen from the side, facing left or right.
pub fn puppy(canvas: &mut dyn Canvas, place: Vec2, puppy: &Puppy, time: f32) {
    const FUR: u32 = 0xe0a458;
    const DARK_FUR: u32 = 0x8f5526;
    let pace = (puppy.velocity.length() / 40.0).min(1.0);
    let stride = 4.5 * pace * libm::sinf(time * 15.0);
    let wag = libm::sinf(time * if puppy.is_eating || pace > 0.2 { 20.0 } else { 5.0 });
    let stoop = if puppy.is_eating { 6.0 + libm::sinf(time * 12.0) } else { 2.0 * pace };
    canvas.solid(&Path::ellipse(place + vec2(1.0, 15.0), 21.0, 4.0), SHADOW.faded(0.3));

    let mut pen = Pen::new(canvas, place, 0.0, 1.0).facing(puppy.heading.x);
    for (hip, swing, fur) in
        [(-7.0, -stride, 0xc1853f), (9.5, stride, 0xc1853f), (-11.0, stride, FUR), (5.5, -stride, FUR)]
    {
        pen.line(&[(hip, 3.0), (hip + swing, 13.0)], fur, 4.6);
        pen.oval((hip + swing + 0.9, 13.8), 3.0, 1.9, 0xfaeedb);
    }
    let tail = curve((-14.0, -3.0), (-19.0, -4.0), (-20.0 + wag, -9.0), (-19.0 + 3.5 * wag, -14.0));
    pen.stroke(&tail, FUR, 3.2);
    pen.block((-15.5, -7.5), (13.0, 7.5), 7.4, FUR).oval((-5.0, -3.6), 6.0, 3.8, DARK_FUR);
    pen.line(&[(7.5, -8.0 + 0.5 * stoop), (13.2, 0.5 + 0.3 * stoop)], 0xd8402f, 2.4);
    let head = -10.0 + stoop;
    pen.dot((14.0, head), 8.4, FUR).oval((21.0, head + 2.6), 5.6, 4.0, 0xfaeedb);
    pen.oval((22.0, head + 7.0), 1.7, 2.3, 0xf0788a).oval((25.4, head + 0.8), 2.0, 1.6, 0x1d1512);
    pen.dot((17.0, head - 2.2), 1.35, 0x1d1512).dot((17.4, head - 2.7), 0.45, 0xffffff);
    let ear =
        Path::ellipse(vec2(0.0, 4.6), 3.7, 7.0).placed(vec2(10.5, head - 5.0), 0.25 + 0.05 * stride, 1.0);
    pen.fill(&ear, DARK_FUR);
}

/// Seen from the side, facing left or right.
pub fn pigeon(canvas: &mut dyn Canvas, place: Vec2, pigeon: &Pigeon, time: f32) {
    let lift = 26.0 * pigeon.height();
    canvas.solid(&Path::ellipse(place + vec2(1.0 + 0.3 * lift, 14.0), 13.0, 3.0), SHADOW.faded(0.3));
    let mut pen = Pen::new(canvas, place - vec2(0.0, lift), 0.0, 1.05).facing(pigeon.heading.x);
    let crouch = 3.5 * pigeon.bracing;
    if !pigeon.is_flying() {
        for foot in [-2.0 - crouch, 2.5] {
            pen.line(&[(0.4 * foot, 6.0), (foot, 13.0), (foot + 3.0, 13.2)], 0xf0788a, 1.1);
        }
    }
    pen.fill(&polygon(&[(-8.0, -2.0), (-22.0, 1.0 - crouch), (-21.0, 5.0 - crouch), (-6.0, 5.0)]), 0x6a7387);
    pen.line(&[(-21.5, 1.4 - crouch), (-20.7, 4.6 - crouch)], 0x23262e, 1.8);
    pen.oval((0.0, 1.0), 12.0, 7.8, 0xb4bccb);
    let head = (9.5 + crouch + 0.7 * libm::sinf(time * 3.0), -11.0 + crouch);
    pen.line(&[(6.0, -1.0), (0.5 * (6.0 + head.0), -5.0)], 0x9a6cb4, 8.6);
    pen.line(&[(7.4, -5.0), head], 0x45b194, 6.6);
    pen.dot(head, 4.3, 0x8f99ad);
    let beak =
        polygon(&[(head.0 + 3.4, head.1 - 1.0), (head.0 + 8.0, head.1 + 1.0), (head.0 + 3.4, head.1 + 1.7)]);
    pen.fill(&beak, 0xe9c9a4);
    pen.dot((head.0 + 1.0, head.1 - 0.8), 1.3, 0xf59a32).dot((head.0 + 1.1, head.1 - 0.8), 0.6, 0x111111);
    if pigeon.is_flying() {
        let tip = -22.0 * libm::sinf(time * 38.0);
        let front = curve((6.0, -1.0), (8.0, 0.6 * tip), (0.0, tip), (-10.0, tip));
        let wing = front.curve_to((-8.0, 0.6 * tip), (-9.0, 0.3 * tip), (-7.0, 0.0));
        pen.fill(&wing.closed(), 0xdde2ea);
    } else {
        let back = curve((5.0, -2.0), (0.0, -8.0), (-10.0, -4.0), (-16.0, 2.0));
        pen.fill(&back.curve_to((-8.0, 6.0), (5.0, 7.0), (5.0, -2.0)), 0x919bb0);
        pen.line(&[(-4.5, -2.5), (-3.0, 3.5)], 0x2f333d, 1.4);
        pen.line(&[(-8.5, -1.2), (-7.2, 3.2)], 0x2f333d, 1.4);
    }
}
