//! The printed forms of charts, tables and demos.

use std::fmt::Write;

use anyhow::{Result, anyhow};
use html_escape::encode_text as text;
use paperwind_scenes::plot::{Ink, Plot};
use paperwind_scenes::tables::{Digits, Table};
use paperwind_scenes::{Spec, query};
use paperwind_site::chart::{self, Key, PRECISION};
use paperwind_site::page::{Figure, Still};
use plotters::prelude::{IntoDrawingArea, RGBColor, SVGBackend};

/// A class for the stylesheet, and a size in CSS pixels.
pub type Format = (&'static str, u32, u32);

pub const IN_TEXT: &[Format] = &[("on-wide", 660, 320), ("on-narrow", 330, 250)];
pub const BESIDE_DEMO: &[Format] = &[("", 360, 180)];

pub fn figure(plot: &Plot, formats: &[Format]) -> Result<Figure> {
    let keys = plot.series.iter().map(|series| Key {
        name: series.name.clone(),
        ink: series.ink,
        mark: series.mark,
    });
    Ok(Figure {
        heading: plot.y.label.clone(),
        x_label: plot.x.label.clone(),
        keys: if plot.series.len() > 1 { keys.collect() } else { Vec::new() },
        svg_html: formats.iter().map(|&format| svg(plot, format)).collect::<Result<_>>()?,
    })
}

/// Plotters wants fixed colours, so each ink is drawn as a stand-in and then swapped for its CSS variable.
fn svg(plot: &Plot, (class, width, height): Format) -> Result<String> {
    let height = if plot.rows.is_empty() { height } else { 40 + 21 * plot.rows.len() as u32 };
    let (mut drawing, size) = (String::new(), (width * PRECISION, height * PRECISION));
    let area = SVGBackend::with_string(&mut drawing, size).into_drawing_area();
    chart::draw(&area, plot, &|ink| RGBColor(1, 2, ink as u8))
        .and_then(|()| area.present())
        .map_err(|error| anyhow!("{error}"))?;
    drop(area);

    let shapes =
        drawing.split_once('>').map_or("</svg>", |(_, shapes)| shapes).replace(r#" opacity="1""#, "");
    let inked = Ink::ALL.iter().fold(shapes, |shapes, &(ink, name)| {
        shapes.replace(&format!("#0102{:02X}", ink as u8), &format!("var(--ink-{name})"))
    });
    Ok(format!(r#"<svg class="{class}" viewBox="0 0 {} {}" aria-hidden="true">{inked}"#, size.0, size.1))
}

pub fn data_table(table: &Table) -> String {
    let columns = table.spec.columns;
    let class = |digits| if digits == Digits::Words { "" } else { r#" class="number""# };
    let mut html = String::from("<table><thead><tr>");
    for column in columns {
        _ = write!(
            html,
            r#"<th scope="col"{}>{} <small>{}</small></th>"#,
            class(column.digits),
            column.name,
            column.unit
        );
    }
    html += "</tr></thead><tbody>";
    for row in &table.rows {
        let cells = columns
            .iter()
            .zip(row)
            .map(|(column, &cell)| format!("<td{}>{}</td>", class(column.digits), text(&column.show(cell))));
        _ = write!(html, "<tr>{}</tr>", cells.collect::<String>());
    }
    html + "</tbody></table>"
}

/// What a demo's address can set, and what it reads out.
pub fn reference(spec: &Spec) -> String {
    let own = spec.params.iter().map(|param| {
        let unit = if param.unit().is_empty() { String::new() } else { format!(", in {}", param.unit()) };
        (param.name, format!("{}: {}{unit}", param.label, spec.range_text(param)), param.spell(param.default))
    });
    let common = [
        (
            "seed",
            "Which random numbers it uses: a whole number".into(),
            paperwind_scenes::DEFAULT_SEED.to_string(),
        ),
        ("paused", "Start paused: 1 or 0".into(), "0".into()),
        (
            "until",
            format!("Run to this tick at full speed, then pause: up to {}", query::MOST_TICKS),
            "–".into(),
        ),
    ];
    let rows: String = own
        .chain(common)
        .map(|(name, meaning, default)| {
            format!("<tr><td><code>{name}</code></td><td>{}</td><td>{default}</td></tr>", text(&meaning))
        })
        .collect();
    let readouts: Vec<_> =
        spec.readouts.iter().map(|readout| format!("<code>{}</code>", readout.name)).collect();
    format!(
        r#"<p>Add any of these to this page’s address, after a question mark and joined by <code>&amp;</code>.</p>
<div class="scroll" tabindex="0"><table><thead><tr><th>Name</th><th>Sets</th><th>Default</th></tr></thead><tbody>{rows}</tbody></table></div>
<p>The same settings always give the same run. <code>paperwind run {} 'until={}'</code> prints it as CSV, with the readouts {}.</p>"#,
        spec.id,
        spec.still_tick,
        readouts.join(", ")
    )
}

pub fn still(id: &str) -> Still {
    Still { light: format!("stills/{id}-light.jpg"), dark: format!("stills/{id}-dark.jpg") }
}

pub fn scale_stops(spec: &Spec) -> Option<[String; 2]> {
    let map = spec.scale?.map;
    Some([false, true].map(|dark| paperwind_paint::legend(map, dark).map(|colour| colour.css()).join(",")))
}

#[cfg(test)]
mod tests {
    use paperwind_scenes::plot::{Axis, Mark, Series};

    use super::*;

    /// How many lines and dots a series of these points draws.
    fn marks(points: &[(f32, f32)]) -> (usize, usize) {
        let series = Series::new("", Ink::Wind, Mark::Solid, points.iter().copied());
        let plot = Plot::new(Axis::linear("", 0.0, 4.0), Axis::log("", 0.1, 10.0), vec![series]);
        let drawing = svg(&plot, BESIDE_DEMO[0]).unwrap();
        let count =
            |tag| drawing.lines().filter(|line| line.starts_with(tag) && line.contains("--ink-wind")).count();
        (count("<polyline"), count("<circle"))
    }

    #[test]
    fn awkward_data_draws_only_what_is_there() {
        assert_eq!(marks(&[]), (0, 0));
        assert_eq!(marks(&[(1.0, 1.0)]), (0, 1));
        assert_eq!(marks(&[(1.0, 1.0), (2.0, 1.0)]), (1, 0));
        assert_eq!(marks(&[(0.0, 1.0), (1.0, 2.0), (2.0, f32::NAN), (3.0, 1.0), (4.0, 0.0)]), (1, 1));
    }
}
