use paperwind_paint::prelude::*;

use super::{GAP, PANEL, PRESSURES, Race};

/// A panel shows only this part of the grid, where the action is: its first cell, and its size.
const CROP: [(usize, usize); 2] = [(10, 8), (40, 30)];

impl Picture for Race {
    type Kept = [Shading; 4];

    fn paint(scene: &Self, panels: &mut [Shading; 4], Frame { canvas, view, .. }: Frame<'_>) {
        let (paper, rule) = (plain_paper(view.dark), if view.dark { hex(0x4a4e58) } else { hex(0xbfb6a2) });
        canvas.begin(view, rule);
        let strongest = scene.truth.cells().map(f32::abs).fold(0.0, f32::max);
        // The engine's own sign is that of a suction.
        let level = |pressure: f32| PRESSURES.spread.level(-100.0 * pressure / strongest);
        let colour = |level: f32| mapped(ColourMap::Divergence, level, view.dark);

        let racers = scene.pressures().map(|pressure| (pressure, scene.shows_error));
        let shown = racers.into_iter().chain([(&scene.truth, false)]);
        for (index, (pressure, shows_error)) in shown.enumerate() {
            let corner = vec2((index % 2) as f32 * (PANEL.x + GAP), (index / 2) as f32 * (PANEL.y + GAP));
            canvas.window(corner, PANEL);
            canvas.solid(&Path::rectangle(Vec2::ZERO, PANEL), paper);
            let panel = panels[index].by_cell(CROP[1], PANEL.x / CROP[1].0 as f32, |x, y| {
                let (x, y) = (x + CROP[0].0, y + CROP[0].1);
                let found = scene.on_finest(pressure, x, y);
                if shows_error { scene.truth[(x, y)] - found } else { found }
            });
            panel.colour(level, colour).show(canvas, index);
        }

        let width = (2.0 * PANEL.x - 2.0 * GAP) / 4.0;
        for (index, (grid, is_done)) in scene.grids().enumerate() {
            let size = vec2(width, 0.75 * width);
            canvas.window(vec2(index as f32 * (width + GAP), 2.0 * (PANEL.y + GAP)), size);
            canvas.solid(&Path::rectangle(Vec2::ZERO, size), paper);
            // Cell by cell, because here the cells are the point.
            let cell = width / grid.width() as f32;
            let colours = grid.cells().map(|pressure| colour(if is_done { level(pressure) } else { 0.5 }));
            for (index, colour) in colours.enumerate().filter(|(_, colour)| colour.alpha > 0.05) {
                let corner = vec2((index % grid.width()) as f32, (index / grid.width()) as f32) * cell;
                canvas.solid(&Path::rectangle(corner, vec2(cell, cell)), colour);
            }
            canvas.stroke(&Path::lattice(size, cell), rule.faded(0.7), (0.06 * cell).min(0.4));
        }
    }
}
