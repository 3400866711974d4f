//! The part of the tunnel that the picture shows.

use paperwind_paint::prelude::*;

pub(super) const PAGE: Page = Page::new(480.0, 300.0);

/// How far across the picture the body's middle is.
const BODY_AT: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Sight {
    /// Units of the page to a length.
    pub scale: f32,
}

impl Sight {
    pub(super) fn new(lengths_across: f32) -> Self {
        Self { scale: PAGE.width / lengths_across }
    }

    pub fn on_page(self, place: Vec2) -> Vec2 {
        vec2(BODY_AT * PAGE.width, 0.5 * PAGE.height) + place * self.scale
    }

    pub fn in_tunnel(self, on_page: Vec2) -> Vec2 {
        (on_page - self.on_page(Vec2::ZERO)) * (1.0 / self.scale)
    }

    pub fn corners(self) -> [Vec2; 2] {
        [Vec2::ZERO, PAGE.size()].map(|corner| self.in_tunnel(corner))
    }
}
