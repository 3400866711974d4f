//! The playground's starting set-ups.

use paperwind_kit::parts::Food;
use paperwind_paint::prelude::*;
use paperwind_things::{BitKind, LiquidKind, PowderKind};

use crate::world::{Kind, Placement};

choices! {
    pub(super) enum SetUp {
        Party = ("party", "Party"),
        Picnic = ("picnic", "Picnic"),
        Bonfire = ("bonfire", "Bonfire"),
        Kitchen = ("kitchen", "Kitchen"),
        Everything = ("everything", "One of everything"),
        StillLife = ("still-life", "Still life"),
        Empty = ("empty", "Empty page"),
    }
}

const CONFETTI: Kind = Kind::Bits(BitKind::Confetti);

pub(super) fn placements(set_up: SetUp) -> Vec<Placement> {
    let things: &[(Kind, f32, f32)] = match set_up {
        SetUp::Party => &[
            (Kind::Truck, 40.0, 306.0),
            (CONFETTI, 190.0, 256.0),
            (CONFETTI, 400.0, 356.0),
            (Kind::Fan, 126.0, 112.0),
            (Kind::Powder(PowderKind::Flour), 172.0, 96.0),
            (Kind::Liquid(LiquidKind::RunnyPaint), 84.0, 138.0),
            (Kind::Pigeon, 300.0, 256.0),
            (Kind::Cup, 420.0, 96.0),
            (Kind::Bits(BitKind::Feather), 384.0, 116.0),
            (Kind::Candle, 296.0, 110.0),
            (Kind::Candle, 448.0, 216.0),
        ],
        SetUp::Picnic => &[
            (Kind::Fan, 28.0, 200.0),
            (Kind::Food(Food::PeanutButter), 100.0, 240.0),
            (Kind::Food(Food::Banana), 132.0, 150.0),
            (Kind::Puppy, 196.0, 290.0),
            (Kind::Fly, 216.0, 110.0),
            (Kind::Fly, 240.0, 170.0),
            (Kind::Fly, 420.0, 80.0),
            (Kind::Bits(BitKind::Leaf), 44.0, 150.0),
            (Kind::Food(Food::Lemon), 400.0, 220.0),
            (Kind::Pigeon, 420.0, 320.0),
        ],
        // A fan's wind ends too soon to get an ember out of the fire's own draught. A ball's wake goes with it.
        SetUp::Bonfire => &[
            (Kind::Fire, 200.0, 192.0),
            (Kind::Ball, 30.0, 192.0),
            (CONFETTI, 196.0, 190.0),
            (Kind::Cut, 250.0, 60.0),
            (Kind::Liquid(LiquidKind::Water), 190.0, 256.0),
            (Kind::Bits(BitKind::Feather), 170.0, 130.0),
            (Kind::Candle, 420.0, 90.0),
        ],
        SetUp::Kitchen => &[
            (Kind::Soda, 110.0, 110.0),
            (Kind::Candle, 150.0, 120.0),
            (Kind::Candle, 72.0, 150.0),
            (Kind::Dryer, 370.0, 110.0),
            (Kind::Liquid(LiquidKind::SoapyWater), 346.0, 126.0),
            (Kind::Powder(PowderKind::Pepper), 404.0, 140.0),
            (Kind::MouldyBread, 250.0, 290.0),
            (Kind::Hammer, 272.0, 300.0),
            (Kind::Bread, 176.0, 270.0),
            (Kind::Food(Food::Onion), 80.0, 310.0),
            (Kind::Sticker, 430.0, 290.0),
        ],
        SetUp::Everything => return one_of_each(|_| true),
        SetUp::StillLife => {
            return one_of_each(|kind| {
                let lies_still = matches!(kind, Kind::Bits(_) | Kind::Powder(_) | Kind::Liquid(_));
                lies_still
                    || matches!(
                        kind,
                        Kind::Cut | Kind::Sticker | Kind::Pigeon | Kind::Bread | Kind::MouldyBread
                    )
            });
        }
        SetUp::Empty => &[],
    };
    things.iter().map(|&(kind, x, y)| Placement::new(kind, x, y)).collect()
}

fn one_of_each(wanted: impl Fn(Kind) -> bool) -> Vec<Placement> {
    let places =
        (0..).map(|index: u16| (40.0 + 72.0 * f32::from(index % 7), 46.0 + 61.0 * f32::from(index / 7)));
    // The cut runs the height of the page, so it goes between two columns.
    let place = |(kind, (x, y))| Placement::new(kind, if kind == Kind::Cut { x + 36.0 } else { x }, y);
    Kind::ALL.iter().map(|entry| entry.0).zip(places).filter(|(kind, _)| wanted(*kind)).map(place).collect()
}
