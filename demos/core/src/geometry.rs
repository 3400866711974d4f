use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A place in paper cells, or a velocity in paper cells a second. y grows down the page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    /// Rightward.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

/// Short for `Vec2 { x, y }`.
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin, or no motion.
    pub const ZERO: Self = vec2(0.0, 0.0);

    /// Length 1, at this angle clockwise from rightward.
    pub fn from_angle(radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(radians);
        vec2(cos, sin)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The Euclidean length.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The length of the difference.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// Length 1 in the same direction, or zero if there is no direction to speak of.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-6 { self * (1.0 / length) } else { Self::ZERO }
    }

    /// Turned a quarter turn clockwise, as seen on the page.
    #[inline]
    pub fn perp(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// Shortened, if need be, to `limit`.
    #[inline]
    pub fn capped(self, limit: f32) -> Self {
        let length = self.length();
        if length > limit { self * (limit / length) } else { self }
    }

    /// `share` of the way to `target`.
    #[inline]
    pub fn toward(self, target: Self, share: f32) -> Self {
        self + (target - self) * share
    }

    /// This wind, brought `share` of the way up to `target`'s speed along `target`'s line. A stream
    /// that is already stronger is left alone, whichever way along that line it blows.
    #[inline]
    pub fn topped_up(self, target: Self, share: f32) -> Self {
        let direction = target.unit();
        self + direction * (share * (target.length() - self.dot(direction).abs()).max(0.0))
    }

    /// Zero once too small to matter. Wasm never flushes denormals, and they are slow.
    #[inline]
    pub fn settled(self) -> Self {
        if self.dot(self) < 1e-6 { Self::ZERO } else { self }
    }
}

impl From<[f32; 2]> for Vec2 {
    fn from([x, y]: [f32; 2]) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for [f32; 2] {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        [x, y]
    }
}

/// A `Vec2` is both a place and a velocity, so it converts to and from both of mint's types.
macro_rules! with_mint {
    ($($type:ident),*) => {$(
        #[cfg(feature = "mint")]
        impl From<mint::$type<f32>> for Vec2 {
            fn from(other: mint::$type<f32>) -> Self {
                vec2(other.x, other.y)
            }
        }

        #[cfg(feature = "mint")]
        impl From<Vec2> for mint::$type<f32> {
            fn from(Vec2 { x, y }: Vec2) -> Self {
                Self { x, y }
            }
        }
    )*};
}
with_mint!(Point2, Vector2);

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

/// A sheet of paper, measured in paper cells from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    /// From left to right.
    pub width: f32,
    /// From top to bottom.
    pub height: f32,
}

impl Page {
    /// 320 mm by 240 mm.
    pub const STANDARD: Self = Self::new(512.0, 384.0);

    /// The side of a paper cell, in millimetres.
    pub const CELL_MM: f32 = 0.625;

    /// A sheet of this size.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// Its width and height, which is also its bottom right corner.
    pub const fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// Its middle.
    pub const fn centre(self) -> Vec2 {
        vec2(self.width / 2.0, self.height / 2.0)
    }

    /// Whether a point is on it. The right and bottom edges are not.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        (0.0..self.width).contains(&point.x) && (0.0..self.height).contains(&point.y)
    }

    /// The nearest place that is on it or on its edge.
    pub fn clamp(self, point: Vec2) -> Vec2 {
        vec2(point.x.clamp(0.0, self.width), point.y.clamp(0.0, self.height))
    }

    /// The nearest place that is far enough from the edge for a small thing to stay in sight.
    pub fn keep_in_sight(self, point: Vec2) -> Vec2 {
        const MARGIN: f32 = 10.0;
        vec2(point.x.clamp(MARGIN, self.width - MARGIN), point.y.clamp(MARGIN, self.height - MARGIN))
    }

    /// The least magnification at which the page covers a frame of this size.
    pub fn cover_scale(self, frame: Vec2) -> f32 {
        (frame.x / self.width).max(frame.y / self.height)
    }

    /// Columns and rows of a grid that covers the page with cells of side `cell`.
    pub fn grid(self, cell: f32) -> (usize, usize) {
        let count = |length: f32| ((length / cell).ceil() as usize).max(1);
        (count(self.width), count(self.height))
    }
}
