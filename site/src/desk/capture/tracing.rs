//! Copies part of the page to a canvas, from the browser's own layout and styles. It knows nothing of what the part is for.
//!
//! **Guarantee.** Every word that shows is drawn in its place, font and colour, with its shadows and its background.
//!
//! **Weakness.** It leaves out borders, generated content, rotation and any gradient that is not linear with even stops.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, DomRect, Element, HtmlCanvasElement, Node, Range};

use super::css::{Style, colours, length};

/// Controls, hints on working them, and words for a screen reader are no part of a picture.
const LEFT_OUT: &str = ".live-only, .unseen";

/// How far down a line its letters stand, for a browser that cannot measure that.
const USUAL_BASELINE: f64 = 0.72;

/// Words that only cast a shadow are written this many CSS pixels away, or they would thicken the letters.
const OUT_OF_SIGHT: f64 = 5000.0;

/// The context's transform must take places in the window to places on the canvas.
pub struct Tracer<'a> {
    pub context: &'a CanvasRenderingContext2d,
    /// The canvas's pixels to a CSS pixel. Shadows take no notice of the transform.
    pub scale: f64,
}

impl Tracer<'_> {
    pub fn trace(&self, element: &Element) -> Option<()> {
        let style = Style::of(element)?;
        if style.get("display") == "none" {
            return Some(());
        }
        self.context.save();
        let traced = self.trace_shown(element, &style);
        self.context.restore();
        traced
    }

    fn trace_shown(&self, element: &Element, style: &Style) -> Option<()> {
        let (context, bounds) = (self.context, element.get_bounding_client_rect());
        let (x, y, width, height) = (bounds.x(), bounds.y(), bounds.width(), bounds.height());
        context.set_global_alpha(context.global_alpha() * style.number("opacity")?);
        if style.get("overflow-x") == "hidden" {
            context.begin_path();
            context.rect(x, y, width, height);
            context.clip();
        }
        let is_visible = style.get("visibility") == "visible";
        if is_visible {
            self.background(style, &bounds)?;
        }
        if let Some(canvas) = element.dyn_ref::<HtmlCanvasElement>() {
            let [width, height] = [width, height].map(|length| (length * self.scale).round() / self.scale);
            return context
                .draw_image_with_html_canvas_element_and_dw_and_dh(canvas, x, y, width, height)
                .ok();
        }
        for child in std::iter::successors(element.first_child(), Node::next_sibling) {
            match child.dyn_ref::<Element>() {
                Some(child) if !child.matches(LEFT_OUT).ok()? => self.trace(child)?,
                None if is_visible && child.node_type() == Node::TEXT_NODE => self.write(&child, style)?,
                _ => {}
            }
        }
        Some(())
    }

    fn background(&self, style: &Style, bounds: &DomRect) -> Option<()> {
        let (context, radius) = (self.context, style.number("border-top-left-radius").unwrap_or(0.0));
        let (corner, room) = ([bounds.x(), bounds.y()], [bounds.width(), bounds.height()]);
        let fill = |[x, y]: [f64; 2], [width, height]: [f64; 2]| {
            context.begin_path();
            context.round_rect_with_f64(x, y, width, height, radius).ok()?;
            context.fill();
            Some(())
        };
        context.set_fill_style_str(&style.get("background-color"));
        fill(corner, room)?;

        let image = style.get("background-image");
        let Some(stops) = image.strip_prefix("linear-gradient(") else { return Some(()) };
        let measure = |property, axis, whole| length(style.get(property).split(' ').nth(axis)?, whole);
        let size = [0, 1].map(|axis| measure("background-size", axis, room[axis]).unwrap_or(room[axis]));
        let [x, y] = [0, 1].map(|axis| {
            corner[axis] + measure("background-position", axis, room[axis] - size[axis]).unwrap_or(0.0)
        });
        let (end_x, end_y) = if stops.starts_with("90deg") { (x + size[0], y) } else { (x, y + size[1]) };
        let (gradient, stops) = (context.create_linear_gradient(x, y, end_x, end_y), colours(stops));
        for (index, (colour, _)) in stops.iter().enumerate() {
            gradient.add_color_stop(index as f32 / (stops.len() - 1).max(1) as f32, colour).ok()?;
        }
        context.set_fill_style_canvas_gradient(&gradient);
        fill([x, y], size)
    }

    fn write(&self, text: &Node, style: &Style) -> Option<()> {
        let (context, words) = (self.context, placed_words(text)?);
        context.set_font(&style.font());
        context.set_fill_style_str(&style.get("color"));
        let spacing = format!("{}px", style.number("letter-spacing").unwrap_or(0.0));
        _ = js_sys::Reflect::set(context, &"letterSpacing".into(), &spacing.into());
        let metrics = context.measure_text("x").ok()?;
        let (ascent, descent) = (metrics.font_bounding_box_ascent(), metrics.font_bounding_box_descent());
        let baseline =
            Some(ascent / (ascent + descent)).filter(|share| share.is_finite()).unwrap_or(USUAL_BASELINE);
        let write_all = |shift: f64| {
            words.iter().try_for_each(|(word, at)| {
                context.fill_text(word, at.x() + shift, at.y() + baseline * at.height()).ok()
            })
        };
        for (colour, lengths) in colours(&style.get("text-shadow")) {
            let pixels = |index| Some(self.scale * length(lengths.split(' ').nth(index)?, 0.0)?);
            context.set_shadow_color(colour);
            context.set_shadow_offset_x(pixels(0)? + self.scale * OUT_OF_SIGHT);
            context.set_shadow_offset_y(pixels(1)?);
            context.set_shadow_blur(pixels(2).unwrap_or(0.0));
            write_all(-OUT_OF_SIGHT)?;
        }
        context.set_shadow_color("transparent");
        write_all(0.0)
    }
}

/// Each word of a text, with the box that the browser gave it. So lines break and align just as on the page.
fn placed_words(text: &Node) -> Option<Vec<(String, DomRect)>> {
    let (range, mut placed, mut start) = (document().create_range().ok()?, Vec::new(), 0);
    for word in text.node_value()?.split(|letter: char| letter.is_ascii_whitespace()) {
        place(&range, text, word, start, &mut placed)?;
        start += units(word) + 1;
    }
    Some(placed)
}

fn place(
    range: &Range,
    text: &Node,
    word: &str,
    mut start: u32,
    placed: &mut Vec<(String, DomRect)>,
) -> Option<()> {
    range.set_start(text, start).ok()?;
    range.set_end(text, start + units(word)).ok()?;
    let boxes = range.get_client_rects()?;
    if boxes.length() > 1 && word.chars().count() > 1 {
        // It is broken over lines, so each letter is placed alone.
        for letter in word.chars().map(String::from) {
            place(range, text, &letter, start, placed)?;
            start += units(&letter);
        }
    } else if let Some(at) = boxes.item(boxes.length().saturating_sub(1)).filter(|_| !word.is_empty()) {
        placed.push((word.into(), at));
    }
    Some(())
}

/// Its length, as the DOM counts.
fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}
