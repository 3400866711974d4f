//! A box on the page that looks at the middle of the air.

use paperwind_paint::prelude::*;

#[derive(Clone, Copy)]
pub struct Pane {
    pub corner: Vec2,
    pub size: Vec2,
    /// The place in the air that is at its centre.
    pub focus: Vec2,
    /// Its magnification.
    pub zoom: f32,
}

impl Pane {
    pub const UPPER: Self = Self {
        corner: vec2(12.0, 22.0),
        size: vec2(336.0, 144.0),
        focus: Page::STANDARD.centre(),
        zoom: 1.0,
    };
    pub const LOWER: Self = Self { corner: vec2(12.0, 194.0), ..Self::UPPER };
    pub const WHOLE: Self = Self { size: vec2(336.0, 316.0), ..Self::UPPER };

    /// From its own corner.
    pub fn within(self, place: Vec2) -> Vec2 {
        (place - self.focus) * self.zoom + self.size * 0.5
    }

    pub fn on_page(self, place: Vec2) -> Vec2 {
        self.corner + self.within(place)
    }

    /// The nearest place in the air that it shows.
    pub fn in_air(self, on_page: Vec2) -> Vec2 {
        let within = Page::new(self.size.x, self.size.y).keep_in_sight(on_page - self.corner);
        (within - self.size * 0.5) * (1.0 / self.zoom) + self.focus
    }

    /// Words above it.
    pub fn title(self, text: impl Into<String>, ink: Ink) -> Tag {
        Tag::new(self.corner + vec2(6.0, -11.0), text, ink).starting().strong()
    }

    /// Words by a place in the air, kept inside it.
    pub fn label(self, place: Vec2, aside: Vec2, text: impl Into<String>, ink: Ink) -> Tag {
        let text = text.into();
        let margin = vec2(3.5 * text.chars().count() as f32 + 8.0, 12.0);
        let room = self.size - margin * 2.0;
        let within = Page::new(room.x, room.y).clamp(self.within(place) + aside - margin) + margin;
        Tag::new(self.corner + within, text, ink).boxed()
    }
}
