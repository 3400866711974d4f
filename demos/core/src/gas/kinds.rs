/// How one gas behaves, in paper cells and seconds.
#[derive(Clone, Copy, Debug)]
pub struct GasTraits {
    /// `D` in `dh/dt = div((D + K h) grad h)`: spreading by mixing.
    pub mixing: f32,
    /// `K`: spreading under its own weight. Zero unless the gas is heavier than air.
    pub slumping: f32,
    /// It fades as `exp(-rate t)`.
    pub fade_rate: f32,
    /// Its downhill speed on a page tilted by 1 g. A gas that rises has a negative one.
    pub slide: f32,
}

/// The gases that an air holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GasKind {
    /// Light, and soon gone.
    Smoke,
    /// Heavy: it pools, and chokes flames.
    CarbonDioxide,
    /// Heavy, and it never fades.
    Chlorine,
    /// A smell that flies and puppies follow.
    Sweet,
    /// A smell of rot, which flies follow.
    Foul,
    /// A smell of vinegar, which flies follow.
    Sour,
    /// A smell that no creature follows.
    Sharp,
    /// They drift without fading, and seed mould.
    Spores,
}

impl GasKind {
    /// Every kind, in order.
    pub const ALL: [Self; 8] = [
        Self::Smoke,
        Self::CarbonDioxide,
        Self::Chlorine,
        Self::Sweet,
        Self::Foul,
        Self::Sour,
        Self::Sharp,
        Self::Spores,
    ];

    /// How it behaves.
    pub const fn traits(self) -> GasTraits {
        let (mixing, slumping, fade_rate, slide) = match self {
            Self::Smoke => (30.0, 0.0, 0.9, -40.0),
            Self::CarbonDioxide => (6.0, 8.0, 0.03, 24.0),
            // It never fades: whatever leaves the page is in the room.
            Self::Chlorine => (160.0, 10.0, 0.0, 24.0),
            Self::Sweet | Self::Foul | Self::Sour | Self::Sharp => (110.0, 0.0, 0.12, 0.0),
            Self::Spores => (25.0, 0.0, 0.0, 0.0),
        };
        GasTraits { mixing, slumping, fade_rate, slide }
    }
}
