//! A chart that stands alone in a file, so it draws its own heading, legend and axis label.

use paperwind_kit::plot::{Axis, Ink, Mark, Plot, Series};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::draw::{Drawn, FONT, PRECISION, draw, draw_series};
use super::ruler::Ruler;

const WIDTH: u32 = 720;
const HEAD: u32 = 62;
const FOOT: u32 = 54;
const KEY_LINE: u32 = 20;

/// In CSS pixels.
pub fn poster_size(plot: &Plot) -> (u32, u32) {
    (WIDTH, head(plot) + FOOT + (40 + 21 * plot.rows.len() as u32).max(340))
}

fn head(plot: &Plot) -> u32 {
    HEAD + keys(plot).last().map_or(0, |&(.., drop)| drop)
}

/// The legend's series, each with its left edge and how far it is below the first line.
fn keys(plot: &Plot) -> Vec<(&Series, u32, u32)> {
    let (mut keys, mut left, mut drop) = (Vec::new(), 16, 0);
    for series in plot.series.iter().filter(|_| plot.series.len() > 1) {
        let width = 44 + 7 * series.name.chars().count() as u32;
        if left + width > WIDTH && !keys.is_empty() {
            (left, drop) = (16, drop + KEY_LINE);
        }
        keys.push((series, left, drop));
        left += width;
    }
    keys
}

pub fn draw_poster<DB: DrawingBackend>(
    root: &DrawingArea<DB, Shift>,
    plot: &Plot,
    credit: &str,
    colour: &dyn Fn(Ink) -> RGBColor,
) -> Drawn<DB> {
    let (units, (_, height)) = (|pixels: u32| pixels * PRECISION, poster_size(plot));
    let write = |words: &str, size: u32, ink, side, (x, y): (u32, u32)| {
        let style = (FONT, units(size)).into_font().color(&colour(ink)).pos(Pos::new(side, VPos::Center));
        root.draw_text(words, &style, (units(x) as i32, units(y) as i32))
    };
    write(&plot.y.label, 17, Ink::Text, HPos::Left, (16, 22))?;
    write(&plot.x.label, 13, Ink::Muted, HPos::Center, (WIDTH / 2, height - FOOT + 14))?;
    write(credit, 11, Ink::Muted, HPos::Right, (WIDTH - 16, height - 14))?;

    let unit = Axis::linear("", 0.0, 1.0);
    let frame = Plot::new(unit.clone(), unit, Vec::new());
    for (series, left, drop) in keys(plot) {
        let is_line =
            matches!(series.mark, Mark::Solid | Mark::Dashed | Mark::Dotted | Mark::Thin | Mark::Band);
        let points = if is_line { vec![(0.0, 0.5), (1.0, 0.5)] } else { vec![(0.5, 0.5)] };
        let corner = root.clone().shrink((units(left), units(38 + drop)), (units(22), units(20)));
        let sample = ChartBuilder::on(&corner)
            .build_cartesian_2d(Ruler::new(&frame.x, 0.0..1.0), Ruler::new(&frame.y, 0.0..1.0))?;
        let short = Series { points, ..series.clone() };
        draw_series(sample.plotting_area(), &frame, &short, colour(series.ink))?;
        write(&series.name, 13, series.ink, HPos::Left, (left + 28, 48 + drop))?;
    }
    draw(&root.margin(units(head(plot)), units(FOOT), units(12), units(8)), plot, colour)
}
