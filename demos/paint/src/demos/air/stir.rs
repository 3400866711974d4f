use paperwind_scenes::demos::air::stir::Stir;

use crate::prelude::*;

const FULL_SPEED: f32 = 120.0;

const THREADS: Streaks = Streaks {
    exposure: 0.34,
    pieces: 5,
    full_speed: FULL_SPEED,
    style: |bright| {
        let colour = if bright < 0.6 {
            hex(0x5d8fd6).mixed(hex(0x9ff0e4), bright / 0.6)
        } else {
            hex(0x9ff0e4).mixed(hex(0xffe2a0), (bright - 0.6) / 0.4)
        };
        (colour.faded(0.2 + 0.75 * bright), 0.55)
    },
};

impl Picture for Stir {
    type Kept = Shading;

    fn paint(scene: &Self, glow: &mut Shading, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, if view.dark { hex(0x0f1826) } else { hex(0x16294a) });
        let wind = scene.air.wind();
        let glow = glow.by_cell(wind.shape(), scene.air.cell(), |x, y| wind.get((x, y)).length());
        let colour = |level: f32| hex(0x1f5fa8).mixed(hex(0x2fb5ad), level).faded(0.6 * level);
        glow.colour(|speed| speed / (1.4 * FULL_SPEED), colour).show(canvas, 0);
        THREADS.paint(canvas, &scene.air, scene.motes.all());
    }
}
