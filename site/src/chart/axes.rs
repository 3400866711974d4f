//! Where a chart's axes lie in the window.

use paperwind_kit::plot::Plot;
use web_sys::{DomRect, Element};

use super::canvas::zoom;
use super::clip::share;
use super::draw::{Margins, PRECISION, has_rows};
use crate::browser::select_within;

pub struct Axes<'a> {
    plot: &'a Plot,
    /// The whole drawing, margins included.
    area: DomRect,
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl<'a> Axes<'a> {
    pub fn of(plot: &'a Plot, area: &Element) -> Self {
        let (scale, area) = (scale(area).unwrap_or(1.0), area.get_bounding_client_rect());
        let Margins { left, top, right, bottom } = Margins::of(plot);
        let [left, top, right, bottom] = [left, top, right, bottom].map(|margin| scale * f64::from(margin));
        let (width, height) = (area.width() - left - right, area.height() - top - bottom);
        Self { plot, left: area.left() + left, top: area.top() + top, width, height, area }
    }

    /// How far along the chart a place in the window is, as a share.
    pub fn along(&self, (x, y): (f64, f64)) -> f64 {
        if has_rows(self.plot) { (y - self.top) / self.height } else { (x - self.left) / self.width }
    }

    /// Where a value of the level axis is, across the window.
    pub fn across(&self, x: f32) -> Option<f64> {
        Some(self.left + share(&self.plot.x, x)? * self.width)
    }

    /// The style of a line from the top of the axes to their foot.
    pub fn rule_at(&self, x: f32) -> Option<String> {
        let height = 100.0 * self.height / self.area.height();
        Some(format!("{}; height: {height}%", self.place(self.across(x)?, self.top)))
    }

    /// The style that puts something on a point.
    pub fn dot_at(&self, (x, y): (f32, f32)) -> Option<String> {
        Some(self.place(self.across(x)?, self.top + (1.0 - share(&self.plot.y, y)?) * self.height))
    }

    /// In shares of the drawing, so that a mark keeps its place when that is resized.
    fn place(&self, x: f64, y: f64) -> String {
        let (left, top) = (x - self.area.left(), y - self.area.top());
        format!("left: {}%; top: {}%", 100.0 * left / self.area.width(), 100.0 * top / self.area.height())
    }
}

/// CSS pixels to each of the drawing's own. Of a printed chart's drawings, one at a time is shown.
fn scale(area: &Element) -> Option<f64> {
    if let Some(canvas) = area.query_selector("canvas").ok()? {
        return Some(zoom(&canvas));
    }
    let width = |drawing: &Element| drawing.get_bounding_client_rect().width();
    let shown = select_within(area, "svg").into_iter().find(|drawing| width(drawing) > 0.0)?;
    let units = js_sys::parse_float(shown.get_attribute("viewBox")?.split(' ').nth(2)?);
    Some(width(&shown) * f64::from(PRECISION) / units)
}
