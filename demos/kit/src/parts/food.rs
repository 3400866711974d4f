use paperwind_core::gas::GasKind;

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
