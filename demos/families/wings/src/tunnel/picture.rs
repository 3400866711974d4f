use paperwind_core::tunnel::{Located, Tunnel};
use paperwind_paint::field::contour;
use paperwind_paint::flow::shade;
use paperwind_paint::prelude::*;

use super::{SPEC, View, WindTunnel, ruler_ends, stations};

/// The flow is sampled this far apart on the page, and the canvas smooths it.
const SAMPLE: f32 = 3.0;

/// Between lines of equal pressure, as a share of the stream's own.
const PRESSURE_STEP: f32 = 0.15;
const STREAMLINES: i32 = 12;

/// The first few puffs of each pulse are left out, so that the gaps show its speed.
const PULSE: usize = 32;
const GAP: usize = 2;

/// A line of smoke gets a corner once it has turned this far aside, on the page.
const STRAY: f32 = 0.5;

pub struct Kept {
    samples: Field,
    bitmap: Bitmap,
}

impl Default for Kept {
    fn default() -> Self {
        let (columns, rows) = SPEC.page.grid(SAMPLE);
        Self { samples: Field::new(columns, rows), bitmap: Bitmap::default() }
    }
}

impl Picture for WindTunnel {
    type Kept = Kept;

    fn paint(scene: &Self, Kept { samples, bitmap }: &mut Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let ((shown, has_streamlines, has_surface), units) = (scene.look(), scene.units());
        let Some(shades) = scene.shades() else { return };
        let inks = Inks { dark: view.dark };
        let ink = if shown == View::Speed { SHADOW } else { inks.of(Ink::Text) };
        canvas.begin(view, plain_paper(view.dark));
        sample(samples, scene, |tunnel, at| match shown {
            View::Pressure => tunnel.pressure_on(at) * units.pascals,
            View::Speed => tunnel.velocity_on(at).length() * units.metres_a_second,
            View::Smoke | View::Spin => tunnel.curl_on(at) * units.metres_a_second / units.metres,
        });
        shade(bitmap, samples.shape(), shades.map, view.dark, |cell| shades.spread.level(samples[cell]));
        canvas.image(0, bitmap, SPEC.page.size());
        match shown {
            View::Smoke => smoke(canvas, scene, ink),
            View::Pressure => {
                let levels = (-8..5).map(|step| (step as f32 + 0.5) * PRESSURE_STEP * 0.5 * units.pascals);
                contours(canvas, samples, levels, ink.faded(0.35));
            }
            View::Speed | View::Spin => {}
        }
        if has_streamlines {
            streamlines(canvas, samples, scene, ink.faded(0.6));
        }
        body(canvas, scene, inks);
        if has_surface {
            surface_pressure(canvas, scene, inks);
        }
        loose_stretch(canvas, scene, inks);
        forces(canvas, scene, inks);
        if let Some(place) = scene.probe_on_page() {
            let [start, end] = ruler_ends(scene.sight, units);
            canvas.line([start - vec2(0.0, 5.0), start, end, end - vec2(0.0, 5.0)], ink, PLAIN);
            let hairs = [vec2(11.0, 0.0), vec2(0.0, 11.0)].map(|half| [place - half, place + half]);
            canvas.stroke(&Path::lines(hairs), ink, FINE);
            canvas.ring(place, 6.0, ink, PLAIN);
        }
    }
}

fn sample(samples: &mut Field, scene: &WindTunnel, mut measure: impl FnMut(&Tunnel, [Located; 2]) -> f32) {
    let (mesh, place) = (scene.tunnel.mesh(), |index: usize| {
        scene.sight.in_tunnel(vec2(1.0, 1.0) * ((index as f32 + 0.5) * SAMPLE))
    });
    let columns: Vec<_> = (0..samples.width()).map(|x| mesh.x.locate(place(x).x)).collect();
    let rows: Vec<_> = (0..samples.height()).map(|y| mesh.y.locate(place(y).y)).collect();
    samples.set_each(|x, y| measure(&scene.tunnel, [columns[x], rows[y]]));
}

/// They are drawn through every other sample, which is as smooth to the eye.
fn contours(canvas: &mut dyn Canvas, samples: &Field, levels: impl Iterator<Item = f32>, ink: Colour) {
    let mean = |x, y| 0.5 * (samples[(2 * x, 2 * y)] + samples[(2 * x + 1, 2 * y + 1)]);
    let coarse = Field::from_fn(samples.width() / 2, samples.height() / 2, mean);
    for level in levels {
        canvas.stroke(&contour(&coarse, 2.0 * SAMPLE, level), ink, 0.75);
    }
}

/// Lines with the same flow between each pair. One of them meets the body.
fn streamlines(canvas: &mut dyn Canvas, samples: &mut Field, scene: &WindTunnel, ink: Colour) {
    let (mut along_top, mut passed, mut index) = (0.0, vec![0.0; samples.width()], 0);
    sample(samples, scene, |tunnel, at| {
        let (velocity, x) = (tunnel.velocity_on(at), index % passed.len());
        if index < passed.len() {
            passed[x] = along_top - 0.5 * (velocity.y + velocity.x);
            along_top -= velocity.y;
        }
        index += 1;
        passed[x] += velocity.x;
        passed[x] - 0.5 * velocity.x
    });
    let on_body = samples.sample(scene.sight.on_page(Vec2::ZERO) * (1.0 / SAMPLE));
    let gap = samples.height() as f32 / (1.6 * STREAMLINES as f32);
    // Close to the body's own value, two more show the eddies behind it.
    let steps = (-STREAMLINES..STREAMLINES).map(|line| line as f32 + 0.5).chain([-0.06, 0.06]);
    contours(canvas, samples, steps.map(|step| on_body + step * gap), ink);
}

/// Smoke that has been drawn out is thinner, and in the end too thin to see.
fn smoke(canvas: &mut dyn Canvas, scene: &WindTunnel, ink: Colour) {
    let strength = |pair: &[(usize, Vec2)]| match pair[0].1.distance(pair[1].1) {
        _ if pair[0].0 % PULSE < GAP || pair[0].1.x > SPEC.page.width + 5.0 => 0.0,
        ..8.0 => 0.62,
        ..18.0 => 0.26,
        _ => 0.0,
    };
    for line in scene.smoke.lines() {
        let puffs: Vec<_> = line.map(|(number, place)| (number, scene.sight.on_page(place))).collect();
        let (strengths, mut first): (Vec<f32>, _) = (puffs.windows(2).map(strength).collect(), 0);
        // Many small paths are quicker to draw than one that spans the picture.
        for run in strengths.chunk_by(|a, b| a == b) {
            if run[0] > 0.0 {
                canvas.line(bends(&puffs[first..=first + run.len()]), ink.faded(run[0]), FINE);
            }
            first += run.len();
        }
    }
}

/// Leaves out the puffs that lie nearly in line.
fn bends(puffs: &[(usize, Vec2)]) -> Vec<Vec2> {
    let mut kept = vec![puffs[0].1];
    for pair in puffs[1..].windows(2) {
        let (last, here, next) = (kept[kept.len() - 1], pair[0].1, pair[1].1);
        let (so_far, onward) = (here - last, (next - here).unit());
        if so_far.perp().dot(onward).abs() > STRAY || so_far.dot(onward) < 0.0 {
            kept.push(here);
        }
    }
    kept.push(puffs[puffs.len() - 1].1);
    kept
}

fn body(canvas: &mut dyn Canvas, scene: &WindTunnel, inks: Inks) {
    let outline =
        Path::through(scene.tunnel.body().corners().iter().map(|&corner| scene.sight.on_page(corner)))
            .closed();
    if scene.can_turn() {
        let nose = scene.grips.places[0];
        canvas.line([nose, scene.sight.on_page(Vec2::ZERO)], inks.of(Ink::Text).faded(0.5), FINE);
        canvas.handle(nose, inks, Ink::Text, scene.grips.is_held(0));
    }
    canvas.solid(&outline, if inks.dark { hex(0x3d424d) } else { hex(0xfffdf7) });
    canvas.stroke(&outline, inks.of(Ink::Text), PLAIN);
}

/// The part of the top that the flow has let go of, with a dot where it does.
fn loose_stretch(canvas: &mut dyn Canvas, scene: &WindTunnel, inks: Inks) {
    let stretch: Vec<_> = scene.top.loose_stretch().map(|place| scene.sight.on_page(place)).collect();
    let Some(&first) = stretch.first() else { return };
    let ink = inks.of(if scene.top.is_stalled { Ink::Red } else { Ink::Sand });
    canvas.line(stretch.iter().copied(), inks.paper(), 7.5);
    canvas.disc(first, 6.4, inks.paper());
    canvas.line(stretch, ink, 4.5);
    canvas.disc(first, 5.0, ink);
}

/// High pressure pushes in, and low pressure is drawn as pulling out.
fn surface_pressure(canvas: &mut dyn Canvas, scene: &WindTunnel, inks: Inks) {
    let (cell, mut arrows) = (1.0 / scene.tunnel.mesh().cells as f32, [Vec::new(), Vec::new()]);
    for (place, outward) in stations(scene.tunnel.body(), 11.0 / scene.sight.scale) {
        let (pressure, foot) = (scene.tunnel.pressure_at(place + outward * cell), scene.sight.on_page(place));
        let shaft = outward * (-70.0 * pressure).clamp(-70.0, 70.0);
        arrows[usize::from(pressure > 0.0)].push((if pressure > 0.0 { foot - shaft } else { foot }, shaft));
    }
    for (arrows, ink) in arrows.into_iter().zip([Ink::Blue, Ink::Red]) {
        canvas.arrows(arrows, inks.of(ink), PLAIN);
    }
}

fn forces(canvas: &mut dyn Canvas, scene: &WindTunnel, inks: Inks) {
    let middle = scene.sight.on_page(Vec2::ZERO);
    for (tip, ink) in scene.tips(scene.force).into_iter().zip([Ink::Wind, Ink::Flame]) {
        let shaft = tip - middle;
        if shaft.length() < 2.0 * BOLD {
            continue;
        }
        canvas.arrow(middle - shaft.unit(), shaft + shaft.unit() * 3.5, inks.paper(), BOLD + 2.2);
        canvas.arrow(middle, shaft, inks.of(ink), BOLD);
    }
}
