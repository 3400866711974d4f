//! The keys of a query that are no demo's own.

use crate::play::framing::Framing;

/// Keys that trackers add to a link on its way. They are dropped without a notice.
const TRACKING_PREFIXES: &[&str] = &["utm_", "mc_", "_hs", "_ga", "_gl", "pk_", "mtm_", "gad_"];
const TRACKING_KEYS: &[&str] =
    &["igshid", "igsh", "mkt_tok", "ref", "si", "usp", "authuser", "gbraid", "wbraid", "srsltid"];

/// Whether a query has its own use for this key, whatever the demo.
pub fn is_common_key(key: &str) -> bool {
    ["seed", "until", "stop", "rate", "paused", "controls", "question", "engine"].contains(&key)
        || Framing::KEYS.contains(&key)
        || is_tracking(key)
}

pub fn is_tracking(key: &str) -> bool {
    key.ends_with("clid")
        || key == "msclkid"
        || TRACKING_KEYS.contains(&key)
        || TRACKING_PREFIXES.iter().any(|prefix| key.starts_with(prefix))
}
