use paperwind_core::{Page, Vec2, vec2};
use paperwind_kit::framing::Crop;

use crate::{Bitmap, Colour, Path};

/// A surface to draw on, in paper cells. Strokes have round ends and joins.
pub trait Canvas {
    /// Starts a picture: covers everything with `paper`, and takes up the view.
    fn begin(&mut self, view: View, paper: Colour);

    /// Until the next window or picture, draws only within this box of the page, with its corner as the origin.
    fn window(&mut self, corner: Vec2, size: Vec2);

    fn fill(&mut self, path: &Path, paint: Paint<'_>);

    fn stroke(&mut self, path: &Path, colour: Colour, width: f32);

    /// Stretches a bitmap smoothly from the page's corner to `far_corner`. A canvas may keep a copy
    /// for each `layer`, and refresh only the part that the bitmap says has changed.
    fn image(&mut self, layer: usize, bitmap: &mut Bitmap, far_corner: Vec2);
}

#[derive(Clone, Copy)]
pub enum Paint<'a> {
    Solid(Colour),
    Linear { from: Vec2, to: Vec2, stops: &'a [(f32, Colour)] },
    Radial { centre: Vec2, radius: f32, stops: &'a [(f32, Colour)] },
}

impl dyn Canvas + '_ {
    pub fn solid(&mut self, path: &Path, colour: Colour) {
        self.fill(path, Paint::Solid(colour));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.solid(&Path::circle(centre, radius), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, colour: Colour, width: f32) {
        self.stroke(&Path::circle(centre, radius), colour, width);
    }

    /// A soft spot of light or shade.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let stops =
            [(0.0, 1.0), (0.3, 0.62), (0.65, 0.16), (1.0, 0.0)].map(|(at, share)| (at, colour.faded(share)));
        self.fill(&Path::circle(centre, radius), Paint::Radial { centre, radius, stops: &stops });
    }
}

/// How a page lies on a canvas: centred, and large enough to cover it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Pixels to a paper cell.
    pub scale: f32,
    /// Where the page's corner falls, in pixels.
    pub origin: Vec2,
    pub dark: bool,
}

impl View {
    pub fn new(page: Page, width: u32, height: u32, dark: bool) -> Self {
        Self::cropped(Crop::whole(page), width, height, dark)
    }

    /// The same, for a part of the page.
    pub fn cropped(crop: Crop, width: u32, height: u32, dark: bool) -> Self {
        let size = vec2(width as f32, height as f32);
        let scale = crop.page().cover_scale(size);
        Self { scale, origin: size * 0.5 - crop.centre() * scale, dark }
    }
}
