use paperwind_scenes::demos::world::ladder::Ladder;

use crate::prelude::*;

impl Picture for Ladder {
    type Kept = WorldPicture;

    fn paint(scene: &Self, picture: &mut WorldPicture, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        picture.paint(canvas, 0, view, &scene.world, time);
    }
}
