//! What any page may draw on: the tables, the references, the glossary and the other pages.

use paperwind_kit::Settings;
use paperwind_kit::query::Query;
use paperwind_scenes::tables;
use paperwind_site::page::{Card, DemoBlock, Figure, Guide, Layout, Link, Page, Scripts};
use paperwind_site::request::Subject;
use pulldown_cmark::{Event, HeadingLevel, Tag};

use crate::glossary::Glossary;
use crate::prelude::*;
use crate::references::{Reference, References};
use crate::results::{self, Moment, Portrait};
use crate::source::{Source, Text};
use crate::{descriptions, figures, links, syntax};

/// The settings at the top of a file in `content/pages/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageFront {
    pub route: String,
    pub title: String,
    pub summary: String,
    /// A chapter's place in the reading order. Chapters are numbered by sorting on it.
    order: Option<u32>,
    /// The title of the part of the book that this chapter opens.
    part: Option<String>,
    /// The routes of the chapters that this one builds on. Unless told, that is the one before.
    needs: Option<Vec<String>>,
    /// The routes to go on to, the main one first. Unless told, that is the chapter after.
    next: Option<Vec<String>>,
    /// The demo whose still stands for the page.
    pub cover: Option<String>,
    /// A word or two above the title.
    kicker: Option<String>,
}

/// The settings at the top of a file in `content/demos/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DemoFront {
    title: String,
    question: String,
    description: String,
    /// The parameters that a chapter shows. The rest are folded away.
    #[serde(default)]
    main: Vec<String>,
    /// The readouts that answer its question. On its own page, the rest are folded away.
    #[serde(default)]
    readouts: Vec<String>,
    /// The tools of its palette that are in sight.
    #[serde(default)]
    tools: Vec<String>,
    /// The length of the longest message that it can show. Room is kept for that.
    #[serde(default)]
    message_letters: usize,
}

pub struct Demo {
    /// As every page shows it, but for the caption.
    pub block: DemoBlock,
    pub question: String,
    source: Source,
}

impl Demo {
    fn load(spec: &'static Spec, source: Source) -> Result<Self> {
        let (DemoFront { title, question, description, main, readouts, tools, message_letters }, _) =
            source.split()?;
        let is_tool =
            |name: &str| spec.params.iter().any(|param| param.is_palette && param.read(name).is_some());
        let strays = [
            ("main", "parameter", main.iter().find(|name| spec.param_index(name).is_none())),
            ("readouts", "readout", readouts.iter().find(|name| spec.readout_index(name).is_none())),
            ("tools", "tool", tools.iter().find(|name| !is_tool(name))),
        ];
        for (list, kind, stray) in strays {
            if let Some(stray) = stray {
                bail!(
                    "{}: “{list}” names “{stray}”, which is not a {kind} of {}",
                    source.whole().start,
                    spec.id
                );
            }
        }
        let defaults = Settings::defaults(spec);
        let description = descriptions::parse(&description, &defaults)
            .map_err(|error| source.whole().start.error(error))?;
        let portrait = results::portrait(&Moment::of(&Query::of(defaults)))?;
        let block = DemoBlock {
            id: spec.id.into(),
            packed_spec: spec.pack(),
            family: catalogue::family_of(spec),
            anchor: String::new(),
            opening: None,
            main_controls: main,
            main_readouts: readouts,
            main_tools: tools,
            title,
            description,
            message_letters,
            look_for_html: String::new(),
            still: figures::still(spec.id),
            figures: charts(&portrait)?,
            overlay: portrait.overlay,
        };
        Ok(Self { block, question, source })
    }

    /// With the still and the charts that this query gives.
    pub fn block_for(&self, query: &Query) -> Result<DemoBlock> {
        let (mut block, moment) = (self.block.clone(), Moment::of(query));
        query.framing.check_charts(block.figures.len()).map_err(Error::msg)?;
        if moment.name() != block.id {
            let portrait = results::portrait(&moment)?;
            (block.still, block.figures) = (figures::still(&moment.name()), charts(&portrait)?);
            block.overlay = portrait.overlay;
        }
        // A chart that is not shown would only add to the page's weight.
        for (index, figure) in block.figures.iter_mut().enumerate() {
            if !query.framing.shows_chart(index) {
                figure.svg_html.clear();
            }
        }
        Ok(block)
    }

    /// What to look for, and the sections for its own page.
    pub fn texts(&self) -> Result<(Text<'_>, Text<'_>)> {
        let (_, text): (DemoFront, _) = self.source.split()?;
        let heading = syntax::parse(text.body).into_iter().find(|element| {
            matches!(element.event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }))
        });
        let middle = heading.map_or(text.body.len(), |heading| heading.offset);
        Ok((text.slice(0..middle), text.slice(middle..text.body.len())))
    }
}

fn charts(portrait: &Portrait) -> Result<Vec<Figure>> {
    portrait.plots.iter().map(|plot| figures::figure(plot, figures::BESIDE_DEMO)).collect()
}

pub struct Library {
    pub content: PathBuf,
    pub tables: Vec<Table>,
    pub references: References,
    pub glossary: Glossary,
    pub demos: BTreeMap<&'static str, Demo>,
    /// The chapters come first, in order.
    pages: Vec<PageFront>,
    /// The route on which each table is charted.
    pub charts: BTreeMap<String, String>,
    worksheets: Vec<Subject>,
}

impl Library {
    pub fn load(content: &Path, sources: &[Source], tables: Vec<Table>) -> Result<Self> {
        let (mut pages, mut charts, mut worksheets) = (Vec::new(), BTreeMap::new(), Vec::new());
        for source in sources {
            let (front, text): (PageFront, _) = source.split()?;
            check_front(&front).map_err(|error| source.whole().start.error(error))?;
            syntax::each_fence(text.body, &mut |fence| {
                if fence.kind == "chart" {
                    charts.insert(fence.argument.to_string(), front.route.clone());
                } else if fence.kind == "worksheet" {
                    let (name, title) =
                        (format!("worksheet-{}", fence.argument), format!("Worksheet: {}", front.title));
                    worksheets.push(Subject { name, title, route: front.route.clone() });
                }
            });
            pages.push(front);
        }
        pages.sort_by_key(|page| page.order.unwrap_or(u32::MAX));
        Ok(Self {
            content: content.into(),
            tables,
            references: Source::read(content.join("references.toml"))?.whole().toml()?,
            glossary: Source::read(content.join("glossary.toml"))?.whole().toml()?,
            demos: demos(&content.join("demos"))?,
            pages,
            charts,
            worksheets,
        })
    }

    /// All that a reader can have work on.
    pub fn subjects(&self) -> Vec<Subject> {
        let demos = self.demos.iter().map(|(&id, demo)| Subject {
            name: id.into(),
            title: demo.block.title.clone(),
            route: format!("demo/{id}/"),
        });
        demos.chain(self.worksheets.clone()).collect()
    }

    pub fn table(&self, name: &str) -> Result<&Table> {
        let spec = tables::find(name).map_err(Error::msg)?;
        self.tables.iter().find(|table| table.spec.name == spec.name).context("every table is computed")
    }

    /// A CSV file in the content folder.
    pub fn sheet(&self, path: &str) -> Result<Sheet> {
        Sheet::from_csv(Source::read(self.content.join(path))?.whole().body)
            .with_context(|| format!("cannot read {path}"))
    }

    /// Someone else's figures, and whose they are.
    pub fn published(&self, name: &str) -> Result<(Sheet, &Reference)> {
        let work = self.references.values().find(|work| work.data.iter().any(|file| file == name));
        let work = work.with_context(|| format!("no work in references.toml lists “{name}” as its data"))?;
        Ok((self.sheet(&format!("data/{name}.csv"))?, work))
    }

    fn chapters(&self) -> impl Iterator<Item = &PageFront> {
        self.pages.iter().filter(|page| page.order.is_some())
    }

    /// The title of the part that a chapter is in.
    fn part_of(&self, chapter: usize) -> Option<&str> {
        self.pages[..=chapter].iter().rev().find_map(|page| page.part.as_deref())
    }

    fn kicker(&self, route: &str) -> String {
        match self.pages.iter().enumerate().find(|(_, page)| page.route == route) {
            Some((index, page)) if page.order.is_some() => format!("Chapter {}", index + 1),
            Some((_, page)) => page.kicker.clone().unwrap_or_default(),
            None => String::new(),
        }
    }

    /// The cards that `name` stands for, in the Markdown `page`.
    pub fn cards(&self, name: &str, page: &str, root: &str) -> Result<Vec<Card>> {
        let card = |route: &str, title: &str, summary: &str, id: &str| Card {
            link: Link { href: format!("{root}{route}"), title: title.into() },
            kicker: self.kicker(route),
            summary: summary.into(),
            still: figures::still(id),
            is_sketch: catalogue::find(id).is_ok_and(|spec| spec.is_sketch),
        };
        let demo_card = |spec: &Spec| {
            let demo = &self.demos[spec.id];
            card(&format!("demo/{}/", spec.id), &demo.block.title, &demo.question, spec.id)
        };
        if let Some(family) = name.strip_prefix("family:") {
            let mut specs = family_named(family)?;
            syntax::each_fence(page, &mut |fence| {
                specs.retain(|spec| {
                    fence.kind != "cards" || !fence.names().any(|name| stands_for(name, spec))
                });
            });
            return Ok(specs.into_iter().map(demo_card).collect());
        }
        let mut cards = Vec::new();
        for (index, page) in self.pages.iter().enumerate() {
            let part = self.part_of(index).map(|title| format!("part:{}", links::slug(title)));
            let is_named_chapter =
                page.order.is_some() && (name == "chapters" || part.as_deref() == Some(name));
            if is_named_chapter || name.strip_prefix('/') == Some(&page.route) {
                let cover = page.cover.as_ref().context("a page on a card needs a cover")?;
                cards.push(card(&page.route, &page.title, &page.summary, cover));
            }
        }
        cards.extend(catalogue::SPECS.iter().copied().filter(|spec| stands_for(name, spec)).map(demo_card));
        ensure!(!cards.is_empty(), "there is no demo or page called “{name}” to make a card of");
        Ok(cards)
    }

    /// What a chapter needs, and where it leads. Any other page has neither.
    pub fn guide(&self, route: &str) -> Result<Guide> {
        let chapters: Vec<_> = self.chapters().collect();
        let Some(here) = chapters.iter().position(|front| front.route == route) else {
            return Ok(Guide::default());
        };
        let link = |target: &String| {
            let front = self.pages.iter().find(|front| front.route == *target);
            let front = front.with_context(|| format!("no page has the route “{target}”"))?;
            Ok(Link { href: links::root_of(route) + target, title: front.title.clone() })
        };
        let links = |named: &Option<Vec<String>>, usual: Option<usize>| -> Result<_> {
            match named {
                Some(routes) => routes.iter().map(link).collect(),
                None => usual
                    .and_then(|index| chapters.get(index))
                    .map(|front| link(&front.route))
                    .into_iter()
                    .collect(),
            }
        };
        let PageFront { needs, next, .. } = chapters[here];
        Ok(Guide {
            needs: links(needs, here.checked_sub(1))?,
            next: links(next, Some(here + 1))?,
            minutes: 0,
        })
    }

    /// All of a page but its blocks and its guide.
    pub fn blank_page(&self, route: &str, layout: Layout, title: &str, summary: &str) -> Page {
        let (title, summary, blocks) = (title.into(), summary.into(), Vec::new());
        let root = links::root_of(route);
        let link =
            |front: &PageFront| Link { href: format!("{root}{}", front.route), title: front.title.clone() };
        let chapters = if layout == Layout::Embed { Vec::new() } else { self.chapters().map(link).collect() };
        let chapter = self.chapters().position(|front| front.route == route);
        let kicker = if layout == Layout::Demo { "Try it".into() } else { self.kicker(route) };
        let openers = self.chapters().take(chapters.len()).enumerate();
        let parts = openers.filter_map(|(index, front)| Some((index, front.part.clone()?))).collect();
        Page {
            layout,
            root,
            kicker,
            title,
            summary,
            blocks,
            chapters,
            chapter,
            parts,
            guide: Guide::default(),
            scripts: Scripts::default(),
        }
    }
}

/// Each demo of the catalogue must have a text, and each text a demo.
fn demos(folder: &Path) -> Result<BTreeMap<&'static str, Demo>> {
    let (mut texts, mut pairs) = (Source::read_folder(folder)?, Vec::new());
    for &spec in catalogue::SPECS {
        let file = folder.join(format!("{}.md", spec.id));
        let Some(index) = texts.iter().position(|text| text.file == file) else {
            bail!("the demo {} has no text; write it in {}", spec.id, file.display());
        };
        pairs.push((spec, texts.remove(index)));
    }
    if let Some(stray) = texts.first() {
        bail!("{}: this text has no demo; its name must be an id in the catalogue", stray.whole().start);
    }
    pairs.into_par_iter().with_max_len(1).map(|(spec, text)| Ok((spec.id, Demo::load(spec, text)?))).collect()
}

/// A final `*` stands for anything.
pub fn stands_for(name: &str, spec: &Spec) -> bool {
    name == spec.id || name.strip_suffix('*').is_some_and(|start| spec.id.starts_with(start))
}

/// A family's demos.
pub fn family_named(family: &str) -> Result<Vec<&'static Spec>> {
    let Some(found) = catalogue::FAMILIES.iter().find(|known| known.name == family) else {
        let names: Vec<_> = catalogue::FAMILIES.iter().map(|known| known.name).collect();
        bail!("there is no family called “{family}”; the families are {}", names.join(", "));
    };
    Ok(found.specs().collect())
}

fn check_front(front: &PageFront) -> Result<()> {
    let is_name = |part: &str| {
        !part.is_empty() && part.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    let is_route = front.route.split_inclusive('/').all(|part| part.strip_suffix('/').is_some_and(is_name));
    ensure!(is_route, "a route is lower-case words, each followed by a slash, such as “air/grip/”");
    ensure!(!front.route.starts_with("v/"), "routes under “v/” are kept for editions");
    if front.order.is_some() || front.cover.is_some() {
        let cover = front.cover.as_ref().context("a chapter needs a demo as its cover")?;
        catalogue::find(cover).map_err(Error::msg)?;
    }
    Ok(())
}
