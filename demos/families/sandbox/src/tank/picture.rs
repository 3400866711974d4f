use paperwind_core::tank::Tank;
use paperwind_kit::parts::rainbow;
use paperwind_paint::instruments::probe;
use paperwind_paint::prelude::*;

use super::{Marks, SOURCE_GAIN, SPEC, Sandbox, View};

/// From tank widths to the page.
const SCALE: f32 = 512.0;

/// A field view shows at most this many cells across.
const MOST_CELLS: usize = 160;

impl Picture for Sandbox {
    type Kept = (DyePicture, Shading);

    fn paint(scene: &Self, (dye, shading): &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let (tank, (shown, marks)) = (&scene.tank, scene.look());
        let shows_dye = shown == View::Dye;
        canvas.begin(view, if shows_dye { DEEP } else { plain_paper(view.dark) });
        let mut field = |measure: &dyn Fn(At) -> f32| {
            if let Some(shades) = scene.shades() {
                measured(shading, tank, measure).shade(shades, view.dark).show(canvas, 1);
            }
        };
        match shown {
            View::Dye => dye.paint(canvas, 0, tank.dye(), SPEC.page.size()),
            View::Speed => field(&|cell| tank.velocity_in(cell).length()),
            View::Pressure => {
                let mean = tank.mean(|cell| tank.pressure_in(cell));
                field(&|cell| tank.pressure_in(cell) - mean);
            }
            View::Curl => field(&|cell| tank.curl_in(cell)),
            View::Divergence => field(&|cell| -tank.divergence_in(cell)),
        }
        let is_on_dark = shows_dye || shown == View::Speed || view.dark;
        let ink = if is_on_dark { WHITE } else { SHADOW };
        match marks {
            Marks::Arrows => arrows(canvas, tank, ink),
            Marks::Tracers => tracers(canvas, scene, ink),
            Marks::None => {}
        }
        walls(canvas, tank, if is_on_dark { hex(0xd9d3c5) } else { hex(0x4a4e58) });
        for source in scene.drawing.sources() {
            let [red, green, blue, _] = rainbow(source.hue, 245.0).map(|channel| channel as u8);
            let colour = Colour { rgb: [red, green, blue], alpha: 1.0 };
            nozzle(canvas, source.place, source.velocity * (1.0 / SOURCE_GAIN), colour, ink.faded(0.0));
        }
        scene.aims().for_each(|(from, to)| nozzle(canvas, from, to - from, WHITE, ink));
        probe(canvas, scene.probe * SCALE, 0.7);
    }
}

type At = (usize, usize);

fn measured<'a>(shading: &'a mut Shading, tank: &Tank, measure: &dyn Fn(At) -> f32) -> &'a mut Shading {
    let (columns, rows) = tank.shape();
    let skip = columns.div_ceil(MOST_CELLS);
    let (shape, cell) = ((columns.div_ceil(skip), rows.div_ceil(skip)), SCALE * skip as f32 / columns as f32);
    let value = |x, y| if tank.is_wall(x * skip, y * skip) { 0.0 } else { measure((x * skip, y * skip)) };
    shading.by_cell(shape, cell, value)
}

/// The very cells that the solver sees, a row's run at a time.
fn walls(canvas: &mut dyn Canvas, tank: &Tank, colour: Colour) {
    let ((columns, rows), mut path) = (tank.shape(), Path::default());
    let cell = SCALE / columns as f32;
    for y in 0..rows {
        let starts = (0..columns).filter(|&x| tank.is_wall(x, y) && (x == 0 || !tank.is_wall(x - 1, y)));
        for start in starts {
            let end = (start..columns).find(|&x| !tank.is_wall(x, y)).unwrap_or(columns);
            let corners = [(start, y), (end, y), (end, y + 1), (start, y + 1)];
            path.add_line(corners.map(|(x, y)| vec2(x as f32, y as f32) * cell));
        }
    }
    canvas.solid(&path, colour);
    canvas.stroke(&path, colour, 0.6);
}

/// `aim` is the drag that made it. That is drawn in `ink`.
fn nozzle(canvas: &mut dyn Canvas, place: Vec2, aim: Vec2, colour: Colour, ink: Colour) {
    let (place, aim) = (place * SCALE, aim * SCALE);
    canvas.stroke(&Path::arrow(place + aim * 0.5, aim, 6.0), ink, 1.4);
    let barrel = Path::through([place - aim.unit() * 11.0, place - aim.unit() * 2.0]);
    canvas.stroke(&barrel, SHADOW, 9.5);
    canvas.stroke(&barrel, hex(0xd9d3c5), 7.5);
    canvas.disc(place - aim.unit() * 2.0, 2.6, colour);
}

fn arrows(canvas: &mut dyn Canvas, tank: &Tank, ink: Colour) {
    const SPACING: f32 = 16.0;
    let mut path = Path::default();
    for index in 0..32 * 20 {
        let place = vec2((index % 32) as f32 + 0.5, (index / 32) as f32 + 0.5) * SPACING;
        let velocity = tank.velocity_at(place * (1.0 / SCALE));
        let length = (18.0 * velocity.length().sqrt()).min(SPACING);
        path.add_arrow(place, velocity.unit() * length, 0.24 * length);
    }
    canvas.stroke(&path, ink.faded(0.75), 0.7);
}

fn tracers(canvas: &mut dyn Canvas, scene: &Sandbox, ink: Colour) {
    let tail = |tracer| (tracer - scene.tank.velocity_at(tracer) * 0.04) * SCALE - vec2(0.1, 0.0);
    let path = Path::lines(scene.tracers.iter().map(|&tracer| [tracer * SCALE, tail(tracer)]));
    canvas.stroke(&path, ink.faded(0.7), 0.8);
}
