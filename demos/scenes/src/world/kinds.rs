//! Everything that can be put on a page.

use paperwind_core::gas::GasKind;
use paperwind_things::{BitKind, LiquidKind, PowderKind};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Food {
    Banana,
    PeanutButter,
    Cheese,
    Lemon,
    Onion,
}

impl Food {
    pub fn smell(self) -> GasKind {
        match self {
            Self::Banana | Self::PeanutButter => GasKind::Sweet,
            Self::Cheese => GasKind::Foul,
            Self::Lemon => GasKind::Sour,
            Self::Onion => GasKind::Sharp,
        }
    }
}

const fn powder(kind: PowderKind, label: &'static str) -> (Kind, &'static str, &'static str) {
    (Kind::Powder(kind), kind.name(), label)
}

impl Kind {
    /// Each kind, its name in a query, and its label.
    pub const ALL: [(Self, &'static str, &'static str); 41] = [
        (Self::Fan, "fan", "Fan"),
        (Self::Bits(BitKind::Confetti), "confetti", "Confetti"),
        (Self::Candle, "candle", "Candle"),
        (Self::Bits(BitKind::Feather), "feather", "Feather"),
        (Self::Fire, "fire", "Fire"),
        (Self::Liquid(LiquidKind::Water), "water", "Water"),
        (Self::Puppy, "puppy", "Puppy"),
        (Self::Food(Food::PeanutButter), "peanut-butter", "Peanut butter"),
        (Self::Fly, "fly", "Fly"),
        (Self::Food(Food::Banana), "banana", "Banana"),
        (Self::Pigeon, "pigeon", "Pigeon"),
        (Self::Dryer, "dryer", "Dryer"),
        (Self::Vacuum, "vacuum", "Vacuum"),
        (Self::Slap, "slap", "Slap"),
        (Self::Hammer, "hammer", "Hammer"),
        (Self::Ball, "ball", "Ball"),
        (Self::BouncingBall, "bouncing-ball", "Bouncy ball"),
        (Self::Truck, "truck", "Truck"),
        (Self::Cup, "cup", "Hot cup"),
        (Self::Iron, "iron", "Iron"),
        (Self::Wire, "wire", "Hot wire"),
        (Self::Cut, "cut", "Cut"),
        (Self::Soda, "soda", "Soda fizz"),
        (Self::Bleach, "bleach", "Bleach spill"),
        (Self::Bits(BitKind::Leaf), "leaf", "Leaf"),
        (Self::Sticker, "sticker", "Sticker"),
        powder(PowderKind::Cornflour, "Cornflour"),
        powder(PowderKind::Flour, "Flour"),
        powder(PowderKind::Pepper, "Pepper"),
        powder(PowderKind::Salt, "Salt"),
        powder(PowderKind::IronFilings, "Iron filings"),
        powder(PowderKind::Sand, "Sand"),
        powder(PowderKind::Yeast, "Yeast"),
        (Self::Liquid(LiquidKind::SoapyWater), "soapy-water", "Soapy water"),
        (Self::Liquid(LiquidKind::RunnyPaint), "runny-paint", "Runny paint"),
        (Self::Liquid(LiquidKind::ThickPaint), "thick-paint", "Thick paint"),
        (Self::Food(Food::Cheese), "cheese", "Old cheese"),
        (Self::Food(Food::Lemon), "lemon", "Lemon"),
        (Self::Food(Food::Onion), "onion", "Onion"),
        (Self::Bread, "bread", "Bread"),
        (Self::MouldyBread, "mouldy-bread", "Mouldy bread"),
    ];

    /// How far from its middle it can be picked up, and how far a poured one spreads.
    pub const fn radius(self) -> f32 {
        match self {
            Self::Fire | Self::Cut | Self::Fly => 12.0,
            Self::Powder(_) | Self::Liquid(_) | Self::Puppy | Self::Truck | Self::Slap => 26.0,
            _ => 20.0,
        }
    }

    /// It becomes part of the page, so it has to be taken up to be moved.
    pub const fn is_poured(self) -> bool {
        matches!(self, Self::Fire | Self::Cut | Self::Powder(_) | Self::Liquid(_))
    }

    /// Ticks between blows, for what hits the page.
    pub const fn beat(self) -> Option<u32> {
        match self {
            Self::Slap => Some(180),
            Self::Hammer => Some(90),
            Self::BouncingBall => Some(56),
            _ => None,
        }
    }

    /// A tap turns it off and on. A tap on anything else renews it.
    pub const fn has_switch(self) -> bool {
        self.beat().is_some()
            || matches!(
                self,
                Self::Fan
                    | Self::Dryer
                    | Self::Vacuum
                    | Self::Ball
                    | Self::Truck
                    | Self::Cup
                    | Self::Iron
                    | Self::Wire
            )
    }
}
