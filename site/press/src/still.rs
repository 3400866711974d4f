//! Paints a run into a WebP picture, with the painters that the live demos use.

use anyhow::{Context, Result, anyhow};
use paperwind_core::Vec2;
use paperwind_kit::framing::Crop;
use paperwind_paint::{Bitmap, Canvas, Colour, Paint, Path, Segment, View};
use paperwind_scenes::{Run, catalogue};
use paperwind_site::page::Still;
use paperwind_world::TOOL_COUNT;
use tiny_skia as skia;

/// A width in pixels, and a quality out of 100.
#[derive(Clone, Copy)]
pub(crate) struct Grade(u16, u8);

impl Grade {
    pub const FULL: Self = Self(Still::WIDTH, 80);
    /// For a card on a phone, and for the offline copy.
    pub const SMALL: Self = Self(Still::SMALL_WIDTH, 45);
    /// For the offline copy, where a picture is seen only until its demo starts.
    pub const GLIMPSE: Self = Self(128, 45);
}

pub fn webp(run: &Run, dark: bool) -> Result<Vec<u8>> {
    cropped(run, Crop::whole(run.spec().page), dark, Grade::FULL)
}

pub(crate) fn cropped(run: &Run, crop: Crop, dark: bool, Grade(width, quality): Grade) -> Result<Vec<u8>> {
    let height = (f32::from(width) * crop.height / crop.width).round() as u16;
    let mut canvas = Raster::new(width.into(), height.into())?;
    catalogue::painter(run.spec()).paint(
        run,
        &mut canvas,
        View::cropped(crop, width.into(), height.into(), dark),
    );
    encode(canvas.pixmap.data(), width, height, quality)
}

/// The playground's tools as one tall strip of squares.
pub fn palette() -> Result<Vec<u8>> {
    const SIDE: u16 = 112;
    let (mut canvas, mut strip) = (Raster::new(SIDE.into(), SIDE.into())?, Vec::new());
    for tool in 0..TOOL_COUNT {
        paperwind_world::paint_tool(&mut canvas, tool, SIDE.into());
        strip.extend_from_slice(canvas.pixmap.data());
    }
    encode(&strip, SIDE, SIDE * TOOL_COUNT as u16, Grade::FULL.1)
}

fn encode(rgba: &[u8], width: u16, height: u16, quality: u8) -> Result<Vec<u8>> {
    let picture =
        webp::Encoder::from_rgba(rgba, width.into(), height.into()).encode_simple(false, quality.into());
    Ok(picture.map_err(|error| anyhow!("cannot encode a still: {error:?}"))?.to_vec())
}

struct Raster {
    pixmap: skia::Pixmap,
    /// From the page, and from the present window, to pixels.
    view: skia::Transform,
    transform: skia::Transform,
    clip: Option<skia::Mask>,
}

impl Raster {
    fn new(width: u32, height: u32) -> Result<Self> {
        let pixmap = skia::Pixmap::new(width, height).context("the page has no area")?;
        let unmoved = skia::Transform::identity();
        Ok(Self { pixmap, view: unmoved, transform: unmoved, clip: None })
    }
}

impl Canvas for Raster {
    fn begin(&mut self, view: View, paper: Colour) {
        self.pixmap.fill(colour(paper));
        self.view = skia::Transform::from_row(view.scale, 0.0, 0.0, view.scale, view.origin.x, view.origin.y);
        (self.transform, self.clip) = (self.view, None);
    }

    fn window(&mut self, corner: Vec2, size: Vec2) {
        self.transform = self.view.pre_translate(corner.x, corner.y);
        self.clip = skia::Mask::new(self.pixmap.width(), self.pixmap.height());
        if let (Some(clip), Some(rect)) = (&mut self.clip, skia::Rect::from_xywh(0.0, 0.0, size.x, size.y)) {
            let frame = skia::PathBuilder::from_rect(rect);
            clip.fill_path(&frame, skia::FillRule::Winding, true, self.transform);
        }
    }

    fn fill(&mut self, path: &Path, paint: Paint<'_>) {
        if let (Some(path), Some(shader)) = (outline(path), shader(paint)) {
            let paint = skia::Paint { shader, ..skia::Paint::default() };
            self.pixmap.fill_path(&path, &paint, skia::FillRule::Winding, self.transform, self.clip.as_ref());
        }
    }

    fn stroke(&mut self, path: &Path, ink: Colour, width: f32) {
        let Some(path) = outline(path) else { return };
        let paint = skia::Paint { shader: skia::Shader::SolidColor(colour(ink)), ..skia::Paint::default() };
        let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
        let stroke = skia::Stroke { width, line_cap, line_join, ..Default::default() };
        self.pixmap.stroke_path(&path, &paint, &stroke, self.transform, self.clip.as_ref());
    }

    fn image(&mut self, _layer: usize, bitmap: &mut Bitmap, far_corner: Vec2) {
        let (width, height) = bitmap.size();
        let Some(mut image) = skia::Pixmap::new(width as u32, height as u32) else { return };
        for (out, &[r, g, b, a]) in image.pixels_mut().iter_mut().zip(bitmap.pixels()) {
            *out = skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let paint = skia::PixmapPaint { quality: skia::FilterQuality::Bilinear, ..Default::default() };
        let stretch = self.transform.pre_scale(far_corner.x / width as f32, far_corner.y / height as f32);
        self.pixmap.draw_pixmap(0, 0, image.as_ref(), &paint, stretch, self.clip.as_ref());
    }
}

fn colour(colour: Colour) -> skia::Color {
    let [r, g, b, a] = colour.bytes();
    skia::Color::from_rgba8(r, g, b, a)
}

fn shader(paint: Paint<'_>) -> Option<skia::Shader<'static>> {
    let point = |point: Vec2| skia::Point::from_xy(point.x, point.y);
    let convert = |stops: &[(f32, Colour)]| {
        stops.iter().map(|&(at, stop)| skia::GradientStop::new(at, colour(stop))).collect()
    };
    let (pad, unmoved) = (skia::SpreadMode::Pad, skia::Transform::identity());
    match paint {
        Paint::Solid(solid) => Some(skia::Shader::SolidColor(colour(solid))),
        Paint::Linear { from, to, stops } => {
            skia::LinearGradient::new(point(from), point(to), convert(stops), pad, unmoved)
        }
        Paint::Radial { centre, radius, stops } => {
            skia::RadialGradient::new(point(centre), 0.0, point(centre), radius, convert(stops), pad, unmoved)
        }
    }
}

fn outline(path: &Path) -> Option<skia::Path> {
    let mut builder = skia::PathBuilder::new();
    for &segment in path.segments() {
        match segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Cubic(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
