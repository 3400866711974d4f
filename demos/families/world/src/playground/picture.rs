use paperwind_paint::arrows::arrows;
use paperwind_paint::instruments::{eraser, probe};
use paperwind_paint::prelude::*;

use super::{ERASER_RADIUS, Overlay, Playground};
use crate::picture::{LAYERS, WorldPicture, paint_things};

impl Picture for Playground {
    type Kept = (WorldPicture, Shading);

    fn paint(scene: &Self, (picture, shading): &mut Self::Kept, Frame { canvas, view, time }: Frame<'_>) {
        let world = &scene.world;
        canvas.begin(view, sugar_paper(view.dark));
        picture.paint_ground(canvas, 0, view, world);
        let (air, cell) = (&world.air, world.air.cell());
        let speed = |x, y| air.wind().get((x, y)).length();
        let overlay = match scene.overlay {
            Overlay::None => None,
            Overlay::Wind => Some(shading.by_cell(air.wind().shape(), cell, speed)),
            Overlay::Warmth => Some(shading.of(air.warmth(), cell)),
            Overlay::Gas(kind) => Some(shading.of(air.gas(kind).depth(), cell)),
        };
        if let Some((field, shades)) = overlay.zip(scene.shades()) {
            field.shade(shades, view.dark).show(canvas, LAYERS);
        } else {
            picture.paint_haze(canvas, 0, world);
        }
        if scene.overlay == Overlay::Wind {
            arrows(canvas, air.wind(), cell, WHITE);
        }
        paint_things(canvas, world, time);
        probe(canvas, scene.probe, 1.0);
        if let Some(place) = scene.eraser() {
            canvas.ring(place, ERASER_RADIUS, WHITE.faded(0.6), 0.8);
            eraser(canvas, place);
        }
        let fug = if world.room.is_evacuated() { 0.55 } else { 0.15 * world.room.level().min(1.0) };
        if fug > 0.01 {
            canvas.solid(&Path::rectangle(Vec2::ZERO, air.page().size()), hex(0xb4c63c).faded(fug));
        }
    }
}
