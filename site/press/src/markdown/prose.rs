//! Paragraphs, lists, quotations, tables and code.

use pulldown_cmark::{Alignment, BlockQuoteKind, Event, LinkType, Tag};

use super::images;
use super::inline::{self, Mode};
use super::signs::{self, Sign};
use super::ties::CLOSING_SIGNS;
use crate::compositor::Compositor;
use crate::prelude::*;
use crate::source::{Place, Text};
use crate::syntax::{self, Element, MATHS};

/// `elements` were parsed from `text`.
pub fn prose(page: &mut Compositor<'_>, text: Text<'_>, elements: &[Element<'_>]) -> Result<Markup> {
    Prose { page, text }.all(elements, Mode::Plain)
}

pub fn caption(page: &mut Compositor<'_>, text: Text<'_>) -> Result<Markup> {
    prose(page, text, &syntax::parse(text.body))
}

struct Prose<'a, 'page> {
    page: &'a mut Compositor<'page>,
    text: Text<'a>,
}

impl Prose<'_, '_> {
    fn all(&mut self, elements: &[Element<'_>], mode: Mode) -> Result<Markup> {
        let mut parts = elements.iter().map(|element| self.one(element, mode)).collect::<Result<Vec<_>>>()?;
        // A browser would break the line between a formula and its punctuation.
        for next in 1..parts.len() {
            if matches!(elements[next - 1].event, Event::InlineMath(_))
                && let Some(signs) = parts[next].take_opening(CLOSING_SIGNS)
            {
                parts[next - 1] =
                    tag!(span["class" = "unbroken"], std::mem::take(&mut parts[next - 1]), signs);
            }
        }
        Ok(parts.into_iter().collect())
    }

    fn one(&mut self, element: &Element<'_>, mode: Mode) -> Result<Markup> {
        let (text, children) = (self.text, &element.children[..]);
        let place = || text.place(element.offset);
        let here = |error: Error| place().error(error);
        if let Some(fence) = element.fence() {
            let kind = fence.kind;
            bail!(
                "{}: a “{kind}” block cannot stand inside a list, a quotation, a footnote or a caption",
                place()
            );
        }
        Ok(match &element.event {
            Event::Text(words) => self.words(words, element.offset, mode).map_err(here)?,
            // GitHub also writes a formula as $`x`$.
            Event::InlineMath(tex) => inline::maths(self.page, tex.trim_matches('`'), false).map_err(here)?,
            Event::DisplayMath(tex) => self.formula(tex).map_err(here)?,
            Event::FootnoteReference(label) => self.mark(label, place(), mode).map_err(here)?,
            Event::Start(Tag::FootnoteDefinition(label)) => {
                // It is read last, so it must not use up a term's first appearance.
                let unmet = std::mem::take(&mut self.page.unmet);
                let note = self.all(children, mode)?;
                self.page.unmet = unmet;
                self.page.footnotes.define(label, note, place())?;
                Markup::default()
            }
            Event::TaskListMarker(is_done) => {
                let (class, name) =
                    if *is_done { ("tick-box done", "Done:") } else { ("tick-box", "To do:") };
                tag!(span["class" = class, "role" = "img", "aria-label" = name])
            }
            Event::Code(words) => code(words),
            Event::SoftBreak => "\n".into(),
            Event::HardBreak => tag!(br).then("\n"),
            Event::Rule => tag!(hr).then("\n"),
            Event::Start(Tag::Emphasis) => tag!(em, self.all(children, mode.max(Mode::Stressed))?),
            Event::Start(Tag::Strong) => tag!(strong, self.all(children, mode.max(Mode::Stressed))?),
            Event::Start(Tag::Strikethrough) => tag!(del, self.all(children, mode)?),
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                check_link(*link_type, id).map_err(here)?;
                if let Some(ink) = dest_url.strip_prefix("ink:") {
                    return inline::inked(ink, self.all(children, Mode::Stressed)?).map_err(here);
                }
                let scheme = if *link_type == LinkType::Email { "mailto:" } else { "" };
                let inside = self.all(children, Mode::Link)?;
                let link = inline::link(self.page, &format!("{scheme}{dest_url}"), inside, place());
                link.map_err(here)?.with("title", filled(title))
            }
            Event::Start(Tag::Image { title, .. }) => self.image(element)?.with("title", filled(title)),
            Event::Start(Tag::Paragraph) => self.paragraph(children, mode)?.then("\n"),
            Event::Start(Tag::Heading { level, id, .. }) => {
                let name = ["h1", "h2", "h3", "h4", "h5", "h6"][*level as usize - 1];
                Markup::element(name, self.all(children, mode)?).with("id", id.as_ref()).then("\n")
            }
            Event::Start(Tag::BlockQuote(Some(kind))) => alert(*kind, self.all(children, mode)?).then("\n"),
            Event::Start(Tag::BlockQuote(None)) => {
                let opening = children.first().map_or("", |first| &text.body[first.offset..]);
                ensure!(
                    !opening.strip_prefix("[!").is_some_and(|kind| kind.starts_with(char::is_alphabetic)),
                    "{}: an alert starts with [!NOTE], [!TIP], [!IMPORTANT], [!WARNING] or [!CAUTION], alone on its line",
                    place()
                );
                tag!(blockquote, "\n", self.all(children, mode)?).then("\n")
            }
            Event::Start(Tag::List(None)) => tag!(ul, "\n", self.all(children, mode)?).then("\n"),
            Event::Start(Tag::List(first)) => {
                let start = first.filter(|&number| number != 1);
                tag!(ol, "\n", self.all(children, mode)?).with("start", start).then("\n")
            }
            Event::Start(Tag::Item) => tag!(li, self.all(children, mode)?)
                .with("class", is_task(element).then_some("to-do"))
                .then("\n"),
            Event::Start(Tag::CodeBlock(_)) if element.language().as_deref() == Some(MATHS) => {
                tag!(p, self.formula(&element.all_words()).map_err(here)?).then("\n")
            }
            Event::Start(Tag::CodeBlock(_)) => {
                tag!(pre["class" = "scroll", "tabindex" = 0], code(element.plain_words().unwrap_or_default()))
            }
            Event::Start(Tag::Table(columns)) => {
                let head = tag!(thead, self.row(&children[0], "th", columns, Mode::Stressed)?);
                let rows = children[1..].iter().map(|row| Ok(self.row(row, "td", columns, mode)?.then("\n")));
                let body = tag!(tbody, "\n", rows.collect::<Result<Markup>>()?);
                markup![tag!(div["class" = "scroll", "tabindex" = 0], tag!(table, head, body)), "\n"]
            }
            _ => bail!("{}: raw HTML is not allowed, because the press cannot check it", place()),
        })
    }

    /// `offset` is where they start in the text.
    fn words(&mut self, mut rest: &str, offset: usize, mode: Mode) -> Result<Markup> {
        let (mut set, line) = (Markup::default(), self.text.line(offset));
        while let Some((span, sign)) = signs::first(rest, line)? {
            let (typed, place) = (&rest[span.clone()], self.text.place(offset));
            set.push(inline::words(self.page, &rest[..span.start], mode)?);
            set.push(match sign {
                Sign::Footnote(label) => self.mark(&label, place, mode)?,
                Sign::Address(_) if mode == Mode::Link => typed.into(),
                Sign::Address(address) => inline::link(self.page, &address, typed.into(), place)?,
            });
            rest = &rest[span.end..];
        }
        Ok(set.then(inline::words(self.page, rest, mode)?))
    }

    fn mark(&mut self, label: &str, place: Place<'_>, mode: Mode) -> Result<Markup> {
        ensure!(mode != Mode::Link, "a footnote’s mark cannot stand inside a link; put it after");
        Ok(self.page.footnotes.mark(label, place))
    }

    fn formula(&mut self, tex: &str) -> Result<Markup> {
        Ok(tag!(span["class" = "scroll formula", "tabindex" = 0], inline::maths(self.page, tex, true)?))
    }

    /// An image on its own is a figure, and its title is the caption.
    fn paragraph(&mut self, children: &[Element<'_>], mode: Mode) -> Result<Markup> {
        let [only @ Element { event: Event::Start(Tag::Image { title, .. }), .. }] = children else {
            return Ok(tag!(p, self.all(children, mode)?));
        };
        let mut inside = self.image(only)?;
        if let Some(title) = filled(title) {
            let words = inline::words(self.page, title, mode);
            inside.push(tag!(figcaption, words.map_err(|error| self.text.place(only.offset).error(error))?));
        }
        Ok(tag!(figure["class" = "illustration"], inside))
    }

    fn image(&mut self, element: &Element<'_>) -> Result<Markup> {
        let Event::Start(Tag::Image { link_type, dest_url, id, .. }) = &element.event else {
            unreachable!("only an image is passed")
        };
        let place = self.text.place(element.offset);
        check_link(*link_type, id)
            .and_then(|()| images::image(self.page, dest_url, &element.all_words(), place))
            .map_err(|error| place.error(error))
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

fn filled(words: &str) -> Option<&str> {
    Some(words).filter(|words| !words.is_empty())
}

/// Refuses what was meant as a link or an image, and would be printed as its brackets.
fn check_link(kind: LinkType, label: &str) -> Result<()> {
    match kind {
        LinkType::ReferenceUnknown | LinkType::CollapsedUnknown => {
            bail!(
                "“[{label}]” has no address; write “[{label}]: address” in the same block, or \\[ for a bracket"
            )
        }
        LinkType::ShortcutUnknown => {
            bail!(
                "cannot read the address after “[{label}]”; close its bracket, and put it between < and > if it has spaces"
            )
        }
        _ => Ok(()),
    }
}

/// In a list with blank lines, the box is within the item's first paragraph.
fn is_task(item: &Element<'_>) -> bool {
    item.children.first().is_some_and(|first| match first.event {
        Event::TaskListMarker(_) => true,
        Event::Start(Tag::Paragraph) => is_task(first),
        _ => false,
    })
}

fn alert(kind: BlockQuoteKind, inside: Markup) -> Markup {
    let (name, ink) = match kind {
        BlockQuoteKind::Note => ("Note", "blue"),
        BlockQuoteKind::Tip => ("Tip", "gas"),
        BlockQuoteKind::Important => ("Important", "salt"),
        BlockQuoteKind::Warning => ("Warning", "sand"),
        BlockQuoteKind::Caution => ("Caution", "red"),
    };
    let style = format!("--ink: var(--ink-{ink})");
    tag!(div["class" = "callout", "role" = "note", "style" = style], tag!(p["class" = "kicker"], name), inside)
}
