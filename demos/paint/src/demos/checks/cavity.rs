use paperwind_core::vec2;
use paperwind_scenes::demos::checks::cavity::{Cavity, SPEC};

use crate::Path;
use crate::colour::{SHADOW, WHITE, hex};
use crate::flow::{CORNER, Cells, SIDE, STEEL, centrelines, evenly, open_box, streamlines};
use crate::painter::{Frame, Picture};
use crate::water::backdrop;

impl Picture for Cavity {
    type Kept = Cells;

    fn paint(scene: &Self, cells: &mut Cells, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let (mut belt, stride) = (Path::default(), SPEC.page.width / 10.0);
        for arrow in -1..=10 {
            belt.add_arrow(
                vec2((arrow as f32 + scene.time.fract()) * stride, CORNER.y - 10.0),
                vec2(18.0, 0.0),
                5.0,
            );
        }
        canvas.stroke(&belt, hex(0xffd166), 1.6);
        open_box(canvas, view, [STEEL, STEEL, hex(0xffd166), STEEL]);
        cells.paint_speed(canvas, &scene.tank, |speed| (speed / scene.lid).powf(0.75));
        let cell = SIDE / scene.tank.shape().0 as f32;
        streamlines(canvas, &scene.tank, cell, evenly(9).chain([0.004]), WHITE.faded(0.75));
        // The corner eddies turn the other way, and are thousands of times weaker.
        streamlines(canvas, &scene.tank, cell, [-5e-4, -3e-3, -9e-3].into_iter(), hex(0xffb27a));
        centrelines(canvas, SHADOW.faded(0.55));
    }
}
