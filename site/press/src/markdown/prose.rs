//! Paragraphs, lists, tables and code.

use pulldown_cmark::{Alignment, Event, Tag};

use super::inline::{self, Mode};
use crate::compositor::Compositor;
use crate::prelude::*;
use crate::source::Text;
use crate::syntax::Element;

/// `elements` were parsed from `text`.
pub fn prose(page: &mut Compositor<'_>, text: Text<'_>, elements: &[Element<'_>]) -> Result<Markup> {
    Prose { page, text }.all(elements, Mode::Plain)
}

struct Prose<'a, 'page> {
    page: &'a mut Compositor<'page>,
    text: Text<'a>,
}

impl Prose<'_, '_> {
    fn all(&mut self, elements: &[Element<'_>], mode: Mode) -> Result<Markup> {
        elements.iter().map(|element| self.one(element, mode)).collect()
    }

    fn one(&mut self, element: &Element<'_>, mode: Mode) -> Result<Markup> {
        let (text, children) = (self.text, &element.children[..]);
        let place = || text.place(element.offset);
        let here = |error: Error| place().error(error);
        if let Some(fence) = element.fence() {
            let kind = fence.kind;
            bail!("{}: a “{kind}” block cannot stand inside a list, a quotation or a caption", place());
        }
        Ok(match &element.event {
            Event::Text(words) => inline::words(self.page, words, mode).map_err(here)?,
            Event::InlineMath(tex) => inline::maths(self.page, tex, false).map_err(here)?,
            Event::DisplayMath(tex) => {
                let formula = inline::maths(self.page, tex, true).map_err(here)?;
                tag!(span["class" = "scroll formula", "tabindex" = 0], formula)
            }
            Event::Code(words) => code(words),
            Event::SoftBreak => "\n".into(),
            Event::HardBreak => tag!(br).then("\n"),
            Event::Rule => tag!(hr).then("\n"),
            Event::Start(Tag::Emphasis) => tag!(em, self.all(children, mode.max(Mode::Stressed))?),
            Event::Start(Tag::Strong) => tag!(strong, self.all(children, mode.max(Mode::Stressed))?),
            Event::Start(Tag::Link { dest_url, .. }) => match dest_url.strip_prefix("ink:") {
                Some(ink) => inline::inked(ink, self.all(children, Mode::Stressed)?).map_err(here)?,
                None => {
                    let inside = self.all(children, Mode::Link)?;
                    inline::link(self.page, dest_url, inside, place()).map_err(here)?
                }
            },
            Event::Start(Tag::Paragraph) => tag!(p, self.all(children, mode)?).then("\n"),
            Event::Start(Tag::Heading { level, id, .. }) => {
                let name = ["h1", "h2", "h3", "h4", "h5", "h6"][*level as usize - 1];
                Markup::element(name, self.all(children, mode)?).with("id", id.as_ref()).then("\n")
            }
            Event::Start(Tag::BlockQuote(_)) => tag!(blockquote, "\n", self.all(children, mode)?).then("\n"),
            Event::Start(Tag::List(None)) => tag!(ul, "\n", self.all(children, mode)?).then("\n"),
            Event::Start(Tag::List(first)) => {
                let start = first.filter(|&number| number != 1);
                tag!(ol, "\n", self.all(children, mode)?).with("start", start).then("\n")
            }
            Event::Start(Tag::Item) => tag!(li, self.all(children, mode)?).then("\n"),
            Event::Start(Tag::CodeBlock(_)) => {
                tag!(pre["class" = "scroll", "tabindex" = 0], code(element.plain_words().unwrap_or_default()))
            }
            Event::Start(Tag::Table(columns)) => {
                let head = tag!(thead, self.row(&children[0], "th", columns, Mode::Stressed)?);
                let rows = children[1..].iter().map(|row| Ok(self.row(row, "td", columns, mode)?.then("\n")));
                let body = tag!(tbody, "\n", rows.collect::<Result<Markup>>()?);
                markup![tag!(div["class" = "scroll", "tabindex" = 0], tag!(table, head, body)), "\n"]
            }
            _ => {
                bail!("{}: raw HTML and images are not allowed, because the press cannot check them", place())
            }
        })
    }

    fn row(
        &mut self,
        row: &Element<'_>,
        name: &'static str,
        columns: &[Alignment],
        mode: Mode,
    ) -> Result<Markup> {
        let mut cells = Markup::default();
        for (cell, alignment) in row.children.iter().zip(columns) {
            let style = match alignment {
                Alignment::None => None,
                Alignment::Left => Some("text-align: left"),
                Alignment::Center => Some("text-align: center"),
                Alignment::Right => Some("text-align: right"),
            };
            cells.push(Markup::element(name, self.all(&cell.children, mode)?).with("style", style));
        }
        Ok(tag!(tr, cells))
    }
}
