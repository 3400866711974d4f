//! A shape, and how a query spells it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use paperwind_core::{Digest, Outline, Vec2, vec2};

use super::crossing::first_crossing;

/// A link holds this many, in four characters each.
pub const MOST_CORNERS: usize = 200;

/// Version 1 is this, and then three bytes to a corner in base64url: twelve bits of x, and twelve of y.
const MARK: &str = "1.";

/// Version 2 is the same, and then a full stop and the shape's name, as UTF-8 in base64url.
const NAMED_MARK: &str = "2.";

/// In characters.
pub const LONGEST_NAME: usize = 24;

/// No two of these are easily taken for each other.
const CODE_SIGNS: &[u8; 24] = b"3479ACDEFHJKLMNPRTUVWXYZ";

/// A corner lies on a lattice with this many steps to the shape's length.
pub(super) const STEPS: f32 = 4000.0;
const MIDDLE: f32 = 2048.0;

/// An outline that fits a unit square about the origin, with y downward, and does not cross itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    outline: Outline,
    /// It may be empty.
    name: String,
}

impl Shape {
    pub(super) fn new(outline: Outline) -> Self {
        Self { outline, name: String::new() }
    }

    /// A name that is too long is cut short.
    pub fn named(self, name: &str) -> Self {
        let name: String =
            name.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        Self { name: name.trim_end().into(), ..self }
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same for the same corners, whatever their name.
    pub fn digest(&self) -> u64 {
        let mut digest = Digest::default();
        digest.points(self.outline.corners());
        u64::from_str_radix(&digest.hex(), 16).expect("a digest is sixteen hex digits")
    }

    /// Its name, and three signs from its corners, which tell apart shapes that have one name or none.
    pub fn label(&self) -> String {
        let code: String = [1, 24, 24 * 24]
            .map(|place| char::from(CODE_SIGNS[(self.digest() / place % 24) as usize]))
            .into_iter()
            .collect();
        if self.name.is_empty() { format!("Shape {code}") } else { format!("{} ({code})", self.name) }
    }

    pub fn spell(&self) -> String {
        let bytes = self.outline.corners().iter().flat_map(|corner| {
            let [x, y] = [corner.x, corner.y].map(|place| (place * STEPS + MIDDLE).round() as u32);
            let [_, bytes @ ..] = (x << 12 | y).to_be_bytes();
            bytes
        });
        let corners = URL_SAFE_NO_PAD.encode(bytes.collect::<Vec<_>>());
        match &*self.name {
            "" => format!("{MARK}{corners}"),
            name => format!("{NAMED_MARK}{corners}.{}", URL_SAFE_NO_PAD.encode(name)),
        }
    }

    /// `None` unless it is a sound shape, as [`Self::spell`] gives it.
    pub fn parse(text: &str) -> Option<Self> {
        let (corners, name) = text
            .strip_prefix(MARK)
            .map(|corners| (corners, ""))
            .or_else(|| text.strip_prefix(NAMED_MARK)?.split_once('.'))?;
        let (bytes, name) = (
            URL_SAFE_NO_PAD.decode(corners).ok()?,
            String::from_utf8(URL_SAFE_NO_PAD.decode(name).ok()?).ok()?,
        );
        let (corners, []) = bytes.as_chunks() else { return None };
        let outline = Outline::new(corners.iter().map(|&[high, middle, low]| {
            let both = u32::from_be_bytes([0, high, middle, low]);
            from_steps(vec2((both >> 12) as f32 - MIDDLE, (both & 0xfff) as f32 - MIDDLE))
        }));
        let is_sound = (3..=MOST_CORNERS).contains(&corners.len())
            && first_crossing(outline.corners()).is_none()
            && outline.area() != 0.0;
        is_sound.then(|| Self::new(outline).named(&name))
    }
}

pub(super) fn from_steps(steps: Vec2) -> Vec2 {
    vec2(steps.x / STEPS + 0.0, steps.y / STEPS + 0.0)
}
