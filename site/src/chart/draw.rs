use paperwind_kit::plot::{Ink, Mark, Plot, Series};
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::clip;
use super::ruler::Ruler;

/// Plotters rounds to whole units, so a chart is drawn with this many to a CSS pixel.
pub const PRECISION: u32 = 4;

pub(super) const FONT: &str = "Source Sans, sans-serif";
const FONT_SIZE: u32 = 13 * PRECISION;
const UNIT: i32 = PRECISION as i32;

type Area<DB> = DrawingArea<DB, Cartesian2d<Ruler, Ruler>>;
pub(super) type Drawn<DB> = Result<(), DrawingAreaErrorKind<<DB as DrawingBackend>::ErrorType>>;

/// Whether it is a ranking or a bar chart, with names in place of an upright axis.
pub fn has_rows(plot: &Plot) -> bool {
    !(plot.rows.is_empty() && plot.bars.is_empty())
}

/// From a drawing's edges to its axes, in CSS pixels.
pub struct Margins {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Margins {
    pub fn of(plot: &Plot) -> Self {
        Self { left: if has_rows(plot) { 4 } else { 38 }, top: 11, right: 12, bottom: 20 }
    }
}

/// Draws axes, guides and series. A plot whose axes have no length draws nothing.
pub fn draw<DB: DrawingBackend>(
    root: &DrawingArea<DB, Shift>,
    plot: &Plot,
    colour: &dyn Fn(Ink) -> RGBColor,
) -> Drawn<DB> {
    let (Some(x_span), Some(y_span)) = (clip::span(&plot.x), clip::span(&plot.y)) else { return Ok(()) };
    let (width, height) = root.dim_in_pixel();
    let text = |ink| (FONT, FONT_SIZE).into_font().color(&colour(ink));
    let (is_ranking, margins) = (has_rows(plot), Margins::of(plot));
    let mut chart = ChartBuilder::on(root)
        .margin_top(margins.top * PRECISION)
        .margin_right(margins.right * PRECISION)
        .margin_left(if is_ranking { margins.left * PRECISION } else { 0 })
        .x_label_area_size(margins.bottom * PRECISION)
        .y_label_area_size(if is_ranking { 0 } else { margins.left * PRECISION })
        .build_cartesian_2d(Ruler::new(&plot.x, x_span.clone()), Ruler::new(&plot.y, y_span.clone()))?;
    let mut mesh = chart.configure_mesh();
    if is_ranking { mesh.disable_y_mesh() } else { mesh.disable_x_mesh() }
        .max_light_lines(0)
        .x_labels((width / (44 * PRECISION)).clamp(3, 11) as usize)
        .y_labels((height / (26 * PRECISION)).clamp(4, 7) as usize)
        .set_all_tick_mark_size(3 * PRECISION)
        .bold_line_style(colour(Ink::Rule).mix(0.6).stroke_width(PRECISION))
        .axis_style(colour(Ink::Rule).stroke_width(PRECISION))
        .label_style(text(Ink::Muted))
        .draw()?;

    let area = chart.plotting_area();
    let guide = |ends: [(f64, f64); 2], ink| {
        DashedPathElement::new(ends, 5 * UNIT, 3 * UNIT, colour(ink).stroke_width(PRECISION))
    };
    // Labels are drawn last, over any curve that crosses them. The canvas and the stylesheet clear a rim round each.
    let mut labels = Vec::new();
    let mut label = |words: &str, ink, at: (f64, f64), side, offset| {
        let style = text(ink).pos(Pos::new(side, VPos::Bottom));
        labels.push(EmptyElement::at(at) + Text::new(words.to_string(), offset, style));
    };
    let depth = |at| clip::position(&plot.y, at).map(|y| area.map_coordinate(&(x_span.end, y)).1);
    for level in &plot.levels {
        let Some((y, own)) = clip::position(&plot.y, level.at).zip(depth(level.at)) else { continue };
        // A label goes under its line if the next line up would run through it.
        let mut others = plot.levels.iter().filter_map(|other| depth(other.at));
        let is_crowded = others.any(|other| (1..FONT_SIZE as i32).contains(&(own - other)));
        let drop = if is_crowded { 14 * UNIT } else { -UNIT };
        area.draw(&guide([(x_span.start, y), (x_span.end, y)], level.ink))?;
        label(&level.label, level.ink, (x_span.end, y), HPos::Right, (0, drop));
    }
    for (index, moment) in plot.moments.iter().enumerate() {
        let Some(x) = clip::position(&plot.x, moment.at) else { continue };
        let (side, nudge) =
            if x > x_span.start.midpoint(x_span.end) { (HPos::Right, -3) } else { (HPos::Left, 3) };
        let lift = 3 + 14 * (index % 3) as i32;
        area.draw(&guide([(x, y_span.start), (x, y_span.end)], moment.ink))?;
        label(&moment.label, moment.ink, (x, y_span.start), side, (nudge * UNIT, -lift * UNIT));
    }
    for (rank, (name, low, high)) in plot.rows.iter().enumerate() {
        let Some((low, high)) = clip::position(&plot.x, *low).zip(clip::position(&plot.x, *high)) else {
            continue;
        };
        let ends = [low, high].map(|x| (x, -(rank as f64)));
        area.draw(&PathElement::new(ends, colour(Ink::Wind).stroke_width(8 * PRECISION)))?;
        for end in ends {
            area.draw(&Circle::new(end, 4 * UNIT, colour(Ink::Wind).filled()))?;
        }
        let has_room_left = low > x_span.start.midpoint(x_span.end);
        let (end, side, nudge) =
            if has_room_left { (ends[0], HPos::Right, -9) } else { (ends[1], HPos::Left, 9) };
        label(name, Ink::Text, end, side, (nudge * UNIT, 8 * UNIT));
    }
    for (rank, (name, ink, length)) in plot.bars.iter().enumerate() {
        let start = (x_span.start, -(rank as f64));
        label(name, *ink, start, HPos::Left, (0, -5 * UNIT));
        if let Some(end) = clip::position(&plot.x, *length) {
            area.draw(&PathElement::new([start, (end, start.1)], colour(*ink).stroke_width(8 * PRECISION)))?;
        }
    }
    for series in &plot.series {
        draw_series(area, plot, series, colour(series.ink))?;
    }
    labels.iter().try_for_each(|label| area.draw(label))
}

pub(super) fn draw_series<DB: DrawingBackend>(
    area: &Area<DB>,
    plot: &Plot,
    series: &Series,
    colour: RGBColor,
) -> Drawn<DB> {
    let (thick, thin) = (colour.stroke_width(9 * PRECISION / 4), colour.stroke_width(5 * PRECISION / 4));
    for run in clip::runs(&series.points, &plot.x, &plot.y) {
        if plot.has_dots {
            run.iter().try_for_each(|&at| area.draw(&Circle::new(at, 3 * UNIT, colour.filled())))?;
        }
        let mut points = run.iter().copied();
        let outline = |at: (f64, f64), corners: &[(i32, i32)]| {
            let round = corners.iter().chain(&corners[..2]).map(|corner| (corner.0 * UNIT, corner.1 * UNIT));
            area.draw(&(EmptyElement::at(at) + PathElement::new(round.collect::<Vec<_>>(), thin)))
        };
        match series.mark {
            Mark::Discs => {
                points.try_for_each(|at| area.draw(&Circle::new(at, 5 * UNIT, colour.filled())))?
            }
            Mark::Rings => points.try_for_each(|at| area.draw(&Circle::new(at, 9 * UNIT, thin)))?,
            Mark::Hoops => points.try_for_each(|at| area.draw(&Circle::new(at, 7 * UNIT / 2, thin)))?,
            Mark::Crosses => points.try_for_each(|at| area.draw(&Cross::new(at, 4 * UNIT, thick)))?,
            Mark::Squares => points.try_for_each(|at| outline(at, &[(-3, -3), (3, -3), (3, 3), (-3, 3)]))?,
            Mark::Diamonds => points.try_for_each(|at| outline(at, &[(0, -5), (5, 0), (0, 5), (-5, 0)]))?,
            Mark::Triangles => points.try_for_each(|at| outline(at, &[(0, -5), (5, 4), (-5, 4)]))?,
            _ if run.len() == 1 => area.draw(&Circle::new(run[0], 2 * UNIT, colour.filled()))?,
            Mark::Solid => area.draw(&PathElement::new(run.clone(), thick))?,
            Mark::Thin => area.draw(&PathElement::new(run.clone(), thin))?,
            Mark::Band => {
                area.draw(&PathElement::new(run.clone(), colour.mix(0.35).stroke_width(6 * PRECISION)))?
            }
            Mark::Dashed => area.draw(&DashedPathElement::new(points, 8 * UNIT, 5 * UNIT, thick))?,
            Mark::Dotted => area.draw(&DashedPathElement::new(points, 2 * UNIT, 4 * UNIT, thick))?,
        }
    }
    Ok(())
}
