use paperwind_core::DT;
use paperwind_core::air::{CELL, Wind};
use paperwind_scenes::demos::air::tick::{Stage, Tick};
use paperwind_writers::jet;

use crate::prelude::*;

/// The divergence and the pressure that get half the strongest colour.
const HALF_DIVERGENCE: f32 = 30.0;
const HALF_PRESSURE: f32 = 200.0;

/// An arrow shows how far its air goes in this long.
const ARROW_SECONDS: f32 = 2.4 * DT;

/// One stage changes the wind only a little, so changes are drawn this many times too long.
const CHANGE_ZOOM: f32 = 6.0;

impl Picture for Tick {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        let (ink, accent) =
            if view.dark { (hex(0xf3ede0), hex(0x5fd3c6)) } else { (hex(0x22242a), hex(0x005c60)) };
        let [before, after] = scene.winds();
        let coloured = match scene.stage {
            Stage::Divergence => Some((scene.divergence(), HALF_DIVERGENCE)),
            Stage::Pressure | Stage::PushBack => Some((scene.pressure(), HALF_PRESSURE)),
            _ => None,
        };
        if let Some((field, half)) = coloured {
            let colour = |level| mapped(ColourMap::Divergence, level, view.dark).faded(0.6);
            shading.of(field, CELL).colour(signed_level(half), colour).show(canvas, 0);
        }
        let (width, height) = after.shape();
        canvas.stroke(&Path::lattice(vec2(width as f32, height as f32) * CELL, CELL), ink.faded(0.13), 0.15);

        let is_changing = matches!(scene.stage, Stage::Carry | Stage::PushBack | Stage::Write);
        arrows(canvas, after, ink.faded(if is_changing { 0.3 } else { 0.8 }), |cell| after.get(cell));
        if is_changing {
            let grown = CHANGE_ZOOM * ((scene.shown_for + 10) as f32 / 40.0).min(1.0);
            arrows(canvas, after, accent, |cell| {
                (after.get(cell) - before.get(cell)).capped(300.0 / CHANGE_ZOOM) * grown
            });
        }
        if scene.stage == Stage::Write {
            canvas.ring(scene.fan, jet::RADIUS, accent, 0.3);
            canvas.disc(scene.fan, 1.2, accent);
        }

        let corner = vec2(scene.cell.0 as f32, scene.cell.1 as f32) * CELL;
        let marker = hex(0xf08a1c);
        canvas.stroke(&Path::rounded(corner, corner + vec2(CELL, CELL), 0.6), marker, 0.8);
        if scene.stage == Stage::Carry {
            let centre = corner + vec2(0.5, 0.5) * CELL;
            let origin = centre - before.get(scene.cell) * DT;
            canvas.stroke(&Path::through([centre, origin]), marker, 0.4);
            canvas.disc(origin, 0.9, marker);
        }
    }
}

fn arrows(canvas: &mut dyn Canvas, wind: &Wind, ink: Colour, velocity: impl Fn((usize, usize)) -> Vec2) {
    let ((width, height), mut path) = (wind.shape(), Path::default());
    for cell in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let shaft = velocity(cell) * ARROW_SECONDS;
        let centre = vec2(cell.0 as f32 + 0.5, cell.1 as f32 + 0.5) * CELL;
        path.add_arrow(centre, shaft, (0.3 * shaft.length()).min(1.5));
    }
    canvas.stroke(&path, ink, 0.42);
}
