//! What the reader holds over the page.

use std::f32::consts::TAU;

use paperwind_core::{Vec2, vec2};

use crate::colour::{SHADOW, WHITE, hex};
use crate::{Canvas, Paint, Path};

/// A small fan, facing down at the page. `spin` is the blades' angle.
pub fn fan(canvas: &mut dyn Canvas, place: Vec2, spin: f32, running: bool) {
    const RADIUS: f32 = 19.0;
    canvas.glow(place + vec2(5.0, 7.0), 1.6 * RADIUS, SHADOW.faded(0.4));
    canvas.disc(place, RADIUS, hex(0x123b44).faded(0.45));
    let blade = Path::from(vec2(2.0, -1.5))
        .curve(vec2(7.0, -10.0), vec2(18.0, -9.0), vec2(16.8, -1.0))
        .curve(vec2(16.0, 5.5), vec2(8.0, 3.0), vec2(2.0, 1.5))
        .closed();
    let ghosts: &[(f32, f32)] =
        if running { &[(-0.5, 0.2), (-0.25, 0.35), (0.0, 0.9)] } else { &[(0.0, 1.0)] };
    for &(lag, strength) in ghosts {
        let mut blades = Path::default();
        (0..3).for_each(|k| blades.add(&blade.placed(place, spin + lag + k as f32 * TAU / 3.0, 1.0)));
        canvas.solid(&blades, hex(0x5fd3c6).faded(strength));
    }
    let mut cage = Path::circle(place, 0.62 * RADIUS);
    (0..12).for_each(|k| cage.add_line([place, place + Vec2::from_angle(k as f32 * TAU / 12.0) * RADIUS]));
    canvas.stroke(&cage, WHITE.faded(0.55), 0.45);
    canvas.stroke(&Path::circle(place, RADIUS), hex(0x1d4a52), 3.0);
    canvas.stroke(&Path::circle(place, RADIUS), hex(0xe6f4f1), 1.7);
    canvas.disc(place, 4.6, hex(0xe6f4f1));
    canvas.disc(place, 2.4, hex(0x2b8c86));
}

/// A hair dryer, with its nozzle at `place`.
pub fn dryer(canvas: &mut dyn Canvas, place: Vec2, running: bool) {
    const ANGLE: f32 = -0.75;
    if running {
        canvas.glow(place, 26.0, hex(0xff8a4d).faded(0.45));
    }
    let barrel = Path::from(vec2(8.0, -6.0))
        .curve(vec2(20.0, -7.0), vec2(26.0, -11.5), vec2(38.0, -11.5))
        .curve(vec2(53.0, -11.5), vec2(53.0, 11.5), vec2(38.0, 11.5))
        .curve(vec2(26.0, 11.5), vec2(20.0, 7.0), vec2(8.0, 6.0))
        .closed();
    let handle = Path::through([vec2(37.0, 6.0), vec2(42.0, 34.0)]);
    let put = |path: &Path| path.placed(place, ANGLE, 1.0);
    canvas.solid(&barrel.placed(place + vec2(4.0, 7.0), ANGLE, 1.0), SHADOW.faded(0.22));
    let cord = Path::from(vec2(42.0, 36.0)).curve(vec2(44.0, 50.0), vec2(56.0, 42.0), vec2(60.0, 54.0));
    canvas.stroke(&put(&cord), hex(0x15181e), 1.6);
    canvas.stroke(&put(&handle), hex(0xb83d68), 9.5);
    canvas.stroke(&put(&Path::through([vec2(37.2, 17.0), vec2(38.0, 22.0)])), hex(0xffe3ec), 2.8);
    let across = Vec2::from_angle(ANGLE).perp() * 11.0;
    let stops = [(0.0, hex(0xffa3c0)), (0.4, hex(0xf06a97)), (1.0, hex(0xb83d68))];
    canvas.fill(&put(&barrel), Paint::Linear { from: place - across, to: place + across, stops: &stops });
    let nozzle = Path::through([vec2(0.0, -7.5), vec2(9.0, -6.0), vec2(9.0, 6.0), vec2(0.0, 7.5)]).closed();
    canvas.solid(&put(&nozzle), hex(0x2a2e38));
    canvas.solid(&put(&Path::circle(vec2(38.0, 0.0), 6.6)), hex(0x7c2748));
    let mut grille = Path::circle(vec2(38.0, 0.0), 4.2);
    grille.add(&Path::circle(vec2(38.0, 0.0), 1.8));
    canvas.stroke(&put(&grille), hex(0xffc2d6), 0.8);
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
    let put = |path: &Path| path.placed(place, angle, size);
    for (colour, rim) in [(hex(0x8c5636), 1.4), (hex(0xd99b6c), 0.0)] {
        canvas.stroke(&put(&Path::through([vec2(0.5, 16.0), vec2(0.5, 25.0)])), colour, (17.0 + rim) * size);
        canvas.stroke(&put(&palm), colour, (rim + 0.01) * size);
        canvas.solid(&put(&palm), colour);
        for (root, tip, width) in FINGERS {
            canvas.stroke(&put(&Path::through([root, tip])), colour, (width + rim) * size);
        }
    }
    for (root, tip, width) in FINGERS {
        let nail = Path::through([tip, tip.toward(root, 0.07)]);
        canvas.stroke(&put(&nail), hex(0xf3cdb0), 0.55 * width * size);
    }
    canvas.solid(&put(&Path::rounded(vec2(-10.5, 25.0), vec2(11.5, 36.0), 2.5)), hex(0xe8c04a));
}
