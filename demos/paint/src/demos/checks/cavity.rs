use paperwind_scenes::demos::checks::cavity::{Cavity, SPEC, SPEEDS};

use crate::flow::{CORNER, STEEL, centrelines, evenly, open_box, speeds, streamlines};
use crate::prelude::*;

impl Picture for Cavity {
    type Kept = Bitmap;

    fn paint(scene: &Self, cells: &mut Bitmap, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let (mut belt, stride) = (Path::default(), SPEC.page.width / 10.0);
        for arrow in -1..=10 {
            let centre = vec2((arrow as f32 + scene.time.fract()) * stride, CORNER.y - 8.0);
            belt.add_arrow(centre, vec2(18.0, 0.0), 5.0);
        }
        canvas.stroke(&belt, hex(0xffd166), 1.6);
        open_box(canvas, view, [STEEL, STEEL, hex(0xffd166), STEEL]);
        speeds(canvas, cells, &scene.tank, |speed| SPEEDS.spread.level(speed / scene.lid));
        canvas.stroke(&streamlines(&scene.tank, evenly(9).chain([0.004])), WHITE.faded(0.75), 0.7);
        // The corner eddies turn the other way, and are thousands of times weaker.
        canvas.stroke(&streamlines(&scene.tank, [-5e-4, -3e-3, -9e-3]), hex(0xffb27a), 0.7);
        centrelines(canvas, SHADOW.faded(0.55));
    }
}
