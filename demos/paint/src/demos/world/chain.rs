use paperwind_core::vec2;
use paperwind_scenes::demos::world::chain::{Chain, GAP, STRIP};

use crate::Path;
use crate::colour::{WHITE, plain_paper, sugar_paper};
use crate::painter::{Frame, Picture};
use crate::world::{LAYERS, WorldPicture};

impl Picture for Chain {
    type Kept = [WorldPicture; 2];

    fn paint(scene: &Self, pictures: &mut Self::Kept, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark).mixed(WHITE, 0.3));
        let size = vec2(STRIP.width, STRIP.height);
        for (row, (picture, world)) in pictures.iter_mut().zip(&scene.worlds).enumerate() {
            canvas.window(vec2(0.0, row as f32 * (STRIP.height + GAP)), size);
            canvas.solid(&Path::rounded(vec2(0.0, 0.0), size, 0.0), sugar_paper(view.dark));
            picture.paint(canvas, row * LAYERS, view, world, time);
        }
    }
}
