//! How each kind of thing is drawn. Every arm names its kinds, so a new one does not compile until it has its own.

use paperwind_core::Page;
use paperwind_paint::drawing::*;
use paperwind_paint::props::{animals, appliances, ball, bits, candle, food, kitchen, tools, toys};
use paperwind_writers::Mover;

use crate::world::{Body, Item, Kind};

/// What is lower is drawn first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Flat,
    Standing,
    Flying,
    Overhead,
}

/// Its level, and where it must act, from the middle of a palette picture, to be drawn in that middle.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
pub(crate) fn pose(kind: Kind) -> (Level, Vec2) {
    match kind {
        Kind::Cut | Kind::Sticker | Kind::Bread | Kind::MouldyBread => (Level::Flat, Vec2::ZERO),
        Kind::Soda => (Level::Flat, vec2(7.0, 12.0)),
        Kind::Fire | Kind::Powder(_) | Kind::Liquid(_) | Kind::Food(_) => (Level::Standing, Vec2::ZERO),
        Kind::Ball | Kind::Truck | Kind::Puppy => (Level::Standing, Vec2::ZERO),
        Kind::Cup | Kind::Iron | Kind::Wire => (Level::Standing, Vec2::ZERO),
        Kind::Bleach => (Level::Standing, vec2(7.0, 12.0)),
        Kind::Candle => (Level::Standing, vec2(0.0, 20.0)),
        Kind::Bits(_) | Kind::Fly | Kind::Pigeon => (Level::Flying, Vec2::ZERO),
        Kind::Fan | Kind::Slap => (Level::Overhead, Vec2::ZERO),
        Kind::Dryer => (Level::Overhead, vec2(-24.0, 14.0)),
        Kind::Vacuum => (Level::Overhead, vec2(-22.0, 16.0)),
        Kind::Hammer => (Level::Overhead, vec2(-18.0, 22.0)),
        Kind::BouncingBall => (Level::Overhead, vec2(0.0, 20.0)),
    }
}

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
            let spin = vec2(0.2, 0.1) * item.age as f32;
            ball::paint(canvas, place - vec2(0.0, 34.0 * height), 13.0 + 2.0 * height, spin);
        }
        (Kind::Ball, Body::Roller { rolled, .. }) => ball::paint(canvas, place, Mover::BALL.radius, *rolled),
        (Kind::Truck, Body::Roller { velocity, .. }) => toys::truck(canvas, place, velocity.x),
        (Kind::Cup, _) => appliances::cup(canvas, place, is_on),
        (Kind::Iron, _) => appliances::iron(canvas, place, is_on),
        (Kind::Wire, _) => appliances::wire(canvas, place, is_on),
        (Kind::Cut, _) => toys::cut(canvas, vec2((place.x / 4.0).floor() * 4.0 + 2.0, place.y), page.height),
        (Kind::Food(kind), _) => food::paint(canvas, kind, place),
        (kind @ (Kind::Soda | Kind::Bleach), Body::Fizz(fizz)) => {
            if kind == Kind::Bleach {
                food::bleach(canvas, place + vec2(-17.0, -8.0));
            } else if is_on {
                kitchen::bottle(canvas, place + vec2(-17.0, -38.0), 0.0);
            }
            kitchen::dish(canvas, fizz, time);
        }
        (Kind::Candle, Body::Candle(one)) => candle::paint_all(canvas, std::slice::from_ref(one), time, 1.1),
        (Kind::Bits(_), Body::Bits(all)) => {
            for (index, bit) in all.iter().enumerate() {
                bits::paint(canvas, bit, index, time);
            }
        }
        (Kind::Sticker, Body::Sticker(sticker)) => bits::sticker(canvas, place, sticker),
        (Kind::Fly, Body::Fly(fly)) => animals::fly(canvas, place, fly, time),
        (Kind::Puppy, Body::Puppy(puppy)) => animals::puppy(canvas, place, puppy, time),
        (Kind::Pigeon, Body::Pigeon(pigeon)) => animals::pigeon(canvas, place, pigeon, time),
        (Kind::Bread | Kind::MouldyBread, Body::Mould(mould, _)) => food::bread(canvas, place, mould.growth),
        // What is poured shows as part of the page, except while it is being carried.
        (kind @ (Kind::Fire | Kind::Powder(_) | Kind::Liquid(_)), _) => {
            if item.is_held {
                canvas.disc(place, kind.radius(), WHITE.faded(0.2));
                canvas.ring(place, kind.radius(), WHITE.faded(0.8), 1.0);
            }
        }
        // Their rows give these the bodies that are matched above.
        (Kind::Ball | Kind::Truck | Kind::Soda | Kind::Bleach | Kind::Candle | Kind::Bits(_), _)
        | (Kind::Sticker | Kind::Fly | Kind::Puppy | Kind::Pigeon | Kind::Bread | Kind::MouldyBread, _) => {}
    }
}
