use paperwind_scenes::demos::boxes::letters::{Letters, SPEC};

use crate::prelude::*;

impl Picture for Letters {
    type Kept = DyePicture;

    fn paint(scene: &Self, dye: &mut DyePicture, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(false));
        dye.paint_ink(canvas, 0, scene.ink.density(), SPEC.page.size());
    }
}
