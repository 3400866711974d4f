use paperwind_scenes::demos::particles::kernels::{RADIUS, ROWS, SPEC, Squeeze};

use crate::prelude::*;

/// On the page, for a kernel's value of 1, and for a force of 1.
const HEIGHT: f32 = 31.0;
const ARROW: f32 = 13.0;

impl Picture for Squeeze {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let colours = [hex(0x7fbdf0), hex(0xff9c5c)];
        for (((kernel, middle), gap), colour) in ROWS.into_iter().zip(scene.gaps).zip(colours) {
            let axis = Path::through([vec2(12.0, middle.y), vec2(SPEC.page.width - 12.0, middle.y)]);
            canvas.stroke(&axis, WHITE.faded(0.25), 0.7);
            let centres = [-1.0, 1.0].map(|side: f32| (side, middle + vec2(0.5 * side * gap * RADIUS, 0.0)));
            for (_, centre) in centres {
                let point = |r: f32| centre + vec2(r * RADIUS, -HEIGHT * kernel.value(r.abs()));
                let hill = Path::through((-40..=40).map(|step| point(step as f32 / 40.0)));
                canvas.solid(&hill, colour.faded(0.22));
                canvas.stroke(&hill, colour, 1.2);
            }
            for (side, centre) in centres {
                let length = 6.0 + ARROW * scene.force();
                let beside = centre + vec2(side * (12.0 + 0.5 * length), 0.0);
                canvas.stroke(&Path::arrow(beside, vec2(-side * length, 0.0), 6.0), WHITE, 2.2);
                canvas.disc(centre, 9.0, SHADOW);
                canvas.disc(centre, 8.0, colour);
                canvas.disc(centre - vec2(2.5, 2.5), 2.2, WHITE.faded(0.7));
            }
        }
    }
}
