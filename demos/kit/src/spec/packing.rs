//! What serde needs to read a spec, whose parts last for ever.

use serde::{Deserialize, Deserializer};

pub fn leaked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<&'static [T], D::Error> {
    Ok(Vec::deserialize(from)?.leak())
}
