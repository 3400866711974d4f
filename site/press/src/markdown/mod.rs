//! Markdown to blocks. `docs/authoring.md` describes what an author can write.

mod inline;

use std::collections::BTreeSet;

use anyhow::{Error, Result, bail, ensure};
use paperwind_scenes::catalogue;
use paperwind_site::page::{Block, ChartBlock, DemoBlock};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TextMergeWithOffset};

use crate::library::Library;
use crate::links::{self, Mention};
use crate::source::{Place, Text};
use crate::values::Values;
use crate::{figures, listings, results};

/// Fenced code in these languages is just code.
const PLAIN_CODE: [&str; 5] = ["", "text", "sh", "html", "rust"];

/// Without the app, these say so.
const SEARCH: &str = r#"<form role="search" class="search"><input type="search" name="q" aria-label="Words to find" placeholder="Words to find" maxlength="200" autocomplete="off"></form><div data-desk="search"></div><p class="notice still-only">Search needs JavaScript and WebAssembly, which could not start here.</p>"#;
const DEVICE: &str = r#"<div class="desk" data-desk="device"></div><p class="notice still-only">This needs JavaScript and WebAssembly, which could not start here.</p>"#;

const MOST_LINES: usize = 20;

/// An event and where in the text it starts.
type Located<'a> = (Event<'a>, usize);

/// Sets the text of one page, and remembers what the page defines and refers to.
pub struct Compositor<'a> {
    library: &'a Library,
    route: String,
    root: String,
    pub anchors: BTreeSet<String>,
    pub mentions: Vec<Mention>,
    cited: BTreeSet<String>,
    /// What a number or a term shows when it is pressed, and the terms that have been met.
    notes: Vec<String>,
    defined: BTreeSet<String>,
}

impl<'a> Compositor<'a> {
    pub fn new(library: &'a Library, route: &str) -> Self {
        let anchors = ["main", "app", paperwind_site::page::DATA_ID].map(String::from).into();
        Self {
            library,
            route: route.into(),
            root: links::root_of(route),
            anchors,
            mentions: Vec::new(),
            cited: BTreeSet::new(),
            notes: Vec::new(),
            defined: BTreeSet::new(),
        }
    }

    pub fn blocks(&mut self, text: Text<'_>) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        for element in elements(text) {
            let place = text.place(element[0].1);
            let block = match &element[0].0 {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                    if !PLAIN_CODE.contains(&&**info) =>
                {
                    let body = if let Event::Text(body) = &element[1].0 { body } else { "" };
                    // Markdown lets a fence run to the end of the file, which would hide the rest of a page.
                    let source = text.body[element[0].1..].trim_end();
                    if source.lines().count() <= 1 + body.lines().count() {
                        return Err(place.error(format!("the “{info}” block is never closed")));
                    }
                    self.fenced(info, Text { body, start: Place { line: place.line + 1, ..place } }, place)?
                }
                Event::Start(Tag::Heading { level, id, .. }) => heading(*level, id.as_deref(), &element)
                    .and_then(|heading| self.claim_heading(heading))
                    .map_err(|error| place.error(error))?,
                _ => Block::Prose { html: self.html(text, element)? },
            };
            match (blocks.last_mut(), block) {
                (Some(Block::Prose { html }), Block::Prose { html: more }) => *html += &more,
                (_, block) => blocks.push(block),
            }
        }
        Ok(blocks)
    }

    /// A heading and prose that the press adds of its own accord.
    pub fn section(&mut self, title: &str, html: String) -> Result<[Block; 2]> {
        Ok([
            self.claim_heading(Block::Heading { level: 2, id: links::slug(title), text: title.into() })?,
            Block::Prose { html },
        ])
    }

    /// The works that the page has cited, and its notes.
    pub fn end_matter(&mut self) -> Result<Vec<Block>> {
        let items: String =
            self.cited.iter().map(|key| self.library.references[key].list_item(key)).collect();
        let mut blocks = Vec::new();
        if !items.is_empty() {
            blocks.extend(self.section("References", format!(r#"<ul class="references">{items}</ul>"#))?);
        }
        let notes = self
            .notes
            .iter()
            .enumerate()
            .map(|(index, html)| format!(r#"<div class="note" id="note-{index}" popover>{html}</div>"#));
        let html =
            format!(r#"<aside aria-label="Notes" class="notes">{}</aside>"#, notes.collect::<String>());
        blocks.extend((!self.notes.is_empty()).then_some(Block::Prose { html }));
        Ok(blocks)
    }

    /// `inside`, as a button that shows a note. The browser does the showing, so it needs no script.
    fn annotated(&mut self, class: &str, inside: &str, note: String) -> String {
        let index = self.notes.iter().position(|known| *known == note).unwrap_or_else(|| {
            self.notes.push(note);
            self.notes.len() - 1
        });
        format!(r#"<button type="button" class="{class}" popovertarget="note-{index}">{inside}</button>"#)
    }

    fn values(&self) -> Values<'_> {
        Values { library: self.library, root: &self.root }
    }

    /// `look_for` replaces the demo's own caption, unless it is empty.
    pub fn demo(&mut self, id: &str, look_for: Option<Text<'_>>, place: Place<'_>) -> Result<Block> {
        let spec = catalogue::find(id).map_err(|error| place.error(error))?;
        self.claim(format!("demo-{}", spec.id)).map_err(|error| place.error(error))?;
        let (front, own_look_for, _) = self.library.demo(spec.id)?;
        let plots = results::portrait(spec)?.plots;
        Ok(Block::Demo(DemoBlock {
            id: spec.id.into(),
            title: front.title,
            description: front.description,
            look_for_html: self
                .caption(look_for.filter(|text| !text.body.trim().is_empty()).unwrap_or(own_look_for))?,
            still: figures::still(spec.id),
            figures: plots
                .iter()
                .map(|plot| figures::figure(plot, figures::BESIDE_DEMO))
                .collect::<Result<_>>()?,
            scale_stops: figures::scale_stops(spec),
        }))
    }

    fn fenced(&mut self, info: &str, body: Text<'_>, place: Place<'_>) -> Result<Block> {
        let here = |error: Error| place.error(error);
        let (kind, argument) =
            info.split_once(char::is_whitespace).map_or((info, ""), |(kind, rest)| (kind, rest.trim()));
        match kind {
            "demo" => self.demo(argument, Some(body), place),
            "chart" => {
                let table = self.library.table(argument).map_err(here)?;
                let name = table.spec.name;
                self.claim(format!("chart-{name}")).and_then(|_| self.claim(format!("table-{name}"))).map_err(here)?;
                Ok(Block::Chart(ChartBlock {
                    table: name.into(),
                    caption_html: self.caption(body)?,
                    figure: figures::figure(&table.plot(), figures::IN_TEXT)?,
                    data_html: figures::data(table, "Data and method", "", &self.root),
                }))
            }
            "hood" | "answers" if argument.is_empty() => Err(place.error(format!("a {kind} block needs a title after the word {kind}"))),
            "hood" | "answers" => {
                let id = self.claim(if kind == "hood" { links::slug(argument) } else { kind.into() }).map_err(here)?;
                let kicker = if kind == "hood" { "Under the hood" } else { "For the teacher" }.into();
                Ok(Block::Hood { id, kicker, title: argument.into(), blocks: self.blocks(body)? })
            }
            "cards" => Ok(Block::Cards(self.library.cards(&format!("{argument} {}", body.body), &self.root).map_err(here)?)),
            "list" => {
                let html = listings::listing(argument, self.library, &self.root, &mut self.anchors, &mut self.mentions);
                Ok(Block::Prose { html: html.map_err(|error| place.error(format!("{error:#}")))? })
            }
            "claims" => {
                for (line, claim) in (body.start.line..).zip(body.body.lines()).filter(|(_, claim)| !claim.trim().is_empty()) {
                    self.values().check(claim).map_err(|error| Place { line, ..place }.error(format!("{error:#}")))?;
                }
                Ok(Block::Prose { html: String::new() })
            }
            "lines" => {
                let count = argument.parse().ok().filter(|count| (1..=MOST_LINES).contains(count));
                let count: usize = count.ok_or_else(|| place.error(format!("a lines block needs a count from 1 to {MOST_LINES}")))?;
                Ok(Block::Prose { html: format!(r#"<div class="lines">{}</div>"#, "<span></span>".repeat(count)) })
            }
            "search" => Ok(Block::Prose { html: SEARCH.into() }),
            "device" => Ok(Block::Prose { html: DEVICE.into() }),
            _ => Err(place.error(format!(
                "there is no block called “{kind}”; the blocks are demo, chart, hood, cards, list, claims, lines, answers, \
                 search and device, and code may be {}",
                PLAIN_CODE[1..].join(", ")
            ))),
        }
    }

    fn caption(&mut self, text: Text<'_>) -> Result<String> {
        self.html(text, elements(text).concat())
    }

    fn claim_heading(&mut self, heading: Block) -> Result<Block> {
        if let Block::Heading { id, .. } = &heading {
            self.claim(id.clone())?;
        }
        Ok(heading)
    }

    fn claim(&mut self, id: String) -> Result<String> {
        ensure!(!id.is_empty(), "a heading needs a letter or a digit, to make its anchor from");
        ensure!(self.anchors.insert(id.clone()), "this page already has an anchor called “{id}”");
        Ok(id)
    }
}

/// The events of each top-level element.
fn elements(text: Text<'_>) -> Vec<Vec<Located<'_>>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_MATH
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES;
    let (mut elements, mut open, mut depth) = (Vec::new(), Vec::new(), 0);
    for (event, range) in TextMergeWithOffset::new(Parser::new_ext(text.body, options).into_offset_iter()) {
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        open.push((event, range.start));
        if depth == 0 {
            elements.push(std::mem::take(&mut open));
        }
    }
    elements
}

fn heading(level: HeadingLevel, id: Option<&str>, events: &[Located<'_>]) -> Result<Block> {
    ensure!(
        matches!(level, HeadingLevel::H2 | HeadingLevel::H3),
        "headings are ## or ###; the title comes from the page’s settings"
    );
    let [_, (Event::Text(words), _), _] = events else { bail!("a heading must be plain words") };
    ensure!(
        !words.contains("{{"),
        "a heading cannot hold a computed value, because its anchor must not change"
    );
    Ok(Block::Heading {
        level: level as u8,
        id: id.map_or_else(|| links::slug(words), String::from),
        text: words.to_string(),
    })
}
