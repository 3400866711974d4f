//! Sets a demo's picture, its colour bar and its message on one canvas, one under another.

use paperwind_site::browser::select_within;
use web_sys::{CanvasRenderingContext2d, DomRect, Element, HtmlCanvasElement};

use super::css::Style;
use super::tracing::Tracer;
use crate::files::new_canvas;
use crate::prelude::*;

const PICTURE: &str = ".stage";
const UNDER_PICTURE: &str = ".scale, .message";

#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    Picture,
    /// It keeps room for a message that may come.
    Film,
}

impl Shot {
    /// In pixels.
    fn longest_side(self) -> f64 {
        match self {
            // A phone may refuse a larger canvas.
            Self::Picture => 4096.0,
            // Larger video costs the demo its frame rate.
            Self::Film => 1280.0,
        }
    }
}

pub struct Camera {
    figure: Element,
    shot: Shot,
    /// The canvas's pixels to a CSS pixel, at the first frame.
    scale: f64,
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Camera {
    /// It has taken its first frame.
    pub fn new(figure: &Element, shot: Shot) -> Option<Self> {
        let (canvas, context) = new_canvas()?;
        let (width, height) = extent(&parts(figure, shot));
        let scale = window().device_pixel_ratio().min(shot.longest_side() / width.max(height));
        // Video encoders want even sides.
        let side = |length: f64| (length * scale) as u32 / 2 * 2;
        canvas.set_width(side(width));
        canvas.set_height(side(height));
        let camera = Self { figure: figure.clone(), shot, scale, canvas, context };
        camera.expose()?;
        Some(camera)
    }

    /// A film cannot change its size, so if the parts have changed theirs they are fitted to it.
    pub fn expose(&self) -> Option<()> {
        let (context, parts) = (&self.context, parts(&self.figure, self.shot));
        let (frame_width, frame_height) = (f64::from(self.canvas.width()), f64::from(self.canvas.height()));
        context.reset_transform().ok()?;
        context.set_fill_style_str(Style::of(&self.figure)?.get("--panel").trim());
        context.fill_rect(0.0, 0.0, frame_width, frame_height);

        let (width, height) = extent(&parts);
        // The picture stays sharp by lying pixel on pixel, though making the sides even may have cut one off.
        let is_as_first =
            (self.scale * width - frame_width).abs().max((self.scale * height - frame_height).abs()) < 2.0;
        let scale = if is_as_first { self.scale } else { (frame_width / width).min(frame_height / height) };
        let margin = |frame: f64, length: f64| ((frame - scale * length) / 2.0).max(0.0).floor();
        let mut top = margin(frame_height, height);
        for (part, bounds) in &parts {
            let (x, y) = (margin(frame_width, bounds.width()) - scale * bounds.x(), top - scale * bounds.y());
            context.set_transform(scale, 0.0, 0.0, scale, x, y).ok()?;
            Tracer { context, scale }.trace(part)?;
            top += (scale * bounds.height()).round();
        }
        Some(())
    }
}

fn parts(figure: &Element, shot: Shot) -> Vec<(Element, DomRect)> {
    let is_blank = |part: &Element| part.text_content().unwrap_or_default().is_empty();
    let under =
        select_within(figure, UNDER_PICTURE).into_iter().filter(|part| shot == Shot::Film || !is_blank(part));
    let parts = select_within(figure, PICTURE).into_iter().chain(under);
    parts.map(|part| (part.clone(), part.get_bounding_client_rect())).collect()
}

/// The width and height of the parts together, in CSS pixels.
fn extent(parts: &[(Element, DomRect)]) -> (f64, f64) {
    let boxes = || parts.iter().map(|(_, bounds)| bounds);
    (boxes().map(DomRect::width).fold(0.0, f64::max), boxes().map(DomRect::height).sum())
}
