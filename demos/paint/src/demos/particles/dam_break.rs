use paperwind_scenes::demos::particles::dam_break::{DamBreak, SCALE, SPEC};

use crate::prelude::*;
use crate::water::{WaterPicture, by_speed};

impl Picture for DamBreak {
    type Kept = Option<WaterPicture>;

    fn paint(scene: &Self, water: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let (size, front) = (SPEC.page.size(), scene.front * SCALE);
        let water = water.get_or_insert_with(|| WaterPicture::new(size, SCALE));
        canvas.begin(view, backdrop(view.dark));
        water.beads(canvas, view, &scene.basin, by_speed);
        let widths = Path::lattice(size, SCALE).mapped(|point| vec2(point.x, size.y - point.y));
        canvas.stroke(&widths, WHITE.faded(0.14), 0.7);
        let top = size.y - scene.aspect * SCALE;
        let first_column = Path::through([vec2(0.0, top), vec2(SCALE, top), vec2(SCALE, size.y)]);
        canvas.stroke(&first_column, WHITE.faded(0.6), 1.2);
        let marker = Path::arrow(vec2(front, size.y - 30.0), vec2(0.0, 34.0), 7.0);
        canvas.stroke(&marker, hex(0xffd166), 1.8);
    }
}
