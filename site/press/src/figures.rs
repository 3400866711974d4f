//! The printed forms of charts, tables and demos.

use paperwind_kit::plot::{Ink, Plot};
use paperwind_scenes::tables::{Digits, Rows};
use paperwind_site::chart::{self, PRECISION};
use paperwind_site::page::{Figure, Still};
use paperwind_site::request::Request;
use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, DrawingAreaErrorKind, IntoDrawingArea, RGBColor, SVGBackend, WHITE};

use crate::compact::compact;
use crate::prelude::*;
use crate::{citation, plots};

/// A class for the stylesheet, and a size in CSS pixels.
pub type Format = (&'static str, u32, u32);

pub const IN_TEXT: &[Format] = &[("on-wide", 660, 320), ("on-narrow", 330, 250)];
pub const BESIDE_DEMO: &[Format] = &[("", 360, 180)];

pub fn figure(plot: &Plot, formats: &[Format]) -> Result<Figure> {
    let drawings: String = formats.iter().map(|&format| svg(plot, format)).collect::<Result<_>>()?;
    let packed_plot = postcard::to_allocvec(plot)?;
    // A demo's chart gets its numbers from the engine.
    let note = match formats {
        BESIDE_DEMO if chart::has_rows(plot) => "data-bars ".into(),
        BESIDE_DEMO => String::new(),
        _ => format!(r#"data-plot="{}" "#, plots::path(&packed_plot)),
    };
    let drawings = drawings.replacen("aria-hidden", &format!("{note}aria-hidden"), 1);
    Ok(Figure { packed_plot, ..Figure::of(plot, drawings) })
}

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// The view box of a drawing of this many CSS pixels, and what lies within its `svg` element.
fn drawing(
    width: u32,
    height: u32,
    draw: impl Fn(&DrawingArea<SVGBackend<'_>, Shift>) -> Drawn,
) -> Result<[String; 2]> {
    let (mut svg, size) = (String::new(), (width * PRECISION, height * PRECISION));
    // The backend closes its element when it is dropped.
    draw(&SVGBackend::with_string(&mut svg, size).into_drawing_area())?;
    let shapes = svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
    Ok([format!("0 0 {} {}", size.0, size.1), shapes.context("plotters writes an svg element")?.0.into()])
}

/// Plotters wants fixed colours, so each ink is drawn as a stand-in and then swapped for its CSS variable.
fn svg(plot: &Plot, (class, width, height): Format) -> Result<String> {
    let height = if plot.rows.is_empty() { height } else { 40 + 21 * plot.rows.len() as u32 };
    let stand_in = |ink| RGBColor(1, 2, ink as u8);
    let [view, shapes] = drawing(width, height, |area| chart::draw(area, plot, &stand_in))?;
    let inked = Ink::ALL.iter().fold(compact(&shapes), |shapes, &(ink, name)| {
        shapes.replace(&format!("#0102{:02X}", ink as u8), &format!("var(--ink-{name})"))
    });
    // With its shape stated, the browser need not lay a drawing out until it is near the screen.
    let shape = format!(r#"viewBox="{view}" style="aspect-ratio: {width} / {height}""#);
    Ok(format!(r#"<svg class="{class}" {shape} aria-hidden="true">{inked}</svg>"#))
}

/// A chart as a file of its own, in the light theme's inks.
pub fn poster(table: &Table) -> Result<String> {
    let inks = Ink::ALL.iter().map(|(_, name)| {
        let (_, rest) =
            include_str!("../../../style/tokens.css").split_once(&format!("--ink-{name}: var(--light, #"))?;
        let [_, red, green, blue] = u32::from_str_radix(rest.get(..6)?, 16).ok()?.to_be_bytes();
        Some(RGBColor(red, green, blue))
    });
    let inks = inks.collect::<Option<Vec<_>>>().context("tokens.css lacks an ink")?;
    let (plot, title) = (table.plot(), tag!(title, table.spec.title));
    let (width, height) = chart::poster_size(&plot);
    let [view, shapes] = drawing(width, height, |area| {
        area.fill(&WHITE)?;
        chart::draw_poster(area, &plot, &credit(table), &|ink| inks[ink as usize])
    })?;
    let shape = format!(r#"width="{width}" height="{height}" viewBox="{view}""#);
    Ok(format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {shape}>{title}{shapes}</svg>\n"))
}

fn credit(table: &Table) -> String {
    let TableSpec { title, name, .. } = table.spec;
    format!("Paperwind, “{title}” (table {name}), engine {ENGINE_VERSION}. CC BY 4.0.")
}

/// A table folded away with its method, and its downloads beside it.
pub fn data(table: &Table, summary: &str, more: Markup, root: &str) -> Markup {
    let (spec, name) = (table.spec, table.spec.name);
    let headings = spec.columns.iter().map(|column| markup![column.name, " ", tag!(small, column.unit)]);
    let rows = table.rows.iter().map(|row| {
        (None, spec.columns.iter().zip(row).map(|(column, &cell)| column.show(cell).into()).collect())
    });
    let is_numeric = |column: usize| spec.columns[column].digits != Digits::Words;
    let download = |ending: &str| {
        let (kind, href) = (ending.to_uppercase(), format!("{root}data/{name}.{ending}"));
        tag!(a["href" = href, "download" = "", "aria-label" = format!("{kind}: {}", spec.title)], &kind)
    };
    let command = code(&format!("paperwind table {name}"));
    let folded = [
        tag!(summary, summary),
        markup![tag!(p, spec.method, more), html::table(spec.title, headings, &is_numeric, rows.collect())]
            .then(recompute(spec, root)),
        tag!(p, "Engine ", ENGINE_VERSION, ". At the command line: ", command),
        for_spreadsheet(&format!("{root}data/{name}.csv")),
        citation::of_table(spec),
    ];
    markup![
        tag!(details["class" = "data", "id" = format!("table-{name}")], Markup::join(folded.into(), "\n"), "\n"),
        tag!(span["class" = "download"], download("csv"), " ", download("svg")),
    ]
}

pub fn for_spreadsheet(csv: &str) -> Markup {
    let button = tag!(button["type" = "button", "data-errand" = Request::Paste { csv: csv.into() }.attribute()], "For a spreadsheet");
    tag!(div["class" = "recompute live-only"], button, tag!(div))
}

fn recompute(spec: &TableSpec, root: &str) -> Markup {
    if let Rows::Measured(_) = spec.rows {
        let yours = link(&format!("{root}device/"), "Time your own device");
        return tag!(p, "No two timings agree, so this cannot be recomputed. ", yours, ".");
    }
    let warning =
        spec.slow_runs().map(|_| tag!(p, "This one is slow: it may take your device a few minutes."));
    tag!(
        div["class" = "recompute live-only"],
        warning.unwrap_or_default(),
        tag!(button["type" = "button", "data-errand" = Request::Recompute { table: spec.name.into() }.attribute()], "Recompute"),
        tag!(div),
    )
}

pub fn still(id: &str) -> Still {
    Still { light: format!("stills/{id}-light.webp"), dark: format!("stills/{id}-dark.webp") }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::plot::{Axis, Mark, Series};

    use super::*;

    /// How many lines and dots a series of these points draws.
    fn marks(points: &[(f32, f32)]) -> (usize, usize) {
        let series = Series::new("", Ink::Wind, Mark::Solid, points.iter().copied());
        let plot = Plot::new(Axis::linear("", 0.0, 4.0), Axis::log("", 0.1, 10.0), vec![series]);
        let drawing = svg(&plot, BESIDE_DEMO[0]).unwrap();
        let ours =
            |name| drawing.split('<').filter(move |tag| tag.starts_with(name) && tag.contains("--ink-wind"));
        (ours("path").map(|path| path.matches('M').count()).sum(), ours("circle").count())
    }

    #[test]
    fn awkward_data_draws_only_what_is_there() {
        assert_eq!(marks(&[]), (0, 0));
        assert_eq!(marks(&[(1.0, 1.0)]), (0, 1));
        assert_eq!(marks(&[(1.0, 1.0), (2.0, 1.0)]), (1, 0));
        assert_eq!(marks(&[(0.0, 1.0), (1.0, 2.0), (2.0, f32::NAN), (3.0, 1.0), (4.0, 0.0)]), (1, 1));
    }
}
