use paperwind_core::water::GRAVITY;
use paperwind_kit::parts::sliders::OIL;
use paperwind_paint::pool::{Pool, paint_block};
use paperwind_paint::prelude::*;

use super::{CORNER, Float, LEVEL, SCALE, SIZE, STRETCH, THREAD};
use crate::apparatus::glass;

/// An arrow's length on the page, for the weight of the block's volume of liquid. Less, if the block is heavier than that.
const ARROW: f32 = 84.0;

impl Picture for Float {
    type Kept = Pool;

    fn paint(scene: &Self, pool: &mut Pool, frame: Frame<'_>) {
        let ((canvas, inks), size) = (frame.sketch(), SIZE * SCALE);
        glass(canvas, CORNER, size, inks);
        canvas.window(CORNER, size);
        pool.liquid.is_oil = scene.params.liquid == OIL;
        pool.water(canvas, 0, &scene.water, SCALE, inks.paper());
        canvas.dashed(
            vec2(0.0, LEVEL * SCALE),
            vec2(size.x, LEVEL * SCALE),
            inks.of(Ink::Text).faded(0.55),
            FINE,
        );
        let centre = scene.block().place * SCALE;
        if scene.ratio() > 1.0 {
            spring_balance(canvas, centre, inks);
        }
        paint_block(canvas, scene.block(), SCALE);
        if scene.params.arrows {
            let volume = scene.size().x * scene.size().y;
            let length = ARROW / (GRAVITY * volume * scene.params.liquid.max(scene.params.density));
            let forces = [
                (centre, scene.weight(), hex(0x25221d)),
                (centre + scene.part_under().1 * SCALE, -scene.upthrust.max(0.0), hex(0xe2560f)),
            ];
            for (place, force, colour) in forces.into_iter().filter(|force| force.1.abs() * length > 4.0) {
                let shaft = vec2(0.0, force * length).capped(1.3 * ARROW);
                // Each ends at its dot. Drawn from there, the two would lie on top of each other.
                let tail = place - shaft - shaft.unit() * 5.0;
                canvas.arrow(tail, shaft + shaft.unit() * 2.5, WHITE, 5.2);
                canvas.arrow(tail, shaft, colour, 3.2);
                canvas.disc(place, 4.4, WHITE);
                canvas.disc(place, 3.2, colour);
            }
        }
    }
}

fn spring_balance(canvas: &mut dyn Canvas, block: Vec2, inks: Inks) {
    let (middle, ink) = (0.5 * SIZE.x * SCALE, inks.of(Ink::Gas));
    let pointer = 16.0 + 34.0 * ((block.y / SCALE - THREAD) / STRETCH).clamp(0.0, 1.1);
    canvas.line([vec2(middle, pointer), vec2(middle, 64.0), block], inks.of(Ink::Text), 1.2);
    let case = Path::rounded(vec2(middle - 9.0, 1.0), vec2(middle + 9.0, 58.0), 4.0);
    canvas.solid(&case, ink.faded(0.12));
    canvas.stroke(&case, ink, 1.2);
    let coil =
        (0..=10).map(|turn| vec2(middle + [-4.5, 4.5][turn % 2], 3.0 + (pointer - 3.0) * turn as f32 / 10.0));
    canvas.line(coil, ink, 1.2);
    canvas.line([vec2(middle - 9.0, pointer), vec2(middle + 9.0, pointer)], ink, BOLD);
}
