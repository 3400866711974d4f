//! The demos that are only a world, or two.

use paperwind_core::vec2;
use paperwind_scenes::scenes::chain::{Chain, GAP, STRIP};
use paperwind_scenes::scenes::ladder::Ladder;

use super::{Frame, Picture};
use crate::Path;
use crate::colour::{WHITE, plain_paper, sugar_paper};
use crate::world::{LAYERS, WorldPicture};

pub(super) struct LadderPicture(WorldPicture);

impl Picture for LadderPicture {
    type Scene = Ladder;

    fn new(_: &Ladder) -> Self {
        Self(WorldPicture::default())
    }

    fn paint(&mut self, scene: &Ladder, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        self.0.paint(canvas, 0, view, &scene.world, time);
    }
}

pub(super) struct ChainPicture([WorldPicture; 2]);

impl Picture for ChainPicture {
    type Scene = Chain;

    fn new(_: &Chain) -> Self {
        Self(Default::default())
    }

    fn paint(&mut self, scene: &Chain, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark).mixed(WHITE, 0.3));
        let size = vec2(STRIP.width, STRIP.height);
        for (row, (picture, world)) in self.0.iter_mut().zip(&scene.worlds).enumerate() {
            canvas.window(vec2(0.0, row as f32 * (STRIP.height + GAP)), size);
            canvas.solid(&Path::rounded(vec2(0.0, 0.0), size, 0.0), sugar_paper(view.dark));
            picture.paint(canvas, row * LAYERS, view, world, time);
        }
    }
}
