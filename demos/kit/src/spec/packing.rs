//! What serde needs to read a spec, whose parts last for ever.

use paperwind_core::{Page, Vec2};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Page")]
pub struct PackedPage {
    width: f32,
    height: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Vec2")]
pub struct PackedPlace {
    x: f32,
    y: f32,
}

pub fn leaked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<&'static [T], D::Error> {
    Ok(Vec::deserialize(from)?.leak())
}
