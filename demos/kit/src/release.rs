//! The releases, so that a link from an old one can be told whether its demo has changed since.

/// The engine's version, stated beside every table.
pub const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
pub enum Release {
    V0_1_0,
    V0_2_0,
    V0_3_0,
}

impl Release {
    /// Oldest first. The last is this one.
    pub const ALL: [Self; 3] = [Self::V0_1_0, Self::V0_2_0, Self::V0_3_0];

    pub const fn version(self) -> &'static str {
        match self {
            Self::V0_1_0 => "0.1.0",
            Self::V0_2_0 => "0.2.0",
            Self::V0_3_0 => "0.3.0",
        }
    }

    pub fn of_version(version: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|release| release.version() == version)
    }
}
