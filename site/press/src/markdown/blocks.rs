//! A page's top level: headings, prose, and the press's own blocks.

use pulldown_cmark::{Event, Tag};

use paperwind_formulas::{Mistake, Program};
use paperwind_search::FOUND_ID;
use paperwind_site::request::Request;

use super::prose::{caption, prose};
use super::{inline, signs};
use crate::compositor::Compositor;
use crate::part::Part;
use crate::prelude::*;
use crate::source::{Place, Text};
use crate::syntax::{self, Element, Fence, PLAIN_CODE};
use crate::{charts, descriptions, directory, excerpts, figures, links, listings, repository};

const MOST_LINES: usize = 20;

/// A first line that starts so describes a block's picture, for someone who cannot see it.
const DESCRIPTION: &str = "Description:";

pub fn parts(page: &mut Compositor<'_>, text: Text<'_>) -> Result<Vec<Part>> {
    let part = |element: &Element<'_>| {
        if let Some(fence) = element.fence() {
            let source = text.slice(element.offset..text.body.len());
            // Markdown lets a fence run to the end of the file, which would hide the rest of a page.
            let is_closed = source.body.trim_end().lines().nth(1 + fence.body.lines().count()).is_some();
            ensure!(is_closed, "{}: the “{}” block is never closed", source.start, fence.kind);
            fenced(page, &fence, source.start)
        } else if let Event::Start(Tag::Heading { level, id, .. }) = &element.event {
            let heading = heading(page, *level as u8, id.as_deref(), element.plain_words());
            heading.map_err(|error| text.place(element.offset).error(error))
        } else {
            Ok(Part::Prose(prose(page, text, std::slice::from_ref(element))?))
        }
    };
    syntax::parse(text.body).iter().map(part).collect()
}

fn heading(page: &mut Compositor<'_>, level: u8, id: Option<&str>, words: Option<&str>) -> Result<Part> {
    ensure!(matches!(level, 2 | 3), "headings are ## or ###; the title comes from the page’s settings");
    let words = words.context("a heading must be plain words")?;
    ensure!(
        !words.contains("{{"),
        "a heading cannot hold a computed value, because its anchor must not change"
    );
    ensure!(!words.contains("[^"), "a heading cannot have a footnote");
    let id = page.claim(id.map_or_else(|| links::slug(words), String::from))?;
    Ok(Part::Heading { level, id, text: signs::with_emoji(words) })
}

/// The page's next `demo` or `figure` block. With an empty `body`, a demo has its own caption and a figure has none.
pub fn demo(page: &mut Compositor<'_>, body: Text<'_>, place: Place<'_>) -> Result<Part> {
    let (opening, here) = (page.openings[page.passed].clone(), |error: Error| place.error(error));
    page.passed += 1;
    let query = opening.checked().map_err(here)?;
    page.claim(opening.anchor.clone()).map_err(here)?;
    let demo = &page.library.demos[query.settings.spec().id];
    let mut block = demo.block_for(&query).map_err(here)?;
    (block.anchor, block.opening) = (opening.anchor.clone(), Some(opening.framed()));

    let mut look_for = body;
    if let Some(rest) = body.body.strip_prefix(DESCRIPTION) {
        let words = rest.lines().next().unwrap_or_default();
        block.description =
            descriptions::parse(words, &query.settings).map_err(|error| body.start.error(error))?;
        look_for = body.slice(DESCRIPTION.len() + words.len()..body.body.len());
    }
    if look_for.body.trim().is_empty() && !opening.is_figure {
        look_for = demo.texts()?.0;
    }
    Ok(Part::Demo { uncaptioned: block, look_for: caption(page, look_for)? })
}

fn fenced(page: &mut Compositor<'_>, fence: &Fence<'_>, place: Place<'_>) -> Result<Part> {
    let &Fence { kind, argument, body } = fence;
    let body = Text { body, start: Place { line: place.line + 1, ..place } };
    let here = |error: Error| place.error(error);
    Ok(match kind {
        "demo" | "figure" => demo(page, body, place)?,
        "program" => {
            if let Err(Mistake { line, cause, .. }) = Program::read(body.body) {
                bail!("{}: {cause}", Place { line: place.line + line, ..place });
            }
            demo(page, body.slice(0..0), place)?
        }
        "marks" => {
            let subjects = page.library.subjects();
            let lesson = |name: &str| {
                subjects
                    .iter()
                    .find(|known| known.name == name)
                    .cloned()
                    .with_context(|| format!("there is no demo called “{name}”"))
            };
            let request =
                Request::Marks(fence.names().map(lesson).collect::<Result<_>>().map_err(here)?).attribute();
            Part::Prose(tag!(div["class" = "desk marks", "data-desk" = request]).then(needs_app("This")))
        }
        "chart" if charts::is_described(argument) => charts::chart(page, argument, body, place)?,
        "chart" => {
            let table = page.library.table(argument).map_err(here)?;
            page.claim(format!("chart-{}", table.spec.name)).map_err(here)?;
            page.claim(format!("table-{}", table.spec.name)).map_err(here)?;
            let figure = figures::figure(&table.plot(), figures::IN_TEXT)?;
            let data = figures::data(table, "Data and method", Markup::default(), &page.root);
            Part::Chart { table: table.spec.name.into(), figure, caption: caption(page, body)?, data }
        }
        "hood" | "answers" => {
            ensure!(!argument.is_empty(), "{place}: a {kind} block needs a title after the word {kind}");
            let (id, kicker) = match kind {
                "hood" => (links::slug(argument), "Under the hood"),
                _ => (kind.into(), "For the teacher"),
            };
            let id = page.claim(id).map_err(here)?;
            Part::Hood { id, kicker, title: argument.into(), parts: parts(page, body)? }
        }
        "cards" => {
            let cards = fence.names().map(|name| page.library.cards(name, page.markdown, &page.root));
            Part::Cards(cards.collect::<Result<Vec<_>>>().map_err(here)?.concat())
        }
        "directory" => Part::Directory(directory::directory(page, body)?),
        "list" => listings::listing(page, argument).map_err(here)?,
        "claims" => {
            for (line, claim) in (body.start.line..).zip(body.body.lines()) {
                if !claim.trim().is_empty() {
                    page.values().check(claim).map_err(|error| Place { line, ..place }.error(error))?;
                }
            }
            Part::Prose(Markup::default())
        }
        "source" => Part::Prose(excerpts::excerpt(&page.library.content.join(".."), argument).map_err(here)?),
        "repository" => {
            page.claim("source".into()).map_err(here)?;
            Part::Prose(repository::directions(repository::address().as_deref(), &page.root)?)
        }
        "moved" => Part::Prose(signposts(page, argument, body)?),
        "worksheet" | "answer" | "results" => {
            Part::Prose(super::worksheet::block(page, kind, argument, body, place)?)
        }
        "lines" => {
            let Ok(count @ 1..=MOST_LINES) = argument.parse() else {
                bail!("{place}: a lines block needs a count from 1 to {MOST_LINES}");
            };
            Part::Prose(tag!(div["class" = "lines"], (0..count).map(|_| tag!(span)).collect::<Markup>()))
        }
        "search" => {
            let found = tag!(div["id" = FOUND_ID], tag!(p["role" = "status", "class" = "small"]), tag!(div));
            Part::Prose(markup![search_form(), needs_app("Search"), found])
        }
        "device" => Part::Prose(
            tag!(div["class" = "desk device", "data-desk" = Request::Device.attribute()])
                .then(needs_app("This")),
        ),
        "work" => {
            let request = Request::AllWork(page.library.subjects()).attribute();
            Part::Prose(tag!(div["class" = "desk all-work", "data-desk" = request]).then(needs_app("This")))
        }
        "mermaid" | "geojson" | "topojson" | "stl" => {
            bail!("{place}: the press cannot draw a {kind} block; save it as an image, or quote it as text")
        }
        _ => bail!(
            "{place}: there is no block called “{kind}”; the blocks are demo, figure, program, marks, chart, hood, cards, directory, list, claims, lines, \
             answer, results, worksheet, answers, source, repository, moved, search, device and work, and code may be {}",
            PLAIN_CODE[1..6].join(", ") + " or another common language"
        ),
    })
}

/// Keeps anchors whose subjects are on another page. Each is a link there, which shows only if it is asked for.
fn signposts(page: &mut Compositor<'_>, route: &str, anchors: Text<'_>) -> Result<Markup> {
    let signpost = |anchor: &str| -> Result<Markup> {
        let id = page.claim(anchor.into())?;
        let link = inline::link(
            page,
            &format!("{route}#{id}"),
            "This is in another chapter.".into(),
            anchors.start,
        )?;
        Ok(tag!(p["class" = "moved", "id" = id], link))
    };
    anchors
        .body
        .split_whitespace()
        .map(signpost)
        .collect::<Result<_>>()
        .map_err(|error| anchors.start.error(error))
}

fn search_form() -> Markup {
    let hint = "Words to find";
    let field = tag!(input[
        "type" = "search", "name" = "q", "aria-label" = hint, "placeholder" = hint,
        "maxlength" = 200, "autocomplete" = "off"
    ]);
    tag!(form["role" = "search", "class" = "search"], field)
}

fn needs_app(tool: &str) -> Markup {
    let excuse = " needs JavaScript and WebAssembly, which could not start here.";
    tag!(p["class" = "notice still-only"], tool, excuse)
}
