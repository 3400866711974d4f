use paperwind_paint::prelude::*;

use super::{Chain, GAP, STRIP};
use crate::picture::{LAYERS, WorldPicture};

impl Picture for Chain {
    type Kept = [WorldPicture; 2];

    fn paint(scene: &Self, pictures: &mut Self::Kept, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark).mixed(WHITE, 0.3));
        let size = vec2(STRIP.width, STRIP.height);
        for (row, (picture, world)) in pictures.iter_mut().zip(&scene.worlds).enumerate() {
            canvas.window(vec2(0.0, row as f32 * (STRIP.height + GAP)), size);
            canvas.solid(&Path::rectangle(Vec2::ZERO, size), sugar_paper(view.dark));
            picture.paint(canvas, row * LAYERS, view, world, time);
        }
    }
}
