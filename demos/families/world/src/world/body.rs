#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use paperwind_core::{Digest, Vec2};
use paperwind_things::creatures::{Fly, Pigeon, Puppy};
use paperwind_things::{Bit, Candle, Mould, Sticker};
use paperwind_writers::Fizz;

/// What only some kinds need to remember.
#[derive(Clone)]
pub enum Body {
    Plain,
    Roller {
        velocity: Vec2,
        rolled: Vec2,
    },
    Candle(Candle),
    Fizz(Fizz),
    Bits(Vec<Bit>),
    Sticker(Sticker),
    Fly(Fly),
    Puppy(Puppy),
    Pigeon(Pigeon),
    /// With the spores that it is about to shed.
    Mould(Mould, f32),
}

impl Body {
    pub(super) fn is_at_rest(&self) -> bool {
        match self {
            Self::Plain | Self::Roller { .. } | Self::Mould(..) => true,
            Self::Candle(candle) => !candle.is_lit() && candle.is_at_rest(),
            Self::Fizz(fizz) => fizz.reacting() == 0.0,
            Self::Bits(bits) => bits.iter().all(Bit::is_at_rest),
            Self::Sticker(sticker) => sticker.peel == Vec2::ZERO,
            Self::Fly(_) | Self::Puppy(_) => false,
            Self::Pigeon(pigeon) => !pigeon.is_flying(),
        }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        match self {
            Self::Plain => {}
            Self::Roller { velocity, .. } => digest.points(&[*velocity]),
            Self::Candle(candle) => candle.digest(digest),
            Self::Fizz(fizz) => fizz.digest(digest),
            Self::Bits(bits) => bits.iter().for_each(|bit| bit.digest(digest)),
            Self::Sticker(sticker) => sticker.digest(digest),
            Self::Fly(fly) => fly.digest(digest),
            Self::Puppy(puppy) => puppy.digest(digest),
            Self::Pigeon(pigeon) => pigeon.digest(digest),
            Self::Mould(mould, _) => mould.digest(digest),
        }
    }
}

pub(super) fn middle(bits: &[Bit]) -> Vec2 {
    bits.iter().fold(Vec2::ZERO, |sum, bit| sum + bit.place) * (1.0 / bits.len() as f32)
}
