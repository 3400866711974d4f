use paperwind_core::vec2;
use paperwind_scenes::demos::checks::heated_cavity::HeatedCavity;
use paperwind_scenes::spec::ColourMap;

use crate::colour::{SHADOW, WHITE, hex};
use crate::flow::{Cells, SIDE, STEEL, centrelines, evenly, open_box, streamlines};
use crate::painter::{Frame, Picture};
use crate::water::backdrop;

impl Picture for HeatedCavity {
    type Kept = Cells;

    fn paint(scene: &Self, cells: &mut Cells, Frame { canvas, view, .. }: Frame<'_>) {
        let (tank, ink) = (&scene.tank, if view.dark { WHITE } else { SHADOW });
        canvas.begin(view, backdrop(view.dark));
        open_box(canvas, view, [hex(0xff6a4d), hex(0x5aa9f0), STEEL, STEEL]);
        let warmth = |cell| 0.5 + tank.heat().map_or(0.0, |heat| heat.temperature_in(cell));
        cells.paint(canvas, 0, (tank.shape(), vec2(SIDE, SIDE)), (ColourMap::Divergence, view.dark), warmth);
        streamlines(canvas, tank, SIDE / tank.shape().0 as f32, evenly(9), ink.faded(0.5));
        centrelines(canvas, ink.faded(0.5));
    }
}
