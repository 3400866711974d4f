use paperwind_core::{Page, Vec2, vec2};
use paperwind_scenes::world::{Body, Item, Kind};
use paperwind_writers::Mover;

use crate::colour::{SHADOW, WHITE};
use crate::props::{animals, appliances, ball, bits, candle, food, kitchen, tools, toys};
use crate::{Canvas, Path};

pub(super) fn paint_item(canvas: &mut dyn Canvas, item: &Item, page: Page, time: f32) {
    let (place, is_on, swing) = (item.place, item.placement.is_on, item.swing().unwrap_or(0.0));
    // A blow rests a moment, winds up slowly and falls fast.
    let raised = (2.0 * swing - 0.2).min(14.0 * (1.0 - swing)).clamp(0.0, 1.0);
    match (item.kind(), &item.body) {
        (Kind::Fan, _) => tools::fan(canvas, place, if is_on { time * 21.0 } else { 0.4 }, is_on),
        (Kind::Dryer, _) => tools::dryer(canvas, place, is_on),
        (Kind::Vacuum, _) => appliances::vacuum(canvas, place, is_on, time),
        (Kind::Slap, _) => tools::hand(canvas, place, 0.1, 16.0 * raised),
        (Kind::Hammer, _) => toys::hammer(canvas, place, raised),
        (Kind::BouncingBall, _) => {
            let height = if is_on { 4.0 * swing * (1.0 - swing) } else { 0.0 };
            canvas.glow(place + vec2(3.0, 8.0), 18.0, SHADOW.faded(0.5));
            ball::paint(
                canvas,
                place - vec2(0.0, 34.0 * height),
                13.0 + 2.0 * height,
                vec2(0.2, 0.1) * item.age as f32,
            );
        }
        (Kind::Ball, Body::Roller { rolled, .. }) => ball::paint(canvas, place, Mover::BALL.radius, *rolled),
        (Kind::Truck, Body::Roller { velocity, .. }) => toys::truck(canvas, place, velocity.x),
        (Kind::Cup, _) => appliances::cup(canvas, place, is_on),
        (Kind::Iron, _) => appliances::iron(canvas, place, is_on),
        (Kind::Wire, _) => appliances::wire(canvas, place, is_on),
        (Kind::Cut, _) => toys::cut(canvas, vec2((place.x / 4.0).floor() * 4.0 + 2.0, place.y), page.height),
        (Kind::Food(kind), _) => food::paint(canvas, kind, place),
        (kind, Body::Fizz(fizz)) => {
            if kind == Kind::Bleach {
                food::bleach(canvas, place + vec2(-17.0, -8.0));
            } else if is_on {
                kitchen::bottle(canvas, place + vec2(-17.0, -38.0), 0.0);
            }
            kitchen::dish(canvas, fizz, time);
        }
        (_, Body::Candle(one)) => candle::paint_all(canvas, [one].into_iter(), time, 1.1),
        (_, Body::Bits(all)) => {
            all.iter().enumerate().for_each(|(index, bit)| bits::paint(canvas, bit, index, time))
        }
        (_, Body::Sticker(sticker)) => bits::sticker(canvas, place, sticker),
        (_, Body::Fly(fly)) => animals::fly(canvas, place, fly, time),
        (_, Body::Puppy(puppy)) => animals::puppy(canvas, place, puppy, time),
        (_, Body::Pigeon(pigeon)) => animals::pigeon(canvas, place, pigeon, time),
        (_, Body::Mould(mould, _)) => food::bread(canvas, place, mould.growth),
        // What is poured shows as part of the page, except while it is being carried.
        (kind, _) if item.is_held => carried(canvas, place, kind.radius()),
        _ => {}
    }
}

fn carried(canvas: &mut dyn Canvas, place: Vec2, radius: f32) {
    canvas.disc(place, radius, WHITE.faded(0.2));
    canvas.stroke(&Path::circle(place, radius), WHITE.faded(0.8), 1.0);
}
