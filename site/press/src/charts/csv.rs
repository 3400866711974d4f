//! A chart of figures from a file, which always says where they came from.

use paperwind_kit::excerpt::excerpt;
use paperwind_kit::plot::Plot;
use paperwind_kit::query;

use super::plotting::{self, Charted, Curve, Frame, Level, Log};
use crate::attachments;
use crate::compositor::Compositor;
use crate::markdown::prose::caption;
use crate::prelude::*;
use crate::source::{Place, Source, Text};

/// Every row is printed in the page.
const MOST_ROWS: usize = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    file: String,
    x: String,
    y: Vec<String>,
    /// Where the figures came from, in Markdown.
    source: String,
    heading: Option<String>,
    x_label: Option<String>,
    /// Lines between the points.
    #[serde(default)]
    joined: bool,
    #[serde(default)]
    log: Log,
    #[serde(default)]
    levels: Vec<Level>,
}

pub fn charted(page: &mut Compositor<'_>, settings: Settings, place: Place<'_>) -> Result<Charted> {
    ensure!(!settings.source.trim().is_empty(), "{place}: “source” must say where the figures came from");
    let (plot, sheet) = plot(page, &settings, place).map_err(|error| place.error(error))?;
    let credit = format!("These figures were not computed here. Source: {}", settings.source.trim());
    let credit = tag!(div["class" = "credit"], caption(page, Text { body: &credit, start: place })?);

    let is_numeric = |column: usize| {
        sheet.rows.iter().all(|row| row[column].is_empty() || decimal(&row[column]).is_some())
    };
    let numeric: Vec<_> = (0..sheet.header.len()).map(is_numeric).collect();
    let rows = sheet.rows.iter().map(|row| (None, row.iter().map(Markup::from).collect()));
    let folded = html::table(&plot.y.label, &sheet.header, &|column| numeric[column], rows.collect());
    Ok(Charted { plot, sheet, credit, summary: "Data", folded })
}

fn plot(page: &Compositor<'_>, settings: &Settings, place: Place<'_>) -> Result<(Plot, Sheet)> {
    plotting::check_count("y", settings.y.len())?;
    let source = Source::read(attachments::find(&page.library.content, place.file, &settings.file)?)?;
    let mut figures = Figures::read(source.whole(), &settings.x)?;
    figures.use_decimal_points(settings.y.iter().chain([&settings.x]))?;
    let curves = settings.y.iter().map(|y| figures.curve(&settings.x, y)).collect::<Result<_>>()?;
    let frame = Frame {
        heading: settings.heading.clone().unwrap_or_else(|| settings.y.join(" and ")),
        x_label: settings.x_label.clone().unwrap_or_else(|| settings.x.clone()),
        log: settings.log,
        levels: plotting::guides(page.values(), &settings.levels)?,
    };
    Ok((frame.curves(curves, settings.joined)?, figures.sheet))
}

/// A CSV file, and where each of its rows is.
struct Figures<'a> {
    sheet: Sheet,
    header: Place<'a>,
    rows: Vec<Place<'a>>,
}

impl<'a> Figures<'a> {
    /// Empty rows, empty columns and spaces round a cell are left out.
    fn read(text: Text<'a>, x: &str) -> Result<Self> {
        let first = text.body.lines().find(|line| !line.trim().is_empty());
        let delimiter = delimiter(first.with_context(|| format!("{}: this file is empty", text.start))?, x);
        let is_padding = |letter: char| letter.is_whitespace() && letter != char::from(delimiter);
        let lines: Vec<_> = text.body.lines().map(|line| line.trim_end_matches(is_padding)).collect();
        // The reader passes over blank lines, so a row starts at the next line that holds anything.
        let filled_from = |line: usize| {
            let blanks = lines.iter().skip(line - 1).take_while(|line| line.is_empty()).count();
            Place { line: line + blanks, ..text.start }
        };
        let header = filled_from(1);
        let sheet = Sheet::from_delimited(&lines.join("\n"), delimiter);
        let Sheet { header: names, rows } = sheet.map_err(|error| {
            let row = filled_from(error.position().map_or(1, |position| position.line() as usize));
            row.error(format!(
                "this row does not have as many cells as line {}, which must name the columns",
                header.line
            ))
        })?;

        let after =
            |place: Place<'_>, cells: &[String]| place.line + 1 + cells.concat().matches('\n').count();
        let trimmed = |cells: &[String]| cells.iter().map(|cell| cell.trim().to_string()).collect::<Vec<_>>();
        let mut figures =
            Self { sheet: Sheet { header: trimmed(&names), rows: Vec::new() }, header, rows: Vec::new() };
        let mut next = after(header, &names);
        for row in rows {
            let place = filled_from(next);
            next = after(place, &row);
            // The reader lets a quotation mark run to the end of the file, which would hide rows in one cell.
            let runs_to_the_end = next > lines.len() && row.last().is_some_and(|cell| cell.contains('\n'));
            ensure!(
                !runs_to_the_end || text.body.trim_end().ends_with('"'),
                "{place}: a quotation mark is never closed"
            );
            if !row.concat().trim().is_empty() {
                figures.sheet.rows.push(trimmed(&row));
                figures.rows.push(place);
            }
        }
        let count = figures.rows.len();
        ensure!(
            (1..=MOST_ROWS).contains(&count),
            "{header}: a chart takes from 1 to {MOST_ROWS} rows, and this has {count}"
        );
        drop_empty_columns(&mut figures.sheet);
        Ok(figures)
    }

    fn column(&self, name: &str) -> Result<usize> {
        let names = &self.sheet.header;
        match (0..names.len()).filter(|&column| names[column] == name).collect::<Vec<_>>()[..] {
            [column] => Ok(column),
            [] => bail!(
                "{}: there is no column called “{name}”; this line names {}",
                self.header,
                names.join(", ")
            ),
            _ => bail!("{}: more than one column is called “{name}”", self.header),
        }
    }

    /// The site's files all have decimal points. Beside a decimal comma, a point may mark thousands.
    fn use_decimal_points<'n>(&mut self, names: impl Iterator<Item = &'n String>) -> Result<()> {
        let columns = names.map(|name| self.column(name)).collect::<Result<Vec<_>>>()?;
        let is_number_with = |cell: &str, sign: char| cell.contains(sign) && decimal(cell).is_some();
        let first_with = |sign: char| {
            self.sheet.rows.iter().zip(&self.rows).find_map(|(row, place)| {
                let cell =
                    columns.iter().map(|&column| &row[column]).find(|cell| is_number_with(cell, sign))?;
                Some((excerpt(cell), place))
            })
        };
        if let (Some((point, place)), Some((comma, other))) = (first_with('.'), first_with(',')) {
            bail!(
                "{place}: “{point}” has a point, but “{comma}” on line {} has a comma; \
                 use one decimal sign, and no mark for thousands",
                other.line
            );
        }
        for row in &mut self.sheet.rows {
            for &column in &columns {
                if is_number_with(&row[column], ',') {
                    row[column] = row[column].replace(',', ".");
                }
            }
        }
        Ok(())
    }

    /// An empty cell of `y` leaves a gap.
    fn curve(&self, x: &str, y: &str) -> Result<Curve> {
        let (across, up) = (self.column(x)?, self.column(y)?);
        let mut points = Vec::new();
        for (row, place) in self.sheet.rows.iter().zip(&self.rows) {
            let read = |column: usize| {
                let (name, cell) = (&self.sheet.header[column], &row[column]);
                decimal(cell).with_context(|| {
                    format!(
                        "{place}: “{name}” is “{}”, which is not a plain number such as 1250.5",
                        excerpt(cell)
                    )
                })
            };
            points.push((read(across)?, if row[up].is_empty() { f32::NAN } else { read(up)? }));
        }
        ensure!(points.iter().any(|point| point.1.is_finite()), "{}: the column “{y}” is empty", self.header);
        Ok((y.into(), points))
    }
}

/// The file is published for other programs to read, so it may not use all that a reader may type.
fn decimal(cell: &str) -> Option<f32> {
    let is_plain = cell.chars().all(|sign| sign.is_ascii_digit() || "+-−.,eE".contains(sign));
    query::decimal(cell).filter(|_| is_plain && cell.matches(['.', ',']).count() <= 1)
}

/// The one that parts the line of `names` so that `x` is among them, or else into the most.
fn delimiter(names: &str, x: &str) -> u8 {
    let fit = |delimiter: &u8| {
        let names = Sheet::from_delimited(names, *delimiter).unwrap_or_default().header;
        (names.iter().any(|name| name.trim() == x), names.len())
    };
    [b'\t', b';', b','].into_iter().max_by_key(fit).expect("there are three")
}

/// A spreadsheet saves any column that has ever been touched.
fn drop_empty_columns(sheet: &mut Sheet) {
    for column in (0..sheet.header.len()).rev() {
        if sheet.header[column].is_empty() && sheet.rows.iter().all(|row| row[column].is_empty()) {
            for row in sheet.rows.iter_mut().chain([&mut sheet.header]) {
                row.remove(column);
            }
        }
    }
}
