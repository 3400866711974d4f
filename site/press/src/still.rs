//! Paints a run into a JPEG, with the painters that the live demos use.

use anyhow::{Context, Result};
use paperwind_core::Vec2;
use paperwind_paint::{Bitmap, Canvas, Colour, Paint, Painter, Path, Segment, View};
use paperwind_scenes::Run;
use tiny_skia as skia;

const WIDTH: u16 = 1120;
const QUALITY: u8 = 78;

pub fn jpeg(run: &Run, dark: bool) -> Result<Vec<u8>> {
    let page = run.spec().page;
    let height = (f32::from(WIDTH) * page.height / page.width).round() as u16;
    let pixmap = skia::Pixmap::new(WIDTH.into(), height.into()).context("the page has no area")?;
    let mut canvas = Raster { pixmap, transform: skia::Transform::identity() };
    Painter::new(run).paint(run, &mut canvas, View::new(page, WIDTH.into(), height.into(), dark));

    let mut bytes = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut bytes, QUALITY);
    encoder.encode(canvas.pixmap.data(), WIDTH, height, jpeg_encoder::ColorType::Rgba)?;
    Ok(bytes)
}

struct Raster {
    pixmap: skia::Pixmap,
    transform: skia::Transform,
}

impl Canvas for Raster {
    fn begin(&mut self, view: View, paper: Colour) {
        self.pixmap.fill(colour(paper));
        self.transform =
            skia::Transform::from_row(view.scale, 0.0, 0.0, view.scale, view.origin.x, view.origin.y);
    }

    fn fill(&mut self, path: &Path, paint: Paint<'_>) {
        if let (Some(path), Some(shader)) = (outline(path), shader(paint)) {
            let paint = skia::Paint { shader, ..skia::Paint::default() };
            self.pixmap.fill_path(&path, &paint, skia::FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, path: &Path, ink: Colour, width: f32) {
        let Some(path) = outline(path) else { return };
        let paint = skia::Paint { shader: skia::Shader::SolidColor(colour(ink)), ..skia::Paint::default() };
        let stroke = skia::Stroke {
            width,
            line_cap: skia::LineCap::Round,
            line_join: skia::LineJoin::Round,
            ..Default::default()
        };
        self.pixmap.stroke_path(&path, &paint, &stroke, self.transform, None);
    }

    fn image(&mut self, _layer: usize, bitmap: &mut Bitmap, far_corner: Vec2) {
        let (width, height) = bitmap.size();
        let Some(mut image) = skia::Pixmap::new(width as u32, height as u32) else { return };
        for (out, &[r, g, b, a]) in image.pixels_mut().iter_mut().zip(bitmap.pixels()) {
            *out = skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let paint = skia::PixmapPaint { quality: skia::FilterQuality::Bilinear, ..Default::default() };
        let stretch = self.transform.pre_scale(far_corner.x / width as f32, far_corner.y / height as f32);
        self.pixmap.draw_pixmap(0, 0, image.as_ref(), &paint, stretch, None);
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
