use paperwind_scenes::demos::particles::search_block::{CELL, SPEC, SearchBlock, Standing};

use crate::prelude::*;
use crate::search::{Search, cell_centre};

impl Picture for SearchBlock {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        canvas.stroke(&Path::lattice(SPEC.page.size(), CELL), WHITE.faded(0.13), 0.6);
        let (chosen, bead) = (scene.place, (58.0 / (scene.others.len() as f32).sqrt()).min(5.5));
        let search = Search { chosen, middle: Some(cell_centre(chosen, CELL)), cell: CELL, bead };
        search.paint(canvas, scene.others.iter().map(|&other| (other, Standing::of(other, chosen, CELL))));
    }
}
