use paperwind_paint::pool::Pool;
use paperwind_paint::prelude::*;

use super::{CORNER, GROUND, SCALE, SIZE, SLOT, SPEC, Spout, TANK_FLOOR, on_page};
use crate::apparatus::span;

const WALL: f32 = 0.008;

impl Picture for Spout {
    type Kept = Pool;

    fn paint(scene: &Self, pool: &mut Pool, frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        canvas.window(CORNER, vec2(SIZE.x, GROUND) * SCALE);
        pool.water(canvas, 0, &scene.water, SCALE, inks.paper());
        canvas.window(Vec2::ZERO, SPEC.page.size());

        let (half, steel) = (0.0005 * scene.opening, inks.of(Ink::Smoke));
        let (inner, outer) = (SLOT.x - 0.5 * WALL, SLOT.x + 0.5 * WALL);
        let shape = |corners: &[(f32, f32)]| {
            Path::through(corners.iter().map(|&(x, y)| on_page(vec2(x, y)))).closed()
        };
        let (above, below) = (SLOT.y - half, SLOT.y + half);
        canvas.solid(&shape(&[(inner, 0.02), (outer, 0.02), (outer, above), (inner, above)]), steel);
        let stand =
            [(outer, below), (outer, GROUND), (-WALL, GROUND), (-WALL, 0.02), (0.0, 0.02), (0.0, TANK_FLOOR)];
        canvas.solid(&shape(&[&stand[..], &[(inner, TANK_FLOOR), (inner, below)]].concat()), steel);
        let ground = on_page(vec2(0.0, GROUND)).y;
        canvas.line([vec2(0.0, ground), vec2(SPEC.page.width, ground)], steel, 2.0);

        let [surface, plug] = scene.grips.places;
        canvas.dashed(vec2(CORNER.x, surface.y), surface, inks.of(Ink::Blue), FINE);
        let [top, hole] = [scene.level(), SLOT.y].map(|down| on_page(vec2(0.5 * SLOT.x, down)));
        span(canvas, top, hole, WHITE);
        canvas.dashed(hole, on_page(SLOT), WHITE, FINE);
        if scene.unmeasured().is_empty() {
            let ends = [0.0, scene.readings.range.value()]
                .map(|out| vec2(on_page(SLOT).x + out * SCALE, ground + 8.0));
            span(canvas, ends[0], ends[1], inks.of(Ink::Flame));
        }
        let cork = [(-23.0, -1.0), (-6.0, -1.35), (-6.0, 1.35), (-23.0, 1.0)]
            .map(|(x, y)| plug + vec2(x, y * half * SCALE));
        canvas.solid(&Path::through(cork).closed(), hex(0xc4914f));
        canvas.handle(plug, inks, Ink::Sand, scene.grips.is_held(1));
        canvas.handle(surface, inks, Ink::Blue, scene.grips.is_held(0));
    }
}
