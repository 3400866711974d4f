//! What a program shows, under its arrows.

use paperwind_paint::flow::shade;
use paperwind_paint::prelude::*;

use crate::workshop::Workshop;

/// Arrows stand about this far apart on the page.
const ARROW_GAP: f32 = 17.0;

impl Picture for Workshop {
    type Kept = Bitmap;

    fn paint(scene: &Self, cells: &mut Bitmap, Frame { canvas, view, .. }: Frame<'_>) {
        let (machine, (corner, cell)) = (&scene.machine, scene.placing());
        let (columns, rows) = machine.program().grid;
        let size = vec2(columns as f32, rows as f32) * cell;
        canvas.begin(view, hex(if view.dark { 0x2a2e37 } else { 0xe2dac8 }));
        canvas.window(corner, size);
        canvas.cell(Vec2::ZERO, size, plain_paper(view.dark));
        if let Some((shown, Shades { map, spread, .. })) = machine.shown().zip(scene.shades()) {
            shade(cells, (columns, rows), map, view.dark, |(x, y)| spread.level(shown(x, rows - 1 - y)));
            canvas.image(0, cells, size);
        }
        let (centre, ink) = (
            |x: usize, y: usize| vec2(x as f32 + 0.5, (rows - y) as f32 - 0.5) * cell,
            if view.dark { WHITE } else { SHADOW },
        );
        if let Some(arrow) = machine.arrows() {
            let (gap, longest) = ((ARROW_GAP / cell).round().max(1.0), scene.extents[2].sqrt().max(1e-9));
            let spaced = |count: usize| (gap as usize / 2..count).step_by(gap as usize);
            let arrows =
                spaced(rows).flat_map(|y| spaced(columns).map(move |x| (x, y))).filter_map(|(x, y)| {
                    // Lengths go as the root of the size, so that a slow flow shows beside a fast one.
                    let (way, share) = (arrow(x, y).unit(), (arrow(x, y).length() / longest).sqrt());
                    let shaft = vec2(way.x, -way.y) * (1.1 * gap * cell * share.min(1.0));
                    (share > 0.13 && share.is_finite()).then(|| (centre(x, y) - shaft * 0.5, shaft))
                });
            canvas.arrows(arrows, ink.faded(0.62), 1.1);
        }
        if let Some((x, y)) = scene.probe {
            canvas.ring(centre(x, y), 0.5 * cell + 2.5, plain_paper(view.dark), 3.2);
            canvas.ring(centre(x, y), 0.5 * cell + 2.5, ink, 1.4);
        }
    }
}
