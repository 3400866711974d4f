use paperwind_scenes::demos::air::grip::{GripRace, START_LINE};
use paperwind_things::Particle;

use crate::prelude::*;

impl Picture for GripRace {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        let page = scene.air.page();
        for lane in [1.0, 3.0] {
            let [top, bottom] = [lane, lane + 1.0].map(|lane| lane * page.height / 4.0);
            canvas.solid(&Path::rounded(vec2(0.0, top), vec2(page.width, bottom), 0.0), SHADOW.faded(0.12));
        }
        let upright = |x: f32| Path::through([vec2(x, 0.0), vec2(x, page.height)]);
        canvas.stroke(&upright(START_LINE), WHITE.faded(0.25), 0.6);

        let wind = scene.air.wind_at(page.centre());
        let gust = (0..70).filter(|_| wind.x > 0.0).map(|line| {
            let across = (speckle(line, 0) * page.width + scene.air_travel) % page.width;
            let head = vec2(across, speckle(line, 1) * page.height);
            [head - wind * 0.14, head]
        });
        canvas.stroke(&Path::lines(gust), hex(0xc4ecff).faded(0.22), 0.5);
        canvas.stroke(&upright(START_LINE + scene.air_travel), hex(0x5fd3c6), 0.9);

        let [dust, smoke, flames, drops] = scene.lanes.each_ref().map(|lane| lane.all());
        let streak = |speck: &Particle| [speck.place - speck.velocity * 0.03 - vec2(0.1, 0.0), speck.place];
        canvas.stroke(&Path::lines(dust.iter().map(streak)), hex(0xf7d28c).faded(0.85), 0.9);
        smoke.iter().for_each(|puff| canvas.glow(puff.place, 11.0, hex(0xe8edf2).faded(0.3)));
        for flame in flames {
            let lean = (wind - flame.velocity) * 0.04;
            let flicker = candle::flicker(vec2(0.0, flame.place.y * 9.0), time);
            candle::paint_flame(canvas, flame.place + vec2(0.0, 5.0), lean, flicker, 0.8);
        }
        drops.iter().for_each(|drop| paint_drop(canvas, drop));
    }
}

fn paint_drop(canvas: &mut dyn Canvas, drop: &Particle) {
    let shape = Path::from(vec2(0.0, -5.0))
        .curve(vec2(1.0, -2.6), vec2(2.9, -1.2), vec2(2.9, 0.8))
        .curve(vec2(2.9, 4.4), vec2(-2.9, 4.4), vec2(-2.9, 0.8))
        .curve(vec2(-2.9, -1.2), vec2(-1.0, -2.6), vec2(0.0, -5.0))
        .closed();
    let stops = [(0.0, WHITE), (0.3, hex(0x9fd6ff)), (1.0, hex(0x3c8fe0))];
    let shading = Paint::Radial { centre: drop.place - vec2(0.9, 0.2), radius: 4.5, stops: &stops };
    let trailing = -(drop.velocity.x / 50.0).min(1.3);
    canvas.fill(&shape.placed(drop.place, trailing, 1.0), shading);
}
