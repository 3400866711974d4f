//! The painters' canvas, in the browser.

use std::cell::LazyCell;

use js_sys::{Object, Reflect};
use paperwind_core::Vec2;
use paperwind_paint::{Bitmap, Canvas, Colour, Paint, Path, Region, Segment, View};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

/// Beyond this many pixels a picture costs more to paint than the eye gains.
const MOST_PIXELS: f64 = 4.2e6;

pub struct Surface {
    /// An opaque canvas starts black, which would hide the still. So it is not opened until the first picture.
    screen: LazyCell<Sheet, Box<dyn FnOnce() -> Sheet>>,
    /// The browser's copy of each bitmap.
    layers: Vec<Sheet>,
    /// At full sharpness. Resizing wipes a canvas, so it waits for the next picture.
    size: (u32, u32),
}

struct Sheet {
    canvas: OffscreenCanvas,
    context: Context,
}

impl Sheet {
    /// The browser copies an opaque canvas to the screen, which is quicker than blending it.
    fn new(canvas: OffscreenCanvas, is_opaque: bool) -> Self {
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &(!is_opaque).into()).unwrap_throw();
        let context = canvas.get_context_with_context_options("2d", &options).unwrap_throw();
        Self { context: context.unwrap_throw().unchecked_into(), canvas }
    }

    fn fit(&self, (width, height): (u32, u32)) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
    }
}

impl Surface {
    pub fn new(canvas: OffscreenCanvas) -> Self {
        let size = (canvas.width(), canvas.height());
        Self { size, screen: LazyCell::new(Box::new(|| Sheet::new(canvas, true))), layers: Vec::new() }
    }

    /// Sizes the canvas for a picture at this share of its full width, and gives that size.
    pub fn prepare(&mut self, sharpness: f32) -> (u32, u32) {
        let side = |pixels: u32| ((pixels as f32 * sharpness) as u32).max(1);
        let size = (side(self.size.0), side(self.size.1));
        self.screen.fit(size);
        size
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let shrink = (MOST_PIXELS / (f64::from(width) * f64::from(height))).sqrt().min(1.0);
        let side = |pixels: u32| ((f64::from(pixels) * shrink) as u32).max(1);
        self.size = (side(width), side(height));
    }

    pub fn empty_layers(&self) {
        self.layers.iter().for_each(|layer| layer.fit((1, 1)));
    }

    fn trace(&self, path: &Path, is_filled: bool) -> &Context {
        let context = &self.screen.context;
        context.begin_path();
        for &segment in path.segments() {
            match segment {
                Segment::Move(to) => context.move_to(to.x.into(), to.y.into()),
                Segment::Line(to) => context.line_to(to.x.into(), to.y.into()),
                Segment::Cubic(a, b, to) => {
                    let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(f64::from);
                    context.bezier_curve_to(ax, ay, bx, by, x, y);
                }
                // A fill closes each outline itself, and Chromium's `closePath` slows as the path grows.
                Segment::Close if is_filled => {}
                Segment::Close => context.close_path(),
            }
        }
        context
    }
}

impl Canvas for Surface {
    fn begin(&mut self, view: View, paper: Colour) {
        let Sheet { canvas, context } = &*self.screen;
        let [scale, x, y] = [view.scale, view.origin.x, view.origin.y].map(f64::from);
        context.restore();
        context.reset_transform().unwrap_throw();
        context.set_fill_style_str(&paper.css());
        context.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        context.set_transform(scale, 0.0, 0.0, scale, x, y).unwrap_throw();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.save();
    }

    fn window(&mut self, corner: Vec2, size: Vec2) {
        let context = &self.screen.context;
        context.restore();
        context.save();
        context.translate(corner.x.into(), corner.y.into()).unwrap_throw();
        context.begin_path();
        context.rect(0.0, 0.0, size.x.into(), size.y.into());
        context.clip();
    }

    fn fill(&mut self, path: &Path, paint: Paint<'_>) {
        let context = self.trace(path, true);
        let use_gradient = |gradient: CanvasGradient, stops: &[(f32, Colour)]| {
            stops.iter().for_each(|&(at, colour)| gradient.add_color_stop(at, &colour.css()).unwrap_throw());
            context.set_fill_style_canvas_gradient(&gradient);
        };
        match paint {
            Paint::Solid(colour) => context.set_fill_style_str(&colour.css()),
            Paint::Linear { from, to, stops } => {
                let [from_x, from_y, to_x, to_y] = [from.x, from.y, to.x, to.y].map(f64::from);
                use_gradient(context.create_linear_gradient(from_x, from_y, to_x, to_y), stops);
            }
            Paint::Radial { centre, radius, stops } => {
                let [x, y, radius] = [centre.x, centre.y, radius.max(0.0)].map(f64::from);
                use_gradient(context.create_radial_gradient(x, y, 0.0, x, y, radius).unwrap_throw(), stops);
            }
        }
        context.fill();
    }

    fn stroke(&mut self, path: &Path, colour: Colour, width: f32) {
        if path.segments().is_empty() || colour.alpha == 0.0 {
            return;
        }
        let context = self.trace(path, false);
        context.set_stroke_style_str(&colour.css());
        context.set_line_width(width.into());
        context.stroke();
    }

    fn image(&mut self, layer: usize, bitmap: &mut Bitmap, far_corner: Vec2) {
        let (width, height) = bitmap.size();
        if width * height == 0 {
            return;
        }
        while self.layers.len() <= layer {
            self.layers.push(Sheet::new(OffscreenCanvas::new(1, 1).unwrap_throw(), false));
        }
        let sheet = &self.layers[layer];
        sheet.fit((width as u32, height as u32));
        let changed = bitmap.take_changed().filter(|part| !part.columns.is_empty() && !part.rows.is_empty());
        if let Some(Region { columns, rows }) = changed {
            let (x, y, wide) = (columns.start as f64, rows.start as f64, columns.len() as u32);
            let lines: Vec<_> = rows.map(|y| &bitmap.pixels()[y * width..][columns.clone()]).collect();
            // An `ImageData` only looks at these, so they must outlive it.
            let pixels = lines.concat();
            let data = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), wide);
            sheet.context.put_image_data(&data.unwrap_throw(), x, y).unwrap_throw();
        }
        // Without a graphics card, stretching clear pixels costs as much as any others.
        let Some(Region { columns, rows }) = bitmap.inked() else { return };
        let [x, y, wide, high] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|pixels| pixels as f64);
        let (across, down) =
            (f64::from(far_corner.x) / width as f64, f64::from(far_corner.y) / height as f64);
        let (to_x, to_y, to_wide, to_high) = (x * across, y * down, wide * across, high * down);
        let draw = Context::draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh;
        draw(&self.screen.context, &sheet.canvas, x, y, wide, high, to_x, to_y, to_wide, to_high)
            .unwrap_throw();
    }
}
