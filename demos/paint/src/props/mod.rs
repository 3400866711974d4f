//! Drawings of single things. The page is seen from above, but tall things stand up from their
//! foot, as in a picture book. Light comes from the top left.

pub(crate) mod ball;
pub(crate) mod candle;
pub(crate) mod kitchen;
pub(crate) mod tools;
