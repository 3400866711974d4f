use paperwind_paint::prelude::*;

use super::{Letters, SPEC};

impl Picture for Letters {
    type Kept = DyePicture;

    fn paint(scene: &Self, dye: &mut DyePicture, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(false));
        dye.paint_ink(canvas, 0, scene.ink.density(), SPEC.page.size());
    }
}
