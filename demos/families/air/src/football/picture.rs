use paperwind_paint::prelude::*;
use paperwind_writers::Mover;

use super::{Football, WICK};

const DUST: Streaks = Streaks {
    exposure: 0.12,
    pieces: 3,
    full_speed: 70.0,
    style: |bright| (hex(0xc4ecff).faded(0.1 + 0.7 * bright), 0.55),
};

impl Picture for Football {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        let lane = WICK.y + scene.gap;
        let starts = (2..scene.air.page().width as u32).step_by(8).map(|start| start as f32);
        let chalk = Path::lines(starts.map(|x| [vec2(x, lane), vec2(x + 4.0, lane)]));
        canvas.stroke(&chalk, WHITE.faded(0.25), 0.6);
        DUST.paint(canvas, &scene.air, scene.motes.all());

        let is_behind = scene.ball.y < WICK.y;
        for is_ball in [is_behind, !is_behind] {
            if is_ball {
                ball::paint(canvas, scene.ball, Mover::BALL.radius, scene.rolled);
            } else {
                candle::paint_all(canvas, std::slice::from_ref(&scene.candle), time, 1.0);
            }
        }
    }
}
