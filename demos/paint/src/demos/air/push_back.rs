use paperwind_scenes::demos::air::push_back::PushBack;

use crate::arrows::arrows;
use crate::prelude::*;

/// Divergence of this size gets half the strongest colour. The scale is soft, so faint rings show too.
const HALF_COLOUR: f32 = 22.0;

impl Picture for PushBack {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        let smoothed = shading.by_cell(scene.air.wind().shape(), scene.air.cell(), |x, y| {
            let near =
                (0..9).map(|k| scene.divergence.nearest(x as isize + k % 3 - 1, y as isize + k / 3 - 1));
            near.sum::<f32>() / 9.0
        });
        let colour = |level| mapped(ColourMap::Divergence, level, view.dark);
        smoothed.colour(signed_level(HALF_COLOUR), colour).show(canvas, 0);
        let ink = if view.dark { hex(0xf3ede0) } else { hex(0x22242a) };
        arrows(canvas, scene.air.wind(), scene.air.cell(), ink);
        tools::fan(canvas, scene.fan.place(), time * 21.0, true);
    }
}
