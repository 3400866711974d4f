//! A live chart: plotters-canvas, sharp at any pixel ratio and coloured by the stylesheet.

use leptos::html;
use leptos::prelude::*;
use paperwind_kit::plot::{Ink, Plot};
use plotters::prelude::{IntoDrawingArea, RGBColor};
use plotters_backend::text_anchor::VPos;
use plotters_backend::{
    BackendColor, BackendCoord as Point, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, Element, Event, HtmlCanvasElement};

use super::draw::{PRECISION, draw};
use super::poster::{draw_poster, poster_size};
use crate::browser::{Size, listen, observe_size, root_element};
use crate::theme::Theme;

/// Of a chart's legend, in CSS pixels.
const USUAL_TYPE_SIZE: f64 = 13.6;

/// How far round a label's letters the curves are rubbed out, in CSS pixels.
const LABEL_RIM: f64 = 2.5;

/// How much of the background is mixed into a quiet ink.
const PALENESS: f32 = 0.3;

/// The `quiet` inks are drawn paler.
#[component]
pub fn LiveCanvas(
    plot: Signal<Option<Plot>>,
    #[prop(optional)] quiet: Signal<Vec<Ink>>,
    theme: Theme,
) -> impl IntoView {
    let (node, size) = (NodeRef::<html::Canvas>::new(), RwSignal::new(None));
    node.on_load(move |canvas| {
        let element = canvas.clone();
        observe_size(&canvas, move |measured| size.set(Some(zoomed(&element, measured))));
        listen(&canvas, "contextrestored", move |_: Event| size.notify());
        listen(&document().fonts(), "loadingdone", move |_: Event| size.notify());
    });
    // Reading the stylesheet's colours is slow, so they are kept until the theme changes.
    let palette = Memo::new(move |_| {
        theme.track();
        node.get().map(|canvas| Palette::of(&canvas))
    });
    Effect::new(move || {
        if let Some((canvas, size)) = node.get().zip(size.get())
            && let Some(plot) = plot.get()
            && let Some(palette) = palette.get()
            && let Some(backend) = blank(&canvas, size)
        {
            let quiet = quiet.get();
            let colour =
                |ink| if quiet.contains(&ink) { palette.pale(ink) } else { palette.inks[ink as usize] };
            _ = draw(&backend.into_drawing_area(), &plot, &colour);
        }
    });
    view! { <canvas node_ref=node></canvas> }
}

/// Only paper shows it, so it has the light inks and a size of its own.
#[component]
pub fn PaperCanvas(plot: Plot) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    node.on_load(move |canvas| {
        let palette = Palette::of(&canvas);
        if let Some(backend) = blank(&canvas, Size { width: 660.0, height: 240.0, ratio: 2.5 }) {
            _ = draw(&backend.into_drawing_area(), &plot, &|ink| palette.inks[ink as usize]);
        }
    });
    view! { <canvas node_ref=node class="for-paper"></canvas> }
}

/// A chart grows with the type round it: it is drawn as a smaller one, with more pixels to each unit.
pub fn zoom(canvas: &Element) -> f64 {
    let style = window().get_computed_style(canvas).ok().flatten();
    let type_size = style.and_then(|style| style.get_property_value("font-size").ok());
    type_size.map_or(1.0, |text| js_sys::parse_float(&text) / USUAL_TYPE_SIZE).max(1.0)
}

fn zoomed(canvas: &Element, size: Size) -> Size {
    let zoom = zoom(canvas);
    Size { width: size.width / zoom, height: size.height / zoom, ratio: size.ratio * zoom }
}

#[derive(Clone, PartialEq)]
struct Palette {
    inks: [RGBColor; Ink::ALL.len()],
    panel: RGBColor,
}

impl Palette {
    fn of(element: &Element) -> Self {
        let style = window().get_computed_style(element).ok().flatten();
        let inks = Ink::ALL.map(|(_, name)| colour(style.as_ref(), &format!("--ink-{name}")));
        Self { inks, panel: colour(style.as_ref(), "--panel") }
    }

    fn pale(&self, ink: Ink) -> RGBColor {
        let mix =
            |ink: u8, panel: u8| (f32::from(ink) * (1.0 - PALENESS) + f32::from(panel) * PALENESS) as u8;
        let (ink, panel) = (self.inks[ink as usize], self.panel);
        RGBColor(mix(ink.0, panel.0), mix(ink.1, panel.1), mix(ink.2, panel.2))
    }
}

fn colour(style: Option<&CssStyleDeclaration>, property: &str) -> RGBColor {
    let text = style.and_then(|style| style.get_property_value(property).ok());
    let hex = u32::from_str_radix(text.unwrap_or_default().trim().trim_start_matches('#'), 16);
    let [_, red, green, blue] = hex.unwrap_or(0x808080).to_be_bytes();
    RGBColor(red, green, blue)
}

/// Draws a chart that stands alone, in the page's colours, on a clear canvas.
pub fn paint_poster(canvas: &HtmlCanvasElement, plot: &Plot, credit: &str) -> Option<()> {
    let ((width, height), palette) = (poster_size(plot), Palette::of(&root_element()));
    let backend = blank(canvas, Size { width: width.into(), height: height.into(), ratio: 2.0 })?;
    draw_poster(&backend.into_drawing_area(), plot, credit, &|ink| palette.inks[ink as usize]).ok()
}

fn blank(canvas: &HtmlCanvasElement, size: Size) -> Option<Scaled> {
    let (width, height) = size.pixels();
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let (precision, scale) = (f64::from(PRECISION), size.ratio / f64::from(PRECISION));
    let units = ((size.width * precision) as u32, (size.height * precision) as u32);
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0).ok()?;
    context.clear_rect(0.0, 0.0, f64::from(width) / scale, f64::from(height) / scale);
    context.set_line_join("round");
    Some(Scaled { canvas: CanvasBackend::with_canvas_object(canvas.clone())?, context, units })
}

/// Reports a size of our choosing, where plotters-canvas would report device pixels.
struct Scaled {
    canvas: CanvasBackend,
    context: CanvasRenderingContext2d,
    units: (u32, u32),
}

type Done<T = ()> = Result<T, DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

impl DrawingBackend for Scaled {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.units
    }

    fn ensure_prepared(&mut self) -> Done {
        Ok(())
    }

    fn present(&mut self) -> Done {
        Ok(())
    }

    fn draw_pixel(&mut self, point: Point, colour: BackendColor) -> Done {
        self.canvas.draw_pixel(point, colour)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: Point, to: Point, style: &S) -> Done {
        self.canvas.draw_line(from, to, style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = Point>>(&mut self, path: I, style: &S) -> Done {
        self.canvas.draw_path(path, style)
    }

    fn draw_circle<S: BackendStyle>(&mut self, centre: Point, radius: u32, style: &S, fill: bool) -> Done {
        self.canvas.draw_circle(centre, radius, style, fill)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: Point) -> Done {
        // Labels within the plot are anchored by their foot, and the numbers on its axes are not.
        if matches!(style.anchor().v_pos, VPos::Bottom) {
            // Drawing it once sets the font and the alignment that its rim needs.
            _ = self.context.set_global_composite_operation("destination-out");
            self.canvas.draw_text(text, style, at)?;
            self.context.set_stroke_style_str("black");
            self.context.set_line_width(2.0 * LABEL_RIM * f64::from(PRECISION));
            _ = self.context.stroke_text(text, at.0.into(), at.1.into());
            _ = self.context.set_global_composite_operation("source-over");
        }
        self.canvas.draw_text(text, style, at)
    }

    /// A guess is enough for placing labels, and measuring would make the browser lay the page out.
    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Done<(u32, u32)> {
        Ok(((0.5 * style.size() * text.chars().count() as f64) as u32, style.size() as u32))
    }
}
