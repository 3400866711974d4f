use paperwind_scenes::demos::air::fan::{Fan, Tool};

use crate::heaps::{self, Heaps};
use crate::prelude::*;

impl Picture for Fan {
    type Kept = Heaps;

    fn paint(scene: &Self, piles: &mut Heaps, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        piles.paint(canvas, 0, view, &scene.powders);
        scene.powders.iter().for_each(|powder| heaps::paint_flying(canvas, powder));
        Streaks::DUST.paint(canvas, &scene.air, scene.motes.all());
        candle::paint_all(canvas, &scene.candles, time, 1.25);

        let (tool, place, at_work) = scene.in_use();
        match tool {
            Tool::Fan => tools::fan(canvas, place, if at_work { time * 21.0 } else { 0.4 }, at_work),
            Tool::Dryer => tools::dryer(canvas, place, at_work),
            Tool::Hand => tools::hand(canvas, place, -0.15, if at_work { 3.0 } else { 12.0 }),
            Tool::Slap => {
                let ticks = scene.since_slap.unwrap_or(u32::MAX) as f32;
                canvas.ring(place, 34.0 + 3.0 * ticks.min(20.0), WHITE.faded(0.5 - ticks / 30.0), 1.5);
                tools::hand(canvas, place, 0.1, (ticks - 14.0).clamp(0.0, 16.0));
            }
        }
    }
}
