//! Everything that can be put on a page, with one row of traits for each kind.

use paperwind_core::gas::GasKind;
use paperwind_core::{Random, Vec2, vec2};
use paperwind_kit::parts::Food;
use paperwind_things::creatures::{Fly, Pigeon, Puppy};
use paperwind_things::{Bit, BitKind, Candle, LiquidKind, Mould, PowderKind, Sticker};
use paperwind_writers::Fizz;

use super::body::Body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Fan,
    Dryer,
    Vacuum,
    Slap,
    Hammer,
    Ball,
    BouncingBall,
    Truck,
    Candle,
    Fire,
    Cut,
    Cup,
    Iron,
    Wire,
    Soda,
    Bleach,
    Bits(BitKind),
    Sticker,
    Powder(PowderKind),
    Liquid(LiquidKind),
    Fly,
    Puppy,
    Pigeon,
    Food(Food),
    Bread,
    MouldyBread,
}

/// What the reader chose, as against what has happened since.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub kind: Kind,
    pub home: Vec2,
    pub is_on: bool,
}

impl Placement {
    pub const fn new(kind: Kind, x: f32, y: f32) -> Self {
        Self { kind, home: vec2(x, y), is_on: true }
    }

    pub const fn switched(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }
}

pub(super) struct Traits {
    radius: f32,
    is_poured: bool,
    beat: Option<u32>,
    pub has_switch: bool,
    /// It works on the air even when nothing else does.
    pub never_rests: bool,
    /// How far a point is from one that stands at a place, for picking it up.
    pub distance: fn(Vec2, Vec2) -> f32,
    pub body: fn(Placement, Random) -> Body,
}

const PLAIN: Traits = Traits {
    radius: 20.0,
    is_poured: false,
    beat: None,
    has_switch: false,
    never_rests: false,
    distance: Vec2::distance,
    body: |_, _| Body::Plain,
};
const SWITCHED: Traits = Traits { has_switch: true, ..PLAIN };
const POURED: Traits = Traits { radius: 26.0, is_poured: true, ..PLAIN };
const FOOD: Traits = Traits { never_rests: true, ..PLAIN };

/// Makes both the list and a `match` from the same rows, so a kind without a row does not compile.
macro_rules! rows {
    ($($kind:ident $(($sort:path))?: $name:literal, $label:literal, $traits:expr;)*) => {
        impl Kind {
            /// Each kind, its name in a query, and its label.
            pub const ALL: [(Self, &'static str, &'static str); [$($name),*].len()] =
                [$((Self::$kind $(($sort))?, $name, $label)),*];

            #[deny(unreachable_patterns)]
            pub(super) const fn traits(self) -> &'static Traits {
                match self {
                    $(Self::$kind $(($sort))? => &const { $traits },)*
                }
            }
        }
    };
}

// In the order of the palette.
rows! {
    Fan: "fan", "Fan", SWITCHED;
    Bits(BitKind::Confetti): "confetti", "Confetti", PLAIN.with(confetti);
    Candle: "candle", "Candle",
        Traits { distance: to_wax, ..PLAIN }.with(|at, _| Body::Candle(Candle::new(at.home)));
    Bits(BitKind::Feather): "feather", "Feather", PLAIN.with(|at, random| bit(BitKind::Feather, at, random));
    Fire: "fire", "Fire", POURED.sized(12.0);
    Liquid(LiquidKind::Water): "water", "Water", POURED;
    Puppy: "puppy", "Puppy", PLAIN.sized(26.0).with(|_, _| Body::Puppy(Puppy::default()));
    Food(Food::PeanutButter): "peanut-butter", "Peanut butter", FOOD;
    Fly: "fly", "Fly", PLAIN.sized(12.0).with(|_, random| Body::Fly(Fly::new(random)));
    Food(Food::Banana): "banana", "Banana", FOOD;
    Pigeon: "pigeon", "Pigeon", PLAIN.with(|_, random| Body::Pigeon(Pigeon::new(random)));
    Dryer: "dryer", "Dryer", SWITCHED;
    Vacuum: "vacuum", "Vacuum", SWITCHED;
    Slap: "slap", "Slap", Traits { beat: Some(180), ..SWITCHED }.sized(26.0);
    Hammer: "hammer", "Hammer", Traits { beat: Some(90), ..SWITCHED };
    Ball: "ball", "Ball", SWITCHED.with(|_, _| roller(200.0));
    BouncingBall: "bouncing-ball", "Bouncy ball", Traits { beat: Some(56), ..SWITCHED };
    Truck: "truck", "Truck", SWITCHED.sized(26.0).with(|_, _| roller(280.0));
    Cup: "cup", "Hot cup", SWITCHED;
    Iron: "iron", "Iron", SWITCHED;
    Wire: "wire", "Hot wire", SWITCHED;
    Cut: "cut", "Cut", Traits { distance: |slit, point| (point.x - slit.x).abs(), ..POURED }.sized(12.0);
    Soda: "soda", "Soda fizz", PLAIN.with(|at, _| fizz(GasKind::CarbonDioxide, at));
    Bleach: "bleach", "Bleach spill", PLAIN.with(|at, _| fizz(GasKind::Chlorine, at));
    Bits(BitKind::Leaf): "leaf", "Leaf", PLAIN.with(|at, random| bit(BitKind::Leaf, at, random));
    Sticker: "sticker", "Sticker", PLAIN.with(|_, _| Body::Sticker(Sticker::default()));
    Powder(PowderKind::Cornflour): "cornflour", "Cornflour", POURED;
    Powder(PowderKind::Flour): "flour", "Flour", POURED;
    Powder(PowderKind::Pepper): "pepper", "Pepper", POURED;
    Powder(PowderKind::Salt): "salt", "Salt", POURED;
    Powder(PowderKind::IronFilings): "iron-filings", "Iron filings", POURED;
    Powder(PowderKind::Sand): "sand", "Sand", POURED;
    Powder(PowderKind::Yeast): "yeast", "Yeast", POURED;
    Liquid(LiquidKind::SoapyWater): "soapy-water", "Soapy water", POURED;
    Liquid(LiquidKind::RunnyPaint): "runny-paint", "Runny paint", POURED;
    Liquid(LiquidKind::ThickPaint): "thick-paint", "Thick paint", POURED;
    Food(Food::Cheese): "cheese", "Old cheese", FOOD;
    Food(Food::Lemon): "lemon", "Lemon", FOOD;
    Food(Food::Onion): "onion", "Onion", FOOD;
    Bread: "bread", "Bread", PLAIN.with(|_, _| Body::Mould(Mould::default(), 0.0));
    MouldyBread: "mouldy-bread", "Mouldy bread", PLAIN.with(|_, _| Body::Mould(Mould::RIPE, 0.0));
}

impl Kind {
    /// How far from its middle it can be picked up, and how far a poured one spreads.
    pub const fn radius(self) -> f32 {
        self.traits().radius
    }

    /// It becomes part of the page, so it has to be taken up to be moved.
    pub const fn is_poured(self) -> bool {
        self.traits().is_poured
    }

    /// Ticks between blows, for what hits the page.
    pub const fn beat(self) -> Option<u32> {
        self.traits().beat
    }

    /// A tap turns it off and on. A tap on anything else renews it.
    pub const fn has_switch(self) -> bool {
        self.traits().has_switch
    }
}

impl Traits {
    const fn sized(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    const fn with(self, body: fn(Placement, Random) -> Body) -> Self {
        Self { body, ..self }
    }
}

fn confetti(at: Placement, mut random: Random) -> Body {
    const PIECES: usize = 36;
    let piece = |_| Bit::new(BitKind::Confetti, at.home + random.in_disc(20.0), &mut random);
    Body::Bits((0..PIECES).map(piece).collect())
}

fn bit(kind: BitKind, at: Placement, mut random: Random) -> Body {
    Body::Bits(vec![Bit::new(kind, at.home, &mut random)])
}

/// A candle stands up from its foot.
fn to_wax(foot: Vec2, point: Vec2) -> f32 {
    point.distance(foot - vec2(0.0, 14.0))
}

fn roller(speed: f32) -> Body {
    Body::Roller { velocity: vec2(speed, 0.0), rolled: Vec2::ZERO }
}

fn fizz(gas: GasKind, at: Placement) -> Body {
    Body::Fizz(Fizz { place: at.home, gas, base: 1.0, vinegar: at.is_on.into() })
}
