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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GasKind {
    CarbonDioxide,
}

impl GasKind {
    pub const ALL: [Self; 1] = [Self::CarbonDioxide];

    pub const fn traits(self) -> GasTraits {
        match self {
            Self::CarbonDioxide => GasTraits { mixing: 6.0, slumping: 8.0, fade_rate: 0.03, slide: 24.0 },
        }
    }
}
