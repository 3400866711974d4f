use paperwind_scenes::demos::boxes::smoke::{SPEC, Smoke};

use crate::prelude::*;

impl Picture for Smoke {
    type Kept = DyePicture;

    fn paint(scene: &Self, dye: &mut DyePicture, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, DEEP);
        dye.paint(canvas, 0, scene.tank.dye(), SPEC.page.size());
    }
}
