use paperwind_core::{Vec2, vec2};
use paperwind_scenes::demos::world::playground::{ERASER_RADIUS, Overlay, Playground};
use paperwind_scenes::spec::ColourMap;

use crate::Path;
use crate::arrows::arrows;
use crate::colour::{WHITE, hex, mapped, sugar_paper};
use crate::instruments::{eraser, probe};
use crate::painter::{Frame, Picture};
use crate::shading::Shading;
use crate::world::{LAYERS, WorldPicture, paint_things, tint};

/// The wind and the warmth that get half the overlay's strongest colour.
const HALF_WIND: f32 = 50.0;
const HALF_WARMTH: f32 = 0.2;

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
            Overlay::Wind => Some((shading.by_cell(air.wind().shape(), cell, speed), HALF_WIND)),
            Overlay::Warmth => Some((shading.of(air.warmth(), cell), HALF_WARMTH)),
            Overlay::Gas(kind) => Some((shading.of(air.gas(kind).depth(), cell), tint(kind).1)),
        };
        if let Some((field, half)) = overlay {
            let level = |value: f32| value.max(0.0) / (value.max(0.0) + half);
            field.paint(canvas, LAYERS, level, |level| mapped(ColourMap::Amount, level, view.dark));
        } else {
            picture.paint_haze(canvas, 0, world);
        }
        if scene.overlay == Overlay::Wind {
            arrows(canvas, air.wind(), cell, WHITE);
        }
        paint_things(canvas, world, time);
        probe(canvas, scene.probe, 1.0);
        if let Some(place) = scene.eraser() {
            canvas.stroke(&Path::circle(place, ERASER_RADIUS), WHITE.faded(0.6), 0.8);
            eraser(canvas, place);
        }
        let page = world.air.page();
        let fug = if world.room.is_evacuated() { 0.55 } else { 0.15 * world.room.level().min(1.0) };
        if fug > 0.01 {
            canvas.solid(
                &Path::rounded(Vec2::ZERO, vec2(page.width, page.height), 0.0),
                hex(0xb4c63c).faded(fug),
            );
        }
    }
}
