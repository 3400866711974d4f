use serde::{Deserialize, Serialize};

/// Whether a run's readouts can be taken as a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Ok,
    /// The method went unstable.
    BlewUp,
    /// It is meant to reach a final state, and has not.
    Unsettled,
    /// Its grid is too coarse to support a result.
    Coarse,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Ok, Self::BlewUp, Self::Unsettled, Self::Coarse];

    /// As a sweep's last column spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::BlewUp => "blew-up",
            Self::Unsettled => "unsettled",
            Self::Coarse => "coarse",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|outcome| outcome.name() == name)
    }

    /// What a run did, to follow “it” in a sentence.
    pub fn words(self) -> &'static str {
        match self {
            Self::Ok => "went well",
            Self::BlewUp => "blew up",
            Self::Unsettled => "did not settle",
            Self::Coarse => "had too coarse a grid",
        }
    }
}
