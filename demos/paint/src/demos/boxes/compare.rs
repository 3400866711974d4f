use paperwind_scenes::demos::boxes::compare::{Comparison, GAP, SIDE};

use crate::prelude::*;

impl Picture for Comparison {
    type Kept = Vec<DyePicture>;

    fn paint(scene: &Self, dyes: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        dyes.resize_with(scene.tanks.len(), DyePicture::default);
        for (index, (picture, tank)) in dyes.iter_mut().zip(&scene.tanks).enumerate() {
            canvas.window(vec2(index as f32 * (SIDE + GAP), 0.0), vec2(SIDE, SIDE));
            picture.paint(canvas, index, tank.dye(), vec2(SIDE, SIDE));
        }
    }
}
