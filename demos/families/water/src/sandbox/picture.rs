use paperwind_core::water::Body;
use paperwind_paint::pool::{Pool, SPEEDS, paint_block, sky};
use paperwind_paint::prelude::*;

use super::layout::Kind;
use super::tools::{DRAIN_RADIUS, ERASER_RADIUS, STIR_RADIUS, STREAM_WIDTH, Work};
use super::{Look, PRESSURES, SCALE, SPEC, Sandbox};

impl Picture for Sandbox {
    type Kept = Pool;

    fn paint(scene: &Self, pool: &mut Pool, Frame { canvas, view, .. }: Frame<'_>) {
        let (contents, water) = (&scene.contents, &scene.contents.water);
        let is_dark = view.dark || scene.params.view == Look::Particles;
        let ink = if is_dark { WHITE } else { hex(0x26303f) };
        canvas.begin(view, sky(view.dark));
        match scene.params.view {
            Look::Water => pool.water(canvas, 0, water, SCALE, sky(view.dark)),
            Look::Particles => pool.particles(canvas, 0, water, SCALE, view),
            Look::Pressure => pool.field(canvas, water, SCALE, (PRESSURES, view.dark), |cell, _| {
                0.001 * water.pressure_in(cell)
            }),
            Look::Speed => pool.field(canvas, water, SCALE, (SPEEDS, true), |_, speed| speed),
        }
        if scene.paddle().is_some() {
            paddle(canvas, &water.bodies()[0]);
        }
        for alike in contents.walls.chunk_by(|a, b| a.thickness == b.thickness) {
            let (is_bank, width) =
                (alike[0].thickness > 0.5, 2.0 * alike[0].bar(water.cell()).radius * SCALE);
            let path =
                Path::lines(alike.iter().map(|wall| [wall.from * SCALE, wall.to * SCALE + vec2(0.01, 0.0)]));
            let colour =
                [[0x596475, 0x8a96a8], [0xdcc08a, 0x8a7548]][usize::from(is_bank)][usize::from(is_dark)];
            canvas.stroke(&path, hex(colour), width + 0.8);
        }
        for (kind, body) in contents.things() {
            match kind {
                Kind::Block => paint_block(canvas, body, SCALE),
                Kind::Boat => boat(canvas, body),
                Kind::Ball => ball(canvas, body),
            }
        }
        gauge(canvas, contents.gauge * SCALE, scene.pressure());
        if scene.params.tilt != 0.0 {
            canvas.stroke(
                &Path::arrow(vec2(SPEC.page.centre().x, 30.0), water.physics.gravity * 3.6, 7.0),
                ink.faded(0.7),
                1.6,
            );
        }
        for finger in &scene.fingers {
            let place = finger.place * SCALE;
            let mut ring = |radius: f32| canvas.ring(place, radius * SCALE, ink.faded(0.55), 1.2);
            match finger.work {
                Work::Stir { .. } => ring(0.6 * STIR_RADIUS),
                Work::Drain => ring(DRAIN_RADIUS),
                Work::Erase => ring(ERASER_RADIUS),
                Work::Pour { .. } => {
                    let half = 0.5 * STREAM_WIDTH * SCALE + 2.5;
                    canvas.solid(
                        &Path::rounded(place + vec2(-half, -16.0), place + vec2(half, 2.0), 3.0),
                        hex(0x8e99a8),
                    );
                }
                _ => {}
            }
        }
    }
}

fn placed(body: &Body, path: &Path) -> Path {
    path.placed(body.place * SCALE, body.angle, SCALE)
}

fn paddle(canvas: &mut dyn Canvas, body: &Body) {
    let half = body.bars()[0].half;
    canvas.solid(&placed(body, &Path::rectangle(-half, half * 2.0)), hex(0x6d7889));
    canvas.stroke(
        &placed(body, &Path::through([vec2(half.x - 0.012, -half.y + 0.012), vec2(half.x - 0.012, half.y)])),
        hex(0xf2b544),
        4.2,
    );
}

/// The hull is cut open, so that its load can be seen. Its far side shows faintly behind.
fn boat(canvas: &mut dyn Canvas, body: &Body) {
    let bars = body.bars();
    let ends = bars
        .iter()
        .map(|bar| bar.centre - bar.along * bar.half.x)
        .chain([bars[2].centre + bars[2].along * bars[2].half.x]);
    let (hull, width) = (placed(body, &Path::through(ends)), 2.0 * bars[0].radius * SCALE);
    canvas.solid(&hull, hex(0xc8452f).faded(0.16));
    canvas.stroke(&hull, hex(0x7d2418), width + 0.8);
    canvas.stroke(&hull, hex(0xd9503a), width - 1.2);
    canvas.stroke(&hull, hex(0xffe9d6), 1.1);
}

fn ball(canvas: &mut dyn Canvas, body: &Body) {
    let (centre, radius) = (body.place * SCALE, body.bars()[0].radius * SCALE + 0.4);
    canvas.disc(centre, radius, hex(0xfffaf0));
    for (gore, colour) in [0xe8533c, 0xf6c143, 0x35a56f].into_iter().enumerate() {
        let rim = (0..=6).map(|step| {
            centre
                + Vec2::from_angle(body.angle + (12 * gore + step) as f32 * std::f32::consts::TAU / 36.0)
                    * radius
        });
        canvas.solid(&Path::through(rim.chain([centre])), hex(colour));
    }
    canvas.disc(centre, 0.2 * radius, hex(0xfffaf0));
    canvas.ring(centre, radius, SHADOW.faded(0.45), 0.9);
}

/// Its needle goes three quarters of the way round for the top of the pressure's colour bar.
fn gauge(canvas: &mut dyn Canvas, place: Vec2, kilopascals: f32) {
    let needle = Vec2::from_angle(2.36 + 4.71 * PRESSURES.spread.level(kilopascals));
    canvas.disc(place, 7.5, hex(0xfffaf0).faded(0.9));
    canvas.ring(place, 7.5, hex(0x26303f), 1.2);
    canvas.line([place, place + needle * 5.5], hex(0xd1491f), 1.5);
}
