use paperwind_core::Field;
use paperwind_scenes::scenes::stir::Stir;

use super::{Frame, Picture};
use crate::colour::hex;
use crate::field::SmoothField;
use crate::streaks::Streaks;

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

pub(super) struct StirPicture {
    speed: Field,
    glow: SmoothField,
}

impl Picture for StirPicture {
    type Scene = Stir;

    fn new(scene: &Stir) -> Self {
        Self {
            speed: scene.air.wind().u.clone(),
            glow: SmoothField::new(scene.air.wind().shape(), scene.air.cell()),
        }
    }

    fn paint(&mut self, scene: &Stir, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, if view.dark { hex(0x0f1826) } else { hex(0x16294a) });
        self.speed.set_each(|x, y| scene.air.wind().get((x, y)).length());
        self.glow.load(&self.speed);
        let colour = |level: f32| hex(0x1f5fa8).mixed(hex(0x2fb5ad), level).faded(0.6 * level);
        self.glow.paint(canvas, 0, |speed| speed / (1.4 * FULL_SPEED), colour);
        THREADS.paint(canvas, &scene.air, scene.motes.all());
    }
}
