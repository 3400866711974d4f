//! The blocks that a pupil fills in. Their fields are disabled until the desk has what was stored.

use paperwind_kit::query::Query;
use paperwind_site::request::Request;
use pulldown_cmark::{Event, Tag};

use super::prose::prose;
use crate::compositor::Compositor;
use crate::links::slug;
use crate::prelude::*;
use crate::source::{Place, Text};
use crate::syntax::{self, Element};

const MOST_LINES: usize = 20;

/// In characters.
const LONGEST_ANSWER: usize = 2000;
const LONGEST_CELL: usize = 60;

/// `kind` is `worksheet`, `answer` or `results`.
pub fn block(
    page: &mut Compositor<'_>,
    kind: &str,
    argument: &str,
    body: Text<'_>,
    place: Place<'_>,
) -> Result<Markup> {
    let (name, more) = argument.split_once(' ').unwrap_or((argument, ""));
    ensure!(
        !name.is_empty() && name == slug(name),
        "{place}: this {kind} block needs a name of lower-case words and hyphens, under which its work is stored"
    );
    let id = page.claim(format!("{kind}-{name}")).map_err(|error| place.error(error))?;
    match kind {
        "worksheet" => Ok(tools(&id, name)),
        "answer" => {
            let Ok(lines @ 1..=MOST_LINES) = more.trim().parse() else {
                bail!(
                    "{place}: an answer block needs a name, and then a count of lines from 1 to {MOST_LINES}"
                );
            };
            Ok(answer(&id, name, lines, prose(page, body, &syntax::parse(body.body))?))
        }
        _ => Results { page, text: body, name, awaited: more.trim() }.block(&id),
    }
}

fn field(element: Markup, name: &str, question: &str) -> Markup {
    let attributes = [
        ("name", name),
        ("aria-label", question),
        ("data-question", question),
        ("autocomplete", "off"),
        ("disabled", ""),
    ];
    attributes.into_iter().fold(element, |element, (key, value)| element.with(key, Some(value)))
}

fn tools(id: &str, name: &str) -> Markup {
    let pupil = field(tag!(input["type" = "text", "maxlength" = LONGEST_CELL]), "pupil", "Name");
    tag!(
        div["class" = "worksheet desk", "id" = id],
        tag!(label, tag!(span["class" = "name"], "Name"), tag!(span["class" = "blank"], pupil)),
        tag!(p["class" = "small live-only"], "What you type is kept in this browser, and goes nowhere else."),
        tag!(div["class" = "live-only", "data-desk" = Request::Worksheet { name: name.into() }.attribute()]),
    )
}

fn answer(id: &str, name: &str, lines: usize, question: Markup) -> Markup {
    let field =
        field(tag!(textarea["rows" = lines, "maxlength" = LONGEST_ANSWER]), name, question.words().trim());
    let room = tag!(div["class" = "blank ruled", "style" = format!("--lines: {lines}")], field);
    tag!(div["class" = "ask", "id" = id], question, room)
}

struct Results<'a, 'page> {
    page: &'a mut Compositor<'page>,
    text: Text<'a>,
    name: &'a str,
    /// A readout that must not be zero when a reading is taken, if any.
    awaited: &'a str,
}

impl Results<'_, '_> {
    fn block(&mut self, id: &str) -> Result<Markup> {
        let elements = syntax::parse(self.text.body);
        let Some((Element { event: Event::Start(Tag::Table(_)), children, .. }, words)) =
            elements.split_last()
        else {
            bail!("{}: a results block must end with a table", self.text.start);
        };
        let question = prose(self.page, self.text, words)?;
        let headings = children[0].children.iter().map(|cell| prose(self.page, self.text, &cell.children));
        let headings = headings.collect::<Result<Vec<_>>>()?;
        let rows =
            children[1..].iter().zip(1..).map(|(row, number)| Ok((None, self.row(row, number, &headings)?)));
        let rows = rows.collect::<Result<_>>()?;
        let label = format!("Results: {}", self.name.replace('-', " "));
        let here = tag!(a["class" = "to-table", "href" = format!("#{id}"), "hidden" = ""]);
        Ok(
            tag!(div["class" = "ask", "id" = id], question, here, html::table(&label, headings, &|_| false, rows)),
        )
    }

    fn row(&mut self, row: &Element<'_>, number: usize, headings: &[Markup]) -> Result<Vec<Markup>> {
        let title = prose(self.page, self.text, &row.children[0].children)?;
        let (row_words, mut cells) = (title.words(), vec![title]);
        for ((cell, heading), column) in row.children.iter().zip(headings).zip(1..).skip(1) {
            let (row_words, column_words) = (row_words.trim(), heading.words());
            let name = format!("{}-{number}-{column}", self.name);
            let question = format!("{row_words}:{column_words}");
            let input = field(tag!(input["type" = "text", "maxlength" = LONGEST_CELL]), &name, &question);
            let input = match &cell.children[..] {
                [] => input,
                [Element { event: Event::Code(asked), offset, .. }] => {
                    let input = self
                        .recordable(input, row, asked)
                        .map_err(|error| self.text.place(*offset).error(error))?;
                    input.with("data-row", Some(row_words)).with("data-column", Some(column_words.trim()))
                }
                words => {
                    cells.push(prose(self.page, self.text, words)?);
                    continue;
                }
            };
            cells.push(tag!(span["class" = "blank"], input));
        }
        Ok(cells)
    }

    /// `asked` is a readout, and perhaps settings beyond those of the row's link.
    fn recordable(&self, input: Markup, row: &Element<'_>, asked: &str) -> Result<Markup> {
        let demo = self.page.openings.iter().find(|opening| !opening.is_figure);
        let demo = demo.context("a cell that Record fills needs a demo block on the page")?;
        let link = row.children[0].children.iter().find_map(|element| match &element.event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                dest_url.strip_prefix(&format!("replay:{}?", demo.id))
            }
            _ => None,
        });
        let link = link.with_context(|| {
            format!("a row that Record fills must start with a link to replay:{}?", demo.id)
        })?;
        let (readout, more) = asked.split_once(' ').unwrap_or((asked, ""));
        let (spec, run) =
            (catalogue::find(&demo.id).map_err(Error::msg)?, demo.with(&format!("{link}&{more}")));
        Query::parse_strictly(spec, &run).map_err(Error::msg)?;
        for name in [readout, self.awaited] {
            ensure!(
                name.is_empty() || spec.readout_index(name).is_some(),
                "{} has no readout called “{name}”",
                demo.id
            );
        }
        let awaited = Some(self.awaited).filter(|name| !name.is_empty());
        Ok(input.with("data-run", Some(run)).with("data-readout", Some(readout)).with("data-when", awaited))
    }
}
